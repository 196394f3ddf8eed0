//! Seeded simulations in which the truth is known. `examples/coverage.rs` measures the same on longer matches.

use qipai_arena::{Deal, Estimate, GameResult, MatchStatus, Plan, Report, Results, Sequential};
use qipai_blackjack::Blackjack;
use qipai_doudizhu::DouDizhu;
use qipai_engine::{Random, Rng};
use qipai_holdem::Holdem;
use qipai_junqi::Junqi;
use qipai_parts::Playable;
use qipai_twenty48::Twenty48;

use crate::{deals_in, plan, play, play_in};

const RUNS: u64 = 400;
const RATE: f64 = 0.05;

/// Real deals, whose means stand for the truth.
struct Pool {
    plan: Plan,
    deals: Vec<Vec<GameResult>>,
    truth: Report,
}

impl Pool {
    fn play<G: Playable>(bots: &[&'static str], rules: &[&str], deals: u64) -> Pool {
        let folder = tempfile::tempdir().unwrap();
        let plan = plan::<G>(bots, rules, deals, 1);
        let truth = play_in::<G>(folder.path(), &plan, false);
        Pool { plan, deals: deals_in(folder.path()).into_iter().map(|deal| deal.games).collect(), truth }
    }

    /// Of two players, the first scores each of the values in both games of so many deals.
    fn invent<G: Playable>(rules: &[&str], scores: &[(i64, usize)]) -> Pool {
        let deal = |score: i64| {
            [[score, -score], [-score, score]]
                .map(|scores| GameResult { scores, ..GameResult::default() })
                .to_vec()
        };
        let deals: Vec<_> = scores.iter().flat_map(|&(score, count)| vec![deal(score); count]).collect();
        let plan = plan::<G>(&["random", "random"], rules, deals.len() as u64, 0);
        let mut results = Results::new(plan.clone());
        for (number, games) in (1..).zip(&deals) {
            results.add(&Deal { number, games: games.clone(), ..Deal::default() });
        }
        Pool { plan, deals, truth: results.summary() }
    }

    fn draw(&self, deals: u64, sequential: Option<Sequential>, seed: u64) -> Report {
        let mut results = Results::new(Plan { deals, sequential, ..self.plan.clone() });
        let mut rng = Rng::new(seed);
        while !results.is_over() {
            let games = self.deals[rng.below(self.deals.len() as u32) as usize].clone();
            results.add(&Deal { number: results.deals() + 1, games, ..Deal::default() });
        }
        results.summary()
    }
}

fn share(happens: impl Fn(u64) -> bool) -> f64 {
    (0..RUNS).filter(|&seed| happens(seed)).count() as f64 / RUNS as f64
}

fn misses(found: Option<Estimate>, truth: Option<Estimate>) -> bool {
    let interval = found.and_then(|found| found.ci95);
    interval.zip(truth).is_some_and(|([low, high], truth)| truth.mean < low || high < truth.mean)
}

/// Equals: the first wins a blind in 200 deals of 201, and loses a stack in the other.
fn blind_stealer() -> Pool {
    Pool::invent::<Holdem>(&["seats=2", "stack=2000"], &[(10, 200), (-2000, 1)])
}

#[test]
fn intervals_hold_the_truth_in_every_game_and_at_every_length() {
    let pools = [
        Pool::play::<Holdem>(&["rock", "easy"], &["seats=2"], 5000),
        Pool::play::<DouDizhu>(&["medium", "easy", "random"], &["bidding=rob"], 500),
        Pool::play::<Blackjack>(&["medium", "easy", "random"], &[], 5000),
        Pool::play::<Twenty48>(&["easy", "random"], &[], 500),
        Pool::invent::<Junqi>(&[], &[(2, 90), (0, 5), (-2, 5)]),
        blind_stealer(),
    ];
    for pool in &pools {
        for deals in [5, 20, 100, 400] {
            let reports: Vec<Report> = (0..RUNS).map(|seed| pool.draw(deals, None, seed)).collect();
            let first = |seed: u64| &reports[seed as usize].players[0];
            let truth = &pool.truth.players[0];
            let scores = share(|seed| misses(Some(first(seed).score), Some(truth.score)));
            let ratings = share(|seed| misses(first(seed).rating, truth.rating));
            assert!(scores.max(ratings) <= RATE, "{} at {deals}: {scores}, {ratings}", pool.plan.game);
            assert!(first(0).score.ci95.is_some());
        }
    }
}

#[test]
fn a_run_of_small_wins_earns_no_verdict() {
    let pool = blind_stealer();
    let watched = Sequential { alpha: RATE, beta: RATE, margin: None };
    for (deals, test) in [(100, None), (1000, None), (2000, Some(watched))] {
        let wrong = share(|seed| pool.draw(deals, test, seed).verdict.is_some());
        assert!(wrong <= RATE, "{deals}: {wrong}");
    }
}

#[test]
fn the_sequential_test_finds_a_lead_of_the_margin_and_ends_level_without_one() {
    let test = Some(Sequential { alpha: RATE, beta: RATE, margin: Some(1.0) });
    // The first scores 0.5 a game, and the second -0.5.
    let unequal = Pool::invent::<Junqi>(&[], &[(2, 5), (-2, 3)]);
    assert!(share(|seed| unequal.draw(2000, test, seed).verdict == Some(0)) >= 1.0 - RATE);
    let equal = Pool::invent::<Junqi>(&[], &[(2, 1), (-2, 1)]);
    assert!(share(|seed| equal.draw(2000, test, seed).ending == MatchStatus::Level) >= 1.0 - RATE);
}

#[test]
fn a_clean_sweep_of_six_junqi_deals_is_a_verdict_as_in_the_sign_test() {
    let sweep = Pool::invent::<Junqi>(&[], &[(2, 1)]);
    assert_eq!([5, 6].map(|deals| sweep.draw(deals, None, 0).verdict), [None, Some(0)]);
}

#[test]
fn deals_that_all_end_level_are_no_proof_of_equality() {
    let [low, high] = Pool::invent::<DouDizhu>(&[], &[(0, 100)]).truth.players[0].score.ci95.unwrap();
    assert!(low < -0.1 && high > 0.1, "{low} {high}");
}

#[test]
fn deals_that_finished_ahead_of_their_turn_do_not_narrow_an_interval() {
    let sweep = Pool::invent::<Junqi>(&[], &[(2, 100)]);
    let interval = |numbers: &mut dyn Iterator<Item = u64>| {
        let mut results = Results::new(sweep.plan.clone());
        for number in numbers {
            results.add(&Deal { number, games: sweep.deals[0].clone(), ..Deal::default() });
        }
        results.summary().players[0].score.ci95
    };
    assert_eq!(interval(&mut (2..50)), None);
    assert_eq!(interval(&mut (1..20).chain(21..50)), interval(&mut (1..20)));
}

#[test]
fn equals_are_seldom_told_apart() {
    let plan = |seed| plan::<DouDizhu>(&["random", "random"], &["bidding=none"], 40, seed);
    assert!(share(|seed| play::<DouDizhu>(&plan(seed), 1).verdict.is_some()) <= RATE);
}
