//! The coach's panels and judgements as lines for the terminal.

use qipai_engine::{Lang, tr};
use qipai_parts::{Bar, Block, Coach, Grade, Grid, Judgement, Line, Panel, Shade, Tone};

const BAR: f64 = 12.0;

pub(crate) fn panels(panels: &[Panel], lang: Lang) -> Vec<Line> {
    let panel = |panel: &Panel| {
        let blocks = panel.blocks.iter().flat_map(|one| block(one, lang));
        [Line::heading(Line::new(Tone::Strong, panel.title.get(lang)))]
            .into_iter()
            .chain(blocks)
            .collect::<Vec<_>>()
    };
    panels.iter().flat_map(panel).collect()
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
        let length = bar.length.map_or(0, |length| (BAR * length.clamp(0.0, 1.0)).round() as usize);
        vec![
            Line::new(tone, bar.label.get(lang)),
            Line::new(tone, bar.figure.get(lang)),
            Line::new(Tone::Faint, "▬".repeat(length)),
        ]
    };
    let rows = Line::columns(bars.iter().map(row).collect(), |column| column == 1);
    let detail = |bar: &Bar| {
        bar.detail.as_ref().map(|detail| Line::default().gap(4).put(Tone::Faint, detail.get(lang)))
    };
    rows.into_iter().zip(bars).flat_map(|(row, bar)| [row].into_iter().chain(detail(bar))).collect()
}

/// Each cell takes the sign and the colour of its largest share.
fn grid_lines(grid: &Grid, lang: Lang) -> Vec<Line> {
    let look = |shade| match shade {
        Shade::Fold => (Tone::Faint, '-'),
        Shade::Call => (Tone::Good, '='),
        Shade::Small => (Tone::Remark, '+'),
        Shade::Medium => (Tone::Accent, '*'),
        Shade::Large => (Tone::Bad, '#'),
    };
    let cell = |(label, shares): &(String, Vec<f32>)| {
        let largest = grid
            .legend
            .iter()
            .zip(shares)
            .filter(|(_, share)| **share > 0.0)
            .max_by(|one, other| one.1.total_cmp(other.1));
        largest.map_or(Line::new(Tone::Faint, " ·   "), |((_, shade), _)| {
            Line::new(look(*shade).0, format!("{label}{}", look(*shade).1)).pad(5)
        })
    };
    let legend = grid
        .legend
        .iter()
        .map(|(name, shade)| Line::new(look(*shade).0, format!("{} {}  ", look(*shade).1, name.get(lang))));
    let rows = grid
        .cells
        .chunks(grid.cells.len().isqrt().max(1))
        .map(|row| row.iter().map(cell).fold(Line::default().gap(2), Line::join));
    let caption = Line::default().gap(2).put(Tone::Plain, grid.caption.get(lang));
    [caption].into_iter().chain(rows).chain([legend.fold(Line::default().gap(2), Line::join)]).collect()
}

pub(crate) fn grade(grade: Grade, lang: Lang) -> Line {
    let tone = match grade {
        Grade::Good => Tone::Good,
        Grade::Inaccuracy => Tone::Accent,
        Grade::Mistake | Grade::Blunder => Tone::Bad,
    };
    Line::new(tone, grade.words().get(lang))
}

/// The grade and the move; and for a poor move, the better one and why.
pub(crate) fn verdict<G: Coach>(judged: &Judgement<G>, lang: Lang) -> Vec<Line> {
    let position = judged.position.get(lang);
    let played = judged.played.get(lang);
    let head = grade(judged.grade, lang)
        .gap(2)
        .put(Tone::Plain, tr!(lang, "{position}: {played}", "{position}：{played}"));
    if judged.grade == Grade::Good {
        return vec![head];
    }
    let better = tr!(lang, "  Better: {}. ", "  更好的是{}。", judged.best.1.get(lang));
    vec![
        head.put(Tone::Faint, format!("  -{}", G::LOSS.with_name(judged.loss, lang))),
        Line::new(Tone::Strong, better).put(Tone::Plain, judged.reason.get(lang)),
    ]
}
