//! Works out a history's setup: who was dealt in and in what order, the stakes, and the forced bets.

use qipai_engine::{Message, Seat, Seats, message};

use super::amount::Scale;
use super::history::{Act, History, Item};
use crate::rules::{House, Illegal, SeatSetup, Setup, TableRules};
use crate::types::{BySeat, Chips, MAX_SEATS};

/// The players who were dealt in, as indices into `History::players`, from the left of the button. A player's
/// index in this list is their seat at the referee's table.
pub(super) type Order = BySeat<usize>;

/// Returns a player's seat at the referee's table, if they were dealt in.
pub(super) fn seat_of(order: &Order, player: usize) -> Option<usize> {
    order.iter().position(|&other| other == player)
}

/// The seats of the two blinds, as far as they were posted.
#[derive(Clone, Copy)]
struct Posters {
    small: Option<usize>,
    big: Option<usize>,
}

impl History<'_> {
    pub(super) fn order(&self) -> Result<Order, Message> {
        let mut takes_part = vec![false; self.players.len()];
        let mut waits: Vec<bool> =
            self.players.iter().map(|player| player.away || player.stack <= 0.0).collect();
        for (_, player, act) in self.acts() {
            match act {
                Act::Holds(None) => {}
                Act::Waits => waits[player] = true,
                _ => takes_part[player] = true,
            }
        }
        let dealt = (0..self.players.len()).filter(|&player| takes_part[player] || !waits[player]);
        if !(2..=MAX_SEATS).contains(&dealt.clone().count()) {
            return Err(Illegal::BadSeats.message());
        }
        let mut order: Order = dealt.collect();
        order.sort_by_key(|&player| self.players[player].number);
        let first = match self.button {
            Some(button) => order.iter().filter(|&&player| self.players[player].number <= button).count(),
            None => self.first_by_blinds(&order).ok_or_else(|| {
                message!("no line says which seat is the button", "没有哪一行说明庄家的座位")
            })?,
        };
        // Some programs misplace a dead button. Two blinds side by side leave no doubt where it is.
        let first = match self.posters(&order) {
            Posters { small: Some(small), big: Some(big) }
                if order.len() > 2 && (small + 1) % order.len() == big =>
            {
                small
            }
            _ => first,
        };
        order.rotate_left(first);
        Ok(order)
    }

    /// Returns which of these players sits left of the button, going by who posted the blinds.
    fn first_by_blinds(&self, order: &Order) -> Option<usize> {
        let Posters { small, big } = self.posters(order);
        // Heads-up, the small blind is the button.
        if order.len() == 2 { big.or(small.map(|small| 1 - small)) } else { small.or(big) }
    }

    fn posters(&self, order: &Order) -> Posters {
        let mut small = None;
        let mut big = None;
        for (_, player, act) in self.acts() {
            match (act, big) {
                (Act::BigBlind(_), None) => big = seat_of(order, player),
                (Act::SmallBlind(_), None) => small = small.or(seat_of(order, player)),
                // A small blind that is listed after the big blind is a missed one, unless it comes from the
                // small blind's seat.
                (Act::SmallBlind(_), Some(big)) if small.is_none() => {
                    small = seat_of(order, player).filter(|seat| (seat + 1) % order.len() == big);
                }
                _ => {}
            }
        }
        Posters { small, big }
    }

    /// Finds the unit of the hand's amounts. Money is counted in cents even when every amount is whole, since
    /// a pot may be split or raked.
    pub(super) fn scale(&self) -> Result<Scale, Message> {
        let stacks = self.players.iter().map(|player| player.stack).filter(|&stack| stack != f64::INFINITY);
        let cent = (!self.about.currency.is_empty()).then_some(0.01);
        let amounts = self.acts().filter_map(|(.., act)| act.amount());
        Scale::fit(
            amounts.chain(stacks).chain(self.blinds.into_iter().flatten()).chain([self.drop]).chain(cent),
        )
    }

    /// Returns each seat's stack, and its forced bets as they were posted.
    fn seat_setups(&self, order: &Order, scale: Scale, posters: Posters) -> BySeat<SeatSetup> {
        let stacks = order.iter().map(|&player| scale.units(self.players[player].stack));
        let mut seats: BySeat<SeatSetup> =
            stacks.map(|stack| SeatSetup { stack, bought: stack, ..SeatSetup::default() }).collect();
        for (_, player, act) in self.acts() {
            let Some(at) = seat_of(order, player) else { continue };
            let seat = &mut seats[at];
            match act {
                Act::Ante(amount) if seat.ante == 0 => seat.ante = scale.units(amount),
                Act::SmallBlind(amount) if posters.small == Some(at) => seat.blind = scale.units(amount),
                Act::Ante(amount) | Act::SmallBlind(amount) | Act::DeadBlind(amount) => {
                    seat.dead += scale.units(amount)
                }
                Act::BigBlind(amount) => seat.blind = scale.units(amount),
                _ => {}
            }
        }
        // An ante that not everyone pays, such as the big blind's for the table, is dead money.
        if seats.iter().any(|seat| seat.ante == 0) {
            for seat in seats.iter_mut() {
                seat.dead += std::mem::take(&mut seat.ante);
            }
        }
        seats
    }

    /// Returns the small and the big blind. A tournament's header may be a level ahead of the hand, so it
    /// counts only where the blinds themselves were not posted in full.
    fn stakes(&self, order: &Order, scale: Scale, seats: &[SeatSetup], posters: Posters) -> [Chips; 2] {
        let posted = |poster: Option<usize>| poster.map_or(0, |at| seats[at].blind);
        let in_full = |poster: Option<usize>| {
            poster
                .map(|at| seats[at])
                .filter(|seat| seat.blind > 0 && !is_all_in(seat))
                .map(|seat| seat.blind)
        };
        let named = self.blinds.map(|blinds| blinds.map(|amount| scale.units(amount)));
        let [named_small, named_big] = named.unwrap_or([0, 0]);
        // The levels of one tournament mostly keep the ratio between their blinds.
        let ratio = if named_small > 0 { named_big as f64 / named_small as f64 } else { 2.0 };
        let big = in_full(posters.big).unwrap_or_else(|| {
            let limp = self.opening_limp(order, scale, seats).filter(|&limp| limp > posted(posters.big));
            let by_small = in_full(posters.small).filter(|&small| small != named_small);
            let by_small = by_small.map(|small| (small as f64 * ratio).round() as Chips);
            limp.or(by_small).unwrap_or(named_big).max(posted(posters.big))
        });
        let usual_small = if big == named_big { named_small } else { (big as f64 / ratio) as Chips };
        [in_full(posters.small).unwrap_or(usual_small).min(big), big]
    }

    /// Returns the price of the big blind, if the first player to put chips in calls it with chips to spare.
    fn opening_limp(&self, order: &Order, scale: Scale, seats: &[SeatSetup]) -> Option<Chips> {
        let (_, player, act) = self.acts().find(|(.., act)| {
            matches!(
                act,
                Act::Straddle(_) | Act::Calls(_) | Act::CallsTo(_) | Act::Adds(_) | Act::RaisesTo(_)
            )
        })?;
        let (Act::Calls(amount) | Act::CallsTo(amount)) = act else { return None };
        let seat = seats[seat_of(order, player)?];
        let limp = scale.units(amount);
        (seat.blind == 0 && !is_all_in(&SeatSetup { blind: limp, ..seat })).then_some(limp)
    }

    pub(super) fn setup(&self, order: &Order, scale: Scale) -> Setup {
        let posters = self.posters(order);
        let mut seats = self.seat_setups(order, scale, posters);
        let [small_blind, big_blind] = self.stakes(order, scale, &seats, posters);
        let mut forfeits = Seats::NONE;
        for (_, player, act) in self.acts() {
            let Some(at) = seat_of(order, player) else { continue };
            let seat = &mut seats[at];
            match act {
                Act::BothBlinds(amount) if scale.units(amount) < big_blind.min(seat.stack - seat.ante) => {
                    seat.dead += scale.units(amount);
                }
                Act::BothBlinds(amount) => {
                    seat.blind = big_blind;
                    seat.dead += (scale.units(amount) - big_blind).max(0);
                }
                Act::Straddle(amount) => seat.blind = scale.units(amount),
                Act::Folds(_) if is_all_in(seat) => forfeits = forfeits.with(Seat(at as u8)),
                _ => {}
            }
        }
        let big = match posters {
            Posters { big: Some(big), .. } => big,
            Posters { small: Some(small), .. } => (small + 1) % order.len(),
            _ => usize::from(order.len() > 2),
        };
        // A big blind who is all-in posts less or nothing, and the others must match the full blind all the
        // same.
        if is_all_in(&seats[big]) {
            seats[big].blind = seats[big].blind.max(big_blind);
        }
        let ante = seats.iter().map(|seat| seat.ante).max().unwrap_or(0);
        let runs = self.items.iter().filter_map(|(_, item)| match item {
            Item::Deal { run, .. } => Some(u8::try_from(*run).unwrap_or(u8::MAX)),
            Item::Act(..) => None,
        });
        Setup {
            rules: TableRules { small_blind, big_blind, ante, ..TableRules::default() },
            seats,
            // Heads-up the small blind has the button, even if the marker lies on an empty seat.
            button: Seat(if order.len() == 2 { 1 - big } else { order.len() - 1 } as u8),
            big: Seat(big as u8),
            rebought: Seats::NONE,
            house: House {
                decimals: scale.decimals,
                reruns: runs.max().unwrap_or(0),
                cap: self.cap.map(|cap| scale.units(cap)),
                drop: scale.units(self.drop),
                mucks: Seats::NONE,
                forfeits,
            },
            settlements: Vec::new(),
            buy_ins: Vec::new(),
            top_ups: Vec::new(),
        }
    }
}

/// Returns whether a seat's forced bets take its whole stack.
fn is_all_in(seat: &SeatSetup) -> bool {
    seat.dead + seat.ante + seat.blind >= seat.stack
}
