//! Advice and judgements. Both are made from one seat's [`InfoState`] and nothing else, so they are the same each time.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use qipai_engine::{Game, InfoState, Message, Record, Seat, Table, Words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CoachStyle {
    #[default]
    Concise,
    /// Adds ranges, break-even points and formulas, in a game that has them.
    Gto,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice<G: Game> {
    /// A legal move and one line about it. `None` unless it is the seat's turn.
    pub advised: Option<(G::Action, Message)>,
    pub panels: Vec<Panel>,
    /// What is known of things on the table that a player can point at, by the name that moves give them.
    pub spots: Vec<(String, Vec<Block>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// Steady, for programs and for remembering which panels are folded.
    pub key: &'static str,
    pub title: Words,
    pub blocks: Vec<Block>,
}

/// Each must read well in a column about 40 Latin characters wide.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(Message),
    /// Small print, such as that the figures are estimates.
    Note(Message),
    /// Names and their values.
    Facts(Vec<(Message, Message)>),
    /// Things compared by one figure.
    Bars(Vec<Bar>),
    Grid(Grid),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: Message,
    pub figure: Message,
    /// From 0 to 1. `None` draws no bar.
    pub length: Option<f64>,
    /// A reason or a formula, under the bar.
    pub detail: Option<Message>,
    pub is_best: bool,
}

/// A square of cells, row by row, each divided among the legend's entries.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub caption: Message,
    /// From the most passive to the most aggressive.
    pub legend: Vec<(Message, Shade)>,
    /// A label, and a share for each entry of the legend. Shares add up to at most 1.
    pub cells: Vec<(String, Vec<f32>)>,
    /// The player's own cell.
    pub marked: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shade {
    Fold,
    Call,
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The best move, or one that the coach cannot tell from it.
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// `steps` are the losses at which each worse grade begins.
    pub fn of(loss: f64, steps: [f64; 3]) -> Grade {
        let grades = [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
        grades[steps.iter().filter(|&&step| loss >= step).count()]
    }

    pub fn words(self) -> Words {
        match self {
            Grade::Good => Words("Good", "正确"),
            Grade::Inaccuracy => Words("Inaccuracy", "欠佳"),
            Grade::Mistake => Words("Mistake", "错误"),
            Grade::Blunder => Words("Blunder", "严重错误"),
        }
    }
}

/// One decision, looked at afterwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<G: Game> {
    pub grade: Grade,
    /// What the move gave up, in [`Coach::LOSS`]. Never below 0.
    pub loss: f64,
    /// The position in a few words, such as `16 against a 10`.
    pub position: Message,
    pub played: Message,
    /// The move that the coach would have advised, and its name.
    pub best: (G::Action, Message),
    pub reason: Message,
    /// How the seat stood before the move, in [`Coach::PROSPECTS`].
    pub prospects: f64,
}

/// What a figure measures.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub name: Words,
    /// It runs from 0 to 1, and is shown in percent.
    pub is_share: bool,
}

/// One seat's hand, as a line in the review of many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Digest {
    /// Such as the hole cards and the position.
    pub caption: String,
    /// What the hand really won, after any rake, in [`Coach::RESULT`].
    pub result: f64,
    /// Habits whose rate over many hands matters, and whether this hand showed each.
    pub habits: Vec<(Words, bool)>,
}

pub trait Coach: Game {
    const LOSS: Measure;
    const PROSPECTS: Measure;
    /// The unit of a digest's result.
    const RESULT: Words = Words("points", "分");
    /// Whether [`CoachStyle`] makes a difference.
    const HAS_STYLES: bool = false;
    /// Whether a move is judged aloud as soon as it is made.
    const CORRECTS: bool = false;
    /// How many decisions can be judged in about a second.
    const JUDGED_AT_ONCE: usize;

    /// At any moment of a hand, whoever is to move.
    fn advise(info: &InfoState<'_, Self>, style: CoachStyle) -> Advice<Self>;
    /// Of a legal move on the seat's turn. The advised move is always good. `None` where there is nothing to judge: no
    /// choice, or cards that a file does not give.
    fn judge(info: &InfoState<'_, Self>, played: &Self::Action) -> Option<Judgement<Self>>;

    /// Whose file this is, where a format says so.
    fn hero(_record: &Record<Self>) -> Option<Seat> {
        None
    }

    /// `table` is a hand played to its last step. Only what `seat` saw may be used.
    fn digest(table: &Table<Self>, seat: Seat) -> Digest {
        let result = table.game().score(seat) as f64 / 10_f64.powi(Self::DECIMALS.into());
        Digest { result, ..Digest::default() }
    }
}
