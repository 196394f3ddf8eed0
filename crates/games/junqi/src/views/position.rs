//! Positions as JSON, for the commands `moves` and `advise` and for outside players.
//!
//! A question for `advise` gives only what one seat knows. To answer it, the hidden ranks are determinized
//! from its history.

use qipai_engine::{Audience, Game, InfoState, Message, Notation, Rng, Seat, Seats, Table, Words, message};
use qipai_parts::{Answer, Field, FieldKind, Positions, Screen, read_fields};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::history;
use super::notation::read_point;
use super::text::explain;
use crate::rules::{
    Action, Board, Event, Illegal, Junqi, Kind, Layout, Memory, Options, PLACEMENT_PRIOR, POINTS, Phase,
    Piece, Point, Preset, Setup,
};

#[derive(Deserialize)]
struct MovesQuestion {
    position: String,
    from: Value,
    #[serde(default)]
    rules: Options,
}

#[derive(Deserialize)]
struct AdviseQuestion {
    seat: Seat,
    layout: Option<Layout>,
    #[serde(default)]
    history: Vec<Value>,
    #[serde(default)]
    rules: Options,
}

impl Positions for Junqi {
    const MOVES_FIELDS: &'static [Field] = &[
        Field {
            name: "position",
            kind: FieldKind::Text,
            help: Words(
                "A seat and a letter, or two dots, for each point, row by row",
                "逐行写出每个位置：座位号加棋子字母，空位写两个点",
            ),
        },
        Field {
            name: "from",
            kind: FieldKind::Text,
            help: Words("Such as i6, or 11,8", "棋子的位置，如 i6 或 11,8"),
        },
    ];
    const ADVISE_FIELDS: &'static [Field] = &[
        Field {
            name: "seat",
            kind: FieldKind::Number,
            help: Words(
                "The seat to move; alone, it asks for a layout",
                "轮到的座位；只给这一项则返回一个布局",
            ),
        },
        Field {
            name: "layout",
            kind: FieldKind::Text,
            help: Words("That seat's 30 letters", "该座位的布局，30 个字母"),
        },
        Field {
            name: "history",
            kind: FieldKind::List,
            help: Words("Every event so far, as JSON", "至今的所有事件，JSON 格式"),
        },
    ];

    fn moves(position: &Map<String, Value>) -> Result<Answer, Message> {
        let question: MovesQuestion = read_fields(position, Self::MOVES_FIELDS)?;
        let from = read_point(&question.from.as_str().map_or_else(|| question.from.to_string(), Into::into))?;
        let malformed = || {
            message!(
                "`position` needs a seat and a letter, or two dots, for each of {POINTS} points",
                "`position` 应为 {POINTS} 个位置各给出座位和字母，或两个点"
            )
        };
        let read = |pair: &[u8]| match *pair {
            [b'.', b'.'] => Some(None),
            [seat @ b'0'..=b'3', letter] => {
                Some(Some((Seat(seat - b'0'), Kind::from_letter(letter.into())?)))
            }
            _ => None,
        };
        let pieces: Vec<_> = question
            .position
            .trim()
            .as_bytes()
            .chunks(2)
            .map(read)
            .collect::<Option<_>>()
            .ok_or_else(malformed)?;
        let pieces: [Option<(Seat, Kind)>; POINTS] = pieces.try_into().map_err(|_| malformed())?;
        let (seat, kind) = pieces[from.index()]
            .ok_or_else(|| message!("there is no piece on {from}", "{from} 上没有棋子"))?;
        // Move generation asks only whose piece stands on a point, so all of a seat's pieces can share one
        // identity.
        let cells = Point::all()
            .zip(pieces)
            .filter_map(|(point, piece)| Some((point, Piece::new(piece?.0, 0))))
            .collect();
        let legal: Vec<Point> =
            Board::of(question.rules.preset).destinations(&cells, from, seat, kind).collect();
        let words = match legal.iter().map(Point::to_string).collect::<Vec<_>>().join(" ") {
            names if names.is_empty() => message!("{from} cannot move", "{from} 无路可走"),
            names => Message::raw(names),
        };
        Ok(Answer { json: Map::from_iter([("legal".into(), json!(legal))]), words })
    }

    fn reconstruct(position: &Map<String, Value>) -> Result<(Table<Self>, Seat), Message> {
        let AdviseQuestion { seat, layout, history, rules } = read_fields(position, Self::ADVISE_FIELDS)?;
        if Setup::from(rules) != Setup::from(Options::default()) {
            return Err(message!("advice is given only under the default rules", "只能按默认规则给出建议"));
        }
        let rules = Setup { dealt: false, ..Setup::recorded(Preset::Standard, 4, seat) };
        let mut table = Table::<Junqi>::new(rules).map_err(|illegal| explain(&illegal))?;
        let Some(layout) = layout else {
            if !history.is_empty() {
                return Err(message!(
                    "a history needs the seat's `layout`",
                    "给出 history 时也要给出 `layout`"
                ));
            }
            table.deal(&mut Rng::new(0)).map_err(|illegal| explain(&illegal))?;
            return Ok((table, seat));
        };
        layout.check(rules.preset).map_err(|illegal| explain(&illegal))?;
        let (public, events) = history::read(&history, rules, seat, layout)?;
        if !public.waiting_for().contains(seat) {
            let illegal = match public.phase {
                Phase::Playing => Illegal::NotYourTurn,
                phase => Illegal::WrongPhase(phase),
            };
            return Err(explain(&illegal));
        }
        let mut memory = Memory::default();
        for event in &events {
            Junqi::update_memory(&mut memory, event);
        }
        let (ranks, fits) = memory.own.determinize(&PLACEMENT_PRIOR, &mut Rng::new(0));
        if !fits {
            return Err(message!(
                "no armies could have given these moves and fights",
                "没有任何布局能得出这些走法和战果"
            ));
        }
        let game = Junqi::from_parts(public, ranks);
        let mut log = Vec::new();
        for event in events {
            match event {
                // Every seat is told its own layout, so that the hand can be played on from here.
                Event::Arranged { .. } => log.extend(rules.all_seats().map(|seat| {
                    (Audience::Only(Seats::only(seat)), Event::Arranged { seat, layout: game.layout(seat) })
                })),
                _ => log.push((Audience::Everyone, event)),
            }
        }
        table.resume(game, log.into_iter());
        Ok((table, seat))
    }

    fn advice(info: &InfoState<'_, Self>, action: &Action) -> Answer {
        let words = Message::new(|lang| match action {
            Action::Move(..) => Junqi::show(&info.view, action, lang).text(),
            other => Junqi::notate(other),
        });
        Answer { json: Map::from_iter([("move".into(), Junqi::write_move(action))]), words }
    }

    fn question(info: &InfoState<'_, Self>) -> Option<Value> {
        let public = &info.view.public;
        let defaults = json!(Setup::from(Options::default()));
        let mut question = match public.phase {
            Phase::Arranging => json!({"seat": info.seat}),
            Phase::Playing => {
                json!({"seat": info.seat, "layout": info.view.layout(), "history": history::write(info)})
            }
            _ => return None,
        };
        let rules = json!(public.rules);
        for key in ["preset", "seats", "visibility", "quiet"] {
            if rules[key] != defaults[key] {
                question["rules"][key] = rules[key].clone();
            }
        }
        for event in info.events() {
            if let Event::Arranged { seat, layout } = event
                && *seat != info.seat
            {
                question["layouts"][seat.to_string()] = json!(layout);
            }
        }
        Some(question)
    }

    fn write_move(action: &Action) -> Value {
        match action {
            Action::Move(from, to) => json!([from, to]),
            other => Junqi::notate(other).into(),
        }
    }
}
