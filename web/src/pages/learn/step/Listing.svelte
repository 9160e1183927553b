<!-- @component Python code, with marks on the line of this step and on the one before. -->
<script lang="ts">
  import { pythonLanguage } from "@codemirror/lang-python";
  import { classHighlighter, highlightCode } from "@lezer/highlight";
  import { t } from "./words";

  const { code, line, lastLine }: { code: string; line?: number; lastLine?: number } = $props();

  const lines = $derived.by(() => {
    const lines: { text: string; look: string }[][] = [[]];
    const put = (text: string, look: string) => lines[lines.length - 1].push({ text, look });
    const text = code.trimEnd();
    highlightCode(text, pythonLanguage.parser.parse(text), classHighlighter, put, () =>
      lines.push([]),
    );
    return lines;
  });

  /** An indent is drawn narrow and as a margin, so that a long line wraps within its block. */
  const indents = $derived(
    code.split("\n").map((it) => it.replaceAll("\t", "    ").search(/\S|$/)),
  );
  let room = $state(0);

  /** Scrolls only the listing, so that the grids stay where they are. */
  function follow(box: HTMLElement) {
    const row = box.querySelectorAll("li")[(line ?? lastLine ?? 1) - 1];
    if (!row || !room) return;
    const [top, margin] = [row.offsetTop - box.scrollTop, 20];
    if (top < margin || top + row.offsetHeight > box.clientHeight - margin)
      box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div tabindex="0" role="group" aria-label={t.code} bind:clientHeight={room} {@attach follow}>
  <ol>
    {#each lines as tokens, index (index)}
      <li
        aria-current={line === index + 1 ? "step" : undefined}
        class={{ last: lastLine === index + 1 }}
      >
        <code style:--indent={indents[index]}>
          {#each tokens as { text, look }, at (at)}<span class={look}>
              {at ? text : text.trimStart()}
            </span>{/each}
        </code>
      </li>
    {/each}
  </ol>
</div>
<p class="soft"><b class="now">▶</b> {t.isNext} <b>▷</b> {t.hasRun}</p>

<style>
  div {
    position: relative;
    min-height: 0;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }
  ol {
    padding: 0.25rem 0;
    list-style: none;
    counter-reset: line;
  }
  li {
    display: flex;
    font: 0.8rem/1.5 var(--mono);
    counter-increment: line;

    &::before {
      content: counter(line) "\a0";
      flex: none;
      width: 2.6rem;
      padding-right: 0.3rem;
      color: var(--soft);
      text-align: right;
    }
  }
  .last {
    background: var(--paper);

    &::before {
      content: counter(line) "▷";
    }
  }
  li[aria-current] {
    background: var(--tint);
    box-shadow: inset 3px 0 var(--accent);

    &::before {
      content: counter(line) "▶";
      color: var(--accent);
    }
  }
  code {
    min-width: 0;
    padding-left: calc(min(var(--indent) * 0.6ch, 50%) + 1ch);
    font: inherit;
    text-indent: -1ch;
    white-space: pre-wrap;
    overflow-wrap: anywhere;

    & :global(.tok-keyword) {
      color: var(--keyword);
    }
    & :global(:is(.tok-number, .tok-bool)) {
      color: var(--number);
    }
    & :global(:is(.tok-string, .tok-string2)) {
      color: var(--good);
    }
    & :global(.tok-comment) {
      color: var(--soft);
    }
  }
  p {
    font-size: 0.75rem;
  }

  b:not(.now) {
    margin-left: 0.6rem;
  }
  .now {
    color: var(--accent);
  }
  @media (width < 56rem) {
    p {
      display: none;
    }
  }
</style>
