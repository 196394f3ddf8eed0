//! `qipai equity`: Hold'em hands and ranges against each other.

use clap::Args;
use qipai_engine::{excerpt, tr};
use qipai_holdem::{Board, Equity, Range};
use qipai_parts::{Line, Tone};
use serde_json::json;

use crate::app::{App, Outcome, Stop};
use crate::args::between;
use crate::console;
use crate::range_file::range_text;

#[derive(Args)]
pub(crate) struct EquityArgs {
    /// Hands or ranges, such as AsKh, QQ+,AKs,A5s-A2s,JJ:0.5, 15%, random or @FILE
    ///
    /// 手牌或范围，如 AsKh、QQ+,AKs,A5s-A2s,JJ:0.5、15%、random 或 @文件
    #[arg(value_name = "HAND", required = true)]
    hands: Vec<String>,
    /// The board, such as Kd9s7c
    ///
    /// 公共牌，如 Kd9s7c
    #[arg(long, value_name = "CARDS", default_value = "", hide_default_value = true)]
    board: String,
    /// Further hands, dealt at random [default: 1 for a single hand]
    ///
    /// 另加几位随机手牌的对手 [默认：只给一手牌时为 1]
    #[arg(long, value_name = "N", value_parser = between::<u8>(0, 8))]
    opponents: Option<u8>,
    /// Showdowns to sample where an exact count would be slow
    ///
    /// 精确计算太慢时，抽样的摊牌次数
    #[arg(long, value_name = "N", default_value_t = 2_000_000, value_parser = between::<u64>(100, 1_000_000_000))]
    samples: u64,
    /// The same seed gives the same samples
    ///
    /// 种子相同则抽样相同
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    ///
    /// 输出一个 JSON 对象
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(app: &App, args: &EquityArgs) -> Outcome {
    let opponents = args.opponents.map_or(usize::from(args.hands.len() == 1), Into::into);
    let names: Vec<&str> =
        args.hands.iter().map(String::as_str).chain(std::iter::repeat_n("random", opponents)).collect();
    let ranges = names.iter().map(|name| Range::parse(&range_text(name)?));
    let ranges = ranges.collect::<Result<Vec<_>, _>>().map_err(Stop::Usage)?;
    let board = Board::read(&args.board).map_err(Stop::Usage)?;
    let Equity { shares, margins, showdowns } =
        Equity::of(&ranges, board, args.samples, args.seed).map_err(Stop::Usage)?;

    if args.json {
        let rounded =
            |figures: &[f64]| figures.iter().map(|figure| (figure * 1e6).round() / 1e6).collect::<Vec<_>>();
        let mut answer = json!({"equity": rounded(&shares), "exact": margins.is_none()});
        if let Some(margins) = &margins {
            answer["margin"] = json!(rounded(margins));
            answer["samples"] = showdowns.into();
        }
        return Ok(console::print_json(&answer)?);
    }
    let lang = app.lang;
    let rows = names.iter().zip(&ranges).enumerate().map(|(index, (name, range))| {
        let margin =
            margins.as_ref().map(|margins| format!(" ± {:.2}", 100.0 * margins[index])).unwrap_or_default();
        let count = range.combinations();
        let weight: f64 = range.combos().iter().map(|&(_, weight)| f64::from(weight)).sum();
        let combinations = match count {
            1 => String::new(),
            _ if weight == count as f64 => tr!(lang, "{count} combinations", "{count} 种组合"),
            _ => {
                tr!(lang, "{count} combinations, {weight:.1} by weight", "{count} 种组合，加权后 {weight:.1}")
            }
        };
        vec![
            Line::new(Tone::Strong, excerpt(name, 40)),
            Line::plain(format!("{:.2}%", 100.0 * shares[index])).put(Tone::Faint, margin),
            Line::new(Tone::Faint, combinations),
        ]
    });
    console::show(Line::columns(rows.collect(), |column| column > 0))?;
    Ok(console::say(&match margins {
        None => tr!(lang, "Exact, over {showdowns} showdowns.", "精确值，共 {showdowns} 种摊牌结果。"),
        Some(_) => tr!(
            lang,
            "Sampled from {showdowns} showdowns, with 95% margins.",
            "抽样 {showdowns} 次，误差为 95% 置信范围。"
        ),
    })?)
}
