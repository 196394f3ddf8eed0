//! Compares the coach's winning chances with what three `hard` bots then do.
//!
//! `cargo run --release -p qipai-doudizhu --example calibration -- FIRST_SEED DEALS`

use qipai_doudizhu::{DouDizhu, Phase};
use qipai_engine::{Game, Random, Rng};
use qipai_parts::{Bots, Coach, suite};

/// One decision in this many is judged.
const STRIDE: u32 = 10;

fn main() {
    let mut numbers = std::env::args().skip(1).map(|text| text.parse::<u64>().expect("a number"));
    let (first, deals) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(200));
    let mut bot = DouDizhu::bot("hard").expect("every game has it");
    // By role and by fifths: decisions, the chances given, and wins.
    let mut bins = [[[0.0; 3]; 5]; 2];
    for seed in first..first + deals {
        let (mut table, mut given) = (suite::table::<DouDizhu>(&[]), Vec::new());
        suite::play_out(&mut table, &mut Rng::new(seed), |info, rng| {
            let (decision, public) = (bot.decide(info, rng), &info.view.public);
            if public.phase == Phase::Playing && rng.below(STRIDE) == 0 {
                let judged = DouDizhu::judge(info, &decision.action);
                given.extend(
                    judged.map(|judged| (info.seat, public.landlord == Some(info.seat), judged.prospects)),
                );
            }
            decision
        });
        for (seat, is_landlord, chance) in given {
            let bin = &mut bins[usize::from(is_landlord)][((5.0 * chance) as usize).min(4)];
            *bin = [bin[0] + 1.0, bin[1] + chance, bin[2] + f64::from(table.game().score(seat) > 0)];
        }
    }
    for (role, bins) in ["peasant", "landlord"].into_iter().zip(bins) {
        for [count, given, won] in bins.into_iter().filter(|bin| bin[0] > 0.0) {
            println!(
                "{role:8} {count:4} decisions: given {:3.0}%, won {:3.0}%",
                100.0 * given / count,
                100.0 * won / count
            );
        }
    }
}
