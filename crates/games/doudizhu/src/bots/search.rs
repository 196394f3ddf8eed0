//! Values a move by determinized Monte Carlo: the hidden hands are guessed, the policies play a few turns on for every
//! seat, and the critic judges where that leads.
//!
//! The rollouts are fair. Each seat in one sees only its own cards, so no move is valued as if hands were face up.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use qipai_engine::{InfoState, Rng, Seat};

use super::choice::{Choice, cards_of};
use super::guesser::Guesser;
use super::history::History;
use super::net::{Estimate, Evaluator, RatedChoice, best};
use super::search_state::SearchState;
use crate::rules::{Cards, DouDizhu};

/// A rollout has this many legs, each of so many turns that offer a choice, and the critic judges the end of each. Its
/// opinion before them would add little to that of the policies, which it taught, and a whole deal adds only noise.
const LEGS: u8 = 3;
const TURNS_PER_LEG: usize = 4;

/// One seat's position, at or after the first lead.
pub(crate) struct Search<'a> {
    evaluator: &'a mut Evaluator,
    seat: Seat,
    /// The other two hands in it are arbitrary.
    root: SearchState,
    guesser: Guesser,
    /// The policies' moves, by all that they depend on: the seat, its hand, and a hash of the moves since the root.
    replies: HashMap<(Seat, Cards, u64), Choice>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(evaluator: &'a mut Evaluator, info: &InfoState<'_, DouDizhu>) -> Search<'a> {
        let (history, root) = History::read(info);
        let guesser = Guesser::new(&info.view, info.seat, history);
        Search { evaluator, seat: info.seat, root, guesser, replies: HashMap::new() }
    }

    /// The moves of the seat to play, in the policy's order.
    pub(crate) fn ranked_choices(&mut self) -> Vec<RatedChoice> {
        let mut ranked = self.evaluator.rate_choices(&self.root).to_vec();
        ranked.sort_by(|one, other| other.score.total_cmp(&one.score));
        ranked
    }

    /// Deals the other two hands this many times, each as often as it is likely.
    pub(crate) fn guesses(&mut self, count: usize, rng: &mut Rng) -> Vec<SearchState> {
        self.guesser.guess(&self.root, count, self.evaluator, rng)
    }

    /// Plays `first`, if it is given, and then the policies' best moves. Returns the mean of the critic's estimates on
    /// the way, for the seat's side and in the present stake.
    pub(crate) fn rollout(&mut self, guess: &SearchState, first: Option<Choice>) -> Estimate {
        let mut state = guess.clone();
        let mut line = DefaultHasher::new();
        if let Some(choice) = first {
            extend(&mut state, &mut line, choice);
        }
        let mut mean = Estimate::default();
        for leg in 1..=LEGS {
            for _ in 0..TURNS_PER_LEG {
                state.make_forced_moves();
                if state.is_over() {
                    break;
                }
                let reply = self.replies.entry((state.turn(), state.hand(), line.finish()));
                let choice = *reply.or_insert_with(|| best(self.evaluator.rate_choices(&state)).choice);
                extend(&mut state, &mut line, choice);
            }
            let stakes = f32::from(1_u16 << (state.game.public.bombs - guess.game.public.bombs));
            mean = mean.lerp(self.evaluator.judge(&state, self.seat).scaled(stakes), 1.0 / f32::from(leg));
        }
        mean
    }
}

/// Makes a move, and adds it to the hash of the line. Forced passes need no adding, since the seats imply them.
fn extend(state: &mut SearchState, line: &mut DefaultHasher, choice: Choice) {
    (state.turn(), cards_of(choice)).hash(line);
    state.apply(choice);
}
