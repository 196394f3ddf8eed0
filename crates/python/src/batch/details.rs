//! What a batch shows only on request: lists of legal actions, the latest moves, and every seat's observation.

use numpy::PyArray1;
use pyo3::prelude::*;
use qipai_engine::Seat;
use qipai_parts::{Encode, Playable};

use super::refereed::RefereedEnv;
use super::stepping::{Batch, Env};
use crate::convert::features;

/// The legal actions of several tables in a row, where each table's begin, and a row of features for each action.
pub(super) type LegalLists<'py> = (Bound<'py, PyArray1<i64>>, Bound<'py, PyArray1<i64>>, Bound<'py, PyAny>);

/// Only a refereed batch has these.
pub(super) trait Details {
    /// For each table, the index of the function for which it waits, or -1.
    fn awaited_functions(&self) -> Vec<i16>;
    fn legal_lists<'py>(&self, py: Python<'py>, rows: &[usize]) -> PyResult<LegalLists<'py>>;
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;
    fn full_state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;
}

impl<G: Playable + Encode> Details for Batch<G, RefereedEnv<G>> {
    fn awaited_functions(&self) -> Vec<i16> {
        self.envs.iter().map(|env| env.awaited_function(&self.config).map_or(-1, i16::from)).collect()
    }

    fn legal_lists<'py>(&self, py: Python<'py>, rows: &[usize]) -> PyResult<LegalLists<'py>> {
        let mut numbers = Vec::new();
        let mut offsets = vec![0];
        let mut described = Vec::new();
        py.detach(|| {
            for env in rows.iter().map(|&row| &self.envs[row]) {
                let start = numbers.len();
                numbers.extend(env.legal().iter().map(|number| number as i64));
                numbers[start..].sort_unstable();
                offsets.push(numbers.len() as i64);
                described.resize(numbers.len() * G::MOVE_FEATURES, G::Feature::default());
                env.describe_actions(
                    &self.config,
                    &numbers[start..],
                    &mut described[start * G::MOVE_FEATURES..],
                );
            }
        });
        let described = features(py, described, &[numbers.len(), G::MOVE_FEATURES])?;
        Ok((PyArray1::from_vec(py, numbers), PyArray1::from_vec(py, offsets), described))
    }

    /// A move's row has its seat, one-hot and counted from the viewer's, and then its features. The latest move is last.
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let seats = self.config.seats;
        let length = self.config.options.history;
        let width = seats + G::MOVE_FEATURES;
        let mut values = vec![G::Feature::default(); self.envs.len() * length * width];
        py.detach(|| {
            for (env, rows) in self.envs.iter().zip(values.chunks_exact_mut((length * width).max(1))) {
                let Some(table) = env.table() else { continue };
                let info = table.info_state(env.shown());
                for ((seat, action), row) in env.moves().iter().rev().zip(rows.rchunks_exact_mut(width)) {
                    row[(seat.index() + seats - info.seat.index()) % seats] = true.into();
                    G::describe_move(&info.view, action, &mut row[seats..]);
                }
            }
        });
        features(py, values, &[self.envs.len(), length, width])
    }

    /// Each table has every seat's observation, from the viewer's on.
    fn full_state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let seats = self.config.seats;
        let size: usize = G::SHAPE.iter().product();
        let mut values = vec![G::Feature::default(); self.envs.len() * seats * size];
        py.detach(|| {
            for (env, rows) in self.envs.iter().zip(values.chunks_exact_mut(seats * size)) {
                for (seat, row) in (env.shown().index()..).zip(rows.chunks_exact_mut(size)) {
                    env.observe(Seat((seat % seats) as u8), row);
                }
            }
        });
        features(py, values, &[&[self.envs.len(), seats], G::SHAPE].concat())
    }
}
