//! What a model in a seat is told.

use qipai_engine::{InfoState, Lang, Words, tr};
use qipai_parts::{Aids, Argument, Prompt, Tool};
use serde_json::{Map, Value};

use crate::rules::{Action, Event, Junqi, KindSet, Phase, Point, View, are_enemies};

const SEND_MOVE: Tool = Tool {
    name: "send_move",
    help: Words("Take your turn.", "走一步。"),
    arguments: &[Argument {
        name: "move",
        kind: "string",
        help: Words("One of the legal moves, as it is listed.", "合法选项之一，照原样填写。"),
    }],
    remark: "remark",
    example: r#"{"move": "i6-i7"}"#,
};
const SEND_LAYOUT: Tool = Tool { example: r#"{"move": "ready"}"#, ..SEND_MOVE };

impl Prompt for Junqi {
    const TIPS: Words = Words(
        "- Probe with small pieces, and strike with big ones where the defender cannot be a bomb or a mine.\n\
         - Take the camps. Keep engineers for the mines in the last two lines, and bombs for the marshal and the general.\n\
         - Stop any enemy that nears your flag or your partner's. Attack the seat that your partner attacks.",
        "- 用小子试探，确定对方不是炸弹或地雷后再用大子吃。\n\
         - 抢占行营。工兵留着挖后两排的地雷，炸弹留给司令和军长。\n\
         - 拦住接近自己或对家军旗的敌子，和对家合攻同一方。",
    );

    fn tool(view: &View) -> &'static Tool {
        if view.public.phase == Phase::Arranging { &SEND_LAYOUT } else { &SEND_MOVE }
    }

    fn call_to_text(arguments: &Map<String, Value>) -> Option<String> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        let ends = || Some(format!("{} {}", text(arguments.get("from")?), text(arguments.get("to")?)));
        arguments.get("move").filter(|value| !value.is_null()).map(text).or_else(ends)
    }

    fn is_open_ended(view: &View) -> bool {
        view.public.phase == Phase::Arranging
    }

    /// A model has one reply in which to arrange, so the layout that it names is final.
    fn conclude(action: Action) -> Action {
        if let Action::Arrange(layout) = action { Action::Ready(layout) } else { action }
    }

    fn describe(info: &InfoState<'_, Self>, aids: Aids, lang: Lang) -> String {
        let view = &info.view;
        let public = &info.view.public;
        let me = info.seat;
        if public.phase == Phase::Arranging {
            return tr!(
                lang,
                "You are seat {me}. Keep the layout below, or send your own: 30 letters, front line first, with a dot for each camp.",
                "你是 {me} 号位。可以沿用下面的布局，也可以给出自己的：30 个字符，从第一排写起，行营写作 . 。"
            );
        }
        let mut lines = vec![tr!(
            lang,
            "After each point is what its piece can be; 5-9B means 5 to 9, or a bomb.",
            "每个位置后面是该棋子可能的军衔，例如 5-9B 表示 5 到 9 或炸弹。"
        )];
        for seat in public.alive.iter() {
            let role = if seat == me {
                Words("you", "你")
            } else if are_enemies(seat, me) {
                Words("enemy", "敌方")
            } else {
                Words("partner", "对家")
            };
            // Pieces that look alike share an entry, which keeps the prompt short.
            let mut groups: Vec<(KindSet, Vec<String>)> = Vec::new();
            for (piece, point) in public.army(seat) {
                let deduced = if aids.hints { info.memory.own.kinds(piece) } else { KindSet::ANY };
                let kinds = view.ranks[piece.index()].map_or(deduced, KindSet::only);
                match groups.iter_mut().find(|(known, _)| *known == kinds) {
                    Some((_, points)) => points.push(point.to_string()),
                    None => groups.push((kinds, vec![point.to_string()])),
                }
            }
            let groups: Vec<String> = groups
                .iter()
                .map(|(kinds, points)| format!("{}={}", points.join(","), kinds.letters()))
                .collect();
            lines.push(tr!(
                lang,
                "seat {seat} ({}): {}",
                "{seat} 号位（{}）：{}",
                role.get(lang),
                groups.join(" ")
            ));
        }
        let points_where = |wanted: &dyn Fn(Point) -> bool| {
            Point::all()
                .filter(|&point| wanted(point))
                .map(|point| point.to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let camps = points_where(&|point| public.board().links(point).is_camp);
        let headquarters = points_where(&|point| public.board().links(point).is_headquarters);
        lines.push(tr!(
            lang,
            "Camps: {camps}. Headquarters: {headquarters}.",
            "行营：{camps}。大本营：{headquarters}。"
        ));
        lines.push(match public.phase {
            Phase::Answering => tr!(lang, "Seat {} offers a draw.", "{} 号位求和。", public.turn),
            _ => tr!(
                lang,
                "Moves since the last fight: {}. Your move.",
                "已连续 {} 步没有吃子。轮到你走。",
                public.quiet
            ),
        });
        lines.join("\n")
    }

    fn recount(_: &View, event: &Event, lang: Lang) -> Option<String> {
        let (seat, what) = match *event {
            Event::Moved(result) => (
                result.piece.seat(),
                format!("{}-{} {}", result.from, result.to, result.outcome.words().get(lang)),
            ),
            Event::Skipped { seat, .. } => (seat, tr!(lang, "skip", "跳过")),
            Event::Out { seat, why } => (seat, why.words().get(lang).into()),
            _ => return None,
        };
        Some(format!("{seat}: {}", what.trim_end()))
    }
}
