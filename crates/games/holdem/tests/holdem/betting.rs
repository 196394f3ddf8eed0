//! The rules of betting: minimum raises, short all-ins, reopening, and who acts first.

use qipai_engine::{Seat, Turn};

use crate::{legal_amounts, phh, played, position, public, read};

const DEEP: i64 = 10_000;

#[test]
fn a_raise_adds_at_least_the_last_full_one() {
    assert_eq!(legal_amounts(&[DEEP; 3], ""), [100, 200, DEEP]);
    assert_eq!(legal_amounts(&[DEEP; 3], "p3 cbr 300"), [250, 500, DEEP]);
    for (total, words) in
        [(499, "too small: the least bet or raise is to 500"), (DEEP + 1, "too large: all-in is 10000")]
    {
        let refusal =
            read(&phh(&position(&[DEEP; 3], &format!("p3 cbr 300, p1 cbr {total}")))).err().unwrap();
        assert!(refusal.ends_with(words), "{refusal}");
    }
}

#[test]
fn a_short_all_in_lifts_the_bet_but_not_the_minimum_raise() {
    assert_eq!(legal_amounts(&[350, DEEP, DEEP], "p3 cbr 300, p1 cbr 350"), [250, 550, DEEP]);
    assert_eq!(legal_amounts(&[350, DEEP, DEEP], "p3 cbr 300, p1 cbr 350, p2 cc"), [50]);
}

#[test]
fn reopening_is_judged_for_each_player() {
    let stacks = [DEEP, 225, DEEP, 300, DEEP];
    let flop =
        "p3 cc, p4 cc, p5 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cbr 100, p2 cbr 125, p3 cc, p4 cbr 200, p5 cc";
    assert_eq!(legal_amounts(&stacks, flop), [100, 300, 9900]);
    assert_eq!(legal_amounts(&stacks, &format!("{flop}, p1 cc")), [75]);
}

#[test]
fn limping_and_checking_count_as_acting() {
    assert_eq!(legal_amounts(&[DEEP, DEEP, DEEP, 150], "p3 cc, p4 cbr 150, p1 cc, p2 cc"), [50]);
    let flop = "p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cbr 20";
    assert_eq!(legal_amounts(&[DEEP, 120, DEEP], flop), [20, 120, 9900]);
    assert_eq!(legal_amounts(&[DEEP, 120, DEEP], &format!("{flop}, p3 cc")), [20]);
}

#[test]
fn the_big_blind_keeps_its_option() {
    assert_eq!(legal_amounts(&[DEEP; 3], "p3 f, p1 cc"), [0, 200, DEEP]);
}

#[test]
fn a_short_big_blind_still_costs_the_full_price() {
    assert_eq!(legal_amounts(&[DEEP, 70, DEEP], ""), [100, 200, DEEP]);
}

#[test]
fn a_stack_between_a_call_and_a_raise_may_go_all_in() {
    assert_eq!(
        legal_amounts(&[DEEP, 250, DEEP], "p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cbr 100"),
        [100, 150, 150]
    );
}

#[test]
fn heads_up_the_button_is_the_small_blind_and_acts_first_only_before_the_flop() {
    let start = public(&played(&[DEEP; 2], ""));
    assert_eq!((start.turn, start.seat(start.button).bet), (start.button, 50));
    assert_eq!(public(&played(&[DEEP; 2], "p2 cc, p1 cc, d db 2c7d9h")).turn, start.big);
}

#[test]
fn an_all_in_must_be_answered_and_cannot_be_raised() {
    assert_eq!(legal_amounts(&[2000, DEEP], "p2 cbr 300, p1 cbr 2000"), [1700]);
    assert_eq!(played(&[2000, DEEP], "p2 cbr 300, p1 cbr 2000, p2 cc").turn(), Turn::Chance);
}

#[test]
fn a_blind_with_nobody_to_bet_against_is_not_asked_but_may_be_recorded_as_checking() {
    for actions in ["p3 cc, p1 f", "p3 cc, p1 f, p2 cc"] {
        assert_eq!(played(&[DEEP, DEEP, 60], actions).turn(), Turn::Chance);
    }
}

#[test]
fn a_straddle_moves_the_opening_and_a_late_post_does_not() {
    let opener = |blinds: [i64; 4]| {
        let mut hand = position(&[DEEP; 4], "");
        hand["blinds_or_straddles"] = blinds.into();
        public(&read(&phh(&hand)).unwrap()).turn
    };
    assert_eq!(
        [opener([50, 100, 200, 0]), opener([50, 100, 0, -100]), opener([100, 0, 0, 0])],
        [Seat(3), Seat(2), Seat(1)]
    );
}
