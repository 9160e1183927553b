<!-- @component The switch for sound and vibration. A page that has it can play sounds. -->
<script lang="ts">
  import { tick } from "svelte";
  import { settings } from "../shell/settings.svelte";
  import Icon from "../ui/Icon.svelte";
  import { prepareSound, sound } from "./sound";
  import { t } from "./words";

  $effect(() => (settings.hasSound ? prepareSound() : undefined));

  async function toggle() {
    settings.hasSound = !settings.hasSound;
    await tick();
    sound([{ pitch: 12 }, { pitch: 19, delay: 0.08 }], [15]);
  }
</script>

<button
  class="plain"
  title={t.sound}
  aria-label={t.sound}
  aria-pressed={settings.hasSound}
  onclick={toggle}
>
  <Icon name={settings.hasSound ? "sound" : "mute"} />
</button>
