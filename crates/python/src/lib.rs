//! `qipai._native`. The package in `python/qipai` is its only caller, and `_native.pyi` there lists what it offers.

mod batch;
mod convert;
mod games;
mod picture;
mod solution;
mod state;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    use numpy::{PyArray1, PyReadonlyArray1};
    use pyo3::prelude::*;
    use qipai_twenty48::{Board, Direction};

    #[pymodule_export]
    use crate::batch::Tables;
    use crate::convert::value_error;
    #[pymodule_export]
    use crate::solution::{Solution, read_range};
    #[pymodule_export]
    use crate::state::{Prompter, State, each_decision, exam_position, restore_state};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    type Flat<'py, T> = Bound<'py, PyArray1<T>>;

    /// Describes each game's environment, as a JSON list.
    #[pyfunction]
    fn games() -> PyResult<String> {
        let specs = crate::games::env_specs().map_err(value_error)?;
        serde_json::to_string(&specs).map_err(value_error)
    }

    /// Runs the `qipai` command, and returns its exit code. `python` is the interpreter that carries this package.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>, python: std::path::PathBuf) -> u8 {
        let code = py.detach(|| qipai::command(arguments, qipai::Launcher::Python(python)));
        // Rust flushes stdout at the end of its own `main`, but here the process is Python's.
        let _ = std::io::stdout().flush();
        code
    }

    /// Returns the features of each action in Dou Dizhu's `full` space, row after row.
    #[pyfunction]
    fn action_features(py: Python<'_>) -> Flat<'_, u8> {
        PyArray1::from_vec(py, qipai_doudizhu::action_features())
    }

    /// For each 2048 board and each direction, returns the board after the slide, its points, and whether it moved.
    /// A board is 16 ranks: 0 for an empty cell, and n for the tile 2^n.
    #[pyfunction]
    fn afterstates<'py>(
        py: Python<'py>,
        ranks: PyReadonlyArray1<'py, u8>,
    ) -> PyResult<(Flat<'py, u8>, Flat<'py, f32>, Flat<'py, bool>)> {
        let mut boards = Vec::new();
        let mut points = Vec::new();
        let mut moved = Vec::new();
        for &ranks in ranks.as_slice()?.as_chunks().0 {
            let board = Board::from_ranks(ranks)
                .ok_or_else(|| value_error("a board holds each tile's exponent, from 0 to 17"))?;
            for (after, gained) in Direction::ALL.map(|direction| board.slide(direction)) {
                boards.extend(after.ranks());
                points.push(gained as f32);
                moved.push(after != board);
            }
        }
        Ok((PyArray1::from_vec(py, boards), PyArray1::from_vec(py, points), PyArray1::from_vec(py, moved)))
    }
}
