//! A multilayer perceptron on binary inputs.

use bytemuck::Zeroable;

use crate::layers::{Dense, Sparse};
use crate::module::{Module, Tensor, prefixed};

/// A network from `IN` binary inputs, through ReLU layers of `A`, `B` and `C` units, to `OUT` linear outputs.
#[derive(Zeroable)]
pub struct DeepNet<const IN: usize, const A: usize, const B: usize, const C: usize, const OUT: usize> {
    pub input: Sparse<IN, A>,
    pub hidden1: Dense<A, B>,
    pub hidden2: Dense<B, C>,
    pub output: Dense<C, OUT>,
}

impl<const IN: usize, const A: usize, const B: usize, const C: usize, const OUT: usize>
    DeepNet<IN, A, B, C, OUT>
{
    /// Evaluates one example, whose inputs `on` are 1.
    #[inline(always)]
    pub fn forward(&self, on: &[u16]) -> [f32; OUT] {
        self.batch(on).forward(&[], &[])
    }

    /// Starts a batch of examples that each differ from `shared` in a few inputs.
    #[inline(always)]
    pub fn batch(&self, shared: &[u16]) -> DeepBatch<'_, IN, A, B, C, OUT> {
        let mut sums = [0.0; A];
        self.input.forward_binary(&mut sums, shared, &[]);
        DeepBatch { net: self, sums }
    }

    /// Adds one example's gradient to `grads`. `loss_grad` maps the outputs to the loss's gradient at them.
    #[inline(always)]
    pub fn backward(&self, on: &[u16], grads: &mut Self, loss_grad: impl FnOnce([f32; OUT]) -> [f32; OUT]) {
        let first = self.batch(on).sums;
        let second = self.hidden1.forward(&first);
        let third = self.hidden2.forward(&second);
        let grad = loss_grad(self.output.forward(&third));
        let grad = self.output.backward(&third, &grad, &mut grads.output);
        let grad = self.hidden2.backward(&second, &grad, &mut grads.hidden2);
        let grad = self.hidden1.backward(&first, &grad, &mut grads.hidden1);
        Sparse::backward_binary(on, &grad, &mut grads.input);
    }
}

impl<const IN: usize, const A: usize, const B: usize, const C: usize, const OUT: usize> Module
    for DeepNet<IN, A, B, C, OUT>
{
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        prefixed("input", self.input.params())
            .chain(prefixed("hidden1", self.hidden1.params()))
            .chain(prefixed("hidden2", self.hidden2.params()))
            .chain(prefixed("output", self.output.params()))
            .collect()
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        prefixed("input", self.input.params_mut())
            .chain(prefixed("hidden1", self.hidden1.params_mut()))
            .chain(prefixed("hidden2", self.hidden2.params_mut()))
            .chain(prefixed("output", self.output.params_mut()))
            .collect()
    }
}

/// Evaluates many similar examples, such as all the moves of one position. The first layer is summed once for their
/// shared inputs, and each example pays only for its differences, as with the accumulator of an NNUE.
pub struct DeepBatch<'a, const IN: usize, const A: usize, const B: usize, const C: usize, const OUT: usize> {
    net: &'a DeepNet<IN, A, B, C, OUT>,
    sums: [f32; A],
}

impl<const IN: usize, const A: usize, const B: usize, const C: usize, const OUT: usize>
    DeepBatch<'_, IN, A, B, C, OUT>
{
    /// Evaluates the example that has the shared inputs, with `on` added and `off` removed. Removing an input can
    /// change the last bits of the result.
    #[inline(always)]
    pub fn forward(&self, on: &[u16], off: &[u16]) -> [f32; OUT] {
        let mut first = self.sums;
        self.net.input.forward_binary(&mut first, on, off);
        let second = self.net.hidden1.forward(&first);
        let third = self.net.hidden2.forward(&second);
        self.net.output.forward(&third)
    }
}
