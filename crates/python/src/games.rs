//! What the Python package knows of the games, all of it from the catalog and from each game's `Encode`.

use qipai_catalog::{EncodingVisitor, GAMES, with_encoding};
use qipai_engine::{Message, Player, Rng, Rules, excerpt, normalize};
use qipai_parts::{Encode, Feature, FeatureRange, FeatureType, Playable};
use serde::Serialize;
use serde_json::Value;

/// One game's environment. `Game` in `_games.py` has the same fields.
#[derive(Serialize)]
pub(crate) struct EnvSpec {
    id: &'static str,
    name: &'static str,
    frame: [usize; 2],
    rules: Value,
    is_solo: bool,
    dtype: FeatureType,
    range: FeatureRange,
}

/// Describes every game that has an encoding, in the catalog's order.
pub(crate) fn env_specs() -> Result<Vec<EnvSpec>, Message> {
    GAMES.iter().filter_map(|game| with_encoding(game.id, Describe).ok()).collect()
}

/// The generator from which a seed's episodes draw their own. An environment and a `State` share it, and so deal alike.
pub(crate) fn episodes_of(seed: u64) -> Rng {
    Rng::new(seed).fork(0)
}

/// The score that makes a reward of 1.
pub(crate) fn reward_unit<G: Playable>(setup: &G::Setup) -> f64 {
    G::stake(setup).unwrap_or(10_i64.pow(G::DECIMALS.into())) as f64
}

pub(crate) fn built_in_bot<G: Playable>(name: &str) -> Result<Box<dyn Player<G>>, Message> {
    G::bot(&normalize(name)).ok_or_else(|| {
        Message::raw(format!("{} has no bot `{}`; try {}", G::ID, excerpt(name, 40), G::BOTS.join(", ")))
    })
}

struct Describe;

impl EncodingVisitor for Describe {
    type Output = Result<EnvSpec, Message>;

    fn run<G: Playable + Encode>(self) -> Self::Output {
        let rules = Rules::parse(G::RULES, G::ENV_RULES)?;
        let game = G::new(&G::setup(&rules)?).map_err(|illegal| G::explain(&illegal))?;
        Ok(EnvSpec {
            id: G::ID,
            name: G::ENV_NAME,
            frame: G::FRAME_SIZE,
            rules: rules.read()?,
            is_solo: game.seats() == 1,
            dtype: G::Feature::TYPE,
            range: G::RANGE,
        })
    }
}
