//! The board on the page. Points are `[row, column]`.

use std::collections::BTreeSet;

use qipai_engine::{Events, Game, Lang, Notation, Seat, Step};
use qipai_parts::{Json, Line, Screen, Summary, WebView, to_json, typescript};
use serde::Serialize;
use ts_rs::TS;

use crate::rules::{
    Action, Board, Event, Junqi, Kind, MAX_MISSED, Outcome, Phase, Point, Public, Setup, View, for_each_move,
};
use crate::views::screen::verdict;

type Place = [u8; 2];

#[derive(Serialize, TS)]
pub(crate) struct Backdrop {
    points: Vec<Station>,
    roads: Vec<[Place; 2]>,
    rails: Vec<[Place; 2]>,
    /// Each seat's arm, anticlockwise from the bottom.
    arms: Vec<u8>,
    /// Each kind's letter and name, weakest first.
    kinds: Vec<(char, &'static str)>,
    most_missed: u8,
}

#[derive(Serialize, TS)]
struct Station {
    at: Place,
    /// As moves spell it.
    name: String,
    #[ts(type = "'post' | 'camp' | 'headquarters'")]
    kind: &'static str,
}

#[derive(Serialize, TS)]
pub(crate) struct Scene {
    #[ts(type = "'arranging' | 'playing' | 'answering' | 'over'")]
    phase: &'static str,
    turn: u8,
    turns: u32,
    armies: Vec<Army>,
    /// The move that has just been made.
    march: Option<Marched>,
    /// Where each of the viewer's pieces may go now.
    moves: Vec<(Place, Vec<Place>)>,
    /// Which of `skip`, `resign` and `draw` the viewer may say now.
    commands: Vec<String>,
}

#[derive(Serialize, TS)]
struct Army {
    /// Each piece's number, its point, and its kind's letter if the viewer knows it.
    pieces: Vec<(usize, Place, Option<char>)>,
    alive: bool,
    missed: u8,
    /// The route of its last move.
    latest: Option<Vec<Place>>,
}

#[derive(Serialize, TS)]
struct Marched {
    piece: usize,
    /// Every point on the way, both ends included.
    route: Vec<Place>,
    #[ts(inline)]
    outcome: Outcome,
    /// A flag was taken or shown.
    flag: bool,
}

/// The shortest way by rail, a clear one if there is any now, or else the single step.
fn route(public: &Public, from: Point, to: Point) -> Vec<Place> {
    let links = public.board().links(from);
    let by_rail =
        |must_be_clear| (!links.roads.contains(&to)).then(|| rail_way(public, from, to, must_be_clear))?;
    by_rail(true)
        .or_else(|| by_rail(false))
        .unwrap_or(vec![from, to])
        .into_iter()
        .map(Point::coords)
        .collect()
}

fn rail_way(public: &Public, from: Point, to: Point, must_be_clear: bool) -> Option<Vec<Point>> {
    let (mut reached, mut at) = (vec![(from, 0)], 0);
    while reached.get(at)?.0 != to {
        for &next in &public.board().links(reached[at].0).rails {
            let is_open = next == to || !must_be_clear || public.cells[next].is_none();
            if is_open && reached.iter().all(|&(point, _)| point != next) {
                reached.push((next, at));
            }
        }
        at += 1;
    }
    let back = std::iter::successors(Some(at), |&at| (at > 0).then(|| reached[at].1));
    Some(back.map(|at| reached[at].0).collect::<Vec<_>>().into_iter().rev().collect())
}

impl WebView for Junqi {
    const PAGE_TYPES: Option<fn() -> String> = Some(typescript::<Scene, Backdrop>);

    fn backdrop(setup: &Setup, lang: Lang) -> Json {
        let board = Board::of(setup.preset);
        let station = |point: Point| {
            let kind = match board.links(point) {
                links if links.is_camp => "camp",
                links if links.is_headquarters => "headquarters",
                _ => "post",
            };
            Station { at: point.coords(), name: point.to_string(), kind }
        };
        let edges = |by_rail: bool| {
            let ends =
                |from: Point| if by_rail { &board.links(from).rails } else { &board.links(from).roads };
            let edges =
                Point::all().flat_map(|from| ends(from).iter().map(move |&to| [from.min(to), from.max(to)]));
            edges.collect::<BTreeSet<_>>().into_iter().map(|edge| edge.map(Point::coords)).collect()
        };
        to_json(&Backdrop {
            points: Point::all().map(station).collect(),
            roads: edges(false),
            rails: edges(true),
            arms: setup.all_seats().map(|seat| setup.arm(seat)).collect(),
            kinds: Kind::ALL.map(|kind| (kind.letter(), kind.name().get(lang))).into(),
            most_missed: MAX_MISSED,
        })
    }

    fn scene<'a>(view: &View, told: impl Events<'a, Event>, _: Lang) -> Json {
        let public = &view.public;
        let army = |seat: Seat| Army {
            pieces: public
                .army(seat)
                .map(|(piece, point)| {
                    (piece.index(), point.coords(), view.ranks[piece.index()].map(Kind::letter))
                })
                .collect(),
            alive: public.alive.contains(seat),
            missed: public.missed[seat],
            latest: public.latest[seat].map(|(from, to)| route(public, from, to)),
        };
        let march = told.rev().find(|event| !matches!(event, Event::Out { .. } | Event::Over(_)));
        let march = march.and_then(|event| match event {
            Event::Moved(march) => Some(Marched {
                piece: march.piece.index(),
                route: route(public, march.from, march.to),
                outcome: march.outcome,
                flag: march.took_flag || march.flags.iter().any(Option::is_some),
            }),
            _ => None,
        });
        let (mut moves, mut commands): (Vec<(Place, Vec<Place>)>, _) = Default::default();
        if let Some(seat) = view.seat.filter(|&seat| public.phase == Phase::Playing && public.turn == seat) {
            for_each_move(public, &view.ranks, seat, |_, from, to| match moves.last_mut() {
                Some((last, ends)) if *last == from.coords() => ends.push(to.coords()),
                _ => moves.push((from.coords(), vec![to.coords()])),
            });
            // None of these reads a hidden rank before it is accepted.
            let accepts = |&action: &Action| {
                let mut game = Junqi::from_parts(*public, view.ranks);
                game.apply(&Step::Act(seat, action), &mut |_, _| {}).is_ok()
            };
            let said = [Action::Skip, Action::Resign, Action::OfferDraw].into_iter().filter(accepts);
            commands = said.map(|action| Self::notate(&action)).collect();
        }
        to_json(&Scene {
            phase: match public.phase {
                Phase::Dealing | Phase::Arranging => "arranging",
                Phase::Playing => "playing",
                Phase::Answering => "answering",
                Phase::Over(_) => "over",
            },
            turn: public.turn.0,
            turns: public.turns,
            armies: public.rules.all_seats().map(army).collect(),
            march,
            moves,
            commands,
        })
    }

    fn summary<'a>(view: &View, _: impl Events<'a, Event>, names: &[String], lang: Lang) -> Summary {
        let public = &view.public;
        let why = if let Phase::Over(ending) = public.phase { ending.words().get(lang) } else { "" };
        Summary {
            headline: verdict(public, names, lang),
            details: Some(why.into()).filter(|_| !why.is_empty()).into_iter().collect(),
            winners: public.winners().collect(),
        }
    }

    fn log(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        match event {
            Event::Started | Event::Over(_) => Vec::new(),
            _ => Self::narrate(event, view, names, lang),
        }
    }

    fn clock_multiplier(view: &View) -> u32 {
        if view.public.phase == Phase::Arranging { 5 } else { 1 }
    }
}
