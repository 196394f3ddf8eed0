//! What the web page draws: the table and the viewer's buttons.

use qipai_engine::{Card, Events, Lang, Record, Seat, Seats, Step, Table};
use qipai_parts::{Json, Line, Screen, Summary, WebView, to_json, typescript};
use serde::Serialize;
use ts_rs::TS;

use super::summary::{champion, paid, summary};
use super::text::{kind_words, street_name};
use crate::cards::{Category, Strength, best_five, describe_texture, hand_name, short_hand_name};
use crate::rules::{ActionKind, Deal, Event, Holdem, Phase, Public, View};
use crate::types::Chips;

/// A showdown for at least this many big blinds is announced.
const BIG_POT: Chips = 150;

/// The table as one viewer sees it. Amounts count units of `decimals` decimal places.
#[derive(Serialize, TS)]
pub(crate) struct Scene {
    decimals: u8,
    small_blind: Chips,
    big_blind: Chips,
    ante: Chips,
    /// A seat that loses all its chips buys in again.
    rebuy: bool,
    street: &'static str,
    button: u8,
    seats: Vec<SeatScene>,
    /// There is more than one board only where an all-in was run again.
    #[ts(as = "Vec<Vec<String>>")]
    boards: Vec<Vec<Card>>,
    /// The total includes this round's bets.
    pot: Chips,
    /// These are the pots from finished rounds, main pot first.
    pots: Vec<Chips>,
    texture: Option<String>,
    choice: Option<Choice>,
    /// What a call would cost the viewer, while its turn in this round is still to come.
    upcoming: Option<Price>,
    /// For each board of a showdown, the cards that play in the hands that took the main pot.
    #[ts(as = "Vec<Vec<String>>")]
    winning: Vec<Vec<Card>>,
    /// The name of the winning hand, if it is a rare one or took a big pot.
    highlight: Option<String>,
    /// The seat that has won every chip at a table without rebuys. The next hand starts a new game.
    champion: Option<u8>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Place")]
struct SeatScene {
    position: &'static str,
    stack: Chips,
    bet: Chips,
    /// The seat was dealt in, and has not folded.
    live: bool,
    all_in: bool,
    /// It threw its cards away at the showdown.
    mucked: bool,
    #[ts(as = "Option<[String; 2]>")]
    cards: Option<[Card; 2]>,
    /// The name of the hand that its cards make.
    made: Option<String>,
    made_short: Option<String>,
    /// What it last did in this round.
    #[serde(rename = "deed")]
    last_action: Option<String>,
    /// What it took from the pots, after any rake and cash-out.
    won: Chips,
    /// Its profit over all hands at this table.
    total: Chips,
    /// It has just bought in again.
    rebought: bool,
    /// It has just topped up its stack.
    topped_up: bool,
}

/// What the viewer may do now.
#[derive(Serialize, TS)]
struct Choice {
    call: Chips,
    /// The call takes the whole stack.
    all_in: bool,
    raise: Option<Raise>,
}

#[derive(Serialize, TS)]
struct Price {
    call: Chips,
    /// The call takes the whole stack.
    all_in: bool,
}

/// Amounts are totals for the round.
#[derive(Serialize, TS)]
struct Raise {
    /// Nobody has bet yet.
    opens: bool,
    #[serde(rename = "least")]
    min_total: Chips,
    #[serde(rename = "most")]
    max_total: Chips,
    presets: Vec<(String, Chips)>,
}

fn price(public: &Public, seat: Seat) -> Price {
    let state = public.seat(seat);
    let call = (public.current_bet - state.bet).clamp(0, state.stack);
    Price { call, all_in: call == state.stack }
}

fn choice(public: &Public, lang: Lang) -> Choice {
    let raise = public.legal_actions().raise_to.ok().map(|(min_total, max_total)| {
        let times = |unit: Chips, name: &str, sizes: [f64; 4]| {
            sizes.map(|size| (format!("{size}{name}"), (size * unit as f64) as Chips))
        };
        let sizes = match (public.board().len(), public.current_bet > public.rules.big_blind) {
            (0, false) => times(public.rules.big_blind, " BB", [2.0, 2.5, 3.0, 4.0]),
            (0, true) => times(public.current_bet, "×", [2.0, 2.5, 3.0, 4.0]),
            _ => [("⅓", 1.0 / 3.0), ("½", 0.5), ("⅔", 2.0 / 3.0), (lang.pick("Pot", "满池"), 1.0)]
                .map(|(label, share)| (label.into(), public.pot_raise(share))),
        };
        let all_in = (lang.pick("All in", "全下").into(), max_total);
        Raise {
            opens: public.current_bet == 0,
            min_total,
            max_total,
            presets: sizes.into_iter().chain([all_in]).collect(),
        }
    });
    let Price { call, all_in } = price(public, public.turn);
    Choice { call, all_in, raise }
}

fn seat_scene<'a>(view: &View, events: impl Events<'a, Event>, seat: Seat, lang: Lang) -> SeatScene {
    let public = &view.public;
    let state = public.seat(seat);
    let is_over = public.phase == Phase::Over;
    let live = public.live.contains(seat);
    let mut last_action = None;
    let mut mucked = false;
    let mut topped_up = false;
    for event in events.clone() {
        match *event {
            Event::Acted { seat: by, kind, chips, total, .. } if by == seat => {
                last_action = Some(kind_words(kind, chips, total, public, lang));
            }
            Event::Forfeited { seat: by } if by == seat => {
                last_action = Some(kind_words(ActionKind::Fold, 0, 0, public, lang));
            }
            Event::Board { .. } if live => last_action = None,
            Event::Mucked { seat: by } if by == seat => mucked = true,
            Event::ToppedUp { seat: by, .. } if by == seat => topped_up = true,
            _ => {}
        }
    }
    // With several boards a seat ends with several hands, which only the summary has room to name.
    let cards = view.cards_of(seat, public.run).filter(|_| !is_over || public.run == 0);
    SeatScene {
        position: public.position(seat),
        stack: state.stack,
        bet: state.bet,
        live,
        all_in: live && !is_over && !public.can_act.contains(seat),
        mucked,
        cards: view.holes[seat].map(|hole| hole.0),
        made: cards.as_ref().map(|cards| hand_name(cards, lang)),
        made_short: cards.as_ref().map(|cards| short_hand_name(cards, lang)),
        last_action,
        won: paid(events, seat).max(0),
        total: (if is_over { state.stack } else { state.start }) - state.bought,
        rebought: public.rebought.contains(seat),
        topped_up,
    }
}

/// Returns the seven cards of each hand that was shown and took the main pot on one board.
fn winning_hands<'a>(view: &View, events: impl Events<'a, Event>, board: u8) -> Vec<Vec<Card>> {
    let hands = events.filter_map(|event| match *event {
        Event::Won { seat, pot: 0, run, .. } if run == board && view.public.shown.contains(seat) => {
            view.cards_of(seat, run)
        }
        _ => None,
    });
    hands.collect()
}

fn highlight<'a>(view: &View, events: impl Events<'a, Event>, lang: Lang) -> Option<String> {
    let public = &view.public;
    let cards = winning_hands(view, events, 0).pop().filter(|_| public.run == 0)?;
    let is_rare = Strength::of(&cards).category() >= Category::Quads;
    let is_big = public.pot >= BIG_POT * public.rules.big_blind;
    (is_rare || is_big).then(|| short_hand_name(&cards, lang))
}

impl WebView for Holdem {
    const PAGE_TYPES: Option<fn() -> String> = Some(typescript::<Scene, ()>);

    fn scene<'a>(view: &View, events: impl Events<'a, Event>, lang: Lang) -> Json {
        let public = &view.public;
        let is_asked = view.seat.is_some_and(|seat| public.awaits(seat));
        let is_to_come =
            |&seat: &Seat| public.phase == Phase::Betting && !is_asked && public.pending.contains(seat);
        let winning_cards = |run| -> Vec<Card> {
            winning_hands(view, events.clone(), run).iter().flat_map(|cards| best_five(cards)).collect()
        };
        let seats = Seat::all(public.seats.len());
        to_json(&Scene {
            decimals: public.house.decimals,
            small_blind: public.rules.small_blind,
            big_blind: public.rules.big_blind,
            ante: public.rules.ante,
            rebuy: public.rules.rebuy,
            street: street_name(public.board().len()).get(lang),
            button: public.button.0,
            seats: seats.map(|seat| seat_scene(view, events.clone(), seat, lang)).collect(),
            boards: public.boards[..=public.run.into()].iter().map(|board| board.to_vec()).collect(),
            pot: public.pot,
            pots: public.pots().iter().map(|pot| pot.chips).collect(),
            texture: describe_texture(public.board(), lang),
            choice: is_asked.then(|| choice(public, lang)),
            upcoming: view.seat.filter(is_to_come).map(|seat| price(public, seat)),
            winning: (0..=public.run).map(winning_cards).collect(),
            highlight: highlight(view, events.clone(), lang),
            champion: champion(public).map(|seat| seat.0),
        })
    }

    fn summary<'a>(view: &View, events: impl Events<'a, Event>, names: &[String], lang: Lang) -> Summary {
        summary(view, events, names, lang)
    }

    fn log(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        match event {
            Event::Dealt { .. } | Event::Over => Vec::new(),
            _ => Self::narrate(event, view, names, lang),
        }
    }

    /// Removes the hole cards that these seats never showed: those that were folded or mucked, or that won
    /// unseen.
    fn conceal(record: &mut Record<Self>, table: &Table<Self>, seats: Seats) {
        let hidden = table.game().public().shown.iter().fold(seats, Seats::without);
        for entry in &mut record.entries {
            if let Step::Chance(Deal::Holes(holes)) = &mut entry.step {
                for seat in hidden.iter() {
                    holes[seat.index()] = None;
                }
            }
        }
    }
}
