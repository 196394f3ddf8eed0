//! `qipai chart`: Blackjack's strategy chart and house edge.

use clap::Args;
use qipai_blackjack::{Action, Blackjack, Calculator, Cell, Chart, Row};
use qipai_engine::{Lang, tr};
use qipai_parts::{Line, Tone};
use serde_json::{Map, Value, json};

use crate::app::{App, Outcome, open_table};
use crate::args::RuleArgs;
use crate::console;

#[derive(Args)]
pub(crate) struct ChartArgs {
    #[command(flatten)]
    table: RuleArgs,
    /// Print one JSON object
    ///
    /// 输出一个 JSON 对象
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(app: &App, args: &ChartArgs) -> Outcome {
    let options = open_table::<Blackjack>(&args.table.rules, None)?.setup().options;
    let lang = app.lang;
    let mut calculator = Calculator::new(&options);
    let chart = Chart::new(&mut calculator);
    // The house's edge is the player's loss.
    let best = -calculator.best_return();
    let by_chart = -calculator.chart_return(&chart);
    if args.json {
        let row = |row| (label(row, Lang::En), cells(&chart, row).map(ToString::to_string).collect());
        return Ok(console::print_json(&json!({
            "house_edge": {"best": best, "chart": by_chart},
            "dealer": Chart::UP_CARDS.map(face),
            "chart": chart.rows().map(row).collect::<Map<String, Value>>(),
        }))?);
    }
    let profile = options.profile(lang);
    console::show(profile.chunks(3).map(|rules| Line::new(Tone::Faint, rules.join(" · "))))?;
    console::show(grid(&chart, lang))?;
    Ok(console::say(&tr!(
        lang,
        "\nH hit, S stand, D double, P split, R surrender. A small letter applies where the capital is not allowed.\n\
         House edge on a fresh shoe: {:.4}% by this chart, {:.4}% playing by the exact cards.",
        "\nH 要牌，S 停牌，D 加倍，P 分牌，R 投降。大写的做法不被允许时，按小写字母行动。\n\
         新牌靴的庄家优势：按此表 {:.4}%，按具体牌面最优应对 {:.4}%。",
        100.0 * by_chart,
        100.0 * best
    ))?)
}

fn cells(chart: &Chart, row: Row) -> impl Iterator<Item = &Cell> {
    Chart::UP_CARDS.into_iter().filter_map(move |up| chart.cell(row, up))
}

fn face(points: u8) -> String {
    if matches!(points, 1 | 11) { "A".into() } else { points.to_string() }
}

fn label(row: Row, lang: Lang) -> String {
    match row {
        Row::Hard(total) => tr!(lang, "hard {total}", "硬 {total}"),
        Row::Soft(total) => tr!(lang, "soft {total}", "软 {total}"),
        Row::Pair(points) => format!("{0},{0}", face(points)),
    }
}

fn grid(chart: &Chart, lang: Lang) -> Vec<Line> {
    let paint = |cell: &Cell| {
        let tone = match cell.actions().first() {
            Some(Action::Hit) => Tone::Plain,
            Some(Action::Double) => Tone::Good,
            Some(Action::Split) => Tone::Remark,
            Some(Action::Surrender) => Tone::Bad,
            _ => Tone::Accent,
        };
        Line::new(tone, format!("{cell:2}"))
    };
    let rows: Vec<Row> = chart.rows().collect();
    let mut lines = Vec::new();
    // Hard totals, soft totals and pairs each get a blank line and a heading of upcards.
    for kind in rows.chunk_by(|one, other| std::mem::discriminant(one) == std::mem::discriminant(other)) {
        let mut heading = vec![Line::default()];
        heading.extend(Chart::UP_CARDS.map(|up| Line::new(Tone::Strong, face(up))));
        lines.push(Vec::new());
        lines.push(heading);
        for &row in kind {
            let mut line = vec![Line::new(Tone::Strong, label(row, lang))];
            line.extend(cells(chart, row).map(paint));
            lines.push(line);
        }
    }
    Line::columns(lines, |_| false)
}
