mod bots;
mod coach;
mod positions;
mod rules;

use qipai_engine::Table;
use qipai_parts::{Positions, suite};
use qipai_twenty48::{Board, Twenty48};
use serde_json::json;

/// Rows are separated by slashes, and cells that are left out at the end are empty.
fn board(text: &str) -> Board {
    let mut tiles = text.split([' ', '/']).filter_map(|word| word.parse().ok());
    Board::new(std::array::from_fn(|_| tiles.next().unwrap_or(0))).unwrap()
}

fn table_at(text: &str) -> Table<Twenty48> {
    Twenty48::reconstruct(json!({"board": board(text)}).as_object().unwrap()).unwrap().0
}

/// The rules of each table, and how many games to play at it.
const TABLES: [(&[&str], u64); 2] = [(&[], 12), (&["stop_at=32"], 4)];

#[test]
fn the_rules_pass_the_shared_suite() {
    for (rules, hands) in TABLES {
        suite::check_rules::<Twenty48>(rules, hands);
    }
}

#[test]
fn the_notation_passes_the_shared_suite() {
    for (rules, hands) in TABLES {
        suite::check_notation::<Twenty48>(rules, hands);
    }
}

#[test]
fn the_scoring_passes_the_shared_suite() {
    for (rules, hands) in TABLES {
        suite::check_scoring::<Twenty48>(rules, hands);
    }
}

#[test]
fn the_screen_passes_the_shared_suite() {
    for (rules, hands) in TABLES {
        suite::check_screen::<Twenty48>(rules, hands);
    }
}

#[test]
fn the_web_view_passes_the_shared_suite() {
    for (rules, hands) in TABLES {
        suite::check_web_view::<Twenty48>(rules, hands);
    }
}

#[test]
fn the_prompt_passes_the_shared_suite() {
    for (rules, hands) in TABLES {
        suite::check_prompt::<Twenty48>(rules, hands);
    }
}

#[test]
fn bots_pass_the_shared_suite() {
    suite::check_bots::<Twenty48>(&["stop_at=256"], 2);
}

#[test]
fn numbered_actions_are_legal() {
    suite::check_encoding::<Twenty48>(&[], 5);
}

#[test]
fn outside_players_are_asked_what_advise_reads() {
    suite::check_positions::<Twenty48>(&[], 3);
}

#[test]
fn each_viewer_is_told_what_the_saved_playthrough_says() {
    suite::check_playthrough::<Twenty48>(&["stop_at=32"], "tests/playthrough.txt".as_ref());
}
