//! The problem that is put to the solver, and its limits. A saved solution holds it as JSON, so its names must stay.

use qipai_engine::{Card, Message, Money, Words, message};
use serde::{Deserialize, Serialize};

/// An amount, in units of [`Spot::decimals`] decimal places.
pub type Chips = i64;
/// A player's two cards.
pub type Combo = [Card; 2];
/// Hands and their weights.
pub type WeightedCombos = Vec<(Combo, f32)>;

const MAX_SIZES: usize = 8;
/// A bet may be this many pots, and a raise this many times the bet.
const MAX_MULTIPLE: f64 = 100.0;
const MAX_CHIPS: Chips = 1_000_000_000_000;
const MAX_DECIMALS: u8 = 6;
/// A spot may have this many locks.
pub const MAX_LOCKS: usize = 100;
const MAX_LOCKED_MOVES: usize = 32;
const MAX_LINE: usize = 100;
/// In the ranges and the locks together. It keeps a saved solution's header short enough to be opened.
const MAX_HANDS: usize = 1_000_000;

/// One step of a line. Moves sort from the most passive to the largest bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Fold,
    Check,
    Call,
    /// The player bets or raises to this total for the round. More than they have left means all-in.
    BetTo(Chips),
    /// The turn or the river falls.
    Deal(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    /// A share of the pot. A raise adds this share of the pot after the call.
    Pot(f64),
    /// A raise to this multiple of the bet.
    Times(f64),
    /// The one share of the pot that, bet this many times, ends all-in. By default that is once on each street left.
    Geometric(Option<u8>),
}

/// What one player may bet on one street. All-in is always offered too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sizes {
    pub bets: Vec<Size>,
    pub raises: Vec<Size>,
}

/// What the house takes from the final pot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rake {
    pub share: f64,
    pub cap: Option<Chips>,
}

/// Fixes how some hands play at one decision, so that the solution shows how to exploit them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    /// The line that leads to the decision.
    pub line: Vec<Move>,
    /// Each of these hands makes this move with exactly that chance. What is left is solved among its other moves. Hands
    /// that the player cannot hold are passed over, and one that is named twice for a move takes its last chance.
    pub moves: Vec<(Move, WeightedCombos)>,
}

/// A heads-up flop, turn or river to be solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub board: Vec<Card>,
    /// Out of position first. Hands that the board rules out are dropped, and the weights of repeated hands add up.
    pub ranges: [WeightedCombos; 2],
    /// The pot and the effective stack at the start of the first street.
    pub pot: Chips,
    pub stack: Chips,
    /// The minimum bet, which is the big blind.
    pub least_bet: Chips,
    pub decimals: u8,
    /// For the flop, the turn and the river, each player's sizes.
    pub sizes: [[Sizes; 2]; 3],
    pub rake: Rake,
    /// A line whose sizes are added to the tree, whichever cards fall.
    pub line: Vec<Move>,
    pub locks: Vec<Lock>,
    /// Makes a rough solve quick. A flop gets only one river of each suit for each turn, and an all-in far above the pot is
    /// offered only if the line makes it. A later street has at most one raise besides all-in, and so has a flop unless the
    /// line raises. A later street on which nobody can bet has no decisions.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_abridged: bool,
}

impl Default for Sizes {
    fn default() -> Sizes {
        Sizes { bets: [0.33, 0.75, 1.5].map(Size::Pot).into(), raises: vec![Size::Pot(1.0)] }
    }
}

impl Spot {
    /// A spot with the default sizes, no rake, and a minimum bet of one chip.
    pub fn new(board: &[Card], ranges: [WeightedCombos; 2], pot: Chips, stack: Chips) -> Spot {
        Spot {
            board: board.into(),
            ranges,
            pot,
            stack,
            least_bet: 1,
            decimals: 0,
            sizes: Default::default(),
            rake: Rake::default(),
            line: Vec::new(),
            locks: Vec::new(),
            is_abridged: false,
        }
    }

    /// Gives both players these sizes on every street.
    #[must_use]
    pub fn with_sizes(self, sizes: &Sizes) -> Spot {
        Spot { sizes: [(); 3].map(|()| [sizes.clone(), sizes.clone()]), ..self }
    }

    pub fn money(&self, units: Chips) -> Money {
        Money { units, decimals: self.decimals }
    }

    pub(crate) fn samples_rivers(&self) -> bool {
        self.is_abridged && self.board.len() == 3
    }

    pub(crate) fn check(&self) -> Result<(), Message> {
        self.check_cards()?;
        self.check_amounts()?;
        for sizes in self.sizes.iter().flatten() {
            check_sizes(&sizes.bets, false).map_err(|problem| named(Words("bets", "下注"), problem))?;
            check_sizes(&sizes.raises, true).map_err(|problem| named(Words("raises", "加注"), problem))?;
        }
        self.check_lengths()
    }

    fn check_lengths(&self) -> Result<(), Message> {
        if self.locks.len() > MAX_LOCKS {
            return Err(message!("give at most {MAX_LOCKS} locks", "最多锁定 {MAX_LOCKS} 处"));
        }
        if self.locks.iter().any(|lock| lock.moves.len() > MAX_LOCKED_MOVES) {
            return Err(message!(
                "a lock has at most {MAX_LOCKED_MOVES} moves",
                "每处最多锁定 {MAX_LOCKED_MOVES} 种行动"
            ));
        }
        if self.locks.iter().map(|lock| &lock.line).chain([&self.line]).any(|line| line.len() > MAX_LINE) {
            return Err(message!("a line has at most {MAX_LINE} moves", "行动线最多 {MAX_LINE} 步"));
        }
        let locked = self.locks.iter().flat_map(|lock| &lock.moves).map(|(_, hands)| hands);
        if locked.chain(&self.ranges).map(Vec::len).sum::<usize>() > MAX_HANDS {
            return Err(message!(
                "the ranges and the locks may name at most {MAX_HANDS} hands in all",
                "范围和锁定总共最多列出 {MAX_HANDS} 手牌"
            ));
        }
        Ok(())
    }

    fn check_cards(&self) -> Result<(), Message> {
        let count = self.board.len();
        if !(3..=5).contains(&count) {
            return Err(message!(
                "give 3, 4 or 5 board cards, not {count}",
                "公共牌应为 3、4 或 5 张，而不是 {count} 张"
            ));
        }
        let hands = self.ranges.iter().flatten().map(|(combo, _)| &combo[..]);
        for cards in hands.chain([&self.board[..]]) {
            if let Some(at) = (1..cards.len()).find(|&at| cards[..at].contains(&cards[at])) {
                return Err(message!("{} appears twice", "{} 出现了两次", cards[at]));
            }
        }
        match self.ranges.iter().flatten().find(|(_, weight)| !(0.0..=f32::MAX).contains(weight)) {
            Some(([one, other], weight)) => Err(message!(
                "the weight of {one}{other} must be 0 or more, not {weight}",
                "{one}{other} 的权重应不小于 0，而不是 {weight}"
            )),
            None => Ok(()),
        }
    }

    fn check_amounts(&self) -> Result<(), Message> {
        if self.decimals > MAX_DECIMALS {
            return Err(message!(
                "amounts may have at most {MAX_DECIMALS} decimal places",
                "金额最多 {MAX_DECIMALS} 位小数"
            ));
        }
        for (name, chips) in [
            (Words("the pot", "底池"), self.pot),
            (Words("the stack", "筹码"), self.stack),
            (Words("the least bet", "最小下注"), self.least_bet),
            (Words("the rake's cap", "抽水上限"), self.rake.cap.unwrap_or(1)),
        ] {
            if !(1..=MAX_CHIPS).contains(&chips) {
                let [least, most, given] = [1, MAX_CHIPS, chips].map(|units| self.money(units));
                return Err(named(
                    name,
                    message!(
                        "give from {least} to {most}, not {given}",
                        "应在 {least} 到 {most} 之间，而不是 {given}"
                    ),
                ));
            }
        }
        if !(0.0..=0.5).contains(&self.rake.share) {
            return Err(message!(
                "the rake must be from 0% to 50% of the pot",
                "抽水应在底池的 0% 到 50% 之间"
            ));
        }
        Ok(())
    }
}

fn named(name: Words, problem: Message) -> Message {
    problem.at(&Message::new(|lang| name.get(lang).into()))
}

fn check_sizes(sizes: &[Size], are_raises: bool) -> Result<(), Message> {
    if sizes.len() > MAX_SIZES {
        return Err(message!("give at most {MAX_SIZES} sizes", "最多 {MAX_SIZES} 种尺度"));
    }
    for size in sizes {
        return Err(match *size {
            Size::Pot(share) if !(share > 0.0 && share <= MAX_MULTIPLE) => message!(
                "a size must be above 0 and at most {MAX_MULTIPLE} pots",
                "尺度应大于 0，且不超过底池的 {MAX_MULTIPLE} 倍"
            ),
            Size::Times(_) if !are_raises => message!(
                "only a raise can be a multiple of the bet; give a share of the pot, such as 150%",
                "只有加注才能写成下注的倍数；请写成底池的比例，如 150%"
            ),
            Size::Times(multiple) if !(multiple > 1.0 && multiple <= MAX_MULTIPLE) => message!(
                "a multiple must be above 1 and at most {MAX_MULTIPLE}",
                "倍数应大于 1，且不超过 {MAX_MULTIPLE}"
            ),
            Size::Geometric(Some(0)) => {
                message!("a geometric size needs at least one bet", "等比尺度至少要下注一次")
            }
            _ => continue,
        });
    }
    Ok(())
}

/// The cards as a set, with one bit for each.
pub(crate) fn bits(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |bits, card| bits | card.bit())
}
