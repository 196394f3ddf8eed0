//! Compares the coach's winning chances with what three `hard` bots then do.
//!
//! `cargo run --release -p qipai-doudizhu --example calibration -- FIRST_SEED DEALS`

use qipai_doudizhu::{DouDizhu, Phase};
use qipai_engine::{Game, Random, Rng};
use qipai_parts::{Bots, Coach, suite};

/// One decision in this many is judged.
const STRIDE: u32 = 10;
const BINS: usize = 5;

/// The decisions whose predicted chances fall in one fifth of the range.
#[derive(Clone, Copy, Default)]
struct Bin {
    decisions: f64,
    predicted_wins: f64,
    wins: f64,
}

fn main() {
    let mut numbers = std::env::args().skip(1).map(|text| text.parse::<u64>().expect("a number"));
    let first = numbers.next().unwrap_or(0);
    let deals = numbers.next().unwrap_or(200);
    let mut bot = DouDizhu::bot("hard").expect("every game has it");
    // The peasants' bins come first, and then the landlord's.
    let mut bins = [[Bin::default(); BINS]; 2];
    for seed in first..first + deals {
        let mut table = suite::table::<DouDizhu>(&[]);
        let mut predictions = Vec::new();
        suite::play_out(&mut table, &mut Rng::new(seed), |info, rng| {
            let decision = bot.decide(info, rng);
            let public = &info.view.public;
            if public.phase == Phase::Playing
                && rng.below(STRIDE) == 0
                && let Some(judgement) = DouDizhu::judge(info, &decision.action)
            {
                predictions.push((info.seat, public.landlord == Some(info.seat), judgement.prospects));
            }
            decision
        });
        for (seat, is_landlord, chance) in predictions {
            let index = ((BINS as f64 * chance) as usize).min(BINS - 1);
            let bin = &mut bins[usize::from(is_landlord)][index];
            bin.decisions += 1.0;
            bin.predicted_wins += chance;
            bin.wins += f64::from(table.game().score(seat) > 0);
        }
    }
    for (role, bins) in ["peasant", "landlord"].into_iter().zip(bins) {
        for Bin { decisions, predicted_wins, wins } in bins.into_iter().filter(|bin| bin.decisions > 0.0) {
            println!(
                "{role:8} {decisions:4} decisions: given {:3.0}%, won {:3.0}%",
                100.0 * predicted_wins / decisions,
                100.0 * wins / decisions
            );
        }
    }
}
