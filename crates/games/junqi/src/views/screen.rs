//! The table in the terminal.

use qipai_engine::{InfoState, Lang, Notation, Seat, Words, tr};
use qipai_parts::{Line, Screen, Tone};

use super::diagram::draw_board;
use super::text::{move_words, result_text};
use crate::rules::{Action, Event, Junqi, MoveResult, Outcome, Phase, Piece, Point, View, are_enemies};

/// An enemy piece is listed once it has been narrowed to this many kinds.
const MAX_LISTED_KINDS: usize = 7;
const NOTE_WIDTH: usize = 13;
const NOTES_PER_ROW: usize = 4;

impl Screen for Junqi {
    const TYPING: Words = Words(
        "i6 i7\tmove; while arranging, swap the two pieces\n\
         random  ready\tanother layout; start with this one\n\
         save FILE  load FILE\tkeep a layout as .jql, or fetch one\n\
         skip  resign  draw\tmiss the turn; give up; offer a draw",
        "i6 i7\t走棋；布阵时交换两个棋子\n\
         随机  完成\t换一个布局；用当前布局开始\n\
         save 文件  load 文件\t把布局存为 .jql，或载入\n\
         跳过  投降  求和\t放弃这一步；认输；提议和棋",
    );
    const REDRAWN: bool = true;

    fn table(view: &View, names: &[String], lang: Lang) -> Vec<Line> {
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
            .chain(draw_board(view, lang))
            .chain(Line::columns(seats.collect(), |column| column == 1))
            .collect()
    }

    fn narrate(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        let by = |seat| Line::default().gap(2).join(seat_label(seat, names)).gap(2);
        match *event {
            Event::Began(_) | Event::Arranged { .. } => Vec::new(),
            Event::Started if view.seat.is_none() => draw_board(view, lang),
            Event::Started => Vec::new(),
            Event::Moved(result) => {
                let flags = result.flags.into_iter().flatten().filter_map(|flag| {
                    let point = view.public.points[flag.index()]?;
                    Some(by(flag.seat()).put(
                        Tone::Accent,
                        tr!(lang, "the marshal is dead: the flag is on {point}", "司令阵亡，军旗在 {point}"),
                    ))
                });
                [by(result.piece.seat()).join(move_line(&result, view, lang))]
                    .into_iter()
                    .chain(flags)
                    .collect()
            }
            Event::Skipped { seat, count } => {
                vec![by(seat).put(Tone::Faint, tr!(lang, "skip ({count})", "跳过（第 {count} 次）"))]
            }
            Event::Out { seat, why } => vec![by(seat).put(Tone::Bad, why.words().get(lang))],
            Event::DrawOffered { seat } => {
                vec![by(seat).put(Tone::Accent, tr!(lang, "draw offered", "求和"))]
            }
            Event::DrawAnswered { seat, accepted: true } => {
                vec![by(seat).put(Tone::Plain, tr!(lang, "accept", "同意"))]
            }
            Event::DrawAnswered { seat, accepted: false } => {
                vec![by(seat).put(Tone::Plain, tr!(lang, "decline", "拒绝"))]
            }
            Event::Over(ending) => {
                let why = match ending.words().get(lang) {
                    "" => String::new(),
                    why => format!(" · {why}"),
                };
                let title =
                    Line::new(Tone::Accent, result_text(&view.public, names, lang)).put(Tone::Plain, why);
                [Line::default()]
                    .into_iter()
                    .chain(draw_board(view, lang))
                    .chain([Line::heading(title)])
                    .collect()
            }
        }
    }

    fn ask(view: &View, names: &[String], lang: Lang) -> Line {
        Line::plain(match view.public.phase {
            Phase::Arranging => tr!(
                lang,
                "Name two points to swap them, or type random, load FILE or save FILE.",
                "输入两个位置交换棋子，或输入 随机、load 文件、save 文件。"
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

    /// Lists the enemy pieces that have given something away.
    fn counter(info: &InfoState<'_, Self>, lang: Lang) -> Vec<Line> {
        let view = &info.view;
        let knowledge = &info.memory.own;
        let is_informative = |(piece, _): &(Piece, Point)| {
            view.ranks[piece.index()].is_none()
                && (1..=MAX_LISTED_KINDS).contains(&knowledge.kinds(*piece).iter().count())
        };
        let notes: Vec<Line> = view
            .public
            .enemies(info.seat)
            .filter(is_informative)
            .map(|(piece, point)| {
                Line::new(Tone::Faint, format!("  {point} "))
                    .put(Tone::Plain, knowledge.kinds(piece).letters())
                    .pad(NOTE_WIDTH)
            })
            .collect();
        if notes.is_empty() {
            return Vec::new();
        }
        let rows =
            notes.chunks(NOTES_PER_ROW).map(|row| row.iter().cloned().fold(Line::default(), Line::join));
        let legend = tr!(
            lang,
            "  Enemy ranks, from 1 engineer to 9 marshal:",
            "  敌子可能的军衔（1 工兵 … 9 司令，B 炸弹，M 地雷）："
        );
        std::iter::once(Line::new(Tone::Faint, legend)).chain(rows).collect()
    }
}

fn seat_label(seat: Seat, names: &[String]) -> Line {
    Line::new(Tone::Side { seat, marked: false }, format!(" {seat} ")).gap(1).join(Line::name(seat, names))
}

fn move_line(result: &MoveResult, view: &View, lang: Lang) -> Line {
    let name = |piece: Piece| view.ranks[piece.index()].map_or("?", |kind| kind.name().get(lang));
    let line = Line::plain(format!("{}-{}", result.from, result.to)).pad(9);
    let Some(target) = result.target else {
        return line.put(Tone::Faint, name(result.piece).trim_matches('?'));
    };
    let is_movers_side = view.seat.is_none_or(|me| !are_enemies(me, result.piece.seat()));
    let tone = match result.outcome {
        Outcome::Win | Outcome::Lose if (result.outcome == Outcome::Win) == is_movers_side => Tone::Good,
        Outcome::Win | Outcome::Lose => Tone::Bad,
        _ => Tone::Accent,
    };
    let fighters = tr!(lang, "{} attacks {}: ", "{} 攻 {}：", name(result.piece), name(target));
    line.put(Tone::Plain, fighters).put(tone, result.outcome.words().get(lang))
}
