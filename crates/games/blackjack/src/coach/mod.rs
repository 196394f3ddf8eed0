//! The coach: the exact value of each action, and how it compares with the chart.

mod analysis;
mod bet;
mod exam;
mod words;

use qipai_engine::{Game, InfoState, Message, Seat, Table, Viewer, Words, message, percent};
use qipai_parts::{Advice, Block, Coach, CoachRequest, Digest, Grade, Judgement, Measure, Panel};

use self::analysis::Analysis;
use self::words::{face, name, position};
use crate::rules::{Action, Blackjack, CHIP, Event, Phase, View};
use crate::values::Calculator;

/// The losses, in initial bets, that make an inaccuracy, a mistake and a blunder.
const GRADE_THRESHOLDS: [f64; 3] = [0.002, 0.05, 0.2];

impl Coach for Blackjack {
    const LOSS: Measure = Measure { name: Words("initial bets", "初始注"), is_share: false };
    const PROSPECTS: Measure = Measure {
        name: Words("expected profit, in initial bets", "期望收益（初始注）"),
        is_share: false,
    };
    const RESULT: Words = Words("chips", "筹码");
    const CORRECTS: bool = true;
    const JUDGED_AT_ONCE: usize = 100;

    fn advise(info: &InfoState<'_, Self>, _: &CoachRequest<'_>) -> Advice<Self> {
        let view = &info.view;
        let (advised, blocks) = match view.phase {
            Phase::Betting => {
                let (advised, blocks) = bet::advise(view);
                (Some(advised), blocks)
            }
            Phase::Insurance | Phase::Playing => {
                let mut analysis = Analysis::new(view);
                (Some((analysis.best(), analysis.advice_text())), analysis.blocks())
            }
            _ => (None, vec![Block::Text(message!("Nothing to decide just now.", "现在不用做决定。"))]),
        };
        let mut panels = vec![Panel { key: "advice", title: Words("Advice", "建议"), blocks }];
        panels.extend(shoe_panel(view));
        Advice { advised, panels, spots: Vec::new(), is_provisional: false }
    }

    fn judge(info: &InfoState<'_, Self>, &played: &Action) -> Option<Judgement<Self>> {
        let view = &info.view;
        if !matches!(view.phase, Phase::Insurance | Phase::Playing) || info.legal_actions().len() < 2 {
            return None;
        }
        let mut analysis = Analysis::new(view);
        let best = analysis.best();
        let loss = analysis.loss(played)?;
        // Nobody is expected to count every card, so the chart's move is never an error.
        let by_chart = played != best && played == analysis.chart_action();
        Some(Judgement {
            grade: if by_chart { Grade::Good } else { Grade::of(loss, GRADE_THRESHOLDS) },
            loss,
            position: position(view),
            played: name(played),
            best: (best, name(best)),
            reason: analysis.reason(played),
            prospects: analysis.prospects(),
            kind: None,
        })
    }

    fn digest(table: &Table<Self>, seat: Seat) -> Digest {
        let caption = table.events(Viewer::Seat(seat)).find_map(|event| match *event {
            Event::Dealt { player: [one, other], up } => {
                Some(format!("{} {} vs {}", face(one), face(other), face(up)))
            }
            _ => None,
        });
        let result = table.game().score(seat) as f64 / CHIP as f64;
        Digest { caption: caption.unwrap_or_default(), result, ..Digest::default() }
    }
}

/// Shows the card count, at tables where a shoe lasts for more than a round.
fn shoe_panel(view: &View) -> Option<Panel> {
    let left = view.cards_left()?;
    let count = view.running_count();
    let true_count = f64::from(count) * 52.0 / f64::from(left.max(1));
    let facts = vec![
        (message!("Cards unseen", "未见的牌"), Message::raw(left)),
        (message!("Tens among them", "其中 10 点牌"), Message::raw(percent(Calculator::ten_share(view)))),
        (message!("Running count (Hi-Lo)", "流水数（Hi-Lo）"), Message::raw(format!("{count:+}"))),
        (message!("True count", "真数"), Message::raw(format!("{true_count:+.1}"))),
    ];
    Some(Panel { key: "shoe", title: Words("The shoe", "牌靴"), blocks: vec![Block::Facts(facts)] })
}
