//! A player's guesses at hidden ranks, as they are typed in the terminal. A mark follows its piece.

use qipai_engine::{Lang, Message, excerpt, message};
use qipai_parts::Marks;

use super::notation::read_point;
use crate::rules::{Kind, View};

/// Reads a point and then a kind. A point alone removes its mark.
pub(super) fn mark(view: &View, text: &str, marks: &mut Marks) -> Result<(), Message> {
    // Chinese needs no space between the two.
    let (point, kind) = text.split_at(text.find(|c: char| c == ' ' || !c.is_ascii()).unwrap_or(text.len()));
    let point = read_point(point).map_err(|_| {
        message!(
            "give a point of the board and a rank, such as `mark h12 general`",
            "请给出棋盘上的位置和军衔，例如 `标记 h12 军长`"
        )
    })?;
    let piece = view.public.cells[point].ok_or_else(|| message!("{point} is empty", "{point} 上没有棋子"))?;
    if view.ranks[piece.index()].is_some() {
        return Err(message!("you can see what stands on {point}", "{point} 上的棋子是明的，不用标记"));
    }
    match kind.trim() {
        "" => marks.remove(&piece.index()),
        kind => marks.insert(piece.index(), read_kind(kind)?.letter()),
    };
    Ok(())
}

/// Reads a kind by its name in either language, or as the board draws it.
fn read_kind(text: &str) -> Result<Kind, Message> {
    let is_called = |kind: &Kind| {
        Lang::ALL.iter().any(|&lang| kind.name().get(lang) == text)
            || kind.short_chinese_name() == text
            || kind.letter().to_string().eq_ignore_ascii_case(text)
    };
    Kind::ALL.into_iter().find(is_called).ok_or_else(|| {
        message!(
            "`{}` is not a piece; `rules` lists them",
            "没有 `{}` 这种棋子，输入 规则 可查看所有棋子",
            excerpt(text, 20)
        )
    })
}
