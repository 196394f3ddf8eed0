<!-- A tile that fills its parent. Higher tiles glow more. -->
<script lang="ts">
  const { value }: { value: number } = $props();

  const COLOURS = [
    "#f1e9d8",
    "#ead8b0",
    "#eeb072",
    "#e8924f",
    "#c4512c",
    "#ae3227",
    "#f0d277",
    "#efc958",
    "#eebf3a",
    "#edb41e",
    "#f5a900",
    "#25789a",
    "#2f5fae",
    "#5a49ad",
    "#83399f",
    "#a02c72",
    "#1c1f24",
  ];
  const exponent = $derived(Math.log2(value));
  const colour = $derived(COLOURS[exponent - 1]);
</script>

<div
  class="tile"
  style:background={colour}
  style:color={exponent === 5 || exponent === 6 || exponent > 11 ? "#fff" : "#33280f"}
  style:box-shadow={exponent > 6
    ? `0 0 ${0.05 * Math.min(exponent - 5, 8)}em ${0.012 * Math.min(exponent - 6, 6)}em ${exponent === 17 ? "#f5a900" : colour}`
    : undefined}
>
  <span style:font-size="{Math.min(1, 2.9 / String(value).length)}em">{value}</span>
</div>

<style>
  .tile {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: 9%;
    font-weight: 700;
    line-height: 1;
  }
</style>
