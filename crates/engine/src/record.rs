//! Records: JSON lines that can be appended as a game goes. A hand is a header, its steps, then its scores.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Game, Message, Notation, Note, Step, Table, Turn, excerpt, message};

/// The version of the line format. Each game has its own version besides.
const FORMAT: u32 = 1;
/// More steps than the longest game of any kind, so that a hostile file cannot fill memory.
const MAX_STEPS: usize = 1_000_000;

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
        let (game, version, setup) = (G::ID.into(), G::VERSION, json!(setup));
        Header {
            format: FORMAT,
            game,
            version,
            setup,
            players,
            started: None,
            practice: false,
            about: Value::Null,
        }
    }
}

/// A step, and how a model came to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<G: Game> {
    pub step: Step<G>,
    pub note: Option<Box<Note>>,
}

impl<G: Game> Entry<G> {
    /// Reads the fields of a [`RecordLine::Step`].
    pub fn read(mut fields: Map<String, Value>) -> Result<Entry<G>, Message> {
        let step = match ["draw", "seat", "move"].map(|key| fields.remove(key)) {
            [Some(draw), None, None] => Step::Chance(typed(draw)?),
            [None, Some(seat), Some(action)] => Step::Act(typed(seat)?, typed(action)?),
            _ => {
                return Err(message!(
                    "a step needs `draw`, or `seat` and `move`",
                    "每一步需要 `draw`，或 `seat` 和 `move`"
                ));
            }
        };
        Ok(Entry { step, note: typed(fields.remove("note").unwrap_or_default())? })
    }
}

/// One line of a record, read before its game is known.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordLine {
    Header(Header),
    Step(Map<String, Value>),
    /// The last move that stands is taken back, with the draws after it.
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
            if format.as_u64().is_some_and(|format| format > FORMAT.into()) {
                return Err(too_new());
            }
            return typed(fields.into()).map(RecordLine::Header);
        }
        if fields.len() == 1 && fields.get("undo") == Some(&Value::Bool(true)) {
            return Ok(RecordLine::Undo);
        }
        match fields.remove("scores") {
            Some(scores) => typed(scores).map(RecordLine::Scores),
            None => Ok(RecordLine::Step(fields)),
        }
    }

    pub fn of<G: Game>(entry: &Entry<G>) -> RecordLine {
        let mut fields = Map::new();
        match &entry.step {
            Step::Chance(draw) => fields.extend([("draw".into(), json!(draw))]),
            Step::Act(seat, action) => {
                fields.extend([("seat".into(), json!(seat)), ("move".into(), json!(action))])
            }
        }
        fields.extend(entry.note.iter().map(|note| ("note".into(), json!(note))));
        RecordLine::Step(fields)
    }

    pub fn to_json(&self) -> String {
        crate::printable_json(&match self {
            RecordLine::Header(header) => json!(header),
            RecordLine::Step(fields) => json!(fields),
            RecordLine::Undo => json!({ "undo": true }),
            RecordLine::Scores(scores) => json!({ "scores": scores }),
        })
    }
}

/// One hand, which stands alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    pub setup: G::Setup,
    pub players: Vec<String>,
    /// Also those that were taken back.
    pub entries: Vec<Entry<G>>,
    /// For each move taken back, in order, how many entries came before that.
    pub undos: Vec<usize>,
    /// The result that the file claims.
    pub scores: Option<Vec<i64>>,
    pub started: Option<String>,
    pub practice: bool,
    /// What an imported file said besides the play, in the game's own terms.
    pub about: Value,
}

/// What the referee makes of a record.
pub struct Ruling<G: Game> {
    /// The table after the last legal step.
    pub table: Table<G>,
    /// The legal moves that stand, chance aside.
    pub moves: usize,
    pub fault: Option<Message>,
}

impl<G: Notation> Record<G> {
    pub fn new(setup: G::Setup) -> Record<G> {
        let (players, entries, undos) = (Vec::new(), Vec::new(), Vec::new());
        Record {
            setup,
            players,
            entries,
            undos,
            scores: None,
            started: None,
            practice: false,
            about: Value::Null,
        }
    }

    /// The hand as it is stored.
    pub fn lines(&self) -> impl Iterator<Item = RecordLine> {
        let (started, about) = (self.started.clone(), self.about.clone());
        let header = Header {
            started,
            practice: self.practice,
            about,
            ..Header::new::<G>(&self.setup, self.players.clone())
        };
        let steps = self.history().map(|entry| entry.map_or(RecordLine::Undo, RecordLine::of));
        [RecordLine::Header(header)]
            .into_iter()
            .chain(steps)
            .chain(self.scores.clone().map(RecordLine::Scores))
    }

    /// The hand as a file holds it.
    pub fn to_text(&self) -> String {
        self.lines().map(|line| line.to_json() + "\n").collect()
    }

    /// The entries in order, with `None` wherever a move was taken back.
    fn history(&self) -> impl Iterator<Item = Option<&Entry<G>>> {
        let (mut undos, mut entries, mut told) = (self.undos.iter().peekable(), self.entries.iter(), 0);
        std::iter::from_fn(move || match undos.next_if(|&&before| before <= told) {
            Some(_) => Some(None),
            None => entries.next().inspect(|_| told += 1).map(Some),
        })
    }

    pub fn open(header: Header) -> Result<Record<G>, Message> {
        if header.version > G::VERSION {
            return Err(too_new());
        }
        let Header { setup, players, started, practice, about, .. } = header;
        Ok(Record { players, started, practice, about, ..Record::new(typed(setup)?) })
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
    pub fn referee(&self) -> Result<Ruling<G>, Message> {
        let mut table = Table::new(self.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        let mut moves = 0;
        for entry in self.history() {
            let Some(entry) = entry else {
                let last = table.entries().iter().rfind(|entry| matches!(entry.step, Step::Act(..)));
                let counted = last.is_some_and(|entry| entry.step.is_move());
                if let Err(problem) = table.undo() {
                    let place = message!("the undo after move {moves}", "第 {moves} 步之后的撤销");
                    return Ok(Ruling { table, moves, fault: Some(problem.at(&place)) });
                }
                moves -= usize::from(counted);
                continue;
            };
            if let Err(illegal) = table.step(entry.clone()) {
                let place = match &entry.step {
                    Step::Chance(_) if moves == 0 => message!("the deal", "发牌"),
                    Step::Chance(_) => message!("the draw after move {moves}", "第 {moves} 步之后的发牌"),
                    Step::Act(seat, action) => {
                        let (number, action) = (moves + 1, G::notate(action));
                        message!(
                            "move {number} (seat {seat}, {action})",
                            "第 {number} 步（{seat} 号位，{action}）"
                        )
                    }
                };
                return Ok(Ruling { table, moves, fault: Some(G::explain(&illegal).at(&place)) });
            }
            moves += usize::from(entry.step.is_move());
        }
        let fault = self.scores.as_ref().and_then(|claimed| dispute(&table, claimed));
        Ok(Ruling { table, moves, fault })
    }
}

fn dispute<G: Game>(table: &Table<G>, claimed: &[i64]) -> Option<Message> {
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

fn typed<T: DeserializeOwned>(value: Value) -> Result<T, Message> {
    serde_json::from_value(value).map_err(|error| Message::raw(excerpt(&error.to_string(), 200)))
}

fn too_new() -> Message {
    message!("a newer qipai wrote this record; update to read it", "这份记录来自更新的 qipai，请升级后再读取")
}
