//! A network made quick for play, whose first layer adds 16-bit integers as the accumulator of an NNUE does. That layer
//! takes most of the time, which goes into fetching its rows, and integers halve them.

use bytemuck::Zeroable;

use crate::deep::DeepNet;
use crate::layers::Dense;
use crate::module::Module;

/// The first layer counts multiples of this, so its sums saturate at ±32. Those of a trained network stay far inside.
const STEP: f32 = 1.0 / 1024.0;
/// This many sums stay in registers while rows are added to them. The first layer's width is a multiple of it.
const STRIP: usize = 128;

/// A copy of a [`DeepNet`] that cannot learn, and whose outputs differ from the original's by rounding.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct QuantizedNet<const IN: usize, const A: usize, const B: usize, const C: usize, const OUT: usize> {
    input: [[i16; A]; IN],
    hidden1: Dense<A, B>,
    hidden2: Dense<B, C>,
    output: Dense<C, OUT>,
}

impl<const IN: usize, const A: usize, const B: usize, const C: usize, const OUT: usize>
    QuantizedNet<IN, A, B, C, OUT>
{
    pub fn of(net: &DeepNet<IN, A, B, C, OUT>) -> Box<Self> {
        let mut copy: Box<Self> = bytemuck::zeroed_box();
        copy.hidden1.copy_from(&net.hidden1);
        copy.hidden2.copy_from(&net.hidden2);
        copy.output.copy_from(&net.output);
        for (steps, weight) in copy.input.as_flattened_mut().iter_mut().zip(net.input.weight.as_flattened()) {
            *steps = (weight / STEP).round() as i16;
        }
        // The ReLU lets a positive factor through, so the next layer can turn steps back into real values.
        for weight in copy.hidden1.weight.as_flattened_mut() {
            *weight *= STEP;
        }
        copy
    }

    /// Sums the first layer once for the inputs that many examples share, such as all the moves of one position.
    #[inline(always)]
    pub fn accumulate(&self, shared: &[u16]) -> [i16; A] {
        self.update([0; A], shared, &[])
    }

    /// Evaluates the example that has the inputs in `accumulator`, with `on` added and `off` removed.
    #[inline(always)]
    pub fn forward(&self, accumulator: &[i16; A], on: &[u16], off: &[u16]) -> [f32; OUT] {
        let sums = self.update(*accumulator, on, off);
        let mut first = [0.0; A];
        for unit in 0..A {
            first[unit] = sums[unit].into();
        }
        self.output.forward(&self.hidden2.forward(&self.hidden1.forward(&first)))
    }

    #[inline(always)]
    fn update(&self, mut sums: [i16; A], on: &[u16], off: &[u16]) -> [i16; A] {
        const { assert!(A.is_multiple_of(STRIP), "the first layer's width must be a multiple of 128") };
        for (strip_index, stored) in sums.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let row = |input: u16| &self.input[usize::from(input)].as_chunks::<STRIP>().0[strip_index];
            let mut strip = *stored;
            for row in on.iter().map(|&input| row(input)) {
                for unit in 0..STRIP {
                    strip[unit] = strip[unit].saturating_add(row[unit]);
                }
            }
            for row in off.iter().map(|&input| row(input)) {
                for unit in 0..STRIP {
                    strip[unit] = strip[unit].saturating_sub(row[unit]);
                }
            }
            *stored = strip;
        }
        sums
    }
}
