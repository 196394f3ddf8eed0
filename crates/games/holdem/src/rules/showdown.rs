//! The showdown: who shows, who mucks, and how the pots are paid.

use qipai_engine::{Seat, Seats, with_simd};

use super::action::Event;
use super::illegal::Illegal;
use super::pot::Pot;
use super::setup::Settlement;
use super::state::Holdem;
use super::view::Phase;
use crate::cards::{CardSet, Strength};
use crate::types::{Chips, MAX_SEATS};

/// Each seat's hand strength, which is `None` for a hand that is folded or unknown.
type Strengths = [Option<Strength>; MAX_SEATS];

impl Holdem {
    /// The last bettor or raiser shows first, or else the first seat left of the button.
    fn showing_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let public = &self.actor_view.public;
        // The order starts after a given seat, so this steps back by one within the 16 that `Seats` can hold.
        // That seat need not be at the table.
        let before = |seat: Seat| Seat((seat.0 + 15) % 16);
        let bettor = public.aggressor.filter(|&seat| public.live.contains(seat));
        public.live.starting_after(bettor.map_or(public.button, before))
    }

    fn show(&mut self, seat: Seat, emit: &mut impl FnMut(Event)) {
        if let Some(hole) = self.holes[seat]
            && !self.public().house.mucks.contains(seat)
        {
            self.actor_view.public.shown = self.actor_view.public.shown.with(seat);
            emit(Event::Shown { seat, hole });
        }
    }

    /// Folds the absent seats that are all-in, as long as another is left to take the pot.
    #[cold]
    pub(super) fn fold_absent(&mut self, emit: &mut impl FnMut(Event)) {
        let public = &mut self.actor_view.public;
        for seat in public.house.forfeits.starting_after(public.big) {
            if public.live.contains(seat) && !public.can_act.contains(seat) && public.live.len() > 1 {
                public.live = public.live.without(seat);
                emit(Event::Forfeited { seat });
            }
        }
    }

    /// With no more betting to come, every live hand is turned up.
    pub(crate) fn show_all(&mut self, emit: &mut impl FnMut(Event)) {
        for seat in self.showing_order() {
            self.show(seat, emit);
        }
    }

    #[inline(always)]
    fn strengths(&self, run: u8) -> Strengths {
        let board = CardSet::default().with(&self.public().boards[usize::from(run)]);
        let mut strengths = Strengths::default();
        for seat in self.public().live.iter() {
            strengths[seat] = self.holes[seat].map(|hole| board.with(&hole.0).strength());
        }
        strengths
    }

    /// A hand that cannot beat or tie those shown before it is mucked, unless someone is all-in.
    fn show_or_muck(&mut self, strengths: &Strengths, emit: &mut impl FnMut(Event)) {
        let all_in = self.public().can_act != self.public().live;
        let mut best = Some(Strength::default());
        for seat in self.showing_order() {
            let is_last_in = self.contenders(self.public().live) == Seats::only(seat);
            let could_win = is_last_in || strengths[seat] >= best || all_in && strengths[seat].is_some();
            if could_win && !self.public().house.mucks.contains(seat) {
                best = best.max(strengths[seat]);
                self.show(seat, emit);
            } else {
                emit(Event::Mucked { seat });
            }
        }
    }

    /// Returns the seats of `eligible` that do not muck, or all of them if they all do.
    #[inline]
    fn contenders(&self, eligible: Seats) -> Seats {
        let left = self.public().house.mucks.iter().fold(eligible, Seats::without);
        if left.is_empty() { eligible } else { left }
    }

    /// Ends the hand. Each pot is split on its own, and odd chips go one each from the left of the button.
    pub(crate) fn settle(&mut self, emit: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        with_simd(
            #[inline(always)]
            || self.pay(emit),
        )
    }

    #[inline(always)]
    fn pay(&mut self, emit: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let pots = self.public().pots();
        let contested = self.public().live.len() > 1;
        let runs = Chips::from(self.public().run) + 1;
        for run in 0..=self.public().run {
            let strengths = if contested { self.strengths(run) } else { Strengths::default() };
            if contested && self.public().all_in_at.is_none() {
                self.show_or_muck(&strengths, emit);
            }
            for (number, &Pot { chips, eligible }) in pots.iter().enumerate().rev() {
                let eligible = self.contenders(eligible);
                let best = eligible.iter().map(|seat| strengths[seat]).max().flatten();
                if best.is_none() && eligible.len() > 1 {
                    return Err(Illegal::UnknownCards);
                }
                let winners: Seats = eligible.iter().filter(|&seat| strengths[seat] == best).collect();
                let chips = share(chips, runs, run.into());
                let count = winners.len() as Chips;
                for (index, seat) in winners.starting_after(self.public().button).enumerate() {
                    let chips = share(chips, count, index as Chips);
                    self.actor_view.public.seat_mut(seat).stack += chips;
                    emit(Event::Won {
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
                emit(Event::Settled { seat, settlement });
            }
        }
        self.actor_view.public.phase = Phase::Over;
        emit(Event::Over);
        Ok(())
    }
}

/// Returns share number `index` of `count` even shares. The first shares get the odd chips.
#[inline]
fn share(chips: Chips, count: Chips, index: Chips) -> Chips {
    if count == 1 { chips } else { chips / count + Chips::from(index < chips % count) }
}
