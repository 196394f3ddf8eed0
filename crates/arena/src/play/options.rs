//! The options of one run of a match.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use qipai_catalog::MOVE_TIME;
use qipai_engine::Lang;

use super::budget::Caps;

/// How a match is run. None of it is part of the plan, so it may change from one run to the next.
#[derive(Clone)]
pub struct RunOptions {
    /// The number of games at a time. The default is the number of cores, or of requests that the endpoints take if
    /// that is more.
    pub threads: Option<usize>,
    pub caps: Caps,
    /// How long an endpoint may be down before the match stops.
    pub patience: Duration,
    /// The time that an outside program has for one move.
    pub move_time: Duration,
    pub keeps_records: bool,
    /// The folder in which an exam keeps its valued positions.
    pub positions: Option<PathBuf>,
    pub lang: Lang,
    /// Setting this stops the match. Bots finish their deals first, and others only their moves.
    pub stop: Arc<AtomicBool>,
}

impl Default for RunOptions {
    fn default() -> RunOptions {
        RunOptions {
            threads: None,
            caps: Caps::default(),
            patience: Duration::from_secs(60),
            move_time: MOVE_TIME,
            keeps_records: true,
            positions: None,
            lang: Lang::En,
            stop: Arc::default(),
        }
    }
}

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}
