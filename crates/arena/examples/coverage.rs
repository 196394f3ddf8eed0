//! Measures how often a report's intervals hold the truth: `coverage FOLDER...`.
//!
//! Each folder holds a long match, whose means stand for the truth. Shorter matches are drawn from its deals with
//! replacement. For each kind of interval, the table gives the coverage of the player or pair that is covered least.

use std::collections::BTreeMap;
use std::error::Error;

use qipai_arena::{Deal, MatchDir, Plan, Results};
use qipai_engine::{Message, Random, Rng};
use serde_json::Value;

const SIZES: [u64; 7] = [5, 10, 30, 100, 300, 1000, 5000];
const RUNS: u64 = 1000;
const WIDTH_RUNS: u64 = 200;

/// A kind of figure, and its player or pair.
type Figure = (&'static str, usize);
type Misses = BTreeMap<Figure, u64>;

struct Pool {
    plan: Plan,
    deals: Vec<Deal>,
    truth: Value,
}

impl Pool {
    fn read(folder: &str) -> Result<Pool, Message> {
        let dir = MatchDir::open(folder.as_ref())?;
        let mut deals = Vec::new();
        let results = dir.read(|deal| {
            deals.push(deal);
            Ok(())
        })?;
        deals.sort_by_key(|deal| deal.number);
        Ok(Pool { plan: dir.plan, deals, truth: results.summary().to_json() })
    }

    /// Adds drawn deals until there are `size`.
    fn draw(&mut self, results: &mut Results, size: u64, rng: &mut Rng) {
        for number in results.deals() + 1..=size {
            let index = rng.below(self.deals.len() as u32) as usize;
            self.deals[index].number = number;
            results.add(&self.deals[index]);
        }
    }

    /// Each figure, and whether it has an interval that misses.
    fn judge(&self, results: &Results) -> Vec<(Figure, bool)> {
        let report = results.summary().to_json();
        let kinds = [
            ("score", "players", "", "mean"),
            ("lead", "pairs", "", "lead"),
            ("rating", "players", "/rating", "mean"),
        ];
        let mut judged = Vec::new();
        for (kind, list, inner, field) in kinds {
            for index in 0.. {
                let place = format!("/{list}/{index}{inner}");
                let Some(truth) = self.truth.pointer(&place).and_then(|figure| figure[field].as_f64()) else {
                    break;
                };
                let bound = |end: usize| report.pointer(&place)?["ci95"][end].as_f64();
                let misses = bound(0).zip(bound(1)).is_some_and(|(low, high)| truth < low || high < truth);
                judged.push(((kind, index), misses));
            }
        }
        judged
    }

    fn fixed(&mut self, size: u64) -> Misses {
        let mut misses = Misses::new();
        for run in 0..RUNS {
            let mut results = Results::new(Plan { deals: size, ..self.plan.clone() });
            self.draw(&mut results, size, &mut Rng::new(size).fork(run));
            for (figure, missed) in self.judge(&results) {
                *misses.entry(figure).or_default() += u64::from(missed);
            }
        }
        misses
    }

    /// The first player's interval, as a multiple of the width that a known normal spread would give.
    fn relative_width(&mut self, size: u64) -> f64 {
        let truth = self.truth["players"][0]["mean"].as_f64().unwrap_or_default();
        let mut widths = 0.0;
        let mut squared_errors = 0.0;
        for run in 0..WIDTH_RUNS {
            let mut results = Results::new(Plan { deals: size, ..self.plan.clone() });
            self.draw(&mut results, size, &mut Rng::new(size).fork(run));
            let score = results.summary().players[0].score;
            widths += score.ci95.map_or(f64::NAN, |[low, high]| high - low);
            let error = score.mean - truth;
            squared_errors += error * error;
        }
        widths / (2.0 * 1.96 * (squared_errors * WIDTH_RUNS as f64).sqrt())
    }

    /// An unfinished match is looked at after each of the sizes, and one miss counts against the whole run.
    fn watched(&mut self) -> Misses {
        let mut misses = Misses::new();
        for run in 0..RUNS {
            let mut results = Results::new(Plan { deals: 10_000, ..self.plan.clone() });
            let mut rng = Rng::new(run);
            let mut ever_missed = BTreeMap::<Figure, bool>::new();
            for size in SIZES {
                self.draw(&mut results, size, &mut rng);
                for (figure, missed) in self.judge(&results) {
                    *ever_missed.entry(figure).or_default() |= missed;
                }
            }
            for (figure, missed) in ever_missed {
                *misses.entry(figure).or_default() += u64::from(missed);
            }
        }
        misses
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("Coverage in percent at {SIZES:?} deals, and then at all of them in a match that is watched");
    for folder in std::env::args().skip(1) {
        let mut pool = Pool::read(&folder).map_err(|why| why.to_string())?;
        let mut columns: Vec<Misses> = SIZES.iter().map(|&size| pool.fixed(size)).collect();
        columns.push(pool.watched());
        for kind in ["score", "lead", "rating"] {
            let cell = |misses: &Misses| {
                let worst =
                    misses.iter().filter(|(figure, _)| figure.0 == kind).map(|(_, count)| count).max()?;
                Some(format!("{:6.1}", 100.0 * (RUNS - worst) as f64 / RUNS as f64))
            };
            if let Some(row) = columns.iter().map(cell).collect::<Option<String>>() {
                println!("{folder:28} {kind:6} {row}");
            }
        }
        let widths = SIZES.map(|size| format!("{:6.1}", pool.relative_width(size)));
        println!("{folder:28} width  {}", widths.concat());
    }
    Ok(())
}
