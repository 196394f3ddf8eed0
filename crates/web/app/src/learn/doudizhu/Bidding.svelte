<!-- A round of bids, and the kitty before and after it. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";

  import Card from "../../components/Card.svelte";
  import { t } from "../../room/prefs.svelte";
  import Turns from "./Turns.svelte";

  const KITTY = ["2d", "Kc", "5h"];
</script>

<div class="bidding">
  <Turns
    players={[t("Player 1", "第一家"), t("Player 2", "第二家"), t("You", "你")]}
    turns={[
      { words: t("Bid 1", "1 分") },
      { words: t("Pass", "不叫") },
      { words: t("Bid 2", "2 分"), isLit: true },
    ]}
  />
  <div class="kitty">
    {#each KITTY as card (card)}<Card card={null} />{/each}
    <ArrowRight size={22} />
    {#each KITTY as card (card)}<Card {card} bold />{/each}
  </div>
  <p>{t("You are the landlord, and take the kitty. The stake is 2.", "你当地主，收下底牌，底分是 2。")}</p>
</div>

<style>
  .kitty {
    --card: 11.5cqw;
    display: flex;
    gap: 1.5cqw;
    align-items: center;
    justify-content: center;
    margin-top: 2cqw;
  }

  p {
    padding: 3.5cqw 4cqw 5cqw;
    font-size: clamp(0.75rem, 3.2cqw, 0.9375rem);
    text-align: center;
  }
</style>
