//! The three networks that `hard` plays by, and their file.

use std::io::BufRead;
use std::sync::{Arc, LazyLock};

use qipai_engine::{Game, Message, Rng};
use qipai_nn::{Module, Precision, impl_module};
use qipai_parts::{WeightsFormat, WeightsHeader};

use super::critic::Critic;
use super::onlooker::TellNet;
use super::policy::Actor;
use super::version1;
use crate::rules::Junqi;

pub(crate) const FORMAT: WeightsFormat = WeightsFormat { game: Junqi::ID, version: 2 };
pub(crate) const SHIPPED_FILE: &[u8] = include_bytes!("../../junqi.safetensors");

pub(crate) static SHIPPED: LazyLock<Arc<Nets>> = LazyLock::new(|| {
    let (nets, _header) = Nets::read(&mut { SHIPPED_FILE }).expect("a test reads it");
    nets.into()
});

#[derive(bytemuck::Zeroable)]
pub(crate) struct Nets {
    pub(crate) actor: Actor,
    pub(crate) critic: Critic,
    pub(crate) tells: TellNet,
}
impl_module!(Nets { actor, critic, tells });

impl Nets {
    /// The last layers start small, so that the first moves are random and the first guesses follow the prior.
    pub(crate) fn random(rng: &mut Rng) -> Box<Nets> {
        let mut nets = Nets::zeroed();
        let Nets { actor, critic, tells } = &mut *nets;
        actor.input.randomize(0.15, rng);
        actor.hidden.randomize(0.2, rng);
        actor.output.randomize(0.2, rng);
        critic.army.randomize(0.15, rng);
        critic.table.randomize(0.25, rng);
        critic.hidden1.randomize(0.1, rng);
        critic.hidden2.randomize(0.25, rng);
        critic.output.randomize(0.05, rng);
        tells.input.randomize(0.3, rng);
        tells.output.randomize(0.02, rng);
        nets
    }

    /// A file that was made elsewhere may hold just a policy, in the shape of version 1.
    pub(crate) fn read(file: &mut dyn BufRead) -> Result<(Box<Nets>, Option<WeightsHeader>), Message> {
        let mut nets = Nets::zeroed();
        let header = FORMAT.read(file, |source, version| match version {
            1 => version1::read_weights(source, &mut nets),
            _ if source.lacks("actor.input.weight") => version1::read_weights(source, &mut nets),
            _ => source.fill(&mut *nets, Precision::F32),
        })?;
        Ok((nets, header))
    }
}
