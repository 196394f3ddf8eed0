//! What a seat can deduce about hidden ranks, and that nothing else reaches it.

use qipai_engine::{Entry, Game, Rng, Seat, Step, Table, Viewer};
use qipai_junqi::{Action, Event, Junqi, Layout, Phase, Piece, Point};
use qipai_parts::{Bots, Positions};
use serde_json::{Value, json};

use crate::{TABLES, play};

/// Replays the same steps from layouts that `seat` cannot tell from the true ones.
fn replay_determinized(table: &Table<Junqi>, seat: Seat, rng: &mut Rng) -> Option<Table<Junqi>> {
    let info = table.info_state(seat);
    let ranks = Junqi::determinize(&info.view, info.memory, rng).view(Viewer::Omniscient).ranks;
    let layouts = [0, 1, 2, 3]
        .map(|owner| Layout(std::array::from_fn(|slot| ranks[Piece::new(Seat(owner), slot).index()])));
    let mut other = Table::new(*table.setup()).unwrap();
    other.step(Entry { step: Step::Chance(layouts), note: None }).unwrap();
    for entry in &table.entries()[1..] {
        other.step(entry.clone()).ok()?;
    }
    Some(other)
}

#[test]
fn the_tracker_never_rules_out_the_truth_and_learns_from_play() {
    for (seed, rules) in (0..6).zip(TABLES.into_iter().cycle()) {
        let table = play(rules, ["random", "medium"][seed as usize % 2], seed, |_, _| {});
        let info = table.info_state(Seat(0));
        let truth = table.game().view(Viewer::Omniscient).ranks;
        let pieces = || table.setup().all_seats().flat_map(Piece::army);
        for knowledge in [&info.memory.own, &info.memory.common] {
            assert!(pieces().all(|piece| knowledge.kinds(piece).contains(truth[piece.index()].unwrap())));
        }
        assert!(
            pieces().any(|piece| piece.seat() == Seat(1) && info.memory.own.kinds(piece).certain().is_some())
        );
    }
}

#[test]
fn shuffling_the_ranks_that_a_seat_cannot_know_changes_neither_its_view_nor_its_move() {
    let mut rng = Rng::new(0);
    let mut tried = 0;
    for seed in 0..3 {
        play(&["dealt=true"], "medium", seed, |table, seat| {
            // A seat with no move left says something of its army that the tracker does not keep.
            if table.entries().len() % 37 != 0
                || table.events(Viewer::Spectator).any(|event| json!(event)["out"]["why"] == "no_move")
            {
                return;
            }
            let Some(other) = replay_determinized(table, seat, &mut rng) else { return };
            if other.game().view(Viewer::Spectator).public.alive
                != table.game().view(Viewer::Spectator).public.alive
            {
                return;
            }
            assert_ne!(other.game(), table.game());
            assert!(other.events(Viewer::Seat(seat)).eq(table.events(Viewer::Seat(seat))));
            assert_eq!(other.info_state(seat).view, table.info_state(seat).view);
            for name in Junqi::BOTS {
                let choice = |table: &Table<Junqi>| {
                    Junqi::bot(name).unwrap().decide(&table.info_state(seat), &mut Rng::new(1))
                };
                assert_eq!(choice(&other), choice(table), "{name}");
            }
            tried += 1;
        });
    }
    assert!(tried >= 10, "{tried}");
}

/// Writes the question for `advise` independently of the crate's own writer.
fn question(table: &Table<Junqi>, seat: Seat) -> Value {
    let view = table.info_state(seat).view.into_owned();
    let event = |event: &Event| match *event {
        Event::Moved(result) => {
            let flag = |flag: Piece| {
                Point::at(16, 6 + flag.slot() as i64 % 5).map(|point| rotated(point.coords(), flag.seat().0))
            };
            Some(json!([
                result.from,
                result.to,
                result.outcome,
                result.flags.into_iter().flatten().filter_map(flag).collect::<Vec<_>>()
            ]))
        }
        Event::Skipped { seat, count } => Some(json!({"timeout": seat, "count": count})),
        Event::Out { seat, why } => Some(json!({"out": seat, "why": why})),
        _ => None,
    };
    json!({"seat": seat, "layout": view.layout(), "history": table.events(Viewer::Spectator).filter_map(event).collect::<Vec<_>>()})
}

fn rotated(coords: [u8; 2], quarters: u8) -> [u8; 2] {
    (0..quarters).fold(coords, |[row, column], _| [16 - column, row])
}

#[test]
fn a_history_gives_back_what_the_seat_knew() {
    play(&["dealt=true"], "medium", 4, |table, seat| {
        if table.entries().len() % 25 == 0 {
            let (rebuilt, _) = Junqi::reconstruct(question(table, seat).as_object().unwrap()).unwrap();
            assert_eq!(
                (rebuilt.info_state(seat).memory, rebuilt.info_state(seat).legal_actions()),
                (table.info_state(seat).memory, table.info_state(seat).legal_actions())
            );
        }
    });
    let (arranging, seat) = Junqi::reconstruct(json!({"seat": 2}).as_object().unwrap()).unwrap();
    assert!(
        arranging.info_state(seat).view.public.phase == Phase::Arranging
            && matches!(arranging.info_state(seat).legal_actions()[..], [Action::Ready(_)])
    );
}

#[test]
fn a_history_that_cannot_have_happened_is_refused() {
    for (history, words) in [
        (json!([[[6, 5], [6, 6], "move"], [[11, 8], [10, 8], "move"]]), "not that seat's turn"),
        (json!([[[6, 5], [6, 6], "win"]]), "does not fit the board"),
        (json!([[[6, 5], [13, 8], "move"]]), "no clear road"),
        (json!([[[10, 5], [11, 6], "win"]]), "no armies could"),
        (json!([{"out": 3, "why": "flag"}]), "cannot have gone out"),
        (json!([{"out": 3, "why": "resign"}]), "cannot have gone out"),
        (json!([{"timeout": 3, "count": 4}]), "count of missed turns"),
        (json!([[[7, 7], [6, 6], "move"]]), "event 1"),
    ] {
        let question = json!({"seat": 0, "layout": "915237.B.863.474.B.61M215MFM23", "history": history});
        let refusal = Junqi::reconstruct(question.as_object().unwrap()).err().unwrap().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}
