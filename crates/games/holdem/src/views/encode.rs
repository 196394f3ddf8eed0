//! A hand as the cards, the chips and each seat's betting, and eight sizes of action.

use qipai_engine::{Events, Random, Seat, Seats};
use qipai_parts::{ActionMask, Encode};

use crate::cards::Strength;
use crate::rules::{Action, ActionKind, Event, Holdem, Memory, SeatSetup, Setup, View};
use crate::types::{Chips, MAX_SEATS};

/// Of the pot after calling. They lie between the least raise and all-in.
const SHARES: [f64; 4] = [0.5, 0.75, 1.0, 2.0];
const LEAST: usize = 2;
const ALL_IN: usize = LEAST + SHARES.len() + 1;
/// Where each part of the observation starts.
const BOARD: usize = 52;
const STREET: usize = 104;
const MADE: usize = 108;
const PRICES: usize = 117;
const SEATS: usize = 121;
const SEAT_WIDTH: usize = 15;

impl Encode for Holdem {
    type Feature = f32;

    const SHAPE: &'static [usize] = &[SEATS + MAX_SEATS * SEAT_WIDTH];
    const IDLE: usize = 1;
    const READS_EVENTS: bool = true;

    fn action_count(_: usize) -> usize {
        ALL_IN + 1
    }

    fn observe<'a>(view: &View, _: &Memory, events: impl Events<'a, Self::Event>, out: &mut [f32]) {
        let (public, own) = (&view.public, view.seat.unwrap_or_default());
        let (board, count) = (public.board(), public.seats.len());
        let scaled = |chips: Chips| public.in_big_blinds(chips) / 100.0;
        let street = |cards: usize| cards.saturating_sub(2);
        let place = |seat: Seat| SEATS + SEAT_WIDTH * ((seat.index() + count - own.index()) % count);

        board.iter().for_each(|card| out[BOARD + card.index()] = 1.0);
        out[STREET + street(board.len())] = 1.0;
        if let Some(hole) = view.hole() {
            hole.0.iter().for_each(|card| out[card.index()] = 1.0);
            let cards: tinyvec::ArrayVec<[_; 7]> = hole.0.iter().chain(board.iter()).copied().collect();
            out[MADE + Strength::of(&cards).category() as usize] = 1.0;
        }
        let owed = (public.current_bet - public.seat(own).bet).clamp(0, public.seat(own).stack);
        let odds = owed as f32 / (public.pot + owed).max(1) as f32;
        out[PRICES..SEATS].copy_from_slice(&[
            scaled(public.pot),
            scaled(owed),
            scaled(public.min_raise),
            odds,
        ]);

        for seat in public.dealt.iter() {
            let (state, is_live) = (public.seat(seat), public.live.contains(seat));
            let flags = [true, is_live, is_live && !public.can_act.contains(seat), seat == public.button];
            out[place(seat)..][..4].copy_from_slice(&flags.map(f32::from));
            out[place(seat) + 4..][..3].copy_from_slice(&[state.stack, state.bet, state.paid].map(scaled));
        }
        let mut round = 0;
        for event in events {
            match *event {
                Event::Board { board, .. } => round = street(board.len()),
                Event::Acted { seat, kind, chips, .. } => {
                    out[place(seat) + 7 + round] += scaled(chips);
                    out[place(seat) + 11 + round] +=
                        f32::from(matches!(kind, ActionKind::Bet | ActionKind::Raise));
                }
                _ => {}
            }
        }
    }

    /// No two legal numbers are the same action.
    fn legal(view: &View, _: usize, legal: &mut ActionMask) {
        (0..LEAST).for_each(|number| legal.allow(number, true));
        let Ok((least, most)) = view.public.legal_actions().raise_to else { return };
        let mut last = least;
        for (share, number) in SHARES.into_iter().zip(LEAST + 1..) {
            let total = view.public.pot_raise(share);
            legal.allow(number, last < total && total < most);
            last = last.max(total);
        }
        legal.allow(LEAST, least < most);
        legal.allow(ALL_IN, true);
    }

    fn action(view: &View, _: usize, number: usize) -> Action {
        let (least, most) = view.public.legal_actions().raise_to.unwrap_or_default();
        match number {
            0 => Action::Fold,
            1 => Action::Call,
            LEAST => Action::RaiseTo(least),
            ALL_IN => Action::RaiseTo(most),
            _ => Action::RaiseTo(view.public.pot_raise(SHARES[number - LEAST - 1])),
        }
    }

    /// Full stacks, and the button anywhere.
    fn episode(first: &Setup, _: Option<&Self>, random: &mut impl Random) -> Setup {
        let seat_setups = first.seats.iter().map(|&place| SeatSetup { blind: 0, ..place }).collect();
        Setup::after(
            first.rules,
            seat_setups,
            Seat(random.below(first.seats.len() as u32) as u8),
            Seats::NONE,
        )
    }
}
