//! The questions of `moves` and `advise`.

use qipai_engine::{
    Answer, Audience, Dice, Field, FieldKind, Game, Message, Positions, Screen, Seat, Seats, Seen, Table,
    Text, message, read_fields,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::board::Board;
use crate::notation::read_point;
use crate::piece::PIECES;
use crate::point::POINTS;
use crate::rules::{FIRST_EXIT_TURN, MOST_MISSED};
use crate::text::explain;
use crate::{
    Action, Event, Exit, Illegal, Junqi, Kind, Layout, March, Memory, Outcome, Phase, Piece, Point, Preset,
    Public, Setup,
};

#[derive(Deserialize)]
struct MovesQuestion {
    position: String,
    from: Value,
    #[serde(default)]
    rules: crate::options::Chosen,
}

#[derive(Deserialize)]
struct AdviseQuestion {
    seat: Seat,
    layout: Option<Layout>,
    #[serde(default)]
    history: Vec<Value>,
    #[serde(default)]
    rules: crate::options::Chosen,
}

impl Positions for Junqi {
    const MOVES_FIELDS: &'static [Field] = &[
        Field {
            name: "position",
            kind: FieldKind::Text,
            help: "A seat and a letter, or two dots, for each point, row by row",
        },
        Field { name: "from", kind: FieldKind::Text, help: "Such as i6, or 11,8" },
    ];
    const ADVISE_FIELDS: &'static [Field] = &[
        Field {
            name: "seat",
            kind: FieldKind::Number,
            help: "The seat to move; alone, it asks for a layout",
        },
        Field { name: "layout", kind: FieldKind::Text, help: "That seat's 30 letters" },
        Field { name: "history", kind: FieldKind::List, help: "Every event so far, as JSON" },
    ];

    fn moves(position: &Map<String, Value>) -> Result<Answer, Message> {
        let question: MovesQuestion = read_fields(position, Self::MOVES_FIELDS)?;
        let from = read_point(&question.from.as_str().map_or_else(|| question.from.to_string(), Into::into))?;
        let bad = || {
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
        let pieces: Vec<_> =
            question.position.trim().as_bytes().chunks(2).map(read).collect::<Option<_>>().ok_or_else(bad)?;
        let pieces: [Option<(Seat, Kind)>; POINTS] = pieces.try_into().map_err(|_| bad())?;
        let (seat, kind) = pieces[from.index()]
            .ok_or_else(|| message!("there is no piece on {from}", "{from} 上没有棋子"))?;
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
        if Setup::from(rules) != Setup::from(crate::options::Chosen::default()) {
            return Err(message!("advice is given only under the default rules", "只能按默认规则给出建议"));
        }
        let mut rules = Setup { dealt: false, ..Setup::recorded(Preset::Standard, 4, seat) };
        let mut table = Table::<Junqi>::new(rules).map_err(|illegal| explain(&illegal))?;
        let Some(layout) = layout else {
            if !history.is_empty() {
                return Err(message!(
                    "a history needs the seat's `layout`",
                    "给出 history 时也要给出 `layout`"
                ));
            }
            table.deal(&mut Dice::new(0)).map_err(|illegal| explain(&illegal))?;
            return Ok((table, seat));
        };
        layout.check(rules.preset).map_err(|illegal| explain(&illegal))?;
        let first = history.first().and_then(|event| actor(event, &Public::new(&rules)));
        rules.first = first.filter(|first| first.0 < 4).unwrap_or(seat);

        let mut witness = Witness {
            public: Public { phase: Phase::Playing, ..Public::new(&rules) },
            seat,
            layout,
            events: Vec::new(),
        };
        witness.events.extend([Event::Began(rules), Event::Arranged { seat, layout }, Event::Started]);
        for (at, event) in history.iter().enumerate() {
            let place = message!("history, event {}", "history 第 {} 项", at + 1);
            witness.watch(event, history.get(at + 1)).map_err(|problem| problem.at(&place))?;
        }
        let Witness { mut public, events, .. } = witness;
        public.check_quiet();
        if !public.waiting_for().contains(seat) {
            return Err(explain(&if public.phase == Phase::Playing {
                Illegal::NotYourTurn
            } else {
                Illegal::WrongPhase(public.phase)
            }));
        }
        let mut memory = Memory::default();
        events.iter().for_each(|event| Junqi::remember(&mut memory, event));
        let (ranks, fits): ([_; PIECES], _) = memory.own.imagine(&mut Dice::new(0));
        if !fits {
            return Err(message!(
                "no armies could have given these moves and fights",
                "没有任何布局能得出这些走法和战果"
            ));
        }
        let log = events.into_iter().map(|event| (Audience::Only(Seats::only(seat)), event));
        table.resume(Junqi::of(public, ranks), log);
        Ok((table, seat))
    }

    fn advice(seen: &Seen<'_, Self>, action: &Action) -> Answer {
        let words = Message::new(|lang| match action {
            Action::Move(..) => Junqi::show(&seen.view, action, lang).text(),
            other => Junqi::notate(other),
        });
        Answer { json: Map::from_iter([("move".into(), Junqi::write_move(action))]), words }
    }

    fn question(seen: &Seen<'_, Self>) -> Option<Value> {
        let (public, usual) = (&seen.view.public, json!(Setup::from(crate::options::Chosen::default())));
        let mut question = match public.phase {
            Phase::Arranging => json!({"seat": seen.seat}),
            Phase::Playing => {
                json!({"seat": seen.seat, "layout": seen.view.layout(), "history": history(seen)})
            }
            _ => return None,
        };
        let rules = json!(public.rules);
        for key in
            ["preset", "seats", "visibility", "quiet"].into_iter().filter(|key| rules[key] != usual[key])
        {
            question["rules"][key] = rules[key].clone();
        }
        for event in seen.events() {
            if let Event::Arranged { seat, layout } = event
                && *seat != seen.seat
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

/// The events as `advise` takes them. A second board follows along, to tell where flags stood and who was next.
fn history(seen: &Seen<'_, Junqi>) -> Vec<Value> {
    let mut public = Public { phase: Phase::Playing, ..Public::new(&seen.view.public.rules) };
    let tell = |event: &Event| match *event {
        Event::Marched(march) => {
            let stands_on = |flag: Piece| Point::all().find(|&point| public.cells[point] == Some(flag));
            let flags: Vec<Point> = march.flags.into_iter().flatten().filter_map(stands_on).collect();
            let mut told = vec![json!(march.from), json!(march.to), json!(march.outcome)];
            told.extend((!flags.is_empty() || march.ranks.is_some()).then(|| json!(flags)));
            told.extend(march.ranks.map(|ranks| json!(ranks)));
            public.follow(&march);
            Some(told.into())
        }
        Event::Skipped { seat, count } => {
            public.pass_turn();
            Some(json!({"timeout": seat, "count": count, "next": public.turn}))
        }
        Event::Out { seat, why } => {
            public.remove(seat);
            Some(json!({"out": seat, "why": why, "next": public.turn}))
        }
        _ => None,
    };
    seen.events().filter_map(tell).collect()
}

fn typed<T: serde::de::DeserializeOwned>(value: &Value) -> Result<T, Message> {
    T::deserialize(value).map_err(|error| Message::raw(qipai_engine::excerpt(&error.to_string(), 200)))
}

/// Whose event this is.
fn actor(event: &Value, public: &Public) -> Option<Seat> {
    let named = ["timeout", "out", "left"].iter().find_map(|key| typed(event.get(key)?).ok());
    named.or_else(|| Some(public.cells[typed::<Point>(&event[0]).ok()?]?.seat()))
}

/// Follows a game as one seat saw it, taking each fight's outcome on trust.
struct Witness {
    public: Public,
    seat: Seat,
    layout: Layout,
    events: Vec<Event>,
}

impl Witness {
    fn watch(&mut self, event: &Value, next: Option<&Value>) -> Result<(), Message> {
        let public = &mut self.public;
        let refuse = |illegal| Err(explain(&illegal));
        if public.phase != Phase::Playing || event.get("end").is_some() {
            return Err(message!("the game is over", "对局已经结束"));
        }
        let seat = actor(event, public).ok_or_else(|| {
            message!("this is no move of a piece, timeout or exit", "这不是走子、超时或出局")
        })?;
        let on_turn = seat == public.turn && public.rules.quiet.is_none_or(|limit| public.quiet <= limit);
        if event.get("timeout").is_some() {
            let count = public.missed.get(seat.index()).map(|missed| missed + 1);
            if !on_turn {
                return refuse(Illegal::NotYourTurn);
            } else if count == Some(MOST_MISSED)
                || event["count"].as_u64().is_some_and(|given| Some(given) != count.map(Into::into))
            {
                return Err(message!("the count of missed turns is wrong", "跳过的次数不对"));
            }
            public.missed[seat] += 1;
            self.events.push(Event::Skipped { seat, count: public.missed[seat] });
            public.pass_turn();
        } else if event.is_object() && public.alive.contains(seat) {
            let why = typed(&event["why"]).unwrap_or(Exit::Left);
            let last = self
                .events
                .iter()
                .rev()
                .find_map(|event| if let Event::Marched(march) = event { Some(march) } else { None });
            let was_attacked =
                last.and_then(|march| march.target).is_some_and(|target| target.seat() == seat);
            let fits = match why {
                Exit::Flag => was_attacked && last.is_some_and(|march| march.took_flag),
                Exit::NoMove => was_attacked || last.is_some_and(|march| march.piece.seat() == seat),
                Exit::Timeouts => on_turn && public.missed[seat] + 1 == MOST_MISSED,
                Exit::Resign => on_turn && public.turns + 1 >= FIRST_EXIT_TURN,
                Exit::Left => true,
            };
            if !fits {
                return Err(message!(
                    "seat {seat} cannot have gone out that way here",
                    "{seat} 号位此时不可能这样出局"
                ));
            }
            self.events.push(Event::Out { seat, why });
            public.remove(seat);
        } else if event.is_array() && on_turn {
            let march = self.march(event, next)?;
            self.public.follow(&march);
            self.events.push(Event::Marched(march));
        } else if event.get("left").is_none() || seat.0 >= public.rules.seats {
            return refuse(Illegal::NotYourTurn);
        }
        Ok(())
    }

    fn march(&self, event: &Value, next: Option<&Value>) -> Result<March, Message> {
        let (public, from, to, outcome): (_, Point, Point, Outcome) =
            (&self.public, typed(&event[0])?, typed(&event[1])?, typed(&event[2])?);
        let (piece, target) =
            (public.cells[from].ok_or_else(|| explain(&Illegal::NotYourPiece(from)))?, public.cells[to]);
        // Another seat's piece may be an engineer, for all that this seat knows.
        let kind =
            self.layout.0[piece.slot()].filter(|_| piece.seat() == self.seat).unwrap_or(Kind::Engineer);
        let turned = public.judge(from, to, kind).map_err(|illegal| explain(&illegal))?;
        let shown: Vec<Point> = typed::<Option<_>>(&event[3])?.unwrap_or_default();
        let flag = |fighter: Piece| {
            shown.iter().find_map(|&point| public.cells[point].filter(|flag| flag.seat() == fighter.seat()))
        };
        let flags = [flag(piece), target.and_then(flag)];
        let flags_fit = flags.iter().flatten().count() == shown.len()
            && flags.iter().zip(outcome.deaths()).all(|(flag, dies)| dies || flag.is_none());
        if target.is_none() != (outcome == Outcome::Move) || outcome == Outcome::Repelled || !flags_fit {
            return Err(message!("the outcome does not fit the board", "战果与棋盘不符"));
        }
        let took_flag = target
            .zip(next)
            .is_some_and(|(target, next)| next["out"] == target.seat().0 && next["why"] == "flag");
        Ok(March { piece, from, to, target, outcome, turned, took_flag, flags, ranks: None })
    }
}
