//! Reads a board that a user gives to `qipai moves` or `qipai advise`, and writes the answers.

use qipai_engine::{
    Game, InfoState, Message, Notation, Seat, Table, Turn, Words, excerpt, message, normalize,
};
use qipai_parts::{Answer, Field, FieldKind, Positions, read_fields};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::text::grid;
use crate::rules::board::not_a_tile;
use crate::rules::{Board, Direction, PLAYER, Setup, Twenty48};

const FIELDS: &[Field] = &[Field {
    name: "board",
    kind: FieldKind::Text,
    help: Words(
        "16 tiles, row by row, with 0 for an empty cell, such as 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,0",
        "逐行写出 16 格，空格写 0，如 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,0",
    ),
}];

#[derive(Deserialize)]
struct Question {
    board: Value,
}

impl Positions for Twenty48 {
    const MOVES_FIELDS: &'static [Field] = FIELDS;
    const ADVISE_FIELDS: &'static [Field] = FIELDS;

    fn moves(position: &Map<String, Value>) -> Result<Answer, Message> {
        let board = read_board(position)?;
        let legal = board.legal();
        let slides = || legal.iter().map(|direction| (direction, board.slide(direction)));
        let after = slides().map(|(direction, (board, reward))| {
            (Self::notate(&direction), json!({"board": board, "reward": reward}))
        });
        let json = Map::from_iter([("legal".into(), json!(legal)), ("after".into(), after.collect())]);
        let words = Message::new(|lang| {
            let outcomes = slides().map(|(direction, (board, reward))| {
                format!("{} +{reward}\n{}", direction.name().get(lang), grid(board))
            });
            outcomes.collect::<Vec<_>>().join("\n\n")
        });
        Ok(Answer { json, words: if legal.is_empty() { no_move_left() } else { words } })
    }

    fn reconstruct(position: &Map<String, Value>) -> Result<(Table<Self>, Seat), Message> {
        let game = Twenty48::from_board(read_board(position)?);
        if game.turn() == Turn::Over {
            return Err(no_move_left());
        }
        let mut table = Table::new(Setup::default()).map_err(|illegal| Self::explain(&illegal))?;
        table.resume(game, std::iter::empty());
        Ok((table, PLAYER))
    }

    fn advice(_: &InfoState<'_, Self>, direction: &Direction) -> Answer {
        let words = Message::new(|lang| direction.name().get(lang).into());
        Answer { json: Map::from_iter([("move".into(), json!(direction))]), words }
    }

    fn question(info: &InfoState<'_, Self>) -> Option<Value> {
        Some(json!({"board": info.view.board}))
    }
}

fn no_move_left() -> Message {
    message!("no move changes this board, so the game is over", "任何方向都无法移动，游戏已经结束")
}

/// Accepts a list of 16 cells, a list of four rows, or text with any usual separator between the numbers.
fn read_board(position: &Map<String, Value>) -> Result<Board, Message> {
    let Question { board } = read_fields(position, FIELDS)?;
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), normalize);
    let is_row = |row: &Value| row.as_array().is_some_and(|cells| cells.len() == 4);
    let words: Vec<String> = match &board {
        Value::Array(rows) if rows.iter().all(is_row) => {
            rows.iter().filter_map(Value::as_array).flatten().map(word).collect()
        }
        Value::Array(cells) => cells.iter().map(word).collect(),
        Value::String(text) => {
            let is_separator = |c: char| c.is_whitespace() || ",;/|[]、".contains(c);
            normalize(text).split(is_separator).filter(|word| !word.is_empty()).map(String::from).collect()
        }
        _ => return Err(message!("the board is a list of 16 numbers", "board 应为 16 个数的列表")),
    };
    if words.len() != 16 {
        return Err(message!("a board has 16 cells, not {}", "棋盘应有 16 格，而不是 {} 格", words.len()));
    }
    let mut tiles = [0; 16];
    for (cell, word) in words.iter().enumerate().filter(|(_, word)| *word != ".") {
        // Numerical libraries write whole numbers with a decimal point.
        let whole = word.strip_suffix(".0").unwrap_or(word);
        tiles[cell] = whole.parse().map_err(|_| not_a_tile(cell, excerpt(word, 24)))?;
    }
    if tiles == [0; 16] {
        return Err(message!("the board has no tiles", "棋盘上没有方块"));
    }
    Board::new(tiles)
}
