//! The coach: the exact value of each action, and how it compares with the chart.

mod bet;
mod decision;
mod words;

use qipai_engine::{Game, InfoState, Message, Seat, Table, Viewer, Words, message, percent};
use qipai_parts::{Advice, Block, Coach, CoachStyle, Digest, Grade, Judgement, Measure, Panel};

use self::decision::Decision;
use self::words::{face, name, position};
use crate::rules::{Action, Blackjack, CHIP, Event, Phase, View};
use crate::values::Calculator;

/// The losses, in initial bets, that make an inaccuracy, a mistake and a blunder.
const STEPS: [f64; 3] = [0.002, 0.05, 0.2];

impl Coach for Blackjack {
    const LOSS: Measure = Measure { name: Words("initial bets", "初始注"), is_share: false };
    const PROSPECTS: Measure = Measure {
        name: Words("expected profit, in initial bets", "期望收益（初始注）"),
        is_share: false,
    };
    const RESULT: Words = Words("chips", "筹码");
    const CORRECTS: bool = true;
    const JUDGED_AT_ONCE: usize = 100;

    fn advise(info: &InfoState<'_, Self>, _: CoachStyle) -> Advice<Self> {
        let view = &info.view;
        let (advised, blocks) = match view.phase {
            Phase::Betting => {
                let (advised, blocks) = bet::advise(view);
                (Some(advised), blocks)
            }
            Phase::Insurance | Phase::Playing => {
                let mut decision = Decision::new(view);
                (Some((decision.best(), decision.line())), decision.blocks())
            }
            _ => (None, vec![Block::Text(message!("Nothing to decide just now.", "现在不用做决定。"))]),
        };
        let advice = Panel { key: "advice", title: Words("Advice", "建议"), blocks };
        Advice { advised, panels: [advice].into_iter().chain(shoe(view)).collect(), spots: Vec::new() }
    }

    fn judge(info: &InfoState<'_, Self>, &played: &Action) -> Option<Judgement<Self>> {
        let view = &info.view;
        if !matches!(view.phase, Phase::Insurance | Phase::Playing) || info.legal_actions().len() < 2 {
            return None;
        }
        let mut decision = Decision::new(view);
        let (best, loss) = (decision.best(), decision.loss(played)?);
        // Nobody is expected to count every card, so the chart's move is never an error.
        let by_chart = played != best && played == decision.chart();
        Some(Judgement {
            grade: if by_chart { Grade::Good } else { Grade::of(loss, STEPS) },
            loss,
            position: position(view),
            played: name(played),
            best: (best, name(best)),
            reason: decision.reason(played),
            prospects: decision.prospects(),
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
        Digest { caption: caption.unwrap_or_default(), result, habits: Vec::new() }
    }
}

/// Only where a shoe lasts for more than a round.
fn shoe(view: &View) -> Option<Panel> {
    let (left, count) = (view.cards_left()?, view.running_count());
    let per_deck = f64::from(count) * 52.0 / f64::from(left.max(1));
    let facts = vec![
        (message!("Cards unseen", "未见的牌"), Message::raw(left)),
        (message!("Tens among them", "其中 10 点牌"), Message::raw(percent(Calculator::tens(view)))),
        (message!("Running count (Hi-Lo)", "流水数（Hi-Lo）"), Message::raw(format!("{count:+}"))),
        (message!("True count", "真数"), Message::raw(format!("{per_deck:+.1}"))),
    ];
    Some(Panel { key: "shoe", title: Words("The shoe", "牌靴"), blocks: vec![Block::Facts(facts)] })
}
