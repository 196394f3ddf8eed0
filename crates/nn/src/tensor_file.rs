//! Networks as `safetensors` files, with the names and shapes of a PyTorch `state_dict`.

use std::collections::HashMap;
use std::io::{self, Write};

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensorError, SafeTensors};

use crate::error::LoadError;
use crate::module::Module;
use crate::precision::Precision;

/// All of qipai's metadata is under one key. The library writes several keys in a random order, and the same
/// training must give the same bytes.
const METADATA_KEY: &str = "qipai";
/// A larger parameter could overflow to infinity within four layers, and no sound training gives one.
const MAX_MAGNITUDE: f32 = 1e6;

/// Writes the parameters of `net` in PyTorch's layout, with `metadata` for [`TensorFile::metadata`] to give back.
pub fn write_safetensors(
    net: &impl Module,
    precision: Precision,
    metadata: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let dtype = match precision {
        Precision::F32 => Dtype::F32,
        Precision::I16 => Dtype::I16,
    };
    let tensors = net.params();
    let mut encoded = Vec::new();
    for tensor in &tensors {
        // `shape` is the file's. A transposed tensor has `shape[0]` columns in memory, and `shape[1]` in the file.
        encoded.push(if tensor.is_transposed {
            precision.encode(&transpose(tensor.values, tensor.shape[0]))
        } else {
            precision.encode(tensor.values)
        });
    }
    let mut views = Vec::new();
    for (tensor, bytes) in tensors.iter().zip(&encoded) {
        let view = TensorView::new(dtype, tensor.shape.clone(), bytes).map_err(io::Error::other)?;
        views.push((tensor.name.as_str(), view));
    }
    let metadata = [(METADATA_KEY.into(), metadata.into())].into();
    out.write_all(&safetensors::serialize(views, Some(metadata)).map_err(io::Error::other)?)
}

/// A `safetensors` file whose header is sound. Its tensors are checked when they are asked for.
pub struct TensorFile<'a> {
    tensors: SafeTensors<'a>,
    metadata: HashMap<String, String>,
}

impl<'a> TensorFile<'a> {
    /// Whether a file that starts with these bytes is meant as `safetensors`. The format has no signature, but it
    /// opens with a 64-bit length, whose upper half is zero, and then a JSON object.
    pub fn is_start(bytes: &[u8]) -> bool {
        matches!(bytes, [_, _, _, _, 0, 0, 0, 0, b'{', ..])
    }

    pub fn parse(bytes: &'a [u8]) -> Result<TensorFile<'a>, LoadError> {
        let explain = |error| match error {
            SafeTensorError::HeaderTooSmall
            | SafeTensorError::InvalidHeaderLength
            | SafeTensorError::MetadataIncompleteBuffer => LoadError::Truncated,
            _ => LoadError::Damaged,
        };
        let (_, header) = SafeTensors::read_metadata(bytes).map_err(explain)?;
        let metadata = header.metadata().clone().unwrap_or_default();
        Ok(TensorFile { tensors: SafeTensors::deserialize(bytes).map_err(explain)?, metadata })
    }

    /// The text that [`write_safetensors`] was given. A file from another program has none.
    pub fn metadata(&self) -> Option<&str> {
        self.entry(METADATA_KEY)
    }

    /// An entry of the metadata, whichever program wrote it.
    pub(crate) fn entry(&self, key: &str) -> Option<&str> {
        self.metadata.get(key).map(String::as_str)
    }

    pub(crate) fn shape(&self, name: &str) -> Option<Vec<usize>> {
        Some(self.tensors.tensor(name).ok()?.shape().into())
    }

    /// The values of a tensor that must have this shape, in the file's order.
    pub(crate) fn values(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, LoadError> {
        let view = self.view(name, shape)?;
        let mut values = vec![0.0; shape.iter().product()];
        decode(name, &view, &mut values)?;
        Ok(values)
    }

    /// The name and the bytes of every tensor, in the order of their names.
    pub fn contents(&self) -> Vec<(&str, &'a [u8])> {
        let mut contents: Vec<_> = self.tensors.iter().map(|(name, view)| (name, view.data())).collect();
        contents.sort_unstable_by_key(|&(name, _)| name);
        contents
    }

    /// Fills `net`, whose tensors must be exactly the file's. After an error, `net` is only partly filled.
    pub fn load(&self, net: &mut impl Module) -> Result<(), LoadError> {
        let mut tensors = net.params_mut();
        for tensor in &mut tensors {
            decode(&tensor.name, &self.view(&tensor.name, &tensor.shape)?, tensor.values)?;
            if tensor.is_transposed {
                let transposed = transpose(tensor.values, tensor.shape[1]);
                tensor.values.copy_from_slice(&transposed);
            }
        }
        self.refuse_others(|name| tensors.iter().any(|tensor| tensor.name == name))
    }

    /// Visits the index and the value of each element of the file's only tensor, which must be finite `F32`s. This
    /// is for a look-up table, which is too large to copy and may hold values of any size.
    pub fn load_table(
        &self,
        name: &str,
        shape: &[usize],
        mut visit: impl FnMut(usize, f32),
    ) -> Result<(), LoadError> {
        let view = self.view(name, shape)?;
        if view.dtype() != Dtype::F32 {
            return Err(wrong_dtype(name, view.dtype()));
        }
        self.refuse_others(|other| other == name)?;
        for (index, &bytes) in view.data().as_chunks().0.iter().enumerate() {
            let value = f32::from_le_bytes(bytes);
            if !value.is_finite() {
                return Err(LoadError::BadValue { name: name.into(), value });
            }
            visit(index, value);
        }
        Ok(())
    }

    fn view(&self, name: &str, shape: &[usize]) -> Result<TensorView<'a>, LoadError> {
        let view = self.tensors.tensor(name).map_err(|_| LoadError::Missing(name.into()))?;
        if view.shape() != shape {
            return Err(LoadError::WrongShape {
                name: name.into(),
                found: view.shape().into(),
                expected: shape.into(),
            });
        }
        Ok(view)
    }

    fn refuse_others(&self, is_expected: impl Fn(&str) -> bool) -> Result<(), LoadError> {
        // The names come in no fixed order. Taking the least makes the error the same on every run.
        match self.tensors.names().into_iter().filter(|name| !is_expected(name)).min() {
            Some(name) => Err(LoadError::Unexpected(name.into())),
            None => Ok(()),
        }
    }
}

fn decode(name: &str, view: &TensorView<'_>, values: &mut [f32]) -> Result<(), LoadError> {
    let precision = match view.dtype() {
        Dtype::F32 => Precision::F32,
        Dtype::I16 => Precision::I16,
        other => return Err(wrong_dtype(name, other)),
    };
    precision.decode(view.data(), values);
    match values.iter().find(|value| value.is_nan() || value.abs() > MAX_MAGNITUDE) {
        Some(&value) => Err(LoadError::BadValue { name: name.into(), value }),
        None => Ok(()),
    }
}

fn wrong_dtype(name: &str, found: Dtype) -> LoadError {
    LoadError::WrongDtype { name: name.into(), found: found.to_string() }
}

/// Transposes a row-major matrix that has this many `columns`.
pub(crate) fn transpose(matrix: &[f32], columns: usize) -> Vec<f32> {
    (0..columns).flat_map(|column| matrix[column..].iter().step_by(columns)).copied().collect()
}
