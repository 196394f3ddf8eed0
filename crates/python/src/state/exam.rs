//! An exam's positions, as states with the value of every move.

use pyo3::prelude::*;
use qipai_arena::PositionBank;
use qipai_catalog::{EncodingVisitor, with_encoding};
use qipai_engine::{Message, Rules};
use qipai_files::Home;
use qipai_parts::{Encode, Playable};
use serde_json::{Value, json};

use super::class::State;
use super::hand::Hand;
use crate::convert::{json_of, value_error};

struct FindPosition {
    rules: Value,
    seed: u64,
    index: u64,
}

impl EncodingVisitor for FindPosition {
    type Output = Result<(State, String), Message>;

    fn run<G: Playable + Encode>(self) -> Self::Output {
        let setup = G::setup(&Rules::from_json(G::RULES, &self.rules)?)?;
        let folder = Home::find().ok().map(|home| home.positions());
        let position = PositionBank::<G>::new(&setup, self.seed, folder.as_deref())?.position(self.index)?;
        let info = position.table.info_state(position.seat);
        let mut moves: Vec<(String, f64)> = position
            .values
            .iter()
            .map(|(action, _)| (G::spell(&info.view, action), position.loss(Some(action))))
            .collect();
        moves.sort_by(|one, other| one.1.total_cmp(&other.1));
        let facts = json!({
            "kind": position.kind.key,
            "moves": moves,
            "values": json!(position.values).to_string(),
            "cap": G::SYLLABUS.map(|syllabus| syllabus.max_loss),
        });
        Ok((State(Box::new(Hand::of(&position.table, self.seed))), facts.to_string()))
    }
}

/// Returns the position that `qipai exam` has at this index, and as JSON its `kind`, its `moves` with their losses from
/// the best on, the `values` that `State._loss` takes, and the `cap` on a loss.
#[pyfunction]
pub(crate) fn exam_position(
    py: Python<'_>,
    game: &str,
    rules: &Bound<'_, PyAny>,
    seed: u64,
    index: u64,
) -> PyResult<(State, String)> {
    let find = FindPosition { rules: json_of(rules)?, seed, index };
    py.detach(|| with_encoding(game, find)).flatten().map_err(value_error)
}
