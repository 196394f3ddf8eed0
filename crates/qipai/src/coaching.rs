//! The coach's panels and judgements as lines for the terminal.

use qipai_engine::{InfoState, Lang, tr};
use qipai_parts::{
    Advice, Bar, Block, Coach, CoachRequest, CoachStyle, Grade, Grid, Judgement, Line, Panel, Shade, Tone,
};

use crate::console;

/// The length of a full bar, in characters.
const BAR_WIDTH: f64 = 12.0;
const GRID_CELL_WIDTH: usize = 5;

/// Returns the full advice. While a slow one is worked out, a terminal shows the quick advice beside a spinner.
pub(crate) fn advise<G: Coach>(
    info: &InfoState<'_, G>,
    style: CoachStyle,
    names: &[String],
    lang: Lang,
) -> Advice<G> {
    let quick = G::advise(info, &CoachRequest { style, names, is_quick: true });
    if !quick.is_provisional {
        return quick;
    }
    let line = quick.advised.as_ref().map_or("", |(_, line)| line.get(lang));
    let _spinner = console::spinner(&tr!(lang, "Coach, still solving: {line}", "教练（仍在求解）：{line}"));
    G::advise(info, &CoachRequest { style, names, is_quick: false })
}

pub(crate) fn panels(panels: &[Panel], lang: Lang) -> Vec<Line> {
    let mut lines = Vec::new();
    for panel in panels {
        lines.push(Line::heading(Line::new(Tone::Strong, panel.title.get(lang))));
        lines.extend(panel.blocks.iter().flat_map(|part| block(part, lang)));
    }
    lines
}

pub(crate) fn block(block: &Block, lang: Lang) -> Vec<Line> {
    let indented = |tone, text: &str| vec![Line::default().gap(2).put(tone, text)];
    match block {
        Block::Text(text) => indented(Tone::Plain, text.get(lang)),
        Block::Note(text) => indented(Tone::Faint, text.get(lang)),
        Block::Facts(facts) => {
            let rows = facts.iter().map(|(name, value)| {
                vec![Line::new(Tone::Faint, name.get(lang)), Line::plain(value.get(lang))]
            });
            Line::columns(rows.collect(), |_| false)
        }
        Block::Bars(bars) => bar_lines(bars, lang),
        Block::Grid(grid) => grid_lines(grid, lang),
    }
}

fn bar_lines(bars: &[Bar], lang: Lang) -> Vec<Line> {
    let row = |bar: &Bar| {
        let tone = if bar.is_best { Tone::Accent } else { Tone::Plain };
        let length = bar.length.map_or(0, |length| (BAR_WIDTH * length.clamp(0.0, 1.0)).round() as usize);
        vec![
            Line::new(tone, bar.label.get(lang)),
            Line::new(tone, bar.figure.get(lang)),
            Line::new(Tone::Faint, "▬".repeat(length)),
        ]
    };
    let rows = Line::columns(bars.iter().map(row).collect(), |column| column == 1);
    let mut lines = Vec::new();
    for (row, bar) in rows.into_iter().zip(bars) {
        lines.push(row);
        if let Some(detail) = &bar.detail {
            lines.push(Line::default().gap(4).put(Tone::Faint, detail.get(lang)));
        }
    }
    lines
}

/// Draws a square grid between its caption and its legend.
fn grid_lines(grid: &Grid, lang: Lang) -> Vec<Line> {
    let margin = || Line::default().gap(2);
    let mut lines = vec![margin().put(Tone::Plain, grid.caption.get(lang))];
    let side = grid.cells.len().isqrt().max(1);
    for row in grid.cells.chunks(side) {
        let cells = row.iter().map(|(label, shares)| grid_cell(grid, label, shares));
        lines.push(cells.fold(margin(), Line::join));
    }
    let mut legend = margin();
    for (name, shade) in &grid.legend {
        let (tone, symbol) = shade_style(*shade);
        legend = legend.join(Line::new(tone, format!("{symbol} {}  ", name.get(lang))));
    }
    lines.push(legend);
    lines
}

/// A cell has one share for each entry of the legend, and takes the symbol and the colour of the largest.
fn grid_cell(grid: &Grid, label: &str, shares: &[f32]) -> Line {
    let present = grid.legend.iter().zip(shares).filter(|(_, share)| **share > 0.0);
    let Some(((_, shade), _)) = present.max_by(|(_, one), (_, other)| one.total_cmp(other)) else {
        return Line::new(Tone::Faint, " ·   ");
    };
    let (tone, symbol) = shade_style(*shade);
    Line::new(tone, format!("{label}{symbol}")).pad(GRID_CELL_WIDTH)
}

/// Each shade has a symbol too, so that a grid can be read without colour.
fn shade_style(shade: Shade) -> (Tone, char) {
    match shade {
        Shade::Fold => (Tone::Faint, '-'),
        Shade::Call => (Tone::Good, '='),
        Shade::Small => (Tone::Remark, '+'),
        Shade::Medium => (Tone::Accent, '*'),
        Shade::Large => (Tone::Bad, '#'),
    }
}

fn grade(grade: Grade, lang: Lang) -> Line {
    let tone = match grade {
        Grade::Good => Tone::Good,
        Grade::Inaccuracy => Tone::Accent,
        Grade::Mistake | Grade::Blunder => Tone::Bad,
    };
    Line::new(tone, grade.words().get(lang))
}

/// The first line grades the move. For a poor move, a second line names the better one and says why.
pub(crate) fn verdict<G: Coach>(judgement: &Judgement<G>, lang: Lang) -> Vec<Line> {
    let position = judgement.position.get(lang);
    let played = judgement.played.get(lang);
    let head = grade(judgement.grade, lang)
        .gap(2)
        .put(Tone::Plain, tr!(lang, "{position}: {played}", "{position}：{played}"));
    if judgement.grade == Grade::Good {
        return vec![head];
    }
    let better = tr!(lang, "  Better: {}. ", "  更好的是{}。", judgement.best.1.get(lang));
    vec![
        head.put(Tone::Faint, format!("  -{}", G::LOSS.with_name(judgement.loss, lang))),
        Line::new(Tone::Strong, better).put(Tone::Plain, judgement.reason.get(lang)),
    ]
}
