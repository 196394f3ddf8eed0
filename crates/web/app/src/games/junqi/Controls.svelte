<!-- The buttons for arranging, playing and answering a draw offer, and the questions before an army is given up. -->
<script lang="ts">
  import Action from "../../components/Action.svelte";
  import ActionBar from "../../components/ActionBar.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import type { Backdrop, Scene } from "../../generated/junqi";
  import { errorMessage } from "../../room/api";
  import { download, pickFile } from "../../room/disk";
  import { acceptDroppedFiles } from "../../room/drops.svelte";
  import { lobby } from "../../room/lobby.svelte";
  import { t } from "../../room/prefs.svelte";
  import type { TableControls, TableProps } from "../../room/table";
  import { showError, toast } from "../../room/toasts.svelte";
  import { transport } from "../../room/transport";
  import { COLOURS } from "./geometry";
  import type { BoardInput } from "./input.svelte";
  import LayoutsDialog from "./LayoutsDialog.svelte";

  interface Props extends TableProps<Scene, Backdrop> {
    live: TableControls;
    input: BoardInput;
  }

  const { scene, backdrop, context, live, input }: Props = $props();

  /** The prompt counts down this many moves before a draw for want of a fight. */
  const QUIET_WARNING = 16;
  /** For this many turns, the prompt says how to mark a piece. */
  const TIP_TURNS = 8;

  /** The command that waits for the player's confirmation. */
  let asking = $state<"skip" | "resign">();
  let showsLayouts = $state(false);

  const army = $derived(context.me === null ? undefined : scene.armies[context.me]);
  const mySeat = $derived(context.me === null ? undefined : context.seats[context.me]);
  const isArranging = $derived(scene.phase === "arranging" && !!live.state?.your_turn);
  const hasFiles = $derived(!transport.open && !live.isPractice);
  const isStuck = $derived(scene.phase === "playing" && live.yourTurn && !scene.moves.length);
  const isLastChance = $derived(
    backdrop.has_exits && !!army?.alive && army.missed + 1 === backdrop.most_missed && !context.result,
  );
  const skips = $derived(backdrop.has_exits ? ` ${army?.missed ?? 0}/${backdrop.most_missed}` : "");
  const prompt = $derived.by(() => {
    const name = (seat: number): string => context.seats[seat]?.name ?? "";
    if (scene.phase === "arranging") return t("Pick two of your pieces to swap them", "点选两个棋子即可交换");
    if (scene.phase === "answering")
      return t(`${name(scene.turn)} offers a draw`, `${name(scene.turn)} 求和`);
    if (scene.declined !== null)
      return t(
        `${name(scene.declined)} declined the draw. Your move`,
        `${name(scene.declined)} 拒绝和棋，请走棋`,
      );
    if (isStuck) return t("None of your pieces can move", "没有棋子能走");
    if (scene.quiet_left !== null && scene.quiet_left <= QUIET_WARNING)
      return t(
        `Your move. Moves to a draw without a fight: ${scene.quiet_left}`,
        `请走棋。再有 ${scene.quiet_left} 步不吃子即判和`,
      );
    const hasHidden = scene.armies.some(({ pieces }) => pieces.some(([, , letter]) => !letter));
    if (scene.turns >= TIP_TURNS || !hasHidden || live.isPractice) return t("Your move", "请走棋");
    return matchMedia("(pointer: coarse)").matches
      ? t("Your move. Hold a hidden piece to mark it", "请走棋。长按暗子可标记")
      : t("Your move. Right-click a hidden piece to mark it", "请走棋。右键点暗子可标记");
  });

  /** Gives an `Action` its state for one of the scene's commands, with the referee's reason for refusing it. */
  function availability(command: string): { disabled: boolean; reason?: string } {
    if (!live.yourTurn) return { disabled: true, reason: t("Wait for your turn", "还没轮到你") };
    const refusal = scene.refusals[command];
    return { disabled: !scene.commands.includes(command), reason: refusal && errorMessage(refusal) };
  }

  function rearrange(change: () => void): void {
    input.putDown();
    change();
  }

  /** Gives the referee's reason if the file is refused. */
  async function loadLayout(file: File): Promise<string> {
    input.putDown();
    await live.loadLayout(file);
    return live.moveError;
  }

  function downloadLayout(): Promise<void> {
    return download(`/tables/${live.id}/layout`, live.id, "layout.jql");
  }

  // The dialog must not come back by itself in the next game.
  $effect(() => {
    if (!scene.layout) showsLayouts = false;
  });

  // A question lapses with its turn, as when the clock runs out, so that it cannot be answered in a later one.
  $effect(() => {
    if (!live.state?.your_turn) asking = undefined;
  });

  acceptDroppedFiles((file) => {
    if (live.isPractice || !army || !/\.jql$/i.test(file.name)) return false;
    if (isArranging) void loadLayout(file);
    else toast(t("A layout can be loaded only while you arrange", "只有布阵时才能载入布局"));
    return true;
  });
</script>

{#if isLastChance}
  <p class="warning" role="alert">
    {mySeat?.allowed
      ? t("One more skip or timeout and you are out", "再跳过或超时一次即出局")
      : t("One more skip and you are out", "再跳过一次即出局")}
  </p>
{/if}
<ActionBar {context} {prompt} next={t("Next game", "再来一局")} isOut={army?.alive === false}>
  {#if army?.alive === false}
    <!-- An army that is out has nothing left to press. -->
  {:else if scene.phase === "arranging"}
    {#if !live.isPractice}
      <Action
        key="r"
        repeatable
        label={t("Random", "随机")}
        disabled={!isArranging}
        run={() => live.yourTurn && rearrange(() => live.move("random"))}
      />
    {/if}
    {#if hasFiles && lobby.me}
      <Action key="l" repeatable label={t("Layouts", "布局")} run={() => (showsLayouts = true)} />
    {:else if hasFiles}
      <Action
        key="l"
        label={t("Load", "载入")}
        disabled={!isArranging}
        run={() => pickFile((file) => void loadLayout(file))}
      />
      <Action key="s" label={t("Save", "保存")} run={() => downloadLayout().catch(showError)} />
    {/if}
    <Action
      key="Enter"
      primary
      label={t("Ready", "完成布阵")}
      disabled={!isArranging}
      run={() => live.move("ready")}
    />
  {:else if scene.phase === "answering"}
    <Action
      key="n"
      label={t("Play on", "拒绝")}
      disabled={!live.yourTurn}
      advised={live.advises("decline")}
      run={() => live.move("decline")}
    />
    <Action
      key="y"
      primary
      label={t("Accept", "同意")}
      disabled={!live.yourTurn}
      advised={live.advises("accept")}
      run={() => live.move("accept")}
    />
  {:else}
    {#if live.state?.coach}
      <Action
        key="h"
        repeatable
        label={t("Hint", "提示")}
        disabled={!live.yourTurn}
        run={() => input.hint()}
      />
    {/if}
    {#if backdrop.has_exits || isStuck}
      <Action
        key="p"
        primary={isStuck}
        label={t("Skip", "跳过") + skips}
        {...availability("skip")}
        run={() => (isLastChance ? (asking = "skip") : live.move("skip"))}
      />
    {/if}
    {#if backdrop.has_exits}
      <Action
        key="d"
        label={t("Offer draw", "求和")}
        {...availability("draw")}
        run={() => live.move("draw")}
      />
      <Action
        key="x"
        label={t("Resign", "投降")}
        {...availability("resign")}
        run={() => (asking = "resign")}
      />
    {/if}
  {/if}
</ActionBar>

{#if showsLayouts && scene.layout}
  <LayoutsDialog
    present={scene.layout}
    kinds={backdrop.kinds}
    colour={COLOURS[context.me ?? 0]}
    canChange={isArranging}
    load={loadLayout}
    download={downloadLayout}
    close={() => (showsLayouts = false)}
  />
{/if}

{#if asking === "skip"}
  <Confirm
    title={t("Skip and lose your army?", "跳过并出局？")}
    message={t(
      `This is skip ${backdrop.most_missed} of ${backdrop.most_missed}. All your pieces leave the board.`,
      `这是第 ${backdrop.most_missed} 次跳过，你的棋子将全部离场。`,
    )}
    confirmLabel={t("Skip", "跳过")}
    run={() => live.move("skip")}
    close={() => (asking = undefined)}
  />
{:else if asking === "resign"}
  <Confirm
    title={t("Resign?", "确定投降？")}
    message={t("All your pieces leave the board.", "你的棋子将全部离场。")}
    confirmLabel={t("Resign", "投降")}
    run={() => live.move("resign")}
    close={() => (asking = undefined)}
  />
{/if}

<style>
  .warning {
    align-self: center;
    margin: 0 8px 4px;
    padding: 1px 10px;
    border-radius: var(--radius);
    background: var(--alarm);
    color: #fff;
    font-size: var(--small);
    line-height: 1.3;
    text-align: center;
  }
</style>
