<script lang="ts">
  import Title from "../../ui/Title.svelte";
  import Cards from "./Cards.svelte";
  import { t } from "./words";
</script>

<Title text={t.cards.make[0]} />
<div class="stack">
  <p class="soft">{t.private}</p>
  <Cards small={["studio", "editor", "sheets/dots", "sheets/mazes"]} />
</div>
