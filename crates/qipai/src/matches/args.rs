//! The flags of `match`, `exam`, `report` and `merge`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use qipai_arena::{Price, Shard};
use qipai_engine::{Message, message, normalize};
use qipai_llm::Aid;

use crate::args::{RuleArgs, between};

#[derive(Args)]
pub(crate) struct MatchArgs {
    #[command(flatten)]
    pub(super) play: PlayArgs,
    #[command(flatten)]
    pub(super) run: RunArgs,
}

#[derive(Args)]
pub(crate) struct ExamArgs {
    /// How many each player answers [default: 600, or the folder's]
    ///
    /// 每位选手回答多少个局面 [默认：600，或沿用文件夹里的]
    #[arg(long, value_name = "N", value_parser = between::<u64>(1, 1_000_000))]
    pub(super) positions: Option<u64>,
    #[command(flatten)]
    pub(super) run: RunArgs,
}

/// The flags that only a match has, or an exam's number of positions.
#[derive(Clone, Copy)]
pub(super) enum Format<'a> {
    Match(&'a PlayArgs),
    Exam(Option<u64>),
}

#[derive(Args)]
pub(super) struct PlayArgs {
    /// How many deals to play, each from both sides [default: 100, or the folder's]
    ///
    /// 比赛多少副牌，每副双方换位各打一遍 [默认：100，或沿用文件夹里的]
    #[arg(long, value_name = "N", value_parser = between::<u64>(1, 1_000_000_000_000))]
    pub(super) deals: Option<u64>,
    /// Make each deal a sitting of N hands, through which the players remember
    ///
    /// 每副改为连打 N 手，选手记得之前的各手
    #[arg(long, value_name = "N", value_parser = between::<u16>(1, 1000))]
    pub(super) hands: Option<u16>,
    /// Let everyone meet only this player; may be repeated [default: each newcomer meets everyone]
    ///
    /// 所有人只与这位选手交手，可重复给出 [默认：新选手与所有人交手]
    #[arg(long, value_name = "PLAYER")]
    pub(super) against: Vec<String>,
    /// Subtract the luck of the cards in Hold'em [default: when a model plays]
    ///
    /// 在德州扑克中扣除牌运 [默认：有模型参赛时开启]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    pub(super) aivat: Option<bool>,
    /// Score Hold'em all-ins by their equity, and subtract no other luck
    ///
    /// 德州扑克的全下按胜率计分，不扣除其他运气
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    pub(super) all_in_equity: Option<bool>,
}

#[derive(Args)]
pub(super) struct RunArgs {
    /// The game, such as doudizhu
    ///
    /// 游戏，如 斗地主
    pub(super) game: String,
    /// Up to 16 of: a bot, llm, llm:NAME or cmd:PROGRAM. NAME=PLAYER gives one a name
    ///
    /// 最多 16 位：机器人的名字、模型、模型:名称 或 程序:命令。写成 名字=玩家 可以起名
    #[arg(value_name = "PLAYER", required = true, num_args = 1..=16)]
    pub(super) players: Vec<String>,
    #[command(flatten)]
    pub(super) table: RuleArgs,
    /// The same seed gives the same deals [default: drawn, and reported]
    ///
    /// 种子相同则发牌相同 [默认：随机选取，并写进报告]
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// Games at a time [default: one for each core, or as many as the endpoints take]
    ///
    /// 同时进行的对局数 [默认：每个核心一局，或模型接口允许的并发数]
    #[arg(long, value_name = "T", value_parser = between::<u16>(1, 1024))]
    pub(super) threads: Option<u16>,

    /// Keep it in this folder, to resume it or to add deals and players [default: for an exam or with a model, in the
    /// data folder]
    ///
    /// 保存到这个文件夹，以便继续或追加牌局和选手 [默认：考试或有模型参赛时，存入数据目录]
    #[arg(long, value_name = "DIR", help_heading = "Keeping")]
    pub(super) out: Option<PathBuf>,
    /// Keep the scores, but not the games
    ///
    /// 只保存得分，不保存对局
    #[arg(long, help_heading = "Keeping")]
    pub(super) no_records: bool,
    /// Resume although a program's files or a model's release of qipai differ, or were not recorded
    ///
    /// 即使程序的文件或模型所用的 qipai 版本不同、或没有记录，也继续
    #[arg(long, requires = "out", help_heading = "Keeping")]
    pub(super) same_players: bool,
    /// Play only part I of N, to be put together by `qipai merge`. It gets its share of the caps
    ///
    /// 只打 N 份中的第 I 份，之后用 `qipai merge` 合并。各项上限按份分摊
    #[arg(long, value_name = "I/N", value_parser = shard, requires_all = ["seed", "out"], help_heading = "Keeping")]
    pub(super) shard: Option<Shard>,

    /// Stop as soon as one player is shown to be ahead
    ///
    /// 一旦证实有人领先就停止
    #[arg(long, help_heading = "Stopping early")]
    pub(super) sequential: bool,
    /// Also stop once it is shown that nobody leads by this much a game
    ///
    /// 证实无人每局领先这么多时，也停止
    #[arg(long, value_name = "SCORE", value_parser = positive, requires = "sequential", help_heading = "Stopping early")]
    pub(super) margin: Option<f64>,
    /// The chance of a wrong verdict
    ///
    /// 误判的概率
    #[arg(long, value_name = "RATE", default_value_t = 0.05, value_parser = positive, requires = "sequential", help_heading = "Stopping early")]
    pub(super) alpha: f64,
    /// The chance of missing a lead as large as the margin
    ///
    /// 领先达到 --margin 却被判为持平的概率
    #[arg(long, value_name = "RATE", default_value_t = 0.05, value_parser = positive, requires = "margin", help_heading = "Stopping early")]
    pub(super) beta: f64,

    /// Estimate the tokens and the cost, and contact nothing
    ///
    /// 只估算 token 数和费用，不发任何请求
    #[arg(long, conflicts_with_all = ["csv", "html"], help_heading = EXTERNAL_HEADING)]
    pub(super) dry_run: bool,
    /// For a million tokens in and out, such as gpt=2.5/10. Without a name, for every model [default: from the
    /// settings]
    ///
    /// 每百万输入、输出 token 的价格，如 gpt=2.5/10。不写名字则用于所有模型 [默认：按设置]
    #[arg(long = "price", value_name = "[NAME=]IN/OUT", value_parser = price, help_heading = EXTERNAL_HEADING)]
    pub(super) prices: Vec<(Option<String>, Price)>,
    /// Stop, resumably, short of this many tokens in all, such as 500k or 2M
    ///
    /// token 总数的上限，如 500k 或 2M；停止后可继续
    #[arg(long, value_name = "N", value_parser = tokens, help_heading = EXTERNAL_HEADING)]
    pub(super) max_tokens: Option<u64>,
    /// Stop, resumably, short of this cost in all
    ///
    /// 总费用的上限；停止后可继续
    #[arg(long, value_name = "AMOUNT", value_parser = positive, help_heading = EXTERNAL_HEADING)]
    pub(super) max_cost: Option<f64>,
    /// The bot that moves when a model or a program does not [default: random]
    ///
    /// 模型或程序无法行动时代打的机器人 [默认：随机]
    #[arg(long, value_name = "BOT", help_heading = EXTERNAL_HEADING)]
    pub(super) fallback: Option<String>,
    /// Let a model or a program that fails to move lose the game
    ///
    /// 模型或程序无法行动时判负
    #[arg(long, conflicts_with = "fallback", help_heading = EXTERNAL_HEADING)]
    pub(super) forfeit: bool,
    /// Word the models' prompt as this file does, with {{position}}, {{rules}} and the like in it
    ///
    /// 用这个文件作提示词模板，其中可写 {{position}}、{{rules}} 等
    #[arg(long, value_name = "FILE", help_heading = EXTERNAL_HEADING)]
    pub(super) template: Option<PathBuf>,
    /// Leave these out of the models' prompt: legal, tips, history, hints
    ///
    /// 从提示词中去掉这些内容：legal、tips、history、hints
    #[arg(long, value_name = "AID,...", value_delimiter = ',', value_parser = aid, help_heading = EXTERNAL_HEADING)]
    pub(super) hide: Vec<Aid>,
    /// How long an endpoint may be down before the match stops [default: 60]
    ///
    /// 接口中断多少秒后停止比赛 [默认：60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = EXTERNAL_HEADING)]
    pub(super) patience: Option<Duration>,
    /// How long a program may take to answer [default: 10]
    ///
    /// 程序每步最多用多少秒 [默认：10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = EXTERNAL_HEADING)]
    pub(super) move_time: Option<Duration>,

    #[command(flatten)]
    pub(super) output: OutputArgs,
}

const EXTERNAL_HEADING: &str = "Models and programs";

#[derive(Args)]
pub(super) struct OutputArgs {
    /// Print one JSON object
    ///
    /// 输出一个 JSON 对象
    #[arg(long, help_heading = "Output")]
    pub(super) json: bool,
    /// Print a CSV row for each player
    ///
    /// 每位选手输出一行 CSV
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    pub(super) csv: bool,
    /// Also write the report as a page
    ///
    /// 另把报告写成网页
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub(super) html: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct ReportArgs {
    /// The folder of a match or an exam [default: the latest match]
    ///
    /// 比赛或考试的文件夹 [默认：最近的比赛]
    #[arg(value_name = "DIR")]
    pub(super) folder: Option<PathBuf>,
    #[command(flatten)]
    pub(super) output: OutputArgs,
    /// Print a CSV row for each side of each game
    ///
    /// 每局的每一方输出一行 CSV
    #[arg(long, conflicts_with_all = ["json", "html"], help_heading = "Output")]
    pub(super) games: bool,
}

#[derive(Args)]
pub(crate) struct MergeArgs {
    /// The shards' folders
    ///
    /// 各分片的文件夹
    #[arg(value_name = "DIR", required = true)]
    pub(super) folders: Vec<PathBuf>,
    /// The folder of the whole match, new or not
    ///
    /// 存放完整比赛的文件夹，新建或已有的都可以
    #[arg(long, value_name = "DIR")]
    pub(super) out: PathBuf,
    /// Merge although a program's files or a model's release of qipai differ, or were not recorded
    ///
    /// 即使程序的文件或模型所用的 qipai 版本不同、或没有记录，也合并
    #[arg(long)]
    pub(super) same_players: bool,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

/// Reads a number that is not negative, with or without a currency sign.
fn amount(text: &str) -> Option<f64> {
    normalize(text)
        .trim_matches(['$', '€', '£', '¥', '元', ' '])
        .parse()
        .ok()
        .filter(|amount| (0.0..1e15).contains(amount))
}

fn positive(text: &str) -> Result<f64, Message> {
    amount(text)
        .filter(|&amount| amount > 0.0)
        .ok_or_else(|| message!("give a number above 0, such as 0.5", "请输入大于 0 的数，如 0.5"))
}

fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = amount(text).filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| message!("give seconds, from 0.01 to 86400", "请输入秒数，范围 0.01 至 86400"))
}

fn tokens(text: &str) -> Result<u64, Message> {
    let text = normalize(text).replace('_', "");
    let (figure, scale) = [("k", 1e3), ("万", 1e4), ("m", 1e6)]
        .into_iter()
        .find_map(|(suffix, scale)| Some((text.strip_suffix(suffix)?, scale)))
        .unwrap_or((&text, 1.0));
    let help =
        || message!("give a number, such as 500000, 500k or 2M", "请输入数量，如 500000、500k 或 50万");
    // A comma may only separate thousands, so that the 1,5M of a decimal comma is not read as 15M.
    if figure.split(',').skip(1).any(|group| group.len() != 3) {
        return Err(help());
    }
    let count = (amount(&figure.replace(',', "")).ok_or_else(help)? * scale).round() as u64;
    if count > 0 { Ok(count) } else { Err(help()) }
}

fn aid(text: &str) -> Result<Aid, Message> {
    serde_json::from_value(normalize(text).into())
        .map_err(|_| message!("give legal, tips, history or hints", "请输入 legal、tips、history 或 hints"))
}

fn shard(text: &str) -> Result<Shard, Message> {
    let text = normalize(text);
    let parts = text
        .split_once('/')
        .and_then(|(index, count)| index.trim().parse().ok().zip(count.trim().parse().ok()));
    parts
        .map(|(index, count)| Shard { index, count })
        .ok_or_else(|| message!("give I/N, such as 1/4", "请写成 I/N，如 1/4"))
}

fn price(text: &str) -> Result<(Option<String>, Price), Message> {
    let (name, figures) = match text.rsplit_once('=') {
        Some((name, figures)) => (Some(name.trim().into()), figures),
        None => (None, text),
    };
    let figures = figures.split_once('/').and_then(|(input, output)| amount(input).zip(amount(output)));
    figures.map(|(input, output)| (name, Price { input, output })).ok_or_else(|| {
        message!(
            "give IN/OUT or NAME=IN/OUT, such as gpt=2.5/10",
            "请写成 输入/输出 或 名字=输入/输出，如 gpt=2.5/10"
        )
    })
}
