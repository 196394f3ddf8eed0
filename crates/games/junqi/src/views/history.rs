//! The `history` of a question for `advise`: a game's events as one seat saw them.
//!
//! A move is `[from, to, outcome]`, and then the points of any flags that it showed. A missed turn is an
//! object with the key `timeout`, and an exit one with the key `out` or `left`.

use qipai_engine::{InfoState, Message, Seat, message};
use serde_json::{Value, json};

use super::text::explain;
use crate::rules::{
    Event, Exit, FIRST_EXIT_TURN, Illegal, Junqi, Kind, Layout, MAX_MISSED, MoveResult, Outcome, Phase,
    Piece, Point, Public, Setup,
};

/// Writes the history. It replays the events on a board of its own, to tell where flags stood and who was
/// next.
pub(super) fn write(info: &InfoState<'_, Junqi>) -> Vec<Value> {
    let mut public = Public { phase: Phase::Playing, ..Public::new(&info.view.public.rules) };
    let write_event = |event: &Event| match *event {
        Event::Moved(result) => {
            let stands_on = |flag: Piece| Point::all().find(|&point| public.cells[point] == Some(flag));
            let flags: Vec<Point> = result.flags.into_iter().flatten().filter_map(stands_on).collect();
            let mut fields = vec![json!(result.from), json!(result.to), json!(result.outcome)];
            if !flags.is_empty() || result.ranks.is_some() {
                fields.push(json!(flags));
            }
            if let Some(ranks) = result.ranks {
                fields.push(json!(ranks));
            }
            public.apply_move(&result);
            Some(fields.into())
        }
        Event::Skipped { seat, count } => {
            public.pass_turn();
            Some(json!({"timeout": seat, "count": count, "next": public.turn}))
        }
        Event::Out { seat, why } => {
            public.eliminate(seat);
            Some(json!({"out": seat, "why": why, "next": public.turn}))
        }
        _ => None,
    };
    info.events().filter_map(write_event).collect()
}

/// Returns the board that `history` leads to, and the events that `seat` was told. The seat of the first
/// event is taken to have opened.
pub(super) fn read(
    history: &[Value],
    mut rules: Setup,
    seat: Seat,
    layout: Layout,
) -> Result<(Public, Vec<Event>), Message> {
    let first = history.first().and_then(|event| actor(event, &Public::new(&rules)));
    rules.first = first.filter(|first| first.0 < rules.seats).unwrap_or(seat);
    let mut reader = Reader {
        public: Public { phase: Phase::Playing, ..Public::new(&rules) },
        seat,
        layout,
        events: vec![Event::Began(rules), Event::Arranged { seat, layout }, Event::Started],
    };
    for (at, event) in history.iter().enumerate() {
        let location = message!("history, event {}", "history 第 {} 项", at + 1);
        reader.read_event(event, history.get(at + 1)).map_err(|problem| problem.at(&location))?;
    }
    reader.public.check_quiet();
    Ok((reader.public, reader.events))
}

fn from_json<T: serde::de::DeserializeOwned>(value: &Value) -> Result<T, Message> {
    T::deserialize(value).map_err(Message::malformed)
}

/// Whose event this is.
fn actor(event: &Value, public: &Public) -> Option<Seat> {
    let named = ["timeout", "out", "left"].iter().find_map(|key| from_json(event.get(key)?).ok());
    named.or_else(|| Some(public.cells[from_json::<Point>(&event[0]).ok()?]?.seat()))
}

/// Follows a game as one seat saw it, taking each fight's outcome on trust.
struct Reader {
    public: Public,
    seat: Seat,
    layout: Layout,
    events: Vec<Event>,
}

impl Reader {
    /// `next` is the event that follows, which alone tells whether a move took a flag.
    fn read_event(&mut self, event: &Value, next: Option<&Value>) -> Result<(), Message> {
        let public = &self.public;
        if public.phase != Phase::Playing || event.get("end").is_some() {
            return Err(message!("the game is over", "对局已经结束"));
        }
        let seat = actor(event, public).ok_or_else(|| {
            message!("this is no move of a piece, timeout or exit", "这不是走子、超时或出局")
        })?;
        let on_turn = seat == public.turn && public.rules.quiet.is_none_or(|limit| public.quiet <= limit);
        if event.get("timeout").is_some() {
            self.read_timeout(event, seat, on_turn)
        } else if event.is_object() && public.alive.contains(seat) {
            self.read_exit(event, seat, on_turn)
        } else if event.is_array() && on_turn {
            let result = self.read_move(event, next)?;
            self.public.apply_move(&result);
            self.events.push(Event::Moved(result));
            Ok(())
        } else if event.get("left").is_some() && seat.0 < public.rules.seats {
            // A seat that is already out may leave the table, which changes nothing.
            Ok(())
        } else {
            Err(explain(&Illegal::NotYourTurn))
        }
    }

    fn read_timeout(&mut self, event: &Value, seat: Seat, on_turn: bool) -> Result<(), Message> {
        if !on_turn {
            return Err(explain(&Illegal::NotYourTurn));
        }
        let count = self.public.missed[seat] + 1;
        // The last missed turn is recorded as an exit instead.
        if count == MAX_MISSED || event["count"].as_u64().is_some_and(|given| given != u64::from(count)) {
            return Err(message!("the count of missed turns is wrong", "跳过的次数不对"));
        }
        self.public.missed[seat] = count;
        self.events.push(Event::Skipped { seat, count });
        self.public.pass_turn();
        Ok(())
    }

    fn read_exit(&mut self, event: &Value, seat: Seat, on_turn: bool) -> Result<(), Message> {
        let why = from_json(&event["why"]).unwrap_or(Exit::Left);
        let last_move = self.events.iter().rev().find_map(|event| match event {
            Event::Moved(result) => Some(result),
            _ => None,
        });
        let was_attacked =
            last_move.and_then(|result| result.target).is_some_and(|target| target.seat() == seat);
        let fits = match why {
            Exit::Flag => was_attacked && last_move.is_some_and(|result| result.took_flag),
            Exit::NoMove => was_attacked || last_move.is_some_and(|result| result.piece.seat() == seat),
            Exit::Timeouts => on_turn && self.public.missed[seat] + 1 == MAX_MISSED,
            Exit::Resign => on_turn && self.public.turns + 1 >= FIRST_EXIT_TURN,
            Exit::Left => true,
        };
        if !fits {
            return Err(message!(
                "seat {seat} cannot have gone out that way here",
                "{seat} 号位此时不可能这样出局"
            ));
        }
        self.events.push(Event::Out { seat, why });
        self.public.eliminate(seat);
        Ok(())
    }

    fn read_move(&self, event: &Value, next: Option<&Value>) -> Result<MoveResult, Message> {
        let public = &self.public;
        let from: Point = from_json(&event[0])?;
        let to: Point = from_json(&event[1])?;
        let outcome: Outcome = from_json(&event[2])?;
        let piece = public.cells[from].ok_or_else(|| explain(&Illegal::NotYourPiece(from)))?;
        let target = public.cells[to];
        // Another seat's piece may be an engineer, for all that this seat knows.
        let kind =
            self.layout.0[piece.slot()].filter(|_| piece.seat() == self.seat).unwrap_or(Kind::Engineer);
        let turned = public.check_move(from, to, kind).map_err(|illegal| explain(&illegal))?;
        let shown: Vec<Point> = from_json::<Option<_>>(&event[3])?.unwrap_or_default();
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
        Ok(MoveResult { piece, from, to, target, outcome, turned, took_flag, flags, ranks: None })
    }
}
