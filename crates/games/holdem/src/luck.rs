//! Measures one side's luck in a hand, so that a match can subtract it. The method is AIVAT (Burch and others, 2018).
//!
//! Each thing that befalls the side is compared with what else could have befallen it: its cards, the board, and the
//! moves of an opponent that is a bot. The difference averages 0 however the positions are valued, so a poor valuation
//! leaves more noise and never a bias.
//!
//! A bot's strategy is known only as a program. So it plays the hand in many worlds at once, with other cards in each, and
//! a world ends when it differs from what the side saw. The real world is as likely as any that remains, which makes
//! their mean result an unbiased stand-in for the real one.

use qipai_engine::{Card, Entry, Game, Player, Random, Rng, Seat, Seats, Step, Table, Turn};
use qipai_parts::KnownOpponent;

use crate::cards::{Board, CardSet, Hole, card_bits};
use crate::rules::{Action, Deal, Holdem, Phase, Public};
use crate::scoring::all_in_ev;
use crate::types::{BySeat, Chips};

const WORLDS: usize = 400;
/// A bot that searches is a hundred times as slow as the others.
const WORLDS_OF_A_SEARCHER: usize = 32;
/// A deal or a board is compared with this many others.
const ALTERNATIVES: usize = 48;
/// An equity comes from about this many showdowns, and the result of an all-in from this many.
const SHOWDOWNS: usize = 400;
const ALL_IN_SHOWDOWNS: usize = 2000;

type Holes = BySeat<Option<Hole>>;

/// Returns the chips that `side` owes to luck in these steps, which need not finish the hand.
pub(crate) fn luck(
    start: &Table<Holdem>,
    steps: &[Entry<Holdem>],
    side: Seats,
    opponent: Option<KnownOpponent<'_, Holdem>>,
    rng: &mut Rng,
) -> f64 {
    let Some((Entry { step: Step::Chance(Deal::Holes(holes)), .. }, steps)) = steps.split_first() else {
        return 0.0;
    };
    let count = match &opponent {
        Some(opponent) if opponent.searches => WORLDS_OF_A_SEARCHER,
        Some(_) => WORLDS,
        None => 1,
    };
    let mut bot = opponent.map(|opponent| opponent.bot);
    let deals = with_other_opponents(holes, side, count, rng);
    let dealt = |holes: &Holes| after(start.clone(), Step::Chance(Deal::Holes(*holes)));
    let mut worlds = Worlds { side, tables: deals.iter().map(dealt).collect(), rng };
    let mut luck = worlds.luck_of_deal(start.game(), &deals);
    for Entry { step, .. } in steps {
        if worlds.public().all_in_at.is_some() {
            break;
        }
        match (step, &mut bot) {
            (Step::Act(seat, action), Some(bot)) if !side.contains(*seat) => {
                luck += worlds.luck_of_move(&mut **bot, *seat, *action);
            }
            (Step::Chance(Deal::Board(cards)), _) => luck += worlds.luck_of_board(cards),
            _ => worlds.step(step),
        }
    }
    let real = steps.iter().fold(dealt(holes), |table, entry| after(table, entry.step.clone()));
    if real.turn() == Turn::Over {
        luck += score(real.game(), side) - worlds.mean_result();
    }
    luck
}

/// Lists `count` deals in which `side` holds these cards. The first is the given one.
fn with_other_opponents(holes: &Holes, side: Seats, count: usize, rng: &mut Rng) -> Vec<Holes> {
    [*holes].into_iter().chain((1..count).map(|_| redeal(holes, side, rng))).collect()
}

/// Deals the other side's cards afresh.
fn redeal(holes: &Holes, side: Seats, rng: &mut Rng) -> Holes {
    let mut used =
        side.iter().filter_map(|seat| holes[seat.index()]).fold(0, |used, hole| used | hole.bits());
    let seats = Seat::all(holes.len()).zip(holes);
    seats
        .map(
            |(seat, hole)| if side.contains(seat) { *hole } else { hole.map(|_| Hole::draw(&mut used, rng)) },
        )
        .collect()
}

/// The worlds that `side` cannot tell apart. The real one is the first.
struct Worlds<'a> {
    side: Seats,
    tables: Vec<Table<Holdem>>,
    rng: &'a mut Rng,
}

impl Worlds<'_> {
    fn public(&self) -> Public {
        *self.tables[0].game().public()
    }

    fn step(&mut self, step: &Step<Holdem>) {
        self.tables = self.tables.drain(..).map(|table| after(table, step.clone())).collect();
    }

    fn luck_of_deal(&mut self, undealt: &Holdem, deals: &[Holes]) -> f64 {
        let public = self.public();
        let mut luck = worth(&public, deals, self.side, self.rng);
        for _ in 0..ALTERNATIVES {
            if let Deal::Holes(holes) = undealt.sample_chance(self.rng) {
                let others = with_other_opponents(&holes, self.side, deals.len(), self.rng);
                luck -= worth(&public, &others, self.side, self.rng) / ALTERNATIVES as f64;
            }
        }
        luck
    }

    /// Deals these cards, and ends the worlds in which a seat holds one of them.
    fn luck_of_board(&mut self, cards: &Board) -> f64 {
        let public = self.public();
        let deals = holes_of(&self.tables);
        let side = self.side;
        let worth_after = |cards: &Board, rng: &mut Rng| {
            let possible: Vec<Holes> =
                deals.iter().copied().filter(|holes| bits(holes) & card_bits(cards) == 0).collect();
            let mut public = public;
            public.boards[0] = public.board().iter().chain(cards.iter()).copied().collect();
            worth(&public, &possible, side, rng)
        };
        let mut luck = worth_after(cards, self.rng);
        for _ in 0..ALTERNATIVES {
            let world = &self.tables[self.rng.below(self.tables.len() as u32) as usize];
            if let Deal::Board(others) = world.game().sample_chance(self.rng) {
                luck -= worth_after(&others, self.rng) / ALTERNATIVES as f64;
            }
        }
        let mut deals = deals.iter();
        self.tables.retain(|_| deals.next().is_some_and(|holes| bits(holes) & card_bits(cards) == 0));
        self.step(&Step::Chance(Deal::Board(*cards)));
        luck
    }

    /// Has the bot move in every imagined world, and keeps those in which it makes the `real` move.
    fn luck_of_move(&mut self, bot: &mut dyn Player<Holdem>, seat: Seat, real: Action) -> f64 {
        let count = self.tables.len() as f64;
        let mut groups: Vec<(Action, Vec<Table<Holdem>>)> = Vec::new();
        for (index, table) in self.tables.drain(..).enumerate() {
            let action = if index == 0 { real } else { bot.decide(&table.info_state(seat), self.rng).action };
            let table = after(table, Step::Act(seat, action));
            match groups.iter_mut().find(|(made, _)| *made == action) {
                Some((_, tables)) => tables.push(table),
                None => groups.push((action, vec![table])),
            }
        }
        let mut luck = 0.0;
        for (action, tables) in &groups {
            // The real move counts in full, less the mean of all the moves.
            let weight = f64::from(*action == real) - tables.len() as f64 / count;
            let public = tables[0].game().public();
            let value = match public.phase {
                Phase::Over => mean(tables.iter().map(|table| score(table.game(), self.side))),
                _ => worth(public, &holes_of(tables), self.side, self.rng),
            };
            luck += weight * value;
        }
        self.tables = groups.swap_remove(0).1;
        luck
    }

    /// The side's mean result, once nobody has a decision left.
    fn mean_result(&mut self) -> f64 {
        let showdowns = ALL_IN_SHOWDOWNS.div_ceil(self.tables.len());
        mean(self.tables.iter().map(|table| match all_in_ev(table.game(), showdowns, self.rng) {
            Some(by_seat) => self.side.iter().map(|seat| by_seat[seat]).sum(),
            None => score(table.game(), self.side),
        }))
    }
}

/// Estimates what `side` will end the hand with, where each of these deals is as likely as another. It is taken to
/// call if the odds are right, and then to see a showdown for nothing.
fn worth(public: &Public, deals: &[Holes], side: Seats, rng: &mut Rng) -> f64 {
    let live = public.live.iter().filter(|&seat| side.contains(seat)).map(|seat| public.seat(seat));
    let paid: Chips = side.iter().map(|seat| public.seat(seat).paid).sum();
    let owed = live.map(|state| (public.current_bet - state.bet).min(state.stack)).min().unwrap_or(0);
    let equity = equity(public, deals, side, rng);
    (equity * (public.pot + owed) as f64 - owed as f64).max(0.0) - paid as f64
}

/// The side's share of the showdowns, by Monte Carlo.
fn equity(public: &Public, deals: &[Holes], side: Seats, rng: &mut Rng) -> f64 {
    let shared = CardSet::default().with(public.board());
    let to_come = 5 - public.board().len();
    let showdowns = if to_come == 0 { deals.len() } else { SHOWDOWNS.next_multiple_of(deals.len()) };
    mean(deals.iter().cycle().take(showdowns).map(|holes| {
        let mut used = bits(holes) | card_bits(public.board());
        let board = (0..to_come).fold(shared, |board, _| board.with(&[Card::draw(&mut used, rng)]));
        let [own, theirs] = [true, false].map(|is_own| {
            let seats = public.live.iter().filter(|&seat| side.contains(seat) == is_own);
            seats.filter_map(|seat| holes[seat.index()]).map(|hole| board.with(&hole.0).strength()).max()
        });
        f64::midpoint(f64::from(own > theirs), f64::from(own >= theirs))
    }))
}

fn after(mut table: Table<Holdem>, step: Step<Holdem>) -> Table<Holdem> {
    table.step(Entry { step, note: None }).expect("a step that is legal in one world is legal in all");
    table
}

fn holes_of(tables: &[Table<Holdem>]) -> Vec<Holes> {
    tables.iter().map(|table| BySeat::from_array_len(table.game().holes, table.game().seats())).collect()
}

fn bits(holes: &Holes) -> u64 {
    holes.iter().flatten().fold(0, |used, hole| used | hole.bits())
}

fn score(game: &Holdem, side: Seats) -> f64 {
    side.iter().map(|seat| game.score(seat)).sum::<i64>() as f64
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
