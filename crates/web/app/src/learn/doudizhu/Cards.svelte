<!-- Some cards in a row, which a screen reader hears as their ranks, since suits do not count. -->
<script lang="ts">
  import Row from "../../games/doudizhu/Row.svelte";
  import { t } from "../../room/prefs.svelte";

  /** The cards are written like `Ts Th B`. */
  const { cards }: { cards: string } = $props();

  const list = $derived(cards.split(" "));
  const names = $derived<Record<string, string>>({
    T: "10",
    B: t("black joker", "小王"),
    R: t("red joker", "大王"),
  });
  const ranks = $derived(list.map((card) => names[card.charAt(0)] ?? card.charAt(0)));
</script>

<div role="img" aria-label={ranks.join(" ")}><Row cards={list} seat={0} /></div>
