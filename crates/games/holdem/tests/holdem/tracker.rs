//! The tracker's figures, on hands that are small enough to count by hand.

use qipai_holdem::Holdem;
use qipai_holdem::tracker::{Filter, GameType, Report, Stat, TrackedHand, Tracker};
use qipai_parts::Formats;
use serde_json::json;

use crate::{import, phh, position};

const CASH: &str = include_str!("cash.txt");

fn track(text: &str) -> TrackedHand {
    TrackedHand::of(&import(text).remove(0).unwrap().record).unwrap()
}

/// A hand at blinds of 50 and 100, among players called A, B and so on from the small blind.
fn hand(stacks: &[i64], actions: &str) -> TrackedHand {
    let mut hand = position(stacks, actions);
    hand["players"] = json!(["A", "B", "C", "D"][..stacks.len()]);
    track(&phh(&hand))
}

/// Each player's times and chances, such as `1/1 0/1 -`.
fn counts(hand: &TrackedHand, stat: Stat) -> String {
    let samples = hand.players.iter().map(|player| player.sample(stat));
    let words = samples
        .map(|one| if one.chances == 0 { "-".into() } else { format!("{}/{}", one.times, one.chances) });
    words.collect::<Vec<_>>().join(" ")
}

fn report(hands: &[TrackedHand], filter: &Filter) -> Report {
    let mut tracker = Tracker::default();
    for hand in hands {
        if let Some(player) = filter.select(hand) {
            tracker.add(hand, player);
        }
    }
    tracker.report()
}

#[test]
fn a_walk_is_no_chance_and_a_free_check_is_not_voluntary() {
    let walk = hand(&[9000; 3], "p3 f, p1 f");
    assert_eq!(counts(&walk, Stat::Vpip), "0/1 - 0/1");
    assert_eq!(counts(&walk, Stat::Steal), "0/1 - 0/1");
    let limped = hand(&[9000; 3], "p3 cc, p1 f, p2 cc, d db 2c7d9h, p2 cbr 100, p3 f");
    assert_eq!(counts(&limped, Stat::Vpip), "0/1 0/1 1/1");
    assert_eq!(counts(&limped, Stat::Steal), "- - 0/1");
    assert_eq!(counts(&limped, Stat::ContinuationBet), "- - -");
    assert_eq!(counts(&limped, Stat::WonAfterFlop), "- 1/1 0/1");
}

#[test]
fn a_three_bet_needs_one_raise_and_the_chips_to_make_it() {
    let squeezed = hand(&[9000; 4], "p3 cbr 300, p4 cc, p1 cbr 1200, p2 f, p3 f, p4 f");
    assert_eq!(counts(&squeezed, Stat::ThreeBet), "1/1 - - 0/1");
    assert_eq!(counts(&squeezed, Stat::FoldToThreeBet), "- - 1/1 -");
    assert_eq!(counts(&squeezed, Stat::Pfr), "1/1 0/1 1/1 0/1");
    // The small blind is too short to raise, and the big blind has nobody left to raise.
    let shoved = hand(&[500, 9000, 800], "p3 cbr 800, p1 f, p2 f");
    assert_eq!(counts(&shoved, Stat::ThreeBet), "- - -");
}

#[test]
fn a_continuation_bet_is_the_last_raisers_first_bet_on_the_flop() {
    let start = "p3 cbr 300, p1 cc, p2 cc, d db 2c7d9h";
    let raised = hand(&[9000; 3], &format!("{start}, p1 cc, p2 cc, p3 cbr 400, p1 cbr 1200, p2 f, p3 f"));
    assert_eq!(counts(&raised, Stat::ContinuationBet), "- - 1/1");
    assert_eq!(counts(&raised, Stat::FoldToContinuationBet), "0/1 - -");
    assert_eq!(counts(&raised, Stat::Aggression), "1/1 0/1 1/2");
    let led_into = hand(&[9000; 3], &format!("{start}, p1 cbr 400, p2 f, p3 f"));
    assert_eq!(counts(&led_into, Stat::ContinuationBet), "- - -");
    assert_eq!(counts(&led_into, Stat::FoldToContinuationBet), "- - -");
}

#[test]
fn an_absent_player_whom_the_site_folds_sees_no_flop() {
    let play = "A: posts small blind 125; B: posts big blind 200; C: calls 250; A: calls 125; B: folds; \
                *** FLOP *** [2c 5d 9h]; A: bets 250; C: folds; Uncalled bet (250) returned to A; A collected 700";
    let hand = track(&crate::habits::tournament(&[900, 200, 900], play, 700));
    assert_eq!(counts(&hand, Stat::WonAfterFlop), "1/1 - 0/1");
    assert_eq!(counts(&hand, Stat::WentToShowdown), "0/1 - 0/1");
}

#[test]
fn an_all_in_counts_at_its_equity() {
    // The kings have two outs among 44 rivers, and hit one.
    let cards = "d dh p1 AsAh, d dh p2 KsKh";
    let play = "p2 cc, p1 cc, d db 2c7d9h, p1 cc, p2 cc, d db 3s, p1 cbr 1000, p2 cc, d db Kd";
    let turn = hand(&[1100; 2], &format!("{cards}, {play}"));
    let aces = turn.players.iter().find(|player| player.name == "A").unwrap();
    assert_eq!(aces.result, -11.0);
    assert!((aces.all_in_result - (22.0 * 42.0 / 44.0 - 11.0)).abs() < 1e-9, "{aces:?}");
    assert_eq!((aces.sample(Stat::WentToShowdown).times, aces.sample(Stat::WonAtShowdown).times), (1, 0));

    let preflop = hand(&[1000; 2], &format!("{cards}, p2 cbr 1000, p1 cc, d db 2c7d9h, d db 3s, d db Kd"));
    let aces = preflop.players.iter().find(|player| player.name == "A").unwrap();
    assert!((aces.all_in_result - (20.0 * 0.8264 - 10.0)).abs() < 0.3, "{aces:?}");
}

#[test]
fn results_and_their_expectations_bear_the_rake_and_dead_money() {
    let hand = track(CASH);
    let rake = 1.35 / 0.25;
    let sum = |amount: fn(&_) -> f64| hand.players.iter().map(amount).sum::<f64>();
    assert!((sum(|player| player.result) + rake).abs() < 1e-9);
    assert!((sum(|player| player.all_in_result) + rake).abs() < 1e-9);
    for player in &hand.players {
        let won: f64 = hand.players.iter().map(|other| hand.won_from(player, other)).sum();
        assert!((won - player.score).abs() < 1e-9);
    }
    let total = report(&[hand], &Filter::default()).total;
    assert_eq!((total.hands, total.result, total.money["£"]), (1, -14.0, -3.5));
}

#[test]
fn each_row_of_a_report_leads_to_its_hands() {
    let on = |date: &str| track(&CASH.replace("2026/01/02", date));
    let hands = [on("2026/02/01"), on("2026/01/31"), on("2025/12/31"), on("2026/01/31")];
    let whole = report(&hands, &Filter::default());
    let count = |filter| report(&hands, &serde_json::from_value(filter).unwrap()).total.hands;
    assert_eq!(whole.dates.iter().map(|day| day.figures.hands).collect::<Vec<_>>(), [1, 2, 1]);
    for day in &whole.dates {
        assert_eq!(count(json!({"from": day.key, "to": day.key})), day.figures.hands);
    }
    assert_eq!(whole.stakes[0].key, "£0.10/£0.25");
    assert_eq!(
        count(json!({"stakes": "0.10/0.25", "position": "bb", "opponent": "A (B)", "did": "vpip"})),
        4
    );
    assert_eq!(count(json!({"from": "2026", "to": "2026-01"})), 2);
    assert_eq!(count(json!({"did_not": "vpip"})) + count(json!({"opponent": "老王"})), 0);
    let dates: Vec<_> = whole.graph.iter().map(|point| point.date.as_deref().unwrap()).collect();
    assert!(dates.is_sorted() && whole.graph[3].result == whole.total.result, "{dates:?}");
    assert!(serde_json::from_value::<Filter>(json!({"from": "2026-02-30"})).is_err());
}

#[test]
fn a_tournament_has_a_buy_in_and_no_money() {
    let text = CASH.replace("#1:  Hold", "#1: Tournament #7, $5+$0.50 USD Hold");
    let hand = track(&text);
    assert_eq!((hand.game_type, hand.stakes.as_str()), (GameType::Tournament, "$5+$0.50"));
    assert!(report(&[hand], &Filter::default()).total.money.is_empty());
}

#[test]
fn a_hand_is_the_same_in_another_players_copy_but_not_under_another_number() {
    let identity = |text: &str| Holdem::identity(&import(text).remove(0).unwrap().record);
    assert_eq!(identity(CASH), identity(&CASH.replace("Dealt to 老王 [Ks Kh]", "Dealt to a (b) [5s 4h]")));
    assert_ne!(identity(CASH), identity(&CASH.replace("Hand #1:", "Hand #2:")));
    // Data sets number each session's hands from 1, so there the cards tell two hands apart.
    let numbered = |cards: &str| phh(&position(&[900; 2], &format!("d dh p2 {cards}, p2 f"))) + "hand = 1";
    assert_ne!(identity(&numbered("7c2d")), identity(&numbered("8c3d")));
    assert_eq!(identity(&phh(&position(&[900; 2], "p2 f"))), None);
}
