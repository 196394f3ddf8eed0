//! Noise for the Gumbel-max trick: the greatest of some scores, each with this noise added, is a draw from their
//! softmax. The greatest few are a draw without replacement.

use qipai_engine::{Random, Rng};

pub(super) fn gumbel(rng: &mut Rng) -> f32 {
    -libm::logf(-libm::logf(rng.next_f32().max(f32::MIN_POSITIVE)))
}
