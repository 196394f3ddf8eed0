// What the player is doing on the board: the piece in hand, the keyboard's cursor, the hint, and the piece
// being marked.

import type { Army, Backdrop, Scene } from "../../generated/junqi";
import { ARROWS } from "../../room/arrows";
import { registerShortcuts, type Shortcut } from "../../room/keys.svelte";
import { t } from "../../room/prefs.svelte";
import type { TableControls, TableProps } from "../../room/table";
import { endsOf, nameOf, type Place, same, step } from "./geometry";

export class BoardInput {
  cursor = $state.raw<Place>();
  /** The id of the hidden piece whose palette is open. */
  marking = $state<number>();

  readonly #props: () => TableProps<Scene, Backdrop>;
  /** The id of the piece in hand. An id outlasts other seats' moves, and stops matching if the piece dies. */
  #picked = $state<number>();
  #hinted = $state<string>();
  #isSending = false;

  /** This must be called while a component is being created, since its effects end with that component. */
  constructor(props: () => TableProps<Scene, Backdrop>) {
    this.#props = props;
    // A piece that was picked up for a swap must not still be in hand when play starts.
    const stage = $derived(`${props().context.key} ${props().scene.phase === "arranging"}`);
    $effect(() => {
      void stage;
      this.putDown();
      this.marking = undefined;
    });
    registerShortcuts(() => (this.#myPieces.length ? this.#shortcuts() : []));
  }

  /** The viewer's arm of the cross, which is drawn at the bottom. */
  get arm(): number {
    const { backdrop, context } = this.#props();
    return backdrop.arms[context.me ?? 0] ?? 0;
  }

  get selected(): Place | undefined {
    return this.#myPieces.find(([id]) => id === this.#picked)?.[1];
  }

  get targets(): Place[] {
    const { moves } = this.#props().scene;
    return (this.#live?.yourTurn && moves.find(([from]) => same(from, this.selected))?.[1]) || [];
  }

  /** The move to draw as an arrow: the answer in a review, a hint, or the coach's advice. */
  get suggested(): [Place, Place] | undefined {
    const { backdrop, context } = this.#props();
    const hinted = this.#live?.hint && this.#live.yourTurn ? this.#hinted : undefined;
    return endsOf(backdrop, context.better ?? hinted ?? this.#live?.advisor?.advised?.[0]);
  }

  get #live(): TableControls | undefined {
    return this.#props().context.live;
  }

  get #myPieces(): Army["pieces"] {
    const { scene, context } = this.#props();
    if (!context.live || context.me === null || scene.phase === "over") return [];
    if (scene.phase === "arranging" && !context.live.state?.your_turn) return [];
    return scene.armies[context.me]?.pieces ?? [];
  }

  /** Picks up or puts down a piece, moves or swaps the one in hand, or else marks a hidden one. */
  choose(place: Place | undefined): void {
    if (this.#isSending) return;
    const { selected } = this;
    const { phase } = this.#props().scene;
    const mine = this.#myPieces.find(([, at]) => same(at, place));
    if (!place || same(place, selected)) this.#picked = undefined;
    else if (selected && mine && phase === "arranging") void this.#move(selected, place);
    else if (mine) this.#picked = mine[0];
    else if (selected && phase === "playing" && this.#live?.yourTurn) this.#play(selected, place);
    else this.mark(place);
  }

  /** Opens the palette for a hidden piece, and returns whether there is one on this point. */
  mark(place: Place | undefined): boolean {
    const pieces = this.#props().scene.armies.flatMap((army) => army.pieces);
    const hidden = pieces.find(([, at, letter]) => same(at, place) && !letter);
    if (!hidden || !this.#live) return false;
    this.marking = hidden[0];
    return true;
  }

  putDown(): void {
    this.#picked = undefined;
    this.cursor = undefined;
  }

  async hint(): Promise<void> {
    const live = this.#live;
    const turn = live?.state?.turn;
    const [move] = (await live?.hints()) ?? [];
    // The player may have moved while the coach was thinking.
    if (!move || !live?.yourTurn || live.state?.turn !== turn) return;
    this.putDown();
    this.#hinted = move;
    live.hint = move === "skip" ? t("Hint: skip", "提示：跳过") : t(`Hint: ${move}`, `提示：${move}`);
  }

  /** Input that arrives just as the turn does was meant for the position before, often to mark a piece. */
  #play(from: Place, to: Place): void {
    if (this.#live?.isSteady) void this.#move(from, to);
  }

  /** A move that is refused leaves the piece in hand. */
  async #move(from: Place, to: Place): Promise<void> {
    const { backdrop } = this.#props();
    const live = this.#live;
    if (!live) return;
    this.#isSending = true;
    await live.move(`${nameOf(backdrop, from)} ${nameOf(backdrop, to)}`);
    this.#isSending = false;
    if (!live.moveError) this.#picked = undefined;
  }

  #moveCursor(key: string): void {
    const { backdrop } = this.#props();
    this.cursor = this.cursor
      ? step(backdrop, this.arm, this.cursor, ARROWS[key] ?? [0, 0])
      : (this.selected ?? this.suggested?.[0] ?? this.#myPieces[0]?.[1]);
  }

  #shortcuts(): Shortcut[] {
    const { suggested } = this;
    return [
      {
        keys: Object.keys(ARROWS),
        label: t("Move the cursor", "移动光标"),
        run: (key) => this.#moveCursor(key),
      },
      {
        keys: [" "],
        once: true,
        label: t("Pick, move to or mark the point", "选子、走子或标记"),
        run: () => this.cursor && this.choose(this.cursor),
      },
      {
        keys: ["g"],
        label: t("Mark the piece under the cursor", "标记光标处的棋子"),
        run: () => this.mark(this.cursor),
      },
      {
        keys: ["Enter"],
        once: true,
        label: t("Play the suggested move", "按箭头走棋"),
        disabled: !suggested || !this.#live?.yourTurn,
        run: () => suggested && this.#play(...suggested),
      },
      { keys: ["Escape"], label: t("Put the piece down", "取消选择"), run: () => this.putDown() },
    ];
  }
}
