//! The shape of the three networks, and their file.

use std::io::{self, BufRead, Write};
use std::sync::{Arc, LazyLock};

use qipai_engine::{Game, Message, Rng};
use qipai_nn::{DeepNet, Module, Precision, Tensor, prefixed};
use qipai_parts::{WeightsFormat, WeightsHeader};

use super::estimate::OUTPUTS;
use super::features::INPUTS;
use crate::rules::{DouDizhu, SEATS};

pub(crate) const FORMAT: WeightsFormat = WeightsFormat { game: DouDizhu::ID, version: 1 };
/// Half-size weights keep the program small.
const PRECISION: Precision = Precision::I16;
/// The prefixes of the tensors' names. The peasants come in the order of play after the landlord.
const ROLES: [&str; SEATS] = ["landlord", "peasant1", "peasant2"];

pub(crate) const SHIPPED_FILE: &[u8] = include_bytes!("../../../doudizhu.safetensors");

pub(crate) static SHIPPED: LazyLock<Arc<ValueNets>> = LazyLock::new(|| {
    let (nets, _header) = ValueNets::read(&mut { SHIPPED_FILE }).expect("a test reads it");
    Arc::new(nets)
});

pub(crate) type ValueNet = DeepNet<INPUTS, 192, 32, 32, OUTPUTS>;

/// The landlord's network, and then the peasants'.
pub(crate) struct ValueNets {
    pub(crate) by_role: [Box<ValueNet>; SEATS],
}

impl ValueNets {
    pub(crate) fn zeros() -> ValueNets {
        ValueNets { by_role: ROLES.map(|_| ValueNet::zeroed()) }
    }

    pub(crate) fn random(rng: &mut Rng) -> ValueNets {
        let mut nets = ValueNets::zeros();
        for net in &mut nets.by_role {
            net.input.randomize(0.05, rng);
            net.hidden1.randomize(0.15, rng);
            net.hidden2.randomize(0.3, rng);
            net.output.randomize(0.05, rng);
        }
        nets
    }

    pub(crate) fn read(file: &mut dyn BufRead) -> Result<(ValueNets, Option<WeightsHeader>), Message> {
        let mut nets = ValueNets::zeros();
        let header = FORMAT.read_net(&mut nets, PRECISION, file)?;
        Ok((nets, header))
    }

    pub(crate) fn write(&self, header: &WeightsHeader, out: &mut impl Write) -> io::Result<()> {
        header.write_net(self, PRECISION, out)
    }
}

impl Module for ValueNets {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        self.by_role.iter().zip(ROLES).flat_map(|(net, role)| prefixed(role, net.params())).collect()
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        self.by_role.iter_mut().zip(ROLES).flat_map(|(net, role)| prefixed(role, net.params_mut())).collect()
    }
}

#[cfg(test)]
mod tests {
    use qipai_nn::{write_raw, write_safetensors};
    use qipai_parts::suite::digest;

    use super::*;

    fn assert_is_shipped(nets: &ValueNets) {
        assert!(nets.params().iter().zip(SHIPPED.params()).all(|(one, other)| one.values == other.values));
    }

    /// That file takes 1.5 MB, so the test rebuilds it, and its digest shows that every byte is the same.
    #[test]
    fn the_raw_weights_of_release_0_1_0_open() {
        let header = r#"{"weights":"doudizhu","version":1,"command":"qipai train doudizhu --rounds 2500 --seed 1","seed":1,"rounds":2500,"done":2500}"#;
        let mut released = format!("{header}\n").into_bytes();
        write_raw(&**SHIPPED, Precision::I16, &mut released).unwrap();
        assert_eq!(digest(&released), 0x6488_ab4e_73ed_76f3);
        assert_is_shipped(&ValueNets::read(&mut &released[..]).unwrap().0);
    }

    /// `qipai train` relies on this when it says that it has made the shipped weights.
    #[test]
    fn the_shipped_file_is_written_back_byte_for_byte() {
        let (nets, header) = ValueNets::read(&mut { SHIPPED_FILE }).unwrap();
        let mut file = Vec::new();
        nets.write(&header.unwrap(), &mut file).unwrap();
        assert!(file == SHIPPED_FILE);
    }

    #[test]
    fn weights_open_as_f32_too() {
        let header = serde_json::to_string(&FORMAT.header(1, 1)).unwrap();
        let mut file = Vec::new();
        write_safetensors(&**SHIPPED, Precision::F32, &header, &mut file).unwrap();
        assert_is_shipped(&ValueNets::read(&mut &file[..]).unwrap().0);
    }
}
