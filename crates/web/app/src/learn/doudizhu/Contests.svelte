<!-- Pairs of plays, each with whether the second beats the first, and why. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";

  import { t } from "../../room/prefs.svelte";
  import Cards from "./Cards.svelte";

  interface Contest {
    last: string;
    play: string;
    beats: boolean;
    why: string;
  }

  const { contests }: { contests: Contest[] } = $props();
</script>

<table>
  <thead>
    <tr>
      <th>{t("To beat", "要压的牌")}</th>
      <th>{t("You play", "你出")}</th>
      <th>{t("Allowed?", "行不行")}</th>
    </tr>
  </thead>
  <tbody>
    {#each contests as { last, play, beats, why } (play)}
      <tr>
        <td><Cards cards={last} /></td>
        <td><Cards cards={play} /></td>
        <td>
          <div class="verdict">
            <span
              class={["mark", { beats }]}
              role="img"
              aria-label={beats ? t("Yes", "行") : t("No", "不行")}
            >
              {#if beats}<Check size={15} strokeWidth={3} />{:else}<X size={15} strokeWidth={3} />{/if}
            </span>
            {why}
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --card: 10.4cqw;
    margin: 3cqw 4cqw;
    border-collapse: collapse;
    font-size: clamp(0.75rem, 3.2cqw, 0.9375rem);
    line-height: 1.25;
  }

  th {
    padding-bottom: 1.5cqw;
    font-weight: 550;
    text-align: left;
  }

  td {
    padding: 2cqw 2cqw 2cqw 0;
    border-top: 1px solid #fff3;
  }

  td:last-child {
    width: 33cqw;
    padding-right: 0;
  }

  .verdict {
    display: flex;
    gap: 1.8cqw;
    align-items: center;
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: #c0271f;
    color: #fff;
  }

  .beats {
    background: #9be3b4;
    color: var(--plate);
  }
</style>
