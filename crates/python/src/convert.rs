//! Converts between Rust's values and Python's: errors, dicts and NumPy arrays.

use bytemuck::{Pod, cast_vec};
use numpy::{Element, PY_ARRAY_API, PyArray1, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, dtype};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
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

/// Makes an array of `rows` rows with any contents. It raises `MemoryError` where the `numpy` crate's own
/// constructors would panic.
pub(crate) fn empty<'py, T: Element + Pod>(
    py: Python<'py>,
    rows: usize,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let mut lengths: Vec<isize> = [rows].iter().chain(shape).map(|length| length.cast_signed()).collect();
    // SAFETY: NumPy reads as many lengths as it is told, takes over the reference to the dtype, and returns a new array of
    // `T` or else null with an exception set. Any bytes are a `Pod`, and a batch writes each row before Python sees it.
    #[allow(unsafe_code)]
    unsafe {
        let array = PY_ARRAY_API.PyArray_Empty(
            py,
            lengths.len() as _,
            lengths.as_mut_ptr(),
            dtype::<T>(py).into_dtype_ptr(),
            0,
        );
        Ok(Bound::from_owned_ptr_or_err(py, array)?.cast_into_unchecked())
    }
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
