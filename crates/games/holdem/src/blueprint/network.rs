//! A multilayer perceptron with several heads, each of which gives one figure for every bucket. That is the sum of
//! a figure for the bucket's class, and the height of a `curve` at its equity.

use bytemuck::Zeroable;
use qipai_engine::{Rng, with_simd};
use qipai_nn::{Dense, Module, Sparse, Tensor, prefixed};

use super::curve::HEIGHTS;
use super::features::{INPUTS, Inputs};
use super::vector::{BUCKETS, Vector, ZEROS};

const WIDE: usize = 192;
const NARROW: usize = 128;

#[derive(Zeroable)]
pub(super) struct Network<const HEADS: usize> {
    input: Sparse<INPUTS, WIDE>,
    hidden1: Dense<WIDE, NARROW>,
    hidden2: Dense<NARROW, NARROW>,
    heads: [Dense<NARROW, BUCKETS>; HEADS],
    curves: [Dense<NARROW, HEIGHTS>; HEADS],
}

impl<const HEADS: usize> Network<HEADS> {
    /// Draws the hidden layers at about He's scale. The heads stay at 0.
    pub(super) fn initialise(&mut self, rng: &mut Rng) {
        self.input.randomize(0.25, rng);
        self.hidden1.randomize(0.15, rng);
        self.hidden2.randomize(0.18, rng);
    }

    /// Fills the first rows of the result with the outputs of these heads.
    pub(super) fn forward(&self, inputs: &Inputs, heads: &[usize]) -> [Vector; HEADS] {
        with_simd(
            #[inline(always)]
            || {
                let first = self.input.forward([0.0; WIDE], &inputs.features);
                let third = self.hidden2.forward(&self.hidden1.forward(&first));
                self.outputs(inputs, &third, heads)
            },
        )
    }

    /// Adds one example's gradient to `grads`. `loss_grad` turns the heads' outputs into the loss's gradient at them.
    pub(super) fn backward(
        &self,
        inputs: &Inputs,
        heads: &[usize],
        grads: &mut Self,
        loss_grad: impl FnOnce(&mut [Vector]),
    ) {
        with_simd(
            #[inline(always)]
            || {
                let first = self.input.forward([0.0; WIDE], &inputs.features);
                let second = self.hidden1.forward(&first);
                let third = self.hidden2.forward(&second);
                let mut rows = self.outputs(inputs, &third, heads);
                loss_grad(&mut rows[..heads.len()]);
                let mut grad = [0.0; NARROW];
                for (row, &head) in rows.iter().zip(heads) {
                    let by_class = inputs.classes.sum(row);
                    let part = self.heads[head].backward(&third, &by_class, &mut grads.heads[head]);
                    let heights = inputs.places.spread(row);
                    let curve_part = self.curves[head].backward(&third, &heights, &mut grads.curves[head]);
                    for unit in 0..NARROW {
                        grad[unit] += part[unit] + curve_part[unit];
                    }
                }
                let grad = self.hidden2.backward(&second, &grad, &mut grads.hidden2);
                let grad = self.hidden1.backward(&first, &grad, &mut grads.hidden1);
                Sparse::backward(&inputs.features, &grad, &mut grads.input);
            },
        );
    }

    #[inline(always)]
    fn outputs(&self, inputs: &Inputs, hidden: &[f32; NARROW], heads: &[usize]) -> [Vector; HEADS] {
        let mut rows = [ZEROS; HEADS];
        for (row, &head) in rows.iter_mut().zip(heads) {
            *row = inputs.classes.look_up(&self.heads[head].forward(hidden));
            inputs.places.add_heights(&self.curves[head].forward(hidden), row);
        }
        rows
    }
}

impl<const HEADS: usize> Module for Network<HEADS> {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        prefixed("input", self.input.params())
            .chain(prefixed("hidden1", self.hidden1.params()))
            .chain(prefixed("hidden2", self.hidden2.params()))
            .chain(prefixed("heads", self.heads.params()))
            .chain(prefixed("curves", self.curves.params()))
            .collect()
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        prefixed("input", self.input.params_mut())
            .chain(prefixed("hidden1", self.hidden1.params_mut()))
            .chain(prefixed("hidden2", self.hidden2.params_mut()))
            .chain(prefixed("heads", self.heads.params_mut()))
            .chain(prefixed("curves", self.curves.params_mut()))
            .collect()
    }
}
