//! A hand with its game's type erased, since a Python class cannot be generic. Moves are text here, as prompts
//! spell them.

use pyo3::prelude::*;
use qipai_engine::{Lang, Message, Rng, Seat, Turn};
use qipai_llm::{ChatPrompt, Failure, read_text};
use qipai_parts::{ActionMask, Aids, Encode, Playable, action_space};

use super::hand::Hand;
use super::prompter::Prompter;
use crate::convert::features;
use crate::games::reward_unit;

pub(super) trait AnyHand: Send + Sync {
    fn copy(&self) -> Box<dyn AnyHand>;
    fn game_id(&self) -> &'static str;
    fn seats(&self) -> usize;
    fn seat_to_move(&self) -> Option<Seat>;
    fn is_over(&self) -> bool;
    fn scores(&self) -> Vec<f64>;
    fn rewards(&self) -> Vec<f64>;
    fn legal_moves(&self) -> Vec<String>;
    fn play(&mut self, text: &str) -> Result<(), Message>;
    fn resampled(&self, seat: Seat, seed: u64) -> Box<dyn AnyHand>;
    fn key(&self, seat: Seat) -> serde_json::Result<String>;
    fn bot_move(&mut self, name: &str, seed: Option<u64>) -> Result<String, Message>;
    fn describe(&self, seat: Seat) -> String;
    fn observation<'py>(&self, py: Python<'py>, seat: Seat) -> PyResult<Bound<'py, PyAny>>;
    /// The size of the named action space, and each legal number with its move.
    fn numbered_moves(&self, space: Option<&str>) -> Result<(usize, Vec<(usize, String)>), Message>;
    fn record_text(&self, players: Vec<String>) -> Result<String, Message>;
    fn pickle(&self) -> serde_json::Result<String>;
    fn forced_move(&self) -> Option<String>;
    /// The prompt for the seat to move, and the legal moves as it spells them.
    fn prompt(&self, prompter: &Prompter, seed: u64) -> Result<(ChatPrompt, Vec<String>), Message>;
    fn read_reply(&self, reply: &str) -> Result<Result<String, Failure>, Message>;
    /// What a legal move loses, given the JSON of an exam's values.
    fn loss(&self, values: &str, text: &str) -> Result<f64, Message>;
}

impl<G: Playable + Encode> Hand<G> {
    /// Converts a score to the unit of a match's mean, or to an imported hand's money.
    pub(super) fn in_units(&self, score: i64) -> f64 {
        score as f64 / f64::from(10_u32.pow(G::decimals(&self.setup).into()))
    }

    fn parse(&self, text: &str) -> Result<G::Action, Message> {
        G::parse(&self.view(self.mover()?), text)
    }
}

impl<G: Playable + Encode> AnyHand for Hand<G> {
    fn copy(&self) -> Box<dyn AnyHand> {
        Box::new(self.clone())
    }

    fn game_id(&self) -> &'static str {
        G::ID
    }

    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn seat_to_move(&self) -> Option<Seat> {
        self.to_move()
    }

    fn is_over(&self) -> bool {
        self.game.turn() == Turn::Over
    }

    fn scores(&self) -> Vec<f64> {
        Seat::all(self.game.seats()).map(|seat| self.in_units(self.game.score(seat))).collect()
    }

    fn rewards(&self) -> Vec<f64> {
        let unit = reward_unit::<G>(&self.setup);
        Seat::all(self.game.seats()).map(|seat| self.game.total_reward(seat) as f64 / unit).collect()
    }

    fn legal_moves(&self) -> Vec<String> {
        let Some(view) = self.to_move().map(|seat| self.view(seat)) else { return Vec::new() };
        let mut actions = Vec::new();
        G::legal_actions(&view, &mut actions);
        actions.iter().map(|action| G::spell(&view, action)).collect()
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        self.advance(Some(self.parse(text)?))
    }

    fn resampled(&self, seat: Seat, seed: u64) -> Box<dyn AnyHand> {
        Box::new(self.resample(seat, seed))
    }

    fn key(&self, seat: Seat) -> serde_json::Result<String> {
        self.info_key(seat)
    }

    fn bot_move(&mut self, name: &str, seed: Option<u64>) -> Result<String, Message> {
        let action = self.bot_action(name, seed)?;
        Ok(G::spell(&self.view(self.mover()?), &action))
    }

    fn describe(&self, seat: Seat) -> String {
        self.with_info(seat, |info| G::describe(info, Aids::ALL, Lang::En))
    }

    fn observation<'py>(&self, py: Python<'py>, seat: Seat) -> PyResult<Bound<'py, PyAny>> {
        let mut observation = vec![G::Feature::default(); G::SHAPE.iter().product()];
        if G::READS_MEMORY || G::READS_EVENTS {
            self.with_info(seat, |info| G::observe(&info.view, info.memory, info.events(), &mut observation));
        } else {
            G::observe(&self.view(seat), &G::Memory::default(), std::iter::empty(), &mut observation);
        }
        features(py, observation, G::SHAPE)
    }

    fn numbered_moves(&self, space: Option<&str>) -> Result<(usize, Vec<(usize, String)>), Message> {
        let space = action_space::<G>(space)?;
        let mut moves = Vec::new();
        if let Some(seat) = self.to_move() {
            let view = self.view(seat);
            let mut legal = ActionMask::default();
            G::legal(&view, space, &mut legal);
            moves.extend(
                legal.iter().map(|number| (number, G::spell(&view, &G::action(&view, space, number)))),
            );
        }
        Ok((G::action_count(space), moves))
    }

    fn record_text(&self, players: Vec<String>) -> Result<String, Message> {
        Ok(self.record(players)?.to_text())
    }

    fn pickle(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.save())
    }

    fn forced_move(&self) -> Option<String> {
        // The rule reads only the view, so the table needs no events.
        let seat = self.to_move()?;
        let action = G::forced_move(&self.table(seat, false).info_state(seat))?;
        Some(G::spell(&self.view(seat), &action))
    }

    fn prompt(&self, prompter: &Prompter, seed: u64) -> Result<(ChatPrompt, Vec<String>), Message> {
        Ok(self.with_info(self.mover()?, |info| {
            let legal = info.legal_actions().iter().map(|action| G::spell(&info.view, action)).collect();
            (ChatPrompt::new(info, &prompter.model, prompter.lang, &mut Rng::new(seed)), legal)
        }))
    }

    fn read_reply(&self, reply: &str) -> Result<Result<String, Failure>, Message> {
        Ok(self.with_info(self.mover()?, |info| {
            read_text(reply, info).map(|action| G::spell(&info.view, &action))
        }))
    }

    fn loss(&self, values: &str, text: &str) -> Result<f64, Message> {
        let values: Vec<(G::Action, f64)> = serde_json::from_str(values).map_err(Message::raw)?;
        Ok(G::loss(&values, Some(&self.parse(text)?)))
    }
}
