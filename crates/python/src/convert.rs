//! Converts between Rust's values and Python's: errors, dicts and NumPy arrays.

use bytemuck::{Pod, cast_vec};
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, dtype};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use qipai_parts::{Feature, FeatureType};
use serde_json::Value;

pub(crate) fn value_error(why: impl ToString) -> PyErr {
    PyValueError::new_err(why.to_string())
}

pub(crate) fn os_error(why: impl ToString) -> PyErr {
    PyOSError::new_err(why.to_string())
}

pub(crate) fn json_of(object: &Bound<'_, PyAny>) -> PyResult<Value> {
    let text: String = object.py().import("json")?.call_method1("dumps", (object,))?.extract()?;
    serde_json::from_str(&text).map_err(value_error)
}

/// Makes an array of `rows` rows with any contents. It goes through `numpy.empty`, which raises `MemoryError` where the
/// `numpy` crate would panic.
pub(crate) fn empty<'py, T: Element + Pod>(
    py: Python<'py>,
    rows: usize,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let shape = [&[rows], shape].concat();
    Ok(EMPTY.import(py, "numpy", "empty")?.call1((shape, dtype::<T>(py)))?.cast_into()?)
}

/// Hands features over to NumPy, without a copy.
pub(crate) fn features<'py, F: Feature>(
    py: Python<'py>,
    values: Vec<F>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyAny>> {
    Ok(match F::TYPE {
        FeatureType::U8 => PyArray1::<u8>::from_vec(py, cast_vec(values)).reshape(shape)?.into_any(),
        FeatureType::F32 => PyArray1::<f32>::from_vec(py, cast_vec(values)).reshape(shape)?.into_any(),
    })
}
