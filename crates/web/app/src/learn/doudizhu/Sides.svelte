<!-- The three players and their cards: two peasants as one team, against the landlord. -->
<script lang="ts">
  import Card from "../../components/Card.svelte";
  import { t } from "../../room/prefs.svelte";
  import Cards from "./Cards.svelte";

  const PEASANT_CARDS = 17;
  const LANDLORD_HAND = "R 2s 2d Ah Ks Kh Kc Qd Js Th 9c 8d 8s 7h 6c 5s 5h 5d 4c 3h";
</script>

<div class="sides">
  <div class="team">
    {#each ["left", "right"] as side (side)}
      <div class="player">
        <div class="backs" aria-hidden="true">
          {#each { length: PEASANT_CARDS }, index (index)}<div><Card card={null} /></div>{/each}
        </div>
        <span class="tag">{t("Peasant · 17", "农民 · 17 张")}</span>
      </div>
    {/each}
    <p>{t("One team: they win or lose together", "两个农民是一伙的，同输同赢")}</p>
  </div>
  <p class="against">{t("against", "对战")}</p>
  <div class="player landlord">
    <Cards cards={LANDLORD_HAND} />
    <span class="tag lit">{t("Landlord · 20", "地主 · 20 张")}</span>
  </div>
</div>

<style>
  .sides {
    display: grid;
    gap: 3cqw;
    padding: 5cqw 3cqw;
    text-align: center;
  }

  .team {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2.5cqw 0;
    padding: 4cqw 1cqw 2.5cqw;
    border: 1px solid #fff4;
    border-radius: var(--radius-large);
  }

  .team p {
    grid-column: 1 / -1;
    font-size: var(--small);
  }

  .player {
    display: grid;
    gap: 2.5cqw;
    justify-items: center;
  }

  .backs {
    --card: 10cqw;
    display: flex;
    padding-right: calc(0.84 * var(--card));
  }

  .backs > div {
    width: calc(0.16 * var(--card));
  }

  .against {
    font-size: var(--large);
    font-weight: 650;
  }

  .landlord {
    --card: 11.8cqw;
  }
</style>
