<!-- The buttons to fold, call and raise, under the controls for the size of the raise. -->
<script lang="ts">
  import Action from "../../components/Action.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import type { Scene } from "../../generated/holdem";
  import { formatAmount } from "../../room/format";
  import { t } from "../../room/prefs.svelte";
  import type { TableContext, TableControls } from "../../room/table";
  import PreActions from "./PreActions.svelte";
  import { RaiseSize } from "./size.svelte";
  import Sizing from "./Sizing.svelte";
  import { callLabel, formatBlinds, raiseLabel, raiseMove, raiseTotal } from "./words";

  const { scene, context, live }: { scene: Scene; context: TableContext; live: TableControls } = $props();

  const choice = $derived(live.state?.your_turn ? scene.choice : null);
  const raise = $derived(choice?.raise ?? undefined);
  const turn = $derived(`${context.key} ${live.state?.turn}`);
  const advised = $derived(context.better ?? live.advisor?.advised?.[0]);
  const advisedTotal = $derived(raiseTotal(advised, scene.decimals));
  const size = new RaiseSize(() => ({ scene, raise, turn, suggested: advisedTotal }));
  /** Bots answer too quickly for a choice in advance to be of use. */
  const upcoming = $derived(live.isShared ? scene.upcoming : null);
  /** The turn in which the player pressed Fold though checking was free. */
  let doubtedTurn = $state<string>();

  const label = $derived.by(() => {
    if (!raise || size.problem) return raise?.opens ? t("Bet", "下注") : t("Raise", "加注");
    if (size.total < raise.most) return raiseLabel(size.total, raise.opens, scene.decimals);
    const amount = formatAmount(size.total, scene.decimals);
    return t(`All in ${amount}`, `全下 ${amount}`);
  });

  // The prompt line says what is wrong with a typed size, for as long as it is wrong.
  $effect(() => {
    if (!size.problem) return;
    live.hint = size.problem;
    return () => (live.hint = "");
  });

  function fold(): void {
    if (choice?.call || live.isPractice) void live.move("f");
    else doubtedTurn = turn;
  }

  function sendRaise(): void {
    if (raise && live.yourTurn && !size.problem) void live.move(raiseMove(size.total, scene.decimals));
  }
</script>

<div class="betting">
  {#if raise && raise.least < raise.most}
    <Sizing {scene} {raise} {size} submit={() => live.isSteady && sendRaise()} />
  {/if}
  <div class="choices">
    <PreActions {scene} {live} {turn} price={upcoming} />
    {#if !upcoming}
      <Action
        key="f"
        advised={advised === "f"}
        label={t("Fold", "弃牌")}
        disabled={!choice || !live.yourTurn}
        run={fold}
      />
      <Action
        key="c"
        advised={advised === "cc"}
        label={choice ? callLabel(choice, scene.decimals) : t("Check", "过牌")}
        detail={choice?.call ? formatBlinds(choice.call, scene.big_blind) : ""}
        disabled={!choice || !live.yourTurn}
        run={() => live.move("cc")}
      />
    {/if}
    <Action
      key="r"
      advised={!!advisedTotal}
      meaning={advisedTotal}
      {label}
      detail={raise && !size.problem ? formatBlinds(size.total, scene.big_blind) : ""}
      primary
      disabled={!raise || !live.yourTurn || !!size.problem}
      run={sendRaise}
    />
  </div>
</div>

{#if doubtedTurn === turn && choice}
  <Confirm
    title={t("Fold, when checking is free?", "可以免费过牌，仍要弃牌吗？")}
    message={t("Nobody has raised, so staying in costs nothing.", "现在无需跟注，留在牌局里不花筹码。")}
    confirmLabel={t("Fold", "弃牌")}
    run={() => live.move("f")}
    close={() => (doubtedTurn = undefined)}
  />
{/if}

<style>
  .betting {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    width: min(100%, 660px);
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }

  @container (height < 460px) and (aspect-ratio > 1.25) {
    .choices {
      grid-template-columns: 2fr 3fr;
      gap: 4px;
    }

    .choices > :global(:last-child) {
      grid-column: span 2;
    }

    /* The column has no room for amounts in big blinds. */
    .choices :global(small) {
      display: none;
    }
  }
</style>
