//! The coach. It rates each direction by the health of the board that it leaves, and explains the difference.

mod exam;
mod rating;
mod reason;

use qipai_engine::{InfoState, Message, Words, message, tr};
use qipai_parts::{Advice, Bar, Block, Coach, CoachRequest, Grade, Judgement, Measure, Panel};

use self::rating::{HORIZON, RatedMove};
use crate::rules::{Direction, Twenty48, View};

/// The losses of health that make an inaccuracy, a mistake and a blunder.
const GRADE_THRESHOLDS: [f64; 3] = [0.03, 0.08, 0.16];
const HEALTH: Measure = Measure { name: Words("board health", "盘面健康度"), is_share: true };

impl Coach for Twenty48 {
    const LOSS: Measure = HEALTH;
    const PROSPECTS: Measure = HEALTH;
    const JUDGED_AT_ONCE: usize = 250;

    fn advise(info: &InfoState<'_, Self>, _: &CoachRequest<'_>) -> Advice<Self> {
        let moves = rating::rate_moves(&info.view);
        let blocks = match &moves[..] {
            [] => vec![Block::Text(message!("Nothing to decide just now.", "现在不用做决定。"))],
            [_] => vec![Block::Text(message!("Only one direction moves.", "只有一个方向能动。"))],
            [best, ..] => vec![
                Block::Bars(moves.iter().map(|rated| bar(&info.view, rated, best)).collect()),
                Block::Note(message!(
                    "Health is an estimate of order and room a few moves on, not a chance of winning. The risk of being stuck is exact for {HORIZON} moves.",
                    "健康度是对几步之后盘面是否整齐、宽松的估计，不是胜率。{HORIZON} 步内卡死的概率是精确值。"
                )),
            ],
        };
        let advised =
            moves.first().map(|best| (best.direction, reason::why_best(info.view.board, best, moves.get(1))));
        let advice = Panel { key: "advice", title: Words("Advice", "建议"), blocks };
        Advice { advised, panels: vec![advice], spots: Vec::new(), is_provisional: false }
    }

    fn judge(info: &InfoState<'_, Self>, &played: &Direction) -> Option<Judgement<Self>> {
        let board = info.view.board;
        let moves = rating::rate_moves(&info.view);
        let [best, second, ..] = &moves[..] else { return None };
        let rated = moves.iter().find(|rated| rated.direction == played)?;
        let loss = best.health - rated.health;
        Some(Judgement {
            grade: Grade::of(loss, GRADE_THRESHOLDS),
            loss,
            position: message!(
                "largest tile {}, {} of 16 cells free",
                "最大方块 {}，空 {} 格",
                board.largest(),
                board.empty_count()
            ),
            played: name(played),
            best: (best.direction, name(best.direction)),
            reason: if played == best.direction {
                reason::why_best(board, best, Some(second))
            } else {
                reason::why_worse(board, best, rated)
            },
            prospects: best.health,
            kind: None,
        })
    }
}

fn name(direction: Direction) -> Message {
    Message::new(|lang| tr!(lang, "{} {}", "{} 向{}", direction.arrow(), direction.name().get(lang)))
}

fn bar(view: &View, rated: &RatedMove, best: &RatedMove) -> Bar {
    Bar {
        label: name(rated.direction),
        figure: Message::raw(format!("{:.1}%", 100.0 * rated.health)),
        length: Some(rated.health),
        detail: reason::detail(view.board, rated),
        is_best: rated.direction == best.direction,
    }
}
