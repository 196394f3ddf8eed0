//! Paired deals cancel luck, and the number of threads changes no result.

use qipai_arena::{MatchStatus, Plan, Sequential};
use qipai_blackjack::Blackjack;
use qipai_doudizhu::DouDizhu;
use qipai_holdem::Holdem;
use qipai_twenty48::Twenty48;

use crate::{plan, play};

fn doudizhu(bots: &[&'static str], deals: u64, seed: u64) -> Plan {
    plan::<DouDizhu>(bots, &["bidding=none"], deals, seed)
}

#[test]
fn threads_do_not_change_the_result() {
    let plan = doudizhu(&["medium", "random"], 200, 1);
    let report = play::<DouDizhu>(&plan, 1);
    assert_eq!(report, play::<DouDizhu>(&plan, 3));
    assert_ne!(report.players, play::<DouDizhu>(&doudizhu(&["medium", "random"], 200, 2), 1).players);
    assert_eq!((report.deals, report.games, report.verdict), (200, 400, Some(0)));
}

#[test]
fn threads_do_not_change_where_a_sequential_test_stops() {
    let mut plan = doudizhu(&["easy", "medium"], 100_000, 1);
    plan.sequential = Some(Sequential { alpha: 0.001, beta: 0.05, margin: None });
    let report = play::<DouDizhu>(&plan, 1);
    assert_eq!(report, play::<DouDizhu>(&plan, 8));
    assert!((report.ending, report.verdict) == (MatchStatus::Decided, Some(1)) && report.deals < 200);
}

#[test]
fn pairing_cancels_the_luck_of_the_deal() {
    let standing = play::<DouDizhu>(&doudizhu(&["medium", "medium"], 100, 0), 2).players.remove(0);
    assert_eq!((standing.score.mean, standing.win_rate), (0.0, 0.5));
    assert!(standing.score.ci95.unwrap()[1] < 0.5);
}

#[test]
fn players_who_sit_alone_meet_the_same_luck() {
    let rounds = play::<Blackjack>(&plan::<Blackjack>(&["medium", "medium"], &[], 300, 0), 2);
    let boards = play::<Twenty48>(&plan::<Twenty48>(&["medium", "medium"], &["stop_at=64"], 5, 0), 2);
    for report in [rounds, boards] {
        assert_eq!((&report.players[0], report.games), (&report.players[1], 2 * report.deals));
        assert_ne!(report.players[0].score.mean, 0.0);
    }
}

#[test]
fn a_players_roles_add_up_to_its_score() {
    let medium = play::<DouDizhu>(&doudizhu(&["medium", "easy"], 100, 0), 2).players.remove(0);
    let [landlord, peasants] = &medium.roles[..] else { panic!("{:?}", medium.roles) };
    assert_eq!((landlord.key.as_str(), landlord.games, peasants.games), ("landlord", 100, 100));
    assert!((landlord.mean.midpoint(peasants.mean) - medium.score.mean).abs() < 1e-9);
}

#[test]
fn three_players_all_meet_and_are_rated() {
    let report = play::<DouDizhu>(&doudizhu(&["random", "medium", "easy"], 1000, 0), 2);
    assert_eq!((report.games, report.verdict), (6000, Some(1)));
    assert!(report.players.iter().map(|player| player.score.mean).sum::<f64>().abs() < 1e-9);
    let [random, medium, easy] = [0, 1, 2].map(|index| report.players[index].rating.unwrap().ci95.unwrap());
    assert!(random[1] < easy[0] && easy[1] < medium[0]);
}

#[test]
fn equity_takes_luck_out_of_all_ins_and_big_blinds_are_for_one_seat() {
    let mut plan = plan::<Holdem>(&["easy", "random"], &["seats=6"], 300, 1);
    let by_cards = play::<Holdem>(&plan, 2).players.remove(0);
    // Three seats, and a big blind of 100 chips.
    assert!((by_cards.big_blinds.unwrap().mean - by_cards.score.mean / 3.0).abs() < 1e-9);
    plan.all_in_equity = true;
    let by_equity = play::<Holdem>(&plan, 2).players;
    let [[low, high], [lower, higher]] = [&by_equity[0], &by_cards].map(|player| player.score.ci95.unwrap());
    assert!(high - low < 0.9 * (higher - lower) && low < higher && lower < high);
    assert!((by_equity[0].score.mean + by_equity[1].score.mean).abs() < 0.01);
}
