//! The rounds of training, and its checkpoint.
//!
//! Playing and learning overlap: while a round's deals are played, each network learns from the deals of the round
//! before. The tasks share nothing that changes, so the weights are the same on any number of threads.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use qipai_engine::{Message, Rng, Words};
use qipai_nn::{LoadError, Module, Precision, read_raw, write_raw};
use qipai_parts::{RoundStats, Trainer, WeightsFormat, WeightsHeader};
use rayon::ScopeFifo;

use super::deal::play_deal;
use super::lessons::{Lesson, Lessons};
use crate::bots::net::{Evaluator, FORMAT, FrozenNets, Nets, SHIPPED_FILE, read_checkpoint_of_version_1};

/// A round's deals are played in this many tasks, each with its own RNG.
const PLAY_TASKS: usize = 16;
const DEALS_PER_TASK: u64 = 125;
/// The learning rate starts here, and decays linearly to zero.
const LEARNING_RATE: f32 = 0.0008;

/// Trains the networks that `hard` and `trained` play by.
pub struct SelfPlay {
    rng: Rng,
    nets: Box<Nets>,
    /// RMSProp's running mean of each squared gradient.
    mean_squares: Box<Nets>,
    /// The frozen copy that played `pending`. A checkpoint holds it instead, and the deals are played again.
    behaviour_nets: Arc<FrozenNets>,
    /// The last round's lessons, which the next round learns from.
    pending: Vec<Lessons>,
}

impl Trainer for SelfPlay {
    const FORMAT: WeightsFormat = FORMAT;
    const ROUNDS: u64 = 3000;
    const METRIC: Words = Words("landlord's wins in 100", "地主每百局获胜");
    const SHIPPED: Option<&'static [u8]> = Some(SHIPPED_FILE);

    fn new(seed: u64) -> io::Result<SelfPlay> {
        Ok(SelfPlay::fresh(seed))
    }

    fn round(&mut self, round: u64, rounds: u64) -> RoundStats {
        let has_just_resumed = self.pending.is_empty() && round > 0;
        if has_just_resumed {
            self.play_and_learn(round - 1, 0.0);
        }
        self.freeze();
        self.play_and_learn(round, 1.0 - round as f32 / rounds as f32);
        self.pending.iter().map(|lessons| lessons.stats).sum()
    }

    fn write_weights(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()> {
        self.nets.write(header, out)
    }

    fn check_weights(file: &mut dyn BufRead) -> Result<Option<WeightsHeader>, Message> {
        Nets::read(file).map(|(_nets, header)| header)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        for nets in [&*self.nets, &self.mean_squares, &self.behaviour_nets] {
            write_raw(nets, Precision::F32, out)?;
        }
        Ok(())
    }

    fn read_checkpoint(header: &WeightsHeader, file: &mut impl Read) -> Result<SelfPlay, LoadError> {
        let mut training = SelfPlay::fresh(header.seed);
        if header.version == 1 {
            read_checkpoint_of_version_1(file, &mut training.nets)?;
            training.freeze();
            return Ok(training);
        }
        let mut behaviour_nets = Nets::zeroed();
        for nets in [&mut training.nets, &mut training.mean_squares, &mut behaviour_nets] {
            read_raw(&mut **nets, Precision::F32, file)?;
        }
        Ok(SelfPlay { behaviour_nets: FrozenNets::new(behaviour_nets), ..training })
    }
}

impl SelfPlay {
    fn fresh(seed: u64) -> SelfPlay {
        let rng = Rng::new(seed);
        SelfPlay {
            nets: Nets::random(&mut rng.fork(u64::MAX)),
            rng,
            mean_squares: Nets::zeroed(),
            behaviour_nets: FrozenNets::new(Nets::zeroed()),
            pending: Vec::new(),
        }
    }

    fn freeze(&mut self) {
        let mut frozen = Nets::zeroed();
        frozen.copy_from(&self.nets);
        self.behaviour_nets = FrozenNets::new(frozen);
    }

    /// Learns from the lessons that are pending, at this share of the full learning rate. Meanwhile it plays the deals
    /// of `round`, whose lessons then become pending.
    fn play_and_learn(&mut self, round: u64, pace: f32) {
        let rng = self.rng.fork(round);
        let mut played: Vec<Lessons> = (0..PLAY_TASKS).map(|_| Lessons::default()).collect();
        let Nets { policies, critic, reader, bidder } = &mut *self.nets;
        let squares = &mut *self.mean_squares;
        // Tasks start in the order in which they are spawned, and learning goes first because it takes longest.
        rayon::scope_fifo(|scope| {
            let learners = Learners {
                scope,
                pending: &self.pending,
                learning_rate: LEARNING_RATE * pace,
                rng: rng.fork(u64::MAX),
            };
            learners.spawn(critic, &mut squares.critic, |lessons| &lessons.critic);
            for (role, (policy, squares)) in policies.iter_mut().zip(&mut squares.policies).enumerate() {
                learners.spawn(policy, squares, |lessons| &lessons.policies[role]);
            }
            learners.spawn(reader, &mut squares.reader, |lessons| &lessons.reader);
            learners.spawn(bidder, &mut squares.bidder, |lessons| &lessons.bidder);
            for (task, lessons) in played.iter_mut().enumerate() {
                let mut rng = rng.fork(task as u64);
                let nets = Arc::clone(&self.behaviour_nets);
                scope.spawn_fifo(move |_| {
                    let mut evaluator = Evaluator::new(nets);
                    for _ in 0..DEALS_PER_TASK {
                        play_deal(&mut evaluator, &mut rng, lessons);
                    }
                });
            }
        });
        self.pending = played;
    }
}

/// Starts each network's task of learning, and holds what those have in common.
struct Learners<'a, 'scope> {
    scope: &'a ScopeFifo<'scope>,
    pending: &'scope [Lessons],
    learning_rate: f32,
    rng: Rng,
}

impl<'scope> Learners<'_, 'scope> {
    /// Starts a task in which `net` learns the lessons that `select` picks.
    fn spawn<L: Lesson<Net: Send> + Sync + 'scope>(
        &self,
        net: &'scope mut L::Net,
        mean_squares: &'scope mut L::Net,
        select: impl Fn(&'scope Lessons) -> &'scope Vec<L>,
    ) {
        let lessons = self.pending.iter().flat_map(select).collect();
        let learning_rate = self.learning_rate;
        let mut rng = self.rng.clone();
        self.scope.spawn_fifo(move |_| L::learn(lessons, net, mean_squares, learning_rate, &mut rng));
    }
}
