//! The board drawn in characters, turned to the viewer's side.

use qipai_engine::Lang;
use qipai_parts::{Line, Tone};

use crate::rules::{Kind, Piece, Point, SIDE, View};

pub(crate) fn board(view: &View, lang: Lang) -> Vec<Line> {
    let arm = view.seat.map_or(0, |seat| view.public.rules.arm(seat));
    let point_at = |row: i64, column: i64| Point::at(row, column).map(|point| point.rotated(arm));
    let links = |row, column| point_at(row, column).map(|point| view.public.board().links(point));
    // The centre's points stand two apart, so a rail passes through the gaps between them.
    let rail = |row: i64, column: i64, [down, right]: [i64; 2]| {
        let nearest = |sign: i64, skip: i64| {
            (skip..skip + 2)
                .find_map(|steps| point_at(row + sign * steps * down, column + sign * steps * right))
        };
        nearest(-1, 0)
            .zip(nearest(1, 1))
            .is_some_and(|(one, other)| view.public.board().links(one).rails.contains(&other))
    };
    // Names belong to the board, so from a side seat the letters run down and the numbers across.
    let label = |point: Option<Point>, letters: bool| {
        Line::new(
            Tone::Faint,
            point
                .map(|point| point.to_string().replace(|c: char| c.is_alphabetic() != letters, ""))
                .unwrap_or_default(),
        )
    };
    let across = (0..SIDE).fold(Line::default().gap(4), |line, column| {
        line.join(label(point_at(6, column).or(point_at(5, column)), arm.is_multiple_of(2)).right(2).pad(4))
    });
    let rows = (0..SIDE).map(|row| {
        let name = label(point_at(row, 6).or(point_at(row, 5)), !arm.is_multiple_of(2));
        let opening = if links(row, 0).is_some_and(|first| first.is_headquarters) { "[" } else { " " };
        let line = (0..SIDE).fold(name.clone().right(3).put(Tone::Faint, opening), |line, column| {
            let [north, south, west, east] =
                [[-1, 0], [1, 0], [0, -1], [0, 1]].map(|way| rail(row, column, way));
            let face = match point_at(row, column) {
                Some(point) if let Some(piece) = view.public.cells[point] => face(piece, point, view, lang),
                None if let Some(curve) = curve(row, column, view) => Line::new(Tone::Faint, curve),
                point => ground(point, [north, south, west, east], view),
            };
            let joint = match (links(row, column), links(row, column + 1)) {
                (Some(here), _) if here.is_camp => ")",
                (Some(here), _) if here.is_headquarters => "]",
                (_, Some(next)) if next.is_camp => "(",
                (_, Some(next)) if next.is_headquarters => "[",
                _ if east => "═",
                _ => " ",
            };
            line.join(face).put(Tone::Faint, joint)
        });
        line.gap(1).join(name)
    });
    [across.clone()].into_iter().chain(rows).chain([across]).collect()
}

/// Three columns: the owner, unless that is the viewer, and the rank if it can be seen.
fn face(piece: Piece, point: Point, view: &View, lang: Lang) -> Line {
    let (seat, kind) = (piece.seat(), view.ranks[piece.index()]);
    let owner = if view.seat == Some(seat) { " ".into() } else { seat.to_string() };
    let rank = match (kind, lang) {
        (None, _) => "? ".into(),
        (Some(kind), Lang::En) if view.seat == Some(seat) => format!("{} ", kind.letter()),
        (Some(kind), Lang::En) => format!(":{}", kind.letter()),
        (Some(kind), Lang::Zh) => kind
            .name()
            .1
            .chars()
            .nth(usize::from(matches!(kind, Kind::Engineer | Kind::Mine | Kind::Flag)))
            .into_iter()
            .collect::<String>(),
    };
    let marked = view.public.latest[seat].is_some_and(|(_, to)| to == point);
    Line::new(Tone::Side { seat, marked }, owner + &rank)
}

/// The curve between two arms, drawn in the corner where they meet.
fn curve(row: i64, column: i64, view: &View) -> Option<&'static str> {
    let curves = [((5, 5), " ╭─"), ((5, 11), "─╮ "), ((11, 5), " ╰─"), ((11, 11), "─╯ ")];
    curves
        .into_iter()
        .find(|&(place, _)| place == (row, column) && !view.public.variant().curves_use_corners)
        .map(|(_, curve)| curve)
}

/// An empty point, or a stretch of rail between two.
fn ground(point: Option<Point>, [north, south, west, east]: [bool; 4], view: &View) -> Line {
    let way = |one: bool, other: bool| usize::from(one) + usize::from(one && other);
    let middle = match (north || south, west || east) {
        (true, true) => {
            [['╚', '╝', '╩'], ['╔', '╗', '╦'], ['╠', '╣', '╬']][way(south, north)][way(west, east)]
        }
        (true, false) if point.is_some() => '╫',
        (true, false) => '║',
        (false, true) if point.is_some() => '╪',
        (false, true) => '═',
        (false, false) if point.is_some() => '·',
        (false, false) => ' ',
    };
    let was_left = view.public.latest.iter().flatten().any(|&(from, _)| Some(from) == point);
    let side = |rail| if rail { "═" } else { " " };
    let line = Line::new(Tone::Faint, side(west));
    if was_left { line.put(Tone::Accent, "*") } else { line.put(Tone::Faint, middle.to_string()) }
        .put(Tone::Faint, side(east))
}
