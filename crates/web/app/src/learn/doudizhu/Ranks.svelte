<!-- Every rank, from the lowest to the highest. -->
<script lang="ts">
  import Card from "../../components/Card.svelte";
  import { t } from "../../room/prefs.svelte";

  const RANKS = "3s 4h 5c 6d 7s 8h 9c Td Js Qh Kc Ad 2s B R".split(" ");

  const notes = $derived<Record<string, string>>({
    "3s": t("Lowest", "最小"),
    "2s": t("Above A", "比 A 大"),
    R: t("Highest", "最大"),
  });
</script>

<ol>
  {#each RANKS as card, index (card)}
    <li>
      {#if index}<i aria-hidden="true">‹</i>{/if}
      <Card {card} bold />
      {#if notes[card]}<span class="tag">{notes[card]}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --card: 13cqw;
    display: grid;
    grid-template-columns: repeat(5, var(--card));
    gap: calc(2cqw + 18px) 5.5cqw;
    justify-content: center;
    padding: 5cqw 0 calc(3cqw + 20px);
  }

  li {
    position: relative;
  }

  i {
    position: absolute;
    top: 50%;
    left: -2.75cqw;
    font-size: 6cqw;
    font-style: normal;
    translate: -50% -55%;
  }

  .tag {
    position: absolute;
    top: calc(100% + 3px);
    left: 50%;
    padding: 0 7px;
    font-size: 0.75rem;
    translate: -50% 0;
  }
</style>
