<!-- How a bid of 2, a bomb and a spring come to 8 points from each peasant. -->
<script lang="ts">
  import { t } from "../../room/prefs.svelte";

  const factors = $derived([
    [t("The stake", "底分"), "2"],
    [t("One bomb", "一个炸弹"), "× 2"],
    [t("A spring", "春天"), "× 2"],
    [t("Each peasant pays", "每个农民输"), "8"],
  ]);
</script>

<div class="score">
  <p>{t("The landlord bid 2, and has won.", "地主叫了 2 分，赢了这一局。")}</p>
  <dl class="factors">
    {#each factors as [name, factor] (name)}
      <div>
        <dt>{name}</dt>
        <dd>{factor}</dd>
      </div>
    {/each}
  </dl>
  <ul>
    <li>{t("Peasant", "农民")}<b>−8</b></li>
    <li class="winner">{t("Landlord", "地主")}<b>+16</b></li>
    <li>{t("Peasant", "农民")}<b>−8</b></li>
  </ul>
</div>

<style>
  .score {
    display: grid;
    gap: 4cqw;
    padding: 5cqw 9cqw 6cqw;
    font-size: clamp(0.8125rem, 3.6cqw, 1.0625rem);
    text-align: center;
  }

  .factors div {
    display: flex;
    justify-content: space-between;
    padding: 1cqw 2cqw;
  }

  .factors div:last-child {
    margin-top: 1cqw;
    padding-top: 2cqw;
    border-top: 1px solid #fff6;
    font-weight: 650;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 2cqw;
  }

  li {
    display: grid;
    padding: 2.5cqw 0;
    border-radius: var(--radius);
    background: #0003;
  }

  .winner {
    background: var(--on-felt);
    color: var(--plate);
  }

  b {
    font-size: 1.6em;
  }
</style>
