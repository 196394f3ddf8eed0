//! Temporal coherence learning on the boards after each slide, with delayed updates (Jaśkowski, 2016).
//!
//! Threads change the tables without locks, and now and then lose an update. So one thread gives the same weights
//! every time, and several give different ones that are as good.

use std::io::{self, Read, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use qipai_engine::{Game, Rng, Words, prefetch, with_simd};
use qipai_parts::{Round, Trainer, share_out};

use super::numbers::Numbers;
use super::{ENTRIES, LOOKUPS, Places, places, sum};
use crate::rules::{Board, Direction, Spawn, Twenty48};

const SHARES: usize = 32;
/// A share of a round starts no new game after this many moves.
const MOVES: u64 = 250_000;
/// How many errors of estimate a board waits for before it is updated. Each counts half as much as the last.
const DELAY: usize = 4;
const SLOTS: usize = (DELAY + 1).next_power_of_two();
/// A lost game is taken up again from its middle while it was this long, so that late boards get their practice.
const WORTH_RESUMING: usize = 200;

/// An entry's value, the sum of its errors, and the sum of their sizes.
type Entry = [AtomicU32; 3];

/// Trains the player `trained`.
pub struct SelfPlay {
    rng: Rng,
    numbers: Numbers,
}

impl Trainer for SelfPlay {
    const GAME: &'static str = Twenty48::ID;
    const VERSION: u32 = 1;
    const ROUNDS: u64 = 300;
    const FIGURE: Words = Words("mean score without search", "不搜索时的平均分");
    const SHIPPED: Option<&'static [u8]> = None;

    fn new(seed: u64) -> io::Result<SelfPlay> {
        Ok(SelfPlay { rng: Rng::new(seed), numbers: Numbers::zeroed(3)? })
    }

    fn round(&mut self, round: u64, rounds: u64, threads: NonZero<usize>) -> Round {
        let (mut played, rng) = ([Round::default(); SHARES], self.rng.fork(round));
        // The rate fades away over the last quarter.
        let left = 1.0 - round as f32 / rounds as f32;
        let learner = Learner {
            entries: self.numbers.shared().as_chunks().0,
            rate: (4.0 * left).min(1.0) / LOOKUPS as f32,
        };
        share_out(threads, played.iter_mut().enumerate().collect(), |(share, played)| {
            *played = with_simd(
                #[inline(always)]
                || learner.practise(&mut rng.fork(share as u64)),
            );
        });
        played.into_iter().sum()
    }

    fn write_weights(&self, out: &mut impl Write) -> io::Result<()> {
        self.numbers.write(1, out)
    }

    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()> {
        self.numbers.write(3, out)
    }

    fn read_checkpoint(seed: u64, file: &mut impl Read) -> io::Result<SelfPlay> {
        Ok(SelfPlay { rng: Rng::new(seed), numbers: Numbers::read(3, file)? })
    }
}

struct Learner<'a> {
    entries: &'a [Entry],
    rate: f32,
}

#[inline(always)]
fn load(number: &AtomicU32) -> f32 {
    f32::from_bits(number.load(Relaxed))
}

#[inline(always)]
fn spawned(board: Board, rng: &mut Rng) -> Board {
    let Spawn { cell, tile } = Spawn::sample(board, rng);
    board.with_tile(cell, tile.ilog2() as u8)
}

impl Learner<'_> {
    #[inline(always)]
    fn practise(&self, rng: &mut Rng) -> Round {
        let (mut played, mut boards) = (Round::default(), Vec::new());
        while played.moves < MOVES {
            let (mut start, mut score) = (spawned(spawned(Board::default(), rng), rng), None);
            loop {
                score.get_or_insert(self.play(start, &mut boards, rng));
                played.moves += boards.len() as u64;
                if boards.len() < WORTH_RESUMING {
                    break;
                }
                start = boards[boards.len() / 2];
            }
            played += Round { games: 1, moves: 0, figure: score.unwrap_or_default().into() };
        }
        played
    }

    /// Plays greedily to the end, learning as it goes. Returns the points, and leaves each board met in `boards`.
    #[inline(always)]
    fn play(&self, mut board: Board, boards: &mut Vec<Board>, rng: &mut Rng) -> u32 {
        // The latest boards after their slides, with the errors that each has gathered.
        let (mut waiting, mut errors) = ([[0; LOOKUPS]; SLOTS], [0.0; SLOTS]);
        let (entries, mut score, mut expected) = (&self.entries[..ENTRIES], 0, 0.0);
        boards.clear();
        loop {
            let mut options = [(board, 0, [0; LOOKUPS]); 4];
            let mut count = 0;
            for direction in Direction::ALL {
                let (after, gained) = board.slide(direction);
                options[count] = (after, gained, places(after));
                count += usize::from(after != board);
            }
            for (_, _, places) in &options[..count] {
                places.iter().for_each(|&place| prefetch(&entries[place as usize % ENTRIES]));
            }
            // The oldest board has all its errors, and its update fills the wait for memory.
            if boards.len() > DELAY {
                let slot = (boards.len() - 1 - DELAY) % SLOTS;
                self.update(&waiting[slot], errors[slot]);
            }
            let (mut best, mut chosen, mut value) = (if count == 0 { 0.0 } else { f32::MIN }, 0, 0.0);
            for (at, (_, gained, places)) in options[..count].iter().enumerate() {
                let worth = sum(places, |place| load(&entries[place][0]));
                let total = *gained as f32 + worth;
                (best, chosen, value) =
                    std::hint::select_unpredictable(total > best, (total, at, worth), (best, chosen, value));
            }
            let (moves, mut error) = (boards.len(), best - expected);
            for age in 1..=DELAY.min(moves) {
                let slot = (moves - age) % SLOTS;
                errors[slot] += error;
                error *= 0.5;
                if count == 0 {
                    self.update(&waiting[slot], errors[slot]);
                }
            }
            if count == 0 {
                return score;
            }
            let (after, gained, places) = &options[chosen];
            (waiting[moves % SLOTS], errors[moves % SLOTS]) = (*places, 0.0);
            boards.push(board);
            (board, score, expected) = (spawned(*after, rng), score + gained, value);
        }
    }

    /// An entry whose errors keep one sign learns fast, and one whose errors cancel out settles.
    #[inline(always)]
    fn update(&self, places: &Places, error: f32) {
        let (entries, step) = (&self.entries[..ENTRIES], self.rate * error);
        for &place in places {
            let entry = &entries[place as usize % ENTRIES];
            let [value, drift, size] = entry.each_ref().map(load);
            let coherence = (drift.abs() + 1e-6) / (size + 1e-6);
            for (number, now) in
                entry.iter().zip([value + step * coherence, drift + error, size + error.abs()])
            {
                number.store(now.to_bits(), Relaxed);
            }
        }
    }
}
