<!-- @component The card over a finished board. Its first button takes the focus, and gives it back. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { nextFrame } from "../ui/motion";

  const { title, children }: { title: string; children: Snippet } = $props();

  function borrowFocus(card: HTMLElement) {
    const lender = document.activeElement;
    // Moving the focus now would lay the page out in the frame that already builds the card.
    nextFrame().then(() =>
      card.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true }),
    );
    return () => {
      const isLost =
        card.contains(document.activeElement) || document.activeElement === document.body;
      if (isLost && lender instanceof HTMLElement) lender.focus({ preventScroll: true });
    };
  }
</script>

<section class="card" aria-label={title} {@attach borrowFocus}>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    position: absolute;
    z-index: 5;
    display: grid;
    justify-items: center;
    gap: 0.75rem;
    width: max-content;
    max-width: 92%;
    padding: 1.25rem 1.5rem;
    text-align: center;
    box-shadow: 0 16px 48px -8px #0c0c2080;
    animation: rise 0.35s cubic-bezier(0.3, 1.5, 0.6, 1);
  }
  h2 {
    font-size: 1.6rem;
  }
  section :global(.row) {
    justify-content: center;
  }
  @keyframes rise {
    from {
      scale: 0.7;
    }
  }
</style>
