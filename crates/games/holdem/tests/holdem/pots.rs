//! Side pots, split pots, the order of the showdown, and the expected value of an all-in.

use qipai_engine::{Game, Rng, Seat, Viewer};
use qipai_holdem::Event;
use qipai_parts::Scoring;

use crate::{phh, played, position, read, stacks};

const BOARD: &str = "d db 2c7d9h, d db 3s, d db Jd";

#[test]
fn an_all_in_player_keeps_a_share_of_the_main_pot() {
    let mut hand = position(
        &[1000, 1000, 100],
        "d dh p1 KsKh, d dh p2 QsQh, d dh p3 AsAh, p3 cbr 100, p1 cc, p2 cc, d db 2c7d9h, p1 cbr 200, p2 cc, \
         d db 3s, p1 cc, p2 cc, d db Jd, p1 cc, p2 cc",
    );
    hand["blinds_or_straddles"] = [25, 50].into();
    assert_eq!(stacks(&read(&phh(&hand)).unwrap()), [1100, 700, 300]);
}

#[test]
fn tied_winners_share_a_side_pot() {
    let actions = format!("d dh p1 AsAh, d dh p2 KsKh, d dh p3 KdKc, p3 cbr 300, p1 cc, p2 cc, {BOARD}");
    assert_eq!(stacks(&played(&[100, 300, 300], &actions)), [300, 200, 200]);
}

#[test]
fn each_pot_is_split_on_its_own_with_odd_chips_from_the_left_of_the_button() {
    let deal = "d dh p1 AsAh, d dh p2 AdAc, d dh p3 4s5h, d dh p4 4h5s, d dh p5 4d5c";
    let actions = format!("{deal}, p3 cc, p4 cc, p5 cc, p1 cc, {BOARD}");
    assert_eq!(stacks(&played(&[100, 100, 3, 4, 5], &actions)), [107, 105, 0, 0, 0]);
}

#[test]
fn an_unmatched_bet_comes_back_and_folded_chips_stay() {
    let table = played(
        &[5000, 5000, 400],
        &format!("d dh p1 KsKh, d dh p3 AsAh, p3 cbr 400, p1 cbr 3000, p2 f, {BOARD}"),
    );
    assert!(
        table.events(Viewer::Spectator).any(|event| *event == Event::Returned { seat: Seat(0), chips: 2600 })
    );
    assert_eq!(stacks(&table), [4600, 4900, 900]);
}

#[test]
fn a_big_blind_ante_is_dead_money_but_a_short_ante_wins_only_its_match() {
    let finish = |antes: [i64; 3], trimmed: bool| {
        let mut hand = position(
            &[1000, 1000, 4],
            &format!("d dh p2 KsKh, d dh p3 AsAh, {}p1 f, {BOARD}", if trimmed { "" } else { "p3 cc, " }),
        );
        hand["antes"] = antes.into();
        hand["ante_trimming_status"] = trimmed.into();
        stacks(&read(&phh(&hand)).unwrap())
    };
    assert_eq!(finish([0, 100, 0], false), [950, 942, 112]);
    assert_eq!(finish([10, 10, 10], true), [940, 1052, 12]);
}

/// Returns each seat in the order of the showdown and whether it showed, after the river is played as given.
fn showdown(river: &str) -> Vec<(u8, bool)> {
    let checks = "p1 cc, p2 cc, p3 cc";
    let deal = "d dh p1 QsQh, d dh p2 KsKh, d dh p3 4s4h, p3 cc, p1 cc, p2 cc";
    let table =
        played(&[1000; 3], &format!("{deal}, d db 2c7d9h, {checks}, d db 3s, {checks}, d db Jd, {river}"));
    let view = table.game().view(Viewer::Spectator);
    let turns = table.events(Viewer::Spectator).filter_map(|event| match *event {
        Event::Shown { seat, .. } | Event::Mucked { seat } => Some((seat.0, view.holes[seat].is_some())),
        _ => None,
    });
    turns.collect()
}

#[test]
fn the_last_bettor_shows_first_and_beaten_hands_stay_hidden_unless_all_in() {
    assert_eq!(showdown("p1 cc, p2 cc, p3 cc"), [(0, true), (1, true), (2, false)]);
    assert_eq!(showdown("p1 cc, p2 cbr 100, p3 cc, p1 cc"), [(1, true), (2, false), (0, false)]);
    assert_eq!(showdown("p1 cc, p2 cbr 900, p3 cc, p1 cc"), [(1, true), (2, true), (0, true)]);
}

#[test]
fn a_mucked_hand_loses_and_an_unknown_showdown_is_refused() {
    let hand = |cards: &str| read(&phh(&position(&[500; 2], &format!("p2 cbr 500, p1 cc, {cards}{BOARD}"))));
    assert_eq!(stacks(&hand("d dh p1 AsAh, p1 sm, p2 sm 4s4h, ").unwrap()), [0, 1000]);
    assert_eq!(stacks(&hand("p2 sm, ").unwrap()), [1000, 0]);
    assert!(hand("").err().unwrap().contains("hole cards that are unknown"));
    assert!(hand("p1 sm AsAh, p2 sm 2c2d, ").err().unwrap().contains("2c appears twice"));
}

#[test]
fn an_all_in_is_worth_its_equity_in_each_pot() {
    let worth =
        |stacks: &[i64], actions: &str| played(stacks, actions).game().expected_scores(&mut Rng::new(0));
    // Of 42 rivers, two kings and two queens beat the aces in the main pot, and two queens win the side pot.
    let turn = "d dh p1 KsKh, d dh p2 QsQh, d dh p3 AsAh, p3 cbr 420, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db 3s";
    let scores = worth(&[840, 840, 420], &format!("{turn}, p1 cbr 420, p2 cc, d db Qd")).unwrap();
    assert_eq!(scores, [60.0 + 800.0 - 840.0, 60.0 + 40.0 - 840.0, 1140.0 - 420.0]);
    assert_eq!(worth(&[840, 840, 420], &format!("{turn}, p1 cc, p2 cc, d db Qd, p1 cbr 420, p2 cc")), None);

    let scores =
        worth(&[1000, 1000], &format!("d dh p1 AsAh, d dh p2 KdKc, p2 cbr 1000, p1 cc, {BOARD}")).unwrap();
    assert!((scores[0] - 625.1).abs() < 50.0 && (scores[0] + scores[1]).abs() < 1e-6, "{scores:?}");
}
