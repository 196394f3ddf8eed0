//! An imported hand may have ten seats, one more than a table that qipai deals.

use qipai_engine::{Game, Lang, Record, Rng, Seat, Step, Table, Viewer};
use qipai_holdem::{Holdem, Memory, View};
use qipai_parts::{Bots, Coach, CoachRequest, CoachStyle, Encode, Prompt, Scoring, Screen, WebView};
use serde_json::{Value, json};

use crate::habits::tournament;
use crate::histories::{export, record};
use crate::{public, read, stacks};

/// Everyone limps. On the flop the button bets, and only the small blind calls.
fn family_pot() -> String {
    let each =
        |names: &str, verb: &str| names.chars().map(|name| format!("{name}: {verb}; ")).collect::<String>();
    let play = format!(
        "A: posts small blind 125; B: posts big blind 250; Dealt to J [Kc Kd]; {}A: calls 125; B: checks; \
         *** FLOP *** [2c 5d 9h]; {}J: bets 750; A: calls 750; {}*** TURN *** [3s]; *** RIVER *** [Jd]; \
         A: shows [9c 8c]; C: shows [Qs Js]; J collected 4000 from pot",
        each("CDEFGHIJ", "calls 250"),
        each("ABCDEFGHI", "checks"),
        each("BCDEFGHI", "folds"),
    );
    tournament(&[1000; 10], &play, 4000)
}

/// Replays a hand, draws each stage for every viewer, and has the coach judge each seat whose cards are known.
pub(crate) fn show_to_everyone(record: &Record<Holdem>) {
    let names = &record.players;
    let mut table = Table::<Holdem>::new(record.setup.clone()).unwrap();
    for entry in &record.entries {
        if let Step::Act(seat, action) = entry.step {
            let info = table.info_state(seat);
            assert!(!Holdem::describe(&info, qipai_parts::Aids::ALL, Lang::En).is_empty());
            if info.view.hole().is_some() {
                assert!(Holdem::judge(&info, &action).is_some());
            }
        }
        table.step(entry.clone()).unwrap();
        for viewer in Seat::all(names.len()).map(Viewer::Seat).chain([Viewer::Omniscient]) {
            let view = table.game().view(viewer);
            assert!(!Holdem::table(&view, names, Lang::En).is_empty());
            assert!(!Holdem::small_table(&view, names, Lang::En).is_empty());
            let scene = json!(qipai_parts::scene(&table, viewer, Lang::En));
            assert_eq!(scene["seats"].as_array().unwrap().len(), names.len());
        }
    }
    let view = table.game().view(Viewer::Omniscient);
    let lines =
        table.events(Viewer::Omniscient).flat_map(|event| Holdem::narrate(event, &view, names, Lang::En));
    assert!(lines.count() > record.entries.len());
    assert!(!Holdem::summary(&view, table.events(Viewer::Omniscient), names, Lang::En).winners.is_empty());
}

#[test]
fn ten_seats_are_refereed_named_and_exported() {
    let text = family_pot();
    let expected = [0, 750, 750, 750, 750, 750, 750, 750, 750, 4000];
    for text in [export(&text, "phh").unwrap(), export(&text, "pokerstars").unwrap(), text.clone()] {
        assert_eq!(stacks(&read(&text).unwrap()), expected);
    }
    let (_, table) = record(&text);
    let positions: Vec<&str> = Seat::all(10).map(|seat| public(&table).position(seat)).collect();
    assert_eq!(positions.join(" "), "SB BB UTG UTG+1 UTG+2 UTG+3 LJ HJ CO BTN");
    assert_eq!(Holdem::digest(&table, Seat(9)).result, 12.0);
    let expected_scores = table.game().expected_scores(&mut Rng::new(0)).unwrap();
    assert!(expected_scores.iter().sum::<f64>().abs() < 1e-6);
    assert!(read(&tournament(&[1000; 11], "", 0)).err().unwrap().contains("2 to 10 seats"));
}

#[test]
fn ten_seats_are_drawn_and_judged() {
    show_to_everyone(&record(&family_pot()).0);
}

#[test]
fn every_bot_and_the_coach_can_sit_among_ten() {
    let (record, _) = record(&family_pot());
    let mut table = Table::<Holdem>::new(record.setup).unwrap();
    for entry in record.entries {
        // Seat 2 opens with nine behind it, and seat 9 is the tenth.
        if let Step::Act(seat @ Seat(2 | 9), _) = entry.step {
            let info = table.info_state(seat);
            for name in Holdem::BOTS {
                let decision = Holdem::bot(name).unwrap().decide(&info, &mut Rng::new(0));
                assert_eq!(info.check(&decision.action), Ok(()), "{name}");
            }
            assert!(!Holdem::advise(&info, &CoachRequest::in_style(CoachStyle::Gto)).panels.is_empty());
            let mut features = vec![0.0; Holdem::SHAPE[0]];
            Holdem::observe(&info.view, info.memory, info.events(), &mut features);
            assert_eq!(features[..52].iter().sum::<f32>(), 2.0);
        }
        table.step(entry).unwrap();
    }
}

#[test]
fn the_tenth_seat_is_stored_only_where_it_is_used() {
    let lengths = |table: &Table<Holdem>| {
        let memory = json!(table.memories()[0]);
        let view = table.game().view(Viewer::Omniscient);
        assert_eq!(serde_json::from_value::<Memory>(memory.clone()).unwrap(), table.memories()[0]);
        assert_eq!(serde_json::from_value::<View>(json!(view)).unwrap(), view);
        assert_eq!(&serde_json::from_value::<Holdem>(json!(table.game())).unwrap(), table.game());
        let length = |list: &Value| list.as_array().unwrap().len();
        [length(&memory["habits"]), length(&memory["stories"]), length(&json!(view)["holes"])]
    };
    assert_eq!(lengths(&record(&family_pot()).1), [10; 3]);
    assert_eq!(lengths(&crate::played(&[500; 9], "p3 f")), [9; 3]);
}
