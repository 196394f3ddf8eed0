//! The three kinds of layer, forwards and backwards.
//!
//! Layers pass pre-activations to each other. [`Dense`] and [`ScalarHead`] apply the ReLU to their own input, so
//! that they can skip the units that it zeroes. Every `backward` adds to `grads`, which the optimiser clears.

use bytemuck::Zeroable;
use qipai_engine::BIT_INDICES;

use crate::inputs::SparseVec;
use crate::module::{Module, Tensor};

/// The `f32`s in one AVX2 register. The widths of [`Dense`] and [`ScalarHead`] are multiples of it.
const LANES: usize = 8;
/// This many sums stay in registers while all the rows of a first layer are added to them.
const STRIP: usize = 8 * LANES;

/// A network's first layer, which has a row of weights for each input and no bias, like PyTorch's `EmbeddingBag`.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct Sparse<const IN: usize, const OUT: usize> {
    pub weight: [[f32; OUT]; IN],
}

impl<const IN: usize, const OUT: usize> Sparse<IN, OUT> {
    const INDICES_FIT: () = assert!(IN <= 1 << u16::BITS, "inputs are indexed by `u16`");

    /// Adds each input's row to `sums`, scaled by the input's value.
    #[inline(always)]
    pub fn forward<const N: usize>(&self, mut sums: [f32; OUT], inputs: &SparseVec<N>) -> [f32; OUT] {
        let () = Self::INDICES_FIT;
        if !OUT.is_multiple_of(STRIP) {
            for (index, value) in inputs.entries() {
                add_scaled(&mut sums, value, &self.weight[index]);
            }
            return sums;
        }
        for (strip_index, stored) in sums.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut strip = *stored;
            for (index, value) in inputs.entries() {
                add_scaled(&mut strip, value, &self.weight[index].as_chunks().0[strip_index]);
            }
            *stored = strip;
        }
        sums
    }

    /// Updates `sums` for binary inputs that have been switched `on` and `off`.
    #[inline(always)]
    pub fn forward_binary(&self, sums: &mut [f32; OUT], on: &[u16], off: &[u16]) {
        let () = Self::INDICES_FIT;
        let (strips, remainder) = sums.as_chunks_mut::<STRIP>();
        for (strip_index, stored) in strips.iter_mut().enumerate() {
            let mut strip = *stored;
            for (inputs, sign) in [(on, 1.0), (off, -1.0)] {
                for &input in inputs {
                    add_scaled(&mut strip, sign, &self.weight[usize::from(input)].as_chunks().0[strip_index]);
                }
            }
            *stored = strip;
        }
        for (sum, unit) in remainder.iter_mut().zip(OUT - OUT % STRIP..) {
            for (inputs, sign) in [(on, 1.0), (off, -1.0)] {
                for &input in inputs {
                    *sum += sign * self.weight[usize::from(input)][unit];
                }
            }
        }
    }

    #[inline(always)]
    pub fn backward<const N: usize>(inputs: &SparseVec<N>, output_grad: &[f32; OUT], grads: &mut Self) {
        for (index, value) in inputs.entries() {
            add_scaled(&mut grads.weight[index], value, output_grad);
        }
    }

    #[inline(always)]
    pub fn backward_binary(on: &[u16], output_grad: &[f32; OUT], grads: &mut Self) {
        for &input in on {
            add_scaled(&mut grads.weight[usize::from(input)], 1.0, output_grad);
        }
    }
}

impl<const IN: usize, const OUT: usize> Module for Sparse<IN, OUT> {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        vec![Tensor::new("weight", &[IN, OUT], self.weight.as_flattened())]
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        vec![Tensor::new("weight", &[IN, OUT], self.weight.as_flattened_mut())]
    }
}

/// A ReLU, and then a fully connected layer with a bias.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct Dense<const IN: usize, const OUT: usize> {
    pub weight: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    #[inline(always)]
    pub fn forward(&self, input: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.bias;
        for_each_positive(
            input,
            #[inline(always)]
            |unit| add_scaled(&mut sums, input[unit], &self.weight[unit]),
        );
        sums
    }

    /// Returns the gradient at `input`.
    #[inline(always)]
    pub fn backward(&self, input: &[f32; IN], output_grad: &[f32; OUT], grads: &mut Self) -> [f32; IN] {
        let mut input_grad = [0.0; IN];
        add_scaled(&mut grads.bias, 1.0, output_grad);
        for_each_positive(
            input,
            #[inline(always)]
            |unit| {
                add_scaled(&mut grads.weight[unit], input[unit], output_grad);
                input_grad[unit] = dot(&self.weight[unit], output_grad);
            },
        );
        input_grad
    }
}

impl<const IN: usize, const OUT: usize> Module for Dense<IN, OUT> {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        let weight = Tensor::new("weight", &[OUT, IN], self.weight.as_flattened());
        vec![weight.transposed(), Tensor::new("bias", &[OUT], self.bias.as_slice())]
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        let weight = Tensor::new("weight", &[OUT, IN], self.weight.as_flattened_mut());
        vec![weight.transposed(), Tensor::new("bias", &[OUT], self.bias.as_mut_slice())]
    }
}

/// A ReLU, and then a single output with no bias. For one output, a dot product is quicker than skipping units.
#[derive(Zeroable)]
#[repr(C, align(32))]
pub struct ScalarHead<const IN: usize> {
    pub weight: [f32; IN],
}

impl<const IN: usize> ScalarHead<IN> {
    #[inline(always)]
    pub fn forward(&self, input: &[f32; IN]) -> f32 {
        let mut lanes = [0.0; LANES];
        for (input, weight) in registers(input).iter().zip(registers(&self.weight)) {
            for lane in 0..LANES {
                let activation = if input[lane] > 0.0 { input[lane] } else { 0.0 };
                lanes[lane] += activation * weight[lane];
            }
        }
        lanes.iter().sum()
    }

    /// Returns the gradient at `input`.
    #[inline(always)]
    pub fn backward(&self, input: &[f32; IN], output_grad: f32, grads: &mut Self) -> [f32; IN] {
        let mut input_grad = [0.0; IN];
        for unit in 0..IN {
            let gated = if input[unit] > 0.0 { output_grad } else { 0.0 };
            grads.weight[unit] += gated * input[unit];
            input_grad[unit] = gated * self.weight[unit];
        }
        input_grad
    }
}

impl<const IN: usize> Module for ScalarHead<IN> {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        vec![Tensor::new("weight", &[1, IN], self.weight.as_slice())]
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        vec![Tensor::new("weight", &[1, IN], self.weight.as_mut_slice())]
    }
}

#[inline(always)]
fn registers<const N: usize>(values: &[f32; N]) -> &[[f32; LANES]] {
    const { assert!(N.is_multiple_of(LANES), "a layer's width must be a multiple of 8") };
    values.as_chunks().0
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], scale: f32, row: &[f32; N]) {
    for unit in 0..N {
        sums[unit] += scale * row[unit];
    }
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; LANES];
    for (left, right) in registers(left).iter().zip(registers(right)) {
        for lane in 0..LANES {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    // If the compiler could see the pairs below, it would vectorise the loop two lanes at a time instead of eight.
    let [a, b, c, d, e, f, g, h] = std::hint::black_box(lanes);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// Visits the index of each positive unit, in order.
///
/// A branch on each unit's sign could not be predicted, so the indices are first listed without branches, eight at
/// a time. The list holds bytes, so it covers one block of 256 units at a time.
#[inline(always)]
fn for_each_positive<const N: usize>(units: &[f32; N], mut visit: impl FnMut(usize)) {
    const BLOCK: usize = 1 << u8::BITS;
    /// Multiplying by this gathers the low bit of each byte into the top byte.
    const GATHER_BITS: u64 = 0x0102_0408_1020_4080;
    const EIGHT_IN_EACH_BYTE: u64 = u64::from_le_bytes([8; 8]);
    const { assert!(N.is_multiple_of(LANES), "a layer's width must be a multiple of 8") };

    let mut is_positive = [0; N];
    for unit in 0..N {
        is_positive[unit] = u8::from(units[unit] > 0.0);
    }
    for block in 0..N.div_ceil(BLOCK) {
        let start = block * BLOCK;
        let groups = is_positive[start..N.min(start + BLOCK)].as_chunks::<8>().0;
        let mut offsets = [0; BLOCK];
        let mut count = 0;
        for (group, &flags) in groups.iter().enumerate() {
            let mask = u64::from_le_bytes(flags).wrapping_mul(GATHER_BITS) >> 56;
            let listed = BIT_INDICES[mask as usize] + group as u64 * EIGHT_IN_EACH_BYTE;
            offsets[count..count + 8].copy_from_slice(&listed.to_le_bytes());
            count += mask.count_ones() as usize;
        }
        for &offset in &offsets[..count] {
            visit(start + usize::from(offset));
        }
    }
}
