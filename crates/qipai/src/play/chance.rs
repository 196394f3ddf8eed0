//! Where a sitting's deals come from.

use qipai_engine::{Dice, Game, Header, Message, SecureDice, Table, Text};

pub(super) enum Chance {
    Live(Box<SecureDice>),
    Practice(Dice),
}

impl Chance {
    /// With dice for the players, which reveal nothing about live deals.
    pub(super) fn new(seed: Option<u64>) -> Result<(Chance, Dice), Message> {
        Ok(match seed.map(Dice::new) {
            Some(seeded) => (Chance::Practice(seeded.branch(0)), seeded.branch(1)),
            None => (Chance::Live(Box::new(SecureDice::new()?)), SecureDice::new()?.dice()),
        })
    }

    pub(super) fn header<G: Game>(&self, table: &Table<G>, players: Vec<String>) -> Header {
        let mut header = Header::new::<G>(table.setup(), players);
        header.practice = matches!(self, Chance::Practice(_));
        header
    }

    pub(super) fn deal<G: Text>(&mut self, table: &mut Table<G>) -> Result<(), Message> {
        match self {
            Chance::Live(dice) => table.deal(dice.as_mut()),
            Chance::Practice(dice) => table.deal(dice),
        }
        .map_err(|illegal| G::explain(&illegal))
    }
}
