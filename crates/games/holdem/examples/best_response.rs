//! Measures how exploitable `hard` is heads-up, by local best response (Lisý and Bowling, 2017):
//! `cargo run --release -p qipai-holdem --example best_response -- HANDS [FIRST_STREET]`
//!
//! The responder knows `hard`'s strategy, and so its range. It takes whichever of a fold, a call, some bets and all-in
//! is worth the most if the hand is then checked down. Before `FIRST_STREET`, where 0 is before the flop, it only
//! checks and calls, since it finds more that way. What it wins is a lower bound on what a best response would.

use std::collections::HashMap;

use qipai_engine::{Card, Decision, Random, Rng, Seat, Table, Turn};
use qipai_holdem::{Action, Holdem, Hole, Public, RangePlay, Strength, hards_strategy};
use qipai_parts::{Bots, suite};
use rayon::prelude::*;

/// The responder's bets and raises, as shares of the pot. The last is all-in.
const SIZES: [f64; 5] = [0.33, 0.66, 1.0, 2.0, 1000.0];
const SHOWDOWNS: usize = 1000;

type Range = Vec<(Hole, f32)>;

fn bits(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |bits, card| bits | card.bit())
}

/// Keeps the part of a range that makes a move which passes the test. A hand that `hard` left out of a solve, as too
/// unlikely, is taken to play as its whole range does.
fn narrowed(range: &Range, play: &RangePlay, test: impl Fn(Action) -> bool) -> Range {
    let chance = |chances: &[f32]| -> f32 {
        chances.iter().zip(&play.actions).filter(|(_, action)| test(**action)).map(|(chance, _)| chance).sum()
    };
    let chances: HashMap<u64, f32> =
        play.hands.iter().map(|hand| (bits(&hand.hole.0), chance(&hand.chances))).collect();
    let mean = play.share(&test);
    range
        .iter()
        .map(|&(hole, weight)| (hole, weight * chances.get(&bits(&hole.0)).unwrap_or(&mean)))
        .collect()
}

fn total(range: &Range) -> f32 {
    range.iter().map(|(_, weight)| weight).sum()
}

/// Estimates the equity by Monte Carlo, with the opposing hands taken at even steps through the range.
fn equity(own: Hole, board: &[Card], range: &Range, rng: &mut Rng) -> f32 {
    let step = total(range) / SHOWDOWNS as f32;
    let mut due = step * rng.next_f32();
    let mut won = 0.0;
    let mut dealt = 0.0_f32;
    for &(other, weight) in range {
        due -= weight;
        while due < 0.0 {
            due += step;
            let mut used = bits(&own.0) | bits(&other.0) | bits(board);
            let mut cards = board.to_vec();
            cards.resize_with(5, || Card::draw(&mut used, rng));
            let [ours, theirs] = [own, other].map(|hole| Strength::of(&[&cards[..], &hole.0].concat()));
            won += f32::from(ours.cmp(&theirs) as i8 + 1) / 2.0;
            dealt += 1.0;
        }
    }
    won / dealt.max(1.0)
}

fn respond(table: &Table<Holdem>, seat: Seat, own: Hole, range: &Range, rng: &mut Rng) -> Action {
    let public = public(table);
    let legal = public.legal_actions();
    let pot = public.pot as f32;
    let call = legal.call as f32;
    let mut values = vec![(Action::Call, equity(own, public.board(), range, rng) * (pot + call) - call)];
    values.extend((legal.call > 0).then_some((Action::Fold, 0.0)));
    if let Ok((least, most)) = legal.raise_to {
        let mut totals = SIZES.map(|share| public.pot_raise(share).clamp(least, most)).to_vec();
        totals.dedup();
        for raise_to in totals {
            let mut after = table.clone();
            after.decide(seat, Decision::plain(Action::RaiseTo(raise_to))).expect("the raise is legal");
            let play = hards_strategy(&after.info_state(seat.next(2))).expect("it is hard's turn");
            let staying = narrowed(range, &play, |action| action != Action::Fold);
            let stays = total(&staying) / total(range);
            let raise = (raise_to - public.current_bet) as f32;
            let called =
                equity(own, public.board(), &staying, rng) * (pot + call + 2.0 * raise) - call - raise;
            values.push((Action::RaiseTo(raise_to), (1.0 - stays) * pot + stays * called));
        }
    }
    values
        .into_iter()
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map_or(Action::Call, |(action, _)| action)
}

fn public(table: &Table<Holdem>) -> Public {
    table.info_state(Seat(0)).view.public
}

/// Plays one hand, and returns the responder's big blinds. A showdown counts as its equity against the range, which has
/// the same mean as the real result and far less noise.
fn play(hand: u64, first_street: usize) -> f64 {
    let seat = Seat((hand % 2) as u8);
    let mut rng = Rng::new(hand);
    let mut hard = Holdem::bot("hard").expect("there is a hard bot");
    let mut table = suite::table::<Holdem>(&["seats=2"]);
    table.deal(&mut rng).expect("the cards are due");
    let own = table.info_state(seat).view.hole().expect("the cards are dealt");
    let holes = Card::all().flat_map(|high| Card::all().take(high.index()).map(move |low| Hole([high, low])));
    let mut range: Range = holes.map(|hole| (hole, 1.0)).collect();
    loop {
        let before = public(&table);
        range.retain(|(hole, _)| bits(&hole.0) & (bits(&own.0) | bits(before.board())) == 0);
        if table.turn() == Turn::Chance {
            table.deal(&mut rng).expect("a card is due");
            continue;
        }
        let action = if before.turn != seat {
            let info = table.info_state(before.turn);
            let made = hard.decide(&info, &mut rng).action;
            range =
                narrowed(&range, &hards_strategy(&info).expect("it is hard's turn"), |action| action == made);
            made
        } else if before.board().len().saturating_sub(2) < first_street {
            Action::Call
        } else {
            respond(&table, seat, own, &range, &mut rng)
        };
        table.decide(before.turn, Decision::plain(action)).expect("the action is legal");
        let at_stake = before.seats.iter().map(|state| state.paid as f64 / before.rules.big_blind as f64);
        if action == Action::Fold {
            let lost = at_stake.fold(f64::MAX, f64::min);
            return if before.turn == seat { -lost } else { lost };
        } else if table.turn() == Turn::Over || public(&table).all_in_at.is_some() {
            return f64::from(2.0 * equity(own, before.board(), &range, &mut rng) - 1.0)
                * at_stake.fold(0.0, f64::max);
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut words = std::env::args().skip(1);
    let hands: u64 = words.next().ok_or("give the number of hands")?.parse()?;
    let first_street = words.next().map_or(Ok(2), |word| word.parse())?;
    let results: Vec<f64> =
        (0..hands.max(2)).into_par_iter().map(|hand| 100.0 * play(hand, first_street)).collect();
    let count = results.len() as f64;
    let mean = results.iter().sum::<f64>() / count;
    let variance =
        results.iter().map(|result| (result - mean) * (result - mean)).sum::<f64>() / (count - 1.0);
    println!(
        "The responder wins {mean:+.0} ± {:.0} big blinds in 100 hands.",
        1.96 * (variance / count).sqrt()
    );
    Ok(())
}
