//! The kinds of decision by which a player's losses are added up and drilled. A kind depends only on public facts.

use qipai_engine::{InfoState, Seat, Words};
use qipai_parts::DecisionKind;

use crate::rules::{ActionKind, Event, Holdem};
use crate::types::Chips;

/// With an effective stack of at most this many big blinds, play before the flop is mostly all-in or fold.
pub(super) const SHORT_STACK: Chips = 15;

/// Every decision has exactly one kind. Those after the flop are heads-up, unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Opening,
    FacingLimpers,
    FacingOpen,
    BigBlindDefence,
    FacingThreeBet,
    FacingFourBet,
    ShortStack,
    ContinuationBet,
    FlopBet,
    FacingFlopBet,
    TurnBet,
    FacingTurnBet,
    RiverBet,
    FacingRiverBet,
    FacingRaise,
    MultiwayBet,
    FacingMultiwayBet,
}

/// Each kind's key and name, in the order of the enum. Browsers store the keys, so they must not change.
#[rustfmt::skip]
const KINDS: [(Kind, &str, Words); 17] = [
    (Kind::Opening, "opening", Words("Opening the pot", "率先入池")),
    (Kind::FacingLimpers, "facing_limpers", Words("Facing limpers", "面对溜入")),
    (Kind::FacingOpen, "facing_open", Words("Facing an open raise", "面对开池加注")),
    (Kind::BigBlindDefence, "big_blind_defence", Words("Defending the big blind", "大盲防守")),
    (Kind::FacingThreeBet, "facing_three_bet", Words("Facing a 3-bet", "面对 3-bet")),
    (Kind::FacingFourBet, "facing_four_bet", Words("Facing a 4-bet or more", "面对 4-bet 及以上")),
    (Kind::ShortStack, "short_stack", Words("Short-stack all-ins", "短码全下")),
    (Kind::ContinuationBet, "continuation_bet", Words("Continuation bets", "持续下注")),
    (Kind::FlopBet, "flop_bet", Words("Flop bets as the caller", "跟注方的翻牌下注")),
    (Kind::FacingFlopBet, "facing_flop_bet", Words("Facing a flop bet", "面对翻牌下注")),
    (Kind::TurnBet, "turn_bet", Words("Turn bets", "转牌下注")),
    (Kind::FacingTurnBet, "facing_turn_bet", Words("Facing a turn bet", "面对转牌下注")),
    (Kind::RiverBet, "river_bet", Words("River bets", "河牌下注")),
    (Kind::FacingRiverBet, "facing_river_bet", Words("Facing a river bet", "面对河牌下注")),
    (Kind::FacingRaise, "facing_raise", Words("Facing a raise after the flop", "翻后面对加注")),
    (Kind::MultiwayBet, "multiway_bet", Words("Multiway bets", "多人底池下注")),
    (Kind::FacingMultiwayBet, "facing_multiway_bet", Words("Facing a bet multiway", "多人底池面对下注")),
];

/// The kinds as the front ends know them.
pub(super) const NAMED: [DecisionKind; KINDS.len()] = {
    let mut named = [DecisionKind { key: "", name: Words("", "") }; KINDS.len()];
    let mut index = 0;
    while index < KINDS.len() {
        let (kind, key, name) = KINDS[index];
        assert!(kind as usize == index, "the list must be in the order of the enum");
        named[index] = DecisionKind { key, name };
        index += 1;
    }
    named
};

impl Kind {
    /// The kind of the seat's present decision.
    pub(super) fn of(info: &InfoState<'_, Holdem>) -> Kind {
        let public = &info.view.public;
        let betting = Betting::of(info);
        let board = public.board().len();
        if board == 0 {
            return match betting.raises {
                _ if public.effective_stack(info.seat) <= SHORT_STACK * public.rules.big_blind => {
                    Kind::ShortStack
                }
                0 if betting.has_caller => Kind::FacingLimpers,
                0 => Kind::Opening,
                1 if info.seat == public.big => Kind::BigBlindDefence,
                1 => Kind::FacingOpen,
                2 => Kind::FacingThreeBet,
                _ => Kind::FacingFourBet,
            };
        }
        let is_multiway = public.live.len() > 2;
        match (board, betting.raises) {
            (_, 0) if is_multiway => Kind::MultiwayBet,
            _ if is_multiway => Kind::FacingMultiwayBet,
            (3, 0) if betting.last_raiser == Some(info.seat) => Kind::ContinuationBet,
            (3, 0) => Kind::FlopBet,
            (3, 1) => Kind::FacingFlopBet,
            (4, 0) => Kind::TurnBet,
            (4, 1) => Kind::FacingTurnBet,
            (_, 0) => Kind::RiverBet,
            (_, 1) => Kind::FacingRiverBet,
            _ => Kind::FacingRaise,
        }
    }

    pub(super) fn with_key(wanted: &str) -> Option<Kind> {
        KINDS.iter().find(|(_, key, _)| *key == wanted).map(|(kind, ..)| *kind)
    }

    pub(super) fn named(self) -> DecisionKind {
        NAMED[self as usize]
    }
}

/// The betting so far, as far as a kind depends on it.
#[derive(Default)]
struct Betting {
    /// The bets and raises on this street. The blinds are not among them.
    raises: usize,
    /// Whether anyone has called on this street.
    has_caller: bool,
    /// The last seat to bet or raise, on any street.
    last_raiser: Option<Seat>,
}

impl Betting {
    fn of(info: &InfoState<'_, Holdem>) -> Betting {
        let mut betting = Betting::default();
        for event in info.events() {
            match *event {
                Event::Board { .. } => {
                    betting = Betting { last_raiser: betting.last_raiser, ..Betting::default() }
                }
                Event::Acted { seat, kind: ActionKind::Bet | ActionKind::Raise, .. } => {
                    betting.raises += 1;
                    betting.last_raiser = Some(seat);
                }
                Event::Acted { kind: ActionKind::Call, .. } => betting.has_caller = true,
                _ => {}
            }
        }
        betting
    }
}
