//! A table of any game behind one object-safe trait. This is the one place where the room erases a game's type.
//! Steps pass through it as the lines of a record, and everything else as text or JSON.

use std::any::Any;
use std::time::Duration;

use qipai_catalog::{GameVisitor, with_game};
use qipai_engine::{
    Annotation, Decision, Entry, Header, Lang, Message, Record, RecordLine, Rng, Rules, Seat, Seats,
    SecureRng, Step, Table, Turn, Viewer, message,
};
use qipai_parts::{CoachRequest, Json, Playable, RefereedHand, Summary};
use serde_json::{Value, json};

use crate::coaching::{CoachQuery, Coaching, coaching};
use crate::frames;
use crate::occupant::Occupant;
use crate::outcome::Outcome;
use crate::player_names::PlayerNames;
use crate::players::PlayerPool;
use crate::wire::{Frame, LogLine};

/// Slow work on a copy of a table. The host runs it on a thread of its own, with a fresh generator.
pub type BlockingTask<T> = Box<dyn FnOnce(Rng) -> T + Send>;

/// Every `Table<G>` implements this. It holds all the hidden cards, so callers choose each viewer with care.
pub(crate) trait DynTable: Send + Sync {
    fn seats(&self) -> usize;
    fn turn(&self) -> Turn;
    fn scores(&self) -> Vec<i64>;
    fn header(&self) -> Header;
    fn memories(&self) -> Value;
    /// The pause before a bot's move, at normal speed.
    fn bot_delay(&self) -> Duration;
    /// How many turns of the clock the seat's present decision may take.
    fn clock_multiplier(&self, seat: Seat) -> u32;
    fn is_high_score_game(&self) -> bool;
    fn shows_chance_apart(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn has_undone(&self) -> bool;

    fn view(&self, seat: Seat) -> Value;
    fn legal_moves(&self, seat: Seat) -> Vec<String>;
    fn observe(&self, seat: Seat, space: Option<&str>) -> Result<Value, Message>;
    fn parse(&self, seat: Seat, text: &str) -> Result<RecordLine, Message>;
    fn load(&self, seat: Seat, bytes: &[u8]) -> Result<RecordLine, Message>;
    fn save(&self, seat: Seat) -> Option<Vec<u8>>;
    fn on_timeout(&self, seat: Seat) -> RecordLine;
    /// Draws from `seeded`, the hand's own generator, or else from the operating system.
    fn sample_chance(&self, seeded: Option<Rng>) -> Result<RecordLine, Message>;
    fn snapshot(&self) -> Snapshot;
    fn hints(&self, seat: Seat) -> BlockingTask<Vec<String>>;
    fn coach(&self, seat: Seat, query: CoachQuery, names: PlayerNames) -> BlockingTask<Coaching>;

    /// Referees a step or an undo. A refused one changes nothing.
    fn apply(&mut self, line: &RecordLine) -> Result<AppliedStep, Message>;
    /// Starts the hand that follows. If the game has none, as when a seat is broke, it starts from `first` again.
    fn begin_next_hand(&mut self, first: Header, topping_up: Seats) -> Result<(), Message>;
    /// The chips with which each seat began this hand, in a game that has any.
    fn stacks(&self) -> Vec<i64>;
    /// Whether the seat's stack could be filled up, as it stands between hands or stood before this one.
    fn can_top_up(&self, seat: Seat) -> bool;
    fn outcome(&self, occupants: &[Occupant]) -> Option<Outcome>;

    /// How many events there have been. It counts secret ones too, so it must never be sent.
    fn event_count(&self) -> usize;
    fn is_shown(&self) -> bool;
    fn frame(&self, since: usize, viewer: Viewer, names: &PlayerNames) -> Frame;
    fn scene(&self, viewer: Viewer, lang: Lang) -> Json;
    fn backdrop(&self, lang: Lang) -> Json;
    fn rules_text(&self, lang: Lang) -> String;
    fn summary(&self, viewer: Viewer, names: &PlayerNames) -> Option<Summary>;
    /// The log of the last `steps` steps, with the talk in its places.
    fn recap(
        &self,
        viewer: Viewer,
        names: &PlayerNames,
        steps: usize,
        talk: Vec<(usize, LogLine)>,
    ) -> Vec<LogLine>;
    fn describe(&self, seat: Seat, lang: Lang) -> (String, Vec<String>);
    fn outline(&self, seat: Seat, names: &PlayerNames) -> String;
    /// The note on the seat's last move.
    fn last_note(&self, seat: Seat) -> Option<Annotation>;
}

pub(crate) struct AppliedStep {
    /// The seat whose move or undo it was. A step of chance has none.
    pub(crate) by: Option<Seat>,
    pub(crate) ends_turn: bool,
}

/// A copy of a table, for a player to think about elsewhere.
pub(crate) struct Snapshot {
    game: &'static str,
    table: Box<dyn Any + Send>,
}

impl Snapshot {
    /// Asks `player` for the seat's move. The pool's method is generic, so the game's type is first recovered by name.
    pub(crate) fn decide(
        self,
        seat: Seat,
        player: &str,
        pool: &impl PlayerPool,
        rng: Rng,
    ) -> Result<RecordLine, Message> {
        struct Decide<'a, P> {
            table: Box<dyn Any + Send>,
            seat: Seat,
            player: &'a str,
            pool: &'a P,
            rng: Rng,
        }

        impl<P: PlayerPool> GameVisitor for Decide<'_, P> {
            type Output = RecordLine;

            fn run<G: Playable>(mut self) -> RecordLine {
                let table: Box<Table<G>> = self.table.downcast().expect("a snapshot names its own game");
                move_line(
                    self.seat,
                    self.pool.decide(self.player, &table.info_state(self.seat), &mut self.rng),
                )
            }
        }

        with_game(self.game, Decide { table: self.table, seat, player, pool, rng })
    }
}

/// How many seats a game has under its default rules.
pub fn default_seats(game: &str) -> Result<usize, Message> {
    Ok(open(game, &Rules::default())?.seats())
}

/// A game's default rules, in words.
pub fn default_rules_text(game: &str, lang: Lang) -> Result<String, Message> {
    Ok(open(game, &Rules::default())?.rules_text(lang))
}

/// The table at the start of a first hand.
pub(crate) fn open(game: &str, rules: &Rules) -> Result<Box<dyn DynTable>, Message> {
    struct Open<'a>(&'a Rules);

    impl GameVisitor for Open<'_> {
        type Output = Result<Box<dyn DynTable>, Message>;

        fn run<G: Playable>(self) -> Self::Output {
            Ok(Box::new(Table::<G>::new(G::setup(self.0)?).map_err(|illegal| G::explain(&illegal))?))
        }
    }

    with_game(game, Open(rules))?
}

/// The table at the start of a stored hand.
pub(crate) fn reopen(header: Header, memories: &Value) -> Result<Box<dyn DynTable>, Message> {
    struct Reopen<'a>(Header, &'a Value);

    impl GameVisitor for Reopen<'_> {
        type Output = Result<Box<dyn DynTable>, Message>;

        fn run<G: Playable>(self) -> Self::Output {
            let mut table =
                Table::<G>::new(Record::<G>::open(self.0)?.setup).map_err(|why| G::explain(&why))?;
            // Bots can do without what they learnt, so memories that no longer read are no reason to lose a table.
            table.set_memories(serde_json::from_value(self.1.clone()).unwrap_or_default());
            Ok(Box::new(table))
        }
    }

    with_game(&header.game.clone(), Reopen(header, memories))?
}

/// The chips with which each seat began a stored hand.
pub(crate) fn stacks_of(header: Header) -> Result<Vec<i64>, Message> {
    struct Stacks(Header);

    impl GameVisitor for Stacks {
        type Output = Result<Vec<i64>, Message>;

        fn run<G: Playable>(self) -> Self::Output {
            Ok(G::stacks(&Record::<G>::open(self.0)?.setup))
        }
    }

    with_game(&header.game.clone(), Stacks(header))?
}

pub(crate) fn read_header(line: &str) -> Result<Header, Message> {
    match RecordLine::parse(line)? {
        RecordLine::Header(header) => Ok(header),
        _ => Err(message!("a stored hand has no header", "保存的牌局缺少开头")),
    }
}

fn move_line<G: Playable>(seat: Seat, Decision { action, note }: Decision<G>) -> RecordLine {
    RecordLine::of(&Entry::<G> { step: Step::Act(seat, action), note })
}

impl<G: Playable> DynTable for Table<G> {
    fn seats(&self) -> usize {
        self.game().seats()
    }

    fn turn(&self) -> Turn {
        self.game().turn()
    }

    fn scores(&self) -> Vec<i64> {
        Table::scores(self)
    }

    fn header(&self) -> Header {
        Header::new::<G>(self.setup(), Vec::new())
    }

    fn memories(&self) -> Value {
        json!(Table::memories(self))
    }

    fn bot_delay(&self) -> Duration {
        G::BOT_DELAY
    }

    fn clock_multiplier(&self, seat: Seat) -> u32 {
        G::clock_multiplier(&self.info_state(seat).view)
    }

    fn is_high_score_game(&self) -> bool {
        G::IS_HIGH_SCORE_GAME
    }

    fn shows_chance_apart(&self) -> bool {
        G::SHOWS_CHANCE_APART
    }

    fn can_undo(&self) -> bool {
        Table::can_undo(self)
    }

    fn has_undone(&self) -> bool {
        self.undone() > 0
    }

    fn view(&self, seat: Seat) -> Value {
        json!(*self.info_state(seat).view)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<String> {
        self.info_state(seat).legal_actions().iter().map(G::notate).collect()
    }

    fn observe(&self, seat: Seat, space: Option<&str>) -> Result<Value, Message> {
        qipai_catalog::observe(&self.info_state(seat), space)
    }

    fn parse(&self, seat: Seat, text: &str) -> Result<RecordLine, Message> {
        G::parse(&self.info_state(seat).view, text)
            .map(|action| move_line::<G>(seat, Decision::plain(action)))
    }

    fn load(&self, seat: Seat, bytes: &[u8]) -> Result<RecordLine, Message> {
        qipai_catalog::load_move::<G>(&self.info_state(seat).view, qipai_files::Lines::from_bytes(bytes))
            .map(|action| move_line::<G>(seat, Decision::plain(action)))
    }

    fn save(&self, seat: Seat) -> Option<Vec<u8>> {
        G::save(&self.info_state(seat).view)
    }

    fn on_timeout(&self, seat: Seat) -> RecordLine {
        move_line::<G>(seat, Decision::plain(G::on_timeout(&self.info_state(seat).view)))
    }

    fn sample_chance(&self, seeded: Option<Rng>) -> Result<RecordLine, Message> {
        // Each draw has its own stream, so a seed brings the same cards however they are played.
        let draws = || self.entries().iter().filter(|entry| matches!(entry.step, Step::Chance(_))).count();
        let draw = match seeded {
            Some(rng) => self.game().sample_chance_for_people(&mut rng.fork(draws() as u64)),
            None => self.game().sample_chance_for_people(&mut SecureRng::new()?),
        };
        Ok(RecordLine::of(&Entry::<G> { step: Step::Chance(draw), note: None }))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { game: G::ID, table: Box::new(Table::snapshot(self)) }
    }

    fn hints(&self, seat: Seat) -> BlockingTask<Vec<String>> {
        let table = Table::snapshot(self);
        Box::new(move |mut rng| G::hints(&table.info_state(seat), &mut rng).iter().map(G::notate).collect())
    }

    fn coach(&self, seat: Seat, query: CoachQuery, names: PlayerNames) -> BlockingTask<Coaching> {
        let so_far = G::CORRECTS
            .then(|| Record { entries: self.entries().to_vec(), ..Record::<G>::new(self.setup().clone()) });
        let table = Table::snapshot(self);
        Box::new(move |_| {
            let so_far = so_far.and_then(|record| RefereedHand::new(&record, Vec::new()).ok());
            let request = CoachRequest { style: query.style, names: &names.shown, is_quick: query.is_quick };
            coaching(&table.info_state(seat), so_far, &request, names.lang)
        })
    }

    fn apply(&mut self, line: &RecordLine) -> Result<AppliedStep, Message> {
        let RecordLine::Step(fields) = line else {
            return self.undo().map(|()| AppliedStep { by: Some(Seat(0)), ends_turn: true });
        };
        let entry = Entry::<G>::read(fields.clone())?;
        let applied = match &entry.step {
            Step::Act(seat, action) => {
                AppliedStep { by: Some(*seat), ends_turn: G::conclude(action.clone()) == *action }
            }
            Step::Chance(_) => AppliedStep { by: None, ends_turn: false },
        };
        self.step(entry).map(|()| applied).map_err(|illegal| G::explain(&illegal))
    }

    fn begin_next_hand(&mut self, first: Header, topping_up: Seats) -> Result<(), Message> {
        let next = (self.game().turn() == Turn::Over).then(|| self.game().next()).flatten();
        let mut setup = next.map_or_else(|| Record::<G>::open(first).map(|record| record.setup), Ok)?;
        for seat in topping_up.iter() {
            G::top_up(&mut setup, seat);
        }
        self.begin(&setup).map_err(|illegal| G::explain(&illegal))
    }

    fn stacks(&self) -> Vec<i64> {
        G::stacks(self.setup())
    }

    fn can_top_up(&self, seat: Seat) -> bool {
        let next = (self.game().turn() == Turn::Over).then(|| self.game().next()).flatten();
        G::top_up(&mut next.unwrap_or_else(|| self.setup().clone()), seat)
    }

    fn outcome(&self, occupants: &[Occupant]) -> Option<Outcome> {
        Outcome::of(self, occupants)
    }

    fn event_count(&self) -> usize {
        self.log().len()
    }

    fn is_shown(&self) -> bool {
        frames::is_shown(self)
    }

    fn frame(&self, since: usize, viewer: Viewer, names: &PlayerNames) -> Frame {
        frames::frame(self, since, viewer, names)
    }

    fn scene(&self, viewer: Viewer, lang: Lang) -> Json {
        qipai_parts::scene(self, viewer, lang)
    }

    fn backdrop(&self, lang: Lang) -> Json {
        G::backdrop(self.setup(), lang)
    }

    fn rules_text(&self, lang: Lang) -> String {
        G::rules(&self.game().view(Viewer::Spectator), lang)
    }

    fn summary(&self, viewer: Viewer, names: &PlayerNames) -> Option<Summary> {
        frames::summary(self, viewer, names)
    }

    fn outline(&self, seat: Seat, names: &PlayerNames) -> String {
        let lines = G::small_table(&self.info_state(seat).view, &names.shown, names.lang);
        lines.iter().map(|line| line.text()).collect::<Vec<_>>().join("\n")
    }

    fn describe(&self, seat: Seat, lang: Lang) -> (String, Vec<String>) {
        let info = self.info_state(seat);
        (
            G::describe(&info, qipai_parts::Aids::ALL, lang),
            info.legal_actions().iter().map(|action| G::spell(&info.view, action)).collect(),
        )
    }

    fn recap(
        &self,
        viewer: Viewer,
        names: &PlayerNames,
        steps: usize,
        talk: Vec<(usize, LogLine)>,
    ) -> Vec<LogLine> {
        frames::recap(self, viewer, names, steps, talk)
    }

    fn last_note(&self, seat: Seat) -> Option<Annotation> {
        let last =
            self.entries().iter().rfind(|entry| matches!(entry.step, Step::Act(by, _) if by == seat))?;
        last.note.clone()
    }
}
