//! Optimisers. They hold only their settings: the caller keeps the running means, which belong in its checkpoint.
//!
//! Both add `epsilon` to each squared gradient before it is averaged, and not to the root as PyTorch does, so it is on
//! the scale of a squared gradient. That floor keeps the weights of a rare input from taking huge steps.

use qipai_engine::with_simd;

use crate::module::Module;

/// RMSProp divides each gradient by its root mean square.
pub struct RmsProp {
    /// The weight of the newest squared gradient in its running mean.
    pub square_rate: f32,
    pub epsilon: f32,
}

impl RmsProp {
    /// Takes one step down `grads`, and clears them.
    pub fn step<M: Module>(&self, learning_rate: f32, net: &mut M, grads: &mut M, mean_squares: &mut M) {
        let RmsProp { square_rate, epsilon } = *self;
        let tensors = net.params_mut().into_iter().zip(grads.params_mut()).zip(mean_squares.params_mut());
        for ((params, grads), mean_squares) in tensors {
            let elements = params.values.iter_mut().zip(grads.values).zip(mean_squares.values);
            with_simd(
                #[inline(always)]
                move || {
                    for ((param, grad), mean_square) in elements {
                        *mean_square += square_rate * (*grad * *grad + epsilon - *mean_square);
                        *param -= learning_rate * *grad / mean_square.sqrt();
                        *grad = 0.0;
                    }
                },
            );
        }
    }
}

/// Adam is RMSProp with momentum. This one has no bias correction, so the learning rate needs a warm-up.
pub struct Adam {
    /// The weight of the newest gradient in its running mean, which is 1 - β₁.
    pub mean_rate: f32,
    /// The weight of the newest squared gradient in its running mean, which is 1 - β₂.
    pub square_rate: f32,
    pub epsilon: f32,
    /// Whether to go up the gradient, as a policy gradient does, instead of down.
    pub maximize: bool,
}

impl Adam {
    /// Takes one step along `grads`, and clears them.
    pub fn step<M: Module>(
        &self,
        learning_rate: f32,
        net: &mut M,
        grads: &mut M,
        means: &mut M,
        mean_squares: &mut M,
    ) {
        let signed_rate = if self.maximize { learning_rate } else { -learning_rate };
        let moments = means.params_mut().into_iter().zip(mean_squares.params_mut());
        let tensors = net.params_mut().into_iter().zip(grads.params_mut()).zip(moments);
        for ((params, grads), (means, mean_squares)) in tensors {
            let moments = means.values.iter_mut().zip(mean_squares.values);
            for ((param, grad), (mean, mean_square)) in
                params.values.iter_mut().zip(grads.values).zip(moments)
            {
                *mean += self.mean_rate * (*grad - *mean);
                *mean_square += self.square_rate * (*grad * *grad + self.epsilon - *mean_square);
                *param += signed_rate * *mean / mean_square.sqrt();
                *grad = 0.0;
            }
        }
    }
}
