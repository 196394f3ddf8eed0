//! One thread's table and bots, reused for deal after deal.

use qipai_catalog::TRAINED;
use qipai_engine::{
    Annotation, Decision, InfoState, Message, Player, Record, Rng, Seat, Seats, Step, Table, Turn,
};
use qipai_llm::{Account, Fallback, Note};
use qipai_parts::{KnownOpponent, Pairing, Playable};

use super::external::{ExternalPlayers, Halt};
use super::options::RunOptions;
use super::sitting::EarlierHands;
use crate::exam::PositionBank;
use crate::folder::Journal;
use crate::{Deal, GameResult, Plan};

/// These fork a hand's generator, so that the cards, the players and the measuring of luck never share random numbers.
const CHANCE_STREAM: u64 = 0;
pub(super) const PLAYER_STREAM: u64 = 1;
const LUCK_STREAM: u64 = u64::MAX;
/// This forks a deal's generator for the hands of a sitting after its first.
const SITTING_STREAM: u64 = u64::MAX - 1;

/// Is shown each decision before it is made: the player, what its seat knows, and the seat's earlier hands.
pub(super) type Observer<'a, G> = &'a dyn Fn(usize, &InfoState<'_, G>, &EarlierHands);

/// Plays deals on one thread. Between bots it allocates nothing once it is warm.
pub(super) struct Worker<'a, G: Playable> {
    pub(super) plan: &'a Plan,
    pub(super) options: &'a RunOptions,
    /// The two players of each of a deal's games.
    pub(super) games: Vec<[usize; 2]>,
    pub(super) table: Table<G>,
    /// Which seats are on the first side.
    pairing: Pairing<G>,
    /// Every sitting starts from this state.
    initial_state: G,
    /// For each player, its bot. For a model or a program, this is the fallback bot.
    bots: Vec<Box<dyn Player<G>>>,
    /// This is `None` if only bots play.
    externals: Option<&'a ExternalPlayers<'a>>,
    observer: Option<Observer<'a, G>>,
    /// Each seat's earlier hands in this sitting.
    earlier: Vec<EarlierHands>,
    /// This is `Some` in an exam.
    bank: Option<PositionBank<G>>,
    pub(super) journal: Option<Journal>,
    /// The result of the last deal played.
    pub(super) deal: Deal,
    /// The games that were played of it as records, if they are wanted.
    pub(super) records: Option<String>,
}

/// How a hand went, besides what the table shows.
struct Played {
    moves: u32,
    /// The side that forfeited, and its score.
    forfeit: Option<(usize, i64)>,
}

impl<'a, G: Playable> Worker<'a, G> {
    pub(super) fn new(
        plan: &'a Plan,
        setup: &G::Setup,
        bots: Vec<Box<dyn Player<G>>>,
        externals: Option<&'a ExternalPlayers<'a>>,
        options: &'a RunOptions,
        keeps_records: bool,
    ) -> Result<Worker<'a, G>, Message> {
        let mut table = Table::<G>::new(setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        let seats = table.game().seats();
        let pairing = table.game().pairing(setup);
        table.begin(&pairing.setup).map_err(|illegal| G::explain(&illegal))?;
        let remembers = externals.is_some() || bots.iter().any(|bot| bot.reads_memory());
        let logs =
            externals.is_some() || keeps_records || plan.aivat || bots.iter().any(|bot| bot.reads_events());
        table.set_bookkeeping(if remembers { Seats::all(seats) } else { Seats::NONE }, logs);
        let bank = plan.exam.map(|_| PositionBank::new(setup, plan.seed, options.positions.as_deref()));
        Ok(Worker {
            plan,
            options,
            games: plan.games(),
            pairing,
            initial_state: table.game().clone(),
            table,
            bots,
            externals,
            observer: None,
            earlier: vec![EarlierHands::default(); seats],
            bank: bank.transpose()?,
            journal: None,
            deal: Deal::default(),
            records: keeps_records.then(String::new),
        })
    }

    pub(super) fn observe(&mut self, observer: Observer<'a, G>) {
        self.observer = Some(observer);
        self.table.set_bookkeeping(Seats::all(self.earlier.len()), true);
    }

    /// Plays the games of a deal, but for those that its `earlier` result has.
    pub(super) fn play_deal(&mut self, index: u64, earlier: Option<&Deal>) -> Result<(), Halt> {
        let rng = Rng::new(self.plan.seed).fork(index);
        self.deal.number = index + 1;
        self.deal.games.clear();
        self.deal.accounts.clear();
        if let Some(earlier) = earlier {
            self.deal.clone_from(earlier);
        }
        if self.externals.is_some() {
            self.deal.accounts.resize(self.bots.len(), Account::default());
        }
        if let Some(records) = &mut self.records {
            records.clear();
        }
        if let Some(bank) = &self.bank {
            return self.answer(&bank.position(index)?, &rng);
        }
        while let Some(&sides) = self.games.get(self.deal.games.len()) {
            self.play_sitting(sides, &rng)?;
        }
        Ok(())
    }

    fn play_sitting(&mut self, sides: [usize; 2], rng: &Rng) -> Result<(), Halt> {
        if self.plan.hands == 1 {
            self.table.restart(&self.initial_state);
            return self.play_game(sides, rng);
        }
        self.table.forget();
        self.earlier.fill(EarlierHands::default());
        let mut setup = self.pairing.setup.clone();
        for hand in 0..self.plan.hands {
            self.table.begin(&setup).map_err(|illegal| G::explain(&illegal))?;
            self.play_game(
                sides,
                &if hand == 0 { rng.clone() } else { rng.fork(SITTING_STREAM).fork(hand as u64) },
            )?;
            if self.externals.is_some() || self.observer.is_some() {
                for (seat, earlier) in Seat::all(self.earlier.len()).zip(&mut self.earlier) {
                    earlier.add(&self.table, seat, hand + 1, self.options.lang);
                }
            }
            setup = G::next_in_sitting(&setup);
        }
        Ok(())
    }

    /// Plays the hand that the table has begun, and adds its result to the deal.
    #[inline(always)]
    fn play_game(&mut self, sides: [usize; 2], rng: &Rng) -> Result<(), Halt> {
        let start = self.plan.aivat.then(|| Box::new(self.table.clone()));
        let played = self.play_out(sides, rng)?;
        let result = self.score(sides, &played, start.as_deref(), &mut rng.fork(LUCK_STREAM));
        self.deal.games.push(result);
        if self.records.is_some() {
            self.write_record(sides, &played);
        }
        Ok(())
    }

    #[inline]
    fn side_of(&self, seat: Seat) -> usize {
        usize::from(!self.pairing.side.contains(seat))
    }

    fn seats_of(&self, side: usize) -> Seats {
        Seat::all(self.earlier.len()).filter(|&seat| self.side_of(seat) == side).collect()
    }

    #[inline]
    fn is_external(&self, player: usize) -> bool {
        self.externals.is_some_and(|externals| externals.includes(player))
    }

    fn play_out(&mut self, sides: [usize; 2], rng: &Rng) -> Result<Played, Halt> {
        let explain = |illegal| Halt::from(G::explain(&illegal));
        let chance_rng = rng.fork(CHANCE_STREAM);
        let mut draws = 0;
        let mut moves = 0;
        let mut player_rng = rng.fork(PLAYER_STREAM + pairing_number(sides));
        loop {
            match self.table.turn() {
                // Each draw has its own stream, so both sides meet the same luck however they play.
                Turn::Chance => {
                    self.table.deal(&mut chance_rng.fork(draws)).map_err(explain)?;
                    draws += 1;
                }
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap_or_default();
                    let side = self.side_of(seat);
                    moves += 1;
                    if !self.is_external(sides[side]) && self.observer.is_none() {
                        self.bots[sides[side]]
                            .take_turn(&mut self.table, seat, &mut player_rng)
                            .map_err(explain)?;
                        continue;
                    }
                    let decision = self.decide(seat, [sides[side], sides[1 - side]], &mut player_rng)?;
                    let forfeit =
                        is_forfeit(&decision).then(|| (side, self.table.game().forfeit(self.seats_of(side))));
                    self.table.decide(seat, decision).map_err(explain)?;
                    if forfeit.is_some() {
                        return Ok(Played { moves, forfeit });
                    }
                }
                Turn::Over => return Ok(Played { moves, forfeit: None }),
            }
        }
    }

    /// Gets any player's move. A model's or a program's comes from the journal if it is there. For those `player_rng` is
    /// forked and never advanced, so the bots play the same whether the move is asked for or recalled.
    #[cold]
    pub(super) fn decide(
        &mut self,
        seat: Seat,
        [player, opponent]: [usize; 2],
        player_rng: &mut Rng,
    ) -> Result<Decision<G>, Halt> {
        let info = self.table.info_state(seat);
        let earlier = &self.earlier[seat];
        if let Some(observer) = self.observer {
            observer(player, &info, earlier);
        }
        let Some(externals) = self.externals.filter(|externals| externals.includes(player)) else {
            return Ok(self.bots[player].decide(&info, player_rng));
        };
        let step = self.table.entries().len();
        let mut journal =
            self.journal.as_mut().map(|journal| (journal, Journal::key(self.deal.games.len(), step, &info)));
        let decision = match journal.as_mut().and_then(|(journal, key)| journal.recall(*key, &info)) {
            Some(decision) => decision,
            None => {
                let mut rng = player_rng.fork(step as u64);
                let fall_back = |rng| self.bots[player].decide(&info, rng).action;
                let decision = externals.decide(player, opponent, &info, earlier, &mut rng, fall_back)?;
                if let Some((journal, key)) = journal {
                    journal.add(key, &decision)?;
                }
                decision
            }
        };
        if let Some(note) = Note::of(&decision.note) {
            let account = &mut self.deal.accounts[player];
            account.add(&note);
            account.merge(&Account { days: Some([jiff::Zoned::now().date(); 2]), ..Account::default() });
        }
        Ok(decision)
    }

    /// Scores the hand on the table. `start` is the table before the hand, if its luck is to be subtracted.
    #[inline(always)]
    fn score(
        &mut self,
        sides: [usize; 2],
        played: &Played,
        start: Option<&Table<G>>,
        rng: &mut Rng,
    ) -> GameResult {
        let game = self.table.game();
        let mut scores = [0; 2];
        match played.forfeit {
            Some((side, score)) => {
                scores[side] = score;
                scores[1 - side] = if self.plan.is_solo() { 0 } else { -score };
            }
            None => {
                for seat in Seat::all(game.seats()) {
                    scores[self.side_of(seat)] += game.score(seat);
                }
            }
        }
        let mut result = GameResult {
            scores,
            won: [game.is_win(scores[0]), game.seats() > 1 && game.is_win(scores[1])],
            moves: played.moves,
            is_redeal: game.is_redeal() && played.forfeit.is_none(),
            role: game.first_role().map(|seat| self.side_of(seat) as u8),
        };
        if self.plan.all_in_equity {
            let luck = match start {
                Some(start) => self.luck(sides, start, played, rng),
                None if played.forfeit.is_some() => 0.0,
                None => game.expected_scores(rng).map_or(0.0, |by_seat| {
                    scores[0] as f64 - self.pairing.side.iter().map(|seat| by_seat[seat]).sum::<f64>()
                }),
            };
            let score = ((scores[0] as f64 - luck) * self.plan.stored_scale()).round() as i64;
            result.scores = [score, -score];
        }
        result
    }

    /// The first side's luck. It is measured for a model or a program, or between two bots for the one that was named
    /// first, and the other side's strategy is used if that is a bot.
    #[cold]
    fn luck(&mut self, sides: [usize; 2], start: &Table<G>, played: &Played, rng: &mut Rng) -> f64 {
        let [first, second] = sides.map(|player| (!self.is_external(player), player));
        let side = usize::from(second < first);
        let seats = self.seats_of(side);
        let opponent = sides[1 - side];
        let searches = ["hard", TRAINED].contains(&self.plan.players[opponent].source());
        let is_known = !self.is_external(opponent);
        let known = is_known.then(|| KnownOpponent { bot: &mut *self.bots[opponent], searches });
        // The move that stands in a forfeit's record was never played.
        let steps = self.table.entries();
        let steps = &steps[..steps.len() - usize::from(played.forfeit.is_some())];
        let luck = G::luck(start, steps, seats, known, rng);
        if side == 0 { luck } else { -luck }
    }

    fn write_record(&mut self, sides: [usize; 2], played: &Played) {
        let name = |seat| self.plan.players[sides[self.side_of(seat)]].name.clone();
        let mut record = Record::<G> {
            players: Seat::all(self.table.game().seats()).map(name).collect(),
            people: Some(Vec::new()),
            entries: self.table.entries().to_vec(),
            scores: played.forfeit.is_none().then(|| self.table.scores()),
            practice: true,
            ..Record::new(self.table.setup().clone())
        };
        drop_repeated_prompts(&mut record);
        if let Some(records) = &mut self.records {
            *records += &record.to_text();
        }
    }
}

pub(super) fn is_forfeit<G: Playable>(decision: &Decision<G>) -> bool {
    Note::of(&decision.note)
        .and_then(|note| note.fallback)
        .is_some_and(|fallback| fallback.by == Fallback::FORFEIT)
}

/// Numbers the ordered pairs by Szudzik's function, so that a pair's number does not depend on how many others play.
#[inline]
fn pairing_number([one, other]: [usize; 2]) -> u64 {
    (if one < other { other * other + one } else { one * one + one + other }) as u64
}

/// Shrinks a record by keeping a system prompt only where it differs from that seat's last.
fn drop_repeated_prompts<G: Playable>(record: &mut Record<G>) {
    let mut last = vec![String::new(); record.players.len()];
    for entry in &mut record.entries {
        if let (Step::Act(seat, _), Some(mut note)) = (&entry.step, Note::of(&entry.note))
            && let Some(exchange) = &mut note.exchange
        {
            if exchange.system == last[*seat] {
                exchange.system.clear();
                entry.note = Some(Annotation::new(&note));
            } else {
                last[*seat].clone_from(&exchange.system);
            }
        }
    }
}
