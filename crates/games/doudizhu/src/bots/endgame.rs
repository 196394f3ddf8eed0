//! Solves an ending with every hand face up, by minimax on wins and losses with a transposition table.

use std::cmp::Reverse;

use qipai_engine::Seat;

use super::choice::Choice;
use crate::rules::{Cards, DouDizhu, Play, SEATS, for_each_play};

/// This many take about ten seconds.
pub(crate) const MAX_POSITIONS: u32 = 40_000_000;
/// The largest table takes about 100 MB.
const MAX_TABLE_BITS: u32 = 21;
/// This is 2^64 divided by the golden ratio, for Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A position whose seats are counted from the one to move, so that rotations of it share a table entry.
#[derive(Clone, Copy, Default, PartialEq)]
struct Endgame {
    hands: [Cards; 3],
    landlord: u8,
    /// The owner of the play on top, and that play. `after` clears the play's cards.
    to_beat: Option<(u8, Play)>,
}

impl Endgame {
    /// The position after `choice`, as the next seat counts it.
    #[inline]
    fn after(&self, choice: Option<Play>) -> Endgame {
        // Every seat's number falls by one, modulo 3.
        let rotated = |seat: u8| (seat + 2) % 3;
        let [mut own, next, last] = self.hands;
        let mut to_beat = self.to_beat;
        if let Some(play) = choice {
            own -= play.cards;
            // Pattern, rank and length decide what beats a play. Without its cards, more positions are equal.
            to_beat = Some((0, Play { cards: Cards::NONE, ..play }));
        }
        // A play that has come round to its owner is no longer to be beaten.
        let to_beat = to_beat.map(|(owner, play)| (rotated(owner), play)).filter(|&(owner, _)| owner != 0);
        Endgame { hands: [next, last, own], landlord: rotated(self.landlord), to_beat }
    }

    /// The play's pattern is left out, which is safe because the table holds whole positions.
    #[inline]
    fn hash(&self) -> u64 {
        let top = self.to_beat.map_or(0, |(owner, play)| 16 * u64::from(owner) + play.rank.index() as u64);
        let mix = |hash: u64, hand: Cards| (hash ^ hand.bits()).wrapping_mul(HASH_MULTIPLIER).rotate_left(29);
        let hash = self.hands.into_iter().fold(top << 2 | u64::from(self.landlord), mix);
        hash.wrapping_mul(HASH_MULTIPLIER)
    }
}

/// Who wins, and one line of play in which the winning side makes no error.
pub(crate) struct Solution {
    pub(crate) landlord_wins: bool,
    /// It leaves out the passes of a seat that has no cards.
    pub(crate) line: Vec<(Seat, Choice)>,
}

/// Solves a deal that is being played, unless that takes more than `MAX_POSITIONS`.
pub(crate) fn solve(game: &DouDizhu) -> Option<Solution> {
    let public = &game.public;
    let relative = |seat: Seat| ((seat.index() + SEATS - public.turn.index()) % SEATS) as u8;
    let mut endgame = Endgame {
        hands: [0, 1, 2].map(|later| game.hands[(public.turn.index() + later) % SEATS]),
        landlord: relative(public.landlord.unwrap_or_default()),
        to_beat: public.to_beat.map(|(owner, play)| (relative(owner), play)),
    };
    // Each further card multiplies the positions, so the table grows with the cards.
    let table_bits = (8 + u32::from(public.left.iter().sum::<u8>()) / 2).min(MAX_TABLE_BITS);
    let mut solver = Solver { table: vec![None; 1 << table_bits], move_stack: Vec::new(), positions: 0 };
    let landlord_wins = solver.mover_wins(endgame)? == (endgame.landlord == 0);
    let mut line = Vec::new();
    let mut seat = public.turn;
    loop {
        let (choice, _) = solver.best_move(endgame)?;
        if !endgame.hands[0].is_empty() {
            line.push((seat, choice));
        }
        if choice.is_some_and(|play| play.cards == endgame.hands[0]) {
            return Some(Solution { landlord_wins, line });
        }
        endgame = endgame.after(choice);
        seat = seat.next(SEATS);
    }
}

struct Solver {
    /// Each entry holds a whole position, and whether its mover's side wins.
    table: Vec<Option<(Endgame, bool)>>,
    /// The moves still to try, at every depth.
    move_stack: Vec<Choice>,
    positions: u32,
}

impl Solver {
    fn mover_wins(&mut self, endgame: Endgame) -> Option<bool> {
        let slot = (endgame.hash() >> (u64::BITS - self.table.len().ilog2())) as usize;
        if let Some((_, wins)) = self.table[slot].filter(|&(known, _)| known == endgame) {
            return Some(wins);
        }
        self.positions += 1;
        if self.positions > MAX_POSITIONS {
            return None;
        }
        let (_, wins) = self.best_move(endgame)?;
        self.table[slot] = Some((endgame, wins));
        Some(wins)
    }

    /// Returns a winning move and true, or else the most natural move and false.
    fn best_move(&mut self, endgame: Endgame) -> Option<(Choice, bool)> {
        let start = self.move_stack.len();
        let [hand, ..] = endgame.hands;
        for_each_play(hand, endgame.to_beat.map(|(_, play)| play), |play| self.move_stack.push(Some(play)));
        // Trying long plays first, and then low ones, gives the earliest cut-offs. Bombs come last.
        self.move_stack[start..].sort_unstable_by_key(|choice| {
            choice.map(|play| {
                (play.cards != hand, play.is_bomb(), Reverse(play.cards.len()), play.rank, play.cards)
            })
        });
        if endgame.to_beat.is_some() {
            self.move_stack.push(None);
        }
        let mut best = (self.move_stack[start], false);
        for index in start..self.move_stack.len() {
            let choice = self.move_stack[index];
            // The two peasants act as one player, so the next seat's win is the mover's unless one is the landlord.
            let is_partner_next = endgame.landlord == 2;
            if choice.is_some_and(|play| play.cards == hand)
                || self.mover_wins(endgame.after(choice))? == is_partner_next
            {
                best = (choice, true);
                break;
            }
        }
        self.move_stack.truncate(start);
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::{Game, Random, Rng, Step};

    use super::*;
    use crate::bots::search_state::SearchState;
    use crate::rules::{Bidding, Options, Setup};

    fn choices(state: &SearchState) -> Vec<Option<Play>> {
        let top = state.game.public.top_play();
        let mut choices = if top.is_some() { vec![None] } else { Vec::new() };
        for_each_play(state.hand(), top, |play| choices.push(Some(play)));
        choices
    }

    fn brute_force(state: &SearchState) -> bool {
        let is_landlord = state.game.public.landlord == Some(state.turn());
        let leads_there = |choice| {
            let mut next = state.clone();
            next.apply(choice);
            brute_force(&next) == is_landlord
        };
        (state.is_over() || choices(state).into_iter().any(leads_there)) == is_landlord
    }

    #[test]
    fn endings_are_solved_as_trying_every_line_would() {
        let mut rng = Rng::new(1);
        let mut outcomes = [0; 2];
        for _ in 0..400 {
            let rules = Options { bidding: Bidding::None, ..Options::default() };
            let mut game = DouDizhu::new(&Setup { rules, totals: [0; 3] }).unwrap();
            game.apply(&Step::Chance(game.sample_chance(&mut rng)), &mut |_, _| {}).unwrap();
            let mut state = SearchState::new(game);
            while !state.is_over() && state.game.public.left.iter().sum::<u8>() > 11 {
                let choices = choices(&state);
                state.apply(choices[rng.below(choices.len() as u32) as usize]);
            }
            if !state.is_over() {
                let wins = brute_force(&state);
                let solution = solve(&state.game).unwrap();
                assert_eq!(solution.landlord_wins, wins, "{:?}", state.game);
                for (seat, choice) in solution.line {
                    assert!(seat == state.turn() && choices(&state).contains(&choice));
                    state.apply(choice);
                    assert_eq!(brute_force(&state), wins);
                }
                assert!(state.is_over());
                outcomes[usize::from(wins)] += 1;
            }
        }
        assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
    }
}
