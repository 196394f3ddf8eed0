//! The [`Coach`] trait: advice before a move, and a judgement after it.

use qipai_engine::{Game, InfoState, Lang, Message, Record, Rng, Seat, Table, Words, message, percent};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use ts_rs::TS;

use crate::panel::{Block, Panel};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CoachStyle {
    #[default]
    Concise,
    /// Adds ranges, break-even points and formulas, in a game that has them.
    Gto,
}

/// How advice is wanted. The default is the full advice in the concise style, with no names.
#[derive(Clone, Copy, Debug, Default)]
pub struct CoachRequest<'a> {
    pub style: CoachStyle,
    /// What each seat is called. A name is empty, or past the end of the list, where it is unknown. Users choose names,
    /// so they may be shown only as text.
    pub names: &'a [String],
    /// Someone is waiting, so the coach should leave out whatever takes more than a few hundredths of a second.
    pub is_quick: bool,
}

impl<'a> CoachRequest<'a> {
    /// Asks for the full advice, with no names.
    pub fn in_style(style: CoachStyle) -> CoachRequest<'a> {
        CoachRequest { style, ..CoachRequest::default() }
    }

    /// What a seat is called, if that is known.
    pub fn name(&self, seat: Seat) -> Option<&'a str> {
        self.names.get(seat.index()).map(String::as_str).filter(|name| !name.is_empty())
    }
}

/// What the coach tells one seat at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<G: Game> {
    /// A legal move and one line about it. It is `None` off the seat's turn, and in a game without a coach.
    pub advised: Option<(G::Action, Message)>,
    pub panels: Vec<Panel>,
    /// Details for things that a player can point at, such as Junqi's pieces, under the names that moves give them.
    pub spots: Vec<(String, Vec<Block>)>,
    /// Whether [`CoachRequest::is_quick`] made the coach leave something out. If not, this is the full advice.
    pub is_provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The best move, or one that the coach cannot tell from it.
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Grades a loss. `thresholds` are the losses at which an inaccuracy, a mistake and a blunder begin.
    pub fn of(loss: f64, thresholds: [f64; 3]) -> Grade {
        let grades = [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
        grades[thresholds.iter().filter(|&&threshold| loss >= threshold).count()]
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

/// A kind of decision, such as defending the big blind. A player's losses are added up by kind, and drills deal by it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DecisionKind {
    /// A name that never changes, since browsers store it.
    pub key: &'static str,
    pub name: Words,
}

/// A fresh hand that has been played up to a decision, for a drill.
pub struct DealtSpot<G: Game> {
    pub table: Table<G>,
    /// The seat that is to move.
    pub seat: Seat,
    /// How the hand got here, in a few sentences and from what that seat has seen.
    pub story: Message,
}

/// One decision, looked at afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "G: Coach")]
pub struct Judgement<G: Game> {
    pub grade: Grade,
    /// What the move gave up, in [`Coach::LOSS`]. It is never below 0.
    pub loss: f64,
    /// The position in a few words, such as `16 against a 10`.
    pub position: Message,
    pub played: Message,
    /// The move that the coach would have advised, and its name.
    pub best: (G::Action, Message),
    pub reason: Message,
    /// How the seat stood before the move, in [`Coach::PROSPECTS`].
    pub prospects: f64,
    /// One of [`Coach::KINDS`], in a game that has any.
    #[serde(serialize_with = "write_kind", deserialize_with = "read_kind::<_, G>")]
    pub kind: Option<DecisionKind>,
}

/// Each judged move's step, and what the coach makes of it.
pub type Judgements<G> = Vec<(usize, Judgement<G>)>;

fn write_kind<S: Serializer>(kind: &Option<DecisionKind>, serializer: S) -> Result<S::Ok, S::Error> {
    kind.map(|kind| kind.key).serialize(serializer)
}

fn read_kind<'de, D: Deserializer<'de>, G: Coach>(deserializer: D) -> Result<Option<DecisionKind>, D::Error> {
    let key = Option::<String>::deserialize(deserializer)?;
    Ok(G::KINDS.iter().copied().find(|kind| Some(kind.key) == key.as_deref()))
}

/// What a figure measures.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub name: Words,
    /// Whether it runs from 0 to 1, and so is shown as a percentage.
    pub is_share: bool,
}

impl Measure {
    /// Writes a value with about three significant digits.
    pub fn figure(self, value: f64) -> String {
        match value.abs() {
            _ if self.is_share => percent(value),
            100.0.. => format!("{value:.0}"),
            1.0.. => format!("{value:.1}"),
            _ => format!("{value:.3}").trim_end_matches('0').trim_end_matches('.').into(),
        }
    }

    /// Writes a value and its unit.
    pub fn with_name(self, value: f64, lang: Lang) -> String {
        format!("{} {}", self.figure(value), self.name.get(lang))
    }
}

/// One seat's hand, as a line in the review of many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Digest {
    /// A few words that identify the hand, such as the hole cards and the position.
    pub caption: String,
    /// What the hand really won, after any rake, in [`Coach::RESULT`].
    pub result: f64,
    /// The pot that the seat played for, in the same unit. A long review starts with the largest. Most games have none.
    pub pot: f64,
    /// Habits whose rate over many hands matters, and whether this hand showed each.
    pub habits: Vec<(Words, bool)>,
}

/// A game's coach. The default says that it has no advice, and judges no move.
///
/// Advice and judgements must depend on one seat's [`InfoState`] and nothing else. They are then the same each time,
/// and cannot be swayed by hidden cards or by how the hand turned out.
pub trait Coach: Game {
    /// The unit of [`Judgement::loss`].
    const LOSS: Measure = Measure { name: Words("points", "分"), is_share: false };
    /// The unit of [`Judgement::prospects`].
    const PROSPECTS: Measure = Measure { name: Words("expected points", "期望得分"), is_share: false };
    /// The unit of [`Digest::result`].
    const RESULT: Words = Words("points", "分");
    /// Whether [`CoachStyle`] makes a difference.
    const HAS_STYLES: bool = false;
    /// Whether the terminal shows the judgement of each move as soon as it is made.
    const CORRECTS: bool = false;
    /// How many decisions can be judged in a second or a few. A review is sent in pieces of this size.
    const JUDGED_AT_ONCE: usize = 100;
    /// A coach that is slow enough for its judgements to be kept has a version, which rises whenever they change.
    const JUDGE_VERSION: Option<u32> = None;
    /// The kinds of decision that the coach tells apart, in the order in which they are listed.
    const KINDS: &'static [DecisionKind] = &[];

    /// Advises the seat. It may be called at any moment of a hand, whoever is to move.
    fn advise(_info: &InfoState<'_, Self>, _request: &CoachRequest<'_>) -> Advice<Self> {
        let text = message!("The coach has no advice for this game.", "教练对这个游戏还没有建议。");
        let panel =
            Panel { key: "advice", title: Words("Advice", "建议"), blocks: vec![Block::Text(text)] };
        Advice { advised: None, panels: vec![panel], spots: Vec::new(), is_provisional: false }
    }

    /// Judges a legal move on the seat's turn. The advised move must always be good. The result is `None` where there
    /// is nothing to judge: the seat had no choice, or a file does not give its cards.
    fn judge(_info: &InfoState<'_, Self>, _played: &Self::Action) -> Option<Judgement<Self>> {
        None
    }

    /// Whether this decision is judged many times faster than those that [`Coach::JUDGED_AT_ONCE`] allows for. A review
    /// of many hands then fits more into one piece.
    fn is_quick_to_judge(_info: &InfoState<'_, Self>) -> bool {
        false
    }

    /// The seat's decision as a spot for the solver's page, where the solver can take it. It solves nothing.
    fn solver_spot(_info: &InfoState<'_, Self>) -> Option<Value> {
        None
    }

    /// Deals hands until a seat meets a decision of this kind, which is one of [`Coach::KINDS`]. The same generator
    /// gives the same spot. The work is bounded, so it may find none.
    fn deal_spot(_kind: DecisionKind, _rng: &mut Rng) -> Option<DealtSpot<Self>> {
        None
    }

    /// The seat of the player whose file this is, where a format says so.
    fn hero(_record: &Record<Self>) -> Option<Seat> {
        None
    }

    /// Names the category of a hand whose result must not be added to the usual ones, as a tournament's must not.
    fn category(_record: &Record<Self>) -> Option<Words> {
        None
    }

    /// Sums up a seat's hand. `table` has been played to its last step, and only what `seat` saw may be used.
    fn digest(table: &Table<Self>, seat: Seat) -> Digest {
        let scale = 10_i64.pow(Self::DECIMALS.into());
        Digest { result: table.game().score(seat) as f64 / scale as f64, ..Digest::default() }
    }
}
