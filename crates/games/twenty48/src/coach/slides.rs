//! Puts the search's values on a scale that a player can read, and works out the risk of being stuck.

use crate::bots::search::Search;
use crate::bots::worth::{WORTH, Worth};
use crate::rules::ODDS_OF_FOUR;
use crate::{Board, Direction, View};

/// The risk of being stuck looks this many moves ahead.
pub(super) const HORIZON: u32 = 5;
/// Until there is a 256, any slip can be mended, so the scale is no finer than it is then.
const MIN_TOP: u8 = 8;

pub(super) struct Slide {
    pub(super) direction: Direction,
    /// Before the new tile.
    pub(super) after: Board,
    pub(super) gained: u32,
    /// The chance of being stuck within the horizon, however well one plays.
    pub(super) risk: f64,
    /// 1 for a safe board whose tiles lie in order, and 0 for a lost one.
    pub(super) health: f64,
}

/// The legal moves, best first.
pub(super) fn weigh(view: &View) -> Vec<Slide> {
    if view.legal.is_empty() {
        return Vec::new();
    }
    let (board, values) = (view.board, Search::deep(&*WORTH).values(view.board));
    let ideal = values.into_iter().fold(WORTH.of(sorted(board)), f32::max);
    let scale = Worth::cost_of_losing(board.ranks().into_iter().fold(MIN_TOP, u8::max));
    let slide = |direction: Direction| {
        let (after, gained) = board.slide(direction);
        let (risk, order) =
            (risk(after, HORIZON), f64::from((values[direction as usize] - ideal) / scale).exp());
        Slide { direction, after, gained, risk, health: order * (1.0 - risk) }
    };
    let mut slides: Vec<Slide> = view.legal.iter().map(slide).collect();
    slides.sort_by(|one, other| other.health.total_cmp(&one.health));
    slides
}

/// The same tiles in order of size, so that every row and column slopes one way.
fn sorted(board: Board) -> Board {
    let mut ranks = board.ranks();
    ranks.sort_unstable();
    Board::holding(ranks)
}

/// The chance that one of the next `tiles` new tiles ends the game, when every move aims only to survive.
fn risk(slid: Board, tiles: u32) -> f64 {
    let cells = slid.empty_count();
    if cells > tiles {
        return 0.0;
    }
    let least_risk = |board: Board| {
        let mut least = 1.0_f64;
        for direction in board.legal().iter() {
            least = least.min(risk(board.slide(direction).0, tiles - 1));
            if least == 0.0 {
                break;
            }
        }
        least
    };
    let four = 1.0 / f64::from(ODDS_OF_FOUR);
    let at = |cell| (1.0 - four) * least_risk(slid.with(cell, 1)) + four * least_risk(slid.with(cell, 2));
    (slid.empty_cells().map(at).sum::<f64>() / f64::from(cells)).min(1.0)
}
