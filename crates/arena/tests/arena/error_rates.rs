//! Seeded simulations in which the truth is known. `--nocapture` prints the rates.
//!
//! Real deals give the shape of the scores. They are moved to the mean that is wanted, and drawn again and again.

use qipai_arena::{Deal, Ending, GameResult, Report, Results, Sequential};
use qipai_blackjack::Blackjack;
use qipai_doudizhu::DouDizhu;
use qipai_engine::{Dice, Playable, Random};
use qipai_holdem::Holdem;
use qipai_twenty48::Twenty48;

use crate::{deals_in, plan, play, play_in};

const RUNS: u64 = 1000;
const RATE: f64 = 0.05;
/// Thousandths of a standard deviation, so that rounding to whole scores moves no mean.
const DEVIATION: f64 = 1000.0;

/// In standard deviations of a deal.
struct Shape {
    name: String,
    /// The first player's lead in each of some real deals, moved to a mean of 0.
    leads: Vec<f64>,
    swing: f64,
}

fn shape<G: Playable>(bots: [&'static str; 2], rules: &[&str]) -> Shape {
    let (folder, plan) = (tempfile::tempdir().unwrap(), plan::<G>(&bots, rules, 1500, 1));
    play_in::<G>(folder.path(), &plan, false);
    let lead = |deal: &Deal| (deal.games[0].scores[0] - deal.games[1].scores[0]) as f64;
    let leads: Vec<f64> = deals_in(folder.path()).iter().map(lead).collect();
    let mean = leads.iter().sum::<f64>() / leads.len() as f64;
    let variance = leads.iter().map(|lead| (lead - mean).powi(2)).sum::<f64>() / leads.len() as f64;
    let name = format!("{} {} v {}", G::ID, bots[0], bots[1]);
    let leads = leads.iter().map(|lead| (lead - mean) / variance.sqrt()).collect();
    Shape { name, leads, swing: plan.table.swing as f64 / variance.sqrt() }
}

/// A match in which each player's true score is `strengths`, in standard deviations of a deal.
fn simulate(shape: &Shape, strengths: &[f64], deals: u64, test: Option<Sequential>, seed: u64) -> Report {
    let mut plan = plan::<DouDizhu>(&vec!["random"; strengths.len()], &[], deals, 0);
    (plan.sequential, plan.table.swing) = (test, (DEVIATION * shape.swing) as i64);
    let (sides, mut results, mut dice) = (plan.games(), Results::new(plan), Dice::new(seed));
    for number in 1..=deals {
        let game = |&[one, other]: &[usize; 2]| {
            let lead = shape.leads[dice.below(shape.leads.len() as u32) as usize] + strengths[one]
                - strengths[other];
            let score = if one < other { (DEVIATION * lead).round() as i64 } else { 0 };
            GameResult { scores: [score, -score], ..GameResult::default() }
        };
        results.add(&Deal { number, games: sides.iter().map(game).collect(), accounts: Vec::new() });
        if results.is_over() {
            break;
        }
    }
    results.report()
}

fn share(happens: impl Fn(u64) -> bool) -> f64 {
    (0..RUNS).filter(|&seed| happens(seed)).count() as f64 / RUNS as f64
}

#[test]
fn the_sequential_test_keeps_its_error_rates() {
    let shapes = [
        shape::<DouDizhu>(["medium", "easy"], &[]),
        shape::<Holdem>(["medium", "easy"], &["seats=2"]),
        shape::<Holdem>(["maniac", "rock"], &["seats=2"]),
        shape::<Blackjack>(["medium", "easy"], &[]),
        shape::<Twenty48>(["easy", "random"], &[]),
    ];
    // A lead of a fifth of a standard deviation, for a game, as the report counts it.
    let (lead, margin) = (0.2, 0.2 * DEVIATION);
    println!(
        "wrong verdict, wrongly level, right verdict, its mean deals; wrong verdict after a fixed 100 deals"
    );
    let mut worst: f64 = 0.0;
    for shape in shapes {
        let [watched, bounded] =
            [None, Some(margin)].map(|margin| Sequential { alpha: RATE, beta: RATE, margin });
        let wrong = share(|seed| simulate(&shape, &[0.0, 0.0], 2000, Some(watched), seed).verdict.is_some());
        // Either player may be the one ahead, which matters when the scores are lopsided.
        let ahead = |seed: u64| {
            let strengths = if seed.is_multiple_of(2) { [lead, 0.0] } else { [0.0, lead] };
            simulate(&shape, &strengths, 2000, Some(bounded), seed)
        };
        let reports: Vec<Report> = (0..RUNS).map(ahead).collect();
        let level = share(|seed| reports[seed as usize].ending == Ending::Level);
        let right = share(|seed| reports[seed as usize].verdict == Some(seed as usize % 2));
        let deals = reports.iter().map(|report| report.deals).sum::<u64>() / RUNS;
        let fixed = share(|seed| simulate(&shape, &[0.0, 0.0], 100, None, seed).verdict.is_some());
        println!("{}: {wrong}, {level}, {right}, {deals}; {fixed}", shape.name);
        worst = worst.max(wrong).max(fixed).max(level).max(1.0 - right - RATE);
    }
    assert!(worst <= RATE, "{worst}");
}

#[test]
fn a_sequential_test_among_equals_ends_level() {
    let shape = shape::<DouDizhu>(["medium", "easy"], &[]);
    let test = Sequential { alpha: RATE, beta: RATE, margin: Some(0.3 * DEVIATION) };
    for players in [2, 4] {
        let level = share(|seed| {
            simulate(&shape, &vec![0.0; players], 2000, Some(test), seed).ending == Ending::Level
        });
        assert!(level >= 1.0 - RATE, "{players}: {level}");
    }
}

#[test]
fn nineteen_intervals_in_twenty_hold_the_truth() {
    let shape = shape::<DouDizhu>(["medium", "easy"], &[]);
    let reports: Vec<Report> =
        (0..RUNS).map(|seed| simulate(&shape, &[0.4, 0.0, -0.4], 100, None, seed)).collect();
    let holds =
        |bounds: Option<[f64; 2]>, truth: f64| bounds.is_some_and(|[low, high]| low < truth && truth < high);
    // The first leads the others by 0.4 and 0.8 over four games, and the middle of the field by 0.4.
    let scores = share(|seed| holds(reports[seed as usize].players[0].score.ci95, 0.3 * DEVIATION));
    let ratings = share(|seed| holds(reports[seed as usize].players[0].rating.unwrap().ci95, 0.4 * 277.2));
    println!("scores {scores}, ratings {ratings}");
    assert!([scores, ratings].iter().all(|held| (0.93..0.97).contains(held)), "{scores} {ratings}");
}

#[test]
fn equals_are_told_apart_about_one_time_in_twenty() {
    let plan = |seed| plan::<DouDizhu>(&["random", "random"], &["bidding=none"], 40, seed);
    let verdicts = share(|seed| play::<DouDizhu>(&plan(seed), 1).verdict.is_some());
    println!("verdicts {verdicts}");
    assert!((0.03..0.07).contains(&verdicts), "{verdicts}");
}
