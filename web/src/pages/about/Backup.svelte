<!-- @component Saves all that is kept as one file, merges such a file, and says how safe the storage is. -->
<script lang="ts">
  import { readBackup, writeBackup } from "../../keep/backup/file";
  import { merge, type Tally } from "../../keep/backup/merge";
  import { durability } from "../../keep/durability.svelte";
  import { download } from "../../keep/files";
  import { today } from "../../play/calendar";
  import { settings } from "../../shell/settings.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Picker from "../../ui/Picker.svelte";
  import ProblemNote from "../../ui/ProblemNote.svelte";
  import { t } from "./words";

  const { merged }: { merged: () => void } = $props();
  let isBusy = $state(false);
  let tally = $state.raw<Tally>();
  let error = $state.raw<unknown>();

  async function attempt(work: () => Promise<void>) {
    if (isBusy) return;
    [isBusy, tally, error] = [true, undefined, undefined];
    await work().catch((thrown) => (error = thrown));
    isBusy = false;
  }

  async function save() {
    download(`gridplay-backup-${today()}.zip`, await writeBackup());
  }

  async function open(file: File) {
    tally = await merge(await readBackup(file));
    durability.ask();
    settings.reload();
    merged();
  }

  durability.refresh();
</script>

<section class="card stack" aria-labelledby="backup" aria-busy={isBusy}>
  <h2 id="backup">{t.backup}</h2>
  <p>{t.backupNote}</p>
  <div class="row">
    <button class="primary" onclick={() => attempt(save)}><Icon name="save" />{t.save}</button>
    <Picker name={t.open} isSingle add={([file]) => file && attempt(() => open(file))} />
    {#if isBusy}<progress aria-label={t.backup}></progress>{/if}
  </div>
  <p role="status" class={tally ? "notice" : "unseen"}>
    {#if tally}{t.merged(tally)} {tally.noRoom ? t.noRoom(tally.noRoom) : ""}{/if}
  </p>
  {#if error}<ProblemNote {error} />{/if}
  {#if durability.expires}
    <h3>{t.install}</h3>
    <p>{t.expires}</p>
    <ol>
      {#each t.installSteps as step (step)}<li>{step}</li>{/each}
    </ol>
  {:else}
    <p class="soft">{durability.isPersistent ? t.persistent : t.notPersistent}</p>
  {/if}
</section>
