//! Hold'em's encoding. An observation has the cards, the chips and each seat's betting. The eight actions are fold,
//! check or call, the minimum raise, four shares of the pot, and all-in.

use qipai_engine::{Events, Random, Seat, Seats};
use qipai_parts::{ActionMask, Encode, FeatureRange};

use crate::cards::Strength;
use crate::rules::{Action, Event, Holdem, Memory, SeatSetup, Setup, View};
use crate::types::{Chips, MAX_DEALT_SEATS};

/// The raises between the minimum and all-in, as shares of the pot after calling.
const POT_SHARES: [f64; 4] = [0.5, 0.75, 1.0, 2.0];
const FOLD: usize = 0;
const CALL: usize = 1;
const MIN_RAISE: usize = 2;
const ALL_IN: usize = MIN_RAISE + POT_SHARES.len() + 1;
/// Amounts of chips are observed in units of this many big blinds.
const BIG_BLINDS_PER_UNIT: f32 = 100.0;

/// Where each part of the observation starts. The hole cards come first.
const BOARD: usize = 52;
const STREET: usize = 104;
const CATEGORY: usize = 108;
const AMOUNTS: usize = 117;
const SEATS: usize = 121;
/// Where each part of a seat's features starts, after its four flags. The last two have an entry for each street.
const SEAT_CHIPS: usize = 4;
const SEAT_PAID: usize = 7;
const SEAT_RAISES: usize = 11;
const SEAT_WIDTH: usize = 15;

impl Encode for Holdem {
    type Feature = f32;

    const ENV_NAME: &'static str = "Holdem";
    const FRAME_SIZE: [usize; 2] = [80, 15];
    const SHAPE: &'static [usize] = &[SEATS + MAX_DEALT_SEATS * SEAT_WIDTH];
    const RANGE: FeatureRange = FeatureRange::NonNegative;
    /// Flags for a fold, for a check or call and for a raise, and then the total raised to.
    const MOVE_FEATURES: usize = 4;
    const NOOP_ACTION: usize = CALL;
    const READS_EVENTS: bool = true;

    fn action_count(_: usize) -> usize {
        ALL_IN + 1
    }

    fn observe<'a>(view: &View, _: &Memory, events: impl Events<'a, Self::Event>, out: &mut [f32]) {
        let public = &view.public;
        let own = view.seat.unwrap_or_default();
        let board = public.board();
        let count = public.seats.len();
        let scaled = |chips: Chips| public.in_big_blinds(chips) / BIG_BLINDS_PER_UNIT;
        let street = |cards: usize| cards.saturating_sub(2);
        // Seats are listed from the viewer's own, in the order of play. No environment has a tenth, which would share
        // the ninth's place.
        let place = |seat: Seat| ((seat.index() + count - own.index()) % count).min(MAX_DEALT_SEATS - 1);
        let offset = |seat: Seat| SEATS + SEAT_WIDTH * place(seat);

        for card in board.iter() {
            out[BOARD + card.index()] = 1.0;
        }
        out[STREET + street(board.len())] = 1.0;
        if let Some(hole) = view.hole() {
            for card in hole.0 {
                out[card.index()] = 1.0;
            }
            let cards: tinyvec::ArrayVec<[_; 7]> = hole.0.iter().chain(board.iter()).copied().collect();
            out[CATEGORY + Strength::of(&cards).category() as usize] = 1.0;
        }
        let to_call = (public.current_bet - public.seat(own).bet).clamp(0, public.seat(own).stack);
        let pot_odds = to_call as f32 / (public.pot + to_call).max(1) as f32;
        out[AMOUNTS..SEATS].copy_from_slice(&[
            scaled(public.pot),
            scaled(to_call),
            scaled(public.min_raise),
            pot_odds,
        ]);

        for seat in public.dealt.iter() {
            let state = public.seat(seat);
            let is_live = public.live.contains(seat);
            let flags = [true, is_live, is_live && !public.can_act.contains(seat), seat == public.button];
            out[offset(seat)..][..SEAT_CHIPS].copy_from_slice(&flags.map(f32::from));
            out[offset(seat) + SEAT_CHIPS..][..3]
                .copy_from_slice(&[state.stack, state.bet, state.paid].map(scaled));
        }
        let mut round = 0;
        for event in events {
            match *event {
                Event::Board { board, .. } => round = street(board.len()),
                Event::Acted { seat, kind, chips, .. } => {
                    out[offset(seat) + SEAT_PAID + round] += scaled(chips);
                    out[offset(seat) + SEAT_RAISES + round] += f32::from(kind.is_aggressive());
                }
                _ => {}
            }
        }
    }

    /// A size that comes to the same total as another is left out, so that no two legal numbers are the same action.
    fn legal(view: &View, _: usize, legal: &mut ActionMask) {
        legal.allow(FOLD, true);
        legal.allow(CALL, true);
        let Ok((min, max)) = view.public.legal_actions().raise_to else { return };
        let mut last = min;
        for (share, number) in POT_SHARES.into_iter().zip(MIN_RAISE + 1..) {
            let total = view.public.pot_raise(share);
            legal.allow(number, last < total && total < max);
            last = last.max(total);
        }
        legal.allow(MIN_RAISE, min < max);
        legal.allow(ALL_IN, true);
    }

    fn action(view: &View, _: usize, number: usize) -> Action {
        let (min, max) = view.public.legal_actions().raise_to.unwrap_or_default();
        match number {
            FOLD => Action::Fold,
            CALL => Action::Call,
            MIN_RAISE => Action::RaiseTo(min),
            ALL_IN => Action::RaiseTo(max),
            _ => Action::RaiseTo(view.public.pot_raise(POT_SHARES[number - MIN_RAISE - 1])),
        }
    }

    fn describe_move(view: &View, action: &Action, out: &mut [f32]) {
        match *action {
            Action::Fold => out[FOLD] = 1.0,
            Action::RaiseTo(total) => {
                out[2..].copy_from_slice(&[1.0, view.public.in_big_blinds(total) / BIG_BLINDS_PER_UNIT]);
            }
            Action::Call => out[CALL] = 1.0,
        }
    }

    /// A raise takes the number of the size that is nearest by ratio.
    fn number(view: &View, space: usize, action: &Action) -> Option<usize> {
        let total = match *action {
            Action::Fold => return Some(FOLD),
            Action::Call => return Some(CALL),
            Action::RaiseTo(total) => total,
        };
        let mut legal = ActionMask::default();
        Self::legal(view, space, &mut legal);
        let ratios = legal.iter().filter_map(|number| {
            let Action::RaiseTo(size) = Self::action(view, space, number) else { return None };
            Some((size.max(total) as f64 / size.min(total) as f64, number))
        });
        ratios.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, number)| number)
    }

    fn decimals(setup: &Setup) -> u8 {
        setup.house.decimals
    }

    fn has_own_cards(view: &View) -> bool {
        view.seat.is_some_and(|seat| !view.public.dealt.contains(seat)) || view.hole().is_some()
    }

    fn retell(&self, secret: &Event) -> Option<Event> {
        let &Event::Dealt { seat, .. } = secret else { return None };
        Some(Event::Dealt { seat, hole: self.holes[seat]? })
    }

    /// Every episode starts with full stacks, and with the button at a random seat.
    fn episode_setup(first: &Setup, _: Option<&Self>, random: &mut impl Random) -> Setup {
        let seat_setups = first.seats.iter().map(|&seat| SeatSetup { blind: 0, ..seat }).collect();
        Setup::after(
            first.rules,
            seat_setups,
            Seat(random.below(first.seats.len() as u32) as u8),
            Seats::NONE,
        )
    }
}
