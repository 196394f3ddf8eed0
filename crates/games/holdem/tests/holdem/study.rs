//! The kinds of decision, the drill's deals, and spots for the solver's page.

use qipai_engine::{Lang, Rng, Table};
use qipai_holdem::solver::SpotText;
use qipai_holdem::{Action, Holdem, Range};
use qipai_parts::{Coach, DealtSpot};

use crate::{played, public};

/// The memory that the room allows a member's solution.
const MEMBER_BYTES: u64 = 500_000_000;
/// The button raises, and only the big blind calls.
const RAISED: &str = "p3 cbr 250, p1 f, p2 cc, d db Kd9s7c";

/// A three-handed hand in which all the cards are known.
fn hand(stack: i64, actions: &str) -> Table<Holdem> {
    played(&[stack; 3], &format!("d dh p1 QsQh, d dh p2 8h3d, d dh p3 AsJs, {actions}"))
}

fn kind(table: &Table<Holdem>) -> &'static str {
    Holdem::judge(&table.info_state(public(table).turn), &Action::Call).unwrap().kind.unwrap().key
}

fn solver_spot(table: &Table<Holdem>) -> Option<SpotText> {
    let spot = Holdem::solver_spot(&table.info_state(public(table).turn))?;
    Some(serde_json::from_value(spot).unwrap())
}

#[test]
fn each_decision_has_the_kind_that_players_would_give_it() {
    // A large pot keeps the coach's trees small.
    let flop = "p3 cbr 3000, p1 f, p2 cc, d db Kd9s7c";
    let turn = format!("{flop}, p2 cc, p3 cc, d db 2h");
    let river = format!("{turn}, p2 cc, p3 cc, d db 4c");
    let cases = [
        ("opening", "p3 f".into()),
        ("facing_limpers", "p3 cc".into()),
        ("facing_open", "p3 cbr 250".into()),
        ("big_blind_defence", "p3 cbr 250, p1 cc".into()),
        ("facing_three_bet", "p3 cbr 250, p1 cbr 900".into()),
        ("facing_four_bet", "p3 cbr 250, p1 cbr 900, p2 f, p3 cbr 2000".into()),
        ("continuation_bet", format!("{flop}, p2 cc")),
        ("flop_bet", flop.into()),
        ("facing_flop_bet", format!("{flop}, p2 cbr 500")),
        ("turn_bet", turn.clone()),
        ("facing_turn_bet", format!("{turn}, p2 cc, p3 cbr 500")),
        ("river_bet", river.clone()),
        ("facing_river_bet", format!("{river}, p2 cbr 500")),
        ("facing_raise", format!("{river}, p2 cbr 500, p3 cbr 1500")),
        ("multiway_bet", "p3 cc, p1 cc, p2 cc, d db Kd9s7c".into()),
        ("facing_multiway_bet", "p3 cc, p1 cc, p2 cc, d db Kd9s7c, p1 cbr 100".into()),
    ];
    for (expected, actions) in &cases {
        assert_eq!(kind(&hand(6000, actions)), *expected, "{actions}");
    }
    assert_eq!(kind(&hand(1500, "p3 cbr 1500")), "short_stack");
    assert_eq!(Holdem::KINDS.len(), cases.len() + 1);
}

#[test]
fn every_kind_is_dealt_with_a_choice_and_no_other_cards_in_view() {
    for (seed, &wanted) in (0..).zip(Holdem::KINDS) {
        let deal = || Holdem::deal_spot(wanted, &mut Rng::new(seed)).expect(wanted.key);
        let DealtSpot { table, seat, story } = deal();
        let info = table.info_state(seat);
        assert!(info.legal_actions().len() > 1, "{story}");
        assert_eq!(info.view.holes.iter().flatten().count(), 1);
        assert!(story.get(Lang::Zh).ends_with('。'), "{story}");
        if Holdem::is_quick_to_judge(&info) {
            assert_eq!(kind(&table), wanted.key, "{story}");
        }
        if seed < 3 {
            assert_eq!(deal().table.game(), table.game());
        }
    }
}

#[test]
fn a_drill_has_folds_among_its_answers_but_fewer_than_the_game_does() {
    let opening = Holdem::KINDS[0];
    let is_fold = |seed: &u64| {
        let DealtSpot { table, seat, .. } = Holdem::deal_spot(opening, &mut Rng::new(*seed)).unwrap();
        Holdem::judge(&table.info_state(seat), &Action::Fold).unwrap().best.0 == Action::Fold
    };
    let folds = (0..60).filter(is_fold).count();
    assert!((6..36).contains(&folds), "{folds} of 60");
}

#[test]
fn a_spot_starts_where_the_street_did_and_leads_to_the_decision() {
    let turn = format!("{RAISED}, p2 cc, p3 cbr 200, p2 cc, d db 2h, p2 cc, p3 cbr 600");
    let spot = solver_spot(&hand(10_000, &turn)).unwrap();
    assert_eq!([&spot.board, &spot.pot, &spot.stack, &spot.least_bet], ["Kd9s7c2h", "950", "9550", "100"]);
    assert_eq!(spot.line, "check, bet 600");
    assert!(spot.read().is_ok());
    // The big blind's real hand is in its range, though nobody would have played it so.
    let combos = Range::parse(&spot.ranges[0]).unwrap().combos();
    assert!(combos.iter().any(|([high, low], _)| format!("{high}{low}") == "8h3d"));

    let uneven = played(
        &[3000, 10_000],
        "d dh p1 QsQh, p2 cc, p1 cc, d db Kd9s7c, p1 cc, p2 cc, d db 2h, p1 cbr 100, p2 cbr 9900",
    );
    let spot = solver_spot(&uneven).unwrap();
    assert_eq!([&spot.stack, &spot.line], ["2900", "bet 100, all-in"]);
    assert!(spot.read().is_ok());
}

#[test]
fn only_a_street_that_began_heads_up_has_a_spot() {
    let three_way = "p3 cc, p1 cc, p2 cc, d db Kd9s7c";
    for actions in ["p3 f", three_way, &format!("{three_way}, p1 cbr 100, p2 f")] {
        assert_eq!(solver_spot(&hand(10_000, actions)), None, "{actions}");
    }
    assert!(solver_spot(&hand(10_000, &format!("{three_way}, p1 cbr 100, p2 f, p3 cc, d db 2h"))).is_some());
}

#[test]
fn a_flop_with_wide_ranges_fits_a_members_memory() {
    for actions in
        [RAISED, &format!("{RAISED}, p2 cc, p3 cbr 180"), "p3 cbr 250, p1 cbr 1000, p2 f, p3 cc, d db Kd9s7c"]
    {
        let spot = solver_spot(&hand(10_000, actions)).unwrap();
        let (plan, goal) = spot.read().unwrap();
        let bytes = plan.bytes(plan.precision_for(goal.target));
        assert!(bytes < MEMBER_BYTES, "{bytes} bytes for {spot:?}");
        assert!(spot.ranges.iter().all(|range| range.len() < 2000), "{spot:?}");
    }
}
