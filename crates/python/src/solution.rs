//! The poker solver, for `qipai.solve`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use qipai::solutions;
use qipai_engine::Lang;
use qipai_files::available_memory;
use qipai_holdem::solver::{Precision, Report, Solver, SpotText, check_memory, read_goal, read_line};

use crate::convert::{os_error, value_error};

/// While the solver runs, Python is asked this often whether Ctrl-C was pressed.
const SIGNAL_POLL: Duration = Duration::from_millis(50);

#[pyclass(module = "qipai._native")]
pub(crate) struct Solution {
    solver: Solver,
}

#[pymethods]
impl Solution {
    /// Sets up the spot, which is a `SpotText` as JSON. It must be run before it is read.
    #[new]
    fn new(py: Python<'_>, spot: &str, bits: Option<u8>, max_memory: Option<u64>) -> PyResult<Solution> {
        let text: SpotText = serde_json::from_str(spot).map_err(value_error)?;
        py.detach(|| {
            let (plan, goal) = text.read().map_err(value_error)?;
            let precision = match bits {
                None => plan.precision_for(goal.target),
                Some(16) => Precision::Bits16,
                Some(32) => Precision::Bits32,
                Some(other) => return Err(value_error(format!("the precision is 16 or 32, not {other}"))),
            };
            check_fits(plan.bytes(precision), max_memory)?;
            Ok(Solution { solver: Solver::new(plan, precision) })
        })
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf, max_memory: Option<u64>) -> PyResult<Solution> {
        py.detach(|| {
            let saved = solutions::open(&path).map_err(os_error)?;
            check_fits(saved.bytes(), max_memory)?;
            let solver = saved.load().map_err(|problem| os_error(problem.in_file(&path)))?;
            Ok(Solution { solver })
        })
    }

    /// Solves on another thread, because only Python's own can see signals. An exception from a signal or from `progress`
    /// stops it after its iteration.
    fn run(
        &mut self,
        py: Python<'_>,
        target: &str,
        iterations: Option<u32>,
        threads: Option<usize>,
        progress: Option<Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let mut goal = read_goal(target, iterations).map_err(value_error)?;
        goal.threads = threads.unwrap_or_else(|| solutions::useful_threads(self.solver.plan()));
        let should_stop = AtomicBool::new(false);
        let is_done = AtomicBool::new(false);
        let measurements = Mutex::new(Vec::new());
        let lock = || measurements.lock().unwrap_or_else(PoisonError::into_inner);
        let caller = thread::current();
        let poll = || {
            py.check_signals()?;
            let new: Vec<(u32, f64)> = std::mem::take(&mut lock());
            let Some(progress) = &progress else { return Ok(()) };
            new.into_iter().try_for_each(|measurement| progress.call1(measurement).map(drop))
        };
        thread::scope(|scope| {
            let worker = scope.spawn(|| {
                let result = self.solver.run(goal, |now| {
                    lock().extend(now.exploitability.map(|share| (now.iterations, share)));
                    if should_stop.load(Ordering::Relaxed) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
                is_done.store(true, Ordering::Release);
                caller.unpark();
                result
            });
            let mut polled = Ok(());
            // A worker that has panicked is finished without being done.
            while polled.is_ok() && !is_done.load(Ordering::Acquire) && !worker.is_finished() {
                py.detach(|| thread::park_timeout(SIGNAL_POLL));
                polled = poll();
            }
            should_stop.store(true, Ordering::Relaxed);
            let result = py.detach(|| worker.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            polled?;
            result.map_err(value_error)?;
            poll()
        })
    }

    /// Returns the `Report` after a line, as JSON.
    fn at(&self, py: Python<'_>, line: &str) -> PyResult<String> {
        py.detach(|| {
            let line = read_line(line, self.solver.spot()).map_err(value_error)?;
            let report = Report::of(&self.solver, &line, Lang::En).map_err(value_error)?;
            serde_json::to_string(&report).map_err(value_error)
        })
    }

    /// Returns the exploitability and the iterations.
    fn progress(&self) -> (f64, u32) {
        (self.solver.exploitability(), self.solver.iterations())
    }

    fn values(&self, py: Python<'_>) -> (f64, f64) {
        let scale = f64::from(10_u32.pow(self.solver.spot().decimals.into()));
        py.detach(|| self.solver.values()).map(|units| units / scale).into()
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        py.detach(|| solutions::save(&self.solver, &path)).map_err(os_error)
    }
}

/// Returns the text of a file that holds a range, whatever its encoding.
#[pyfunction]
pub(crate) fn read_range(path: PathBuf) -> PyResult<String> {
    qipai::range_file::read_range_file(&path).map_err(os_error)
}

fn check_fits(bytes: u64, max_memory: Option<u64>) -> PyResult<()> {
    let limit = max_memory.unwrap_or_else(available_memory);
    check_memory(bytes, limit).map_err(|refusal| PyMemoryError::new_err(refusal.to_string()))
}
