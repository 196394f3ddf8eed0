//! Bots that learn: how their training is driven, and the heading of the files that it writes.

use std::io::{self, BufRead, Read, Write};
use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

use serde::{Deserialize, Serialize};

use qipai_engine::{Message, Words, excerpt, message};

/// One game's learner. Training is a number of rounds, and can stop and go on between any two.
pub trait Trainer: Sized {
    const GAME: &'static str;
    /// Of the numbers after the heading, in both kinds of file.
    const VERSION: u32;
    /// How long training is, unless the user says otherwise.
    const ROUNDS: u64;
    /// The figure by which a round shows progress.
    const FIGURE: Words;
    /// The weights that are built in, if any are.
    const SHIPPED: Option<&'static [u8]>;

    fn new(seed: u64) -> io::Result<Self>;
    /// Runs round `round` of `rounds`, counted from 0.
    fn round(&mut self, round: u64, rounds: u64, threads: NonZero<usize>) -> Round;
    /// What a player needs.
    fn write_weights(&self, out: &mut impl Write) -> io::Result<()>;
    /// All that the next round needs.
    fn write_checkpoint(&self, out: &mut impl Write) -> io::Result<()>;
    fn read_checkpoint(seed: u64, file: &mut impl Read) -> io::Result<Self>;
}

/// What a round has played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Round {
    pub games: u64,
    pub moves: u64,
    /// The sum of [`Trainer::FIGURE`] over the games.
    pub figure: f64,
}

impl std::ops::AddAssign for Round {
    fn add_assign(&mut self, other: Round) {
        self.games += other.games;
        self.moves += other.moves;
        self.figure += other.figure;
    }
}

impl std::iter::Sum for Round {
    fn sum<I: Iterator<Item = Round>>(rounds: I) -> Round {
        let mut all = Round::default();
        rounds.for_each(|round| all += round);
        all
    }
}

/// The first line of a file of weights, or of a checkpoint. Little-endian numbers follow it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeightsHeader {
    pub weights: String,
    pub version: u32,
    /// What makes this file again.
    pub command: String,
    pub seed: u64,
    pub rounds: u64,
    pub done: u64,
}

impl WeightsHeader {
    const LONGEST: u64 = 1024;

    pub fn new<T: Trainer>(seed: u64, rounds: u64) -> WeightsHeader {
        let command = format!("qipai train {} --rounds {rounds} --seed {seed}", T::GAME);
        WeightsHeader { weights: T::GAME.into(), version: T::VERSION, command, seed, rounds, done: 0 }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::json!(self))
    }

    /// Refuses another game's file, and a later version's.
    pub fn read<T: Trainer>(file: &mut impl BufRead) -> Result<WeightsHeader, Message> {
        let mut line = Vec::new();
        file.take(Self::LONGEST).read_until(b'\n', &mut line).map_err(Message::raw)?;
        let fields: serde_json::Value = serde_json::from_slice(&line).unwrap_or_default();
        if let Some(game) = fields["weights"].as_str().filter(|&game| game != T::GAME) {
            let (game, wanted) = (excerpt(game, 40), T::GAME);
            return Err(message!(
                "these weights are for {game}, not {wanted}",
                "这是 {game} 的权重，不是 {wanted} 的"
            ));
        }
        if fields["version"].as_u64().is_some_and(|version| version > T::VERSION.into()) {
            return Err(message!(
                "a newer qipai wrote this file; update to read it",
                "这个文件来自更新的 qipai，请升级后再读取"
            ));
        }
        serde_json::from_value(fields).map_err(|_| {
            message!("this is not a file that `qipai train` wrote", "这不是 `qipai train` 生成的文件")
        })
    }

    /// Puts a failure to read the numbers into words.
    pub fn damage(error: &io::Error) -> Message {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => message!("the file is cut short", "文件不完整"),
            io::ErrorKind::InvalidData => message!("the file is damaged", "文件已损坏"),
            _ => Message::raw(error),
        }
    }
}

/// Does every job, in order of starting, on up to `threads` threads.
pub fn share_out<J: Send>(threads: NonZero<usize>, jobs: Vec<J>, work: impl Fn(J) + Sync) {
    let helpers = threads.get().min(jobs.len()).saturating_sub(1);
    let queue = Mutex::new(jobs.into_iter());
    let next = || queue.lock().ok()?.next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 0..helpers {
            scope.spawn(drain);
        }
        drain();
    });
}
