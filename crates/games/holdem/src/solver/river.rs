//! The problem that is put to the solver, and its limits.

use qipai_engine::{Message, Words, message};

use super::moves::RiverMove;
use crate::cards::{Board, Hole, Range};
use crate::types::Chips;

/// A heads-up river to be solved.
#[derive(Clone, Debug, PartialEq)]
pub struct River {
    pub board: Board,
    /// The two weighted ranges, out of position first. Hands that the board rules out are dropped, and the
    /// weights of repeated hands add up.
    pub ranges: [Vec<(Hole, f32)>; 2],
    /// The pot at the start of the river.
    pub pot: Chips,
    /// The effective stack at the start of the river.
    pub stack: Chips,
    /// The bet sizes, as shares of the pot. All-in is always offered too.
    pub bets: Vec<f64>,
    /// What a raise adds to the call, as shares of the pot after that call.
    pub raises: Vec<f64>,
    /// The moves that were already made. Their sizes are added to the tree.
    pub line: Vec<RiverMove>,
    /// The minimum bet, which is the big blind.
    pub least_bet: Chips,
}

impl River {
    pub(crate) const BETS: [f64; 3] = [0.33, 0.75, 1.5];
    pub(crate) const RAISES: [f64; 1] = [1.0];
    /// The usual target for the exploitability, as a share of the pot.
    pub const TARGET: f64 = 0.005;
    /// [`River::solve`] gives up on its target after this many iterations.
    pub const ITERATIONS: u32 = 2000;
    /// There may be this many sizes of bet, and as many of raise.
    const MAX_SIZES: usize = 8;
    pub(super) const MAX_NODES: usize = 1500;
    const MAX_SHARE: f64 = 100.0;
    const MAX_CHIPS: Chips = 1_000_000_000_000;

    /// Makes a river with evenly weighted ranges, the default sizes, and a minimum bet of one chip.
    pub fn new(board: Board, ranges: &[Range; 2], pot: Chips, stack: Chips) -> River {
        let ranges = ranges.each_ref().map(|range| range.0.iter().map(|&hole| (hole, 1.0)).collect());
        let bets = River::BETS.into();
        let raises = River::RAISES.into();
        River { board, ranges, pot, stack, bets, raises, line: Vec::new(), least_bet: 1 }
    }

    pub(super) fn check_amounts(&self) -> Result<(), Message> {
        let refuse =
            |name: Words, problem: Message| Err(problem.at(&Message::new(|lang| name.get(lang).into())));
        for (name, chips) in [
            (Words("the pot", "底池"), self.pot),
            (Words("the stack", "筹码"), self.stack),
            (Words("the least bet", "最小下注"), self.least_bet),
        ] {
            let max = River::MAX_CHIPS;
            if !(1..=max).contains(&chips) {
                return refuse(
                    name,
                    message!(
                        "give from 1 to {max} chips, not {chips}",
                        "应在 1 到 {max} 之间，而不是 {chips}"
                    ),
                );
            }
        }
        for (name, shares) in [(Words("bets", "下注"), &self.bets), (Words("raises", "加注"), &self.raises)]
        {
            if shares.len() > River::MAX_SIZES {
                return refuse(name, message!("give at most {} sizes", "最多 {} 种尺度", River::MAX_SIZES));
            }
            if !shares.iter().all(|&share| share > 0.0 && share <= River::MAX_SHARE) {
                let max = River::MAX_SHARE;
                return refuse(
                    name,
                    message!(
                        "a size must be above 0 and at most {max} pots",
                        "尺度应大于 0，且不超过底池的 {max} 倍"
                    ),
                );
            }
        }
        Ok(())
    }
}
