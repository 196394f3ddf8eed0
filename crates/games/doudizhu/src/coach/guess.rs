//! Guesses at the hidden cards that fit how the other seats have bid and played.

use qipai_engine::{Dice, Game, Random, Seat};

use crate::bots::plan::Planner;
use crate::{Bidding, DouDizhu, SEATS, View};

/// Hands dealt evenly are weaker than those that players keep, which would flatter the seat's chances.
const DEALS: usize = 32;
/// A deal that is odder by this much is e times less likely.
const TOLERANCE: f32 = 25.0;
/// Few players would bid on a hand with a greater burden.
const BIDDABLE: i32 = 200;

/// One of several deals, and most often the least odd.
pub(super) fn guess(view: &View, planner: &mut Planner, dice: &mut Dice) -> DouDizhu {
    let mut deal = || {
        let deal = DouDizhu::imagine(view, &(), dice);
        // Gumbel noise makes this a weighted draw, so that an odd deal is rare and not impossible.
        let luck = -(-dice.fraction().max(f32::MIN_POSITIVE).ln()).ln();
        (oddness(view, &deal, planner) as f32 - TOLERANCE * luck, deal)
    };
    let first = deal();
    (1..DEALS).map(|_| deal()).fold(first, |best, next| if next.0 < best.0 { next } else { best }).1
}

/// A landlord seldom bid on a weak hand, and a player's plays seldom made their hand worse.
fn oddness(view: &View, deal: &DouDizhu, planner: &mut Planner) -> i32 {
    let public = &view.public;
    let of_seat = |seat: Seat| {
        let (held, dealt) = (deal.hands[seat], deal.hands[seat] + public.played[seat]);
        let has_bid = public.landlord == Some(seat) && public.rules.bidding != Bidding::None;
        let rashness =
            if has_bid { (planner.burden(dealt.without(public.kitty)) - BIDDABLE).max(0) } else { 0 };
        rashness + planner.burden(held) - planner.burden(dealt)
    };
    Seat::all(SEATS).filter(|&seat| view.seat != Some(seat)).map(of_seat).sum()
}
