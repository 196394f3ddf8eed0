//! How matches compare players at this game.

use qipai_engine::{Card, Game, Random, Seat, Seats};
use qipai_parts::{ScoreRange, Scoring};

use crate::cards::{CardSet, card_bits};
use crate::rules::{Holdem, Pot, Setup};
use crate::types::MAX_SEATS;

/// Boards for an all-in before the flop. They leave a 2,000th of its variance, and take a 1,000th of a full count's time.
const SAMPLES: usize = 2000;

impl Scoring for Holdem {
    const SCORE_RANGE: ScoreRange = ScoreRange::Stack;

    fn stake(setup: &Setup) -> Option<i64> {
        Some(setup.rules.big_blind)
    }

    fn tail_score(setup: &Setup) -> i64 {
        setup.rules.stack
    }

    fn expected_scores(&self, random: &mut impl Random) -> Option<Vec<f64>> {
        all_in_ev(self, random)
    }
}

/// Each pot is shared by equity. Folded cards stay out of the deck, as they did in play.
fn all_in_ev(game: &Holdem, random: &mut impl Random) -> Option<Vec<f64>> {
    let public = game.public();
    let shared = &public.boards[0][..usize::from(public.all_in_at?)];
    let used = game.holes.iter().flatten().fold(card_bits(shared), |used, hole| used | hole.bits());
    let (pots, board) = (public.pots(), CardSet::default().with(shared));
    let (mut won, mut boards) = ([0.0; MAX_SEATS], 0.0);
    let mut show_down = |rest: &[Card]| {
        let (board, mut strengths) = (board.with(rest), [None; MAX_SEATS]);
        for seat in public.live.iter() {
            strengths[seat] = game.holes[seat].map(|hole| board.with(&hole.0).strength());
        }
        for &Pot { chips, eligible } in &pots {
            let best = eligible.iter().map(|seat| strengths[seat]).max().flatten();
            let winners: Seats = eligible.iter().filter(|&seat| strengths[seat] == best).collect();
            winners.iter().for_each(|seat| won[seat] += chips as f64 / winners.len() as f64);
        }
        boards += 1.0;
    };
    let deck: Vec<Card> = Card::all().filter(|card| used & card.bit() == 0).collect();
    match shared.len() {
        4 => deck.iter().for_each(|&river| show_down(&[river])),
        3 => (0..deck.len()).for_each(|at| deck[..at].iter().for_each(|&turn| show_down(&[turn, deck[at]]))),
        _ => (0..SAMPLES).for_each(|_| {
            let mut used = used;
            show_down(&[(); 5].map(|()| Card::draw(&mut used, random)));
        }),
    }
    let expected = |seat: Seat| won[seat] / boards - public.seat(seat).paid as f64;
    Some(Seat::all(game.seats()).map(expected).collect())
}
