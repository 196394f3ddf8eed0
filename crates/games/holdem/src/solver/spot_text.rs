//! A spot as people type it.

use qipai_engine::{Message, Words, message};
use qipai_solver::{Goal, MAX_LOCKS, Plan, Rake, Sizes, Spot};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::amounts::{Amount, read_percent, read_rake};
use super::line::TypedLine;
use super::lock::TypedLock;
use super::sizes::SizeList;
use crate::cards::{Board, Range, hand_strength};

const DEFAULT_POT: &str = "100";
const DEFAULT_POTS_IN_STACK: i64 = 5;
const MAX_ITERATIONS: u32 = 100_000;

const RANGES: [Words; 2] = [Words("the first range", "第一个范围"), Words("the second range", "第二个范围")];
const BETS: Words = Words("bets", "下注");
const RAISES: Words = Words("raises", "加注");

/// Everything but the ranges and the board has a default, which empty text stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct SpotText {
    /// Out of position first.
    pub ranges: [String; 2],
    pub board: String,
    /// 100 by default.
    pub pot: String,
    /// Five pots by default.
    pub stack: String,
    /// The smallest unit by default.
    pub least_bet: String,
    /// Such as `33%,75%`, `none`, `geo`, or `flop: 33%, river ip: 50%,150%`.
    pub bets: String,
    /// Such as `100%` or `2.5x`.
    pub raises: String,
    /// For the flop, the turn and the river, what each player has in place of `bets` and `raises`.
    pub sizes: [[SizesText; 2]; 3],
    /// Such as `5%`.
    pub rake: String,
    pub rake_cap: String,
    /// A line whose sizes join the tree, such as `check, bet 60, call, Qh`.
    pub line: String,
    /// Such as `check`, `bet 75, call = QQ+` or `bet 75, call = only QQ+,JJ:0.5`.
    pub locks: Vec<String>,
    /// In percent of the pot. It is 0.5% by default.
    pub target: String,
    pub iterations: Option<u32>,
}

/// One player's sizes on one street.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct SizesText {
    pub bets: String,
    pub raises: String,
}

impl SpotText {
    /// Reads and checks everything. The goal has one thread.
    pub fn read(&self) -> Result<(Plan, Goal), Message> {
        let goal = read_goal(&self.target, self.iterations)?;
        Ok((Plan::new(self.spot()?, hand_strength)?, goal))
    }

    fn spot(&self) -> Result<Spot, Message> {
        let range = |player: usize| Range::parse(&self.ranges[player]).map_err(about(RANGES[player]));
        let ranges = [range(0)?.combos(), range(1)?.combos()];
        let board = Board::read(&self.board)?;
        let amount = |text, name| given(text).map(Amount::read).transpose().map_err(about(name));
        let amounts = [
            amount(given(&self.pot).unwrap_or(DEFAULT_POT), Words("the pot", "底池"))?,
            amount(&self.stack, Words("the stack", "筹码"))?,
            amount(&self.least_bet, Words("the least bet", "最小下注"))?,
            amount(&self.rake_cap, Words("the rake's cap", "抽水上限"))?,
        ];
        let line = TypedLine::read(&self.line)?;
        let locks = self.typed_locks()?;

        // The unit is the coarsest in which every amount is whole.
        let lines = locks.iter().map(|lock| &lock.line).chain([&line]).map(TypedLine::decimals);
        let decimals = amounts.iter().flatten().map(|amount| amount.decimals).chain(lines).max().unwrap_or(0);
        let [pot, stack, least_bet, cap] = amounts.map(|amount| amount?.units(decimals));
        let pot = pot.unwrap_or_default();
        let stack = stack.unwrap_or(pot.saturating_mul(DEFAULT_POTS_IN_STACK));

        let share = given(&self.rake).map(read_rake).transpose().map_err(about(Words("the rake", "抽水")))?;
        if share.is_none() && cap.is_some() {
            return Err(message!(
                "a cap needs a rake, such as 5%",
                "设了抽水上限，还需要给出抽水比例，如 5%"
            ));
        }
        let mut spot = Spot {
            least_bet: least_bet.unwrap_or(1),
            decimals,
            sizes: self.read_sizes()?,
            rake: Rake { share: share.unwrap_or(0.0), cap },
            ..Spot::new(&board, ranges, pot, stack)
        };
        spot.line = line.moves(&spot)?;
        for (index, typed) in locks.iter().enumerate() {
            let lock = typed.lock(&spot).map_err(about_lock(index))?;
            spot.locks.push(lock);
        }
        Ok(spot)
    }

    fn typed_locks(&self) -> Result<Vec<TypedLock>, Message> {
        // The solver checks this too, but reading the locks takes a while.
        if self.locks.len() > MAX_LOCKS {
            return Err(message!("give at most {MAX_LOCKS} locks", "最多锁定 {MAX_LOCKS} 处"));
        }
        let read = |(index, text): (usize, &String)| TypedLock::read(text).map_err(about_lock(index));
        self.locks.iter().enumerate().map(read).collect()
    }

    fn read_sizes(&self) -> Result<[[Sizes; 2]; 3], Message> {
        let bets = SizeList::read(&self.bets).map_err(about(BETS))?;
        let raises = SizeList::read(&self.raises).map_err(about(RAISES))?;
        let mut all: [[Sizes; 2]; 3] = Default::default();
        for (street, players) in all.iter_mut().enumerate() {
            for (player, sizes) in players.iter_mut().enumerate() {
                let own = &self.sizes[street][player];
                let own_bets = SizeList::read(&own.bets).map_err(about(BETS))?;
                let own_raises = SizeList::read(&own.raises).map_err(about(RAISES))?;
                if let Some(bets) = own_bets.get(street, player).or(bets.get(street, player)) {
                    sizes.bets = bets;
                }
                if let Some(raises) = own_raises.get(street, player).or(raises.get(street, player)) {
                    sizes.raises = raises;
                }
            }
        }
        Ok(all)
    }
}

/// Reads when to stop. An empty target and no iterations are the defaults.
pub fn read_goal(target: &str, iterations: Option<u32>) -> Result<Goal, Message> {
    let usual = Goal::default();
    let goal = Goal {
        target: given(target).map_or(Ok(usual.target), read_percent)?,
        max_iterations: iterations.unwrap_or(usual.max_iterations),
        ..usual
    };
    if !(1..=MAX_ITERATIONS).contains(&goal.max_iterations) {
        return Err(message!(
            "give from 1 to {MAX_ITERATIONS} iterations",
            "迭代次数应在 1 到 {MAX_ITERATIONS} 之间"
        ));
    }
    goal.check()?;
    Ok(goal)
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn about(name: Words) -> impl Fn(Message) -> Message {
    move |problem| problem.at(&Message::new(|lang| name.get(lang).into()))
}

fn about_lock(index: usize) -> impl Fn(Message) -> Message {
    move |problem| problem.at(&message!("lock {}", "第 {} 处锁定", index + 1))
}
