//! Self-play with TD(λ). While a round's deals are played, each role learns from those of the round before.
//!
//! Jobs share nothing that changes, so the weights are the same on any number of threads.

use std::io::{self, Read, Write};
use std::num::NonZero;

use qipai_engine::{Game, Random, Rng, Seat, Step, Words, with_simd};
use qipai_parts::{Round, Trainer, share_out};

use super::inputs::Sight;
use super::layers::{Layers, OUTPUTS};
use super::{Net, On, Prospects, Rated, Rater, best};
use crate::bots::course::Course;
use crate::bots::plan::Planner;
use crate::bots::{Choice, gumbel};
use crate::rules::{Bidding, DouDizhu, Options, SEATS, Setup};

const JOBS: usize = 16;
const DEALS_A_JOB: u64 = 125;
/// The weight of what happened later, against the next estimate.
const LAMBDA: f32 = 0.7;
/// The share of moves made with noise on their worth, and the size of that noise.
const EXPLORING: f32 = 0.06;
const NOISE: f32 = 0.25;
const BATCH: usize = 512;
/// It falls evenly to nothing.
const FIRST_RATE: f32 = 0.001;
/// For the size of a win or a loss, against the chance of it.
const SIZE_WEIGHT: f32 = 0.3;

#[derive(Clone, Copy)]
struct Example {
    on: On,
    target: Prospects,
}

/// One job's deals: the examples of each role.
#[derive(Default)]
struct Harvest {
    examples: [Vec<Example>; 3],
    played: Round,
}

/// Trains the network of `hard`.
pub struct SelfPlay {
    rng: Rng,
    net: Net,
    /// RMSProp's running mean of each squared gradient.
    squares: Net,
    /// The network that played the deals not yet learnt from. A checkpoint holds it in their place.
    earlier: Net,
    unlearnt: Vec<Harvest>,
}

enum Job<'a> {
    Learn { role: usize, layers: &'a mut Layers, squares: &'a mut Layers },
    Play { number: usize, harvest: &'a mut Harvest },
}

impl Trainer for SelfPlay {
    const GAME: &'static str = DouDizhu::ID;
    const VERSION: u32 = 1;
    const ROUNDS: u64 = 2500;
    const FIGURE: Words = Words("landlord's wins in 100", "地主每百局获胜");
    const SHIPPED: Option<&'static [u8]> = Some(super::FILE);

    fn new(seed: u64) -> io::Result<SelfPlay> {
        let (rng, mut net) = (Rng::new(seed), Net::zeroed());
        let mut first = rng.fork(u64::MAX);
        net.0.iter_mut().for_each(|layers| layers.randomise(&mut first));
        Ok(SelfPlay { rng, net, squares: Net::zeroed(), earlier: Net::zeroed(), unlearnt: Vec::new() })
    }

    fn round(&mut self, round: u64, rounds: u64, threads: NonZero<usize>) -> Round {
        if self.unlearnt.is_empty() && round > 0 {
            self.unlearnt = self.work(round - 1, None, threads);
        }
        self.earlier.0.copy_from_slice(&*self.net.0);
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        self.unlearnt = self.work(round, Some(rate), threads);
        let mut played = Round::default();
        self.unlearnt.iter().for_each(|harvest| played += harvest.played);
        played
    }

    fn write_weights(&self, out: &mut impl Write) -> io::Result<()> {
        self.net.write(out)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        let layers = [&self.net, &self.squares, &self.earlier].into_iter().flat_map(|net| net.0.iter());
        out.write_all(
            &layers.flat_map(Layers::numbers).flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>(),
        )
    }

    fn read_checkpoint(seed: u64, file: &mut impl Read) -> io::Result<SelfPlay> {
        let mut resumed = SelfPlay::new(seed)?;
        let nets = [&mut resumed.net, &mut resumed.squares, &mut resumed.earlier];
        for number in nets.into_iter().flat_map(|net| net.0.iter_mut()).flat_map(Layers::numbers_mut) {
            let mut bytes = [0; 4];
            file.read_exact(&mut bytes)?;
            *number = Some(f32::from_le_bytes(bytes))
                .filter(|read| read.is_finite())
                .ok_or(io::ErrorKind::InvalidData)?;
        }
        Ok(resumed)
    }
}

impl SelfPlay {
    /// Plays a round's deals with the earlier network, and learns meanwhile if there is a rate.
    fn work(&mut self, round: u64, rate: Option<f32>, threads: NonZero<usize>) -> Vec<Harvest> {
        let mut harvests: Vec<Harvest> = (0..JOBS).map(|_| Harvest::default()).collect();
        let roles = self.net.0.iter_mut().zip(self.squares.0.iter_mut()).enumerate();
        let learning = roles.map(|(role, (layers, squares))| Job::Learn { role, layers, squares });
        let playing = harvests.iter_mut().enumerate().map(|(number, harvest)| Job::Play { number, harvest });
        let (rng, earlier, unlearnt) = (self.rng.fork(round), &self.earlier, &self.unlearnt);
        share_out(threads, learning.chain(playing).collect(), |job| match (job, rate) {
            (Job::Learn { role, layers, squares }, Some(rate)) => {
                let mut examples: Vec<_> =
                    unlearnt.iter().flat_map(|harvest| &harvest.examples[role]).collect();
                rng.fork((JOBS + role) as u64).shuffle(&mut examples);
                learn(layers, squares, &examples, rate);
            }
            (Job::Learn { .. }, None) => {}
            (Job::Play { number, harvest }, _) => {
                let (mut rater, mut rng) = (Rater::new(earlier), rng.fork(number as u64));
                (0..DEALS_A_JOB).for_each(|_| play(&mut rater, &mut rng, harvest));
            }
        });
        harvests
    }
}

/// Half of the deals are as if bid for: the landlord is whoever likes their hand best, roughly.
fn deal(planner: &mut Planner, rng: &mut Rng) -> Course {
    let bidding = if rng.below(2) == 0 { Bidding::None } else { Bidding::Points };
    let setup = Setup { rules: Options { bidding, ..Options::default() }, totals: [0; 3] };
    let mut game = DouDizhu::new(&setup).expect("the rules are sound");
    game.apply(&Step::Chance(game.sample_chance(rng)), &mut |_, _| {}).expect("its own deal");
    if bidding == Bidding::Points {
        let doubts = game.hands.map(|hand| planner.burden(hand) + rng.below(200) as i32);
        game.make_landlord(Seat::all(SEATS).min_by_key(|&seat| doubts[seat]).unwrap_or_default());
    }
    Course::new(game)
}

/// A move as training needs it.
struct Made {
    seat: Seat,
    choice: Choice,
    /// Unless it was forced: the role, the inputs, and the move that was rated best.
    weighed: Option<(usize, On, Rated)>,
}

fn play(rater: &mut Rater<'_>, rng: &mut Rng, harvest: &mut Harvest) {
    let (mut course, mut moves) = (deal(&mut rater.planner, rng), Vec::with_capacity(64));
    while !course.is_over() {
        let rated = rater.choices(&course);
        let (top, is_forced) = (best(rated), rated.len() == 1);
        let choice = if !is_forced && rng.fraction() < EXPLORING { explore(rated, rng) } else { top.choice };
        let sight = Sight::of(&course);
        let weighed = (!is_forced).then(|| (sight.role(), On::all(&sight, choice, &mut rater.planner), top));
        moves.push(Made { seat: course.turn(), choice, weighed });
        course.make(choice);
    }
    let public = &course.game.public;
    let landlord_won = public.winner() == public.landlord;
    harvest.played +=
        Round { games: 1, moves: moves.len() as u64, figure: if landlord_won { 100.0 } else { 0.0 } };
    // A seat leans only on its own later estimates: another's would forget what this one holds.
    let mut returns = [0, 1, 2].map(|seat| Prospects::certain(public.same_side(Seat(seat), public.turn)));
    for Made { seat, choice, weighed } in moves.into_iter().rev() {
        let target = returns[seat];
        returns = returns.map(|later| later.before(choice));
        if let Some((role, on, top)) = weighed {
            harvest.examples[role].push(Example { on, target });
            returns[seat] =
                top.prospects.towards(returns[seat], if choice == top.choice { LAMBDA } else { 0.0 });
        }
    }
}

/// Any move but the best, and most often a good one.
fn explore(rated: &[Rated], rng: &mut Rng) -> Choice {
    let (top, mut found) = (best(rated).choice, (f32::MIN, None));
    for other in rated.iter().filter(|other| other.choice != top) {
        let worth = other.prospects.worth() + NOISE * gumbel(rng);
        if worth > found.0 {
            found = (worth, other.choice);
        }
    }
    found.1
}

fn learn(layers: &mut Layers, squares: &mut Layers, examples: &[&Example], rate: f32) {
    let mut slopes = bytemuck::zeroed_box::<Layers>();
    with_simd(
        #[inline(always)]
        || {
            for batch in examples.chunks(BATCH) {
                for example in batch {
                    layers.learn(&example.on, &mut slopes, |outputs| error(outputs, example.target));
                }
                let numbers = layers.numbers_mut().iter_mut().zip(squares.numbers_mut());
                for ((number, square), slope) in numbers.zip(slopes.numbers_mut()) {
                    // The floor keeps rare inputs from taking great steps.
                    *square += 0.01 * (*slope * *slope + 0.001 - *square);
                    *number -= rate * *slope / square.sqrt();
                    *slope = 0.0;
                }
            }
        },
    );
}

/// Cross-entropy for the chance. Each size is fitted by least squares, weighted by the chance of its case.
#[inline(always)]
fn error(outputs: [f32; OUTPUTS], target: Prospects) -> [f32; OUTPUTS] {
    let size = |extra: f32, chance: f32, mean: f32| SIZE_WEIGHT * (chance * (1.0 + extra) - mean).max(-4.0);
    let mut error = [0.0; OUTPUTS];
    error[0] = Prospects::read(outputs).chance - target.chance;
    error[1] = size(outputs[1], target.chance, target.gain);
    error[2] = size(outputs[2], 1.0 - target.chance, target.loss);
    error
}
