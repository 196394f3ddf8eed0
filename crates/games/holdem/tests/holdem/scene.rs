//! What the page is told: the scene, and the summary of a finished hand.

use qipai_engine::{Game, Lang, Notation, Rng, Seat, Table, Viewer};
use qipai_holdem::{Action, Holdem};
use qipai_parts::{Bots, Prompt, Summary, WebView, suite};
use serde_json::{Value, json};

use crate::{played, public, read};

const DEAL: &str = "d dh p1 KsKh, d dh p2 QsQh, d dh p3 AsAh";

fn scene(table: &Table<Holdem>, seat: u8) -> Value {
    json!(qipai_parts::scene(table, Viewer::Seat(Seat(seat)), Lang::En))
}

fn summary(table: &Table<Holdem>) -> Summary {
    let names = ["Ann", "Bo", "Cy", "Di"].map(String::from);
    let view = table.game().view(Viewer::Spectator);
    Holdem::summary(&view, table.events(Viewer::Spectator), &names, Lang::En)
}

#[test]
fn a_seat_that_takes_only_a_small_side_pot_has_lost() {
    let actions = format!("{DEAL}, p3 cbr 1000, p1 cbr 1100, p2 cc, d db 2c5d9h, d db 3s, d db Jd");
    let table = played(&[1100, 5000, 1000], &actions);
    assert_eq!(
        summary(&table).details,
        ["Cy +2000 · main pot 3000 with a pair of aces", "Ann -900 · side pot 200 with a pair of kings"]
    );
    let scene = scene(&table, 1);
    assert_eq!(scene["winning"], json!([["As", "Ah", "5d", "9h", "Jd"]]));
    assert_eq!(scene["seats"][2]["made_short"], "pair of aces");
    assert!(scene["highlight"].is_null());
}

#[test]
fn each_run_names_the_hand_that_won_it() {
    let table = read(include_str!("cash.txt")).unwrap();
    let details = summary(&table).details.join("\n");
    for words in [
        "run 1: main pot 4.68 with a pair of aces",
        "run 1: side pot 17 with a pair of kings",
        "run 2: main pot 4.67, side pot 17 with three queens",
    ] {
        assert!(details.contains(words), "{details}");
    }
    assert!(scene(&table, 0)["seats"].as_array().unwrap().iter().all(|seat| seat["made"].is_null()));
}

#[test]
fn a_pot_that_nobody_called_shows_no_cards() {
    let table = played(&[1000; 3], &format!("{DEAL}, p3 cbr 300, p1 f, p2 f"));
    assert_eq!(summary(&table).details, ["Cy +150 · pot 250, uncontested"]);
    assert_eq!(scene(&table, 2)["winning"], json!([[]]));
}

#[test]
fn a_board_that_plays_is_the_winning_five_and_a_rare_hand_is_announced() {
    let checks = "p1 cc, p2 cc";
    let actions =
        format!("{DEAL}, p3 f, {checks}, d db 5c6c7c, {checks}, d db 8c, {checks}, d db 9c, {checks}");
    let table = played(&[1000; 3], &actions);
    assert_eq!(summary(&table).details[0], "Ann ±0 · pot 100 (split) with a straight flush, five to nine");
    let scene = scene(&table, 2);
    assert!(scene["winning"][0].as_array().unwrap().iter().all(|card| card.as_str().unwrap().ends_with('c')));
    assert_eq!(scene["highlight"], "straight flush");
}

#[test]
fn the_last_seat_with_chips_wins_only_a_table_without_rebuys() {
    for (rebuy, is_final) in [("rebuy=false", true), ("rebuy=true", false)] {
        let mut table = suite::table::<Holdem>(&["seats=2", "stack=100", rebuy]);
        suite::play_out(&mut table, &mut Rng::new(1), |info, rng| {
            let mut decision = Holdem::bot("random").unwrap().decide(info, rng);
            decision.action = Action::Call;
            decision
        });
        let winner = public(&table).seats.iter().position(|state| state.stack == 200).unwrap();
        assert_eq!(scene(&table, 0)["champion"], json!(is_final.then_some(winner)));
        assert_eq!(summary(&table).headline.starts_with("Every chip to"), is_final);
    }
    let imported =
        played(&[500, 500], "d dh p1 KsKh, d dh p2 AsAh, p2 cbr 500, p1 cc, d db 2c5d9h, d db 3s, d db Jd");
    assert!(scene(&imported, 0)["champion"].is_null());
}

#[test]
fn a_price_is_told_to_the_seat_on_turn_and_to_those_still_to_act() {
    let table = played(&[400, 5000, 1000], &format!("{DEAL}, p3 cbr 600"));
    assert_eq!(scene(&table, 0)["choice"], json!({"call": 350, "all_in": true, "raise": null}));
    let upcoming = [0, 1, 2].map(|seat| scene(&table, seat)["upcoming"].clone());
    assert_eq!(upcoming, [Value::Null, json!({"call": 500, "all_in": false}), Value::Null]);
}

#[test]
fn the_boards_texture_gives_no_advice() {
    let table = played(&[1000; 3], &format!("{DEAL}, p3 cc, p1 cc, p2 cc, d db Kc7c2d"));
    assert_eq!(scene(&table, 0)["texture"], "Board: fairly dry, two of a suit");
}

#[test]
fn the_moves_of_a_cash_hand_read_back() {
    let table = read(
        "blinds_or_straddles = [0.02, 0.05]\nstarting_stacks = [5, 5, 3.81]\nactions = ['d dh p3 7d6d']",
    )
    .unwrap();
    let info = table.info_state(Seat(2));
    let write = |action: &Action| Holdem::notate_in(table.setup(), action);
    for action in info.legal_actions() {
        assert_eq!(Holdem::parse(&info.view, &write(&action)), Ok(action));
    }
    assert_eq!(write(&Action::RaiseTo(381)), "cbr 3.81");
}

#[test]
fn prompts_keep_the_broad_positions() {
    let table = played(&[1000; 9], "d dh p3 AsAh");
    assert_eq!(
        Holdem::describe(&table.info_state(Seat(2)), qipai_parts::Aids::ALL, Lang::En)
            .matches("(MP)")
            .count(),
        3
    );
}
