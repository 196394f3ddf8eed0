//! A sitting's account: who has played at a table, what they brought, and what they have won or lost.

use qipai_catalog::GameInfo;
use qipai_engine::{Lang, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::occupant::Occupant;
use crate::person::{Directory, PersonId};
use crate::player_names::PlayerNames;

/// The sums over a table's hands. It is stored as JSON, so its fields keep their names.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger {
    /// The hands that were played to the end.
    hands: u32,
    /// Each seat's sum, whoever sat there.
    totals: Vec<i64>,
    accounts: Vec<Account>,
}

/// One person's part in a sitting, or one bot's in one seat.
#[derive(Clone, Serialize, Deserialize)]
struct Account {
    occupant: Occupant,
    /// Where they sat last.
    seat: Seat,
    hands: u32,
    net: i64,
    /// All the chips that they have brought to the table.
    bought: i64,
    /// The chips that they had after their last hand.
    stack: i64,
}

/// A sitting's figures. Amounts count units of `decimals` decimal places, as a record's scores do.
#[derive(Serialize, TS)]
pub struct Results {
    #[ts(type = "GameId")]
    game: &'static str,
    /// The finished hands.
    hands: u32,
    /// Each seat's sum over them.
    totals: Vec<i64>,
    decimals: u8,
    /// In the order in which they came.
    players: Vec<PlayerResult>,
}

#[derive(Serialize, TS)]
struct PlayerResult {
    name: String,
    /// `human`, a bot or a model.
    player: String,
    /// Who this is in the room, if that is known.
    person: Option<PersonId>,
    is_you: bool,
    seat: u8,
    hands: u32,
    net: i64,
    /// Buy-ins and top-ups, in a game that is played from a stack of chips.
    bought: Option<i64>,
}

impl Account {
    fn is_of(&self, seat: Seat, occupant: &Occupant) -> bool {
        // A person keeps one account from seat to seat, but bots of one kind are told apart by their seats.
        self.occupant.is_same(occupant) && (occupant.person.is_some() || self.seat == seat)
    }
}

impl Ledger {
    /// Adds a hand. `stacks` are the chips with which it began, if the game has any, and an unfinished hand has no
    /// `scores`.
    pub(crate) fn add(&mut self, occupants: &[Occupant], stacks: &[i64], scores: Option<&[i64]>) {
        self.totals.resize(occupants.len(), 0);
        self.hands += u32::from(scores.is_some());
        for (seat, occupant) in Seat::all(occupants.len()).zip(occupants) {
            let score = scores.and_then(|scores| scores.get(seat.index())).copied();
            self.totals[seat] += score.unwrap_or(0);
            let account = self.open_account(seat, occupant);
            let stack = stacks.get(seat.index()).copied();
            account.net += score.unwrap_or(0);
            // A seat that has no chips sits the hand out.
            account.hands += u32::from(score.is_some() && stack != Some(0));
            if let Some(stack) = stack {
                // Chips that were not there after the last hand were bought. Fewer mean that the table has started
                // afresh, so the old stack was cashed out and the whole new one bought.
                account.bought += if stack >= account.stack { stack - account.stack } else { stack };
                account.stack = stack + score.unwrap_or(0);
            }
        }
    }

    fn open_account(&mut self, seat: Seat, occupant: &Occupant) -> &mut Account {
        let index = self.index_of(seat, occupant).unwrap_or_else(|| {
            self.accounts.push(Account {
                occupant: occupant.clone(),
                seat,
                hands: 0,
                net: 0,
                bought: 0,
                stack: 0,
            });
            self.accounts.len() - 1
        });
        let account = &mut self.accounts[index];
        account.occupant = occupant.clone();
        account.seat = seat;
        account
    }

    /// Where this occupant of a seat stands among the results' `players`.
    pub fn index_of(&self, seat: Seat, occupant: &Occupant) -> Option<usize> {
        self.accounts.iter().position(|account| account.is_of(seat, occupant))
    }

    /// `you` is the number that the reader has at this table.
    pub fn results(
        &self,
        game: &'static GameInfo,
        you: Option<u32>,
        people: &impl Directory,
        lang: Lang,
    ) -> Results {
        let mut occupants: Vec<Occupant> =
            self.accounts.iter().map(|account| account.occupant.clone()).collect();
        for occupant in &mut occupants {
            occupant.take_present_name(people);
        }
        let is_you = |occupant: &Occupant| you.is_some_and(|you| occupant.is_person(you));
        let seats = self.accounts.iter().map(|account| account.seat);
        let names = PlayerNames::of_seats(seats.zip(&occupants), |_, occupant| is_you(occupant), lang).shown;
        let has_stacks = self.accounts.iter().any(|account| account.bought > 0);
        let player = |(account, name): (&Account, String)| PlayerResult {
            name,
            player: account.occupant.player.clone(),
            person: account.occupant.person_id().filter(|&id| !people.is_removed(id)),
            is_you: is_you(&account.occupant),
            seat: account.seat.0,
            hands: account.hands,
            net: account.net,
            bought: has_stacks.then_some(account.bought),
        };
        Results {
            game: game.id,
            hands: self.hands,
            totals: self.totals.clone(),
            decimals: game.decimals,
            players: self.accounts.iter().zip(names).map(player).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chips_that_appear_between_hands_were_bought() {
        let bots = ["tag", "lag"].map(|bot| Occupant { player: bot.into(), person: None });
        let mut ledger = Ledger::default();
        ledger.add(&bots, &[100, 100], Some(&[-30, 30]));
        // The first tops up, loses everything, and buys in again for a hand that is still in play.
        ledger.add(&bots, &[100, 130], Some(&[-100, 100]));
        ledger.add(&bots, &[100, 230], None);
        let figures: Vec<_> = ledger.accounts.iter().map(|one| (one.hands, one.bought, one.net)).collect();
        assert_eq!(figures, [(2, 230, -130), (2, 100, 130)]);
        assert_eq!((ledger.hands, &ledger.totals[..]), (2, &[-130, 130][..]));
    }
}
