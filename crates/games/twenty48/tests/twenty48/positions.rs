//! How the boards of `qipai moves` and `qipai advise` are read or refused.

use qipai_engine::Message;
use qipai_parts::Positions;
use qipai_twenty48::Twenty48;
use serde_json::{Value, json};

use crate::board;

fn moves(board: Value) -> Result<Value, Message> {
    Twenty48::moves(json!({"board": board}).as_object().unwrap()).map(|answer| answer.json.into())
}

#[test]
fn a_board_may_be_a_list_rows_or_text() {
    let expected = json!({
        "legal": ["left", "right", "down"],
        "after": {
            "left": {"board": board("4"), "reward": 4},
            "right": {"board": board("0 0 0 4"), "reward": 4},
            "down": {"board": board("0 0 0 0/0 0 0 0/0 0 0 0/2 2"), "reward": 0},
        },
    });
    for given in [
        json!(board("2 2")),
        json!([[2.0, 2.0, 0.0, 0.0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]),
        json!("2，２ . . / 0,0,0,0 / 0 0 0 0 / . . . ."),
    ] {
        assert_eq!(moves(given), Ok(expected.clone()));
    }
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    let ending = |cells: &[Value]| Value::from([&vec![json!(0); 16 - cells.len()], cells].concat());
    for (given, words) in [
        (ending(&[json!(3)]), "row 4, column 4: `3` is not a tile"),
        (ending(&[json!(1)]), "`1` is not a tile"),
        (ending(&[json!(-2)]), "`-2` is not a tile"),
        (ending(&[json!(2.5)]), "`2.5` is not a tile"),
        (ending(&[json!(null)]), "`null` is not a tile"),
        (ending(&[json!(262_144)]), "`262144` is not a tile"),
        (ending(&[json!(1_u64 << 40)]), "`1099511627776` is not a tile"),
        (ending(&[json!(131_072), json!(131_072)]), "two tiles of 131072"),
        (ending(&[]), "no tiles"),
        (json!(vec![2; 15]), "16 cells, not 15"),
        (json!(7), "a list of 16 numbers"),
    ] {
        let refusal = moves(given).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_dead_board_has_no_moves_and_gets_no_advice() {
    let dead = json!({"board": board("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2")});
    assert_eq!(moves(dead["board"].clone()), Ok(json!({"legal": [], "after": {}})));
    let refusal = Twenty48::reconstruct(dead.as_object().unwrap()).err().unwrap();
    assert!(refusal.to_string().contains("the game is over"));
}
