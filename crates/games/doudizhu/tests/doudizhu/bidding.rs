//! The three ways of choosing a landlord.

use qipai_doudizhu::{DouDizhu, Phase, Public};
use qipai_engine::{Game, Lang, Seat, Table, Turn, Viewer};
use qipai_parts::{Scoring, Screen};

use crate::{after, dealt, say, usual};

fn public(table: &Table<DouDizhu>) -> Public {
    table.game().view(Viewer::Spectator).public
}

fn landlord_and_stake(rule: &str, moves: &str) -> (u8, u8) {
    let public = public(&after(usual(&[rule]), moves));
    assert_eq!((public.phase, public.landlord), (Phase::Playing, Some(public.turn)), "{moves}");
    assert_eq!(public.left[public.turn], 20);
    (public.turn.0, public.stake)
}

#[test]
fn the_top_bid_wins_and_three_ends_it() {
    for (moves, expected) in [("1 2 p", (1, 2)), ("3", (0, 3)), ("p p 1", (2, 1)), ("一分 不叫 三分", (2, 3))]
    {
        assert_eq!(landlord_and_stake("bidding=points", moves), expected, "{moves}");
    }
}

#[test]
fn a_bid_must_rise() {
    let mut table = after(usual(&[]), "2");
    for bid in ["1", "2", "4"] {
        assert_eq!(say(&mut table, bid).unwrap_err().to_string(), "bid more than 2 and at most 3, or pass");
    }
    assert_eq!(say(&mut table, "rob").unwrap_err().to_string(), "bid 1, 2 or 3 points, or pass");
}

#[test]
fn each_rob_doubles_and_the_caller_has_the_last_word() {
    for (moves, expected) in [
        ("call p p", (0, 1)),
        ("call rob p p", (1, 2)),
        ("call rob rob p", (2, 4)),
        ("叫地主 抢地主 抢地主 抢地主", (0, 8)),
        ("不叫 叫地主 抢地主 不抢", (2, 2)),
        ("p call rob rob", (1, 4)),
        ("p call p", (1, 1)),
        ("n n y", (2, 1)),
    ] {
        assert_eq!(landlord_and_stake("bidding=rob", moves), expected, "{moves}");
    }
}

#[test]
fn without_bidding_the_first_seat_is_landlord() {
    assert_eq!(landlord_and_stake("bidding=none", ""), (0, 1));
}

#[test]
fn three_passes_score_nothing_and_print_safely() {
    for rule in ["bidding=points", "bidding=rob"] {
        let table = after(usual(&[rule]), "p p p");
        assert_eq!((table.turn(), table.scores(), table.game().is_redeal()), (Turn::Over, vec![0; 3], true));
        let view = table.game().view(Viewer::Omniscient);
        let names = ["a", "b", "c"].map(String::from);
        let last = table.events(Viewer::Omniscient).last().unwrap();
        assert!(DouDizhu::narrate(last, &view, &names, Lang::En)[1].text().contains("Nobody bid"));
    }
}

#[test]
fn the_kitty_is_secret_during_the_bidding() {
    let one = usual(&[]);
    let swapped = dealt(&[], ["3456789TJQKA22223", "33444555666777BA8", "88999TTTJJJQQQKKK"], "AAR");
    assert_eq!(one.info_state(Seat(0)).view, swapped.info_state(Seat(0)).view);
    assert!(one.events(Viewer::Seat(Seat(0))).eq(swapped.events(Viewer::Seat(Seat(0)))));
    assert_eq!(one.info_state(Seat(0)).view.unseen().len(), 37);
}
