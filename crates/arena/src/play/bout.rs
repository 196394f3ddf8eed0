//! One thread's table and bots, reused for deal after deal.

use qipai_engine::{Decision, Message, Player, Record, Rng, Seat, Seats, Step, Table, Turn};
use qipai_llm::Account;
use qipai_parts::{Pairing, Playable};

use super::guests::{Guests, Halt};
use crate::folder::Journal;
use crate::plan::EQUITY_DECIMALS;
use crate::{Deal, GameResult, Plan};

/// Keeps the cards' random numbers apart from the players', and from those that sample an all-in.
const CHANCE: u64 = 0;
const CHOICES: u64 = 1;
const EQUITY: u64 = u64::MAX;

pub(super) struct Bout<'a, G: Playable> {
    plan: &'a Plan,
    pub(super) sides: Vec<[usize; 2]>,
    table: Table<G>,
    pairing: Pairing<G>,
    /// Every game starts from this.
    opening: G,
    /// For a model or a program, the bot that moves when it fails to.
    bots: Vec<Box<dyn Player<G>>>,
    /// Unless only bots play.
    guests: Option<&'a Guests<'a>>,
    pub(super) journal: Option<Journal>,
    /// The last deal played, and its games as records if they are wanted.
    pub(super) deal: Deal,
    pub(super) records: Option<String>,
}

impl<'a, G: Playable> Bout<'a, G> {
    pub(super) fn new(
        plan: &'a Plan,
        setup: &G::Setup,
        bots: Vec<Box<dyn Player<G>>>,
        guests: Option<&'a Guests<'a>>,
        keeps_records: bool,
    ) -> Result<Bout<'a, G>, Message> {
        let mut table = Table::<G>::new(setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        let seats = table.game().seats();
        let pairing = table.game().pairing(setup);
        table.begin(&pairing.setup).map_err(|illegal| G::explain(&illegal))?;
        let remembers = guests.is_some() || bots.iter().any(|bot| bot.remembers());
        let logs = guests.is_some() || keeps_records || bots.iter().any(|bot| bot.reads_events());
        table.keep(if remembers { Seats::all(seats) } else { Seats::NONE }, logs);
        Ok(Bout {
            plan,
            sides: plan.games(),
            pairing,
            opening: table.game().clone(),
            table,
            bots,
            guests,
            journal: None,
            deal: Deal::default(),
            records: keeps_records.then(String::new),
        })
    }

    /// Each player meets each other on both sides of the deal; in a game for one, each plays it alone.
    pub(super) fn play_deal(&mut self, index: u64) -> Result<(), Halt> {
        let rng = Rng::new(self.plan.seed).fork(index);
        self.deal.number = index + 1;
        self.deal.games.clear();
        if self.guests.is_some() {
            self.deal.accounts = vec![Account::default(); self.bots.len()];
        }
        self.records.iter_mut().for_each(String::clear);
        for game in 0..self.sides.len() {
            let moves = self.play_game(self.sides[game], &rng)?;
            let result = GameResult { moves, ..self.score(&rng) };
            self.deal.games.push(result);
            if self.records.is_some() {
                self.write_record(self.sides[game]);
            }
        }
        Ok(())
    }

    #[inline]
    fn side_of(&self, seat: Seat) -> usize {
        usize::from(!self.pairing.side.contains(seat))
    }

    fn play_game(&mut self, sides: [usize; 2], rng: &Rng) -> Result<u32, Halt> {
        let refused = |illegal| Halt::from(G::explain(&illegal));
        let chance = rng.fork(CHANCE);
        let mut draws = 0;
        let mut moves = 0;
        let mut choices = rng.fork(CHOICES + (sides[0] * self.bots.len() + sides[1]) as u64);
        self.table.restart(&self.opening);
        loop {
            match self.table.turn() {
                // Each draw has its own stream, so both sides meet the same luck however they play.
                Turn::Chance => {
                    self.table.deal(&mut chance.fork(draws)).map_err(refused)?;
                    draws += 1;
                }
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap_or_default();
                    let side = self.side_of(seat);
                    match self.guests.filter(|guests| guests.includes(sides[side])) {
                        Some(guests) => {
                            let decision =
                                self.ask_guest(guests, seat, [sides[side], sides[1 - side]], &choices)?;
                            self.table.decide(seat, decision)
                        }
                        None => self.bots[sides[side]].take_turn(&mut self.table, seat, &mut choices),
                    }
                    .map_err(refused)?;
                    moves += 1;
                }
                Turn::Over => return Ok(moves),
            }
        }
    }

    /// It leaves `choices` as they are, so the bots play the same whether this move is asked for or recalled.
    #[cold]
    fn ask_guest(
        &mut self,
        guests: &Guests,
        seat: Seat,
        [player, opponent]: [usize; 2],
        choices: &Rng,
    ) -> Result<Decision<G>, Halt> {
        let info = self.table.info_state(seat);
        let step = self.table.entries().len();
        let mut journal = self
            .journal
            .as_mut()
            .map(|journal| (journal, Journal::place(self.deal.games.len(), step, &info)));
        let decision = match journal.as_mut().and_then(|(journal, at)| journal.recall(*at, &info)) {
            Some(decision) => decision,
            None => {
                let mut rng = choices.fork(step as u64);
                let fall_back = |rng| self.bots[player].decide(&info, rng).action;
                let decision = guests.decide(player, opponent, &info, &mut rng, fall_back)?;
                journal.map_or(Ok(()), |(journal, at)| journal.add(at, &decision))?;
                decision
            }
        };
        decision.note.iter().for_each(|note| self.deal.accounts[player].add(note));
        Ok(decision)
    }

    #[inline]
    fn score(&self, rng: &Rng) -> GameResult {
        let game = self.table.game();
        let mut scores = [0; 2];
        Seat::all(game.seats()).for_each(|seat| scores[self.side_of(seat)] += game.score(seat));
        if self.plan.all_in_equity {
            let mut expected = scores.map(|score| score as f64);
            if let Some(by_seat) = game.expected_scores(&mut rng.fork(EQUITY)) {
                expected = [0.0; 2];
                Seat::all(game.seats()).for_each(|seat| expected[self.side_of(seat)] += by_seat[seat]);
            }
            scores = expected.map(|score| (score * 10_f64.powi(EQUITY_DECIMALS.into())).round() as i64);
        }
        let won = [game.is_win(scores[0]), game.seats() > 1 && game.is_win(scores[1])];
        GameResult { scores, won, moves: 0, thrown_in: game.is_redeal() }
    }

    fn write_record(&mut self, sides: [usize; 2]) {
        let name = |seat| self.plan.players[sides[self.side_of(seat)]].name.clone();
        let mut record = Record::<G> {
            players: Seat::all(self.table.game().seats()).map(name).collect(),
            entries: self.table.entries().to_vec(),
            scores: Some(self.table.scores()),
            practice: true,
            ..Record::new(self.pairing.setup.clone())
        };
        drop_repeated_prompts(&mut record);
        self.records.iter_mut().for_each(|text| *text += &record.to_text());
    }
}

/// A system prompt stays only where it differs from that seat's last.
fn drop_repeated_prompts<G: Playable>(record: &mut Record<G>) {
    let mut last = vec![String::new(); record.players.len()];
    for entry in &mut record.entries {
        if let (Step::Act(seat, _), Some(note)) = (&entry.step, &mut entry.note)
            && let Some(exchange) = &mut note.exchange
        {
            match exchange.system == last[*seat] {
                true => exchange.system.clear(),
                false => last[*seat].clone_from(&exchange.system),
            }
        }
    }
}
