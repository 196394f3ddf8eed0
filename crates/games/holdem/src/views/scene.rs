//! What the web page draws: the table, the viewer's buttons, and the summary of a finished hand.

use qipai_engine::{Card, Events, Lang, Record, Seat, Seats, Step, Table, tr};
use qipai_parts::{Json, Line, Screen, Summary, WebView, to_json, typescript};
use serde::Serialize;
use ts_rs::TS;

use super::text::{kind_words, settlement_words, street_name};
use crate::cards::{describe_texture, hand_name};
use crate::rules::{Deal, Event, Holdem, Phase, Public, Settlement, View};
use crate::types::Chips;

/// The table as one viewer sees it. Amounts count units of `decimals` decimal places.
#[derive(Serialize, TS)]
pub(crate) struct Scene {
    decimals: u8,
    small_blind: Chips,
    big_blind: Chips,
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
    #[ts(as = "Option<[String; 2]>")]
    cards: Option<[Card; 2]>,
    /// The name of the hand that its cards make.
    made: Option<String>,
    /// What it last did in this round.
    #[serde(rename = "deed")]
    last_action: Option<String>,
    /// What it took from the pots, after any rake and cash-out.
    won: Chips,
    /// Its profit over all hands at this table.
    total: Chips,
    /// It has just bought in again.
    rebought: bool,
}

/// What the viewer may do now.
#[derive(Serialize, TS)]
struct Choice {
    call: Chips,
    raise: Option<Raise>,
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
    Choice { call: public.legal_actions().call, raise }
}

/// Returns what the referee paid a seat from the pots.
fn won<'a>(events: impl Events<'a, Event>, winner: Seat) -> Chips {
    let winnings = events.filter_map(|event| match *event {
        Event::Won { seat, chips, .. } if seat == winner => Some(chips),
        _ => None,
    });
    winnings.sum()
}

fn settlement<'a>(mut events: impl Events<'a, Event>, settled: Seat) -> Option<Settlement> {
    events.find_map(|event| match *event {
        Event::Settled { seat, settlement } if seat == settled => Some(settlement),
        _ => None,
    })
}

/// Returns what a seat was really paid, after rake and any cash-out.
fn paid<'a>(events: impl Events<'a, Event>, seat: Seat) -> Chips {
    won(events.clone(), seat) + settlement(events, seat).unwrap_or_default().net()
}

impl WebView for Holdem {
    const PAGE_TYPES: Option<fn() -> String> = Some(typescript::<Scene, ()>);

    fn scene<'a>(view: &View, events: impl Events<'a, Event>, lang: Lang) -> Json {
        let public = &view.public;
        let is_over = view.public.phase == Phase::Over;
        let seat_scene = |seat: Seat| {
            let state = public.seat(seat);
            let live = public.live.contains(seat);
            let mut last_action = None;
            for event in events.clone() {
                match *event {
                    Event::Acted { seat: by, kind, chips, total, .. } if by == seat => {
                        last_action = Some(kind_words(kind, chips, total, public, lang));
                    }
                    Event::Board { .. } if live => last_action = None,
                    _ => {}
                }
            }
            SeatScene {
                position: public.position(seat),
                stack: state.stack,
                bet: state.bet,
                live,
                all_in: live && !is_over && !public.can_act.contains(seat),
                cards: view.holes[seat].map(|hole| hole.0),
                made: view.cards_of(seat, public.run).map(|cards| hand_name(&cards, lang)),
                last_action,
                won: paid(events.clone(), seat).max(0),
                total: (if is_over { state.stack } else { state.start }) - state.bought,
                rebought: public.rebought.contains(seat),
            }
        };
        let is_asked = view.seat.is_some_and(|seat| public.awaits(seat));
        to_json(&Scene {
            decimals: public.house.decimals,
            small_blind: public.rules.small_blind,
            big_blind: public.rules.big_blind,
            street: street_name(public.board().len()).get(lang),
            button: public.button.0,
            seats: Seat::all(public.seats.len()).map(seat_scene).collect(),
            boards: public.boards[..=public.run.into()].iter().map(|board| board.to_vec()).collect(),
            pot: public.pot,
            pots: public.pots().iter().map(|pot| pot.chips).collect(),
            texture: describe_texture(public.board(), lang),
            choice: is_asked.then(|| choice(public, lang)),
        })
    }

    fn summary<'a>(view: &View, events: impl Events<'a, Event>, names: &[String], lang: Lang) -> Summary {
        let public = &view.public;
        let mut winners: Vec<Seat> = public.order().filter(|&seat| won(events.clone(), seat) > 0).collect();
        winners.sort_by_key(|&seat| -won(events.clone(), seat));
        let detail = |seat: Seat| {
            let shown = view.cards_of(seat, public.run).filter(|_| public.shown.contains(seat));
            let how = match shown {
                Some(cards) => Some(hand_name(&cards, lang)),
                None => winners.contains(&seat).then(|| tr!(lang, "uncontested", "无人跟注")),
            };
            let takings = format!("{} {:+}", names[seat], public.money(paid(events.clone(), seat)));
            let changes =
                settlement(events.clone(), seat).map(|changes| settlement_words(changes, public, lang));
            [Some(takings), how, changes].into_iter().flatten().collect::<Vec<_>>().join(" · ")
        };
        // A loser who cashed out is paid too.
        let others =
            public.order().filter(|&seat| !winners.contains(&seat) && paid(events.clone(), seat) != 0);
        let details = winners.iter().copied().chain(others).map(detail).collect();
        let who: Vec<&str> = winners.iter().map(|&seat| names[seat].as_str()).collect();
        let who = who.join(lang.pick(", ", "、"));
        let pot = public.money(public.pot);
        Summary { headline: tr!(lang, "Pot of {pot} to {who}", "{who} 赢得底池 {pot}"), details, winners }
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
