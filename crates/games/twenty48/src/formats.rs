//! What `qipai check` reports about a record. No other program's records are read or written.

use qipai_engine::{Game, Record, Table, Viewer};
use qipai_parts::Formats;
use serde_json::{Map, Value};

use crate::rules::Twenty48;

impl Formats for Twenty48 {
    fn findings(_: &Record<Self>, table: &Table<Self>) -> Map<String, Value> {
        let view = table.game().view(Viewer::Spectator);
        Map::from_iter([
            ("score".into(), view.score.into()),
            ("largest".into(), view.board.largest().into()),
            ("undone".into(), table.undone().into()),
        ])
    }
}
