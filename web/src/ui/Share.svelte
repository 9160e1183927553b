<!-- @component A button that offers a link. `address` gives the part from the `#` on. -->
<script lang="ts">
  import { t } from "../shell/words";
  import Await from "./Await.svelte";
  import Dialog from "./Dialog.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    address: () => Promise<string> | string;
    /** Lines of text that go before the link. */
    message?: () => Promise<string>;
    name?: string;
    isPrimary?: boolean;
  }
  const { address, message, name, isPrimary }: Props = $props();
  let link = $state<Promise<string>>();
  let copying = $state<"copied" | "copyYourself">();

  async function whole() {
    const url = new URL(await address(), location.href).href;
    return message ? `${await message()}\n${url}` : url;
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText((await link) ?? "");
      copying = "copied";
    } catch {
      copying = "copyYourself";
    }
  }
</script>

<button class={{ primary: isPrimary }} onclick={() => (link = whole())}>
  <Icon name="share" />{name ?? t.share}
</button>

{#if link}
  <Dialog title={name ?? t.share} onclose={() => (link = copying = undefined)}>
    <Await promise={link}>
      {#snippet children(value)}
        {#if message}
          <textarea
            readonly
            {value}
            rows="9"
            aria-label={name}
            onfocus={(it) => it.currentTarget.select()}></textarea>
        {:else}
          <input readonly {value} aria-label={t.link} onfocus={(it) => it.currentTarget.select()} />
        {/if}
      {/snippet}
    </Await>
    <div class="row">
      <button type="button" class="primary" onclick={copy}>{t.copy}</button>
      <button>{t.close}</button>
      <span role="status">{copying && t[copying]}</span>
    </div>
  </Dialog>
{/if}
