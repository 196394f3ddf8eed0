//! The examples that self-play yields for each network, and their losses.

use qipai_engine::{Random, Rng, with_simd};
use qipai_nn::{Module, RmsProp};
use qipai_parts::RoundStats;

use crate::bots::net::{
    BidInputs, BidNet, Critic, CriticInputs, Estimate, Inputs, MoveInputs, OUTPUTS, Policy, Reader,
    ReaderInputs,
};
use crate::rules::{Action, Cards, SEATS};

/// The critic judges at most this many of a position's moves.
pub(super) const MAX_OPTIONS: usize = 4;
/// The temperature of the softmax by which the moves of one position are weighted.
const TEMPERATURE: f32 = 0.2;
/// The error in a score is clipped, so that a rare run of bombs does not swamp a batch.
const MAX_ERROR: f32 = 4.0;
/// Only the gaps between scores matter to a softmax, so their common level would drift into the thousands and drown them.
/// This weight, on the error in that level, holds it.
const ANCHOR_WEIGHT: f32 = 0.002;
const OPTIMISER: RmsProp = RmsProp { square_rate: 0.01, epsilon: 0.001 };

/// What one task's deals have yielded.
#[derive(Default)]
pub(super) struct Lessons {
    pub(super) policies: [Vec<PolicyLesson>; SEATS],
    pub(super) critic: Vec<CriticLesson>,
    pub(super) reader: Vec<ReaderLesson>,
    pub(super) bidder: Vec<BidLesson>,
    pub(super) stats: RoundStats,
}

pub(super) trait Lesson: Sized {
    type Net: Module + bytemuck::Zeroable;
    const BATCH_SIZE: usize;

    /// Adds the gradient of its loss to `grads`.
    fn backward(&self, net: &Self::Net, grads: &mut Self::Net);

    /// Makes one pass over the lessons, in shuffled minibatches.
    fn learn(
        mut lessons: Vec<&Self>,
        net: &mut Self::Net,
        mean_squares: &mut Self::Net,
        learning_rate: f32,
        rng: &mut Rng,
    ) {
        let mut grads = <Self::Net as Module>::zeroed();
        rng.shuffle(&mut lessons);
        for batch in lessons.chunks(Self::BATCH_SIZE) {
            with_simd(
                #[inline(always)]
                || {
                    for lesson in batch {
                        lesson.backward(net, &mut grads);
                    }
                },
            );
            OPTIMISER.step(learning_rate, net, &mut grads, mean_squares);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct TriedMove {
    pub(super) inputs: MoveInputs,
    /// What the critic makes of the position after the move.
    pub(super) utility: f32,
}

/// Several moves of one position. They are judged on the same deal, so its luck cancels out between them.
pub(super) struct PolicyLesson {
    pub(super) shared: Inputs,
    pub(super) options: [TriedMove; MAX_OPTIONS],
    pub(super) count: usize,
}

impl Lesson for PolicyLesson {
    type Net = Policy;
    const BATCH_SIZE: usize = 512;

    /// This is the all-action policy gradient of the expected utility plus an entropy bonus, for a softmax of the
    /// scores. It vanishes where the scores differ as the expected utilities do, and it cares most about the best moves.
    #[inline(always)]
    fn backward(&self, net: &Policy, grads: &mut Policy) {
        let options = &self.options[..self.count];
        let inputs = options.iter().map(|option| [&option.inputs.on[..], &option.inputs.off[..]]);
        net.backward_batch::<MAX_OPTIONS>(&self.shared, inputs, grads, |outputs| {
            let top = outputs.iter().map(|output| output[0]).fold(f32::MIN, f32::max);
            let mut weights = [0.0; MAX_OPTIONS];
            let mut errors = [0.0; MAX_OPTIONS];
            for (index, (output, option)) in outputs.iter().zip(options).enumerate() {
                weights[index] = libm::expf((output[0] - top) / TEMPERATURE);
                errors[index] = output[0] - option.utility;
            }
            let total: f32 = weights.iter().sum();
            let mean_error =
                weights.iter().zip(errors).map(|(weight, error)| weight * error).sum::<f32>() / total;
            for (index, output) in outputs.iter_mut().enumerate() {
                let error = (errors[index] - mean_error).clamp(-MAX_ERROR, MAX_ERROR);
                *output = [0.0; OUTPUTS];
                output[0] = weights[index] / total * (error + ANCHOR_WEIGHT * mean_error);
            }
        });
    }
}

pub(super) struct CriticLesson {
    pub(super) inputs: CriticInputs,
    pub(super) target: Estimate,
}

impl Lesson for CriticLesson {
    type Net = Critic;
    const BATCH_SIZE: usize = 512;

    #[inline(always)]
    fn backward(&self, net: &Critic, grads: &mut Critic) {
        net.backward(&self.inputs, self.target, grads);
    }
}

pub(super) struct ReaderLesson {
    pub(super) inputs: ReaderInputs,
    /// What the next seat really held.
    pub(super) hand: Cards,
}

impl Lesson for ReaderLesson {
    type Net = Reader;
    const BATCH_SIZE: usize = 512;

    #[inline(always)]
    fn backward(&self, net: &Reader, grads: &mut Reader) {
        net.backward(&self.inputs, self.hand, grads);
    }
}

pub(super) struct BidLesson {
    pub(super) inputs: BidInputs,
    pub(super) points: Vec<(Action, f32)>,
    pub(super) win_chance: f32,
}

impl Lesson for BidLesson {
    type Net = BidNet;
    const BATCH_SIZE: usize = 256;

    #[inline(always)]
    fn backward(&self, net: &BidNet, grads: &mut BidNet) {
        self.inputs.backward(net, &self.points, self.win_chance, grads);
    }
}
