<!-- The poker solver: a spot to set up, and its solution to study. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Notice from "../components/Notice.svelte";
  import Tabs from "../components/Tabs.svelte";
  import type { Position } from "../generated/room";
  import Page from "../pages/Page.svelte";
  import { fetchHand } from "../room/hands";
  import { t } from "../room/prefs.svelte";
  import { showError } from "../room/toasts.svelte";
  import Explorer from "./Explorer.svelte";
  import { takeHandedOver } from "./handover";
  import SolveProgress from "./SolveProgress.svelte";
  import SpotForm from "./SpotForm.svelte";
  import { isReadable, Study } from "./study.svelte";

  // `decision` is one of a table's past decisions, which the address names.
  const { decision }: { decision?: { id: string; hand: number; step: number } } = $props();

  const study = new Study();

  $effect(() => {
    const wanted = decision;
    untrack(() => {
      const position = wanted
        ? fetchHand<Position>(wanted, { ask: "position", step: wanted.step })
        : takeHandedOver();
      // A reload must find the solve, and not start it again.
      if (wanted) history.replaceState(null, "", "#/solver");
      if (position) study.openDecision(position).catch(showError);
    });
  });

  // The button that starts a solve may be far down a phone's page.
  $effect(() => {
    void study.tab;
    scrollTo(0, 0);
  });
</script>

<Page title={t("Poker solver", "德州扑克求解器")}>
  {#if study.isOpening}
    <Notice />
  {:else if study.room}
    <div class="tabs">
      <Tabs
        tabs={[
          ["spot", t("Spot", "牌局设定")],
          ["solution", t("Solution", "求解结果")],
        ]}
        bind:chosen={study.tab}
      />
    </div>
    <div class="solver stack">
      {#if study.error}<p class="bad" role="alert">{study.error}</p>{/if}
      {#if study.tab === "spot"}
        <SpotForm {study} />
      {:else if !study.solve}
        <Notice
          error={t(
            "Nothing is solved at present. The room keeps a solution for an hour after you last look at it, or until it restarts.",
            "目前没有求解结果。结果会在你最后一次查看后保留一小时，房间重启时也会清除。",
          )}
        >
          <button class="button primary" onclick={() => (study.tab = "spot")}>
            {t("Set up a spot", "设定牌局")}
          </button>
        </Notice>
      {:else}
        {#if isReadable(study.solve)}
          {#key study.solve.id}<Explorer {study} solve={study.solve} />{/key}
        {/if}
        <SolveProgress {study} solve={study.solve} />
      {/if}
    </div>
  {:else}
    <Notice error={study.error}>
      <button class="button" onclick={() => study.refresh()}>{t("Try again", "重试")}</button>
    </Notice>
  {/if}
</Page>

<style>
  /* Every fill is pale in the light theme and deep in the dark one, so that one colour of text reads on them all. */
  .solver {
    --fold: #9fc0e8;
    --passive: #a4d8b2;
    --small-bet: #f6c690;
    --large-bet: #e67e6b;
    --all-in: #b48ad0;
    --in-range: #94cdb0;
    --low: #e9ddc4;
    --high: #57b289;
    --on-move: #1b1915;

    gap: 18px;
  }

  :global([data-theme="dark"]) .solver {
    --fold: #2e5a92;
    --passive: #2c7a51;
    --small-bet: #9c6118;
    --large-bet: #a3302a;
    --all-in: #5f3384;
    --in-range: #276b4f;
    --low: #45402f;
    --high: #1c7f55;
    --on-move: #fff;
  }

  .tabs {
    margin-top: -10px;
  }

  /* The tabs share the heading's row where there is room. */
  @media (width >= 740px) {
    .tabs {
      justify-self: end;
      width: 320px;
      margin-top: -56px;
    }
  }

  @media (width >= 740px) and (height < 500px) {
    .tabs {
      margin-top: -44px;
    }
  }
</style>
