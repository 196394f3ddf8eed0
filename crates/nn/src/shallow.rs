//! A network with one hidden layer and one output, on real-valued inputs.

use bytemuck::Zeroable;

use crate::inputs::SparseVec;
use crate::layers::{ScalarHead, Sparse};
use crate::module::{Module, Tensor, prefixed};

/// A network from `IN` inputs, through `HIDDEN` ReLU units, to one output. It has no biases, so callers keep one
/// input at 1. An example's inputs are the sum of the sparse vectors in `parts`. They are kept apart so that
/// examples with a part in common can share the work on it, through [`ShallowNet::batch`].
#[derive(Zeroable)]
pub struct ShallowNet<const IN: usize, const HIDDEN: usize> {
    input: Sparse<IN, HIDDEN>,
    output: ScalarHead<HIDDEN>,
}

impl<const IN: usize, const HIDDEN: usize> ShallowNet<IN, HIDDEN> {
    #[inline(always)]
    pub fn forward<const N: usize>(&self, parts: &[&SparseVec<N>]) -> f32 {
        self.output.forward(&self.hidden(parts))
    }

    /// Starts a batch of examples that all begin with the inputs `shared`.
    #[inline(always)]
    pub fn batch<const N: usize>(&self, shared: &SparseVec<N>) -> ShallowBatch<'_, IN, HIDDEN> {
        ShallowBatch { net: self, sums: self.hidden(&[shared]) }
    }

    /// Adds the gradient of the output, scaled by `output_grad`, to `grads`.
    #[inline(always)]
    pub fn backward<const N: usize>(&self, parts: &[&SparseVec<N>], output_grad: f32, grads: &mut Self) {
        let grad = self.output.backward(&self.hidden(parts), output_grad, &mut grads.output);
        for inputs in parts {
            Sparse::backward(inputs, &grad, &mut grads.input);
        }
    }

    /// The hidden units before the ReLU, which [`ScalarHead`] applies. They are linear in the inputs, so a batch can
    /// go on adding to them.
    #[inline(always)]
    fn hidden<const N: usize>(&self, parts: &[&SparseVec<N>]) -> [f32; HIDDEN] {
        let mut sums = [0.0; HIDDEN];
        for inputs in parts {
            sums = self.input.forward(sums, inputs);
        }
        sums
    }
}

impl<const IN: usize, const HIDDEN: usize> Module for ShallowNet<IN, HIDDEN> {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        prefixed("input", self.input.params()).chain(prefixed("output", self.output.params())).collect()
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        prefixed("input", self.input.params_mut())
            .chain(prefixed("output", self.output.params_mut()))
            .collect()
    }
}

/// Evaluates many examples that share their first inputs, which are summed only once. Each result equals that of
/// [`ShallowNet::forward`] to the last bit.
pub struct ShallowBatch<'a, const IN: usize, const HIDDEN: usize> {
    net: &'a ShallowNet<IN, HIDDEN>,
    sums: [f32; HIDDEN],
}

impl<const IN: usize, const HIDDEN: usize> ShallowBatch<'_, IN, HIDDEN> {
    /// Starts a smaller batch, whose examples also share `inputs`.
    #[inline(always)]
    pub fn with<const N: usize>(&self, inputs: &SparseVec<N>) -> Self {
        ShallowBatch { net: self.net, sums: self.net.input.forward(self.sums, inputs) }
    }

    /// Evaluates the example that has the shared inputs and then `inputs`.
    #[inline(always)]
    pub fn forward<const N: usize>(&self, inputs: &SparseVec<N>) -> f32 {
        self.net.output.forward(&self.net.input.forward(self.sums, inputs))
    }
}
