//! The exact worth of a strategy: against itself, and against the best reply to it.

use super::game::{Point, Rows, VectorGame, dot, merge, times, total};

/// How the player whose hands are being valued plays on.
#[derive(Clone, Copy)]
pub(super) enum Play {
    AsSolved,
    Best,
}

/// The counterfactual value of each of the player's hands at a point that the opponent's hands `reach`.
pub(super) fn hand_values(
    game: &impl VectorGame,
    strategy: &Rows,
    at: usize,
    player: usize,
    reach: &[f64],
    play: Play,
) -> Vec<f64> {
    let below = |next, reach: &[f64]| hand_values(game, strategy, next, player, reach, play);
    match game.points()[at].clone() {
        Point::End => game.payoffs(at, player, reach),
        Point::Deal { next } => total(next.map(|next| below(next, reach))),
        Point::Choice { player: chooser, next } => {
            let moves = next.zip(strategy[at].chunks(game.weights(chooser).len()));
            match play {
                _ if chooser != player => total(moves.map(|(next, row)| below(next, &times(reach, row)))),
                Play::AsSolved => total(moves.map(|(next, row)| times(&below(next, reach), row))),
                Play::Best => merge(moves.map(|(next, _)| below(next, reach)), f64::max),
            }
        }
    }
}

/// What the player wins from the average deal.
pub(super) fn value(game: &impl VectorGame, strategy: &Rows, player: usize, play: Play) -> f64 {
    let values = hand_values(game, strategy, 0, player, game.weights(1 - player), play);
    dot(&values, game.weights(player)) / game.deals()
}

/// The mean of what the two players would gain by their best replies.
pub(super) fn exploitability(game: &impl VectorGame, strategy: &Rows) -> f64 {
    // The values as solved add up to 0, so they drop out.
    ((value(game, strategy, 0, Play::Best) + value(game, strategy, 1, Play::Best)) / 2.0).max(0.0)
}
