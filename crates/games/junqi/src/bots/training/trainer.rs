//! One round of training plays a few games and takes one step of Adam. Most games are against the policy itself, some
//! against a league of its past selves, and one against `medium`.
//!
//! Each task's gradient is computed alone, and they are added in order, so the weights are the same on any number of
//! threads.

use std::io::{self, BufRead, Read, Write};

use qipai_engine::{Message, Random, Rng, Words};
use qipai_nn::{Adam, LoadError, Module, Precision, read_raw, write_raw};
use qipai_parts::{RoundStats, Trainer, WeightsFormat, WeightsHeader};
use rayon::prelude::*;

use super::episode::{Opponent, learn_from_game};
use crate::bots::nets::{FORMAT, Nets, SHIPPED_FILE};
use crate::bots::policy::Actor;
use crate::bots::version1;

const GAMES_PER_ROUND: usize = 16;
const GAMES_AGAINST_LEAGUE: usize = 3;
const GAMES_PER_TASK: usize = 2;
/// The league has this many members. The first is replaced after every so many rounds, and each next one a third as
/// often, so that both recent and old habits are kept in check.
const LEAGUE: usize = 4;
const FIRST_TERM: u64 = 100;
/// The learning rates decay linearly to zero, and the entropy bonus to its last value.
const ACTOR_RATE: f32 = 0.003;
const CRITIC_RATE: f32 = 0.0015;
const TELLS_RATE: f32 = 0.003;
const FIRST_ENTROPY_BONUS: f32 = 0.01;
const LAST_ENTROPY_BONUS: f32 = 0.002;
/// Adam's means start at zero, so the learning rate rises from zero over this many rounds.
const WARM_UP_ROUNDS: f32 = 50.0;
const OPTIMISER: Adam = Adam { mean_rate: 0.2, square_rate: 0.01, epsilon: 1e-4, maximize: true };

/// Trains the networks that `hard` and `trained` play by.
pub struct SelfPlay {
    rng: Rng,
    nets: Box<Nets>,
    /// These are Adam's running means of each gradient and of its square.
    means: Box<Nets>,
    mean_squares: Box<Nets>,
    league: [Box<Actor>; LEAGUE],
}

impl Trainer for SelfPlay {
    const FORMAT: WeightsFormat = FORMAT;
    const ROUNDS: u64 = 9000;
    const METRIC: Words = Words("points in 100 against medium", "对 medium 的每百局得分");
    const SHIPPED: Option<&'static [u8]> = Some(SHIPPED_FILE);

    fn new(seed: u64) -> io::Result<SelfPlay> {
        Ok(SelfPlay::fresh(seed))
    }

    fn round(&mut self, round: u64, rounds: u64) -> RoundStats {
        let rng = self.rng.fork(round);
        let decay = 1.0 - round as f32 / rounds as f32;
        let entropy_bonus = LAST_ENTROPY_BONUS + (FIRST_ENTROPY_BONUS - LAST_ENTROPY_BONUS) * decay;
        for (member, age) in self.league.iter_mut().zip(0..) {
            if round.is_multiple_of(FIRST_TERM * 3_u64.pow(age)) {
                member.copy_from(&self.nets.actor);
            }
        }
        let run_task = |task: usize| {
            let mut grads = Nets::zeroed();
            let games = task * GAMES_PER_TASK..(task + 1) * GAMES_PER_TASK;
            let stats: RoundStats = games
                .map(|game| self.play(game, entropy_bonus, &mut grads, &mut rng.fork(game as u64)))
                .sum();
            (grads, stats)
        };
        let (mut grads_by_task, stats): (Vec<Box<Nets>>, Vec<RoundStats>) =
            (0..GAMES_PER_ROUND / GAMES_PER_TASK).into_par_iter().with_max_len(1).map(run_task).unzip();
        let (grads, others) = grads_by_task.split_first_mut().expect("there are tasks");
        for other in others {
            grads.accumulate(other);
        }

        let pace = decay * (round as f32 / WARM_UP_ROUNDS).min(1.0);
        let SelfPlay { nets, means, mean_squares: squares, .. } = self;
        OPTIMISER.step(
            ACTOR_RATE * pace,
            &mut nets.actor,
            &mut grads.actor,
            &mut means.actor,
            &mut squares.actor,
        );
        OPTIMISER.step(
            CRITIC_RATE * pace,
            &mut nets.critic,
            &mut grads.critic,
            &mut means.critic,
            &mut squares.critic,
        );
        OPTIMISER.step(
            TELLS_RATE * pace,
            &mut nets.tells,
            &mut grads.tells,
            &mut means.tells,
            &mut squares.tells,
        );
        stats.into_iter().sum()
    }

    fn write_weights(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()> {
        header.write_net(&*self.nets, Precision::F32, out)
    }

    fn check_weights(file: &mut dyn BufRead) -> Result<Option<WeightsHeader>, Message> {
        Nets::read(file).map(|(_nets, header)| header)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        for nets in [&self.nets, &self.means, &self.mean_squares] {
            write_raw(&**nets, Precision::F32, out)?;
        }
        self.league.iter().try_for_each(|member| write_raw(&**member, Precision::F32, out))
    }

    fn read_checkpoint(header: &WeightsHeader, file: &mut impl Read) -> Result<SelfPlay, LoadError> {
        let mut training = SelfPlay::fresh(header.seed);
        let SelfPlay { nets, means, mean_squares, league, .. } = &mut training;
        if header.version == 1 {
            version1::read_checkpoint(file, nets)?;
            league.iter_mut().for_each(|member| member.copy_from(&nets.actor));
            return Ok(training);
        }
        for nets in [nets, means, mean_squares] {
            read_raw(&mut **nets, Precision::F32, file)?;
        }
        league.iter_mut().try_for_each(|member| read_raw(&mut **member, Precision::F32, file))?;
        Ok(training)
    }
}

impl SelfPlay {
    fn fresh(seed: u64) -> SelfPlay {
        let rng = Rng::new(seed);
        SelfPlay {
            nets: Nets::random(&mut rng.fork(u64::MAX)),
            rng,
            means: Nets::zeroed(),
            mean_squares: Nets::zeroed(),
            league: [(); LEAGUE].map(|()| Actor::zeroed()),
        }
    }

    /// Plays the round's game with this number.
    fn play(&self, game: usize, entropy_bonus: f32, grads: &mut Nets, rng: &mut Rng) -> RoundStats {
        let opponent = match game {
            0 => Opponent::Medium,
            1..=GAMES_AGAINST_LEAGUE => Opponent::PastSelf(&self.league[rng.below(LEAGUE as u32) as usize]),
            _ => Opponent::Itself,
        };
        let end = learn_from_game(&self.nets, opponent, entropy_bonus, grads, rng);
        let points = end.winner().map_or(50.0, |team| if team == 0 { 100.0 } else { 0.0 });
        // Only one game is against `medium`, so it counts for the whole round.
        let metric_sum =
            if matches!(opponent, Opponent::Medium) { points * GAMES_PER_ROUND as f64 } else { 0.0 };
        RoundStats { games: 1, moves: end.turns.into(), metric_sum }
    }
}
