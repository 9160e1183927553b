<!-- @component The way to the level of the day, and to those of the past week with their stars. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { daysUpTo, today } from "../../play/calendar";
  import { href } from "../../shell/route.svelte";
  import { settings } from "../../shell/settings.svelte";
  import Stars from "../../ui/Stars.svelte";
  import { bestOf, type Best } from "./records";
  import { t } from "./words";

  const date = $derived(today());
  let week = $state.raw<{ date: string; best: Best }[]>([]);

  // Reading a damaged record raises a notice, which a derived value may not do.
  $effect.pre(() => {
    const dates = daysUpTo(date, 7);
    week = untrack(() => dates.map((date) => ({ date, best: bestOf(date) })));
  });

  const written = (date: string, form: Intl.DateTimeFormatOptions) =>
    new Date(date).toLocaleDateString(settings.language, { ...form, timeZone: "UTC" });
</script>

<section class="card stack">
  <h2>{t.day}</h2>
  <p class="soft">{t.dayNote}</p>
  <ol>
    {#each week as { date: day, best } (day)}
      <li>
        <a
          class={["button", { primary: day === date }]}
          href={href("match/day", { date: day })}
          aria-current={day === date && "date"}
        >
          <small>{day === date ? t.today : written(day, { weekday: "short" })}</small>
          {Number(day.slice(-2))}
          <span><Stars count={best.stars} /></span>
        </a>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.75rem;
  }
  p {
    font-size: 0.9rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr)) minmax(0, 1.45fr);
    gap: 0.2rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
  }
  a {
    flex-direction: column;
    gap: 0.1rem;
    min-width: 0;
    padding: 0.35rem 0;
    border-radius: 0.6rem;
  }
  small {
    font-size: 0.7rem;
  }
  span {
    font-size: 0.68rem;
  }
  .primary span {
    --soft: var(--paper);
    font-size: 0.8rem;
  }
</style>
