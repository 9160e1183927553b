<script lang="ts" module>
  const paths = {
    back: "M15 5l-7 7 7 7",
    next: "M9 5l7 7-7 7",
    close: "M6 6l12 12M18 6L6 18",
    check: "M5 13l4.5 4.5L19 7",
    plus: "M12 5v14M5 12h14",
    minus: "M5 12h14",
    undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
    redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
    restart: "M6 5v14M19 6l-9 6 9 6z",
    end: "M18 5v14M5 6l9 6-9 6z",
    left: "M4 4v5h5M4.5 9A8 8 0 114 13",
    right: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
    hint: "M10 21h4M9 17v-2a6.5 6.5 0 116 0v2z",
    share: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
    save: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
    open: "M3 19V6h6l2 2.5h10V19z",
    print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
    edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
    deal: "M5 5h14v14H5zM9 9h.01M15 15h.01M12 12h.01",
    play: "M8 5l11 7-11 7z",
    fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    place: "M12 21s-7-6.5-7-11a7 7 0 0114 0c0 4.5-7 11-7 11zM12 10h.01",
    sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
    mute: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
    moon: "M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z",
    sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5",
  };

  export type IconName = keyof typeof paths;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={paths[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
