//! The flags of `qipai stats`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use qipai_holdem::tracker::{Filter, GameType, POSITIONS, Period, Stat};

use super::json::stat_key;

const FILTERS: &str = "Choosing hands";

#[derive(Args)]
pub(crate) struct StatsArgs {
    /// Files, folders or zips
    ///
    /// 文件、文件夹或 zip 压缩包
    #[arg(value_name = "PATH", required = true)]
    pub(super) paths: Vec<PathBuf>,
    /// A name in the files [default: whoever saved them]
    ///
    /// 文件中的名字 [默认：保存这些文件的玩家]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// List the hands, and add nothing up
    ///
    /// 只列出手牌，不做统计
    #[arg(long)]
    pub(super) list: bool,
    /// Print every row of each table
    ///
    /// 显示各表的所有行
    #[arg(long, conflicts_with_all = ["list", "json"])]
    pub(super) all: bool,
    /// Print one JSON object, or with --list a line for each hand
    ///
    /// 输出一个 JSON 对象；与 --list 同用时每手一行
    #[arg(long)]
    pub(super) json: bool,

    /// Only cash games
    ///
    /// 只看现金局
    #[arg(long, help_heading = FILTERS, conflicts_with = "tournaments")]
    cash: bool,
    /// Only tournaments
    ///
    /// 只看锦标赛
    #[arg(long, help_heading = FILTERS)]
    tournaments: bool,
    /// A poker room, as the report names it
    ///
    /// 扑克平台，按报告中的写法
    #[arg(long, help_heading = FILTERS)]
    site: Option<String>,
    /// Blinds such as 0.05/0.10, or a buy-in, as the report gives them
    ///
    /// 盲注（如 0.05/0.10）或买入，按报告中的写法
    #[arg(long, help_heading = FILTERS)]
    stakes: Option<String>,
    /// Hands that the player had in this position
    ///
    /// 玩家坐在这个位置的手牌
    #[arg(long, help_heading = FILTERS, value_parser = POSITIONS, ignore_case = true)]
    position: Option<String>,
    /// Hands into which this player was dealt too
    ///
    /// 这位对手也在桌上的手牌
    #[arg(long, help_heading = FILTERS, value_name = "NAME")]
    opponent: Option<String>,
    /// The first year, month or day, such as 2024-03
    ///
    /// 起始的年、月或日，如 2024-03
    #[arg(long, help_heading = FILTERS, value_name = "DATE")]
    from: Option<Period>,
    /// The last year, month or day
    ///
    /// 截止的年、月或日
    #[arg(long, help_heading = FILTERS, value_name = "DATE")]
    to: Option<Period>,
    /// Hands in which the player did this
    ///
    /// 玩家做了这个动作的手牌
    #[arg(long, help_heading = FILTERS, value_name = "STAT", value_parser = stats())]
    did: Option<Stat>,
    /// Hands in which the player had the chance, and did not
    ///
    /// 玩家有机会却没做这个动作的手牌
    #[arg(long, help_heading = FILTERS, value_name = "STAT", value_parser = stats(), hide_possible_values = true)]
    did_not: Option<Stat>,
}

fn stats() -> impl TypedValueParser<Value = Stat> {
    PossibleValuesParser::new(Stat::ALL.map(stat_key)).try_map(|key| serde_json::from_value(key.into()))
}

impl StatsArgs {
    pub(super) fn filter(&self) -> Filter {
        Filter {
            player: self.player.clone(),
            game_type: self
                .cash
                .then_some(GameType::Cash)
                .or(self.tournaments.then_some(GameType::Tournament)),
            site: self.site.clone(),
            stakes: self.stakes.clone(),
            position: self.position.clone(),
            opponent: self.opponent.clone(),
            from: self.from,
            to: self.to,
            could: None,
            did: self.did,
            did_not: self.did_not,
        }
    }
}
