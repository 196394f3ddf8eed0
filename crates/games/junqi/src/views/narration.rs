//! Events in words, as one viewer would tell them.

use qipai_engine::{Lang, Seat, Words, tr};
use qipai_parts::{Line, Marks, Tone};

use super::diagram::draw_board;
use super::text::result_text;
use crate::rules::{Event, MoveResult, Outcome, Piece, View, are_enemies};

/// The width of the longest move, such as `h12-h13`, and a gap.
const MOVE_WIDTH: usize = 9;

pub(super) fn narrate(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
    let by = |seat| Line::default().gap(2).join(seat_label(seat, names)).gap(2);
    match *event {
        Event::Began(_) | Event::Arranged { .. } => Vec::new(),
        Event::Started if view.seat.is_none() => draw_board(view, &Marks::new(), lang),
        Event::Started => Vec::new(),
        Event::Moved(result) => {
            let flags = result.flags.into_iter().flatten().filter_map(|flag| {
                let point = view.public.points[flag.index()]?;
                Some(by(flag.seat()).put(
                    Tone::Accent,
                    tr!(lang, "the marshal is dead: the flag is on {point}", "司令阵亡，军旗在 {point}"),
                ))
            });
            [by(result.piece.seat()).join(move_line(&result, view, names, lang))]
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
            let title = Line::new(Tone::Accent, result_text(&view.public, names, lang)).put(Tone::Plain, why);
            [Line::default()]
                .into_iter()
                .chain(draw_board(view, &Marks::new(), lang))
                .chain([Line::heading(title)])
                .collect()
        }
    }
}

pub(super) fn seat_label(seat: Seat, names: &[String]) -> Line {
    Line::new(Tone::Side { seat, marked: false }, format!(" {seat} ")).gap(1).join(Line::name(seat, names))
}

/// Adds to each name what that seat is to the viewer.
pub(super) fn with_roles(view: &View, names: &[String], lang: Lang) -> Vec<String> {
    let named = |(seat, name): (Seat, &String)| match role(view, seat, lang) {
        Some(role) => tr!(lang, "{name} ({role})", "{role}（{name}）"),
        None => name.clone(),
    };
    Seat::all(names.len()).zip(names).map(named).collect()
}

/// What another seat is to a seated viewer. English goes by the side of the board, and Chinese by the order of play.
fn role(view: &View, seat: Seat, lang: Lang) -> Option<&'static str> {
    let me = view.seat.filter(|&me| me != seat)?;
    let rules = view.public.rules;
    let is_next = view.public.order_from(me)[1] == seat;
    let by_order = if is_next { "下家" } else { "上家" };
    let words = match (rules.arm(seat) + 4 - rules.arm(me)) % 4 {
        1 => Words("right enemy", by_order),
        3 => Words("left enemy", by_order),
        _ if are_enemies(me, seat) => Words("enemy", "对手"),
        _ => Words("partner", "对家"),
    };
    Some(words.get(lang))
}

fn move_line(result: &MoveResult, view: &View, names: &[String], lang: Lang) -> Line {
    let line = Line::plain(format!("{}-{}", result.from, result.to)).pad(MOVE_WIDTH);
    let mover = view.ranks[result.piece.index()].map_or("", |kind| kind.name().get(lang));
    let Some(target) = result.target else {
        return line.put(Tone::Faint, mover);
    };
    let is_movers_side = view.seat.is_none_or(|me| !are_enemies(me, result.piece.seat()));
    let tone = match result.outcome {
        Outcome::Win | Outcome::Lose if (result.outcome == Outcome::Win) == is_movers_side => Tone::Good,
        Outcome::Win | Outcome::Lose => Tone::Bad,
        _ => Tone::Accent,
    };
    let target = whose_piece(target, view, names, lang);
    let fight = match result.outcome {
        Outcome::Win => tr!(lang, "{mover} takes {target}", "{mover}吃掉了{target}"),
        Outcome::Lose => tr!(lang, "{mover} attacks {target} and dies", "{mover}进攻{target}，阵亡"),
        Outcome::Both => tr!(lang, "{mover} attacks {target}, and both die", "{mover}与{target}同归于尽"),
        Outcome::Move | Outcome::Repelled => {
            tr!(lang, "{mover} attacks {target} in a camp, to no effect", "{mover}进攻行营里{target}，无效")
        }
    };
    line.put(tone, fight.trim_start())
}

/// A piece by its owner, and by its rank if the viewer can see that.
fn whose_piece(piece: Piece, view: &View, names: &[String], lang: Lang) -> String {
    let kind = view.ranks[piece.index()].map_or(Words("piece", "棋子"), |kind| kind.name()).get(lang);
    match (view.seat, role(view, piece.seat(), lang)) {
        (Some(_), Some(role)) => tr!(lang, "your {role}'s {kind}", "{role}的{kind}"),
        (Some(_), None) => tr!(lang, "your {kind}", "你的{kind}"),
        (None, _) => tr!(lang, "{}'s {kind}", " {} 的{kind}", names[piece.seat()]),
    }
}
