//! Values a move by determinized Monte Carlo: the hidden hands are guessed, the policies play a few turns on for every
//! seat, and the critic judges where that leads.
//!
//! The rollouts are fair. Each seat in one sees only its own cards, so no move is valued as if hands were face up.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use qipai_engine::{InfoState, Rng, Seat};

use super::choice::{Choice, cards_of};
use super::guesser::Guesser;
use super::gumbel::gumbel;
use super::history::History;
use super::net::{Estimate, Evaluator, RatedChoice, best};
use super::search_state::SearchState;
use crate::rules::{Cards, DouDizhu};

/// A rollout has this many legs, each of so many turns that offer a choice, and the critic judges the end of each. Its
/// opinion before them would add little to that of the policies, which it taught, and a whole deal adds only noise.
const LEGS: u8 = 3;
const TURNS_PER_LEG: usize = 4;
/// The tempering of the guesses that plays best against the policies themselves.
pub(crate) const TEMPERING: f32 = 0.55;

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

    /// Deals the other two hands this many times, each as often as it is likely. The lower `tempering` is, the less
    /// is read into the moves that the others have made.
    pub(crate) fn guesses(&mut self, count: usize, tempering: f32, rng: &mut Rng) -> Vec<SearchState> {
        self.guesser.guess(&self.root, count, tempering, self.evaluator, rng)
    }

    /// Plays `first`, and then the policies' best moves.
    pub(crate) fn rollout(&mut self, guess: &SearchState, first: Choice) -> Estimate {
        self.play_out(guess, Some(first), |search, state, line| {
            let reply = search.replies.entry((state.turn(), state.hand(), line));
            *reply.or_insert_with(|| best(search.evaluator.rate_choices(state)).choice)
        })
    }

    /// Plays `first`, if it is given, and then draws each move from a softmax of the policy's scores.
    pub(crate) fn fallible_rollout(
        &mut self,
        guess: &SearchState,
        first: Option<Choice>,
        temperature: f32,
        rng: &mut Rng,
    ) -> Estimate {
        self.play_out(guess, first, |search, state, _| {
            let rated = search.evaluator.rate_choices(state).iter();
            let noisy = rated.map(|rated| (rated.choice, rated.score + temperature * gumbel(rng)));
            noisy.max_by(|one, other| one.1.total_cmp(&other.1)).and_then(|(choice, _)| choice)
        })
    }

    /// Returns the mean of the critic's estimates on the way, for the seat's side and in the present stake. `reply` is
    /// also given a hash of the moves since the root.
    fn play_out(
        &mut self,
        guess: &SearchState,
        first: Option<Choice>,
        mut reply: impl FnMut(&mut Self, &SearchState, u64) -> Choice,
    ) -> Estimate {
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
                let choice = reply(self, &state, line.finish());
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
