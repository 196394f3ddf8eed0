//! Temporal coherence learning on afterstates, with delayed TD(λ) updates (Jaśkowski, 2016).
//!
//! Threads change the tables without locks, and now and then lose an update. So one thread gives the same weights
//! every time, and several give different ones that are as good.

use std::hint::select_unpredictable;
use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use qipai_engine::{Message, Rng, Words, prefetch, with_simd};
use qipai_nn::LoadError;
use qipai_parts::{RoundStats, Trainer, WeightsFormat, WeightsHeader};
use rayon::prelude::*;

use super::indices::{ENTRIES, Indices, LOOKUPS, indices, sum_entries};
use super::net::{FORMAT, NTupleNet};
use super::tables::Tables;
use crate::rules::{Board, Direction, Spawn};

/// A round is played in this many tasks, each with its own RNG.
const TASKS: usize = 32;
/// A task starts no new game after this many moves.
const MOVES_PER_TASK: u64 = 250_000;
/// An afterstate gathers this many TD errors before it is updated. Each counts `LAMBDA` times as much as the last.
const DELAY: usize = 4;
const LAMBDA: f32 = 0.5;
/// The size of the ring buffer of afterstates that await their update.
const RING: usize = (DELAY + 1).next_power_of_two();
/// A lost game that was at least this long restarts from its middle, so that late boards get their practice.
const MIN_RESTART_MOVES: usize = 200;
/// This keeps the coherence of an entry without errors at 1.
const EPSILON: f32 = 1e-6;

/// An entry holds its value, the sum of its errors, and the sum of their absolute values.
const FIELDS: usize = 3;
type Entry = [AtomicU32; FIELDS];

/// Trains the player `trained`.
pub struct SelfPlay {
    rng: Rng,
    tables: Tables,
}

impl Trainer for SelfPlay {
    const FORMAT: WeightsFormat = FORMAT;
    const ROUNDS: u64 = 300;
    const METRIC: Words = Words("mean score without search", "不搜索时的平均分");
    const SHIPPED: Option<&'static [u8]> = None;

    fn new(seed: u64) -> io::Result<SelfPlay> {
        Ok(SelfPlay { rng: Rng::new(seed), tables: Tables::zeros(FIELDS)? })
    }

    fn round(&mut self, round: u64, rounds: u64) -> RoundStats {
        let rng = self.rng.fork(round);
        // The learning rate decays linearly to zero over the last quarter of the rounds.
        let remaining = 1.0 - round as f32 / rounds as f32;
        let learner = Learner {
            entries: self.tables.atomics().as_chunks().0,
            learning_rate: (4.0 * remaining).min(1.0) / LOOKUPS as f32,
        };
        let run_task = |task: usize| {
            with_simd(
                #[inline(always)]
                || learner.play_games(MOVES_PER_TASK, &mut rng.fork(task as u64)),
            )
        };
        (0..TASKS).into_par_iter().with_max_len(1).map(run_task).sum()
    }

    /// Writes a raw file, since dense `safetensors` would be three times as large.
    fn write_weights(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()> {
        header.write(out)?;
        self.tables.write(1, out)
    }

    fn check_weights(file: &mut dyn BufRead) -> Result<Option<WeightsHeader>, Message> {
        NTupleNet::read(file).map(|(_net, header)| header)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        self.tables.write(FIELDS, out)
    }

    fn read_checkpoint(header: &WeightsHeader, file: &mut impl Read) -> Result<SelfPlay, LoadError> {
        let mut resumed = SelfPlay::new(header.seed)?;
        resumed.tables.read(file)?;
        Ok(resumed)
    }
}

struct Learner<'a> {
    entries: &'a [Entry],
    learning_rate: f32,
}

/// A legal move.
#[derive(Clone, Copy)]
struct Slide {
    afterstate: Board,
    points: u32,
    indices: Indices,
}

#[inline(always)]
fn load(field: &AtomicU32) -> f32 {
    f32::from_bits(field.load(Relaxed))
}

#[inline(always)]
fn with_new_tile(board: Board, rng: &mut Rng) -> Board {
    let Spawn { cell, tile } = Spawn::sample(board, rng);
    board.with_tile(cell, tile.ilog2() as u8)
}

impl Learner<'_> {
    /// Starts new games until it has made `moves` moves. Restarts count for the moves, but not for the score.
    #[inline(always)]
    fn play_games(&self, moves: u64, rng: &mut Rng) -> RoundStats {
        let mut stats = RoundStats::default();
        let mut history = Vec::new();
        while stats.moves < moves {
            let mut start = with_new_tile(with_new_tile(Board::default(), rng), rng);
            let mut first_score = None;
            loop {
                let score = self.play_game(start, &mut history, rng);
                first_score.get_or_insert(score);
                stats.moves += history.len() as u64;
                if history.len() < MIN_RESTART_MOVES {
                    break;
                }
                start = history[history.len() / 2];
            }
            stats.games += 1;
            stats.metric_sum += f64::from(first_score.unwrap_or_default());
        }
        stats
    }

    /// Plays greedily to the end, learning as it goes. Returns the points, and leaves each board in `history`.
    #[inline(always)]
    fn play_game(&self, mut board: Board, history: &mut Vec<Board>, rng: &mut Rng) -> u32 {
        let entries = &self.entries[..ENTRIES];
        // These rings hold the latest afterstates, and the error that each has gathered.
        let mut pending = [[0; LOOKUPS]; RING];
        let mut errors = [0.0; RING];
        let mut score = 0;
        let mut previous_value = 0.0;
        history.clear();
        loop {
            let mut slides = [Slide { afterstate: board, points: 0, indices: [0; LOOKUPS] }; 4];
            let mut count = 0;
            for direction in Direction::ALL {
                // An illegal slide is written too, and then overwritten, which avoids a branch.
                let (afterstate, points) = board.slide(direction);
                slides[count] = Slide { afterstate, points, indices: indices(afterstate) };
                count += usize::from(afterstate != board);
            }
            let is_over = count == 0;
            for slide in &slides[..count] {
                for &index in &slide.indices {
                    prefetch(&entries[index as usize % ENTRIES]);
                }
            }
            // The oldest afterstate has all of its errors, and its update fills the wait for memory.
            let moves = history.len();
            if moves > DELAY {
                let slot = (moves - 1 - DELAY) % RING;
                self.update(&pending[slot], errors[slot]);
            }

            let mut best_return = if is_over { 0.0 } else { f32::MIN };
            let mut best_value = 0.0;
            let mut chosen = 0;
            for (candidate, slide) in slides[..count].iter().enumerate() {
                let value = sum_entries(&slide.indices, |index| load(&entries[index][0]));
                let expected_return = slide.points as f32 + value;
                let is_better = expected_return > best_return;
                best_return = select_unpredictable(is_better, expected_return, best_return);
                best_value = select_unpredictable(is_better, value, best_value);
                chosen = select_unpredictable(is_better, candidate, chosen);
            }

            let mut error = best_return - previous_value;
            for age in 1..=DELAY.min(moves) {
                let slot = (moves - age) % RING;
                errors[slot] += error;
                error *= LAMBDA;
                if is_over {
                    self.update(&pending[slot], errors[slot]);
                }
            }
            if is_over {
                return score;
            }
            let slide = &slides[chosen];
            pending[moves % RING] = slide.indices;
            errors[moves % RING] = 0.0;
            history.push(board);
            board = with_new_tile(slide.afterstate, rng);
            score += slide.points;
            previous_value = best_value;
        }
    }

    /// An entry whose errors keep one sign learns fast, and one whose errors cancel out settles.
    #[inline(always)]
    fn update(&self, indices: &Indices, error: f32) {
        let entries = &self.entries[..ENTRIES];
        let step = self.learning_rate * error;
        for &index in indices {
            let entry = &entries[index as usize % ENTRIES];
            let [value, error_sum, absolute_sum] = entry.each_ref().map(load);
            let coherence = (error_sum.abs() + EPSILON) / (absolute_sum + EPSILON);
            let updated = [value + step * coherence, error_sum + error, absolute_sum + error.abs()];
            for (field, new_value) in entry.iter().zip(updated) {
                field.store(new_value.to_bits(), Relaxed);
            }
        }
    }
}
