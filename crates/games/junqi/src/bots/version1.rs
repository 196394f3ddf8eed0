//! Migrates weights and checkpoints of version 1, whose policy had one hidden layer and fewer inputs.
//!
//! That policy fits inside today's and scores every move as it did. Version 1 had no other network that plays, so the
//! critic and the reader of tells are the shipped ones.

use std::io::Read;

use qipai_nn::{LoadError, Module, Precision, ScalarHead, Sparse, impl_module, read_raw};
use qipai_parts::WeightsSource;

use super::nets::{Nets, SHIPPED};
use super::policy::{MOVE_START, PIECE_START};

const HIDDEN: usize = 64;
/// Its inputs are the first of each of today's three parts. This gives each part's start, and how many it had.
const PARTS: [(usize, usize); 3] = [(0, 38), (PIECE_START, 75), (MOVE_START, 88)];
const CRITIC_INPUTS: usize = 93;

#[derive(bytemuck::Zeroable)]
struct Policy {
    input: Sparse<201, HIDDEN>,
    output: ScalarHead<HIDDEN>,
}
impl_module!(Policy { input, output });

pub(super) fn read_weights(source: WeightsSource<'_>, nets: &mut Nets) -> Result<(), LoadError> {
    let mut policy = Policy::zeroed();
    source.fill(&mut *policy, Precision::F32)?;
    embed(&policy, nets);
    Ok(())
}

/// Puts a checkpoint's policy into `nets`, whose other units keep their first weights and so can go on to learn.
pub(super) fn read_checkpoint(file: &mut impl Read, nets: &mut Nets) -> Result<(), LoadError> {
    let mut policy = Policy::zeroed();
    let mut critic = (Sparse::<CRITIC_INPUTS, HIDDEN>::zeroed(), ScalarHead::<HIDDEN>::zeroed());
    // The weights are followed by Adam's two running means of them, which only have to be whole.
    for is_weights in [true, false, false] {
        read_raw(&mut *policy, Precision::F32, file)?;
        read_raw(&mut *critic.0, Precision::F32, file)?;
        read_raw(&mut *critic.1, Precision::F32, file)?;
        if is_weights {
            embed(&policy, nets);
        }
    }
    Ok(())
}

fn embed(policy: &Policy, Nets { actor, critic, tells }: &mut Nets) {
    for row in &mut actor.input.weight {
        row[..HIDDEN].fill(0.0);
    }
    let rows = PARTS.into_iter().flat_map(|(start, count)| start..start + count);
    for (row, old) in rows.zip(&policy.input.weight) {
        actor.input.weight[row][..HIDDEN].copy_from_slice(old);
    }
    // A score x passes the second ReLU in two units, as relu(x) - relu(-x).
    for (unit, row) in actor.hidden.weight.iter_mut().enumerate() {
        let weight = policy.output.weight.get(unit).copied().unwrap_or(0.0);
        row[..2].copy_from_slice(&[weight, -weight]);
    }
    actor.hidden.bias[..2].fill(0.0);
    actor.output.weight.fill(0.0);
    actor.output.weight[..2].copy_from_slice(&[1.0, -1.0]);
    critic.copy_from(&SHIPPED.critic);
    tells.copy_from(&SHIPPED.tells);
}

#[cfg(test)]
mod tests {
    use qipai_engine::{Random, Rng};
    use qipai_nn::SparseVec;

    use super::*;

    #[test]
    fn an_embedded_policy_gives_the_scores_that_it_gave() {
        let mut rng = Rng::new(1);
        let mut old = Policy::zeroed();
        old.randomize(0.5, &mut rng);
        let mut nets = Nets::random(&mut rng);
        embed(&old, &mut nets);
        for _ in 0..20 {
            let mut old_inputs = SparseVec::<256>::EMPTY;
            let mut inputs = SparseVec::<256>::EMPTY;
            for (start, count) in PARTS {
                inputs.push_zeros(start - inputs.next_index());
                for _ in 0..count {
                    let value = rng.next_f32() - 0.5;
                    old_inputs.push([value]);
                    inputs.push([value]);
                }
                // An input that version 1 lacked must change nothing.
                inputs.push([1.0]);
            }
            let expected = old.output.forward(&old.input.forward([0.0; HIDDEN], &old_inputs));
            let actor = &nets.actor;
            let score = actor.output.forward(&actor.hidden.forward(&actor.input.forward([0.0; _], &inputs)));
            assert!((score - expected).abs() < 1e-4, "{score} is not {expected}");
        }
    }
}
