//! The blueprint: a near-equilibrium strategy for every table and street, learnt by self-play (`training`). It gives
//! `hard` its moves, and the coach its ranges and its values wherever the solver cannot be used.
//!
//! A state is the table with everyone's range (`belief`). Hands are grouped in `buckets`, and moves come from a short
//! `menu`. On each street a policy network gives every bucket's chance of each move, and a value network what every
//! bucket is worth to a seat.
//!
//! In play, `history` follows a real hand through them, `balance` refines the strategy at one decision, `lookahead` values
//! one hand's moves, `leaning` allows for how the opponents really play, and `resolve` hands a heads-up street to the solver.

mod balance;
mod belief;
mod buckets;
mod budget;
mod curve;
mod draws;
mod features;
mod history;
mod leaning;
mod lookahead;
mod matchups;
mod menu;
mod network;
mod range;
mod range_play;
mod resolve;
mod strategy;
mod training;
mod value;
mod vector;

use std::io::BufRead;
use std::sync::{Arc, LazyLock};

use bytemuck::Zeroable;
use qipai_engine::{Game, Message};
use qipai_nn::{Module, Precision, Tensor, prefixed};
use qipai_parts::{WeightsFormat, WeightsHeader};

pub(crate) use self::budget::SolverBudget;
pub(crate) use self::history::History;
pub(crate) use self::leaning::{Leanings, Rates};
pub(crate) use self::lookahead::{Lookahead, ValuedMove};
use self::matchups::Matchups;
use self::menu::MOVES;
pub(crate) use self::menu::usual_total;
use self::network::Network;
pub use self::range_play::{HandPlay, RangePlay};
pub(crate) use self::resolve::SolvedStreet;
pub use self::training::SelfPlay;
use crate::rules::{Holdem, Public};

const FORMAT: WeightsFormat = WeightsFormat { game: Holdem::ID, version: 1 };
const SHIPPED: &[u8] = include_bytes!("../../holdem.safetensors");
const STREETS: usize = 4;

/// How much work goes into one decision. It counts work and not time, so the result is the same on any machine.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// A strategy is balanced for this many iterations.
    pub(crate) iterations: u32,
    /// Whether every move after the flop is balanced when a hand is read, and not only this street's bets.
    pub(crate) balances_history: bool,
    /// A branch of a search that is less likely than this is left to the value network.
    pub(crate) least_reach: f32,
    /// A showdown that is certain is dealt this many times.
    pub(crate) samples: u32,
}

#[derive(Zeroable)]
pub(crate) struct Blueprint {
    policies: [Network<MOVES>; STREETS],
    values: [Network<1>; STREETS],
    matchups: Matchups,
}

impl Blueprint {
    pub(crate) fn shipped() -> &'static Arc<Blueprint> {
        static BLUEPRINT: LazyLock<Arc<Blueprint>> = LazyLock::new(|| {
            Blueprint::read(&mut { SHIPPED }).expect("the shipped weights are tested").0.into()
        });
        &BLUEPRINT
    }

    pub(crate) fn read(file: &mut dyn BufRead) -> Result<(Box<Blueprint>, Option<WeightsHeader>), Message> {
        let mut blueprint = <Blueprint as Module>::zeroed();
        let header = FORMAT.read(file, |source, _version| source.fill(&mut *blueprint, Precision::I16))?;
        Ok((blueprint, header))
    }
}

impl Module for Blueprint {
    fn params(&self) -> Vec<Tensor<&[f32]>> {
        prefixed("policies", self.policies.params())
            .chain(prefixed("values", self.values.params()))
            .chain(prefixed("matchups", self.matchups.params()))
            .collect()
    }

    fn params_mut(&mut self) -> Vec<Tensor<&mut [f32]>> {
        prefixed("policies", self.policies.params_mut())
            .chain(prefixed("values", self.values.params_mut()))
            .chain(prefixed("matchups", self.matchups.params_mut()))
            .collect()
    }
}

/// Numbers the street from 0, which is before the flop.
fn street_of(public: &Public) -> usize {
    public.board().len().saturating_sub(2)
}
