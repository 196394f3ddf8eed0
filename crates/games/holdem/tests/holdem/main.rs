mod betting;
mod blueprint;
mod bots;
mod coach;
mod habits;
mod histories;
mod notation;
mod phh_fields;
mod pots;
mod ranges;
mod results;
mod scene;
mod sites;
mod spots;
mod study;
mod table;
mod ten_seats;
mod tracker;

use qipai_engine::{Game, Message, Table, Turn, Viewer};
use qipai_holdem::{Holdem, Public};
use qipai_parts::{Formats, ImportedHand, Positions, suite};
use serde_json::{Value, json};

/// A PHH hand at blinds of 50 and 100. Seats count from the left of the button.
fn position(stacks: &[i64], actions: &str) -> Value {
    let actions: Vec<&str> = actions.split(", ").filter(|action| !action.is_empty()).collect();
    json!({"ante_trimming_status": true, "blinds_or_straddles": [50, 100], "starting_stacks": stacks, "actions": actions})
}

/// The amounts that `moves` offers: `[call, min_raise_to, max_raise_to]`, or `[call]` when raising is closed.
fn legal_amounts(stacks: &[i64], actions: &str) -> Vec<i64> {
    let answer = Holdem::moves(position(stacks, actions).as_object().unwrap()).unwrap().json;
    let amounts = [&answer["call"]].into_iter().chain(answer["raise_to"].as_array().into_iter().flatten());
    amounts.map(|amount| amount.as_i64().unwrap()).collect()
}

fn import(text: &str) -> Vec<Result<ImportedHand<Holdem>, Message>> {
    let lines = (1..).zip(text.lines()).skip_while(|(_, line)| !Holdem::recognises(line));
    Holdem::import(Box::new(lines.map(|(number, line)| (number, Ok(line.into()))))).collect()
}

/// The table after the only hand of a history, or why the hand is refused.
fn read(text: &str) -> Result<Table<Holdem>, String> {
    let [hand] = <[_; 1]>::try_from(import(text)).ok().expect("one hand");
    match hand.map_err(|problem| problem.to_string())? {
        ImportedHand { fault: Some(fault), .. } => Err(fault.to_string()),
        ImportedHand { record, .. } => Ok(record.referee().unwrap().table),
    }
}

/// Writes a position as a PHH file.
fn phh(position: &Value) -> String {
    position.as_object().unwrap().iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
}

/// The table after these PHH actions.
fn played(stacks: &[i64], actions: &str) -> Table<Holdem> {
    read(&phh(&position(stacks, actions))).unwrap()
}

fn public(table: &Table<Holdem>) -> Public {
    table.game().view(Viewer::Spectator).public
}

/// The stacks after a finished hand.
fn stacks(table: &Table<Holdem>) -> Vec<i64> {
    assert_eq!(table.turn(), Turn::Over);
    public(table).seats.iter().map(|state| state.stack).collect()
}

const TABLES: [&[&str]; 5] = [
    &[],
    &["seats=2", "stack=700"],
    &["seats=9", "stack=900", "ante=15", "rebuy=false"],
    &["seats=3", "stack=7", "big_blind=5", "ante=1"],
    &["stacks=300,,2500", "stack=800"],
];

#[test]
fn the_rules_pass_the_shared_suite() {
    for rules in TABLES {
        suite::check_rules::<Holdem>(rules, 80);
    }
}

#[test]
fn the_notation_passes_the_shared_suite() {
    for rules in TABLES {
        suite::check_notation::<Holdem>(rules, 80);
    }
}

#[test]
fn the_scoring_passes_the_shared_suite() {
    for rules in TABLES {
        suite::check_scoring::<Holdem>(rules, 80);
    }
}

#[test]
fn the_screen_passes_the_shared_suite() {
    for rules in TABLES {
        suite::check_screen::<Holdem>(rules, 80);
    }
}

#[test]
fn the_web_view_passes_the_shared_suite() {
    for rules in TABLES {
        suite::check_web_view::<Holdem>(rules, 80);
    }
}

#[test]
fn the_prompt_passes_the_shared_suite() {
    for rules in TABLES {
        suite::check_prompt::<Holdem>(rules, 80);
    }
}

#[test]
fn bots_pass_the_shared_suite() {
    for rules in TABLES {
        suite::check_bots::<Holdem>(rules, 15);
    }
}

#[test]
fn numbered_actions_are_legal() {
    for rules in TABLES {
        suite::check_encoding::<Holdem>(rules, 60);
    }
}

#[test]
fn outside_players_are_asked_what_advise_reads() {
    for rules in TABLES {
        suite::check_positions::<Holdem>(rules, 60);
    }
}

#[test]
fn each_viewer_is_told_what_the_saved_playthrough_says() {
    suite::check_playthrough::<Holdem>(&["seats=3"], "tests/playthrough.txt".as_ref());
}
