//! All the networks together, and their file.

use std::io::{self, BufRead, Write};
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use qipai_engine::{Game, Message, Rng};
use qipai_nn::{DeepNet, Module, Precision, QuantizedNet, impl_module};
use qipai_parts::{WeightsFormat, WeightsHeader};

use super::bidder::BidNet;
use super::critic::Critic;
use super::estimate::OUTPUTS;
use super::features::INPUTS;
use super::reader::Reader;
use super::version1;
use crate::rules::{DouDizhu, SEATS};

pub(crate) const FORMAT: WeightsFormat = WeightsFormat { game: DouDizhu::ID, version: 2 };
/// Half-size weights keep the program small.
pub(super) const PRECISION: Precision = Precision::I16;

pub(crate) const SHIPPED_FILE: &[u8] = include_bytes!("../../../doudizhu.safetensors");

pub(crate) static SHIPPED: LazyLock<Arc<FrozenNets>> = LazyLock::new(|| {
    let (nets, _header) = Nets::read(&mut { SHIPPED_FILE }).expect("a test reads it");
    FrozenNets::new(nets)
});

/// Its first output is a move's score, and the rest fill a vector register. The gap between two moves' scores is the
/// utility that one is expected to gain over the other.
pub(crate) type Policy = DeepNet<INPUTS, 256, 64, 32, OUTPUTS>;
type QuantizedPolicy = QuantizedNet<INPUTS, 256, 64, 32, OUTPUTS>;

#[derive(bytemuck::Zeroable)]
pub(crate) struct Nets {
    /// The landlord's, and then the peasants' in the order of play.
    pub(crate) policies: [Policy; SEATS],
    pub(crate) critic: Critic,
    pub(crate) reader: Reader,
    pub(crate) bidder: BidNet,
}
impl_module!(Nets { policies, critic, reader, bidder });

impl Nets {
    pub(crate) fn random(rng: &mut Rng) -> Box<Nets> {
        let mut nets = Nets::zeroed();
        let Nets { policies, critic, reader, bidder } = &mut *nets;
        for policy in policies {
            policy.input.randomize(0.05, rng);
            policy.hidden1.randomize(0.15, rng);
            policy.hidden2.randomize(0.3, rng);
            policy.output.randomize(0.05, rng);
        }
        critic.hand.randomize(0.1, rng);
        critic.hidden1.randomize(0.1, rng);
        critic.hidden2.randomize(0.25, rng);
        critic.output.randomize(0.05, rng);
        reader.input.randomize(0.05, rng);
        reader.context.randomize(0.15, rng);
        reader.dealt.randomize(0.05, rng);
        reader.outputs.randomize(0.02, rng);
        bidder.input.randomize(0.1, rng);
        bidder.hidden1.randomize(0.2, rng);
        bidder.hidden2.randomize(0.3, rng);
        bidder.output.randomize(0.05, rng);
        nets
    }

    /// A file that was made elsewhere may hold just the policies, in the shape of version 1.
    pub(crate) fn read(file: &mut dyn BufRead) -> Result<(Box<Nets>, Option<WeightsHeader>), Message> {
        let mut nets = Nets::zeroed();
        let header = FORMAT.read(file, |source, version| match version {
            1 => version1::read_weights(source, &mut nets),
            _ if source.lacks("policies.0.input.weight") => version1::read_weights(source, &mut nets),
            _ => source.fill(&mut *nets, PRECISION),
        })?;
        Ok((nets, header))
    }

    pub(crate) fn write(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()> {
        header.write_net(self, PRECISION, out)
    }
}

/// Networks that have stopped learning and are ready to play.
pub(crate) struct FrozenNets {
    nets: Box<Nets>,
    pub(super) quantized_policies: [Box<QuantizedPolicy>; SEATS],
}

impl FrozenNets {
    pub(crate) fn new(nets: Box<Nets>) -> Arc<FrozenNets> {
        Arc::new(FrozenNets { quantized_policies: nets.policies.each_ref().map(QuantizedNet::of), nets })
    }
}

impl Deref for FrozenNets {
    type Target = Nets;

    fn deref(&self) -> &Nets {
        &self.nets
    }
}
