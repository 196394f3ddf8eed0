//! Follows the coach's advice against a bot, and grades that bot's own decisions:
//! `cargo run --release -p qipai-holdem --example coached -- medium 6 3000`

use qipai_engine::{Decision, Rng, Seat};
use qipai_holdem::{Action, Holdem};
use qipai_parts::{Bots, Coach, CoachRequest, suite};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [name, seats, hands] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give a bot, the number of seats and the number of hands".into());
    };
    let mut bot = Holdem::bot(name).ok_or("there is no such bot")?;
    let seats: u32 = seats.parse()?;
    let hands: u32 = hands.parse()?;
    let mut table = suite::table::<Holdem>(&[&format!("seats={seats}")]);
    let setup = table.setup().clone();
    let mut results = Vec::new();
    let mut habits = [0; 2];
    let mut grades = [0; 4];
    for hand in 0..hands {
        // Each deal is played from every seat, with fresh stacks and no memories.
        let coached = Seat((hand % seats) as u8);
        table.begin(&setup).map_err(|illegal| format!("{illegal:?}"))?;
        table.forget();
        suite::play_out(&mut table, &mut Rng::new((hand / seats).into()), |info, _| {
            if info.seat == coached {
                let advised = Holdem::advise(info, &CoachRequest::default()).advised;
                return Decision::plain(advised.map_or(Action::Fold, |(action, _)| action));
            }
            let decision = bot.decide(info, &mut Rng::new(hand.into()).fork(info.events().count() as u64));
            let is_graded = info.seat == coached.next(seats as usize);
            if is_graded && let Some(judged) = Holdem::judge(info, &decision.action) {
                grades[judged.grade as usize] += 1;
            }
            decision
        });
        let digest = Holdem::digest(&table, coached);
        for (count, (_, shown)) in habits.iter_mut().zip(digest.habits) {
            *count += u32::from(shown);
        }
        results.push(digest.result);
    }
    let deals: Vec<f64> =
        results.chunks(seats as usize).map(|deal| deal.iter().sum::<f64>() / deal.len() as f64).collect();
    let count = deals.len() as f64;
    let mean = deals.iter().sum::<f64>() / deals.len() as f64;
    let variance = deals.iter().map(|result| (result - mean) * (result - mean)).sum::<f64>() / (count - 1.0);
    let error = (variance / count).sqrt();
    let [vpip, pfr] = habits.map(|count| 100 * count / hands.max(1));
    println!("{:+.0} ± {:.0} big blinds in 100 hands; VPIP {vpip}%, PFR {pfr}%", 100.0 * mean, 196.0 * error);
    println!("{name}'s decisions, from good to blunder: {grades:?}");
    Ok(())
}
