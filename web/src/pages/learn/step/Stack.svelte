<!-- @component The calls under way with their variables, from the innermost out to the globals. -->
<script lang="ts">
  import type { Frame, Moment } from "../../../wasm/learn";
  import GridTable from "./GridTable.svelte";
  import { t } from "./words";

  const { moment }: { moment: Moment } = $props();
  const [globals, ...calls] = $derived(moment.frames);
</script>

{#snippet scope({ name, line, variables }: Frame, isCurrent: boolean)}
  <li class={{ current: isCurrent }}>
    <p>
      {#if name}<code>{name}</code>
        <span class="soft">{t.atLine(line)}</span>{:else}{t.globals}{/if}
    </p>
    {#if variables.length}
      <dl>
        {#each variables as { name, text, is_changed, items }, index (index)}
          <div class={{ changed: is_changed }}>
            <dt>
              {name}{#if is_changed}<span class="unseen">, {t.changed}</span>{/if}
            </dt>
            <dd>
              {#if items}<GridTable grid={items} label={name} isList />{:else}{text}{/if}
            </dd>
          </div>
        {/each}
      </dl>
    {:else if isCurrent}
      <span class="soft">{t.noVariables}</span>
    {/if}
  </li>
{/snippet}

<ul aria-label={t.stack}>
  {#each [...calls].reverse() as call, index (index)}
    {#if moment.hiddenCalls && index === calls.length - 1}
      <li class="soft">{t.hidden(moment.hiddenCalls)}</li>
    {/if}
    {@render scope(call, !index)}
  {/each}
  {#if globals.variables.length || !calls.length}{@render scope(globals, !calls.length)}{/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0;
    font-size: 0.85rem;
    list-style: none;
  }
  li {
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }
  .current {
    border-color: var(--accent);
    box-shadow: inset 3px 0 var(--accent);
  }
  p,
  code {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  span {
    font-weight: 400;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.25rem;
    margin-top: 0.2rem;
    font-family: var(--mono);

    & > div {
      position: relative;
      display: flex;
      align-items: baseline;
      gap: 0.5rem;
      max-width: 100%;
      padding: 0.1rem 0.45rem;
      border-radius: 0.4rem;
      background: var(--paper);
    }
  }
  .changed {
    box-shadow: inset 0 0 0 2px var(--changed);
  }
  dt {
    flex: none;
    max-width: 60vw;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  dd {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
