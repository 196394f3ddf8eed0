//! The question put to the solver, its limits, and when to stop.

use qipai_engine::{Message, Words, message};

use super::moves::RiverMove;
use crate::cards::{Board, Hole, Range};
use crate::types::Chips;

#[derive(Clone, Debug, PartialEq)]
pub struct River {
    pub board: Board,
    /// Out of position first, with weights. Hands that the board rules out are dropped, and repeats add up.
    pub ranges: [Vec<(Hole, f32)>; 2],
    /// At the start of the river.
    pub pot: Chips,
    /// The effective stack at the start of the river.
    pub stack: Chips,
    /// Shares of the pot. All-in is always offered too.
    pub bets: Vec<f64>,
    /// What a raise adds to the call, as shares of the pot after that call.
    pub raises: Vec<f64>,
    /// Moves already made. Their sizes are added to the tree.
    pub line: Vec<RiverMove>,
    /// The big blind.
    pub least_bet: Chips,
}

impl River {
    pub(crate) const BETS: [f64; 3] = [0.33, 0.75, 1.5];
    pub(crate) const RAISES: [f64; 1] = [1.0];
    pub const TARGET: f64 = 0.005;
    /// Where [`River::solve`] gives up on its target.
    pub const ITERATIONS: u32 = 2000;
    /// Of bets, and of raises.
    const MAX_SIZES: usize = 8;
    pub(super) const MAX_NODES: usize = 1500;
    const MAX_SHARE: f64 = 100.0;
    const MAX_CHIPS: Chips = 1_000_000_000_000;

    /// Evenly weighted ranges, the default sizes, and a least bet of one chip.
    pub fn new(board: Board, ranges: &[Range; 2], pot: Chips, stack: Chips) -> River {
        let ranges = ranges.each_ref().map(|range| range.0.iter().map(|&hole| (hole, 1.0)).collect());
        let (bets, raises) = (River::BETS.into(), River::RAISES.into());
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
            let most = River::MAX_CHIPS;
            if !(1..=most).contains(&chips) {
                return refuse(
                    name,
                    message!(
                        "give from 1 to {most} chips, not {chips}",
                        "应在 1 到 {most} 之间，而不是 {chips}"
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
                let most = River::MAX_SHARE;
                return refuse(
                    name,
                    message!(
                        "a size must be above 0 and at most {most} pots",
                        "尺度应大于 0，且不超过底池的 {most} 倍"
                    ),
                );
            }
        }
        Ok(())
    }
}
