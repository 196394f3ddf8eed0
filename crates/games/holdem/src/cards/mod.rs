//! Cards and what can be worked out from them alone: hand strength, board texture, ranges and equity.
//!
//! Nothing here knows of seats or betting, so the rules and the solver can both build on it. A set of cards is
//! often passed as a `u64` with one bit for each card.

mod equity;
mod evaluator;
mod hand;
mod holding_table;
mod range;
mod range_term;
mod range_text;
mod starting_hands;
mod texture;
mod weighted_range;

pub use equity::Equity;
pub(crate) use equity::{ShowdownTally, margin_95};
pub(crate) use evaluator::{CardSet, best_five, hand_name, short_hand_name, straight_top};
pub use evaluator::{Category, Strength, hand_strength};
pub use hand::{Board, Hole};
pub(crate) use hand::{card_bits, find_repeat, repeat_error};
pub(crate) use holding_table::HoldingTable;
pub use range::Range;
pub(crate) use range_text::read_weights;
pub(crate) use starting_hands::{COMBOS, STARTING_HANDS, all_holes, combo_index, grid_cell, percentile};
pub(crate) use texture::{BoardTexture, Holding, describe_texture};
pub(crate) use weighted_range::{WeightedRange, equity_against};
