//! A solution as a file: a line that names the format, a line of JSON, every table as it lies in memory, and a CRC-32.
//!
//! The tables mean something only with the same tree and the same order of hands, so a change to either needs a new version.

use std::io::{self, BufRead, Read, Write};
use std::sync::PoisonError;

use qipai_engine::{Message, excerpt, message};
use serde::{Deserialize, Serialize};

use crate::board::Evaluator;
use crate::plan::Plan;
use crate::solver::Solver;
use crate::spot::Spot;
use crate::tables::{Precision, Tables};

const SIGNATURE: &str = "qipai solution ";
const VERSION: u32 = 1;
/// The largest spot that passes its checks takes less.
const MAX_HEADER_BYTES: u64 = 40 << 20;

const _: () = assert!(cfg!(target_endian = "little"), "solutions are stored little-endian");

#[derive(Serialize, Deserialize)]
struct Header {
    spot: Spot,
    precision: Precision,
    iterations: u32,
    /// A solver that was never run has none.
    exploitability: Option<f64>,
}

/// A file whose header has been read, so that its memory can be checked before it is taken.
pub struct SavedSolution<R> {
    source: R,
    checksum: crc32fast::Hasher,
    plan: Plan,
    precision: Precision,
    iterations: u32,
    exploitability: f64,
}

impl Solver {
    /// Writes the whole solution, which [`SavedSolution`] opens.
    pub fn save(&self, mut sink: impl Write) -> io::Result<()> {
        let Solver { precision, iterations, exploitability, .. } = *self;
        let exploitability = exploitability.is_finite().then_some(exploitability);
        let header = serde_json::to_string(&Header {
            spot: self.spot().clone(),
            precision,
            iterations,
            exploitability,
        })? + "\n";
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(header.as_bytes());
        write!(sink, "{SIGNATURE}{VERSION}\n{header}")?;
        for tables in &self.tables {
            for bytes in tables.lock().unwrap_or_else(PoisonError::into_inner).bytes() {
                checksum.update(bytes);
                sink.write_all(bytes)?;
            }
        }
        sink.write_all(&checksum.finalize().to_le_bytes())?;
        sink.flush()
    }
}

impl<R: BufRead> SavedSolution<R> {
    pub fn open(mut source: R, evaluator: Evaluator) -> Result<SavedSolution<R>, Message> {
        let first = read_line(&mut source, 40)?;
        let version = str::from_utf8(&first)
            .ok()
            .and_then(|line| line.strip_prefix(SIGNATURE)?.trim().parse::<u32>().ok());
        match version {
            None | Some(0) => {
                return Err(message!(
                    "this is not a solution that qipai saved",
                    "这不是 qipai 保存的求解结果"
                ));
            }
            Some(version) if version > VERSION => {
                return Err(message!(
                    "a newer qipai saved this solution; update to open it",
                    "这份求解结果来自更新的 qipai，请升级后再打开"
                ));
            }
            Some(_) => {}
        }
        let line = read_line(&mut source, MAX_HEADER_BYTES)?;
        if !line.ends_with(b"\n") && (line.len() as u64) < MAX_HEADER_BYTES {
            return Err(cut_short());
        }
        let Header { spot, precision, iterations, exploitability } =
            serde_json::from_slice(&line).map_err(|error| damaged(&excerpt(&error.to_string(), 100)))?;
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&line);
        Ok(SavedSolution {
            source,
            checksum,
            plan: Plan::new(spot, evaluator)?,
            precision,
            iterations,
            exploitability: exploitability.unwrap_or(f64::INFINITY),
        })
    }

    /// About how much memory [`SavedSolution::load`] takes.
    pub fn bytes(&self) -> u64 {
        self.plan.bytes(self.precision)
    }

    /// The solver can be read, or run further as if it had never stopped.
    pub fn load(self) -> Result<Solver, Message> {
        let SavedSolution { mut source, mut checksum, plan, precision, iterations, exploitability } = self;
        // Memory is taken one board at a time, so a short file cannot claim all that its header promises.
        let mut tables = Vec::new();
        for board in plan.board.descendants() {
            let mut of_board = Tables::new(board, plan.street_of(board), precision);
            for bytes in of_board.bytes() {
                source.read_exact(bytes).map_err(reading_error)?;
                checksum.update(bytes);
            }
            tables.push(of_board);
        }
        let mut stored = [0; 4];
        source.read_exact(&mut stored).map_err(reading_error)?;
        let has_more = !source.fill_buf().map_err(reading_error)?.is_empty();
        if has_more || u32::from_le_bytes(stored) != checksum.finalize() {
            return Err(damaged("CRC-32"));
        }
        Ok(Solver { iterations, exploitability, ..Solver::with_tables(plan, precision, tables) })
    }
}

fn read_line(source: &mut impl BufRead, max_bytes: u64) -> Result<Vec<u8>, Message> {
    let mut line = Vec::new();
    source.take(max_bytes).read_until(b'\n', &mut line).map_err(reading_error)?;
    Ok(line)
}

fn reading_error(error: io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => cut_short(),
        _ => Message::io(&error),
    }
}

fn cut_short() -> Message {
    message!("the solution is cut short", "求解结果不完整")
}

fn damaged(cause: &str) -> Message {
    message!("the solution is damaged ({cause})", "求解结果已损坏（{cause}）")
}
