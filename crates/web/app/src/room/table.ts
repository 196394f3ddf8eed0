// What a game's `Table` component is given, whether it shows a live table or a replay.

import type { Coaching, Judged, SeatChange, SeatState, State, Summary, TableChange } from "../generated/room";

export interface TableProps<Scene, Backdrop = null> {
  /** The position, as the viewer may see it. */
  scene: Scene;
  /** The parts of the picture that stay the same throughout a hand. */
  backdrop: Backdrop;
  context: TableContext;
}

/** The part of a table's picture that is the same in every game. */
export interface TableContext {
  /** This changes with each hand, so that components can reset their state. */
  readonly key: string;
  readonly seats: SeatState[];
  /** The viewer's seat, which is drawn at the bottom. It is null for a spectator. */
  readonly me: number | null;
  readonly result: Summary | null;
  /** What each seat has just said. */
  readonly speech: Record<number, string>;
  /** The better move, in the game's notation, while a review shows its answer. */
  readonly better?: string;
  /** This is absent in a replay, where nothing can be played. */
  readonly live?: TableControls;
}

/**
 * How a component plays at a table. A move never throws: a refused one sets `moveError` and gives undefined.
 */
export interface TableControls {
  readonly id: string;
  /** A practice table shows a past position, where a move is judged and changes nothing. */
  readonly isPractice: boolean;
  /** The state that the room pushed last. */
  readonly state?: State;
  /** The later of `state` and the response to the last move, which can overtake the push. */
  readonly newest?: State;
  /** The value of `performance.now()` when `state` arrived. Turn clocks count on from there. */
  readonly receivedAt: number;
  /** Whether the viewer can move now, with no frame still to show and no move in flight. */
  readonly yourTurn: boolean;
  /** This is false for a moment after the table has changed what it offers, when a press may be a stray one. */
  readonly isSteady: boolean;
  /** Whether people hold more than one of the seats. */
  readonly isShared: boolean;
  /** Why the last move was refused. */
  readonly moveError: string;
  readonly advisor?: Advice;
  /** A hint in words, which is cleared when the table changes. */
  hint: string;

  /** Tells whether the coach advises this move now. */
  advises(move: string): boolean;
  /** Tells whether the viewer may make this move now. */
  allows(move: string): boolean;
  move(move: string): Promise<State | undefined>;
  undo(): Promise<State | undefined>;
  /** Arranges the viewer's Junqi pieces as in a layout file. */
  loadLayout(file: File): Promise<State | undefined>;
  /** Gives undefined if the request failed, or the table has moved on meanwhile. */
  hints(): Promise<string[] | undefined>;
  /** Says that the viewer is ready for the next hand. */
  nextHand(): void;
  /** Changes the table's settings. It shows an error itself, and tells whether the change was made. */
  changeTable(change: TableChange): Promise<boolean>;
  changeSeat(seat: number, change: SeatChange): Promise<boolean>;
}

/** What the coach shows on the table itself, as opposed to in its panel. */
export interface Advice {
  /** The advised move and a sentence about it, if the player has advice switched on. */
  readonly advised?: [move: string, text: string];
  /** Whether that is only the quick advice, and the full one is on its way. */
  readonly isSolving: boolean;
  /** The verdict on the move that was just made. */
  readonly correction?: Judged;
  /** Gives what the coach knows about a named point of the board. */
  spot(name: string | undefined): Coaching["spots"][string] | undefined;
}
