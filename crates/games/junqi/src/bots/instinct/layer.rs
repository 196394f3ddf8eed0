//! A network with one hidden layer and one output. Sums keep one order, whatever the processor.

use qipai_engine::{Random, Rng};

const HIDDEN: usize = 64;

pub(super) type Sums = [f32; HIDDEN];

/// The inputs that are not zero, and their values.
#[derive(Clone)]
pub(super) struct Inputs {
    places: [u8; Inputs::MOST],
    values: [f32; Inputs::MOST],
    count: usize,
    /// The place of the next input.
    pub(super) next: usize,
}

impl Inputs {
    const MOST: usize = 96;

    #[inline(always)]
    pub(super) fn from(next: usize) -> Inputs {
        Inputs { places: [0; Inputs::MOST], values: [0.0; Inputs::MOST], count: 0, next }
    }

    #[inline(always)]
    pub(super) fn put<const N: usize>(&mut self, values: [f32; N]) {
        for value in values {
            (self.places[self.count], self.values[self.count]) = (self.next as u8, value);
            self.count += usize::from(value != 0.0);
            self.next += 1;
        }
    }

    #[inline(always)]
    pub(super) fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.put(flags.map(f32::from));
    }

    /// The last of the group stands for anything greater.
    #[inline(always)]
    pub(super) fn one_of(&mut self, size: usize, value: usize) {
        let end = self.next + size;
        self.next += value.min(size - 1);
        self.put([1.0]);
        self.next = end;
    }

    #[inline(always)]
    fn each(&self) -> impl Iterator<Item = (usize, f32)> {
        self.places[..self.count].iter().zip(&self.values).map(|(&place, &value)| (place.into(), value))
    }
}

/// A row for each input, then one for the output.
#[derive(Clone)]
pub(super) struct Layer(Vec<Sums>);

impl Layer {
    pub(super) fn zeroed(inputs: usize) -> Layer {
        Layer(vec![[0.0; HIDDEN]; inputs + 1])
    }

    pub(super) fn random(inputs: usize, rng: &mut Rng) -> Layer {
        let mut layer = Layer::zeroed(inputs);
        layer.numbers_mut().fill_with(|| 0.2 * (2.0 * rng.fraction() - 1.0));
        layer
    }

    pub(super) fn numbers(&self) -> &[f32] {
        self.0.as_flattened()
    }

    pub(super) fn numbers_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut()
    }

    #[inline(always)]
    pub(super) fn add(&self, mut sums: Sums, inputs: &Inputs) -> Sums {
        for (place, value) in inputs.each() {
            let row = &self.0[place];
            for at in 0..HIDDEN {
                sums[at] += value * row[at];
            }
        }
        sums
    }

    #[inline(always)]
    pub(super) fn sums(&self, inputs: &Inputs) -> Sums {
        self.add([0.0; HIDDEN], inputs)
    }

    #[inline(always)]
    pub(super) fn output(&self, sums: &Sums) -> f32 {
        let (last, mut lanes) = (&self.0[self.0.len() - 1], [0.0; 8]);
        for (sums, weights) in sums.as_chunks::<8>().0.iter().zip(last.as_chunks::<8>().0) {
            for lane in 0..8 {
                lanes[lane] += if sums[lane] > 0.0 { sums[lane] } else { 0.0 } * weights[lane];
            }
        }
        lanes.iter().sum()
    }

    /// Adds `times` the output's gradient to `slopes`.
    #[inline(always)]
    pub(super) fn learn(&self, inputs: &[&Inputs], times: f32, slopes: &mut Layer) {
        let (mut sums, mut slope, last) = ([0.0; HIDDEN], [0.0; HIDDEN], self.0.len() - 1);
        for inputs in inputs {
            sums = self.add(sums, inputs);
        }
        for at in 0..HIDDEN {
            let passed = if sums[at] > 0.0 { times } else { 0.0 };
            slopes.0[last][at] += passed * sums[at];
            slope[at] = passed * self.0[last][at];
        }
        for inputs in inputs {
            for (place, value) in inputs.each() {
                let row = &mut slopes.0[place];
                for at in 0..HIDDEN {
                    row[at] += value * slope[at];
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gradients_match_small_steps() {
        let (mut layer, mut slopes, mut inputs) =
            (Layer::random(6, &mut Rng::new(1)), Layer::zeroed(6), Inputs::from(0));
        inputs.put([0.5, 0.0, -1.0]);
        inputs.one_of(3, 7);
        layer.learn(&[&inputs], 1.0, &mut slopes);
        let (before, step) = (layer.output(&layer.sums(&inputs)), 0.001);
        let predicted: f32 = slopes.numbers().iter().map(|slope| step * slope * slope).sum();
        layer
            .numbers_mut()
            .iter_mut()
            .zip(slopes.numbers())
            .for_each(|(number, slope)| *number += step * slope);
        assert!(((layer.output(&layer.sums(&inputs)) - before) / predicted - 1.0).abs() < 0.02);
    }
}
