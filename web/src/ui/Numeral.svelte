<!-- @component A number in an SVG picture, centered on a point. `size` is its font size. -->
<script lang="ts">
  interface Props {
    value: number;
    size: number;
    x?: number;
    y?: number;
  }
  const { value, size, x = 0, y = 0 }: Props = $props();
</script>

<!-- It is drawn large and scaled down, since WebKit may draw nothing at a font size below 1. -->
<text transform="translate({x} {y}) scale({size / 100})" dy="0.35em">{value}</text>

<style>
  text {
    font-size: 100px;
    text-anchor: middle;
  }
</style>
