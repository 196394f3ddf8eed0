//! A multilayer perceptron of any size, as PyTorch's `nn.Sequential` saves one.

use std::collections::BTreeSet;

use crate::error::LoadError;
use crate::tensor_file::{TensorFile, transpose};

pub struct Mlp {
    /// Each of these has a row of weights for each input, so that an input of 0 costs nothing.
    hidden: Vec<Linear>,
    /// This has a row for each output, so that an output that nobody asks for costs nothing.
    head: Linear,
    activation: fn(f32) -> f32,
}

struct Linear {
    weights: Vec<f32>,
    biases: Vec<f32>,
}

impl Mlp {
    /// Reads the layers `0`, `2`, `4` or `fc1`, `fc2` and the like, in the order of their numbers. It gives `None` if the
    /// file's tensors have other names. The metadata's `activation` stands between the layers, and is a ReLU by default.
    pub fn read(file: &TensorFile<'_>, inputs: usize) -> Option<Result<Mlp, LoadError>> {
        let mut layers = BTreeSet::new();
        let mut prefixes = BTreeSet::new();
        for (name, _) in file.contents() {
            let layer = name.strip_suffix(".weight").or_else(|| name.strip_suffix(".bias"))?;
            let prefix = layer.trim_end_matches(|c: char| c.is_ascii_digit());
            layers.insert((layer[prefix.len()..].parse::<u32>().ok()?, layer));
            prefixes.insert(prefix);
        }
        let names: Vec<&str> = layers.into_iter().map(|(_, name)| name).collect();
        let (head, hidden) = names.split_last().filter(|_| prefixes.len() == 1)?;
        Some(Mlp::of_layers(file, hidden, head, inputs))
    }

    fn of_layers(
        file: &TensorFile<'_>,
        names: &[&str],
        head: &str,
        mut inputs: usize,
    ) -> Result<Mlp, LoadError> {
        let activation: fn(f32) -> f32 =
            match file.entry("activation").unwrap_or("relu").to_lowercase().as_str() {
                "relu" => |sum| sum.max(0.0),
                "tanh" => libm::tanhf,
                other => return Err(LoadError::UnknownActivation(other.into())),
            };
        let mut hidden = Vec::new();
        for name in names {
            let layer = Linear::read(file, name, inputs)?;
            let weights = transpose(&layer.weights, inputs);
            inputs = layer.biases.len();
            hidden.push(Linear { weights, ..layer });
        }
        Ok(Mlp { hidden, head: Linear::read(file, head, inputs)?, activation })
    }

    pub fn outputs(&self) -> usize {
        self.head.biases.len()
    }

    /// Runs the hidden layers. [`Mlp::output`] takes the result.
    #[inline(always)]
    pub fn encode(&self, mut values: Vec<f32>) -> Vec<f32> {
        for layer in &self.hidden {
            let mut sums = layer.biases.clone();
            for (&value, row) in values.iter().zip(layer.weights.chunks_exact(sums.len())) {
                if value != 0.0 {
                    for (sum, weight) in sums.iter_mut().zip(row) {
                        *sum += value * weight;
                    }
                }
            }
            values = sums.into_iter().map(self.activation).collect();
        }
        values
    }

    #[inline(always)]
    pub fn output(&self, encoded: &[f32], index: usize) -> f32 {
        let row = &self.head.weights[index * encoded.len()..];
        self.head.biases[index] + encoded.iter().zip(row).map(|(value, weight)| value * weight).sum::<f32>()
    }
}

impl Linear {
    fn read(file: &TensorFile<'_>, layer: &str, inputs: usize) -> Result<Linear, LoadError> {
        let weight = format!("{layer}.weight");
        let bias = format!("{layer}.bias");
        let outputs = file.shape(&weight).and_then(|shape| shape.first().copied()).unwrap_or(1).max(1);
        let weights = file.values(&weight, &[outputs, inputs])?;
        let biases =
            if file.shape(&bias).is_some() { file.values(&bias, &[outputs])? } else { vec![0.0; outputs] };
        Ok(Linear { weights, biases })
    }
}
