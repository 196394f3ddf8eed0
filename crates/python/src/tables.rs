//! A batch of any game, as a Python object.

use std::any::Any;

use bytemuck::{Pod, cast_slice_mut};
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use qipai_blackjack::{Blackjack, QuickRound};
use qipai_catalog::{EncodingVisitor, with_encoding};
use qipai_engine::{Game, Lang, Seat};
use qipai_parts::{Encode, Feature, FeatureType, Line, Playable};
use qipai_twenty48::Twenty48;

use crate::batch::{Batch, Buffers, Env, Request};
use crate::config::{Autoreset, Config, Options};
use crate::picture;
use crate::quick::QuickEnv;
use crate::refereed::RefereedEnv;

pub(crate) fn value_error(why: impl ToString) -> PyErr {
    PyValueError::new_err(why.to_string())
}

/// A batch with its game's type erased, since a Python class cannot be generic.
trait AnyBatch: Any + Send + Sync {
    fn copy(&self) -> Box<dyn AnyBatch>;
    fn save(&self) -> serde_json::Result<String>;
    /// Returns the number of seats, the number of actions, and the shape of an observation.
    fn sizes(&self) -> (usize, usize, Vec<usize>);
    fn len(&self) -> usize;
    fn run<'py>(&mut self, py: Python<'py>, request: Request<'_>) -> PyResult<Bound<'py, PyTuple>>;
    fn observe<'py>(&self, py: Python<'py>, seat: Seat) -> PyResult<Bound<'py, PyAny>>;
    fn screen(&self, table: usize) -> Vec<Line>;
}

impl<G: Playable + Encode, E: Env<G>> AnyBatch for Batch<G, E> {
    fn copy(&self) -> Box<dyn AnyBatch> {
        Box::new(self.clone())
    }

    fn save(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.envs.iter().map(Env::save).collect::<Vec<_>>())
    }

    fn sizes(&self) -> (usize, usize, Vec<usize>) {
        (self.config.seats, G::action_count(self.config.space), G::SHAPE.into())
    }

    fn len(&self) -> usize {
        self.envs.len()
    }

    fn run<'py>(&mut self, py: Python<'py>, request: Request<'_>) -> PyResult<Bound<'py, PyTuple>> {
        match G::Feature::TYPE {
            FeatureType::U8 => self.run_into_arrays::<u8>(py, request),
            FeatureType::F32 => self.run_into_arrays::<f32>(py, request),
        }
    }

    fn observe<'py>(&self, py: Python<'py>, seat: Seat) -> PyResult<Bound<'py, PyAny>> {
        match G::Feature::TYPE {
            FeatureType::U8 => self.observe_into_array::<u8>(py, seat),
            FeatureType::F32 => self.observe_into_array::<f32>(py, seat),
        }
    }

    fn screen(&self, index: usize) -> Vec<Line> {
        let own = self.envs[index].seat();
        let Some(table) = self.envs[index].table() else { return Vec::new() };
        let name = |seat| {
            if seat == own && !self.config.is_self_play() { "You".into() } else { format!("Seat {seat}") }
        };
        let names: Vec<String> = Seat::all(self.config.seats).map(name).collect();
        G::table(&table.info_state(own).view, &names, Lang::En)
    }
}

/// In both methods `T` is `G::Feature` itself. It is named apart because `Encode` knows nothing of NumPy's `Element`.
impl<G: Playable + Encode, E: Env<G>> Batch<G, E> {
    fn run_into_arrays<'py, T: Element + Pod>(
        &mut self,
        py: Python<'py>,
        request: Request<'_>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let config = &self.config;
        let count = self.envs.len();
        let final_rows = if config.options.autoreset == Autoreset::SameStep { count } else { 0 };
        let mut observations = uninitialized::<T>(py, count, G::SHAPE).into_readwrite();
        let mut finals = uninitialized::<T>(py, final_rows, G::SHAPE).into_readwrite();
        let mut masks = uninitialized(py, count, &[G::action_count(config.space)]).into_readwrite();
        let reward_shape: &[usize] = if config.is_self_play() { &[config.seats] } else { &[] };
        let mut rewards = zeros(py, count, reward_shape).into_readwrite();
        let mut seats = zeros(py, count, &[]).into_readwrite();
        let mut ended = zeros(py, count, &[]).into_readwrite();
        let buffers = Buffers {
            observations: cast_slice_mut(observations.as_slice_mut()?),
            masks: masks.as_slice_mut()?,
            seats: seats.as_slice_mut()?,
            rewards: rewards.as_slice_mut()?,
            ended: ended.as_slice_mut()?,
            finals: cast_slice_mut(finals.as_slice_mut()?),
        };
        py.detach(|| Batch::run(self, request, buffers)).map_err(value_error)?;
        PyTuple::new(
            py,
            [
                observations.as_any(),
                masks.as_any(),
                seats.as_any(),
                rewards.as_any(),
                ended.as_any(),
                finals.as_any(),
            ],
        )
    }

    fn observe_into_array<'py, T: Element + Pod>(
        &self,
        py: Python<'py>,
        seat: Seat,
    ) -> PyResult<Bound<'py, PyAny>> {
        let observation = PyArrayDyn::<T>::zeros(py, G::SHAPE, false);
        self.envs[0].observe(seat, cast_slice_mut(observation.readwrite().as_slice_mut()?));
        Ok(observation.into_any())
    }
}

fn zeros<'py, T: Element>(py: Python<'py>, rows: usize, shape: &[usize]) -> Bound<'py, PyArrayDyn<T>> {
    PyArrayDyn::zeros(py, [&[rows], shape].concat(), false)
}

fn uninitialized<'py, T: Element + Pod>(
    py: Python<'py>,
    rows: usize,
    shape: &[usize],
) -> Bound<'py, PyArrayDyn<T>> {
    // SAFETY: any bytes are a `Pod`, and a batch clears each row before it reads it or hands it to Python.
    #[allow(unsafe_code)]
    unsafe {
        PyArrayDyn::new(py, [&[rows], shape].concat(), false)
    }
}

type Opened = PyResult<Box<dyn AnyBatch>>;

/// Opens a refereed batch of whichever game the catalog finds.
struct OpenBatch<'a> {
    options: Options,
    saved: Option<&'a str>,
}

impl EncodingVisitor for OpenBatch<'_> {
    type Output = Opened;

    fn run<G: Playable + Encode>(self) -> Opened {
        new_batch::<G, RefereedEnv<G>>(Config::new(self.options).map_err(value_error)?, self.saved)
    }
}

/// Blackjack alone has a fast path, for the rules that allow it.
fn open_blackjack(options: Options, saved: Option<&str>) -> Opened {
    let config = Config::<Blackjack>::new(options).map_err(value_error)?;
    if QuickRound::suits(&config.base_setup.options) && !config.options.renders {
        new_batch::<_, QuickEnv>(config, saved)
    } else {
        new_batch::<_, RefereedEnv<_>>(config, saved)
    }
}

fn new_batch<G: Playable + Encode, E: Env<G>>(config: Config<G>, saved: Option<&str>) -> Opened {
    let mut batch = Batch::<G, E>::new(config);
    if let Some(saved) = saved {
        let saved: Vec<E::Saved> = serde_json::from_str(saved).map_err(value_error)?;
        batch.envs = saved.into_iter().map(|saved| E::restore(&batch.config, saved)).collect();
    }
    Ok(Box::new(batch))
}

#[pyclass(module = "qipai._native")]
pub(crate) struct Tables(Box<dyn AnyBatch>);

#[pymethods]
impl Tables {
    /// Takes the options as JSON, and what `save` returned if a pickle is being restored.
    #[new]
    #[pyo3(signature = (options, saved = None))]
    fn new(options: &str, saved: Option<&str>) -> PyResult<Tables> {
        let options: Options = serde_json::from_str(options).map_err(value_error)?;
        let game = options.game.clone();
        let batch = if game == Blackjack::ID {
            open_blackjack(options, saved)
        } else {
            with_encoding(&game, OpenBatch { options, saved }).map_err(value_error)?
        };
        batch.map(Tables)
    }

    fn copy(&self) -> Tables {
        Tables(self.0.copy())
    }

    fn save(&self) -> PyResult<String> {
        self.0.save().map_err(value_error)
    }

    fn sizes(&self) -> (usize, usize, Vec<usize>) {
        self.0.sizes()
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Option<Vec<u64>>,
        chosen: Option<Vec<bool>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        self.check_length("seed", seeds.as_ref().map_or(self.0.len(), Vec::len))?;
        self.check_length("reset_mask", chosen.as_ref().map_or(self.0.len(), Vec::len))?;
        self.0.run(py, Request::Reset { seeds: seeds.as_deref(), chosen: chosen.as_deref() })
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        // The actions are copied, since another thread may write to the array between the check and the move.
        let actions = actions.as_array().to_vec();
        self.check_length("actions", actions.len())?;
        self.0.run(py, Request::Step(&actions))
    }

    /// Returns a seat's observation at the first table, whether or not it is that seat's turn.
    fn observe<'py>(&self, py: Python<'py>, seat: u8) -> PyResult<Bound<'py, PyAny>> {
        self.0.observe(py, Seat(seat))
    }

    fn text(&self, table: usize) -> String {
        self.0.screen(table).iter().map(|line| line.text() + "\n").collect()
    }

    /// Renders 2048's board as tiles, and any other game's terminal table in a frame of `columns` by `rows` characters.
    fn picture<'py>(
        &self,
        py: Python<'py>,
        table: usize,
        columns: usize,
        rows: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let tiles = (&*self.0 as &dyn Any).downcast_ref::<Batch<Twenty48, RefereedEnv<Twenty48>>>();
        let board = tiles.and_then(|batch| batch.envs[table].table());
        let canvas = match board.map(|table| table.info_state(Seat(0)).view) {
            Some(view) => picture::render_tiles(view.board.ranks(), view.score.into()),
            None => picture::render_screen(&self.0.screen(table), columns, rows),
        };
        let shape = [canvas.pixels.len() / canvas.width, canvas.width, 3];
        Ok(PyArray1::from_vec(py, canvas.pixels.into_flattened()).reshape(shape)?.into_any())
    }
}

impl Tables {
    fn check_length(&self, name: &str, length: usize) -> PyResult<()> {
        if length != self.0.len() {
            return Err(value_error(format!("`{name}` has {length} entries, for {} tables", self.0.len())));
        }
        Ok(())
    }
}
