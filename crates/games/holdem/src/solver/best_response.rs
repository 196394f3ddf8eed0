//! The exact worth of a strategy: against itself, and against the best reply to it.

use super::game::{Node, NodeTables, VectorGame, dot, merge_rows, multiply, sum_rows};

/// How the player whose hands are being valued plays on.
#[derive(Clone, Copy)]
pub(super) enum Policy {
    Solved,
    BestResponse,
}

/// The counterfactual value of each of the player's hands at a point that the opponent's hands `reach`.
pub(super) fn hand_values(
    game: &impl VectorGame,
    strategy: &NodeTables,
    at: usize,
    player: usize,
    reach: &[f64],
    policy: Policy,
) -> Vec<f64> {
    let below = |next, reach: &[f64]| hand_values(game, strategy, next, player, reach, policy);
    match game.nodes()[at].clone() {
        Node::Terminal => game.payoffs(at, player, reach),
        Node::Chance { next } => sum_rows(next.map(|next| below(next, reach))),
        Node::Decision { player: actor, next } => {
            let moves = next.zip(strategy[at].chunks(game.weights(actor).len()));
            match policy {
                _ if actor != player => sum_rows(moves.map(|(next, row)| below(next, &multiply(reach, row)))),
                Policy::Solved => sum_rows(moves.map(|(next, row)| multiply(&below(next, reach), row))),
                Policy::BestResponse => merge_rows(moves.map(|(next, _)| below(next, reach)), f64::max),
            }
        }
    }
}

/// What the player wins from the average deal.
pub(super) fn game_value(
    game: &impl VectorGame,
    strategy: &NodeTables,
    player: usize,
    policy: Policy,
) -> f64 {
    let values = hand_values(game, strategy, 0, player, game.weights(1 - player), policy);
    dot(&values, game.weights(player)) / game.deals()
}

/// The mean of what the two players would gain by their best replies.
pub(super) fn exploitability(game: &impl VectorGame, strategy: &NodeTables) -> f64 {
    // The values as solved add up to 0, so they drop out.
    ((game_value(game, strategy, 0, Policy::BestResponse)
        + game_value(game, strategy, 1, Policy::BestResponse))
        / 2.0)
        .max(0.0)
}
