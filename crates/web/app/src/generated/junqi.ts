// Generated from Rust. `QIPAI_BLESS=1 ./test` rewrites it.

export type Army = { 
/**
 * Each piece's number, its point, and its kind's letter if the viewer knows it.
 */
pieces: Array<[number, [number, number], string | null]>, alive: boolean, missed: number, 
/**
 * The route of its last move.
 */
latest: Array<[number, number]> | null, };

export type Backdrop = { points: Array<Station>, roads: Array<[[number, number], [number, number]]>, rails: Array<[[number, number], [number, number]]>, 
/**
 * Each seat's arm, anticlockwise from the bottom.
 */
arms: Array<number>, 
/**
 * Each kind's letter and name, weakest first.
 */
kinds: Array<[string, string]>, most_missed: number, };

export type Marched = { piece: number, 
/**
 * Every point on the way, both ends included.
 */
route: Array<[number, number]>, outcome: "move" | "win" | "lose" | "both" | "repelled", 
/**
 * A flag was taken or shown.
 */
flag: boolean, };

export type Scene = { phase: 'arranging' | 'playing' | 'answering' | 'over', turn: number, turns: number, armies: Array<Army>, 
/**
 * The move that has just been made.
 */
march: Marched | null, 
/**
 * Where each of the viewer's pieces may go now.
 */
moves: Array<[[number, number], Array<[number, number]>]>, 
/**
 * Which of `skip`, `resign` and `draw` the viewer may say now.
 */
commands: Array<string>, };

export type Station = { at: [number, number], 
/**
 * As moves spell it.
 */
name: string, kind: 'post' | 'camp' | 'headquarters', };
