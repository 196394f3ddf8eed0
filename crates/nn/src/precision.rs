//! Parameters as little-endian bytes. Bare bytes, with no names or shapes, are what a checkpoint holds.

use std::io::{self, Read, Write};

use crate::error::LoadError;
use crate::module::Module;

/// An `I16` parameter counts multiples of this.
const QUANT_SCALE: f32 = 1.0 / 4096.0;

/// How one parameter is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    F32,
    /// Fixed point, in multiples of 1/4096 between -8 and 8. It halves a file.
    I16,
}

impl Precision {
    fn size(self) -> usize {
        match self {
            Precision::F32 => size_of::<f32>(),
            Precision::I16 => size_of::<i16>(),
        }
    }

    pub(crate) fn encode(self, values: &[f32]) -> Vec<u8> {
        let quantize = |value: f32| (value / QUANT_SCALE).round() as i16;
        match self {
            Precision::F32 => values.iter().flat_map(|value| value.to_le_bytes()).collect(),
            Precision::I16 => values.iter().flat_map(|&value| quantize(value).to_le_bytes()).collect(),
        }
    }

    pub(crate) fn decode(self, bytes: &[u8], values: &mut [f32]) {
        match self {
            Precision::F32 => {
                for (value, &bytes) in values.iter_mut().zip(bytes.as_chunks().0) {
                    *value = f32::from_le_bytes(bytes);
                }
            }
            Precision::I16 => {
                for (value, &bytes) in values.iter_mut().zip(bytes.as_chunks().0) {
                    *value = QUANT_SCALE * f32::from(i16::from_le_bytes(bytes));
                }
            }
        }
    }
}

/// Writes the bare parameters, in the order that they have in memory.
pub fn write_raw(net: &impl Module, precision: Precision, out: &mut impl Write) -> io::Result<()> {
    for tensor in net.params() {
        out.write_all(&precision.encode(tensor.values))?;
    }
    Ok(())
}

/// Reads what [`write_raw`] wrote, and no further.
pub fn read_raw(net: &mut impl Module, precision: Precision, file: &mut impl Read) -> Result<(), LoadError> {
    for tensor in net.params_mut() {
        let mut bytes = vec![0; precision.size() * tensor.values.len()];
        file.read_exact(&mut bytes)?;
        precision.decode(&bytes, tensor.values);
        if !tensor.values.iter().all(|value| value.is_finite()) {
            return Err(LoadError::Damaged);
        }
    }
    Ok(())
}
