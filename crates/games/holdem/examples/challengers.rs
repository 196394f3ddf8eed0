//! Plays `hard` against each personality and three simple exploits, and prints its big blinds in 100 hands and
//! its time a move:
//! `cargo run --release -p qipai-holdem --example challengers -- SEATS DEALS [CHALLENGER...]`
//!
//! `hard` has one seat and the challenger all the others. Each deal is played from every seat with fresh stacks, and an
//! all-in counts as its equity. Memories last for a sitting of 100 deals, as they would at a real table.

use std::time::Instant;

use qipai_engine::{Decision, Game, InfoState, Player, Rng, Seat};
use qipai_holdem::{Action, Holdem};
use qipai_parts::{Bots, Scoring, suite};

const CHALLENGERS: [&str; 9] =
    ["rock", "tag", "lag", "station", "maniac", "pro", "always-raise", "always-call", "always-all-in"];
const SITTING: u64 = 100;

/// Raises by this many pots whenever it may, or else calls.
struct Always(Option<f64>);

impl Player<Holdem> for Always {
    fn decide(&mut self, info: &InfoState<'_, Holdem>, _: &mut Rng) -> Decision<Holdem> {
        let public = &info.view.public;
        Decision::plain(match (self.0, public.legal_actions().raise_to) {
            (Some(pots), Ok((min_total, max_total))) => {
                Action::RaiseTo(public.pot_raise(pots).clamp(min_total, max_total))
            }
            _ => Action::Call,
        })
    }
}

fn player(name: &str) -> Option<Box<dyn Player<Holdem>>> {
    match name {
        "always-raise" => Some(Box::new(Always(Some(1.0)))),
        "always-call" => Some(Box::new(Always(None))),
        "always-all-in" => Some(Box::new(Always(Some(1000.0)))),
        _ => Holdem::bot(name),
    }
}

#[derive(Default)]
struct Cost {
    seconds: f64,
    moves: f64,
}

/// Plays one sitting with `hard` in each seat, and returns its big blinds in 100 hands.
fn sitting(players: &mut [Box<dyn Player<Holdem>>; 2], seats: usize, rng: &Rng, cost: &mut Cost) -> f64 {
    let mut won = 0.0;
    for own in Seat::all(seats) {
        let mut table = suite::table::<Holdem>(&[&format!("seats={seats}")]);
        let stack = table.setup().rules.stack;
        for deal in 0..SITTING {
            let mut cards = rng.fork(deal);
            let mut choices = rng.fork(deal).fork(own.0.into());
            suite::play_out(&mut table, &mut cards, |info, _| {
                if info.seat != own {
                    return players[1].decide(info, &mut choices);
                }
                let start = Instant::now();
                let decision = players[0].decide(info, &mut choices);
                cost.seconds += start.elapsed().as_secs_f64();
                cost.moves += 1.0;
                decision
            });
            let game = table.game();
            won += game.expected_scores(&mut cards).map_or(game.score(own) as f64, |scores| scores[own])
                / table.setup().rules.big_blind as f64;
            let mut next = game.next().expect("everyone buys in again");
            for seat in &mut next.seats {
                seat.stack = stack;
            }
            table.begin(&next).expect("the table allows it");
        }
    }
    100.0 * won / (SITTING as f64 * seats as f64)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [seats, deals, named @ ..] = &words[..] else {
        return Err("give the number of seats and the number of deals".into());
    };
    let seats = seats.parse::<usize>()?.clamp(2, 9);
    let sittings = (deals.parse::<u64>()? / SITTING).max(2);
    let names = if named.is_empty() {
        CHALLENGERS.into()
    } else {
        named.iter().map(String::as_str).collect::<Vec<_>>()
    };
    for name in names {
        let mut players =
            [player("hard").ok_or("there is no hard bot")?, player(name).ok_or("there is no such player")?];
        let mut cost = Cost::default();
        let results: Vec<f64> =
            (0..sittings).map(|seed| sitting(&mut players, seats, &Rng::new(seed), &mut cost)).collect();
        let count = sittings as f64;
        let mean = results.iter().sum::<f64>() / sittings as f64;
        let variance =
            results.iter().map(|result| (result - mean) * (result - mean)).sum::<f64>() / (count - 1.0);
        let margin = 1.96 * (variance / count).sqrt();
        let time = 1000.0 * cost.seconds / cost.moves;
        println!("{name:14} {mean:+6.0} ± {margin:<4.0} {time:.2} ms");
    }
    Ok(())
}
