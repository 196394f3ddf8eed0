//! The table on the page.

use qipai_engine::{Events, Game, Lang, Seat};
use qipai_parts::{Json, Line, Screen, Summary, WebView, to_json, typescript};
use serde::Serialize;
use ts_rs::TS;

use super::text::{action_text, result_text, stake_text};
use crate::rules::{Action, Cards, DouDizhu, Event, Phase, Play, Rank, SEATS, View};

/// Cards are a rank and a suit, as in `Th`, or `B` and `R` for the jokers. The highest comes first.
#[derive(Serialize, TS)]
pub(crate) struct Scene {
    #[ts(inline)]
    phase: Phase,
    seats: [Place; SEATS],
    kitty: Vec<String>,
    stake: u8,
    /// From bombs and a spring.
    multiplier: i64,
    /// Whose play is on top.
    to_beat: Option<u8>,
    /// What the viewer may say in the bidding.
    bids: Vec<Bid>,
    /// The card counter: each rank, and how many of it the viewer has not seen.
    unseen: Vec<(char, u8)>,
}

#[derive(Default, Serialize, TS)]
struct Place {
    hand: Option<Vec<String>>,
    left: u8,
    landlord: bool,
    doubled: bool,
    /// Its latest play in this trick, with the kickers last.
    played: Vec<String>,
    /// The name of that play, or else a bid or a pass.
    words: String,
    bomb: bool,
    score: i64,
    total: i32,
}

#[derive(Serialize, TS)]
struct Bid {
    r#move: String,
    label: String,
}

/// Makes up suits for the page, since the rules have none. They are given out in the order in which the
/// viewer meets the cards, so they stay the same through a deal and reveal nothing.
#[derive(Default)]
struct Suits {
    /// How many cards of each rank have been given a suit.
    counts: [u8; Rank::COUNT],
    /// The cards, as a rank and a suit, that each seat is known to hold.
    held: [Vec<(Rank, u8)>; SEATS],
}

impl Suits {
    fn next_card(&mut self, rank: Rank) -> (Rank, u8) {
        self.counts[rank.index()] += 1;
        (rank, (rank.0 + self.counts[rank.index()]) % 4)
    }

    /// Gives suits to cards that `seat` receives.
    fn give(&mut self, seat: Seat, cards: Cards) -> Vec<(Rank, u8)> {
        let cards: Vec<_> = cards.iter().map(|rank| self.next_card(rank)).collect();
        self.held[seat].extend(&cards);
        cards
    }

    /// Names cards that leave the hand of `seat`, with the suits that they already have, or else with new
    /// ones.
    fn take(&mut self, seat: Seat, cards: Cards) -> Vec<String> {
        let mut take = |rank| match self.held[seat].iter().rposition(|card| card.0 == rank) {
            Some(at) => self.held[seat].remove(at),
            None => self.next_card(rank),
        };
        card_names(cards.iter().map(&mut take).collect())
    }
}

fn card_names(mut cards: Vec<(Rank, u8)>) -> Vec<String> {
    cards.sort_by_key(|&(rank, suit)| (std::cmp::Reverse(rank), suit));
    let name = |(rank, suit): (Rank, u8)| {
        let mut name = String::from(char::from(rank));
        if rank < Rank::SMALL_JOKER {
            name.push(['s', 'h', 'c', 'd'][usize::from(suit)]);
        }
        name
    };
    cards.into_iter().map(name).collect()
}

impl WebView for DouDizhu {
    const PAGE_TYPES: Option<fn() -> String> = Some(typescript::<Scene, ()>);

    fn scene<'a>(view: &View, events: impl Events<'a, Event>, lang: Lang) -> Json {
        let public = &view.public;
        let mut suits = Suits::default();
        let mut kitty = Vec::new();
        let mut seats: [Place; SEATS] = Default::default();
        let mut hands_shown = view.hands;
        let mut show = |seat: Seat, played, words, play: Option<Play>| {
            seats[seat] = Place { played, words, bomb: play.is_some_and(Play::is_bomb), ..Place::default() };
        };
        for event in events {
            match *event {
                Event::Dealt { seat, hand } => _ = suits.give(seat, hand),
                Event::Spoke { seat, phase, action } => {
                    show(seat, Vec::new(), action_text(phase, action, lang), None)
                }
                Event::Landlord { seat, kitty: cards, .. } => {
                    kitty = card_names(suits.give(seat, cards));
                    for seat in Seat::all(SEATS) {
                        show(seat, Vec::new(), String::new(), None);
                    }
                }
                Event::Played { seat, play } => {
                    let cards = play.parts().into_iter().flat_map(|part| suits.take(seat, part)).collect();
                    show(seat, cards, play.pattern.name().get(lang).into(), Some(play));
                }
                Event::Passed { seat } => {
                    show(seat, Vec::new(), action_text(Phase::Playing, Action::Pass, lang), None)
                }
                Event::Over { hands, .. } => hands_shown = hands.map(Some),
            }
        }
        let scores = public.scores();
        let totals = public.running_totals();
        let has_begun = public.plays != [0; SEATS];
        for (seat, place) in Seat::all(SEATS).zip(&mut seats) {
            // What a seat did in an earlier trick is cleared once the next trick has been led.
            if has_begun && public.latest[seat].is_none() && public.to_beat.is_some() {
                *place = Place::default();
            }
            place.hand = hands_shown[seat].map(|hand| suits.take(seat, hand));
            place.left = public.left[seat];
            place.landlord = public.landlord == Some(seat);
            place.doubled = public.doubled[seat];
            place.score = scores[seat];
            place.total = totals[seat];
        }
        let mut actions = Vec::new();
        if public.phase != Phase::Playing {
            Self::legal_actions(view, &mut actions);
        }
        // The pass comes first.
        actions.sort_by_key(|&action| action != Action::Pass);
        let bid = |action: Action| Bid {
            r#move: action.to_string(),
            label: action_text(public.phase, action, lang),
        };
        to_json(&Scene {
            phase: public.phase,
            seats,
            kitty,
            stake: public.stake,
            multiplier: (public.unit() / i64::from(public.stake.max(1))).max(1),
            to_beat: public.to_beat.map(|(seat, _)| seat.0),
            bids: actions.into_iter().map(bid).collect(),
            unseen: Rank::all().rev().map(|rank| (rank.into(), view.unseen().count(rank))).collect(),
        })
    }

    fn summary<'a>(view: &View, _: impl Events<'a, Event>, _: &[String], lang: Lang) -> Summary {
        let public = &view.public;
        let wins = |&seat: &Seat| public.winner().is_some_and(|winner| public.same_side(seat, winner));
        Summary {
            headline: result_text(public, lang),
            details: if public.winner().is_some() { vec![stake_text(public, lang)] } else { Vec::new() },
            winners: Seat::all(SEATS).filter(wins).collect(),
        }
    }

    fn log(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        match event {
            Event::Dealt { .. } | Event::Over { .. } => Vec::new(),
            _ => Self::narrate(event, &View { hands: [None; SEATS], ..*view }, names, lang),
        }
    }
}
