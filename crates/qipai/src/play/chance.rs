//! The source of the chance steps in `qipai play`.

use qipai_engine::{Game, Header, Message, Notation, Rng, SecureRng, Table};

pub(super) enum Chance {
    /// Nobody can predict these deals.
    Live(Box<SecureRng>),
    /// These deals follow from `--seed`, and the record says so.
    Practice(Rng),
}

impl Chance {
    /// Also returns an RNG for the players, which reveals nothing about live deals.
    pub(super) fn new(seed: Option<u64>) -> Result<(Chance, Rng), Message> {
        Ok(match seed.map(Rng::new) {
            Some(seeded) => (Chance::Practice(seeded.fork(0)), seeded.fork(1)),
            None => (Chance::Live(Box::new(SecureRng::new()?)), SecureRng::new()?.fork()),
        })
    }

    pub(super) fn header<G: Game>(&self, table: &Table<G>, players: Vec<String>) -> Header {
        let mut header = Header::new::<G>(table.setup(), players);
        header.practice = matches!(self, Chance::Practice(_));
        header
    }

    pub(super) fn deal<G: Notation>(&mut self, table: &mut Table<G>) -> Result<(), Message> {
        match self {
            Chance::Live(rng) => table.deal(rng.as_mut()),
            Chance::Practice(rng) => table.deal(rng),
        }
        .map_err(|illegal| G::explain(&illegal))
    }
}
