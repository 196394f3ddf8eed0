//! A bot for any game: flat Monte Carlo search over determinizations.
//!
//! It samples states that fit what its seat knows, tries every legal action in each, and plays on at random. The
//! action with the best total score is chosen. It builds no tree, so it does not expect good replies.

use std::cmp::Reverse;

use qipai_engine::{Decision, Game, InfoState, Player, Random, Rng, Seat, Step, Turn, Viewer};

/// A rollout stops after this many steps and takes the score so far, so that a long game cannot stall a move.
const MAX_ROLLOUT_STEPS: usize = 500;

/// Chooses by flat Monte Carlo search.
#[derive(Clone, Copy, Debug)]
pub struct MonteCarloPlayer {
    /// The budget for one decision. It is shared evenly among the legal actions, and each gets at least one rollout.
    pub rollouts: usize,
}

impl MonteCarloPlayer {
    pub const EASY: MonteCarloPlayer = MonteCarloPlayer { rollouts: 10 };
    pub const MEDIUM: MonteCarloPlayer = MonteCarloPlayer { rollouts: 100 };
    pub const HARD: MonteCarloPlayer = MonteCarloPlayer { rollouts: 1000 };

    /// The seat's legal actions, best first.
    pub fn rank<G: Game>(self, info: &InfoState<'_, G>, rng: &mut Rng) -> Vec<G::Action> {
        let mut actions = info.legal_actions();
        if actions.len() < 2 {
            return actions;
        }
        // The sort below is stable, so this breaks ties at random.
        rng.shuffle(&mut actions);
        let mut totals = vec![0_i64; actions.len()];
        let mut buffer = Vec::new();
        for _ in 0..self.rollouts.div_ceil(actions.len()).max(1) {
            let sample = G::determinize(&info.view, info.memory, rng);
            // Every action meets the same sample and the same random numbers, which lowers the variance of their
            // differences (common random numbers).
            let seed = rng.next_u64();
            for (action, total) in actions.iter().zip(&mut totals) {
                let first = Step::Act(info.seat, action.clone());
                *total += rollout(sample.clone(), first, info.seat, &mut buffer, &mut Rng::new(seed));
            }
        }
        let mut ranked: Vec<(G::Action, i64)> = actions.into_iter().zip(totals).collect();
        ranked.sort_by_key(|&(_, total)| Reverse(total));
        ranked.into_iter().map(|(action, _)| action).collect()
    }
}

impl<G: Game> Player<G> for MonteCarloPlayer {
    fn decide(&mut self, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G> {
        Decision::plain(self.rank(info, rng).swap_remove(0))
    }
}

/// Applies `first`, plays on at random, and returns the score of `seat`.
fn rollout<G: Game>(
    mut game: G,
    first: Step<G>,
    seat: Seat,
    buffer: &mut Vec<G::Action>,
    rng: &mut Rng,
) -> i64 {
    let mut step = first;
    for _ in 0..MAX_ROLLOUT_STEPS {
        game.apply(&step, &mut |_, _| {}).expect("the referee accepts the steps that its game offers");
        step = match game.turn() {
            Turn::Over => break,
            Turn::Chance => Step::Chance(game.sample_chance(rng)),
            Turn::Awaiting(seats) => {
                let actor = seats.first().expect("a game awaits at least one seat");
                buffer.clear();
                G::legal_actions(&game.view(Viewer::Seat(actor)), buffer);
                let index = rng.below(buffer.len() as u32) as usize;
                Step::Act(actor, buffer.swap_remove(index))
            }
        };
    }
    game.score(seat)
}
