<script lang="ts">
  import { durability } from "../../keep/durability.svelte";
  import { today } from "../../play/calendar";
  import { href, route } from "../../shell/route.svelte";
  import { t as shell } from "../../shell/words";
  import Icon from "../../ui/Icon.svelte";
  import Cards from "./Cards.svelte";
  import { t } from "./words";
</script>

<svelte:head><title>gridplay</title></svelte:head>

<div class="hero">
  <h1 tabindex="-1" {@attach (heading) => void (route.visit && heading.focus())}>{t.headline}</h1>
  <p class="soft">{t.promise}</p>
</div>
<Cards small={["match", "maze", "dots", "robot"]} wide={["learn", "make"]} />
<p class="row today">
  <a class="button" href={href("match/day")}><Icon name="play" />{t.levelOfDay}</a>
  <a class="button" href={href("maze/day", { date: today() })}><Icon name="play" />{t.mazeOfDay}</a>
</p>
{#if durability.expires}
  <p class="about">{shell.expires} <a href={href("about")}>{shell.protect}</a></p>
{/if}
<p class="about"><a href={href("about")}>{t.about}</a></p>

<style>
  .hero {
    display: grid;
    gap: 0.6rem;
    padding: clamp(0.25rem, 1.5vw, 1.25rem) 0 clamp(1rem, 2vw, 1.5rem);
    text-align: center;
  }
  h1 {
    font-size: clamp(1.4rem, 3vw, 2.1rem);
    font-weight: 800;
    text-wrap: balance;
    word-break: keep-all;
    outline: none;
  }
  .today {
    justify-content: center;
    margin-top: 1rem;
  }
  .about {
    margin-top: 1.5rem;
    text-align: center;
  }
</style>
