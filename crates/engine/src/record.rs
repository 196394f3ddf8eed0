//! Records: JSON lines that can be appended as a game goes. A hand is a header, its steps, then its scores.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::decision::Entry;
use crate::game::{Game, Step, Turn};
use crate::language::Message;
use crate::message;
use crate::notation::Notation;
use crate::seat::Seat;
use crate::table::Table;
use crate::text::printable_json;

/// The version of the line format. Each game has its own version besides.
const FORMAT_VERSION: u32 = 1;
/// No real game has this many steps. The limit keeps a hostile file from filling memory.
const MAX_STEPS: usize = 1_000_000;
/// What a record calls a person whose name it does not know.
pub const UNNAMED_PERSON: &str = "human";

/// The first line of a hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    #[serde(rename = "qipai")]
    format: u32,
    pub game: String,
    version: u32,
    setup: Value,
    #[serde(default)]
    pub players: Vec<String>,
    /// The seats in which people sat, if the writer knew. A name cannot tell, since a person may take a bot's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub people: Option<Vec<Seat>>,
    /// The seat of the person whose copy this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hero: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<String>,
    /// Someone chose the seed, and so could have known the cards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    about: Value,
}

impl Header {
    pub fn new<G: Game>(setup: &G::Setup, players: Vec<String>) -> Header {
        Header {
            format: FORMAT_VERSION,
            game: G::ID.into(),
            version: G::VERSION,
            setup: json!(setup),
            players,
            people: None,
            hero: None,
            started: None,
            practice: false,
            about: Value::Null,
        }
    }
}

impl<G: Game> Entry<G> {
    /// Reads the fields of a [`RecordLine::Step`].
    pub fn read(mut fields: Map<String, Value>) -> Result<Entry<G>, Message> {
        let step = match ["draw", "seat", "move"].map(|key| fields.remove(key)) {
            [Some(outcome), None, None] => Step::Chance(from_json(outcome)?),
            [None, Some(seat), Some(action)] => Step::Act(from_json(seat)?, from_json(action)?),
            _ => {
                return Err(message!(
                    "a step needs `draw`, or `seat` and `move`",
                    "每一步需要 `draw`，或 `seat` 和 `move`"
                ));
            }
        };
        let note = from_json(fields.remove("note").unwrap_or_default())?;
        Ok(Entry { step, note })
    }
}

/// One line of a record, read before its game is known.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordLine {
    Header(Header),
    Step(Map<String, Value>),
    /// The last move that stands is taken back, with whatever chance did after it.
    Undo,
    Scores(Vec<i64>),
}

impl RecordLine {
    pub fn parse(text: &str) -> Result<RecordLine, Message> {
        let mut fields: Map<String, Value> = serde_json::from_str(text).map_err(|error| {
            if error.is_eof() {
                message!("the line is cut short", "这一行不完整")
            } else {
                message!("this is not a line of a qipai record", "这一行不是 qipai 的对局记录")
            }
        })?;
        if let Some(format) = fields.get("qipai") {
            if format.as_u64().is_some_and(|format| format > FORMAT_VERSION.into()) {
                return Err(too_new());
            }
            return from_json(fields.into()).map(RecordLine::Header);
        }
        if fields.len() == 1 && fields.get("undo") == Some(&Value::Bool(true)) {
            return Ok(RecordLine::Undo);
        }
        match fields.remove("scores") {
            Some(scores) => from_json(scores).map(RecordLine::Scores),
            None => Ok(RecordLine::Step(fields)),
        }
    }

    pub fn of<G: Game>(entry: &Entry<G>) -> RecordLine {
        let mut fields = Map::new();
        match &entry.step {
            Step::Chance(outcome) => {
                fields.insert("draw".into(), json!(outcome));
            }
            Step::Act(seat, action) => {
                fields.insert("seat".into(), json!(seat));
                fields.insert("move".into(), json!(action));
            }
        }
        if let Some(note) = &entry.note {
            fields.insert("note".into(), json!(note));
        }
        RecordLine::Step(fields)
    }

    pub fn to_json(&self) -> String {
        printable_json(&match self {
            RecordLine::Header(header) => json!(header),
            RecordLine::Step(fields) => json!(fields),
            RecordLine::Undo => json!({ "undo": true }),
            RecordLine::Scores(scores) => json!({ "scores": scores }),
        })
    }
}

/// One hand, which can be replayed without any other. It is only what a file says, until it is refereed.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    pub setup: G::Setup,
    pub players: Vec<String>,
    /// The seats in which people sat, if the file says. [`Record::is_person`] also answers where it does not.
    pub people: Option<Vec<Seat>>,
    /// The seat of the person whose copy this is. A file may give a seat that the table lacks.
    pub hero: Option<Seat>,
    /// Every step, including those that were taken back.
    pub entries: Vec<Entry<G>>,
    /// For each undo, in order, how many entries had been made by then.
    pub undos: Vec<usize>,
    /// The result that the file claims.
    pub scores: Option<Vec<i64>>,
    pub started: Option<String>,
    pub practice: bool,
    /// What an imported file said besides the play, in the game's own terms.
    pub about: Value,
}

impl<G: Game> Record<G> {
    /// Whether a person is known to have sat in this seat.
    pub fn is_person(&self, seat: Seat) -> bool {
        match &self.people {
            Some(people) => people.contains(&seat),
            None => self.players.get(seat.index()).is_some_and(|name| name == UNNAMED_PERSON),
        }
    }
}

/// What the referee makes of a record.
pub struct Refereed<G: Game> {
    /// The table after the last legal step.
    pub table: Table<G>,
    /// How many moves were accepted and not taken back. Steps of chance do not count.
    pub moves: usize,
    /// The first illegal step, or else a claimed score that is wrong.
    pub fault: Option<Message>,
}

/// What a hand's history is made of.
enum HistoryItem<'a, G: Game> {
    Entry(&'a Entry<G>),
    Undo,
}

impl<G: Notation> Record<G> {
    pub fn new(setup: G::Setup) -> Record<G> {
        Record {
            setup,
            players: Vec::new(),
            people: None,
            hero: None,
            entries: Vec::new(),
            undos: Vec::new(),
            scores: None,
            started: None,
            practice: false,
            about: Value::Null,
        }
    }

    /// The hand as it is stored.
    pub fn lines(&self) -> impl Iterator<Item = RecordLine> {
        let header = Header {
            people: self.people.clone(),
            hero: self.hero,
            started: self.started.clone(),
            practice: self.practice,
            about: self.about.clone(),
            ..Header::new::<G>(&self.setup, self.players.clone())
        };
        let steps = self.history().map(|item| match item {
            HistoryItem::Entry(entry) => RecordLine::of(entry),
            HistoryItem::Undo => RecordLine::Undo,
        });
        let scores = self.scores.clone().map(RecordLine::Scores);
        std::iter::once(RecordLine::Header(header)).chain(steps).chain(scores)
    }

    /// The hand as a file holds it.
    pub fn to_text(&self) -> String {
        self.lines().map(|line| line.to_json() + "\n").collect()
    }

    /// The entries and the undos, merged in the order in which they were made.
    fn history(&self) -> impl Iterator<Item = HistoryItem<'_, G>> {
        let mut undos = self.undos.iter().peekable();
        let mut position = 0;
        std::iter::from_fn(move || {
            if undos.next_if(|&&entries_before| entries_before <= position).is_some() {
                return Some(HistoryItem::Undo);
            }
            let entry = self.entries.get(position)?;
            position += 1;
            Some(HistoryItem::Entry(entry))
        })
    }

    /// Starts to read a hand from its header.
    pub fn open(header: Header) -> Result<Record<G>, Message> {
        if header.version > G::VERSION {
            return Err(too_new());
        }
        let Header { setup, players, people, hero, started, practice, about, .. } = header;
        Ok(Record { players, people, hero, started, practice, about, ..Record::new(from_json(setup)?) })
    }

    /// Adds a line that follows this hand's header.
    pub fn read(&mut self, line: RecordLine) -> Result<(), Message> {
        match line {
            RecordLine::Scores(scores) if self.scores.is_none() => self.scores = Some(scores),
            RecordLine::Step(_) | RecordLine::Undo if self.entries.len() + self.undos.len() == MAX_STEPS => {
                return Err(message!("a hand has at most {MAX_STEPS} steps", "一局最多 {MAX_STEPS} 步"));
            }
            RecordLine::Step(fields) if self.scores.is_none() => self.entries.push(Entry::read(fields)?),
            RecordLine::Undo if self.scores.is_none() => self.undos.push(self.entries.len()),
            _ => return Err(message!("the hand has already been scored", "这一局已经结算")),
        }
        Ok(())
    }

    /// Plays the record through. A hand that was left unfinished is no fault.
    pub fn referee(&self) -> Result<Refereed<G>, Message> {
        let mut table = Table::new(self.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        let mut moves = 0;
        for item in self.history() {
            match item {
                HistoryItem::Entry(entry) => {
                    if let Err(illegal) = table.step(entry.clone()) {
                        let fault = G::explain(&illegal).at(&name_step(&entry.step, moves));
                        return Ok(Refereed { table, moves, fault: Some(fault) });
                    }
                    moves += usize::from(entry.step.is_move());
                }
                HistoryItem::Undo => {
                    let last_action =
                        table.entries().iter().rfind(|entry| matches!(entry.step, Step::Act(..)));
                    let was_counted = last_action.is_some_and(|entry| entry.step.is_move());
                    if let Err(problem) = table.undo() {
                        let place = message!("the undo after move {moves}", "第 {moves} 步之后的撤销");
                        return Ok(Refereed { table, moves, fault: Some(problem.at(&place)) });
                    }
                    moves -= usize::from(was_counted);
                }
            }
        }
        let fault = self.scores.as_ref().and_then(|claimed| check_scores(&table, claimed));
        Ok(Refereed { table, moves, fault })
    }
}

/// Names the step that follows `moves` moves, so that a reader can find it in the record.
fn name_step<G: Notation>(step: &Step<G>, moves: usize) -> Message {
    match step {
        Step::Chance(_) if moves == 0 => message!("the deal", "发牌"),
        Step::Chance(_) => message!("the draw after move {moves}", "第 {moves} 步之后的发牌"),
        Step::Act(seat, action) => {
            let number = moves + 1;
            let action = G::notate(action);
            message!("move {number} (seat {seat}, {action})", "第 {number} 步（{seat} 号位，{action}）")
        }
    }
}

/// Says what is wrong with the scores that a record claims, if anything is.
fn check_scores<G: Game>(table: &Table<G>, claimed: &[i64]) -> Option<Message> {
    if table.turn() != Turn::Over {
        return Some(message!("the hand is scored before it is over", "牌局尚未结束就有了得分"));
    }
    let scores = table.scores();
    (scores != claimed).then(|| {
        message!(
            "the scores are {scores:?}, not {claimed:?} as recorded",
            "得分应为 {scores:?}，记录里却是 {claimed:?}"
        )
    })
}

fn from_json<T: DeserializeOwned>(value: Value) -> Result<T, Message> {
    serde_json::from_value(value).map_err(Message::malformed)
}

fn too_new() -> Message {
    message!("a newer qipai wrote this record; update to read it", "这份记录来自更新的 qipai，请升级后再读取")
}
