//! The table on the page.

use qipai_engine::{Events, Game, Lang, Seat};
use qipai_parts::{Json, Line, Screen, Summary, WebView, to_json, typescript};
use serde::Serialize;
use ts_rs::TS;

use crate::rules::{Action, Cards, DouDizhu, Event, Phase, Play, Rank, SEATS, View};
use crate::views::screen::{reckoning, verdict};
use crate::views::text::speech;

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

/// The rules have no suits. Each viewer's are given out in the order in which that viewer meets the cards, so they
/// stay the same through a deal and tell nothing.
#[derive(Default)]
struct Suits {
    given: [u8; 15],
    held: [Vec<(Rank, u8)>; SEATS],
}

impl Suits {
    fn fresh(&mut self, rank: Rank) -> (Rank, u8) {
        self.given[rank.index()] += 1;
        (rank, (rank.0 + self.given[rank.index()]) % 4)
    }

    fn give(&mut self, seat: Seat, cards: Cards) -> Vec<(Rank, u8)> {
        let cards: Vec<_> = cards.iter().map(|rank| self.fresh(rank)).collect();
        self.held[seat].extend(&cards);
        cards
    }

    fn take(&mut self, seat: Seat, cards: Cards) -> Vec<String> {
        let mut take = |rank| match self.held[seat].iter().rposition(|card| card.0 == rank) {
            Some(at) => self.held[seat].remove(at),
            None => self.fresh(rank),
        };
        named(cards.iter().map(&mut take).collect())
    }
}

fn named(mut cards: Vec<(Rank, u8)>) -> Vec<String> {
    cards.sort_by_key(|&(rank, suit)| (std::cmp::Reverse(rank), suit));
    let name = |(rank, suit): (Rank, u8)| {
        let suit = (rank < Rank::SMALL_JOKER).then_some(['s', 'h', 'c', 'd'][usize::from(suit)]);
        [rank.into()].into_iter().chain(suit).collect()
    };
    cards.into_iter().map(name).collect()
}

impl WebView for DouDizhu {
    const PAGE_TYPES: Option<fn() -> String> = Some(typescript::<Scene, ()>);

    fn scene<'a>(view: &View, told: impl Events<'a, Event>, lang: Lang) -> Json {
        let (public, mut suits, mut kitty) = (&view.public, Suits::default(), Vec::new());
        let (mut seats, mut open): ([Place; SEATS], _) = (Default::default(), view.hands);
        let mut show = |seat: Seat, played, words, play: Option<Play>| {
            seats[seat] = Place { played, words, bomb: play.is_some_and(Play::is_bomb), ..Place::default() };
        };
        for event in told {
            match *event {
                Event::Dealt { seat, hand } => _ = suits.give(seat, hand),
                Event::Spoke { seat, phase, action } => {
                    show(seat, Vec::new(), speech(phase, action, lang), None)
                }
                Event::Landlord { seat, kitty: cards, .. } => {
                    kitty = named(suits.give(seat, cards));
                    Seat::all(SEATS).for_each(|seat| show(seat, Vec::new(), String::new(), None));
                }
                Event::Played { seat, play } => {
                    let cards = play.parts().into_iter().flat_map(|part| suits.take(seat, part)).collect();
                    show(seat, cards, play.pattern.name().get(lang).into(), Some(play));
                }
                Event::Passed { seat } => {
                    show(seat, Vec::new(), speech(Phase::Playing, Action::Pass, lang), None)
                }
                Event::Over { hands, .. } => open = hands.map(Some),
            }
        }
        let (scores, totals, has_begun) =
            (public.scores(), public.running_totals(), public.plays != [0; SEATS]);
        for (seat, place) in Seat::all(SEATS).zip(&mut seats) {
            if has_begun && public.latest[seat].is_none() && public.to_beat.is_some() {
                *place = Place::default();
            }
            (place.hand, place.left) = (open[seat].map(|hand| suits.take(seat, hand)), public.left[seat]);
            (place.landlord, place.doubled) = (public.landlord == Some(seat), public.doubled[seat]);
            (place.score, place.total) = (scores[seat], totals[seat]);
        }
        let mut menu = Vec::new();
        if public.phase != Phase::Playing {
            Self::legal_actions(view, &mut menu);
        }
        menu.sort_by_key(|&action| action != Action::Pass);
        let bid =
            |action: Action| Bid { r#move: action.to_string(), label: speech(public.phase, action, lang) };
        to_json(&Scene {
            phase: public.phase,
            seats,
            kitty,
            stake: public.stake,
            multiplier: (public.unit() / i64::from(public.stake.max(1))).max(1),
            to_beat: public.to_beat.map(|(seat, _)| seat.0),
            bids: menu.into_iter().map(bid).collect(),
            unseen: Rank::all().rev().map(|rank| (rank.into(), view.unseen().count(rank))).collect(),
        })
    }

    fn summary<'a>(view: &View, _: impl Events<'a, Event>, _: &[String], lang: Lang) -> Summary {
        let public = &view.public;
        let wins = |&seat: &Seat| public.winner().is_some_and(|winner| public.same_side(seat, winner));
        Summary {
            headline: verdict(public, lang),
            details: public.winner().map(|_| reckoning(public, lang)).into_iter().collect(),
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
