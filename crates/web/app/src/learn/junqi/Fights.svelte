<!-- Some attacks, each with the pieces that it takes off the board. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import X from "@lucide/svelte/icons/x";

  import { t } from "../../room/prefs.svelte";
  import Token from "./Token.svelte";

  interface Fight {
    attacker: string;
    defender: string;
    outcome: "win" | "lose" | "both";
    words: string;
  }

  const { fights }: { fights: Fight[] } = $props();
</script>

{#snippet fighter(letter: string, seat: number, falls: boolean)}
  <div class="fighter">
    <Token {letter} {seat} />
    {#if falls}
      <span role="img" aria-label={t("falls", "阵亡")}><X size={13} strokeWidth={3.5} /></span>
    {/if}
  </div>
{/snippet}

<ul>
  {#each fights as { attacker, defender, outcome, words } (attacker + defender)}
    <li>
      {@render fighter(attacker, 0, outcome !== "win")}
      <ArrowRight size={20} role="img" aria-label={t("attacks", "攻击")} />
      {@render fighter(defender, 1, outcome !== "lose")}
      <p>{words}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --piece: 13.5cqw;
    padding: 2cqw 5cqw;
    font-size: clamp(0.8125rem, 3.4cqw, 1rem);
    line-height: 1.3;
  }

  li {
    display: flex;
    gap: 2.5cqw;
    align-items: center;
    padding: 3.5cqw 0;
  }

  li + li {
    border-top: 1px solid #fff3;
  }

  .fighter {
    position: relative;
  }

  span {
    position: absolute;
    top: -7px;
    right: -8px;
    display: grid;
    place-items: center;
    width: 19px;
    height: 19px;
    border-radius: 50%;
    background: #fdfbf6;
    box-shadow: var(--shadow);
    color: #c0271f;
  }

  p {
    flex: 1;
    margin-left: 3cqw;
  }
</style>
