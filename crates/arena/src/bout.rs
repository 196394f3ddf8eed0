//! One thread's table and players, reused for deal after deal.

use qipai_engine::{Dice, Message, Pairing, Player, Seat, Seats, Table, Text, Turn};

use crate::Entrant;
use crate::tally::Tally;

/// Keeps the cards' random numbers apart from the players'.
const CHANCE: u64 = 0;
const CHOICES: u64 = 1;

pub(crate) struct Bout<G: Text> {
    table: Table<G>,
    pairing: Pairing<G>,
    players: Vec<Box<dyn Player<G>>>,
}

impl<G: Text> Bout<G> {
    pub(crate) fn new(setup: &G::Setup, entrants: &[Entrant<G>]) -> Result<Bout<G>, Message> {
        let mut table = Table::<G>::new(setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        let players: Vec<_> = entrants.iter().map(|entrant| entrant()).collect();
        let remembers = players.iter().any(|player| player.remembers());
        let remembering = if remembers { Seats::all(table.game().seats()) } else { Seats::NONE };
        table.keep(remembering, players.iter().any(|player| player.reads_events()));
        Ok(Bout { pairing: table.game().pairing(setup), table, players })
    }

    /// Each player meets each other on both sides of the deal; in a game for one, each plays it alone.
    pub(crate) fn play_deal(&mut self, dice: &Dice, tally: &mut Tally) -> Result<(), G::Illegal> {
        let (count, alone) = (self.players.len(), self.table.game().seats() == 1);
        for one in 0..count {
            for other in (0..count).filter(|&other| (other == one) == alone) {
                self.play_game([one, other], dice, tally)?;
            }
        }
        tally.close_deal();
        Ok(())
    }

    fn play_game(&mut self, sides: [usize; 2], dice: &Dice, tally: &mut Tally) -> Result<(), G::Illegal> {
        let side_of = |seat| usize::from(!self.pairing.side.contains(seat));
        let (chance, mut draws) = (dice.branch(CHANCE), 0);
        let mut choices = dice.branch(CHOICES + (sides[0] * self.players.len() + sides[1]) as u64);
        self.table.forget();
        self.table.begin(&self.pairing.setup)?;
        loop {
            match self.table.turn() {
                // Each draw has its own stream, so both sides meet the same luck however they play.
                Turn::Chance => {
                    self.table.deal(&mut chance.branch(draws))?;
                    draws += 1;
                }
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap_or_default();
                    let player = sides[side_of(seat)];
                    let decision = self.players[player].decide(&self.table.seen(seat), &mut choices);
                    if let Some(note) = &decision.note {
                        tally.players[player].account.add(note);
                    }
                    self.table.decide(seat, decision)?;
                    tally.moves += 1;
                }
                Turn::Over => break,
            }
        }
        let (game, mut scores) = (self.table.game(), [0; 2]);
        Seat::all(game.seats()).for_each(|seat| scores[side_of(seat)] += game.score(seat));
        for side in 0..game.seats().min(2) {
            tally.players[sides[side]].add_game(scores[side], game.is_win(scores[side]));
        }
        tally.games += 1;
        tally.thrown_in += u64::from(game.thrown_in());
        Ok(())
    }
}
