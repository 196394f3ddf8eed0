//! Rates each legal move: the search's value on a scale that a player can read, and the risk of being stuck.

use crate::bots::heuristic::{HEURISTIC, Heuristic};
use crate::bots::search::Search;
use crate::rules::{Board, Direction, ODDS_OF_FOUR, View};

/// The risk of being stuck looks this many moves ahead.
pub(super) const HORIZON: u32 = 5;
/// Health is scaled by the largest tile's rank, but by no less than this one, a 256. Before that any slip can
/// be mended, and a finer scale would call harmless moves errors.
const MIN_SCALE_RANK: u8 = 8;

pub(super) struct RatedMove {
    pub(super) direction: Direction,
    /// The board after the slide and before the new tile.
    pub(super) after: Board,
    pub(super) gained: u32,
    /// The chance of being stuck within the horizon, however well one plays.
    pub(super) risk: f64,
    /// 1 for a safe board whose tiles lie in order, and 0 for a lost one.
    pub(super) health: f64,
}

/// Returns the legal moves, healthiest first.
///
/// Health is the chance of surviving, times a factor that decays exponentially with how far the move's value
/// falls short of the same tiles in perfect order.
pub(super) fn rate_moves(view: &View) -> Vec<RatedMove> {
    if view.legal.is_empty() {
        return Vec::new();
    }
    let board = view.board;
    let values = Search::deep(&*HEURISTIC).values(board);
    let ideal = values.into_iter().fold(HEURISTIC.score(sorted(board)), f32::max);
    let scale = Heuristic::cost_of_losing(board.ranks().into_iter().fold(MIN_SCALE_RANK, u8::max));
    let rate = |direction: Direction| {
        let (after, gained) = board.slide(direction);
        let risk = risk(after, HORIZON);
        let orderliness = libm::exp(f64::from((values[direction as usize] - ideal) / scale));
        RatedMove { direction, after, gained, risk, health: orderliness * (1.0 - risk) }
    };
    let mut moves: Vec<RatedMove> = view.legal.iter().map(rate).collect();
    moves.sort_by(|one, other| other.health.total_cmp(&one.health));
    moves
}

/// Puts the same tiles in order of size, so that every row and column is monotonic.
fn sorted(board: Board) -> Board {
    let mut ranks = board.ranks();
    ranks.sort_unstable();
    Board::from_ranks_unchecked(ranks)
}

/// The chance that one of the next `spawns` new tiles ends the game, by an exact expectimax in which every move
/// aims only to survive.
fn risk(afterstate: Board, spawns: u32) -> f64 {
    let empty = afterstate.empty_count();
    // A slide never fills a cell, so this few new tiles cannot fill the board.
    if empty > spawns {
        return 0.0;
    }
    let min_risk = |board: Board| {
        let mut min = 1.0_f64;
        for direction in board.legal().iter() {
            let (after, _) = board.slide(direction);
            min = min.min(risk(after, spawns - 1));
            if min == 0.0 {
                break;
            }
        }
        min
    };
    let chance_of_four = 1.0 / f64::from(ODDS_OF_FOUR);
    let risk_at = |cell| {
        let after_two = min_risk(afterstate.with_tile(cell, 1));
        let after_four = min_risk(afterstate.with_tile(cell, 2));
        (1.0 - chance_of_four) * after_two + chance_of_four * after_four
    };
    (afterstate.empty_cells().map(risk_at).sum::<f64>() / f64::from(empty)).min(1.0)
}
