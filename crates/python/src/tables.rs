//! A batch of any game, as a Python object.

use std::any::Any;

use bytemuck::Pod;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use qipai_blackjack::{Blackjack, QuickRound};
use qipai_doudizhu::DouDizhu;
use qipai_engine::{Game, Lang, Seat, excerpt};
use qipai_holdem::Holdem;
use qipai_junqi::Junqi;
use qipai_parts::{Encode, Line, Playable};
use qipai_twenty48::Twenty48;

use crate::batch::{Batch, Episode, Order, Sheets};
use crate::picture;
use crate::plan::{Autoreset, Plan, Wanted};
use crate::quick::Quick;
use crate::refereed::Refereed;

pub(crate) fn invalid(why: impl ToString) -> PyErr {
    PyValueError::new_err(why.to_string())
}

trait AnyBatch: Any + Send + Sync {
    fn copy(&self) -> Box<dyn AnyBatch>;
    fn save(&self) -> serde_json::Result<String>;
    /// The seats, the actions, and the shape of an observation.
    fn sizes(&self) -> (usize, usize, Vec<usize>);
    fn len(&self) -> usize;
    fn run<'py>(&mut self, py: Python<'py>, order: Order<'_>) -> PyResult<Bound<'py, PyTuple>>;
    fn observe<'py>(&self, py: Python<'py>, seat: Seat) -> PyResult<Bound<'py, PyAny>>;
    fn screen(&self, table: usize) -> Vec<Line>;
}

impl<G: Playable + Encode<Feature: Element + Pod>, E: Episode<G>> AnyBatch for Batch<G, E> {
    fn copy(&self) -> Box<dyn AnyBatch> {
        Box::new(self.clone())
    }

    fn save(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.episodes.iter().map(Episode::save).collect::<Vec<_>>())
    }

    fn sizes(&self) -> (usize, usize, Vec<usize>) {
        (self.plan.seats, G::action_count(self.plan.space), G::SHAPE.into())
    }

    fn len(&self) -> usize {
        self.episodes.len()
    }

    fn run<'py>(&mut self, py: Python<'py>, order: Order<'_>) -> PyResult<Bound<'py, PyTuple>> {
        let plan = &self.plan;
        let count = self.episodes.len();
        let finished = if plan.wanted.autoreset == Autoreset::SameStep { count } else { 0 };
        let [mut observations, mut finals] =
            [count, finished].map(|rows| dirty(py, rows, G::SHAPE).into_readwrite());
        let mut masks = dirty(py, count, &[G::action_count(plan.space)]).into_readwrite();
        let mut rewards =
            zeros(py, count, plan.is_self_play().then_some(plan.seats).as_slice()).into_readwrite();
        let mut seats = zeros(py, count, &[]).into_readwrite();
        let mut ended = zeros(py, count, &[]).into_readwrite();
        let sheets = Sheets {
            observations: observations.as_slice_mut()?,
            masks: masks.as_slice_mut()?,
            seats: seats.as_slice_mut()?,
            rewards: rewards.as_slice_mut()?,
            ended: ended.as_slice_mut()?,
            finals: finals.as_slice_mut()?,
        };
        py.detach(|| Batch::run(self, order, sheets)).map_err(invalid)?;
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

    fn observe<'py>(&self, py: Python<'py>, seat: Seat) -> PyResult<Bound<'py, PyAny>> {
        let observation = PyArrayDyn::zeros(py, G::SHAPE, false);
        self.episodes[0].observe(seat, observation.readwrite().as_slice_mut()?);
        Ok(observation.into_any())
    }

    fn screen(&self, table: usize) -> Vec<Line> {
        let own = self.episodes[table].seat();
        let table = self.episodes[table].table();
        let name = |seat| {
            if seat == own && !self.plan.is_self_play() { "You".into() } else { format!("Seat {seat}") }
        };
        let names: Vec<String> = Seat::all(self.plan.seats).map(name).collect();
        table.map(|table| G::table(&table.info_state(own).view, &names, Lang::En)).unwrap_or_default()
    }
}

fn zeros<'py, T: Element>(py: Python<'py>, rows: usize, shape: &[usize]) -> Bound<'py, PyArrayDyn<T>> {
    PyArrayDyn::zeros(py, [&[rows], shape].concat(), false)
}

fn dirty<'py, T: Element + Pod>(py: Python<'py>, rows: usize, shape: &[usize]) -> Bound<'py, PyArrayDyn<T>> {
    // SAFETY: any bytes are a `Pod`, and a batch clears each row before it reads it or hands it to Python.
    #[allow(unsafe_code)]
    unsafe {
        PyArrayDyn::new(py, [&[rows], shape].concat(), false)
    }
}

type Opened = PyResult<Box<dyn AnyBatch>>;

fn open<G: Playable + Encode<Feature: Element + Pod>>(wanted: Wanted, saved: Option<&str>) -> Opened {
    fill::<G, Refereed<G>>(Plan::new(wanted).map_err(invalid)?, saved)
}

fn open_blackjack(wanted: Wanted, saved: Option<&str>) -> Opened {
    let plan = Plan::<Blackjack>::new(wanted).map_err(invalid)?;
    match QuickRound::suits(&plan.first.options) && !plan.wanted.renders {
        true => fill::<_, Quick>(plan, saved),
        false => fill::<_, Refereed<_>>(plan, saved),
    }
}

fn fill<G: Playable + Encode<Feature: Element + Pod>, E: Episode<G>>(
    plan: Plan<G>,
    saved: Option<&str>,
) -> Opened {
    let mut batch = Batch::<G, E>::new(plan);
    if let Some(saved) = saved {
        let saved: Vec<E::Saved> = serde_json::from_str(saved).map_err(invalid)?;
        batch.episodes = saved.into_iter().map(|saved| E::restore(&batch.plan, saved)).collect();
    }
    Ok(Box::new(batch))
}

#[pyclass(module = "qipai._native")]
pub(crate) struct Tables(Box<dyn AnyBatch>);

#[pymethods]
impl Tables {
    #[new]
    #[pyo3(signature = (wanted, saved = None))]
    fn new(wanted: &str, saved: Option<&str>) -> PyResult<Tables> {
        let wanted: Wanted = serde_json::from_str(wanted).map_err(invalid)?;
        let open = match wanted.game.as_str() {
            Twenty48::ID => open::<Twenty48>,
            Blackjack::ID => open_blackjack,
            DouDizhu::ID => open::<DouDizhu>,
            Holdem::ID => open::<Holdem>,
            Junqi::ID => open::<Junqi>,
            other => return Err(invalid(format!("there is no game `{}`", excerpt(other, 40)))),
        };
        open(wanted, saved).map(Tables)
    }

    fn copy(&self) -> Tables {
        Tables(self.0.copy())
    }

    fn save(&self) -> PyResult<String> {
        self.0.save().map_err(invalid)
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
        self.0.run(py, Order::Reset { seeds: seeds.as_deref(), chosen: chosen.as_deref() })
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        // A copy, since another thread may write to the array between the check and the move.
        let actions = actions.as_array().to_vec();
        self.check_length("actions", actions.len())?;
        self.0.run(py, Order::Step(&actions))
    }

    /// What any seat of the first table sees.
    fn observe<'py>(&self, py: Python<'py>, seat: u8) -> PyResult<Bound<'py, PyAny>> {
        self.0.observe(py, Seat(seat))
    }

    fn text(&self, table: usize) -> String {
        self.0.screen(table).iter().map(|line| line.text() + "\n").collect()
    }

    /// 2048's board, or else the terminal's table in a frame of so many characters.
    fn picture<'py>(
        &self,
        py: Python<'py>,
        table: usize,
        columns: usize,
        rows: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let tiles = (&*self.0 as &dyn Any).downcast_ref::<Batch<Twenty48, Refereed<Twenty48>>>();
        let canvas = match tiles
            .and_then(|batch| batch.episodes[table].table())
            .map(|table| table.info_state(Seat(0)).view)
        {
            Some(view) => picture::of_tiles(view.board.ranks(), view.score.into()),
            None => picture::of_screen(&self.0.screen(table), columns, rows),
        };
        let shape = [canvas.pixels.len() / canvas.width, canvas.width, 3];
        Ok(PyArray1::from_vec(py, canvas.pixels.into_flattened()).reshape(shape)?.into_any())
    }
}

impl Tables {
    fn check_length(&self, name: &str, length: usize) -> PyResult<()> {
        match length == self.0.len() {
            true => Ok(()),
            false => Err(invalid(format!("`{name}` has {length} entries, for {} tables", self.0.len()))),
        }
    }
}
