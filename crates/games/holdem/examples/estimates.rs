//! Times the coach on heads-up streets, and has the solver grade the estimate that is shown before it has finished:
//! `cargo run --release -p qipai-holdem --example estimates -- HANDS`
//!
//! The hands are six-handed, with `hard` in every seat. Multiway pots get the same kind of estimate, and no solver can
//! check those.

use std::time::Instant;

use qipai_engine::{InfoState, Rng};
use qipai_holdem::Holdem;
use qipai_parts::{Bots, Coach, CoachRequest, suite};

/// One street's totals. The times are in seconds.
#[derive(Default)]
struct Tally {
    slowest_estimate: f64,
    solving: f64,
    grades: [u32; 4],
}

fn measure(info: &InfoState<'_, Holdem>, tally: &mut Tally) -> Option<()> {
    let start = Instant::now();
    let quick = Holdem::advise(info, &CoachRequest { is_quick: true, ..CoachRequest::default() });
    let estimated = start.elapsed();
    let (action, _) = quick.advised.filter(|_| quick.is_provisional)?;
    Holdem::advise(info, &CoachRequest::default());
    tally.solving += (start.elapsed() - estimated).as_secs_f64();
    tally.slowest_estimate = tally.slowest_estimate.max(estimated.as_secs_f64());
    tally.grades[Holdem::judge(info, &action)?.grade as usize] += 1;
    Some(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hands: u64 = std::env::args().nth(1).ok_or("give the number of hands")?.parse()?;
    let mut hard = Holdem::bot("hard").ok_or("there is no hard bot")?;
    let mut tallies: [Tally; 3] = Default::default();
    for hand in 0..hands {
        suite::play_out(&mut suite::table::<Holdem>(&[]), &mut Rng::new(hand), |info, rng| {
            if let Some(street) = info.view.public.board().len().checked_sub(3) {
                measure(info, &mut tallies[street]);
            }
            hard.decide(info, rng)
        });
    }
    for (street, Tally { slowest_estimate, solving, grades }) in ["flop", "turn", "river"].iter().zip(tallies)
    {
        let count: u32 = grades.iter().sum();
        println!(
            "{street}: {count} decisions, estimated in at most {:.0} ms, solved in {:.2} s, graded from good to blunder {grades:?}",
            1000.0 * slowest_estimate,
            solving / f64::from(count.max(1))
        );
    }
    Ok(())
}
