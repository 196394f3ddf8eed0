<!-- An army's nameplate, with its pieces left and its missed turns. -->
<script lang="ts">
  import SkipForward from "@lucide/svelte/icons/skip-forward";

  import Seat from "../../components/Seat.svelte";
  import type { Army, Backdrop } from "../../generated/junqi";
  import { plural } from "../../room/format";
  import { t } from "../../room/prefs.svelte";
  import type { TableContext } from "../../room/table";
  import { COLOURS } from "./geometry";

  interface Props {
    context: TableContext;
    backdrop: Backdrop;
    seat: number;
    army: Army;
    bubble: "up" | "down";
    side: "left" | "right";
  }

  const { context, backdrop, seat, army, bubble, side }: Props = $props();

  const count = $derived(army.pieces.length);
</script>

<Seat {context} {seat} {bubble} {side} colour={COLOURS[seat]} dim={!army.alive}>
  {#if !army.alive}
    {army.exit === "resign" ? t("Resigned", "已投降") : t("Out", "已出局")}
  {:else if army.missed && backdrop.has_exits}
    {count}
    <span class={["missed", { last: army.missed + 1 === backdrop.most_missed }]}>
      <SkipForward
        size={11}
        role="img"
        aria-label={t("Turns missed", "跳过次数")}
      />{army.missed}/{backdrop.most_missed}
    </span>
  {:else}
    {t(plural(count, "piece"), `${count} 子`)}
  {/if}
</Seat>

<style>
  .missed {
    display: inline-flex;
    gap: 1px;
    align-items: center;
    margin-left: 2px;
  }

  .last {
    color: #ffa99e;
    font-weight: 700;
  }
</style>
