//! The arithmetic of one role's network, forwards and backwards. Sums keep one order, whatever the processor.

use bytemuck::{Pod, Zeroable};
use qipai_engine::{BIT_PLACES, Random, Rng};

use super::inputs::INPUTS;

pub(super) const WIDE: usize = 192;
const MIDDLE: usize = 32;
const NARROW: usize = 32;
/// Three outputs are used. Eight fill a vector.
pub(super) const OUTPUTS: usize = 8;

pub(super) type Sums = [f32; WIDE];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct Layers {
    /// What each input adds to the first layer.
    pub(super) rows: [Sums; INPUTS],
    middle: [[f32; MIDDLE]; WIDE + 1],
    narrow: [[f32; NARROW]; MIDDLE + 1],
    last: [[f32; OUTPUTS]; NARROW + 1],
}

impl Layers {
    pub(super) fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub(super) fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    pub(super) fn randomise(&mut self, rng: &mut Rng) {
        let layers = [
            (self.rows.as_flattened_mut(), 0.05),
            (self.middle.as_flattened_mut(), 0.15),
            (self.narrow.as_flattened_mut(), 0.3),
            (self.last.as_flattened_mut(), 0.05),
        ];
        for (numbers, reach) in layers {
            numbers.fill_with(|| reach * (2.0 * rng.fraction() - 1.0));
        }
    }

    #[inline(always)]
    pub(super) fn outputs(&self, sums: &Sums) -> [f32; OUTPUTS] {
        forward(&self.last, &forward(&self.narrow, &forward(&self.middle, sums)))
    }

    /// Adds one example's gradient to `slopes`. `error` gives the gradient at the outputs.
    #[inline(always)]
    pub(super) fn learn(
        &self,
        on: &[u16],
        slopes: &mut Layers,
        error: impl FnOnce([f32; OUTPUTS]) -> [f32; OUTPUTS],
    ) {
        let mut sums = [0.0; WIDE];
        self.combine(&mut sums, on, &[]);
        let middle = forward(&self.middle, &sums);
        let narrow = forward(&self.narrow, &middle);
        let slope = error(forward(&self.last, &narrow));
        let slope = backward(&self.last, &mut slopes.last, &narrow, &slope);
        let slope = backward(&self.narrow, &mut slopes.narrow, &middle, &slope);
        let slope = backward(&self.middle, &mut slopes.middle, &sums, &slope);
        for &input in on {
            add(&mut slopes.rows[usize::from(input)], 1.0, &slope);
        }
    }

    /// Switches inputs on and off. It goes a strip at a time, which stays in registers.
    #[inline(always)]
    pub(super) fn combine(&self, sums: &mut Sums, on: &[u16], off: &[u16]) {
        const STRIP: usize = 64;
        for (at, kept) in sums.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut strip = *kept;
            for (inputs, sign) in [(on, 1.0), (off, -1.0)] {
                for &input in inputs {
                    add(&mut strip, sign, &self.rows[usize::from(input)].as_chunks().0[at]);
                }
            }
            *kept = strip;
        }
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], times: f32, row: &[f32; N]) {
    for at in 0..N {
        sums[at] += times * row[at];
    }
}

/// Lists the units above zero, eight at a time. Most are not, and cost nothing further.
#[inline(always)]
fn active<const N: usize>(units: &[f32; N], list: &mut [u8; WIDE]) -> usize {
    let (mut flags, mut count) = ([0; N], 0);
    for at in 0..N {
        flags[at] = u8::from(units[at] > 0.0);
    }
    for (eighth, &flags) in flags.as_chunks::<8>().0.iter().enumerate() {
        let byte = u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let places = BIT_PLACES[byte as usize] + eighth as u64 * 0x0808_0808_0808_0808;
        list[count..count + 8].copy_from_slice(&places.to_le_bytes());
        count += byte.count_ones() as usize;
    }
    count
}

/// Rectifies `units` and feeds them to a layer, whose last row is its bias.
#[inline(always)]
fn forward<const IN: usize, const OUT: usize>(layer: &[[f32; OUT]], units: &[f32; IN]) -> [f32; OUT] {
    let (mut sums, mut list) = (layer[IN], [0; WIDE]);
    let count = active(units, &mut list);
    for &at in &list[..count] {
        let at = usize::from(at);
        add(&mut sums, units[at], &layer[at]);
    }
    sums
}

#[inline(always)]
fn backward<const IN: usize, const OUT: usize>(
    layer: &[[f32; OUT]],
    slopes: &mut [[f32; OUT]],
    units: &[f32; IN],
    slope: &[f32; OUT],
) -> [f32; IN] {
    let (mut earlier, mut list) = ([0.0; IN], [0; WIDE]);
    let count = active(units, &mut list);
    add(&mut slopes[IN], 1.0, slope);
    for &at in &list[..count] {
        let at = usize::from(at);
        add(&mut slopes[at], units[at], slope);
        let mut lanes = [0.0; 8];
        for (row, slope) in layer[at].as_chunks::<8>().0.iter().zip(slope.as_chunks::<8>().0) {
            for lane in 0..8 {
                lanes[lane] += row[lane] * slope[lane];
            }
        }
        let [a, b, c, d, e, f, g, h] = lanes;
        earlier[at] = ((a + e) + (c + g)) + ((b + f) + (d + h));
    }
    earlier
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gradients_match_small_steps() {
        let (mut layers, mut slopes) = (bytemuck::zeroed_box::<Layers>(), bytemuck::zeroed_box::<Layers>());
        layers.randomise(&mut Rng::new(1));
        let on = [3, 300, 900];
        layers.learn(&on, &mut slopes, |_| [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
        let output = |layers: &Layers| {
            let mut sums = [0.0; WIDE];
            layers.combine(&mut sums, &on, &[]);
            layers.outputs(&sums)[0]
        };
        let (before, step) = (output(&layers), 0.001);
        let predicted: f32 = slopes.numbers().iter().map(|slope| step * slope * slope).sum();
        for (number, slope) in layers.numbers_mut().iter_mut().zip(slopes.numbers()) {
            *number += step * slope;
        }
        assert!(slopes.rows[300].iter().any(|&slope| slope != 0.0));
        assert!(((output(&layers) - before) / predicted - 1.0).abs() < 0.02);
    }
}
