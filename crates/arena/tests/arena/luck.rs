//! Subtracting Hold'em's luck must leave less noise and no bias.

use qipai_arena::Plan;
use qipai_engine::{Random, Rng, Seat, Seats};
use qipai_holdem::Holdem;
use qipai_parts::{Bots, KnownOpponent, Scoring, suite};

use crate::{plan, play};

const HANDS: u64 = 400;

/// Seat 0's scores and its luck, in hands of `random` against `bot`.
fn scores_and_luck(bot: &str, seats: usize, is_known: bool) -> Vec<(f64, f64)> {
    let start = suite::table::<Holdem>(&[&format!("seats={seats}")]);
    let mut bots = ["random", bot].map(|name| Holdem::bot(name).unwrap());
    let hand = |seed| {
        let mut rng = Rng::new(seed);
        let mut table = start.clone();
        suite::play_out(&mut table, &mut rng, |info, rng| {
            bots[usize::from(info.seat.0 > 0)].decide(info, rng)
        });
        let known = is_known.then(|| KnownOpponent { bot: &mut *bots[1], searches: true });
        let luck = Holdem::luck(
            &start,
            table.entries(),
            Seats::only(Seat(0)),
            known,
            &mut Rng::new(rng.next_u32().into()),
        );
        (table.scores()[0] as f64, luck)
    };
    (0..HANDS).map(hand).collect()
}

fn mean_and_deviation(values: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let mean = values.clone().sum::<f64>() / HANDS as f64;
    (mean, (values.map(|value| (value - mean) * (value - mean)).sum::<f64>() / HANDS as f64).sqrt())
}

#[test]
fn luck_averages_nothing_and_explains_much_of_a_score() {
    // `random` loses several big blinds a hand here, so a measure that took skill for luck would be far from 0.
    for (bot, seats, is_known) in [("easy", 2, true), ("easy", 3, true), ("easy", 2, false)] {
        let hands = scores_and_luck(bot, seats, is_known);
        let (luck, spread) = mean_and_deviation(hands.iter().map(|hand| hand.1));
        assert!(luck.abs() < 3.0 * spread / (HANDS as f64).sqrt(), "{bot} {seats}: {luck} ± {spread}");
        let (_, before) = mean_and_deviation(hands.iter().map(|hand| hand.0));
        let (_, after) = mean_and_deviation(hands.iter().map(|(score, luck)| score - luck));
        assert!(after < 0.7 * before, "{bot} {seats}: {after} of {before}");
    }
}

#[test]
fn a_match_without_luck_is_narrower_and_the_same_on_any_threads() {
    let by_equity = Plan { all_in_equity: true, ..plan::<Holdem>(&["random", "easy"], &["seats=2"], 40, 1) };
    let without_luck = Plan { aivat: true, ..by_equity.clone() };
    let report = play::<Holdem>(&without_luck, 2);
    assert_eq!(report, play::<Holdem>(&without_luck, 1));
    assert_eq!(report.players[0].score.mean, -report.players[1].score.mean);
    let [[low, high], [lower, higher]] =
        [report, play::<Holdem>(&by_equity, 2)].map(|report| report.players[0].score.ci95.unwrap());
    assert!(high - low < 0.7 * (higher - lower) && low < higher && lower < high);
}
