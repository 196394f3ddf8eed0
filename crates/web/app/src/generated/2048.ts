// Generated from Rust. `QIPAI_BLESS=1 ./test` rewrites it.

export type Scene = { board: Array<number>, score: number, moves: number, 
/**
 * The points of the last move.
 */
gained: number, 
/**
 * Where each tile went in the last move, and whether it merged there.
 */
slides: Array<[number, number, boolean]>, 
/**
 * The cell of the newest tile.
 */
fresh: number | null, 
/**
 * The last move made the first 2048.
 */
just_won: boolean, };
