//! Solves a small endgame with every hand face up, by minimax on wins and losses with a transposition table.

use std::cmp::Reverse;

use qipai_engine::Seat;

use crate::rules::{Cards, DouDizhu, Play, SEATS, for_each_play};

const TABLE_BITS: u32 = 14;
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

    /// Hashes the position to its place in the table. The play's pattern is left out, which is safe because
    /// `solve` compares whole positions.
    #[inline]
    fn slot(&self) -> usize {
        let top = self.to_beat.map_or(0, |(owner, play)| 16 * u64::from(owner) + play.rank.index() as u64);
        let mix = |hash: u64, hand: Cards| (hash ^ hand.bits()).wrapping_mul(HASH_MULTIPLIER).rotate_left(29);
        let hash = self.hands.into_iter().fold(top << 2 | u64::from(self.landlord), mix);
        (hash.wrapping_mul(HASH_MULTIPLIER) >> (64 - TABLE_BITS)) as usize
    }
}

/// The table holds whole positions and exact results, so an answer never depends on earlier questions.
pub(super) struct Solver {
    /// Each entry says whether the landlord wins. An unused one has three empty hands, which no search reaches.
    table: Vec<(Endgame, bool)>,
    /// The moves still to try, at every depth.
    move_stack: Vec<Play>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver { table: vec![Default::default(); 1 << TABLE_BITS], move_stack: Vec::with_capacity(4096) }
    }
}

impl Solver {
    /// Solves a deal that is being played.
    pub(super) fn landlord_wins(&mut self, game: &DouDizhu) -> bool {
        let public = &game.public;
        let relative = |seat: Seat| ((seat.index() + SEATS - public.turn.index()) % SEATS) as u8;
        self.solve(Endgame {
            hands: [0, 1, 2].map(|later| game.hands[(public.turn.index() + later) % SEATS]),
            landlord: relative(public.landlord.unwrap_or_default()),
            to_beat: public.to_beat.map(|(owner, play)| (relative(owner), play)),
        })
    }

    /// Returns whether the landlord wins.
    fn solve(&mut self, endgame: Endgame) -> bool {
        let slot = endgame.slot();
        let is_landlord = endgame.landlord == 0;
        let start = self.move_stack.len();
        if self.table[slot].0 == endgame {
            return self.table[slot].1;
        }
        for_each_play(endgame.hands[0], endgame.to_beat.map(|(_, play)| play), |play| {
            self.move_stack.push(play)
        });
        let plays = &mut self.move_stack[start..];
        // Trying long plays first, and then low ones, gives the earliest cut-offs. Bombs come last.
        plays.sort_unstable_by_key(|play| (play.is_bomb(), Reverse(play.cards.len()), play.rank));
        let can_go_out = plays.iter().any(|play| play.cards == endgame.hands[0]);
        // The mover's side wins if any move or a pass leads to its win, so the two peasants act as one player.
        let mover_wins = can_go_out
            || (start..self.move_stack.len())
                .any(|index| self.solve(endgame.after(Some(self.move_stack[index]))) == is_landlord)
            || (endgame.to_beat.is_some() && self.solve(endgame.after(None)) == is_landlord);
        self.move_stack.truncate(start);
        let landlord_wins = mover_wins == is_landlord;
        self.table[slot] = (endgame, landlord_wins);
        landlord_wins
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
        let mut solver = Solver::default();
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
                assert_eq!(solver.landlord_wins(&state.game), wins, "{:?}", state.game);
                outcomes[usize::from(wins)] += 1;
            }
        }
        assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
    }
}
