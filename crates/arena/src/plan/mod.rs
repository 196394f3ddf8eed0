//! The plan of a match: everything that its result depends on.

mod contestant;
mod growth;
mod schedule;

use std::ops::Range;
use std::time::Duration;

use qipai_catalog::{Entrant, MatchContext, game_info, identify, sample_position};
use qipai_engine::{Lang, Message, Notation, Rng, Rules, Seat, Table, Words, excerpt, message};
use qipai_llm::{ChatPrompt, Fallback};
use qipai_parts::{Playable, Scoring, Syllabus};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::contestant::{Contestant, Price};
pub(crate) use self::schedule::{Schedule, Terms};

const MAX_PLAYERS: usize = 16;
const MAX_DEALS: u64 = 1_000_000_000_000;
/// The results of this many games fit on one line of a ledger.
const MAX_GAMES_PER_DEAL: usize = 8000;
const MAX_SEATS: u8 = 9;
const MAX_DECIMALS: u8 = 6;
const MAX_TAIL_SCORE: i64 = 1 << 40;
/// Scores by equity count hundredths of a chip.
const EQUITY_DECIMALS: u8 = 2;
/// An exam's scores count millionths.
const EXAM_DECIMALS: u8 = 6;

/// A match's game, players, deals and seed. It is stored in `match.json`, and a folder accepts only its own plan.
///
/// An exam is planned as a match of a single-player game. Its deals are positions, and a score is a negated loss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub game: String,
    pub rules: Rules,
    pub players: Vec<Contestant>,
    /// Who meets whom on each deal, and on which side. In a single-player game each player is paired with itself.
    #[serde(default)]
    pub pairings: Vec<[usize; 2]>,
    /// Each pairing is a sitting of this many hands, through which the players keep their memories.
    #[serde(default = "one")]
    pub hands: usize,
    pub deals: u64,
    /// Whether deals were added after some results could be seen.
    #[serde(default, rename = "extended")]
    pub is_extended: bool,
    pub seed: u64,
    /// In an exam, the [`Syllabus::version`].
    #[serde(default)]
    pub exam: Option<u32>,
    /// Whether an all-in scores its expected value, and not what the remaining cards gave.
    pub all_in_equity: bool,
    /// Whether all the luck that [`Scoring::luck`] finds is subtracted. That includes the luck of all-ins.
    #[serde(default)]
    pub aivat: bool,
    /// The bot that moves when a model or a program does not, or [`Fallback::FORFEIT`].
    pub fallback: String,
    /// The language of the prompts, if a model plays.
    pub language: Option<Lang>,
    pub sequential: Option<Sequential>,
    pub shard: Option<Shard>,
    /// Facts that follow from the rules, stored so that a report needs no referee.
    pub table: TableFacts,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableFacts {
    pub seats: u8,
    pub decimals: u8,
    pub big_blind: Option<i64>,
    /// See [`Scoring::tail_score`].
    #[serde(rename = "swing")]
    pub tail_score: i64,
}

/// The parameters of a sequential test, which ends the match as soon as its result is clear.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequential {
    /// The chance of a verdict that is wrong.
    pub alpha: f64,
    /// The chance of calling the players level although one leads by `margin`.
    pub beta: f64,
    /// The smallest lead per game that matters. Without it the test stops only for a leader.
    pub margin: Option<f64>,
}

/// Part `index` of a match that is split into `count` parts, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

/// A table that is set up as a match plays it.
pub(crate) fn match_table<G: Playable>(setup: &G::Setup) -> Result<Table<G>, Message> {
    let explain = |illegal| G::explain(&illegal);
    let paired = G::new(setup).map_err(explain)?.pairing(setup).setup;
    Table::new(paired).map_err(explain)
}

/// A typical position at a table that is set up for a match, and the seat to move.
pub(crate) fn sample_in_match<G: Playable>(setup: &G::Setup) -> Result<(Table<G>, Seat), Message> {
    sample_position(match_table::<G>(setup)?)
}

fn one() -> usize {
    1
}

fn power_of_ten(exponent: u8) -> f64 {
    (0..exponent).fold(1.0, |power, _| power * 10.0)
}

/// A non-cryptographic hash. It is stored, and stays the same in every release because `Rng` does.
pub(crate) fn digest(value: &Value) -> u64 {
    value.to_string().bytes().fold(Rng::new(0), |rng, byte| rng.fork(byte.into())).next_u64()
}

impl Plan {
    /// Plans a match of fixed length, in which `random` makes the moves that others fail to make.
    pub fn new<G: Notation + Scoring>(
        rules: &Rules,
        players: Vec<Contestant>,
        deals: u64,
        seed: u64,
    ) -> Result<Plan, Message> {
        let setup = G::setup(rules)?;
        let seats = G::new(&setup).map_err(|illegal| G::explain(&illegal))?.seats() as u8;
        let mut plan = Plan {
            game: G::ID.into(),
            rules: rules.clone(),
            players,
            pairings: Vec::new(),
            hands: 1,
            deals,
            is_extended: false,
            seed,
            exam: None,
            all_in_equity: false,
            aivat: false,
            fallback: "random".into(),
            language: None,
            sequential: None,
            shard: None,
            table: TableFacts {
                seats,
                decimals: G::DECIMALS,
                big_blind: G::stake(&setup),
                tail_score: G::tail_score(&setup),
            },
        };
        plan.pairings = plan.round_robin();
        Ok(plan)
    }

    /// Turns the plan into that of an exam.
    pub fn into_exam(mut self) -> Result<Plan, Message> {
        let game = game_info(&self.game)?;
        let syllabus = game.syllabus.ok_or_else(|| message!("{} has no exam", "{} 没有考试", game.id))?;
        self.exam = Some(syllabus.version);
        self.table.decimals = EXAM_DECIMALS;
        self.pairings = self.round_robin();
        Ok(self)
    }

    /// Records what decides each player's moves, which a folder needs. The rest of the plan must be final.
    pub fn identify<G: Playable>(
        &mut self,
        entrants: &[Entrant],
        move_time: Duration,
    ) -> Result<(), Message> {
        let setup = G::setup(&self.rules)?;
        let lang = self.language.unwrap_or_default();
        let context = MatchContext::<G> { setup: &setup, fallback: &self.fallback, lang, move_time };
        for (player, entrant) in self.players.iter_mut().zip(entrants) {
            player.identity = Some(identify(entrant, &context)?);
            if let Entrant::Model(client) = entrant {
                let (table, seat) = sample_in_match::<G>(&setup)?;
                let prompt = ChatPrompt::new(&table.info_state(seat), client.model(), lang, &mut Rng::new(0));
                player.prompt = Some([prompt.system, prompt.user]);
            }
        }
        Ok(())
    }

    /// Validates the plan, which may have come from a file.
    pub fn check(&self) -> Result<(), Message> {
        game_info(&self.game)?;
        let players = self.players.len();
        let table = self.table;
        let is_rate = |rate: f64| (1e-6..=0.25).contains(&rate);
        Err(match (self.sequential, self.shard) {
            _ if !(1..=MAX_SEATS).contains(&table.seats)
                || table.decimals > MAX_DECIMALS
                || !(0..=MAX_TAIL_SCORE).contains(&table.tail_score)
                || table.big_blind.is_some_and(|chips| chips < 1) =>
            {
                message!("the table is out of range", "牌桌设置超出范围")
            }
            _ if !(1..=MAX_PLAYERS).contains(&players) || !(1..=MAX_DEALS).contains(&self.deals) => {
                message!(
                    "a match has 1 to {MAX_PLAYERS} players, and 1 to {MAX_DEALS} deals",
                    "一场比赛有 1 至 {MAX_PLAYERS} 位选手、1 至 {MAX_DEALS} 副牌"
                )
            }
            (test, _) if players == 1 && (!self.is_solo() || test.is_some()) => {
                message!("a match needs two players", "比赛至少需要两位选手")
            }
            _ if !self.has_sound_pairings() => {
                message!("the pairings do not fit the players", "对阵表与选手不符")
            }
            _ if self.hands == 0 || self.hands > MAX_GAMES_PER_DEAL / self.pairings.len() => message!(
                "among these players a sitting has 1 to {} hands",
                "这些选手每场可以连打 1 至 {} 局",
                MAX_GAMES_PER_DEAL / self.pairings.len()
            ),
            _ if self.hands > 1 && self.is_solo() => {
                message!("only a game with opponents has sittings", "只有存在对手的游戏才能连打多局")
            }
            _ if self.aivat && !self.has_all_ins() => {
                message!("only in Hold'em can luck be subtracted", "只有德州扑克才能扣除运气")
            }
            _ if self.aivat && !self.all_in_equity => {
                message!("--aivat always scores all-ins by equity", "--aivat 总是按胜率结算全下")
            }
            _ if self.all_in_equity && !self.has_all_ins() => {
                message!("only Hold'em has all-ins to score by equity", "只有德州扑克才能按胜率结算全下")
            }
            (Some(_), Some(_)) => message!(
                "a shard cannot stop early, since it sees only its own deals",
                "分片只能看到自己的牌局，不能提前结束"
            ),
            (Some(test), _) if !is_rate(test.alpha) || !is_rate(test.beta) => {
                message!("an error rate is from 0.000001 to 0.25", "错误率应在 0.000001 到 0.25 之间")
            }
            (_, Some(Shard { index, count })) if !(1..=count).contains(&index) || count > self.deals => {
                message!(
                    "a shard is I/N, with I from 1 to N, and N no more than the deals",
                    "分片写作 I/N，I 从 1 到 N，且 N 不超过牌局数"
                )
            }
            _ => return Ok(()),
        })
    }

    pub fn has_all_ins(&self) -> bool {
        self.table.big_blind.is_some() && self.exam.is_none()
    }

    /// Whether a player that fails to move loses the game.
    pub fn has_forfeits(&self) -> bool {
        self.fallback == Fallback::FORFEIT
    }

    /// In an exam, the game's syllabus.
    pub fn syllabus(&self) -> Option<Syllabus> {
        self.exam.and(game_info(&self.game).ok()?.syllabus)
    }

    pub fn has_models(&self) -> bool {
        self.players.iter().any(|player| player.model.is_some())
    }

    /// The indices of the deals that this shard plays, counted from 0.
    pub fn deal_range(&self) -> Range<u64> {
        let Shard { index, count } = self.shard.unwrap_or(Shard { index: 1, count: 1 });
        let edge = |index: u64| (u128::from(self.deals) * u128::from(index) / u128::from(count)) as u64;
        edge(index - 1)..edge(index)
    }

    /// The number of deals that this shard plays.
    pub fn planned(&self) -> u64 {
        let share = self.deal_range();
        share.end - share.start
    }

    /// Words a number of deals, which an exam calls positions.
    pub fn count_deals(&self, number: u64, lang: Lang) -> String {
        let unit = if self.exam.is_some() { Words("position", "题") } else { Words("deal", "副牌") };
        unit.counted(number, lang)
    }

    /// The two players of each of a deal's games.
    pub fn games(&self) -> Vec<[usize; 2]> {
        self.pairings.iter().flat_map(|&sides| std::iter::repeat_n(sides, self.hands)).collect()
    }

    pub fn games_per_deal(&self) -> usize {
        self.pairings.len() * self.hands
    }

    /// Whether every player has a game, and every pairing is played once from each side.
    fn has_sound_pairings(&self) -> bool {
        let all = self.round_robin();
        let count = |wanted: [usize; 2]| self.pairings.iter().filter(|&&sides| sides == wanted).count();
        self.pairings.iter().all(|&[one, other]| all.contains(&[one, other]) && count([other, one]) == 1)
            && (0..self.players.len()).all(|player| self.pairings.iter().any(|sides| sides[0] == player))
    }

    /// Whether everyone meets everyone.
    pub(crate) fn is_round_robin(&self) -> bool {
        self.pairings.len() == self.round_robin().len()
    }

    /// Every ordered pair of players, or in a single-player game each player with itself.
    pub(crate) fn round_robin(&self) -> Vec<[usize; 2]> {
        // A file may name any number of players, and is checked only after this.
        let count = self.players.len().min(MAX_PLAYERS);
        let all = (0..count).flat_map(|one| (0..count).map(move |other| [one, other]));
        all.filter(|[one, other]| (one == other) == self.is_solo()).collect()
    }

    pub fn is_solo(&self) -> bool {
        self.table.seats == 1 || self.exam.is_some()
    }

    /// How many sides each game has.
    pub(crate) fn side_count(&self) -> usize {
        if self.is_solo() { 1 } else { 2 }
    }

    /// Converts a stored integer score to the game's own unit, such as chips.
    pub fn in_units(&self, score: f64) -> f64 {
        score / power_of_ten(self.table.decimals + EQUITY_DECIMALS * u8::from(self.all_in_equity))
    }

    /// The factor from the referee's scores to stored ones.
    pub(crate) fn stored_scale(&self) -> f64 {
        power_of_ten(EQUITY_DECIMALS * u8::from(self.all_in_equity))
    }

    /// Returns a short, distinct name for each player.
    pub fn labels(&self) -> Vec<String> {
        const MAX_CHARS: usize = 28;
        let short = |player: &Contestant| match excerpt(&player.name, 4096).chars().collect::<Vec<_>>() {
            // The middle is cut out, because a path's end tells more than its start.
            name if name.len() > MAX_CHARS => {
                name[..4].iter().chain(&['…']).chain(&name[name.len() + 5 - MAX_CHARS..]).collect()
            }
            name => String::from_iter(name),
        };
        let names: Vec<String> = self.players.iter().map(short).collect();
        let label = |(index, name): (usize, &String)| match names[..index]
            .iter()
            .filter(|other| *other == name)
            .count()
        {
            0 => name.clone(),
            earlier => format!("{name} ({})", earlier + 1),
        };
        names.iter().enumerate().map(label).collect()
    }
}
