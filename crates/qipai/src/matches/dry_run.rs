//! `--dry-run`: an estimate of the tokens and the cost, made without contacting any model.

use qipai_arena::{Forecast, Results, RunOptions, forecast, money};
use qipai_catalog::Entrant;
use qipai_engine::{Words, grouped, tr};
use qipai_llm::Usage;
use qipai_parts::{Line, Playable, Tone};
use serde_json::json;

use crate::app::Outcome;
use crate::console;

type Count = fn(Usage) -> u64;

/// Each column has a JSON key, a heading, and the count that it shows.
const COLUMNS: [(&str, Words, Count); 3] = [
    ("requests", Words("requests", "请求"), |usage| usage.requests),
    ("input_tokens", Words("tokens in", "输入 token"), |usage| usage.input_tokens),
    ("output_tokens", Words("out", "输出"), |usage| usage.output_tokens),
];

pub(super) fn run<G: Playable>(
    results: &Results,
    entrants: &[Entrant],
    options: &RunOptions,
    json: bool,
) -> Outcome {
    let plan = results.plan();
    let lang = options.lang;
    let forecasts = if plan.has_models() { forecast::<G>(results, entrants, options)? } else { Vec::new() };
    let deals = plan.planned();
    let games = deals * plan.games_per_deal() as u64;
    if json {
        let player = |Forecast { player, usage, cost }: &Forecast| {
            let mut fields = json!({"name": plan.players[*player].name, "cost": cost});
            for (key, _, count) in COLUMNS {
                fields[key] = json!(usage.map(count));
            }
            fields
        };
        let players: Vec<_> = forecasts.iter().map(player).collect();
        return Ok(console::print_json(&match plan.exam {
            Some(_) => json!({"dry_run": true, "positions": deals, "players": players}),
            None => json!({"dry_run": true, "deals": deals, "games": games, "players": players}),
        })?);
    }

    let game = G::NAME.get(lang);
    let deals = plan.count_deals(deals, lang);
    let games = Words("game", "局").counted(games, lang);
    let size = match plan.exam {
        Some(_) => deals,
        None => tr!(lang, "{deals}, {games}", "{deals}，{games}"),
    };
    console::say(&tr!(lang, "{game}: {size}. Nothing was sent.", "{game}：{size}。没有发送任何请求。"))?;
    if forecasts.is_empty() {
        return Ok(console::say(&tr!(
            lang,
            "No model plays, so it costs no tokens.",
            "没有模型参赛，不会消耗 token。"
        ))?);
    }
    // Each figure of a forecast is a pair: the least and the most that the model is likely to use.
    let range = |[low, high]: [String; 2]| {
        Line::plain(if low == high { low } else { tr!(lang, "{low} to {high}", "{low} 至 {high}") })
    };
    let mut headings = vec![Words("Estimate", "估算")];
    headings.extend(COLUMNS.map(|(_, heading, _)| heading));
    headings.push(Words("cost", "花费"));
    let mut rows: Vec<Vec<Line>> =
        vec![headings.iter().map(|heading| Line::new(Tone::Faint, heading.get(lang))).collect()];
    for Forecast { player, usage, cost } in &forecasts {
        let mut row = vec![Line::new(Tone::Strong, &plan.labels()[*player])];
        row.extend(COLUMNS.map(|(_, _, count)| range(usage.map(|usage| rough(count(usage))))));
        row.push(cost.map_or(Line::plain("-"), |cost| range(cost.map(money))));
        rows.push(row);
    }
    let total = forecasts.iter().try_fold([0.0; 2], |[low, high], forecast| {
        forecast.cost.map(|cost| [low + cost[0], high + cost[1]])
    });
    let total = match total {
        Some(total) => Line::plain(tr!(lang, "Cost in all: ", "总花费：")).join(range(total.map(money))),
        None => Line::plain(tr!(
            lang,
            "For a cost, add --price NAME=IN/OUT, for a million tokens.",
            "想估算花费，请加上 --price 名称=输入/输出（每百万 token）。"
        )),
    };
    let caveat = tr!(
        lang,
        "Corrections and hidden reasoning come on top, and can be most of the bill.\nA very short run measures them; --max-cost or --max-tokens caps them.",
        "纠错和隐藏的思考另算，而且可能占大头。\n先跑一小段即可实测；用 --max-cost 或 --max-tokens 可以封顶。"
    );
    let mut lines = vec![Line::default()];
    // The columns of numbers are aligned to the right.
    lines.extend(Line::columns(rows, |column| column > 0));
    lines.extend([Line::default(), total]);
    lines.extend(caveat.lines().map(|line| Line::new(Tone::Faint, line)));
    Ok(console::show(lines)?)
}

/// Rounds to two significant figures, which is all that an estimate has.
fn rough(count: u64) -> String {
    let step = 10_u64.pow(count.max(10).ilog10() - 1);
    match count.saturating_add(step / 2) / step * step {
        count @ 1_000_000.. => format!("{}M", count as f64 / 1e6),
        count @ 10_000.. => format!("{}k", count / 1000),
        count => grouped(count as i64),
    }
}
