//! The questions of `moves` and `advise`: a game's name, a space, and the position as JSON.

use qipai_catalog::{GameVisitor, with_game};
use qipai_engine::{Lang, Rng, Table};
use qipai_parts::Playable;
use serde_json::{Map, Value};

use crate::tables::{TableVisitor, awaited, headings, with_table};

pub(crate) fn run(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let Some((game, json)) = text.split_once(' ') else { return false };
    serde_json::from_str(json).is_ok_and(|position| with_game(game, Question(position)) == Ok(true))
}

struct Question(Map<String, Value>);

impl GameVisitor for Question {
    type Output = bool;

    fn run<G: Playable>(mut self) -> bool {
        // A key such as `--hand` holds the text of that flag.
        for field in G::MOVES_FIELDS.iter().chain(G::ADVISE_FIELDS) {
            if let Some(flag) = self.0.get(&format!("--{}", field.name)).and_then(Value::as_str) {
                self.0.insert(field.name.into(), field.read(flag));
            }
        }
        // An ending of many cards would take seconds to solve.
        let is_short = self.0.get("hands").is_none_or(|hands| hands.to_string().len() < 40);
        let listed =
            G::moves(&self.0).is_ok() || is_short && G::solve(&self.0).is_ok_and(|answer| answer.is_some());
        let Ok((table, seat)) = G::reconstruct(&self.0) else { return listed };
        let info = table.info_state(seat);
        let action = G::bot("easy").unwrap().decide(&info, &mut Rng::new(0)).action;
        assert_eq!(info.check(&action), Ok(()), "{action:?} was advised");
        G::describe(&info, qipai_parts::Aids::ALL, Lang::En);
        // Blackjack's advice works out exact values, which would take nearly all of the time.
        if G::ID != "blackjack" {
            G::advice(&info, &action);
        }
        true
    }
}

/// Gives the question that an outside program would be asked at a table.
struct QuestionSeed;

impl TableVisitor for QuestionSeed {
    type Output = Option<String>;

    fn run<G: Playable>(self, table: Table<G>) -> Option<String> {
        Some(format!("{} {}", G::ID, G::question(&table.info_state(awaited(&table)?))?))
    }
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let asked =
        headings(&[0, 1, 2, 5, 12]).filter_map(|heading| with_table(&heading, QuestionSeed).expect(&heading));
    // Outside programs are asked about Junqi under any rules, but `advise` answers only under the default ones.
    let asked = asked.filter(|question| !(question.starts_with("junqi") && question.contains("\"rules\"")));
    let others = include_str!("../positions.txt").lines().map(String::from);
    asked.chain(others).map(String::into_bytes).collect()
}
