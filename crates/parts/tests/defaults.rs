//! A game that has only its rules and its notation gets every other part from the defaults.

#[path = "../../engine/tests/common/kuhn.rs"]
mod kuhn;

use kuhn::{Action, Kuhn};
use qipai_engine::{Decision, Entry, Lang, Rng, Seat, Step, Table, Viewer};
use qipai_parts::{
    Block, Bots, Coach, CoachRequest, Formats, Line, Playable, Positions, Prompt, Scoring, Screen, WebView,
    scene, suite,
};
use serde_json::{Map, json};

impl Bots for Kuhn {}
impl Coach for Kuhn {}
impl Formats for Kuhn {}
impl Positions for Kuhn {}
impl Prompt for Kuhn {}
impl Scoring for Kuhn {}
impl Screen for Kuhn {}
impl WebView for Kuhn {}
impl qipai_parts::Examiner for Kuhn {}

fn table_after(cards: [u8; 2], actions: &[Action]) -> Table<Kuhn> {
    let mut table = suite::table(&[]);
    table.step(Entry { step: Step::Chance(cards), note: None }).unwrap();
    for &action in actions {
        table.decide(suite::awaited(&table).unwrap(), Decision::plain(action)).unwrap();
    }
    table
}

fn names() -> [String; 2] {
    ["Ann".into(), "Bo".into()]
}

#[test]
fn the_defaults_pass_the_suite() {
    fn check<G: Playable>() {
        suite::check_bots::<G>(&[], 20);
        suite::check_screen::<G>(&[], 20);
        suite::check_web_view::<G>(&[], 20);
        suite::check_prompt::<G>(&[], 20);
    }
    check::<Kuhn>();
}

#[test]
#[should_panic(expected = "does not fit the `SCORE_RANGE` WinOrLose")]
fn a_game_with_stakes_is_told_to_declare_its_range() {
    suite::check_scoring::<Kuhn>(&[], 20);
}

#[test]
fn the_bots_call_with_the_best_card_and_fold_the_worst() {
    for name in ["easy", "medium", "hard"] {
        for (card, expected) in [(2, Action::Bet), (0, Action::Pass)] {
            let table = table_after([1, card], &[Action::Bet]);
            let decision = <Kuhn>::bot(name).unwrap().decide(&table.info_state(Seat(1)), &mut Rng::new(0));
            assert_eq!(decision.action, expected, "{name} with {card}");
        }
    }
}

#[test]
fn the_screen_shows_the_view_and_the_legal_moves() {
    let table = table_after([1, 2], &[Action::Bet]);
    let info = table.info_state(Seat(1));
    let lines: Vec<String> = <Kuhn>::table(&info.view, &names(), Lang::En).iter().map(Line::text).collect();
    assert_eq!(lines, ["  is dealt  true", "  my turn   true", "  cards     [-, 2]", "  history   [bet]"]);
    assert_eq!(<Kuhn>::ask(&info.view, &names(), Lang::En).text(), "Your move: pass | bet");
    let event = info.events().last().unwrap();
    assert_eq!(
        <Kuhn>::narrate(event, &info.view, &names(), Lang::En)[0].text(),
        "acted (seat 0, action bet)"
    );
}

#[test]
fn a_model_and_an_outside_program_are_given_the_view() {
    let table = table_after([1, 2], &[Action::Bet]);
    let info = table.info_state(Seat(1));
    let position = "You are in seat 1.\nis dealt: true\nmy turn: true\ncards: [-, 2]\nhistory: [bet]";
    assert_eq!(<Kuhn>::describe(&info, qipai_parts::Aids::ALL, Lang::En), position);
    assert_eq!(<Kuhn>::question(&info).unwrap()["view"]["cards"], json!([null, 2]));
}

#[test]
fn the_room_gets_the_view_and_the_scores() {
    let table = table_after([2, 0], &[Action::Pass, Action::Bet, Action::Pass]);
    let viewer = Viewer::Seat(Seat(0));
    assert!(scene(&table, viewer, Lang::En).get().contains(r#""cards":[2,null]"#));
    let summary = <Kuhn>::summary(&table.info_state(Seat(0)).view, table.events(viewer), &names(), Lang::En);
    assert_eq!(summary.headline, "Bo won");
    assert_eq!(summary.details, ["Ann -1", "Bo +1"]);
    assert_eq!(summary.winners, [Seat(1)]);
}

#[test]
fn positions_and_the_coach_say_what_is_missing() {
    let refusal = <Kuhn>::moves(&Map::new()).err().unwrap();
    assert_eq!(refusal.to_string(), "kuhn cannot read positions; try `qipai play kuhn`");
    let table = table_after([1, 2], &[]);
    let advice = <Kuhn>::advise(&table.info_state(Seat(0)), &CoachRequest::default());
    assert_eq!(advice.advised, None);
    assert!(
        matches!(&advice.panels[0].blocks[0], Block::Text(text) if text.to_string().contains("no advice"))
    );
}
