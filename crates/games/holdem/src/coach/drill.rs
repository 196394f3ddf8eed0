//! Deals a drill's spots. `hard` plays fresh six-handed hands until some seat meets a decision of the wanted kind, so
//! the cards fit the betting.

use qipai_engine::{Decision, InfoState, Lang, Message, Player, Random, Rng, Seat, Seats, Table, Turn, tr};
use qipai_parts::{Bots, DealtSpot};

use super::kind::{Kind, SHORT_STACK};
use crate::cards::percentile;
use crate::rules::{Action, ActionKind, Event, Holdem, Public, SeatSetup, Setup, TableRules};
use crate::types::Chips;
use crate::views::text::street_name;

const SEATS: usize = 6;
const BIG_BLIND: Chips = 100;
/// The stacks in big blinds, and the least of them in a short-stacked spot.
const STACK: Chips = 100;
const MIN_STACK: Chips = 6;
/// The rarest kinds come up in about one hand of a hundred.
const MAX_HANDS: usize = 2000;
/// These showdowns only have to tell a hand with nothing from one with something.
const EQUITY_SAMPLES: usize = 200;

/// A decision of the wanted kind.
struct Candidate {
    table: Table<Holdem>,
    is_trivial: bool,
}

/// Settles for a trivial decision only if no other comes up.
pub(super) fn deal_spot(kind: Kind, rng: &mut Rng) -> Option<DealtSpot<Holdem>> {
    let mut bot = Holdem::bot("hard")?;
    let mut chosen = None;
    for _ in 0..MAX_HANDS {
        let mut candidates = play_hand(kind, bot.as_mut(), rng)?;
        // Taking the first would favour whoever acts first.
        rng.shuffle(&mut candidates);
        chosen = candidates.into_iter().min_by_key(|candidate| candidate.is_trivial).or(chosen);
        if chosen.as_ref().is_some_and(|candidate| !candidate.is_trivial) {
            break;
        }
    }
    let table = chosen?.table;
    let seat = table.game().public().turn;
    let story = Message::new(|lang| story(&table.info_state(seat), lang));
    Some(DealtSpot { table, seat, story })
}

/// Plays one hand for as long as this kind could still come up, and returns each time that it did.
fn play_hand(kind: Kind, bot: &mut dyn Player<Holdem>, rng: &mut Rng) -> Option<Vec<Candidate>> {
    let mut table = Table::<Holdem>::new(setup(kind, rng)).ok()?;
    let mut candidates = Vec::new();
    while table.turn() != Turn::Over && can_come_up(kind, table.game().public()) {
        if table.turn() == Turn::Chance {
            table.deal(rng).ok()?;
            continue;
        }
        let seat = table.game().public().turn;
        let info = table.info_state(seat);
        let met = Kind::of(&info);
        let action = loosened(bot.decide(&info, rng).action, met, kind, rng);
        if met == kind {
            candidates
                .push(Candidate { table: table.clone(), is_trivial: is_trivial(&info, kind, action, rng) });
        }
        table.decide(seat, Decision::plain(action)).ok()?;
    }
    Some(candidates)
}

fn setup(kind: Kind, rng: &mut Rng) -> Setup {
    let big_blinds = match kind {
        Kind::ShortStack => MIN_STACK + Chips::from(rng.below((SHORT_STACK - MIN_STACK + 1) as u32)),
        _ => STACK,
    };
    let stack = big_blinds * BIG_BLIND;
    let rules = TableRules { stack, small_blind: BIG_BLIND / 2, big_blind: BIG_BLIND, ante: 0, rebuy: true };
    let seat_setups = (0..SEATS).map(|_| SeatSetup { stack, bought: stack, ..SeatSetup::default() });
    Setup::after(rules, seat_setups.collect(), Seat(1), Seats::NONE)
}

/// Ending a hand early spares the bots' work, above all on the river.
fn can_come_up(kind: Kind, public: &Public) -> bool {
    let board = public.board().len();
    match kind {
        Kind::Opening
        | Kind::FacingLimpers
        | Kind::FacingOpen
        | Kind::BigBlindDefence
        | Kind::FacingThreeBet
        | Kind::FacingFourBet
        | Kind::ShortStack => board == 0,
        Kind::ContinuationBet | Kind::FlopBet | Kind::FacingFlopBet => board <= 3,
        Kind::TurnBet | Kind::FacingTurnBet => board <= 4,
        Kind::RiverBet | Kind::FacingRiverBet | Kind::FacingRaise => true,
        Kind::MultiwayBet | Kind::FacingMultiwayBet => public.live.len() > 2,
    }
}

/// Sound players hardly ever limp, and seldom go to a flop three-handed. Where the drill needs that, they play as people
/// do: they limp instead of opening, or sometimes call instead of re-raising.
fn loosened(action: Action, met: Kind, wanted: Kind, rng: &mut Rng) -> Action {
    let only_calls = match (wanted, met) {
        (Kind::FacingLimpers, Kind::Opening) => true,
        (Kind::MultiwayBet | Kind::FacingMultiwayBet, Kind::FacingOpen) => rng.below(2) == 0,
        _ => false,
    };
    if only_calls && matches!(action, Action::RaiseTo(_)) { Action::Call } else { action }
}

/// Whether anyone would play as the bot did, without a thought. A fold of a hand that tempts is not trivial, since a
/// drill whose answer is never to fold would teach the wrong thing.
fn is_trivial(info: &InfoState<'_, Holdem>, kind: Kind, action: Action, rng: &mut Rng) -> bool {
    let public = &info.view.public;
    let Some(hole) = info.view.hole() else { return true };
    // The caller checks to the raiser with nearly everything.
    let checks_first = kind == Kind::FlopBet && action == Action::Call && public.pending.len() > 1;
    if action != Action::Fold {
        return checks_first;
    }
    if !public.board().is_empty() {
        let [equity, _] = info.view.equity_against_random(EQUITY_SAMPLES, rng);
        return equity < 0.8 / public.live.len() as f64;
    }
    // This is the share of the best starting hands that tempt. A hand that has entered the pot always does.
    let tempting = match kind {
        _ if public.seat(info.seat).last_action.is_some() => 1.0,
        Kind::FacingThreeBet | Kind::FacingFourBet => 0.08,
        Kind::BigBlindDefence => 0.75,
        _ if public.aggressor.is_some() => 0.25,
        _ => 0.75 - 0.075 * public.pending.len() as f32,
    };
    percentile(hole) > tempting
}

/// Tells the hand street by street, such as `Preflop: CO raises to 250, you call. Flop: you check.` The folds of seats
/// that never entered the pot are left out.
fn story(info: &InfoState<'_, Holdem>, lang: Lang) -> String {
    let mut streets = vec![(street_name(0), Vec::new())];
    let mut entered = Seats::NONE;
    for event in info.events() {
        match *event {
            Event::Board { board, .. } => streets.push((street_name(board.len()), Vec::new())),
            Event::Acted { seat, kind, total, .. } if kind != ActionKind::Fold || entered.contains(seat) => {
                entered = entered.with(seat);
                if let Some((_, actions)) = streets.last_mut() {
                    actions.push(action_in_story(info, seat, kind, total, lang));
                }
            }
            _ => {}
        }
    }
    if entered.is_empty() {
        return tr!(lang, "Nobody has entered the pot.", "还没有人入池。");
    }
    let sentences = streets.iter().filter(|(_, actions)| !actions.is_empty()).map(|(street, actions)| {
        tr!(lang, "{}: {}.", "{}：{}。", street.get(lang), actions.join(lang.pick(", ", "，")))
    });
    sentences.collect::<Vec<_>>().join(lang.pick(" ", ""))
}

fn action_in_story(
    info: &InfoState<'_, Holdem>,
    seat: Seat,
    kind: ActionKind,
    total: Chips,
    lang: Lang,
) -> String {
    let public = &info.view.public;
    let total = public.money(total);
    let is_own = seat == info.seat;
    let who = if is_own { lang.pick("you ", "你").into() } else { format!("{} ", public.position(seat)) };
    let ending = if is_own { "" } else { "s" };
    match kind {
        ActionKind::Fold => tr!(lang, "{who}fold{ending}", "{who}弃牌"),
        ActionKind::Check => tr!(lang, "{who}check{ending}", "{who}过牌"),
        ActionKind::Call => tr!(lang, "{who}call{ending}", "{who}跟注"),
        ActionKind::Bet => tr!(lang, "{who}bet{ending} {total}", "{who}下注 {total}"),
        ActionKind::Raise => tr!(lang, "{who}raise{ending} to {total}", "{who}加注到 {total}"),
    }
}
