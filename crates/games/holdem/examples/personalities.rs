//! Seats the six personalities together, with their memories, and prints how each one plays.
//!
//! `cargo run --release -p qipai-holdem --example personalities`

use qipai_engine::{Game, Random, Rng, Viewer};
use qipai_holdem::{ActionKind, Event, Holdem};
use qipai_parts::{Bots, suite};

const SITTINGS: u32 = 200;
const HANDS: u32 = 300;
const NAMES: [&str; 6] = ["rock", "tag", "lag", "station", "maniac", "pro"];

/// The counts behind one player's VPIP, PFR and aggression factor.
#[derive(Clone, Copy, Default)]
struct Tally {
    played: u32,
    raised: u32,
    bets: u32,
    calls: u32,
}

fn main() {
    let mut tallies = [Tally::default(); 6];
    let mut walks = 0;
    let mut rng = Rng::new(1);
    for _ in 0..SITTINGS {
        let mut seating = [0, 1, 2, 3, 4, 5];
        rng.shuffle(&mut seating);
        let mut bots = seating.map(|player| Holdem::bot(NAMES[player]).unwrap());
        let mut table = suite::table::<Holdem>(&[]);
        let buy_in = table.setup().rules.stack;
        for _ in 0..HANDS {
            suite::play_out(&mut table, &mut rng, |info, rng| bots[info.seat].decide(info, rng));
            let mut played = [false; 6];
            let mut raised = [false; 6];
            let mut flopped = false;
            for event in table.events(Viewer::Spectator) {
                match *event {
                    Event::Board { .. } => flopped = true,
                    Event::Acted { seat, kind, chips, .. } => {
                        let player = seating[seat];
                        let aggressive = matches!(kind, ActionKind::Bet | ActionKind::Raise);
                        played[player] |= !flopped && chips > 0;
                        raised[player] |= !flopped && aggressive;
                        tallies[player].bets += u32::from(flopped && aggressive);
                        tallies[player].calls += u32::from(flopped && kind == ActionKind::Call);
                    }
                    _ => {}
                }
            }
            for (player, tally) in tallies.iter_mut().enumerate() {
                tally.played += u32::from(played[player]);
                tally.raised += u32::from(raised[player]);
            }
            walks += u32::from(played == [false; 6]);
            let mut next = table.game().next().unwrap();
            for seat in &mut next.seats {
                seat.stack = buy_in;
            }
            table.begin(&next).unwrap();
        }
    }
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(SITTINGS * HANDS);
    println!("{:8} {:>5} {:>5} {:>10}", "", "VPIP", "PFR", "aggression");
    for (name, tally) in NAMES.iter().zip(tallies) {
        let aggression = f64::from(tally.bets) / f64::from(tally.calls);
        println!("{name:8} {:4.0}% {:4.0}% {aggression:10.1}", percent(tally.played), percent(tally.raised));
    }
    println!("{:.1}% of {} hands were folded to the big blind", percent(walks), SITTINGS * HANDS);
}
