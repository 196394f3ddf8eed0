//! What an all-in was worth before the rest of the board fell.

use qipai_engine::{Game, Random, Seat, Seats};

use crate::cards::bits;
use crate::pot::Pot;
use crate::strength::Pile;
use crate::{Card, Holdem, MAX_SEATS};

/// Boards for an all-in before the flop. They leave a 2,000th of its variance, and take a 1,000th of a full count's time.
const SAMPLES: usize = 2000;

/// Each pot is shared by equity. Folded cards stay out of the deck, as they did in play.
pub(crate) fn expected_scores(game: &Holdem, random: &mut impl Random) -> Option<Vec<f64>> {
    let public = game.public();
    let shared = &public.boards[0][..usize::from(public.all_in_at?)];
    let used = game.holes.iter().flatten().fold(bits(shared), |used, hole| used | hole.bits());
    let (pots, board) = (public.pots(), Pile::default().with(shared));
    let (mut won, mut boards) = ([0.0; MAX_SEATS], 0.0);
    let mut show_down = |rest: &[Card]| {
        let (board, mut strengths) = (board.with(rest), [None; MAX_SEATS]);
        for seat in public.live.iter() {
            strengths[seat] = game.holes[seat].map(|hole| board.with(&hole.0).strength());
        }
        for &Pot { chips, rivals } in &pots {
            let best = rivals.iter().map(|seat| strengths[seat]).max().flatten();
            let winners: Seats = rivals.iter().filter(|&seat| strengths[seat] == best).collect();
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
    let expected = |seat: Seat| won[seat] / boards - public.spot(seat).paid as f64;
    Some(Seat::all(game.seats()).map(expected).collect())
}
