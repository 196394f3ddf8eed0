//! `qipai train holdem`: self-play from nothing. Each step follows some `lines` at random `tables`, and then fits each
//! of the eight networks to its `examples`. The result is the same on any number of threads.

mod deals;
mod examples;
mod lines;
mod tables;

use std::io::{self, BufRead, Read, Write};

use qipai_engine::{Message, Random, Rng, Words};
use qipai_nn::{Adam, LoadError, Module, Precision, read_raw, write_raw};
use qipai_parts::{RoundStats, Trainer, WeightsFormat, WeightsHeader};
use rayon::prelude::*;

use self::examples::{Example, Examples};
use self::lines::Walker;
use super::network::Network;
use super::{Blueprint, FORMAT, SHIPPED};

const STEPS_IN_ROUND: u64 = 8;
/// A step's lines are shared out among this many tasks.
const TASKS: u64 = 4;
const LINES_IN_TASK: usize = 64;
const BATCH: usize = 128;
const WARM_UP_STEPS: f32 = 30.0;
const ADAM: Adam = Adam { mean_rate: 0.1, square_rate: 0.002, epsilon: 1e-6, maximize: false };
/// Each of these goes from its first figure to its second in the course of the training.
const VALUE_RATE: [f32; 2] = [1e-3, 1e-5];
const POLICY_RATE: [f32; 2] = [6e-4, 6e-6];
const EXTRA_TEMPERATURE: [f32; 2] = [0.03, 0.0];

/// A training in progress.
pub struct SelfPlay {
    rng: Rng,
    blueprint: Box<Blueprint>,
    grads: Box<Blueprint>,
    /// Adam's running means.
    means: Box<Blueprint>,
    squares: Box<Blueprint>,
}

impl Trainer for SelfPlay {
    const FORMAT: WeightsFormat = FORMAT;
    const ROUNDS: u64 = 1800;
    const METRIC: Words = Words("loss in a hand, in % of the pot", "每手损失（底池的 %）");
    const SHIPPED: Option<&'static [u8]> = Some(SHIPPED);

    fn new(seed: u64) -> io::Result<SelfPlay> {
        let mut training = SelfPlay::blank(seed);
        let mut rng = training.rng.fork(u64::MAX);
        let Blueprint { policies, values, matchups } = &mut *training.blueprint;
        for (policy, value) in policies.iter_mut().zip(values) {
            policy.initialise(&mut rng);
            value.initialise(&mut rng);
        }
        matchups.estimate(&rng);
        Ok(training)
    }

    fn round(&mut self, round: u64, rounds: u64) -> RoundStats {
        let steps = round * STEPS_IN_ROUND..(round + 1) * STEPS_IN_ROUND;
        steps.map(|step| self.step(step, rounds * STEPS_IN_ROUND)).sum()
    }

    fn write_weights(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()> {
        header.write_net(&*self.blueprint, Precision::I16, out)
    }

    fn check_weights(file: &mut dyn BufRead) -> Result<Option<WeightsHeader>, Message> {
        Ok(Blueprint::read(file)?.1)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        for part in [&self.blueprint, &self.means, &self.squares] {
            write_raw(&**part, Precision::F32, out)?;
        }
        Ok(())
    }

    fn read_checkpoint(header: &WeightsHeader, file: &mut impl Read) -> Result<SelfPlay, LoadError> {
        let mut training = SelfPlay::blank(header.seed);
        for part in [&mut training.blueprint, &mut training.means, &mut training.squares] {
            read_raw(&mut **part, Precision::F32, file)?;
        }
        Ok(training)
    }
}

impl SelfPlay {
    fn blank(seed: u64) -> SelfPlay {
        let [blueprint, grads, means, squares] = [(); 4].map(|()| Blueprint::zeroed());
        SelfPlay { rng: Rng::new(seed), blueprint, grads, means, squares }
    }

    fn step(&mut self, step: u64, steps: u64) -> RoundStats {
        let progress = step as f32 / steps as f32;
        let scheduled = |[first, last]: [f32; 2]| last + (first - last) * (1.0 - progress) * (1.0 - progress);
        let rng = self.rng.fork(step);
        let walk = |task: u64| {
            Walker::new(&self.blueprint, scheduled(EXTRA_TEMPERATURE), rng.fork(task)).play(LINES_IN_TASK)
        };
        let tasks: Vec<Examples> = (0..TASKS).into_par_iter().map(walk).collect();

        let warmth = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
        let [policy_rate, value_rate] = [POLICY_RATE, VALUE_RATE].map(|rates| warmth * scheduled(rates));
        let SelfPlay { blueprint, grads, means, squares, .. } = self;
        let policies =
            [&mut blueprint.policies, &mut grads.policies, &mut means.policies, &mut squares.policies];
        let values = [&mut blueprint.values, &mut grads.values, &mut means.values, &mut squares.values];
        let tasks = &tasks;
        rayon::join(
            || fit(policies, tasks, |examples| &examples.policies, policy_rate, &rng),
            || fit(values, tasks, |examples| &examples.values, value_rate, &rng),
        );
        let stats: RoundStats = tasks.iter().map(|examples| examples.stats).sum();
        RoundStats { games: TASKS * LINES_IN_TASK as u64, ..stats }
    }
}

/// Takes each street's network once through its examples, in shuffled batches.
fn fit<const HEADS: usize, E: Example<HEADS>>(
    [networks, grads, means, squares]: [&mut [Network<HEADS>; super::STREETS]; 4],
    tasks: &[Examples],
    examples_of: fn(&Examples) -> &[Vec<E>; super::STREETS],
    learning_rate: f32,
    rng: &Rng,
) {
    let streets = (networks, grads, means, squares).into_par_iter().enumerate().with_max_len(1);
    streets.for_each(|(street, (network, grads, means, squares))| {
        let mut examples: Vec<&E> = tasks.iter().flat_map(|task| &examples_of(task)[street]).collect();
        rng.fork(TASKS + street as u64).shuffle(&mut examples);
        // Batches are of even size, since Adam would step as far for a small remainder as for a full batch.
        let size = examples.len().div_ceil(examples.len().div_ceil(BATCH).max(1)).max(1);
        for batch in examples.chunks(size) {
            for example in batch {
                example.backward(network, grads);
            }
            ADAM.step(learning_rate, network, grads, means, squares);
        }
    });
}
