//! One decision as its seat saw it, to be tried on a table.

use qipai_engine::{Message, Seat, Step, Table, Turn, Viewer, message};
use qipai_parts::{Json, Playable};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::hand::StudiedHand;
use crate::coaching::Judged;
use crate::player_names::PlayerNames;
use crate::wire::State;

/// A position from a past hand or a drill, as its seat saw it.
#[derive(Serialize, TS)]
pub struct Position {
    state: State,
    #[ts(type = "unknown")]
    backdrop: Json,
    rules: String,
    /// Of the move that was tried.
    judged: Option<Judged>,
    /// The move that was tried, or else the one that was made, in the game's notation.
    played_move: Option<String>,
    /// The decision as the solver's page takes it, if it can.
    #[ts(type = "SpotText | null")]
    solver_spot: Option<Value>,
}

impl Position {
    /// Shows `seat` the table, and judges the move that is `tried` there.
    pub(super) fn of<G: Playable>(
        table: &Table<G>,
        seat: Seat,
        names: &PlayerNames,
        tried: Option<&str>,
    ) -> Result<Position, Message> {
        let lang = names.lang;
        let setup = table.setup();
        if !matches!(table.turn(), Turn::Awaiting(seats) if seats.contains(seat)) {
            return Err(message!("that seat was not to move then", "当时没有轮到这个座位"));
        }
        let info = table.info_state(seat);
        let action = tried.map(|text| G::parse(&info.view, text)).transpose()?;
        if let Some(action) = &action {
            info.check(action).map_err(|illegal| G::explain(&illegal))?;
        }
        let solver_spot = G::solver_spot(&info);
        let judged = action.as_ref().and_then(|action| G::judge(&info, action)).map(|judgement| {
            Judged::new(table.entries().len(), &judgement, setup, lang)
                .with_solver_spot(solver_spot.is_some())
        });
        let mut seats = names.seats();
        seats[seat].waited = Some(0);
        Ok(Position {
            state: State {
                game: G::ID.into(),
                hand: 1,
                seat: Some(seat.0),
                your_turn: true,
                legal: info.legal_actions().iter().map(|legal| G::notate_in(setup, legal)).collect(),
                view: qipai_parts::scene(table, Viewer::Seat(seat), lang),
                seats,
                speed: 1.0,
                ..State::default()
            },
            backdrop: G::backdrop(setup, lang),
            rules: G::rules(&info.view, lang),
            judged,
            played_move: action.map(|action| G::notate_in(setup, &action)),
            solver_spot,
        })
    }
}

impl<G: Playable> StudiedHand<G> {
    pub(super) fn position(&self, step: usize, tried: Option<&str>) -> Result<Position, Message> {
        let table = self.refereed.before(step);
        let mut position = Position::of(&table, self.seat, &self.names, tried)?;
        position.state.hand = self.number as u32;
        // Where several seats are to move, the step may be another's, which this seat was not shown.
        if let Some(Step::Act(actor, made)) = self.refereed.end.entries().get(step).map(|entry| &entry.step)
            && *actor == self.seat
        {
            position.played_move.get_or_insert_with(|| G::notate_in(table.setup(), made));
        }
        Ok(position)
    }
}
