//! The Python class `State`. It is native throughout, since a search calls it millions of times. The comments on its
//! methods are their docstrings.

use std::collections::BTreeMap;
use std::path::PathBuf;

use numpy::PyArray1;
use pyo3::prelude::*;
use qipai_catalog::{EncodingVisitor, with_encoding};
use qipai_engine::{Message, Rules, Seat, SecureRng};
use qipai_parts::{Encode, Playable};
use serde_json::Value;

use super::erased::AnyHand;
use super::hand::Hand;
use super::load::load;
use crate::convert::{json_of, value_error};

/// One hand of a game, which draws its own chance.
///
/// A `position` has the fields of `qipai advise`, and what its seat cannot know is drawn from the seed.
#[pyclass(module = "qipai")]
pub(crate) struct State(pub(super) Box<dyn AnyHand>);

/// The ways to make a hand of the game that the catalog finds.
enum Open<'a> {
    Deal { rules: Value, seed: u64 },
    Position { fields: Value, seed: u64 },
    Pickle(&'a str),
}

impl EncodingVisitor for Open<'_> {
    type Output = Result<Box<dyn AnyHand>, Message>;

    fn run<G: Playable + Encode>(self) -> Self::Output {
        Ok(Box::new(match self {
            Open::Deal { rules, seed } => {
                Hand::<G>::deal(G::setup(&Rules::from_json(G::RULES, &rules)?)?, seed)?
            }
            Open::Position { fields, seed } => {
                let fields = fields.as_object().ok_or_else(|| Message::raw("a `position` is a dict"))?;
                let (table, seat) = G::reconstruct(fields)?;
                Hand::of(&table, seed).resample(seat, seed)
            }
            Open::Pickle(text) => Hand::restore(serde_json::from_str(text).map_err(Message::raw)?)?,
        }))
    }
}

fn open(game: &str, how: Open<'_>) -> PyResult<State> {
    with_encoding(game, how).flatten().map(State).map_err(value_error)
}

fn or_fresh(seed: Option<u64>) -> PyResult<u64> {
    seed.map_or_else(|| Ok(SecureRng::new().map_err(value_error)?.fork().next_u64()), Ok)
}

/// Reads what `State._pickle` wrote.
#[pyfunction]
pub(crate) fn restore_state(game: &str, text: &str) -> PyResult<State> {
    open(game, Open::Pickle(text))
}

impl State {
    /// Checks a seat. Without one, it is the seat to move.
    fn seat(&self, seat: Option<i64>) -> PyResult<Seat> {
        let seats = self.0.seats();
        match seat {
            None => self.0.seat_to_move().ok_or_else(|| value_error("the hand is over, so name a seat")),
            Some(seat) if (0..seats as i64).contains(&seat) => Ok(Seat(seat as u8)),
            Some(seat) => Err(value_error(format!("the seats are 0 to {}, not {seat}", seats - 1))),
        }
    }
}

#[pymethods]
impl State {
    #[new]
    #[pyo3(signature = (game, seed = None, rules = None, *, position = None))]
    fn new(
        game: &Bound<'_, PyAny>,
        seed: Option<u64>,
        rules: Option<&Bound<'_, PyAny>>,
        position: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<State> {
        let seed = or_fresh(seed)?;
        let how = match (rules, position) {
            (Some(_), Some(_)) => return Err(value_error("a `position` holds its own `rules`")),
            (_, Some(position)) => Open::Position { fields: json_of(position)?, seed },
            (rules, None) => Open::Deal { rules: rules.map(json_of).transpose()?.unwrap_or_default(), seed },
        };
        open(&game.to_string(), how)
    }

    /// Reads a hand from any file that `qipai replay` reads, after its first `moves` moves or else all of them.
    #[staticmethod]
    #[pyo3(signature = (path, hand = 1, moves = None, seed = None))]
    fn load(path: PathBuf, hand: u64, moves: Option<usize>, seed: Option<u64>) -> PyResult<State> {
        load(&path, hand, moves, or_fresh(seed)?).map(State).map_err(value_error)
    }

    /// Writes the hand as a record, which `qipai replay` and the room open.
    #[pyo3(signature = (path, players = None))]
    fn save(&self, path: PathBuf, players: Option<Vec<String>>) -> PyResult<()> {
        let seats = self.0.seats();
        let players = players.unwrap_or_else(|| vec!["agent".into(); seats]);
        if players.len() != seats {
            return Err(value_error(format!("`players` has {} names, for {seats} seats", players.len())));
        }
        Ok(std::fs::write(path, self.0.record_text(players).map_err(value_error)?)?)
    }

    #[getter]
    fn game(&self) -> &'static str {
        self.0.game_id()
    }

    #[getter]
    fn seats(&self) -> usize {
        self.0.seats()
    }

    /// The seat to move, or `None` once the hand is over.
    #[getter]
    fn to_move(&self) -> Option<u8> {
        self.0.seat_to_move().map(|seat| seat.0)
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Each seat's score, in the unit of a match's mean.
    #[getter]
    fn scores(&self) -> Vec<f64> {
        self.0.scores()
    }

    /// The sum of the rewards that each seat's environment would have given.
    #[getter]
    fn rewards(&self) -> Vec<f64> {
        self.0.rewards()
    }

    /// The legal moves as text. Of Hold'em's raises it lists a few, and `play` takes any.
    fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves()
    }

    /// Plays a move for the seat to move, and then whatever chance does. An illegal move changes nothing.
    #[pyo3(signature = (r#move))]
    fn play(&mut self, r#move: &str) -> PyResult<()> {
        self.0.play(r#move).map_err(value_error)
    }

    /// A copy with the same hidden cards and the same future. An honest search uses `resample`.
    #[pyo3(name = "clone")]
    fn copy(&self) -> State {
        State(self.0.copy())
    }

    /// A new state in which all that `seat` cannot know is drawn afresh, the future too.
    #[pyo3(signature = (seat, seed = None))]
    fn resample(&self, seat: i64, seed: Option<u64>) -> PyResult<State> {
        Ok(State(self.0.resampled(self.seat(Some(seat))?, or_fresh(seed)?)))
    }

    /// A text that is the same for two states just when the seat cannot tell them apart, with perfect recall.
    #[pyo3(signature = (seat = None))]
    fn info_key(&self, seat: Option<i64>) -> PyResult<String> {
        self.0.key(self.seat(seat)?).map_err(value_error)
    }

    /// The move that a built-in bot would make, from what the seat to move knows. It is not played.
    #[pyo3(signature = (bot = "medium", seed = None))]
    fn bot_move(&mut self, py: Python<'_>, bot: &str, seed: Option<u64>) -> PyResult<String> {
        py.detach(|| self.0.bot_move(bot, seed)).map_err(value_error)
    }

    /// The position in words, as the seat sees it.
    #[pyo3(signature = (seat = None))]
    fn describe(&self, seat: Option<i64>) -> PyResult<String> {
        Ok(self.0.describe(self.seat(seat)?))
    }

    /// The observation that the seat's environment would give.
    #[pyo3(signature = (seat = None))]
    fn observation<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        self.0.observation(py, self.seat(seat)?)
    }

    /// The environment's mask for the seat to move.
    #[pyo3(signature = (actions = None))]
    fn action_mask<'py>(&self, py: Python<'py>, actions: Option<&str>) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let (count, moves) = self.0.numbered_moves(actions).map_err(value_error)?;
        let mut mask = vec![0; count];
        for (number, _) in moves {
            mask[number] = 1;
        }
        Ok(PyArray1::from_vec(py, mask))
    }

    /// The move that each of the environment's legal actions stands for.
    #[pyo3(signature = (actions = None))]
    fn legal_actions(&self, actions: Option<&str>) -> PyResult<BTreeMap<usize, String>> {
        Ok(self.0.numbered_moves(actions).map_err(value_error)?.1.into_iter().collect())
    }

    /// The only move of a seat that has no choice.
    fn _forced_move(&self) -> Option<String> {
        self.0.forced_move()
    }

    /// What a move loses, by the values that `exam_position` gave.
    fn _loss(&self, values: &str, text: &str) -> PyResult<f64> {
        self.0.loss(values, text).map_err(value_error)
    }

    fn _pickle(&self) -> PyResult<String> {
        self.0.pickle().map_err(value_error)
    }

    fn __copy__(&self) -> State {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> State {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (&'static str, String))> {
        Ok((py.import("qipai._native")?.getattr("restore_state")?, (self.game(), self._pickle()?)))
    }

    fn __repr__(&self) -> String {
        match self.to_move() {
            Some(seat) => format!("<State of {}, seat {seat} to move>", self.game()),
            None => format!("<State of {}, over with the scores {:?}>", self.game(), self.scores()),
        }
    }
}
