// Generated from Rust. `QIPAI_BLESS=1 ./test` rewrites it.

/**
 * What the viewer may do now.
 */
export type Choice = { call: number, raise: Raise | null, };

export type Place = { position: string, stack: number, bet: number, 
/**
 * Dealt in, and not folded.
 */
live: boolean, all_in: boolean, cards: [string, string] | null, 
/**
 * What those cards make.
 */
made: string | null, 
/**
 * What it last did in this round.
 */
deed: string | null, 
/**
 * Taken from the pot, after any rake and cash-out.
 */
won: number, 
/**
 * Over all hands at this table.
 */
total: number, 
/**
 * Has just bought in again.
 */
rebought: boolean, };

/**
 * Amounts are totals for the round.
 */
export type Raise = { 
/**
 * Nobody has bet yet.
 */
opens: boolean, least: number, most: number, presets: Array<[string, number]>, };

/**
 * Amounts count units of `decimals` decimal places.
 */
export type Scene = { decimals: number, small_blind: number, big_blind: number, street: string, button: number, seats: Array<Place>, 
/**
 * More than one only where an all-in was run again.
 */
boards: Array<Array<string>>, 
/**
 * This round's bets included.
 */
pot: number, 
/**
 * From finished rounds, main pot first.
 */
pots: Array<number>, texture: string | null, choice: Choice | null, };
