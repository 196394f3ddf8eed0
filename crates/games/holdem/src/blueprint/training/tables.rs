//! The tables and the sizes that training draws, so that the networks meet whatever people play.

use qipai_engine::{Game, Random, Rng, Seat, Seats};

use crate::blueprint::menu::{Menu, usual_total};
use crate::rules::{Action, Holdem, Public, SeatSetup, Setup, TableRules};
use crate::types::Chips;

const BIG_BLIND: Chips = 100;
/// How often a table has 2, 3, and so on up to 9 seats.
const SEAT_WEIGHTS: [f32; 8] = [25.0, 6.0, 6.0, 8.0, 33.0, 5.0, 7.0, 10.0];

/// Draws a table with its blinds posted.
pub(super) fn random_table(rng: &mut Rng) -> Public {
    let seats = 2 + rng.weighted_index(&SEAT_WEIGHTS);
    // A stack is this many big blinds, and up to this many times more or fewer.
    let (depth, spread) = match rng.below(20) {
        0..8 => (100.0, 1.0),
        8..13 => (log_uniform(4.0, 250.0, rng), 1.0),
        _ => (log_uniform(8.0, 200.0, rng), 2.5),
    };
    let seat = |_| {
        let stack = (BIG_BLIND as f64 * depth * log_uniform(1.0 / spread, spread, rng)) as Chips;
        SeatSetup { stack, ..SeatSetup::default() }
    };
    let seats = (0..seats).map(seat).collect();
    let rules = TableRules {
        small_blind: if rng.below(12) == 0 { 30 + Chips::from(rng.below(71)) } else { BIG_BLIND / 2 },
        big_blind: BIG_BLIND,
        ante: if rng.below(4) == 0 { 5 + Chips::from(rng.below(26)) } else { 0 },
        ..TableRules::default()
    };
    let setup = Setup::after(rules, seats, Seat(0), Seats::NONE);
    *Holdem::new(&setup).expect("the amounts are in range").public()
}

/// Draws the size of the raise on offer. It is mostly a common one, and sometimes far smaller or larger.
pub(super) fn random_menu(public: &Public, rng: &mut Rng) -> Menu {
    let is_odd = rng.below(10) == 0;
    let total = match (public.board().is_empty(), public.current_bet) {
        (true, current_bet) => {
            let (least, most) = if is_odd { (0.4, 3.5) } else { (0.68, 1.4) };
            current_bet
                + ((usual_total(public) - current_bet) as f64 * log_uniform(least, most, rng)) as Chips
        }
        _ if is_odd => public.pot_raise(log_uniform(0.1, 3.5, rng)),
        (false, 0) if public.board().len() == 3 => public.pot_raise(log_uniform(0.22, 1.0, rng)),
        (false, 0) => public.pot_raise(log_uniform(0.3, 1.5, rng)),
        (false, _) => public.pot_raise(log_uniform(0.4, 1.1, rng)),
    };
    // People also raise most of their stack, which the menu treats as all-in.
    match public.legal_actions().raise_to {
        Ok((min_total, max_total)) if rng.below(3) == 0 => {
            Menu::around(public, Action::RaiseTo(total.clamp(min_total, max_total))).0
        }
        _ => Menu::new(public, total),
    }
}

pub(super) fn log_uniform(least: f64, most: f64, rng: &mut Rng) -> f64 {
    least * libm::pow(most / least, rng.next_f32().into())
}
