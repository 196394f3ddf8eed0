//! Trains the value networks by self-play, with TD(λ) targets and RMSProp.
//!
//! Playing and learning overlap: while a round's deals are played, each role learns from the deals of the round
//! before. The tasks share nothing that changes, so the weights are the same on any number of threads.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use qipai_engine::{Game, Message, Random, Rng, Seat, Step, Words, with_simd};
use qipai_nn::{LoadError, Module, Precision, RmsProp, read_raw, write_raw};
use qipai_parts::{RoundStats, Trainer, WeightsFormat, WeightsHeader};

use super::choice::Choice;
use super::gumbel::gumbel;
use super::net::{
    Estimate, Evaluator, FORMAT, Features, Inputs, OUTPUTS, RatedChoice, SHIPPED_FILE, ValueNet, ValueNets,
    best,
};
use super::plan::Planner;
use super::search_state::SearchState;
use crate::rules::{Bidding, DouDizhu, Options, SEATS, Setup};

/// A round's deals are played in this many tasks, each with its own RNG.
const PLAY_TASKS: usize = 16;
const DEALS_PER_TASK: u64 = 125;
/// The weight of the later return in a target. The rest goes to the network's next estimate.
const LAMBDA: f32 = 0.7;
/// The share of moves that explore, and the temperature of the softmax that they are drawn from.
const EXPLORATION_RATE: f32 = 0.06;
const EXPLORATION_TEMPERATURE: f32 = 0.25;
/// The noise on a hand's burden, when that stands in for its bid.
const BIDDING_NOISE: u32 = 200;
const BATCH_SIZE: usize = 512;
/// The learning rate starts here, and decays linearly to zero.
const LEARNING_RATE: f32 = 0.001;
const OPTIMISER: RmsProp = RmsProp { square_rate: 0.01, epsilon: 0.001 };
/// The weight in the loss of the size of a win or a loss. That of the chance of winning is 1.
const SIZE_LOSS_WEIGHT: f32 = 0.3;
/// The error in such a size is clipped, so that a rare run of bombs does not swamp a batch.
const MIN_SIZE_ERROR: f32 = -4.0;

#[derive(Clone, Copy)]
struct Example {
    inputs: Inputs,
    target: Estimate,
}

/// What one task's deals have yielded.
#[derive(Default)]
struct Rollouts {
    examples_by_role: [Vec<Example>; SEATS],
    stats: RoundStats,
}

/// Trains the networks that `hard` and `trained` play by.
pub struct SelfPlay {
    rng: Rng,
    nets: ValueNets,
    /// RMSProp's running mean of each squared gradient.
    mean_squares: ValueNets,
    /// The frozen copy that played `pending`. A checkpoint holds it instead, and the deals are played again.
    behaviour_nets: Arc<ValueNets>,
    /// The last round's deals, which the next round learns from.
    pending: Vec<Rollouts>,
}

impl Trainer for SelfPlay {
    const FORMAT: WeightsFormat = FORMAT;
    const ROUNDS: u64 = 2500;
    const METRIC: Words = Words("landlord's wins in 100", "地主每百局获胜");
    const SHIPPED: Option<&'static [u8]> = Some(SHIPPED_FILE);

    fn new(seed: u64) -> io::Result<SelfPlay> {
        let rng = Rng::new(seed);
        Ok(SelfPlay {
            nets: ValueNets::random(&mut rng.fork(u64::MAX)),
            rng,
            mean_squares: ValueNets::zeros(),
            behaviour_nets: Arc::new(ValueNets::zeros()),
            pending: Vec::new(),
        })
    }

    fn round(&mut self, round: u64, rounds: u64) -> RoundStats {
        let has_just_resumed = self.pending.is_empty() && round > 0;
        if has_just_resumed {
            self.play_and_learn(round - 1, None);
        }
        let mut frozen = ValueNets::zeros();
        frozen.copy_from(&self.nets);
        self.behaviour_nets = Arc::new(frozen);
        self.play_and_learn(round, Some(LEARNING_RATE * (1.0 - round as f32 / rounds as f32)));
        self.pending.iter().map(|rollouts| rollouts.stats).sum()
    }

    fn write_weights(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()> {
        self.nets.write(header, out)
    }

    fn check_weights(file: &mut dyn BufRead) -> Result<Option<WeightsHeader>, Message> {
        ValueNets::read(file).map(|(_nets, header)| header)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        for nets in [&self.nets, &self.mean_squares, &*self.behaviour_nets] {
            write_raw(nets, Precision::F32, out)?;
        }
        Ok(())
    }

    fn read_checkpoint(seed: u64, file: &mut impl Read) -> Result<SelfPlay, LoadError> {
        let mut read_next = || {
            let mut nets = ValueNets::zeros();
            read_raw(&mut nets, Precision::F32, file).map(|()| nets)
        };
        Ok(SelfPlay {
            rng: Rng::new(seed),
            nets: read_next()?,
            mean_squares: read_next()?,
            behaviour_nets: Arc::new(read_next()?),
            pending: Vec::new(),
        })
    }
}

impl SelfPlay {
    /// Plays the deals of `round`, which become `pending`. Given a learning rate, it also learns from those that
    /// were pending.
    fn play_and_learn(&mut self, round: u64, learning_rate: Option<f32>) {
        let round_rng = self.rng.fork(round);
        let mut played: Vec<Rollouts> = (0..PLAY_TASKS).map(|_| Rollouts::default()).collect();
        let pending = &self.pending;
        // Tasks start in the order in which they are spawned, and learning goes first because it takes longest.
        rayon::scope_fifo(|scope| {
            if let Some(learning_rate) = learning_rate {
                let roles = self.nets.by_role.iter_mut().zip(&mut self.mean_squares.by_role);
                for (role, (net, mean_squares)) in roles.enumerate() {
                    let mut rng = round_rng.fork((PLAY_TASKS + role) as u64);
                    scope.spawn_fifo(move |_| {
                        let mut examples: Vec<_> =
                            pending.iter().flat_map(|rollouts| &rollouts.examples_by_role[role]).collect();
                        rng.shuffle(&mut examples);
                        learn(net, mean_squares, &examples, learning_rate);
                    });
                }
            }
            for (task, rollouts) in played.iter_mut().enumerate() {
                let mut rng = round_rng.fork(task as u64);
                let nets = Arc::clone(&self.behaviour_nets);
                scope.spawn_fifo(move |_| {
                    let mut evaluator = Evaluator::new(nets);
                    for _ in 0..DEALS_PER_TASK {
                        play_deal(&mut evaluator, &mut rng, rollouts);
                    }
                });
            }
        });
        self.pending = played;
    }
}

/// Half of the deals have no bidding. In the others, the seat with roughly the best hand becomes the landlord.
fn deal(planner: &mut Planner, rng: &mut Rng) -> SearchState {
    let bidding = if rng.below(2) == 0 { Bidding::None } else { Bidding::Points };
    let setup = Setup { rules: Options { bidding, ..Options::default() }, totals: [0; SEATS] };
    let mut game = DouDizhu::new(&setup).expect("the rules are sound");
    game.apply(&Step::Chance(game.sample_chance(rng)), &mut |_, _| {}).expect("a game accepts its own deal");
    if bidding == Bidding::Points {
        let burdens = game.hands.map(|hand| planner.burden(hand) + rng.below(BIDDING_NOISE) as i32);
        game.make_landlord(Seat::all(SEATS).min_by_key(|&seat| burdens[seat]).unwrap_or_default());
    }
    SearchState::new(game)
}

/// One move of a training deal.
struct Transition {
    seat: Seat,
    choice: Choice,
    /// A forced move has none, and teaches nothing.
    evaluation: Option<Evaluation>,
}

struct Evaluation {
    role: usize,
    /// The inputs of the move that was made.
    inputs: Inputs,
    /// The move that the network rated best, which is another one if the seat explored.
    greedy: RatedChoice,
}

fn play_deal(evaluator: &mut Evaluator, rng: &mut Rng, rollouts: &mut Rollouts) {
    let mut state = deal(&mut evaluator.planner, rng);
    let mut transitions = Vec::with_capacity(64);
    while !state.is_over() {
        let rated = evaluator.rate_choices(&state);
        let greedy = best(rated);
        let is_forced = rated.len() == 1;
        let explores = !is_forced && rng.next_f32() < EXPLORATION_RATE;
        let choice = if explores { explore(rated, rng) } else { greedy.choice };
        let evaluation = (!is_forced).then(|| {
            let features = Features::of(&state);
            Evaluation {
                role: features.role(),
                inputs: features.inputs(choice, &mut evaluator.planner),
                greedy,
            }
        });
        transitions.push(Transition { seat: state.turn(), choice, evaluation });
        state.apply(choice);
    }
    let public = &state.game.public;
    let landlord_wins = if public.winner() == public.landlord { 100.0 } else { 0.0 };
    rollouts.stats += RoundStats { games: 1, moves: transitions.len() as u64, metric_sum: landlord_wins };

    // The λ-returns are computed backwards. A seat bootstraps only from its own later estimates, because another
    // seat's would not know its hand. As in Watkins's Q(λ), an exploring move cuts the trace.
    let mut returns = [0, 1, 2].map(|seat| Estimate::certain(public.same_side(Seat(seat), public.turn)));
    for Transition { seat, choice, evaluation } in transitions.into_iter().rev() {
        let target = returns[seat];
        returns = returns.map(|later| later.before(choice));
        if let Some(Evaluation { role, inputs, greedy }) = evaluation {
            rollouts.examples_by_role[role].push(Example { inputs, target });
            let lambda = if choice == greedy.choice { LAMBDA } else { 0.0 };
            returns[seat] = greedy.estimate.lerp(returns[seat], lambda);
        }
    }
}

/// Draws from a softmax over every move but the best.
fn explore(rated: &[RatedChoice], rng: &mut Rng) -> Choice {
    let greedy = best(rated).choice;
    let mut highest = f32::MIN;
    let mut drawn = None;
    for other in rated.iter().filter(|other| other.choice != greedy) {
        let perturbed = other.estimate.utility() + EXPLORATION_TEMPERATURE * gumbel(rng);
        if perturbed > highest {
            highest = perturbed;
            drawn = other.choice;
        }
    }
    drawn
}

/// Makes one pass over the examples, in minibatches.
fn learn(net: &mut ValueNet, mean_squares: &mut ValueNet, examples: &[&Example], learning_rate: f32) {
    let mut grads = ValueNet::zeroed();
    for batch in examples.chunks(BATCH_SIZE) {
        with_simd(
            #[inline(always)]
            || {
                for example in batch {
                    net.backward(&example.inputs, &mut grads, |outputs| loss_grad(outputs, example.target));
                }
            },
        );
        OPTIMISER.step(learning_rate, net, &mut grads, mean_squares);
    }
}

/// The loss's gradient at the outputs. The chance of winning has a cross-entropy loss. The sizes of a win and of a
/// loss have squared errors, each weighted by the chance of its case.
#[inline(always)]
fn loss_grad(outputs: [f32; OUTPUTS], target: Estimate) -> [f32; OUTPUTS] {
    let size_grad = |extra: f32, chance: f32, mean: f32| {
        SIZE_LOSS_WEIGHT * (chance * (1.0 + extra) - mean).max(MIN_SIZE_ERROR)
    };
    let mut grad = [0.0; OUTPUTS];
    grad[0] = Estimate::from_outputs(outputs).win_chance - target.win_chance;
    grad[1] = size_grad(outputs[1], target.win_chance, target.gain);
    grad[2] = size_grad(outputs[2], 1.0 - target.win_chance, target.loss);
    grad
}
