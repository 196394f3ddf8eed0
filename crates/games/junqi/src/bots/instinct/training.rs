//! Actor-critic. Half of the games are self-play, and half are against `medium`.
//!
//! Each game's gradient is worked out alone, and they are added in order, so the weights are the same on any number
//! of threads.

use std::io::{self, Read, Write};
use std::num::NonZero;

use qipai_engine::{Audience, Game, Random, Rng, Seat, Step, Viewer, Words, with_simd};
use qipai_parts::{Round, Trainer, share_out};

use super::inputs::INPUTS;
use super::layer::{Inputs, Layer};
use super::{Instinct, critic, read_numbers, write_numbers};
use crate::bots::outlook::Outlook;
use crate::bots::{Scored, medium};
use crate::rules::{Action, Event, Junqi, Layout, Marginals, Memory, Phase, Preset, Setup, Visibility};

/// A round is one step of learning.
const GAMES: usize = 16;
/// Moves less likely than this teach nothing, and are not kept.
const RARE: f32 = 0.002;
/// Both fade to nothing as training goes on.
const RATE: f32 = 0.004;
const ENTROPY: f32 = 0.003;
/// Rewards besides 1 for a win and -1 for a loss. A draw costs something, so that it learns to attack.
const MATERIAL: f32 = 0.05;
const DRAW: f32 = -0.4;
const DISCOUNT: f32 = 0.996;
const LAMBDA: f32 = 0.9;

/// The actor, then the critic.
type Pair = [Layer; 2];

fn zeroed() -> Pair {
    [INPUTS, critic::INPUTS].map(Layer::zeroed)
}

/// Trains the network of `hard`.
pub struct SelfPlay {
    rng: Rng,
    instinct: Instinct,
    critic: Layer,
    /// Adam's running means of each gradient, and of its square.
    means: Pair,
    squares: Pair,
}

impl Trainer for SelfPlay {
    const GAME: &'static str = Junqi::ID;
    const VERSION: u32 = 1;
    const ROUNDS: u64 = 6000;
    const FIGURE: Words = Words("points in 100 against medium", "对 medium 的每百局得分");
    const SHIPPED: Option<&'static [u8]> = Some(super::FILE);

    fn new(seed: u64) -> io::Result<SelfPlay> {
        let rng = Rng::new(seed);
        let [actor, critic] =
            [INPUTS, critic::INPUTS].map(|inputs| Layer::random(inputs, &mut rng.fork(u64::MAX)));
        Ok(SelfPlay { rng, instinct: Instinct(actor), critic, means: zeroed(), squares: zeroed() })
    }

    fn round(&mut self, round: u64, rounds: u64, threads: NonZero<usize>) -> Round {
        let mut lessons: Vec<(Pair, Round)> = (0..GAMES).map(|_| (zeroed(), Round::default())).collect();
        let (rng, left) = (self.rng.fork(round), 1.0 - round as f32 / rounds as f32);
        share_out(threads, lessons.iter_mut().enumerate().collect(), |(number, (slopes, played))| {
            *played = self.practise(number % 2 == 0, ENTROPY * left, &mut rng.fork(number as u64), slopes);
        });
        // Adam's means start from nothing, so the rate does too.
        let rate = RATE * left * (round as f32 / 50.0).min(1.0);
        for (which, layer) in [&mut self.instinct.0, &mut self.critic].into_iter().enumerate() {
            let moments = self.means[which].numbers_mut().iter_mut().zip(self.squares[which].numbers_mut());
            for (at, (number, (mean, square))) in layer.numbers_mut().iter_mut().zip(moments).enumerate() {
                let slope: f32 = lessons.iter().map(|(slopes, _)| slopes[which].numbers()[at]).sum();
                *mean += 0.2 * (slope - *mean);
                *square += 0.01 * (slope * slope + 1e-4 - *square);
                *number += rate * *mean / square.sqrt();
            }
        }
        lessons.iter().map(|&(_, played)| played).sum()
    }

    fn write_weights(&self, out: &mut impl Write) -> io::Result<()> {
        write_numbers(&self.instinct.0, out)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        let mut layers = [&self.instinct.0, &self.critic].into_iter().chain(&self.means).chain(&self.squares);
        layers.try_for_each(|layer| write_numbers(layer, out))
    }

    fn read_checkpoint(seed: u64, file: &mut impl Read) -> io::Result<SelfPlay> {
        let mut resumed = SelfPlay::new(seed)?;
        let SelfPlay { instinct, critic, means, squares, .. } = &mut resumed;
        [&mut instinct.0, critic]
            .into_iter()
            .chain(means)
            .chain(squares)
            .try_for_each(|layer| read_numbers(layer, file))?;
        Ok(resumed)
    }
}

/// A game, with what each seat knows of it.
struct Practice {
    game: Junqi,
    memories: [Memory; 4],
    /// Kept until a seat learns something.
    odds: [Option<Marginals>; 4],
}

impl Practice {
    /// Mostly the usual game, with layouts like people's. The other rules get a share each.
    fn new(rng: &mut Rng) -> Practice {
        let mut setup = Setup::recorded(Preset::Standard, 4, Seat(rng.below(2) as u8));
        match rng.below(24) {
            0 | 1 => setup.visibility = Visibility::Partner,
            2 => setup.visibility = Visibility::Open,
            3 | 4 => setup.preset = Preset::FourGj,
            5 => setup.seats = 2,
            _ => {}
        }
        let arrange = |_| {
            if rng.below(2) == 0 {
                Layout::sensible(setup.preset, rng)
            } else {
                Layout::from_prior(setup.preset, rng)
            }
        };
        let game = Junqi::new(&setup).expect("the rules are sound");
        let mut practice = Practice { game, memories: Default::default(), odds: [None; 4] };
        practice.apply(&Step::Chance([0; 4].map(arrange)));
        practice
    }

    fn apply(&mut self, step: &Step<Junqi>) {
        let mut tell = |audience: Audience, event: Event| {
            for seat in Seat::all(4).filter(|&seat| audience.includes(Viewer::Seat(seat))) {
                let before = self.memories[seat].own.clone();
                self.memories[seat].note(&event);
                if self.memories[seat].own != before {
                    self.odds[seat] = None;
                }
            }
        };
        self.game.apply(step, &mut tell).expect("it was on the menu");
    }

    fn choose(&mut self, choose: impl FnOnce(&Outlook<'_>) -> Option<Scored>) {
        let seat = self.game.public().turn;
        let (view, memory) = (self.game.view(Viewer::Seat(seat)), &self.memories[seat]);
        let odds = *self.odds[seat].get_or_insert_with(|| memory.own.marginals());
        let chosen = choose(&Outlook { seat, view: &view, public: &view.public, memory, odds });
        self.apply(&Step::Act(seat, chosen.map_or(Action::Skip, Scored::action)));
    }
}

/// The move made, then the other likely ones, each with its chance.
type Likely = Vec<(f32, [Inputs; 3])>;

/// One turn of the learner's.
struct Decided {
    team: usize,
    lead: f32,
    position: Inputs,
    moves: Likely,
}

impl SelfPlay {
    fn practise(&self, meets_medium: bool, entropy: f32, rng: &mut Rng, slopes: &mut Pair) -> Round {
        let (mut practice, mut turns, mut ranked, mut rated) =
            (Practice::new(rng), Vec::new(), Vec::new(), Vec::new());
        while practice.game.public().phase == Phase::Playing {
            let seat = practice.game.public().turn;
            if meets_medium && seat.index() % 2 == 1 {
                practice.choose(|outlook| medium::choose(outlook, &mut ranked, rng));
                continue;
            }
            let (lead, position) = (critic::lead(&practice.game, seat), critic::inputs(&practice.game));
            practice.choose(|outlook| {
                let (chosen, moves) = self.sample(outlook, &mut rated, rng)?;
                turns.push(Decided { team: seat.index() % 2, lead, position, moves });
                Some(chosen)
            });
        }
        with_simd(
            #[inline(always)]
            || self.learn(&practice.game, &turns, entropy, slopes),
        );
        let points = 100.0 + 100.0 * practice.game.score(Seat(0)) as f64;
        // Half of the games count, so each counts double.
        Round {
            games: 1,
            moves: practice.game.public().turns.into(),
            figure: if meets_medium { points } else { 0.0 },
        }
    }

    fn sample(
        &self,
        outlook: &Outlook<'_>,
        rated: &mut Vec<(Scored, [Inputs; 3])>,
        rng: &mut Rng,
    ) -> Option<(Scored, Likely)> {
        let mut top = f32::MIN;
        rated.clear();
        self.instinct.rate(outlook, |scored, inputs| {
            top = top.max(scored.score);
            if scored.score > top - 7.0 {
                rated.push((scored, inputs.map(Inputs::clone)));
            }
        });
        let likings: Vec<f32> = rated.iter().map(|(scored, _)| libm::expf(scored.score - top)).collect();
        let (chosen, sum) = (rng.weighted(&likings), likings.iter().sum::<f32>());
        let others = (0..rated.len()).filter(|&at| at != chosen && likings[at] > RARE * sum);
        let scored = rated.get(chosen)?.0;
        Some((
            scored,
            [chosen].into_iter().chain(others).map(|at| (likings[at] / sum, rated[at].1.clone())).collect(),
        ))
    }

    /// Generalised advantages, along each team's turns. Material counts as it is won, besides the result.
    #[inline(always)]
    fn learn(&self, end: &Junqi, turns: &[Decided], entropy: f32, slopes: &mut Pair) {
        // For each team, as of its next turn: the lead, the critic's estimate and the advantage.
        let mut later = [Seat(0), Seat(1)].map(|seat| {
            let result = if end.public().winner().is_some() { end.score(seat) as f32 } else { DRAW };
            (critic::lead(end, seat), result, 0.0)
        });
        for turn in turns.iter().rev() {
            let ((lead, next, advantage), value) =
                (later[turn.team], self.critic.output(&self.critic.sums(&turn.position)));
            let advantage = MATERIAL * (lead - turn.lead) + DISCOUNT * (next + LAMBDA * advantage) - value;
            later[turn.team] = (turn.lead, value, advantage);
            self.critic.learn(&[&turn.position], advantage, &mut slopes[1]);
            let sum: f32 = turn.moves.iter().map(|(chance, _)| chance).sum();
            let spread: f32 =
                turn.moves.iter().map(|(chance, _)| -chance / sum * libm::logf(chance / sum)).sum();
            for (at, (chance, inputs)) in turn.moves.iter().enumerate() {
                let chance = chance / sum;
                let variety = -entropy * chance * (libm::logf(chance) + spread);
                let times = advantage * (f32::from(at == 0) - chance) + variety;
                self.instinct.0.learn(&inputs.each_ref(), times, &mut slopes[0]);
            }
        }
    }
}
