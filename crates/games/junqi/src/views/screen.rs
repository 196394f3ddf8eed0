//! The table in the terminal.

use qipai_engine::{InfoState, Lang, Message, Notation, Words, tr};
use qipai_parts::{Line, Marks, Screen, Tone};

use super::diagram::draw_board;
use super::narration::{narrate, seat_label, with_roles};
use super::text::move_words;
use crate::rules::{Action, Event, Junqi, KindSet, Phase, View};

/// An enemy piece is listed once it has been narrowed to this many kinds.
const MAX_LISTED_KINDS: usize = 7;
const POINTS_PER_ROW: usize = 3;
/// A longer row of the counter would not fit a small terminal, so its kinds go on a line of their own.
const MAX_ROW_WIDTH: usize = 80;

impl Screen for Junqi {
    const TYPING: Words = Words(
        "i6 i7\tmove; while arranging, swap the two pieces\n\
         random  ready\tanother layout; start with this one\n\
         save FILE  load FILE\tkeep a layout as .jql, or fetch one\n\
         mark h12 general\tnote a guess on a hidden piece; mark h12 removes it\n\
         skip  resign  draw\tmiss the turn; give up; offer a draw",
        "i6 i7\t走棋；布阵时交换两个棋子\n\
         随机  完成\t换一个布局；用当前布局开始\n\
         保存 文件  载入 文件\t把布局存为 .jql，或载入\n\
         标记 h12 军长\t给暗子做标记，标记随棋子移动；标记 h12 清除\n\
         跳过  投降  求和\t放弃这一步；认输；提议和棋",
    );
    const REDRAWN: bool = true;

    fn table(view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        Junqi::marked_table(view, &Marks::new(), names, lang)
    }

    fn mark(view: &View, text: &str, marks: &mut Marks) -> Result<(), Message> {
        super::marks::mark(view, text, marks)
    }

    fn marked_table(view: &View, marks: &Marks, names: &[String], lang: Lang) -> Vec<Line> {
        let names = &with_roles(view, names, lang);
        let public = &view.public;
        let title = match public.phase {
            Phase::Dealing | Phase::Arranging => tr!(lang, "Arranging", "布阵"),
            _ => tr!(
                lang,
                "Turn {} · {} without a fight",
                "第 {} 步 · {} 步未吃子",
                public.turns + 1,
                public.quiet
            ),
        };
        let seats = public.rules.all_seats().map(|seat| {
            let state = match public.army(seat).count() {
                0 => tr!(lang, "out", "出局"),
                count => tr!(lang, "{count} pieces", "{count} 子"),
            };
            let latest = public.latest[seat].map(|(from, to)| format!("{from}-{to}")).unwrap_or_default();
            let missed = match public.missed[seat] {
                0 => String::new(),
                missed => tr!(lang, "{missed} missed", "跳过 {missed} 次"),
            };
            vec![
                seat_label(seat, names),
                Line::new(Tone::Faint, state),
                Line::plain(latest),
                Line::new(Tone::Bad, missed),
            ]
        });
        [Line::heading(Line::plain(title))]
            .into_iter()
            .chain(draw_board(view, marks, lang))
            .chain(Line::columns(seats.collect(), |column| column == 1))
            .collect()
    }

    fn narrate(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        narrate(event, view, &with_roles(view, names, lang), lang)
    }

    fn ask(view: &View, names: &[String], lang: Lang) -> Line {
        Line::plain(match view.public.phase {
            Phase::Arranging => tr!(
                lang,
                "Name two points to swap them, or type random, load FILE or save FILE.",
                "输入两个位置交换棋子，或输入 随机、载入 文件、保存 文件。"
            ),
            Phase::Answering => {
                tr!(lang, "{} offers a draw: y or n.", "{} 求和：y 同意，n 拒绝。", names[view.public.turn])
            }
            _ => tr!(lang, "Your move: from and to, such as i6 i7.", "请走棋：起点和终点，例如 i6 i7。"),
        })
    }

    fn show(view: &View, action: &Action, lang: Lang) -> Line {
        Line::new(
            Tone::Strong,
            match *action {
                Action::Ready(layout) if layout == view.layout() => {
                    tr!(lang, "start with this layout", "用这个布局开始")
                }
                Action::Move(from, to) => move_words(view, from, to, lang),
                _ => Junqi::notate(action),
            },
        )
    }

    /// Lists the enemy pieces that have given something away. Those that look alike share a row.
    fn counter(info: &InfoState<'_, Self>, lang: Lang) -> Vec<Line> {
        let view = &info.view;
        let mut groups: Vec<(KindSet, Vec<String>)> = Vec::new();
        for (piece, point) in view.public.enemies(info.seat) {
            let kinds = info.memory.own.kinds(piece);
            if view.ranks[piece.index()].is_some() || !(1..=MAX_LISTED_KINDS).contains(&kinds.iter().count())
            {
                continue;
            }
            match groups.iter_mut().find(|(known, points)| *known == kinds && points.len() < POINTS_PER_ROW) {
                Some((_, points)) => points.push(point.to_string()),
                None => groups.push((kinds, vec![point.to_string()])),
            }
        }
        if groups.is_empty() {
            return Vec::new();
        }
        let rows = |(kinds, points): &(KindSet, Vec<String>)| {
            let points = Line::new(Tone::Strong, format!("  {}", points.join(" ")));
            let kinds = Line::plain(format!("  {}", kinds.in_words(lang)));
            if points.width() + kinds.width() <= MAX_ROW_WIDTH {
                vec![points.join(kinds)]
            } else {
                vec![points, kinds]
            }
        };
        let legend = tr!(lang, "  What enemy pieces can be:", "  敌子可能是：");
        std::iter::once(Line::new(Tone::Faint, legend)).chain(groups.iter().flat_map(rows)).collect()
    }
}
