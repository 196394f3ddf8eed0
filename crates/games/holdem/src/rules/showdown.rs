//! Who shows, and who is paid.

use qipai_engine::{Seat, Seats, with_simd};

use super::action::Event;
use super::illegal::Illegal;
use super::pot::Pot;
use super::setup::Settlement;
use super::state::Holdem;
use super::view::Phase;
use crate::cards::{CardSet, Strength};
use crate::types::{Chips, MAX_SEATS};

/// `None` for a hand that is folded or was never shown.
type Strengths = [Option<Strength>; MAX_SEATS];

impl Holdem {
    /// The last bettor or raiser shows first, or else the first seat left of the button.
    fn showing_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let public = &self.actor_view.public;
        // The seat before the bettor need not exist: the order only counts on from it.
        let before = |seat: Seat| Seat((seat.0 + 15) % 16);
        let bettor = public.aggressor.filter(|&seat| public.live.contains(seat));
        public.live.starting_after(bettor.map_or(public.button, before))
    }

    fn show(&mut self, seat: Seat, tell: &mut impl FnMut(Event)) {
        if let Some(hole) = self.holes[seat].filter(|_| !self.public().house.mucks.contains(seat)) {
            self.actor_view.public.shown = self.actor_view.public.shown.with(seat);
            tell(Event::Shown { seat, hole });
        }
    }

    /// With no more betting to come, every live hand is turned up.
    pub(crate) fn show_all(&mut self, tell: &mut impl FnMut(Event)) {
        self.showing_order().for_each(|seat| self.show(seat, tell));
    }

    #[inline(always)]
    fn strengths(&self, run: u8) -> Strengths {
        let (board, mut strengths) =
            (CardSet::default().with(&self.public().boards[usize::from(run)]), Strengths::default());
        for seat in self.public().live.iter() {
            strengths[seat] = self.holes[seat].map(|hole| board.with(&hole.0).strength());
        }
        strengths
    }

    /// A hand that cannot beat or tie those shown before it is mucked, unless someone is all-in.
    fn show_or_muck(&mut self, strengths: &Strengths, tell: &mut impl FnMut(Event)) {
        let (all_in, mut best) = (self.public().can_act != self.public().live, Some(Strength::default()));
        for seat in self.showing_order() {
            let is_last_in = self.contenders(self.public().live) == Seats::only(seat);
            let could_win = is_last_in || strengths[seat] >= best || all_in && strengths[seat].is_some();
            if could_win && !self.public().house.mucks.contains(seat) {
                best = best.max(strengths[seat]);
                self.show(seat, tell);
            } else {
                tell(Event::Mucked { seat });
            }
        }
    }

    /// Those of `eligible` who do not muck, unless they all do.
    #[inline]
    fn contenders(&self, eligible: Seats) -> Seats {
        let left = self.public().house.mucks.iter().fold(eligible, Seats::without);
        if left.is_empty() { eligible } else { left }
    }

    /// Ends the hand. Each pot is split on its own, and odd chips go one each from the left of the button.
    pub(crate) fn settle(&mut self, tell: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        with_simd(
            #[inline(always)]
            || self.pay(tell),
        )
    }

    #[inline(always)]
    fn pay(&mut self, tell: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let (pots, contested, runs) =
            (self.public().pots(), self.public().live.len() > 1, Chips::from(self.public().run) + 1);
        for run in 0..=self.public().run {
            let strengths = if contested { self.strengths(run) } else { Strengths::default() };
            if contested && self.public().all_in_at.is_none() {
                self.show_or_muck(&strengths, tell);
            }
            for (number, &Pot { chips, eligible }) in pots.iter().enumerate().rev() {
                let eligible = self.contenders(eligible);
                let best = eligible.iter().map(|seat| strengths[seat]).max().flatten();
                if best.is_none() && eligible.len() > 1 {
                    return Err(Illegal::UnknownCards);
                }
                let winners: Seats = eligible.iter().filter(|&seat| strengths[seat] == best).collect();
                let (chips, count) = (share(chips, runs, run.into()), winners.len() as Chips);
                for (place, seat) in winners.starting_after(self.public().button).enumerate() {
                    let chips = share(chips, count, place as Chips);
                    self.actor_view.public.seat_mut(seat).stack += chips;
                    tell(Event::Won {
                        seat,
                        chips,
                        pot: number as u8,
                        pots: pots.len() as u8,
                        run,
                        split: count > 1,
                    });
                }
            }
        }
        for (seat, &settlement) in Seat::all(self.settlements.len()).zip(&self.settlements) {
            if settlement != Settlement::default() {
                tell(Event::Settled { seat, settlement });
            }
        }
        self.actor_view.public.phase = Phase::Over;
        tell(Event::Over);
        Ok(())
    }
}

/// One of `count` shares. The first places get the odd chips.
#[inline]
fn share(chips: Chips, count: Chips, place: Chips) -> Chips {
    if count == 1 { chips } else { chips / count + Chips::from(place < chips % count) }
}
