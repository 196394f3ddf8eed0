//! What `qipai train` needs of a game.

use std::io::{self, BufRead, Read, Write};

use qipai_engine::{Message, Words};
use qipai_nn::LoadError;

use super::weights::{WeightsFormat, WeightsHeader};

/// One game's learner. Training is a series of rounds, and can stop and resume between any two.
///
/// An implementation must guarantee that, on one thread, the weights depend only on the seed and the number of
/// rounds, and that a run resumed from a checkpoint equals an unbroken one. The game's player `trained` must be able
/// to read the weights.
pub trait Trainer: Sized + Send {
    const FORMAT: WeightsFormat;
    const GAME: &'static str = Self::FORMAT.game;
    /// The number of rounds, unless the user asks for another.
    const ROUNDS: u64;
    /// The name of the figure by which a round shows progress.
    const METRIC: Words;
    /// The built-in file of weights, if there is one.
    const SHIPPED: Option<&'static [u8]>;

    /// Fails only if memory is short.
    fn new(seed: u64) -> io::Result<Self>;
    /// Runs round `round` of `rounds`, counted from 0, on the current `rayon` pool.
    fn round(&mut self, round: u64, rounds: u64) -> RoundStats;
    /// Writes a whole file of weights, which includes `header`.
    fn write_weights(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()>;
    /// Reads a file of weights to the end, as the player `trained` would. A file made elsewhere has no header.
    fn check_weights(file: &mut dyn BufRead) -> Result<Option<WeightsHeader>, Message>;
    /// Writes all that the next round needs. The caller has written the header.
    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()>;
    /// Reads what `write_checkpoint` wrote after this header, which may be of an earlier version.
    fn read_checkpoint(header: &WeightsHeader, file: &mut impl Read) -> Result<Self, LoadError>;
}

/// Totals over the games that some part of a training has played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoundStats {
    pub games: u64,
    pub moves: u64,
    /// The sum of [`Trainer::METRIC`] over the games.
    pub metric_sum: f64,
}

impl std::ops::AddAssign for RoundStats {
    fn add_assign(&mut self, other: RoundStats) {
        self.games += other.games;
        self.moves += other.moves;
        self.metric_sum += other.metric_sum;
    }
}

impl std::iter::Sum for RoundStats {
    fn sum<I: Iterator<Item = RoundStats>>(parts: I) -> RoundStats {
        let mut total = RoundStats::default();
        for part in parts {
            total += part;
        }
        total
    }
}
