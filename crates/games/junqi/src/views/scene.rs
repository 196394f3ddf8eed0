//! The board on the page. Points are `[row, column]`.

use std::collections::{BTreeMap, BTreeSet};

use qipai_engine::{Events, Game, Lang, Notation, Seat, Step, tr};
use qipai_parts::{Json, Line, Summary, WebView, to_json, typescript};
use serde::Serialize;
use ts_rs::TS;

use super::text::{explain, result_text};
use crate::rules::{
    Action, Board, Ending, Event, Exit, Illegal, Junqi, Kind, MAX_MISSED, Outcome, Phase, Piece, Point,
    Public, Setup, View, for_each_move,
};

type Coords = [u8; 2];

/// Arranging an army is given the time of this many moves.
const ARRANGING_TIME: u32 = 5;

#[derive(Serialize, TS)]
pub(crate) struct Backdrop {
    points: Vec<Station>,
    roads: Vec<[Coords; 2]>,
    rails: Vec<[Coords; 2]>,
    /// Each seat's arm, anticlockwise from the bottom.
    arms: Vec<u8>,
    /// Each kind's letter and name, weakest first.
    kinds: Vec<(char, &'static str)>,
    /// Whether seats may resign and offer draws, and go out on missing `most_missed` turns.
    has_exits: bool,
    most_missed: u8,
}

#[derive(Serialize, TS)]
struct Station {
    at: Coords,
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
    moves: Vec<(Coords, Vec<Coords>)>,
    /// Which of `skip`, `resign` and `draw` the viewer may say now.
    commands: Vec<String>,
    /// Why the viewer, who is to move, may not say each of the others.
    #[ts(type = "Record<string, string>")]
    refusals: BTreeMap<String, String>,
    /// The seat that has just declined a draw.
    declined: Option<u8>,
    /// How many more moves without a fight would draw the game.
    quiet_left: Option<u16>,
    /// The viewer's own layout, as its 30 letters, until play starts.
    layout: Option<String>,
}

#[derive(Serialize, TS)]
struct Army {
    /// Each piece's number, its point, and its kind's letter if the viewer knows it.
    pieces: Vec<(usize, Coords, Option<char>)>,
    alive: bool,
    /// Why it is out.
    #[ts(type = "'flag' | 'no_move' | 'timeouts' | 'resign' | 'left' | null")]
    exit: Option<Exit>,
    /// Whether everyone has been shown its flag.
    flag_shown: bool,
    missed: u8,
    /// The route of its last move.
    latest: Option<Vec<Coords>>,
}

#[derive(Serialize, TS)]
struct Marched {
    piece: usize,
    /// Every point on the way, both ends included.
    route: Vec<Coords>,
    #[ts(inline)]
    outcome: Outcome,
    /// A flag was taken or shown.
    flag: bool,
}

/// The points along which the page animates a move. The rules keep only its ends, so this is the single step
/// by road, or else a shortest path by rail: one that is clear now, if there is any.
fn route(public: &Public, from: Point, to: Point) -> Vec<Coords> {
    let by_rail = if public.board().links(from).roads.contains(&to) {
        None
    } else {
        rail_path(public, from, to, true).or_else(|| rail_path(public, from, to, false))
    };
    by_rail.unwrap_or(vec![from, to]).into_iter().map(Point::coords).collect()
}

/// Finds a shortest path by breadth-first search.
fn rail_path(public: &Public, from: Point, to: Point, must_be_clear: bool) -> Option<Vec<Point>> {
    // This is both the queue and the search tree: each point comes with the index of its parent.
    let mut reached = vec![(from, 0)];
    let mut at = 0;
    while reached.get(at)?.0 != to {
        for &next in &public.board().links(reached[at].0).rails {
            let is_open = next == to || !must_be_clear || public.cells[next].is_none();
            if is_open && reached.iter().all(|&(point, _)| point != next) {
                reached.push((next, at));
            }
        }
        at += 1;
    }
    let mut path = vec![to];
    while at > 0 {
        at = reached[at].1;
        path.push(reached[at].0);
    }
    path.reverse();
    Some(path)
}

/// Why a seat is out, if it is.
fn exit_of<'a>(seat: Seat, events: impl Events<'a, Event>) -> Option<Exit> {
    events.rev().find_map(|event| match event {
        Event::Out { seat: out, why } if *out == seat => Some(*why),
        _ => None,
    })
}

/// Says how a seat of the losing team went out.
fn defeat_text(name: &str, exit: Exit, lang: Lang) -> String {
    match exit {
        Exit::Flag => tr!(lang, "{name} lost the flag", "{name} 军旗被夺"),
        Exit::NoMove => tr!(lang, "{name} had no move left", "{name} 无棋可走"),
        Exit::Timeouts => tr!(lang, "{name} missed {MAX_MISSED} turns", "{name} {MAX_MISSED} 次未走"),
        Exit::Resign => tr!(lang, "{name} resigned", "{name} 投降"),
        Exit::Left => tr!(lang, "{name} left the table", "{name} 离开了对局"),
    }
}

/// Tries an action on a game built from the view. No hidden rank decides whether a command is accepted.
fn check_command(view: &View, seat: Seat, action: Action, lang: Lang) -> Result<(), String> {
    let mut game = Junqi::from_parts(view.public, view.ranks);
    game.apply(&Step::Act(seat, action), &mut |_, _| {}).map_err(|illegal| {
        let why = explain(&illegal);
        let why = why.get(lang);
        match illegal {
            Illegal::TooEarly => {
                tr!(lang, "{why}; this is turn {}", "{why}，现在是第 {} 步", view.public.turns + 1)
            }
            _ => why.to_string(),
        }
    })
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
            has_exits: setup.preset.variant().exits,
            most_missed: MAX_MISSED,
        })
    }

    fn scene<'a>(view: &View, events: impl Events<'a, Event>, lang: Lang) -> Json {
        let public = &view.public;
        let army = |seat: Seat| Army {
            pieces: public
                .army(seat)
                .map(|(piece, point)| {
                    (piece.index(), point.coords(), view.ranks[piece.index()].map(Kind::letter))
                })
                .collect(),
            alive: public.alive.contains(seat),
            exit: if public.alive.contains(seat) { None } else { exit_of(seat, events.clone()) },
            flag_shown: Piece::army(seat).any(|piece| public.shown[piece.index()] == Some(Kind::Flag)),
            missed: public.missed[seat],
            latest: public.latest[seat].map(|(from, to)| route(public, from, to)),
        };
        // A move is still the latest thing to show after the exits and the ending that it caused.
        let last_event = events.clone().rev().find(|event| {
            !matches!(event, Event::Out { why: Exit::Flag | Exit::NoMove, .. } | Event::Over(_))
        });
        let declined = match last_event {
            Some(Event::DrawAnswered { seat, accepted: false }) => Some(seat.0),
            _ => None,
        };
        let march = match last_event {
            Some(Event::Moved(result)) => Some(Marched {
                piece: result.piece.index(),
                route: route(public, result.from, result.to),
                outcome: result.outcome,
                flag: result.took_flag || result.flags.iter().any(Option::is_some),
            }),
            _ => None,
        };
        let mut moves: Vec<(Coords, Vec<Coords>)> = Vec::new();
        let mut commands = Vec::new();
        let mut refusals = BTreeMap::new();
        if let Some(seat) = view.seat.filter(|&seat| public.phase == Phase::Playing && public.turn == seat) {
            for_each_move(public, &view.ranks, seat, |_, from, to| match moves.last_mut() {
                Some((last, ends)) if *last == from.coords() => ends.push(to.coords()),
                _ => moves.push((from.coords(), vec![to.coords()])),
            });
            for action in [Action::Skip, Action::Resign, Action::OfferDraw] {
                let command = Self::notate(&action);
                match check_command(view, seat, action, lang) {
                    Ok(()) => commands.push(command),
                    Err(why) => {
                        refusals.insert(command, why);
                    }
                }
            }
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
            refusals,
            declined,
            quiet_left: public.rules.quiet.map(|limit| limit.saturating_add(1).saturating_sub(public.quiet)),
            layout: view.seat.filter(|_| public.phase == Phase::Arranging).map(|_| view.layout().to_string()),
        })
    }

    fn summary<'a>(view: &View, events: impl Events<'a, Event>, names: &[String], lang: Lang) -> Summary {
        let public = &view.public;
        let details = match public.phase {
            Phase::Over(Ending::Won { team }) => {
                let losers = public.rules.all_seats().filter(|seat| seat.0 % 2 != team);
                losers
                    .filter_map(|seat| Some(defeat_text(&names[seat], exit_of(seat, events.clone())?, lang)))
                    .collect()
            }
            Phase::Over(ending) => vec![ending.words().get(lang).into()],
            _ => Vec::new(),
        };
        Summary { headline: result_text(public, names, lang), details, winners: public.winners().collect() }
    }

    fn log(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        match event {
            Event::Started | Event::Over(_) => Vec::new(),
            _ => super::narration::narrate(event, view, names, lang),
        }
    }

    fn clock_multiplier(view: &View) -> u32 {
        if view.public.phase == Phase::Arranging { ARRANGING_TIME } else { 1 }
    }
}
