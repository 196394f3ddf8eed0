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
        let second = self.hidden1.forward(&self.first_layer(on));
        self.output.forward(&self.hidden2.forward(&second))
    }

    #[inline(always)]
    fn first_layer(&self, on: &[u16]) -> [f32; A] {
        let mut sums = [0.0; A];
        self.input.forward_binary(&mut sums, on, &[]);
        sums
    }

    /// Adds one example's gradient to `grads`. `loss_grad` maps the outputs to the loss's gradient at them.
    #[inline(always)]
    pub fn backward(&self, on: &[u16], grads: &mut Self, loss_grad: impl FnOnce([f32; OUT]) -> [f32; OUT]) {
        let first = self.first_layer(on);
        let second = self.hidden1.forward(&first);
        let third = self.hidden2.forward(&second);
        let grad = loss_grad(self.output.forward(&third));
        let grad = self.output.backward(&third, &grad, &mut grads.output);
        let grad = self.hidden2.backward(&second, &grad, &mut grads.hidden2);
        let grad = self.hidden1.backward(&first, &grad, &mut grads.hidden1);
        Sparse::backward_binary(on, &grad, &mut grads.input);
    }

    /// Adds the gradient of a loss that compares up to `N` examples, such as the moves of one position. Each is given
    /// by the inputs that it switches on and off in `shared`. `loss_grad` replaces their outputs by its gradient at them.
    #[inline(always)]
    pub fn backward_batch<'a, const N: usize>(
        &self,
        shared: &[u16],
        examples: impl Iterator<Item = [&'a [u16]; 2]> + Clone,
        grads: &mut Self,
        loss_grad: impl FnOnce(&mut [[f32; OUT]]),
    ) {
        let mut firsts = [self.first_layer(shared); N];
        let mut seconds = [[0.0; B]; N];
        let mut thirds = [[0.0; C]; N];
        let mut outputs = [[0.0; OUT]; N];
        let mut count = 0;
        for [on, off] in examples.clone() {
            self.input.forward_binary(&mut firsts[count], on, off);
            seconds[count] = self.hidden1.forward(&firsts[count]);
            thirds[count] = self.hidden2.forward(&seconds[count]);
            outputs[count] = self.output.forward(&thirds[count]);
            count += 1;
        }
        loss_grad(&mut outputs[..count]);
        let mut shared_grad = [0.0; A];
        for (index, [on, off]) in examples.enumerate() {
            let grad = self.output.backward(&thirds[index], &outputs[index], &mut grads.output);
            let grad = self.hidden2.backward(&seconds[index], &grad, &mut grads.hidden2);
            let mut grad = self.hidden1.backward(&firsts[index], &grad, &mut grads.hidden1);
            Sparse::backward_binary(on, &grad, &mut grads.input);
            for unit in 0..A {
                shared_grad[unit] += grad[unit];
                grad[unit] = -grad[unit];
            }
            Sparse::backward_binary(off, &grad, &mut grads.input);
        }
        Sparse::backward_binary(shared, &shared_grad, &mut grads.input);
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
