//! The coach's advice and judgements, in one language, as the page takes them.
//!
//! The types here mirror those of [`qipai_parts`], where their fields are explained. Those hold both languages and the
//! game's own actions, and these hold plain text. `Judged` mirrors `Judgement`, and `Coaching` mirrors `Advice`.

use std::collections::BTreeMap;

use qipai_engine::{InfoState, Lang, Message, Seat};
use qipai_parts::{CoachRequest, CoachStyle, Grade, Playable, RefereedHand, Shade};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The query of a request for advice. The default is the full advice in the concise style.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct CoachQuery {
    pub style: CoachStyle,
    #[serde(rename = "quick")]
    pub is_quick: bool,
}

#[derive(Serialize, TS)]
pub struct Coaching {
    /// The move, and the line about it.
    pub advised: Option<(String, String)>,
    panels: Vec<Panel>,
    spots: BTreeMap<String, Vec<Block>>,
    /// The seat's last move, in a game that corrects at once.
    correction: Option<Judged>,
    has_styles: bool,
    /// It is a quick answer, and the full advice is worth asking for.
    is_provisional: bool,
}

#[derive(Serialize, TS)]
struct Panel {
    key: &'static str,
    title: &'static str,
    blocks: Vec<Block>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Block {
    Text {
        text: String,
    },
    Note {
        text: String,
    },
    Facts {
        facts: Vec<(String, String)>,
    },
    Bars {
        bars: Vec<Bar>,
    },
    Grid {
        caption: String,
        legend: Vec<(String, Shade)>,
        cells: Vec<(String, Vec<f32>)>,
        marked: Option<usize>,
    },
}

#[derive(Serialize, TS)]
struct Bar {
    label: String,
    figure: String,
    length: Option<f64>,
    detail: Option<String>,
    is_best: bool,
}

#[derive(Serialize, TS)]
pub struct Judged {
    step: usize,
    grade: Grade,
    verdict: &'static str,
    loss: String,
    position: String,
    played: String,
    best: String,
    /// The better move, in the game's notation.
    best_move: String,
    reason: String,
    prospects: f64,
    /// Whether the position before the move can be opened in the solver.
    has_solver_spot: bool,
}

impl Coaching {
    /// The advice as plain text for an MCP tool: the line about the move, and then the sentences and figures of the
    /// panel `advice`. Notes and grids are left out.
    pub fn in_words(&self) -> String {
        let blocks = self.panels.iter().filter(|panel| panel.key == "advice").flat_map(|panel| &panel.blocks);
        let mut lines: Vec<String> = self.advised.iter().map(|(_, line)| line.clone()).collect();
        for block in blocks {
            match block {
                Block::Text { text } if !lines.contains(text) => lines.push(text.clone()),
                Block::Facts { facts } => {
                    lines.extend(facts.iter().map(|(name, value)| format!("{name}: {value}")))
                }
                Block::Bars { bars } => {
                    lines.extend(bars.iter().map(|bar| format!("{}: {}", bar.label, bar.figure)))
                }
                _ => {}
            }
        }
        lines.join("\n")
    }
}

impl Judged {
    pub(crate) fn new<G: Playable>(
        step: usize,
        judged: &qipai_parts::Judgement<G>,
        setup: &G::Setup,
        lang: Lang,
    ) -> Judged {
        let words = |message: &Message| message.get(lang).to_string();
        Judged {
            step,
            grade: judged.grade,
            verdict: judged.grade.words().get(lang),
            loss: G::LOSS.with_name(judged.loss, lang),
            position: words(&judged.position),
            played: words(&judged.played),
            best: words(&judged.best.1),
            best_move: G::notate_in(setup, &judged.best.0),
            reason: words(&judged.reason),
            prospects: judged.prospects,
            has_solver_spot: false,
        }
    }

    pub(crate) fn with_solver_spot(self, has_solver_spot: bool) -> Judged {
        Judged { has_solver_spot, ..self }
    }
}

/// Asks the coach. In a game whose coach corrects each move at once, `so_far` is the hand up to now.
pub(crate) fn coaching<G: Playable>(
    info: &InfoState<'_, G>,
    so_far: Option<RefereedHand<G>>,
    request: &CoachRequest<'_>,
    lang: Lang,
) -> Coaching {
    let qipai_parts::Advice { advised, panels, spots, is_provisional } = G::advise(info, request);
    let blocks = |blocks: Vec<qipai_parts::Block>| blocks.into_iter().map(|one| block(one, lang)).collect();
    let panel = |qipai_parts::Panel { key, title, blocks: inner }| Panel {
        key,
        title: title.get(lang),
        blocks: blocks(inner),
    };
    Coaching {
        advised: advised.map(|(action, line)| (G::notate(&action), line.get(lang).into())),
        panels: panels.into_iter().map(panel).collect(),
        spots: spots.into_iter().map(|(name, inner)| (name, blocks(inner))).collect(),
        correction: so_far.and_then(|played| last_move(&played, info.seat, lang)),
        has_styles: G::HAS_STYLES,
        is_provisional,
    }
}

/// Judges the seat's latest move. It is `None` if the seat has not moved, or if there was nothing to judge.
fn last_move<G: Playable>(played: &RefereedHand<G>, seat: Seat, lang: Lang) -> Option<Judged> {
    let (step, judged) = played.judged(seat, played.turns(seat).last()?).next()?;
    Some(Judged::new(step, &judged?, played.end.setup(), lang))
}

/// Puts a block into one language.
fn block(block: qipai_parts::Block, lang: Lang) -> Block {
    let words = |message: Message| message.get(lang).to_string();
    let bar = |qipai_parts::Bar { label, figure, length, detail, is_best }| Bar {
        label: words(label),
        figure: words(figure),
        length,
        detail: detail.map(words),
        is_best,
    };
    match block {
        qipai_parts::Block::Text(text) => Block::Text { text: words(text) },
        qipai_parts::Block::Note(text) => Block::Note { text: words(text) },
        qipai_parts::Block::Facts(facts) => Block::Facts {
            facts: facts.into_iter().map(|(name, value)| (words(name), words(value))).collect(),
        },
        qipai_parts::Block::Bars(bars) => Block::Bars { bars: bars.into_iter().map(bar).collect() },
        qipai_parts::Block::Grid(qipai_parts::Grid { caption, legend, cells, marked }) => {
            let legend = legend.into_iter().map(|(name, shade)| (words(name), shade)).collect();
            Block::Grid { caption: words(caption), legend, cells, marked }
        }
    }
}
