//! A tracker's report, and its list of hands, as lines for the terminal.

use qipai_engine::{Lang, Words, excerpt, grouped, percent, tr};
use qipai_holdem::tracker::{
    Figures, GameType, GraphPoint, Group, Report, Sample, Stat, TrackedHand, TrackedPlayer,
};
use qipai_parts::{Line, Tone};

/// Without `--all`, a table has no more rows than this.
const MAX_ROWS: usize = 12;
const MAX_NAME_LENGTH: usize = 22;
const GRAPH_COLUMNS: usize = 60;
const GRAPH_ROWS: usize = 10;
/// The statistics that the tables of positions, stakes and dates have room for.
const COLUMNS: [Stat; 3] = [Stat::Vpip, Stat::Pfr, Stat::ThreeBet];

pub(super) fn reports(
    reports: &[(GameType, Report)],
    without_player: u64,
    all: bool,
    lang: Lang,
) -> Vec<Line> {
    let max_rows = if all { usize::MAX } else { MAX_ROWS };
    let mut parts: Vec<Vec<Line>> = Vec::new();
    for (game_type, report) in reports {
        parts.extend(Printer { report, max_rows, lang }.parts(*game_type));
    }
    if without_player > 0 {
        let hands = grouped(without_player as i64);
        let note = tr!(lang, "Hands without this player: {hands}.", "另有 {hands} 手牌没有这位玩家。");
        parts.push(vec![Line::new(Tone::Faint, note)]);
    }
    parts.retain(|part| !part.is_empty());
    parts.join(&Line::default())
}

/// One line of `--list`.
pub(super) fn hand(name: &str, hand: &TrackedHand, player: &TrackedPlayer) -> Line {
    let time = hand.time.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string());
    let cards = player.hole.map(|hole| Line::cards(&hole.0));
    Line::new(Tone::Faint, time.unwrap_or_default())
        .pad(18)
        .join(Line::plain(&player.position).pad(6))
        .join(cards.unwrap_or_default().pad(11))
        .join(Line::cards(&hand.board).pad(21))
        .join(signed(player.result).right(8))
        .gap(2)
        .put(Tone::Faint, name)
}

struct Printer<'a> {
    report: &'a Report,
    max_rows: usize,
    lang: Lang,
}

impl Printer<'_> {
    fn parts(&self, game_type: GameType) -> Vec<Vec<Line>> {
        let Printer { report, lang, .. } = *self;
        if report.total.hands == 0 {
            return vec![vec![Line::plain(tr!(lang, "No hand matches.", "没有符合条件的牌局。"))]];
        }
        let stakes =
            if game_type == GameType::Cash { Words("Stakes", "级别") } else { Words("Buy-in", "买入") };
        // The latest dates matter most.
        let dates: Vec<Group> = report.dates.iter().rev().cloned().collect();
        vec![
            self.results(game_type),
            graph(&report.graph, lang),
            self.statistics(),
            self.table(Words("Position", "位置"), &report.positions),
            self.table(stakes, &report.stakes),
            self.table(Words("Site", "平台"), &report.sites),
            self.table(Words("Date", "日期"), &dates),
            self.opponents(),
        ]
    }

    fn results(&self, game_type: GameType) -> Vec<Line> {
        let Printer { report, lang, .. } = *self;
        let total = &report.total;
        let names = excerpt(&report.names.join(", "), 2 * MAX_NAME_LENGTH);
        let title = tr!(lang, "{names}: {}", "{names}：{}", game_type.name().get(lang));
        let big_blinds = |amount| signed(amount).put(Tone::Plain, lang.pick(" bb", " 大盲"));
        let margin = total.margin.map(|margin| format!(" ± {margin:.1}")).unwrap_or_default();
        let rate = signed(total.per_100).put(Tone::Plain, tr!(lang, "{margin} bb/100", "{margin} 大盲/百手"));
        let mut facts = vec![
            (Words("Hands", "手数"), Line::plain(grouped(total.hands.into()))),
            (
                Words("Result after rake", "扣除抽水后"),
                big_blinds(total.result).gap(2).put(Tone::Plain, money(total, lang)),
            ),
            (Words("Win rate", "赢率"), rate),
            (Words("With all-ins at equity", "全下按胜率计"), big_blinds(total.all_in_result)),
            (Words("At showdown", "摊牌"), big_blinds(total.showdown_result)),
            (Words("Without showdown", "未摊牌"), big_blinds(total.result - total.showdown_result)),
        ];
        if total.rake != 0.0 {
            facts.push((Words("Rake", "抽水"), Line::plain(tr!(lang, "{:.1} bb", "{:.1} 大盲", total.rake))));
        }
        let rows = facts.into_iter().map(|(name, value)| vec![Line::new(Tone::Faint, name.get(lang)), value]);
        let mut lines = vec![Line::heading(Line::new(Tone::Strong, title))];
        lines.extend(Line::columns(rows.collect(), |_| false));
        lines
    }

    fn statistics(&self) -> Vec<Line> {
        let lang = self.lang;
        let row = |(stat, sample): (&Stat, &Sample)| {
            let [times, chances] = [sample.times, sample.chances].map(|count| grouped(count.into()));
            vec![
                Line::plain(stat.name().get(lang)),
                Line::new(
                    Tone::Strong,
                    sample.share().map_or("-".into(), |share| format!("{:.1}%", 100.0 * share)),
                ),
                Line::new(Tone::Faint, format!("{times} / {chances}")),
            ]
        };
        let total = &self.report.total;
        let mut rows: Vec<_> = total.samples.iter().map(row).collect();
        if let Some(factor) = total.aggression_factor {
            let name = Line::plain(lang.pick("Aggression factor", "激进系数"));
            rows.push(vec![name, Line::new(Tone::Strong, format!("{factor:.2}"))]);
        }
        Line::columns(rows, |column| column > 0)
    }

    /// A table of one row would only repeat the totals.
    fn table(&self, title: Words, groups: &[Group]) -> Vec<Line> {
        if groups.len() < 2 {
            return Vec::new();
        }
        let row = |Group { key, figures }: &Group| {
            let key = if key.is_empty() { self.lang.pick("unknown", "未知") } else { key };
            let mut row = vec![
                Line::plain(excerpt(key, MAX_NAME_LENGTH)),
                Line::plain(grouped(figures.hands.into())),
                signed(figures.result),
                signed(figures.per_100),
                signed(figures.all_in_result),
            ];
            row.extend(COLUMNS.map(|stat| rate(figures.samples[&stat])));
            row
        };
        let heads = [
            title,
            Words("Hands", "手数"),
            Words("bb", "大盲"),
            Words("bb/100", "每百手"),
            Words("All-in EV", "全下期望"),
        ];
        self.rows(&heads, groups.iter().map(row), groups.len())
    }

    fn opponents(&self) -> Vec<Line> {
        let rows = self.report.opponents.iter().map(|opponent| {
            let mut row = vec![
                Line::plain(excerpt(&opponent.name, MAX_NAME_LENGTH)),
                Line::plain(grouped(opponent.hands.into())),
                signed(opponent.won_from),
            ];
            row.extend([opponent.vpip, opponent.pfr, opponent.three_bet].map(rate));
            row
        });
        let heads = [Words("Opponent", "对手"), Words("Hands", "手数"), Words("bb won from", "从其赢得")];
        self.rows(&heads, rows, self.report.opponent_count)
    }

    /// Lays out the first rows of `count` under `heads` and the names of [`COLUMNS`], and says how many are left out.
    fn rows(&self, heads: &[Words], rows: impl Iterator<Item = Vec<Line>>, count: usize) -> Vec<Line> {
        let heads = heads.iter().copied().chain(COLUMNS.map(Stat::name));
        let mut table = vec![heads.map(|head| Line::new(Tone::Faint, head.get(self.lang))).collect()];
        table.extend(rows.take(self.max_rows));
        let more = count + 1 - table.len();
        let mut lines = Line::columns(table, |column| column > 0);
        if more > 0 {
            lines.push(Line::new(
                Tone::Faint,
                tr!(self.lang, "  and {} more", "  另有 {} 项", grouped(more as i64)),
            ));
        }
        lines
    }
}

fn signed(amount: f64) -> Line {
    match amount {
        0.05.. => Line::new(Tone::Good, format!("{amount:+.1}")),
        ..=-0.05 => Line::new(Tone::Bad, format!("{amount:+.1}")),
        _ => Line::plain("0.0"),
    }
}

/// A rate with its number of chances.
fn rate(sample: Sample) -> Line {
    let share = sample.share().map_or("-".into(), percent);
    Line::plain(share).join(Line::new(Tone::Faint, format!("({})", sample.chances)).right(7))
}

fn money(total: &Figures, lang: Lang) -> String {
    let amount = |(currency, amount): (&String, &f64)| match currency.as_str() {
        "" => tr!(lang, "{amount:+} chips", "{amount:+} 筹码"),
        _ => format!("{}{currency}{:.2}", if *amount < 0.0 { '-' } else { '+' }, amount.abs()),
    };
    total.money.iter().map(amount).collect::<Vec<_>>().join(", ")
}

/// Plots the running result, and the same with all-ins at their equity where that differs.
fn graph(points: &[GraphPoint], lang: Lang) -> Vec<Line> {
    if points.len() < GRAPH_ROWS {
        return Vec::new();
    }
    let columns = GRAPH_COLUMNS.min(points.len());
    let points: Vec<&GraphPoint> =
        (1..=columns).map(|column| &points[column * points.len() / columns - 1]).collect();
    let amounts = || points.iter().flat_map(|point| [point.result, point.all_in_result]);
    let low = amounts().fold(0.0, f64::min);
    let high = amounts().fold(0.0, f64::max);
    let row_of =
        |amount: f64| ((high - amount) / (high - low).max(1e-9) * (GRAPH_ROWS - 1) as f64).round() as usize;
    let mut rows = Vec::new();
    for row in 0..GRAPH_ROWS {
        let label = [0.0, high, low].into_iter().find(|&amount| row_of(amount) == row);
        let label = label.map(|amount| grouped(amount.round() as i64)).unwrap_or_default();
        let plot = points.iter().fold(Line::default(), |line, point| match row {
            _ if row == row_of(point.result) => line.put(Tone::Strong, "•"),
            _ if row == row_of(point.all_in_result) => line.put(Tone::Accent, "∘"),
            _ if row == row_of(0.0) => line.put(Tone::Faint, "─"),
            _ => line.gap(1),
        });
        rows.push(vec![Line::new(Tone::Faint, label), plot]);
    }
    let legend = Line::new(Tone::Strong, "•")
        .put(Tone::Faint, lang.pick(" result  ", " 实际结果  "))
        .put(Tone::Accent, "∘")
        .put(Tone::Faint, lang.pick(" with all-ins at equity", " 全下按胜率计"));
    rows.push(vec![Line::new(Tone::Faint, lang.pick("bb", "大盲")), legend]);
    Line::columns(rows, |column| column == 0)
}
