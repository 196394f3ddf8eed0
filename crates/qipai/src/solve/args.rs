//! The flags of `qipai solve`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use qipai_engine::{Message, excerpt, message, normalize};
use qipai_holdem::solver::{Precision, SpotText};

use super::groups::Grouping;
use crate::args::between;
use crate::range_file::range_text;

const SPOT: &str = "The spot";
const SOLVING: &str = "Solving";
const OUTPUT: &str = "Output";

#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    override_usage = "qipai solve [OPTIONS] --board <CARDS> <FIRST> <SECOND>\n       qipai solve [OPTIONS] --open <FILE>"
)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    spot: SpotArgs,
    /// Open a saved solution in place of a spot. With --target or --iterations, solve it further
    ///
    /// 打开已保存的解。与 --target 或 --iterations 同用时继续求解
    #[arg(long, value_name = "FILE", conflicts_with_all = ["SpotArgs", "precision"], help_heading = SOLVING)]
    pub(super) open: Option<PathBuf>,
    /// Stop below this exploitability, in percent of the pot [default: 0.5%]
    ///
    /// 可剥削度低于底池的这个百分比就停止 [默认：0.5%]
    #[arg(long, value_name = "PERCENT", help_heading = SOLVING)]
    pub(super) target: Option<String>,
    /// Stop after this many in all, even above the target [default: 2000]
    ///
    /// 迭代总次数的上限，未达目标也停止 [默认：2000]
    #[arg(long, value_name = "N", value_parser = between::<u32>(1, 100_000), help_heading = SOLVING)]
    pub(super) iterations: Option<u32>,
    /// The answer is the same for any number [default: all cores, or 1 for a small tree]
    ///
    /// 线程数，不影响结果 [默认：所有核心，小的博弈树为 1]
    #[arg(long, value_name = "N", value_parser = between::<u16>(1, 1024), help_heading = SOLVING)]
    pub(super) threads: Option<u16>,
    /// 16 takes half the memory [default: 16, or 32 for a small tree or a target under 0.05%]
    ///
    /// 16 位只占一半内存 [默认：16，小的博弈树或目标低于 0.05% 时为 32]
    #[arg(long, value_name = "BITS", help_heading = SOLVING)]
    precision: Option<Bits>,
    /// Refuse a tree that needs more than this, such as 4GB [default: what is available]
    ///
    /// 博弈树所需内存的上限，如 4GB [默认：可用内存]
    #[arg(long, value_name = "SIZE", help_heading = SOLVING)]
    max_memory: Option<String>,
    /// Say how much memory the tree needs, and stop
    ///
    /// 只报告博弈树需要多少内存
    #[arg(long, help_heading = SOLVING)]
    pub(super) dry_run: bool,
    /// Show the decision after these moves and cards, such as "check, bet 60, call, Qh". Their sizes join the tree
    ///
    /// 显示这些动作和牌之后的决策，如 "check, bet 60, call, Qh"。其中的尺度会加入博弈树
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true, help_heading = OUTPUT)]
    pub(super) line: String,
    /// Save the whole solution, also after Ctrl-C
    ///
    /// 保存完整的解，按 Ctrl-C 中断后也保存
    #[arg(long, value_name = "FILE", help_heading = OUTPUT)]
    pub(super) save: Option<PathBuf>,
    /// The table's rows: made hands such as top pair, classes such as AKs, or combos such as AsKs [default: class, or
    /// made when there are over 40 classes]
    ///
    /// 表格的行：made 按牌力（如顶对），class 按类别（如 AKs），combo 按组合（如 AsKs） [默认：class，超过 40 类时为 made]
    #[arg(long, value_name = "ROWS", help_heading = OUTPUT)]
    pub(super) by: Option<Grouping>,
    /// Print one JSON object
    ///
    /// 输出一个 JSON 对象
    #[arg(long, help_heading = OUTPUT)]
    pub(super) json: bool,
}

#[derive(Args)]
struct SpotArgs {
    /// The range out of position, which acts first: such as QQ+,AKs,A5s-A2s,JJ:0.5, 15%, random or @FILE
    ///
    /// 不利位置（先行动）的范围，如 QQ+,AKs,A5s-A2s,JJ:0.5、15%、random 或 @文件
    #[arg(required_unless_present = "open")]
    first: Option<String>,
    /// The range in position
    ///
    /// 有利位置的范围
    #[arg(required_unless_present = "open")]
    second: Option<String>,
    /// Three, four or five cards, such as Kd9s7c
    ///
    /// 三、四或五张公共牌，如 Kd9s7c
    #[arg(long, value_name = "CARDS", required_unless_present = "open", help_heading = SPOT)]
    board: Option<String>,
    /// At the start of the board's street, such as 100 or 5.5 [default: 100]
    ///
    /// 这条街开始时的底池，如 100 或 5.5 [默认：100]
    #[arg(long, value_name = "AMOUNT", help_heading = SPOT)]
    pot: Option<String>,
    /// The shorter stack at that point [default: 5 pots]
    ///
    /// 那时的有效筹码 [默认：底池的 5 倍]
    #[arg(long, value_name = "AMOUNT", help_heading = SPOT)]
    stack: Option<String>,
    /// Shares of the pot, such as 0.5,1 or 50%,100%, or geo or none. All-in is always offered. A street, oop or ip may
    /// come first: --bets 75% --bets flop:33% --bets "river ip:50%,150%" [default: 33%,75%,150%]
    ///
    /// 下注占底池的比例，如 0.5,1 或 50%,100%，也可以是 geo 或 none。全下总是可选。前面可以指定街、oop 或 ip：--bets 75% --bets flop:33% --bets "river ip:50%,150%" [默认：33%,75%,150%]
    #[arg(long, value_name = "SIZES", help_heading = SPOT)]
    bets: Vec<String>,
    /// What a raise adds, as shares of the pot after calling, or a multiple of the bet such as 2.5x. Otherwise as
    /// --bets [default: 100%]
    ///
    /// 加注部分占跟注后底池的比例，或下注的倍数，如 2.5x。其余写法同 --bets [默认：100%]
    #[arg(long, value_name = "SIZES", help_heading = SPOT)]
    raises: Vec<String>,
    /// The big blind [default: 1, or 0.01 with decimal amounts]
    ///
    /// 最小下注，即大盲 [默认：1，金额带小数时为 0.01]
    #[arg(long, value_name = "AMOUNT", help_heading = SPOT)]
    least_bet: Option<String>,
    /// What the house takes from the final pot, such as 5%
    ///
    /// 从最终底池中抽水的比例，如 5%
    #[arg(long, value_name = "PERCENT", help_heading = SPOT)]
    rake: Option<String>,
    /// The most that it takes
    ///
    /// 抽水的上限
    #[arg(long, value_name = "AMOUNT", alias = "cap", help_heading = SPOT)]
    rake_cap: Option<String>,
    /// Fix a line's last move, to see how to exploit it: "check" for every hand, "bet 75, call = QQ+,JJ:0.5" for some,
    /// or "bet 75, call = only QQ+". It may be repeated
    ///
    /// 锁定某条线路的最后一个动作，看如何剥削它："check" 锁定所有手牌，"bet 75, call = QQ+,JJ:0.5" 锁定一部分，也可以写 "bet 75, call = only QQ+"。可重复给出
    #[arg(long, value_name = "LINE[=HANDS]", help_heading = SPOT)]
    lock: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Bits {
    #[value(name = "16")]
    Sixteen,
    #[value(name = "32")]
    ThirtyTwo,
}

impl SolveArgs {
    /// Gathers the flags, and reads any range that is in a file.
    pub(super) fn spot_text(&self) -> Result<SpotText, Message> {
        let spot = &self.spot;
        let text = |flag: &Option<String>| flag.clone().unwrap_or_default();
        Ok(SpotText {
            ranges: [range_text(&text(&spot.first))?, range_text(&text(&spot.second))?],
            board: text(&spot.board),
            pot: text(&spot.pot),
            stack: text(&spot.stack),
            least_bet: text(&spot.least_bet),
            bets: sizes_text(&spot.bets),
            raises: sizes_text(&spot.raises),
            sizes: Default::default(),
            rake: text(&spot.rake),
            rake_cap: text(&spot.rake_cap),
            line: self.line.clone(),
            locks: spot.lock.clone(),
            target: text(&self.target),
            iterations: self.iterations,
        })
    }

    /// A solution that is opened is only looked at, unless a goal is given too.
    pub(super) fn wants_solving(&self) -> bool {
        self.open.is_none() || self.target.is_some() || self.iterations.is_some()
    }

    pub(super) fn precision(&self) -> Option<Precision> {
        self.precision.map(|bits| match bits {
            Bits::Sixteen => Precision::Bits16,
            Bits::ThirtyTwo => Precision::Bits32,
        })
    }

    pub(super) fn max_memory(&self) -> Result<Option<u64>, Message> {
        self.max_memory.as_deref().map(read_bytes).transpose()
    }
}

/// A flag that is given with no sizes means none, and not the default ones.
fn sizes_text(flags: &[String]) -> String {
    let lines = flags.iter().map(|flag| if flag.trim().is_empty() { "none" } else { flag });
    lines.collect::<Vec<_>>().join("\n")
}

/// Reads `500MB` or `1.5G`.
fn read_bytes(text: &str) -> Result<u64, Message> {
    let normalized = normalize(text);
    let figures = normalized.trim_end_matches(char::is_alphabetic);
    let unit = match &normalized[figures.len()..] {
        "m" | "mb" => Some(1e6),
        "g" | "gb" => Some(1e9),
        "mib" => Some(f64::from(1 << 20)),
        "gib" => Some(f64::from(1 << 30)),
        _ => None,
    };
    match (qipai_engine::read_number(figures.trim()), unit) {
        (Some(number), Some(unit)) => Ok((number * unit) as u64),
        _ => Err(message!(
            "`{}` is not an amount of memory; try 500MB or 4GB",
            "`{}` 不是内存大小，可以写成 500MB 或 4GB",
            excerpt(text, 30)
        )),
    }
}
