//! Moves, fights, layouts and endings, and the words in which a move is refused.

use std::collections::BTreeSet;

use qipai_engine::{Decision, Entry, Game, Notation, Rng, Seat, Step, Table, Turn, Viewer};
use qipai_junqi::{Ending, Junqi, Kind, Layout, Outcome, Phase, Point, Preset, Public};
use qipai_parts::{Positions, suite};
use serde_json::{Value, json};

use crate::{TABLES, play};

/// A marshal, an engineer and a colonel in front, and the flag on the left.
const LAYOUT: &str = "91523/7.B.8/63.47/4.B.6/1M215/MFM23";

pub(crate) fn table(rules: &[&str]) -> Table<Junqi> {
    let mut table = suite::table::<Junqi>(&[rules, &["dealt=true"]].concat());
    let layout = Layout::read(LAYOUT).unwrap();
    table.step(Entry { step: Step::Chance([layout; 4]), note: None }).unwrap();
    table
}

fn public(table: &Table<Junqi>) -> Public {
    table.game().view(Viewer::Spectator).public
}

fn say_as(table: &mut Table<Junqi>, seat: Seat, text: &str) -> Result<(), String> {
    let action = Junqi::parse(&table.info_state(seat).view, text).map_err(|problem| problem.to_string())?;
    table.decide(seat, Decision::plain(action)).map_err(|illegal| Junqi::explain(&illegal).to_string())
}

pub(crate) fn say(table: &mut Table<Junqi>, text: &str) -> Result<(), String> {
    say_as(table, public(table).waiting_for().first().unwrap(), text)
}

/// Every seat steps into a camp in one round and out in the next, which uses up turns without a fight.
fn play_quiet_rounds(table: &mut Table<Junqi>, rounds: usize) {
    for round in 0..rounds {
        for [post, camp] in [["i6", "h5"], ["l9", "m8"], ["i12", "j13"], ["f9", "e10"]] {
            say(table, &if round % 2 == 0 { format!("{post} {camp}") } else { format!("{camp} {post}") })
                .unwrap();
        }
    }
}

/// Where the first of these pieces can go, on an otherwise empty board.
fn legal(preset: &str, pieces: &[([i64; 2], &str)]) -> Vec<[i64; 2]> {
    let piece = |point: Point| {
        pieces.iter().find(|(at, _)| Point::try_from(*at) == Ok(point)).map_or("..", |(_, piece)| piece)
    };
    let question = json!({"position": Point::all().map(piece).collect::<String>(), "from": pieces[0].0, "rules": {"preset": preset}});
    serde_json::from_value(Junqi::moves(question.as_object().unwrap()).unwrap().json["legal"].clone())
        .unwrap()
}

#[test]
fn pieces_slide_and_only_engineers_turn() {
    let colonel = legal("standard", &[([15, 6], "05")]);
    assert!(colonel.len() == 23 && colonel.contains(&[1, 6]) && colonel.contains(&[10, 1]));
    assert_eq!(["01", "05"].map(|piece| legal("standard", &[([11, 8], piece)]).len()), [75, 11]);
    assert!(legal("standard", &[([16, 7], "15")]).is_empty(), "a headquarters freezes its piece");
}

#[test]
fn the_presets_differ_over_curves_roads_camps_and_headquarters() {
    for (pieces, to, allowed) in [
        (&[([11, 10], "05"), ([10, 10], "12")][..], [10, 12], [true, false]),
        (&[([11, 8], "05")], [12, 8], [true, false]),
        (&[([12, 8], "05")], [11, 7], [false, true]),
        (&[([12, 8], "05"), ([12, 7], "12")], [12, 7], [false, true]),
        (&[([15, 7], "05")], [16, 7], [true, false]),
    ] {
        assert_eq!(["standard", "4gj"].map(|preset| legal(preset, pieces).contains(&to)), allowed, "{to:?}");
    }
}

#[test]
fn the_first_case_that_fits_decides_a_fight() {
    use Kind::*;
    let fights = [
        (Bomb, Mine),
        (Bomb, Flag),
        (Marshal, Bomb),
        (Colonel, Flag),
        (Engineer, Mine),
        (Marshal, Mine),
        (Major, Major),
        (Engineer, Lieutenant),
    ];
    let [both, win, lose] = [Outcome::Both, Outcome::Win, Outcome::Lose];
    assert_eq!(
        fights.map(|(one, other)| one.attacks(other, false)),
        [both, both, both, win, win, lose, both, lose]
    );
    assert_eq!(Bomb.attacks(Flag, true), win);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut table = table(&[]);
    let before = table.game().clone();
    for (text, words) in [
        ("11,8 17,8", "not a point"),
        ("11,8 7,7", "not a point"),
        ("11,8 0,0", "not a point"),
        ("11,8 -1,8", "give two points"),
        ("i7 from i6", "give two points"),
        ("i6 h6 (colonel)", "your own side"),
        ("i6 g9", "no clear road"),
        ("h2 h3", "a mine never moves"),
        ("j1 j2", "in a headquarters"),
        ("l9 k9", "no piece on l9"),
        ("resign", "before turn 20"),
    ] {
        assert!(say(&mut table, text).unwrap_err().contains(words), "{text}");
    }
    play_quiet_rounds(&mut table, 6);
    assert!(say_as(&mut table, Seat(1), "resign").unwrap_err().contains("not that seat's turn"));
    assert_eq!(public(&table).cells, before.view(Viewer::Spectator).public.cells);
}

#[test]
fn a_refused_layout_names_the_piece_and_the_rule() {
    let mut table = suite::table::<Junqi>(&[]);
    table.step(Entry { step: Step::Chance([Layout::read(LAYOUT).unwrap(); 4]), note: None }).unwrap();
    for (swap, words) in [
        ("i5 i6", "the bomb cannot stand on line 1, file 3: bombs stay off the front line"),
        ("h2 g3", "the mine cannot stand on line 4, file 1: mines go in the last two lines"),
        ("h1 g1", "the flag goes in a headquarters"),
        ("g5 h5", "only camps may be"),
        (&LAYOUT.replace('8', "9"), "2 of the marshal"),
    ] {
        assert!(say(&mut table, swap).unwrap_err().contains(words), "{swap}");
    }
    say(&mut table, "swap h1 j1").unwrap();
    assert_eq!(
        (table.info_state(Seat(0)).view.layout().0[28], public(&table).phase),
        (Some(Kind::Flag), Phase::Arranging)
    );
}

#[test]
fn automatic_layouts_are_legal_varied_and_guard_the_flag() {
    let mut seen = BTreeSet::new();
    for (seed, preset) in (0..200).zip([Preset::Standard, Preset::FourGj].into_iter().cycle()) {
        let layout = Layout::sensible(preset, &mut Rng::new(seed));
        assert_eq!(
            [layout.check(preset), Layout::random(preset, &mut Rng::new(seed)).check(preset)],
            [Ok(()); 2]
        );
        let slots = |kind| (0..30).filter(move |&slot| layout.0[slot] == Some(kind));
        assert!(slots(Kind::Flag).all(|flag| layout.0[flag - 5] == Some(Kind::Mine)));
        assert!(slots(Kind::Bomb).all(|bomb| layout.0[bomb - 5] >= Some(Kind::MajorGeneral)));
        assert!(seen.insert(layout.to_string()));
    }
}

#[test]
fn a_marshals_death_shows_its_flag_and_nothing_else() {
    let mut table = table(&["seats=2"]);
    for text in ["g6 g7", "k12 k11", "g7 g11", "k11 g11"] {
        say(&mut table, text).unwrap();
    }
    let shown: Vec<Kind> = table.game().view(Viewer::Spectator).ranks.into_iter().flatten().collect();
    assert_eq!(shown, [Kind::Flag; 2]);
}

#[test]
fn every_ending_shows_every_rank() {
    for (moves, ending) in [
        (&["resign", "l9 m8", "resign"][..], Ending::Won { team: 1 }),
        (&["draw", "y", "n", "skip", "draw", "y", "y", "y"], Ending::Agreed),
        (&["skip"; 19], Ending::Won { team: 1 }),
    ] {
        let mut table = table(&[]);
        play_quiet_rounds(&mut table, 6);
        for text in moves {
            say(&mut table, text).unwrap();
        }
        assert_eq!(public(&table).phase, Phase::Over(ending));
        assert_eq!(table.info_state(Seat(1)).view.ranks.iter().flatten().count(), 100);
    }
}

#[test]
fn the_seventy_first_quiet_move_draws() {
    let mut table = table(&[]);
    play_quiet_rounds(&mut table, 17);
    say(&mut table, "h5 i6").unwrap();
    say(&mut table, "m8 l9").unwrap();
    assert_ne!(table.turn(), Turn::Over);
    say(&mut table, "j13 i12").unwrap();
    assert_eq!((public(&table).phase, table.scores()), (Phase::Over(Ending::Quiet), vec![0; 4]));
}

#[test]
fn a_seat_left_with_only_fixed_pieces_is_out_at_once() {
    let mut exits = 0;
    for seed in 0..10 {
        let table = play(&["quiet=500"], "random", seed, |table, _| {
            let view = table.game().view(Viewer::Omniscient);
            let can_move = |seat| {
                view.public
                    .army(seat)
                    .any(|(piece, _)| view.ranks[piece.index()].is_some_and(Kind::is_mobile))
            };
            assert!(view.public.alive.iter().all(can_move));
        });
        // These games end by a flag or by a seat with no move, and those endings show every rank too.
        assert_eq!(table.info_state(Seat(1)).view.ranks.iter().flatten().count(), 100);
        exits +=
            table.events(Viewer::Spectator).filter(|event| json!(event)["out"]["why"] == "no_move").count();
    }
    assert!(exits > 0);
}

#[test]
fn games_between_bots_are_fought_to_a_result() {
    for rules in TABLES {
        let decided = (0..10).filter(|&seed| play(rules, "medium", seed, |_, _| {}).scores()[0] != 0).count();
        assert!(decided >= 8, "{decided} of 10 under {rules:?}");
    }
}

#[test]
#[ignore = "needs QIPAI_CORPUS"]
fn legal_moves_equal_the_reference() {
    let path = suite::corpus("junqi/moves.jsonl");
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        assert_eq!(Junqi::moves(case.as_object().unwrap()).unwrap().json["legal"], case["to"], "{line}");
    }
}

#[test]
fn a_move_is_never_read_backwards_or_in_part() {
    let mut table = suite::table::<Junqi>(&[]);
    table.deal(&mut Rng::new(0)).unwrap();
    while public(&table).phase == Phase::Arranging {
        say(&mut table, "ready").unwrap();
    }
    let view = table.info_state(Seat(0)).view;
    let read = |text: &str| {
        Junqi::parse(&view, text).map(|action| Junqi::notate(&action)).map_err(|why| why.to_string())
    };
    assert_eq!(read("从i6走到i7").unwrap(), "i6-i7");
    for (text, words) in [
        ("i7 <- i6", "point first"),
        ("到i7从i6", "point first"),
        ("i7从i6", "two points"),
        ("swap i6 i7", "only while arranging"),
        (&format!("i6 i1{}2", " ".repeat(400)), "at most 400"),
    ] {
        assert!(read(text).unwrap_err().contains(words), "{text}");
    }
}
