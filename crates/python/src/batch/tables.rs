//! A batch of any game, as a Python object.

use std::any::Any;
use std::hint::black_box;

use bytemuck::{Pod, cast_slice_mut};
use numpy::{Element, PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use qipai_blackjack::{Blackjack, QuickRound};
use qipai_catalog::{EncodingVisitor, with_encoding};
use qipai_engine::{Game, Lang, Seat};
use qipai_files::available_memory;
use qipai_parts::{Encode, Feature, FeatureType, Line, Playable};
use qipai_twenty48::Twenty48;

use super::config::{Autoreset, Config, Options};
use super::details::{Details, LegalLists};
use super::quick::QuickEnv;
use super::refereed::RefereedEnv;
use super::stepping::{Batch, Buffers, Env, Request};
use crate::convert::{empty, features, value_error};
use crate::picture;

/// A smaller batch is not checked against the free memory, which takes milliseconds to find out.
const SMALL_BATCH_BYTES: usize = 16 << 20;
/// This allows for a table's events, and for the lists and features of its legal actions.
const SPARE_BYTES_PER_TABLE: usize = 4096;

/// A batch with its game's type erased, since a Python class cannot be generic.
trait AnyBatch: Any + Send + Sync {
    fn copy(&self) -> Opened;
    fn details(&self) -> PyResult<&dyn Details>;
    fn save(&self) -> serde_json::Result<String>;
    /// Returns the number of seats, the number of actions, and the shape of an observation.
    fn sizes(&self) -> (usize, usize, Vec<usize>);
    fn len(&self) -> usize;
    fn run<'py>(&mut self, py: Python<'py>, request: Request<'_>) -> PyResult<Bound<'py, PyTuple>>;
    fn observe<'py>(&self, py: Python<'py>, seat: Seat) -> PyResult<Bound<'py, PyAny>>;
    fn screen(&self, table: usize) -> Vec<Line>;
}

impl<G: Playable + Encode, E: Env<G>> AnyBatch for Batch<G, E> {
    fn copy(&self) -> Opened {
        check_memory::<G, E>(&self.config)?;
        Ok(Box::new(self.clone()))
    }

    fn details(&self) -> PyResult<&dyn Details> {
        let refereed = (self as &dyn Any).downcast_ref::<Batch<G, RefereedEnv<G>>>();
        Ok(refereed.ok_or_else(|| value_error("this batch was not made to show that"))?)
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
        let mut observation = vec![G::Feature::default(); G::SHAPE.iter().product()];
        self.envs[0].observe(seat, &mut observation);
        features(py, observation, G::SHAPE)
    }

    fn screen(&self, index: usize) -> Vec<Line> {
        let own = self.envs[index].shown();
        let Some(table) = self.envs[index].table() else { return Vec::new() };
        let name = |seat| {
            if seat == own && !self.config.is_self_play() { "You".into() } else { format!("Seat {seat}") }
        };
        let names: Vec<String> = Seat::all(self.config.seats).map(name).collect();
        G::table(&table.info_state(own).view, &names, Lang::En)
    }
}

/// Here `T` is `G::Feature` itself. It is named apart because `Encode` knows nothing of NumPy's `Element`.
impl<G: Playable + Encode, E: Env<G>> Batch<G, E> {
    fn run_into_arrays<'py, T: Element + Pod>(
        &mut self,
        py: Python<'py>,
        request: Request<'_>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let config = &self.config;
        let count = if let Request::Answer { rows, .. } = request { rows.len() } else { self.envs.len() };
        let final_rows = if config.options.autoreset == Autoreset::SameStep { count } else { 0 };
        let mut observations = empty::<T>(py, count, G::SHAPE)?.into_readwrite();
        let mut finals = empty::<T>(py, final_rows, G::SHAPE)?.into_readwrite();
        let mut final_seats = empty(py, final_rows, &[])?.into_readwrite();
        let mut masks = empty(py, count, &[config.mask_len()])?.into_readwrite();
        let reward_shape: &[usize] = if config.is_self_play() { &[config.seats] } else { &[] };
        let mut rewards = empty(py, count, reward_shape)?.into_readwrite();
        let mut seats = empty(py, count, &[])?.into_readwrite();
        let mut ended = PyArray1::zeros(py, count, false).into_readwrite();
        let buffers = Buffers {
            observations: cast_slice_mut(observations.as_slice_mut()?),
            masks: masks.as_slice_mut()?,
            seats: seats.as_slice_mut()?,
            rewards: rewards.as_slice_mut()?,
            ended: ended.as_slice_mut()?,
            finals: cast_slice_mut(finals.as_slice_mut()?),
            final_seats: final_seats.as_slice_mut()?,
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
                final_seats.as_any(),
            ],
        )
    }
}

/// Raises `MemoryError` if a batch would not fit, since Rust ends the process when an allocation fails.
fn check_memory<G: Playable + Encode, E>(config: &Config<G>) -> PyResult<()> {
    let options = &config.options;
    let observations = 2 + usize::from(options.full_state) * config.seats;
    let features = observations * G::SHAPE.iter().product::<usize>()
        + options.history * (config.seats + G::MOVE_FEATURES);
    // The caller still holds one step's arrays while the next step's are made.
    let arrays = 2 * (features * size_of::<G::Feature>() + config.mask_len());
    let spare = if config.keeps_events || options.lists_actions { SPARE_BYTES_PER_TABLE } else { 0 };
    let table = size_of::<E>()
        + config.seats * size_of::<G::Memory>()
        + options.history * size_of::<(Seat, G::Action)>();
    let bytes = options.tables.saturating_mul(table + arrays + spare);
    // The trial allocation finds a limit on the address space, and touches no page.
    let fits =
        || bytes as u64 <= available_memory() && black_box(Vec::<u8>::new()).try_reserve_exact(bytes).is_ok();
    if bytes > SMALL_BATCH_BYTES && !fits() {
        let tables = options.tables;
        return Err(PyMemoryError::new_err(format!(
            "{tables} tables need about {} MiB, which is more than is free",
            bytes >> 20
        )));
    }
    Ok(())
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
    let Options { renders, lists_actions, history, full_state, .. } = config.options;
    if QuickRound::suits(&config.base_setup.options)
        && !(renders || lists_actions || history > 0 || full_state)
    {
        new_batch::<_, QuickEnv>(config, saved)
    } else {
        new_batch::<_, RefereedEnv<_>>(config, saved)
    }
}

fn new_batch<G: Playable + Encode, E: Env<G>>(config: Config<G>, saved: Option<&str>) -> Opened {
    check_memory::<G, E>(&config)?;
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

    fn copy(&self) -> PyResult<Tables> {
        self.0.copy().map(Tables)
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
        seeds: Option<Vec<Option<u64>>>,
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

    /// Plays a function's actions at the tables in `rows`, and returns those tables' rows of the arrays.
    fn answer<'py>(
        &mut self,
        py: Python<'py>,
        rows: Vec<usize>,
        actions: Vec<i64>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        self.0.run(py, Request::Answer { rows: &rows, actions: &actions })
    }

    fn awaited_functions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i16>>> {
        Ok(PyArray1::from_vec(py, self.0.details()?.awaited_functions()))
    }

    /// Lists the legal actions of the tables in `rows`, or else of all.
    fn legal_lists<'py>(&self, py: Python<'py>, rows: Option<Vec<usize>>) -> PyResult<LegalLists<'py>> {
        self.0.details()?.legal_lists(py, &rows.unwrap_or_else(|| (0..self.0.len()).collect()))
    }

    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.details()?.history(py)
    }

    fn full_state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.details()?.full_state(py)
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
