//! A table of any game behind one interface. Steps pass through it as the lines of a record.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use qipai_catalog::{GameVisitor, with_game};
use qipai_engine::{
    Decision, Entry, Fallback, Header, Lang, Message, Record, RecordLine, Rng, Rules, Seat, SecureRng, Step,
    Table, Turn, Viewer, message,
};
use qipai_parts::{CoachStyle, Playable, RefereedHand, Summary};
use serde_json::{Value, json};

use crate::cast::Cast;
use crate::coaching::{Coaching, coaching};
use crate::frames;
use crate::players::Players;
use crate::wire::{Frame, Json, LogLine};

/// Slow work, to be done away from the table.
pub(crate) type Errand<T> = Box<dyn FnOnce(Rng) -> T + Send>;

pub(crate) trait Dealer: Any + Send + Sync {
    fn seats(&self) -> usize;
    fn turn(&self) -> Turn;
    fn scores(&self) -> Vec<i64>;
    fn header(&self) -> Header;
    fn memories(&self) -> Value;
    /// The pause before a bot's move, at normal speed.
    fn beat(&self) -> Duration;
    fn patience(&self, seat: Seat) -> u32;
    /// Whether the game is a score to beat alone: it can be taken back, given up, and keeps a best.
    fn is_solitaire(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn has_undone(&self) -> bool;

    fn legal(&self, seat: Seat) -> Vec<String>;
    fn encode(&self, seat: Seat, actions: Option<&str>) -> Result<Value, Message>;
    fn parse(&self, seat: Seat, text: &str) -> Result<RecordLine, Message>;
    fn load(&self, seat: Seat, bytes: &[u8]) -> Result<RecordLine, Message>;
    fn save(&self, seat: Seat) -> Option<Vec<u8>>;
    fn on_timeout(&self, seat: Seat) -> RecordLine;
    /// From `seeded`, a hand's own dice, or else from the system.
    fn draw(&self, seeded: Option<Rng>) -> Result<RecordLine, Message>;
    fn think(&self, seat: Seat, player: String, players: Arc<Players>) -> Errand<RecordLine>;
    fn hints(&self, seat: Seat) -> Errand<Vec<String>>;
    fn coach(&self, seat: Seat, style: CoachStyle, lang: Lang) -> Errand<Coaching>;

    /// Referees a step or an undo. A refused one changes nothing.
    fn play(&mut self, line: &RecordLine) -> Result<Taken, Message>;
    /// Starts the hand that follows, or else `first` again.
    fn go_on(&mut self, first: Header) -> Result<(), Message>;

    /// How many events there have been, secret ones too. Never send it.
    fn events(&self) -> usize;
    fn is_shown(&self) -> bool;
    fn frame(&self, since: usize, viewer: Viewer, cast: &Cast) -> Frame;
    fn scene(&self, viewer: Viewer, lang: Lang) -> Json;
    fn backdrop(&self, lang: Lang) -> Json;
    fn rules(&self, lang: Lang) -> String;
    fn summary(&self, viewer: Viewer, cast: &Cast) -> Option<Summary>;
    /// The log of the last `steps` steps.
    fn recap(&self, viewer: Viewer, cast: &Cast, steps: usize) -> Vec<LogLine>;
    fn describe(&self, seat: Seat, lang: Lang) -> (String, Vec<String>);
    fn outline(&self, seat: Seat, cast: &Cast) -> String;
    fn fallback(&self, seat: Seat) -> Option<&Fallback>;
}

/// The seat whose move or undo it was, if any, and whether that ended its turn.
pub(crate) struct Taken {
    pub(crate) by: Option<Seat>,
    pub(crate) concluded: bool,
}

pub(crate) fn open(game: &str, rules: &Rules) -> Result<Box<dyn Dealer>, Message> {
    struct Open<'a>(&'a Rules);

    impl GameVisitor for Open<'_> {
        type Output = Result<Box<dyn Dealer>, Message>;

        fn run<G: Playable>(self) -> Self::Output {
            Ok(Box::new(Table::<G>::new(G::setup(self.0)?).map_err(|illegal| G::explain(&illegal))?))
        }
    }

    with_game(game, Open(rules))?
}

/// The table at the start of a stored hand.
pub(crate) fn reopen(header: Header, memories: &Value) -> Result<Box<dyn Dealer>, Message> {
    struct Reopen<'a>(Header, &'a Value);

    impl GameVisitor for Reopen<'_> {
        type Output = Result<Box<dyn Dealer>, Message>;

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

pub(crate) fn read_header(line: &str) -> Result<Header, Message> {
    match RecordLine::parse(line)? {
        RecordLine::Header(header) => Ok(header),
        _ => Err(message!("a stored hand has no header", "保存的牌局缺少开头")),
    }
}

fn line<G: Playable>(seat: Seat, Decision { action, note }: Decision<G>) -> RecordLine {
    RecordLine::of(&Entry::<G> { step: Step::Act(seat, action), note })
}

impl<G: Playable> Dealer for Table<G> {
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

    fn beat(&self) -> Duration {
        G::BOT_DELAY
    }

    fn patience(&self, seat: Seat) -> u32 {
        G::clock_multiplier(&self.info_state(seat).view)
    }

    fn is_solitaire(&self) -> bool {
        G::IS_HIGH_SCORE_GAME
    }

    fn can_undo(&self) -> bool {
        Table::can_undo(self)
    }

    fn has_undone(&self) -> bool {
        self.undone() > 0
    }

    fn legal(&self, seat: Seat) -> Vec<String> {
        self.info_state(seat).legal_actions().iter().map(G::notate).collect()
    }

    fn encode(&self, seat: Seat, actions: Option<&str>) -> Result<Value, Message> {
        qipai_catalog::observe(&self.info_state(seat), actions)
    }

    fn parse(&self, seat: Seat, text: &str) -> Result<RecordLine, Message> {
        G::parse(&self.info_state(seat).view, text).map(|action| line::<G>(seat, Decision::plain(action)))
    }

    fn load(&self, seat: Seat, bytes: &[u8]) -> Result<RecordLine, Message> {
        qipai_catalog::load_move::<G>(&self.info_state(seat).view, qipai_files::Lines::from_bytes(bytes))
            .map(|action| line::<G>(seat, Decision::plain(action)))
    }

    fn save(&self, seat: Seat) -> Option<Vec<u8>> {
        G::save(&self.info_state(seat).view)
    }

    fn on_timeout(&self, seat: Seat) -> RecordLine {
        line::<G>(seat, Decision::plain(G::on_timeout(&self.info_state(seat).view)))
    }

    fn draw(&self, seeded: Option<Rng>) -> Result<RecordLine, Message> {
        // Each draw has its own stream, so a seed brings the same cards however they are played.
        let draws = || self.entries().iter().filter(|entry| matches!(entry.step, Step::Chance(_))).count();
        let draw = match seeded {
            Some(rng) => self.game().sample_chance(&mut rng.fork(draws() as u64)),
            None => self.game().sample_chance(&mut SecureRng::new()?),
        };
        Ok(RecordLine::of(&Entry::<G> { step: Step::Chance(draw), note: None }))
    }

    fn think(&self, seat: Seat, player: String, players: Arc<Players>) -> Errand<RecordLine> {
        let table = self.snapshot();
        Box::new(move |mut rng| line(seat, players.decide(&player, &table.info_state(seat), &mut rng)))
    }

    fn hints(&self, seat: Seat) -> Errand<Vec<String>> {
        let table = self.snapshot();
        Box::new(move |mut rng| G::hints(&table.info_state(seat), &mut rng).iter().map(G::notate).collect())
    }

    fn coach(&self, seat: Seat, style: CoachStyle, lang: Lang) -> Errand<Coaching> {
        let so_far = G::CORRECTS
            .then(|| Record { entries: self.entries().to_vec(), ..Record::<G>::new(self.setup().clone()) });
        let table = self.snapshot();
        Box::new(move |_| {
            let so_far = so_far.and_then(|record| RefereedHand::new(&record, Vec::new()).ok());
            coaching(&table.info_state(seat), so_far, style, lang)
        })
    }

    fn play(&mut self, line: &RecordLine) -> Result<Taken, Message> {
        let RecordLine::Step(fields) = line else {
            return self.undo().map(|()| Taken { by: Some(Seat(0)), concluded: true });
        };
        let entry = Entry::<G>::read(fields.clone())?;
        let taken = match &entry.step {
            Step::Act(seat, action) => {
                Taken { by: Some(*seat), concluded: G::conclude(action.clone()) == *action }
            }
            Step::Chance(_) => Taken { by: None, concluded: false },
        };
        self.step(entry).map(|()| taken).map_err(|illegal| G::explain(&illegal))
    }

    fn go_on(&mut self, first: Header) -> Result<(), Message> {
        let next = (self.game().turn() == Turn::Over).then(|| self.game().next()).flatten();
        let setup = next.map_or_else(|| Record::<G>::open(first).map(|record| record.setup), Ok)?;
        self.begin(&setup).map_err(|illegal| G::explain(&illegal))
    }

    fn events(&self) -> usize {
        self.log().len()
    }

    fn is_shown(&self) -> bool {
        frames::is_shown(self)
    }

    fn frame(&self, since: usize, viewer: Viewer, cast: &Cast) -> Frame {
        frames::frame(self, since, viewer, cast)
    }

    fn scene(&self, viewer: Viewer, lang: Lang) -> Json {
        qipai_parts::scene(self, viewer, lang)
    }

    fn backdrop(&self, lang: Lang) -> Json {
        G::backdrop(self.setup(), lang)
    }

    fn rules(&self, lang: Lang) -> String {
        G::rules(&self.game().view(Viewer::Spectator), lang)
    }

    fn summary(&self, viewer: Viewer, cast: &Cast) -> Option<Summary> {
        frames::summary(self, viewer, cast)
    }

    fn outline(&self, seat: Seat, cast: &Cast) -> String {
        let lines = G::small_table(&self.info_state(seat).view, &cast.names, cast.lang);
        lines.iter().map(|line| line.text()).collect::<Vec<_>>().join("\n")
    }

    fn describe(&self, seat: Seat, lang: Lang) -> (String, Vec<String>) {
        let info = self.info_state(seat);
        (
            G::describe(&info, lang),
            info.legal_actions().iter().map(|action| G::spell(&info.view, action)).collect(),
        )
    }

    fn recap(&self, viewer: Viewer, cast: &Cast, steps: usize) -> Vec<LogLine> {
        frames::recap(self, viewer, cast, steps)
    }

    fn fallback(&self, seat: Seat) -> Option<&Fallback> {
        let last =
            self.entries().iter().rfind(|entry| matches!(entry.step, Step::Act(by, _) if by == seat))?;
        last.note.as_ref()?.fallback.as_ref()
    }
}
