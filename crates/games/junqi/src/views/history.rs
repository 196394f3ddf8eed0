//! The `history` of a question for `advise`: a game's events as one seat saw them.

use qipai_engine::{InfoState, Message, Seat, excerpt, message};
use serde_json::{Value, json};

use crate::rules::{
    Event, Exit, FIRST_EXIT_TURN, Illegal, Junqi, Kind, Layout, MAX_MISSED, MoveResult, Outcome, Phase,
    Piece, Point, Public, Setup,
};
use crate::views::text::explain;

/// A second board follows along, to tell where flags stood and who was next.
pub(crate) fn write(info: &InfoState<'_, Junqi>) -> Vec<Value> {
    let mut public = Public { phase: Phase::Playing, ..Public::new(&info.view.public.rules) };
    let tell = |event: &Event| match *event {
        Event::Moved(march) => {
            let stands_on = |flag: Piece| Point::all().find(|&point| public.cells[point] == Some(flag));
            let flags: Vec<Point> = march.flags.into_iter().flatten().filter_map(stands_on).collect();
            let mut told = vec![json!(march.from), json!(march.to), json!(march.outcome)];
            told.extend((!flags.is_empty() || march.ranks.is_some()).then(|| json!(flags)));
            told.extend(march.ranks.map(|ranks| json!(ranks)));
            public.apply_move(&march);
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
    info.events().filter_map(tell).collect()
}

/// The board that `history` leads to, and the events that `seat` was told. The seat of its first event opens.
pub(crate) fn read(
    history: &[Value],
    mut rules: Setup,
    seat: Seat,
    layout: Layout,
) -> Result<(Public, Vec<Event>), Message> {
    let first = history.first().and_then(|event| actor(event, &Public::new(&rules)));
    rules.first = first.filter(|first| first.0 < rules.seats).unwrap_or(seat);
    let mut witness = Witness {
        public: Public { phase: Phase::Playing, ..Public::new(&rules) },
        seat,
        layout,
        events: vec![Event::Began(rules), Event::Arranged { seat, layout }, Event::Started],
    };
    for (at, event) in history.iter().enumerate() {
        let place = message!("history, event {}", "history 第 {} 项", at + 1);
        witness.watch(event, history.get(at + 1)).map_err(|problem| problem.at(&place))?;
    }
    witness.public.check_quiet();
    Ok((witness.public, witness.events))
}

fn typed<T: serde::de::DeserializeOwned>(value: &Value) -> Result<T, Message> {
    T::deserialize(value).map_err(|error| Message::raw(excerpt(&error.to_string(), 200)))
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
            } else if count == Some(MAX_MISSED)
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
                .find_map(|event| if let Event::Moved(march) = event { Some(march) } else { None });
            let was_attacked =
                last.and_then(|march| march.target).is_some_and(|target| target.seat() == seat);
            let fits = match why {
                Exit::Flag => was_attacked && last.is_some_and(|march| march.took_flag),
                Exit::NoMove => was_attacked || last.is_some_and(|march| march.piece.seat() == seat),
                Exit::Timeouts => on_turn && public.missed[seat] + 1 == MAX_MISSED,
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
            self.public.apply_move(&march);
            self.events.push(Event::Moved(march));
        } else if event.get("left").is_none() || seat.0 >= public.rules.seats {
            return refuse(Illegal::NotYourTurn);
        }
        Ok(())
    }

    fn march(&self, event: &Value, next: Option<&Value>) -> Result<MoveResult, Message> {
        let (public, from, to, outcome): (_, Point, Point, Outcome) =
            (&self.public, typed(&event[0])?, typed(&event[1])?, typed(&event[2])?);
        let (piece, target) =
            (public.cells[from].ok_or_else(|| explain(&Illegal::NotYourPiece(from)))?, public.cells[to]);
        // Another seat's piece may be an engineer, for all that this seat knows.
        let kind =
            self.layout.0[piece.slot()].filter(|_| piece.seat() == self.seat).unwrap_or(Kind::Engineer);
        let turned = public.check_move(from, to, kind).map_err(|illegal| explain(&illegal))?;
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
        Ok(MoveResult { piece, from, to, target, outcome, turned, took_flag, flags, ranks: None })
    }
}
