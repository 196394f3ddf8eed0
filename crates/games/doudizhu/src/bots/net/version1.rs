//! Migrates weights and checkpoints of version 1, which held only the policies.
//!
//! Those fit inside today's, and their three outputs are added up into a score. The other networks are the shipped ones.

use std::io::Read;

use qipai_nn::{DeepNet, Dense, LoadError, Module, Precision, impl_module, read_raw};
use qipai_parts::WeightsSource;

use super::estimate::OUTPUTS;
use super::nets::{Nets, PRECISION, SHIPPED};

const FIRST: usize = 192;
/// Its outputs were the log odds of winning, and the stakes that bombs add to a win and to a loss. These are the slopes
/// of the utility in each, in an even position.
const SLOPES: [f32; 3] = [1.25, 0.5, -0.5];

type Policy = DeepNet<1257, FIRST, 32, 32, OUTPUTS>;

#[derive(bytemuck::Zeroable)]
struct Policies {
    landlord: Policy,
    peasant1: Policy,
    peasant2: Policy,
}
impl_module!(Policies { landlord, peasant1, peasant2 });

pub(super) fn read_weights(source: WeightsSource<'_>, nets: &mut Nets) -> Result<(), LoadError> {
    let mut policies = Policies::zeroed();
    source.fill(&mut *policies, PRECISION)?;
    embed(&policies, nets);
    Ok(())
}

/// Puts a checkpoint's policies into `nets`, whose other units keep their first weights and so can go on to learn.
pub(crate) fn read_checkpoint(file: &mut impl Read, nets: &mut Nets) -> Result<(), LoadError> {
    let mut policies = Policies::zeroed();
    read_raw(&mut *policies, Precision::F32, file)?;
    embed(&policies, nets);
    // The optimiser's state and the weights of the round before only have to be whole.
    read_raw(&mut *policies, Precision::F32, file)?;
    read_raw(&mut *policies, Precision::F32, file)
}

fn embed(Policies { landlord, peasant1, peasant2 }: &Policies, nets: &mut Nets) {
    for (policy, old) in nets.policies.iter_mut().zip([landlord, peasant1, peasant2]) {
        for (index, row) in policy.input.weight.iter_mut().enumerate() {
            row[..FIRST].copy_from_slice(old.input.weight.get(index).unwrap_or(&[0.0; FIRST]));
        }
        embed_layer(&old.hidden1, &mut policy.hidden1);
        embed_layer(&old.hidden2, &mut policy.hidden2);
        embed_layer(&old.output, &mut policy.output);
        for row in policy.output.weight.iter_mut().chain([&mut policy.output.bias]) {
            row[0] = row.iter().zip(SLOPES).map(|(weight, slope)| weight * slope).sum();
        }
    }
    nets.critic.copy_from(&SHIPPED.critic);
    nets.reader.copy_from(&SHIPPED.reader);
    nets.bidder.copy_from(&SHIPPED.bidder);
}

/// Makes the first outputs of `layer` those of `old`, which none of its further inputs then reach.
fn embed_layer<const A: usize, const B: usize, const C: usize, const D: usize>(
    old: &Dense<A, B>,
    layer: &mut Dense<C, D>,
) {
    for (index, row) in layer.weight.iter_mut().enumerate() {
        row[..B].copy_from_slice(old.weight.get(index).unwrap_or(&[0.0; B]));
    }
    layer.bias[..B].copy_from_slice(&old.bias);
}

#[cfg(test)]
mod tests {
    use qipai_engine::Rng;
    use qipai_nn::write_raw;

    use super::*;
    use crate::bots::net::FORMAT;

    /// Such a file takes 1.5 MB, and a checkpoint 9 MB, so the test writes them as release 0.1.0 did.
    #[test]
    fn the_weights_and_checkpoints_of_release_0_1_0_rate_moves_as_they_did() {
        const HEADER: &str = r#"{"weights":"doudizhu","version":1,"command":"qipai train doudizhu --rounds 2 --seed 1","seed":1,"rounds":2,"done":1}"#;
        let mut old = Policies::zeroed();
        old.randomize(0.2, &mut Rng::new(1));
        let file = |precision, copies| {
            let mut bytes = format!("{HEADER}\n").into_bytes();
            (0..copies).for_each(|_| write_raw(&*old, precision, &mut bytes).unwrap());
            bytes
        };
        let weights = file(Precision::I16, 1);
        let checkpoint = file(Precision::F32, 3);
        assert_eq!(
            [weights.len(), checkpoint.len()].map(|size| size - HEADER.len() - 1),
            [1_493_040, 8_958_240]
        );

        let mut resumed = Nets::random(&mut Rng::new(2));
        let mut rest = &checkpoint[..];
        assert_eq!(FORMAT.read_header(&mut rest).unwrap().version, 1);
        read_checkpoint(&mut rest, &mut resumed).unwrap();
        assert!(rest.is_empty());
        for nets in [Nets::read(&mut &weights[..]).unwrap().0, resumed] {
            for (policy, old) in nets.policies.iter().zip([&old.landlord, &old.peasant1, &old.peasant2]) {
                let on = [0, 300, 700, 1256];
                let expected: f32 =
                    old.forward(&on).iter().zip(SLOPES).map(|(output, slope)| output * slope).sum();
                assert!((policy.forward(&on)[0] - expected).abs() < 0.002);
            }
        }
    }
}
