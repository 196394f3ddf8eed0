//! What a language model is told about the game, and the tool with which it moves.

use qipai_engine::{InfoState, Lang, Words, tr};
use qipai_parts::{Aids, Argument, Prompt, Tool};
use serde_json::{Map, Value};

use super::text::grid;
use crate::rules::{Event, Twenty48, View};

const SLIDE: Tool = Tool {
    name: "slide",
    help: Words("Slide every tile in one direction.", "让所有方块朝一个方向滑动。"),
    arguments: &[Argument {
        name: "direction",
        kind: "string",
        help: Words("left, right, up or down.", "left（左）、right（右）、up（上）或 down（下）。"),
    }],
    remark: "remark",
    example: r#"{"direction": "left"}"#,
};

impl Prompt for Twenty48 {
    const TIPS: Words = Words(
        "- Keep the largest tile in one corner, and the next ones beside it along the edge, in falling order.\n\
         - Keep that edge full, so that a move along it cannot shift the corner.\n\
         - Move away from that edge only when nothing else is legal.\n\
         - Empty cells and equal neighbours matter more than points now.",
        "- 把最大的方块固定在一个角上，其余大方块沿着这条边从大到小排列。\n\
         - 让这条边保持填满，沿边移动时角上的方块才不会挪动。\n\
         - 除非别无选择，不要朝离开这条边的方向移动。\n\
         - 空格和相邻的相同方块比眼前的得分更重要。",
    );

    fn tool(_: &View) -> &'static Tool {
        &SLIDE
    }

    fn call_to_text(arguments: &Map<String, Value>) -> Option<String> {
        Some(arguments.get("direction")?.as_str()?.into())
    }

    /// Shows where each move leads, since models are poor at sliding tiles in their heads.
    fn describe(info: &InfoState<'_, Self>, aids: Aids, lang: Lang) -> String {
        let View { board, score, legal, .. } = *info.view;
        let mut text = tr!(
            lang,
            "Score: {score}. The board, top row first, with a dot for an empty cell:\n{}",
            "得分：{score}。棋盘如下，从最上一行开始，点表示空格：\n{}",
            grid(board)
        );
        for direction in legal.iter().filter(|_| aids.hints && aids.legal) {
            let (after, gained) = board.slide(direction);
            let name = direction.name().0;
            text += &tr!(
                lang,
                "\n\nAfter {name} (+{gained}), before the new tile:\n{}",
                "\n\n走 {name} 之后（+{gained}），新方块出现之前：\n{}",
                grid(after)
            );
        }
        text
    }

    /// No event is recounted, because the current board is all that matters.
    fn recount(_: &View, _: &Event, _: Lang) -> Option<String> {
        None
    }
}
