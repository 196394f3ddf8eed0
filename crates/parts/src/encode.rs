//! A game as observations and numbered actions, for reinforcement learning.

use bytemuck::Pod;
use qipai_engine::{Events, Game, InfoState, Message, Notation, Random, Seat, Turn, Wire, excerpt, message};
use serde::Serialize;
use serde_json::{Map, Value, json};

/// An [`ActionMask`] has a bit for each action number below this.
const BITSET_LEN: usize = 320;

/// The set of the action numbers that a seat may take.
#[derive(Clone, Debug, Default)]
pub struct ActionMask {
    /// There is a bit for each low number, so that most games need neither a branch nor the heap.
    low: [u64; BITSET_LEN / 64],
    /// The higher numbers are listed, since few of them are legal at once.
    high: Vec<u32>,
}

impl ActionMask {
    #[inline]
    pub fn clear(&mut self) {
        self.low = Default::default();
        self.high.clear();
    }

    /// Adds `number` if `is_legal`. The condition is an argument so that a low number needs no branch.
    #[inline(always)]
    pub fn allow(&mut self, number: usize, is_legal: bool) {
        if number < BITSET_LEN {
            self.low[number / 64] |= u64::from(is_legal) << (number % 64);
        } else if is_legal {
            self.high.push(number as u32);
        }
    }

    /// Takes any integer that a caller in Python may send. A negative one is in no mask.
    #[inline]
    pub fn contains(&self, number: i64) -> bool {
        match self.low.get((number as u64 / 64).try_into().unwrap_or(BITSET_LEN)) {
            Some(word) => word >> (number as u64 % 64) & 1 == 1,
            None => self.high.iter().any(|&other| i64::from(other) == number),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let low = self.low.into_iter().enumerate().flat_map(|(word, mut bits)| {
            std::iter::from_fn(move || {
                let number = (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize);
                // `x & (x - 1)` clears the lowest set bit.
                bits &= bits.wrapping_sub(1);
                number
            })
        });
        low.chain(self.high.iter().map(|&number| number as usize))
    }

    /// Writes a 1 at each legal number of `mask`, which must be all zeros.
    #[inline(always)]
    pub fn mark(&self, mask: &mut [i8]) {
        for (eight, bits) in mask.chunks_mut(8).zip(self.low[0].to_le_bytes()) {
            // The multiplication puts a shifted copy of the bits in each byte, and the mask keeps a different bit of each.
            let bytes = ((u64::from(bits).wrapping_mul(0x8040_2010_0804_0201) & 0x8080_8080_8080_8080) >> 7)
                .to_be_bytes();
            eight.copy_from_slice(&bytes.map(u8::cast_signed)[..eight.len()]);
        }
        // Few of the later numbers are legal at once.
        for (places, mut bits) in mask.chunks_mut(64).zip(self.low).skip(1) {
            while bits != 0 {
                places[bits.trailing_zeros() as usize] = 1;
                bits &= bits - 1;
            }
        }
        for &number in &self.high {
            mask[number as usize] = 1;
        }
    }
}

/// The element type of an observation, which is `u8` or `f32`.
pub trait Feature: Pod + Default + Into<f32> + From<bool> + Serialize + Send + Sync {
    const TYPE: FeatureType;
}

impl Feature for u8 {
    const TYPE: FeatureType = FeatureType::U8;
}

impl Feature for f32 {
    const TYPE: FeatureType = FeatureType::F32;
}

/// Tells generic code which kind of array to allocate. It is serialized as NumPy's name for the type.
#[derive(Clone, Copy, Debug, Serialize)]
pub enum FeatureType {
    #[serde(rename = "uint8")]
    U8,
    #[serde(rename = "float32")]
    F32,
}

/// The values that an observation can hold, from which Python builds the observation space.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case", tag = "kind", content = "value")]
pub enum FeatureRange {
    /// Every feature lies between 0 and this value, inclusive.
    UpTo(u32),
    /// Every feature is 0 or more.
    NonNegative,
    /// The observation is flat, and each feature is a whole number below its entry here.
    MultiDiscrete(&'static [u32]),
}

/// Makes a game an environment for Gymnasium and PettingZoo. The Python package reads all that it knows of a game from
/// this trait.
///
/// A game may number its actions in several ways, and each `space` argument is an index into [`Encode::SPACES`]. An
/// implementation must guarantee that:
///
/// - an observation has [`Encode::SHAPE`] and stays within [`Encode::RANGE`];
/// - each number that [`Encode::legal`] allows is below [`Encode::action_count`], and [`Encode::action`] turns it into
///   a legal action that no other allowed number gives;
/// - none of this changes once it is released, because users' trained weights depend on every number.
pub trait Encode: Notation + Wire {
    type Feature: Feature;

    /// The `NAME` in the Gymnasium id `qipai/NAME-v0`.
    const ENV_NAME: &'static str = Self::ID;
    /// The rules, as `KEY=VALUE`, in which the environment's default differs from a table's.
    const ENV_RULES: &'static [&'static str] = &[];
    /// The columns and rows of text in a rendered frame, which should hold the screen's largest table.
    const FRAME_SIZE: [usize; 2] = [80, 24];
    const SHAPE: &'static [usize];
    const RANGE: FeatureRange = FeatureRange::UpTo(1);
    /// How many features [`Encode::describe_move`] writes.
    const MOVE_FEATURES: usize;
    /// The names of the ways of numbering actions. The first is the default.
    const SPACES: &'static [&'static str] = &["standard"];
    /// A hand can end before the agent has moved. It then takes one step, in which only this action is legal.
    const NOOP_ACTION: usize = 0;
    /// Whether [`Encode::observe`] reads its `memory`. Tables are faster when they need not keep it.
    const READS_MEMORY: bool = false;
    /// Whether [`Encode::observe`] reads its `events`.
    const READS_EVENTS: bool = false;

    /// The size of an action space.
    fn action_count(space: usize) -> usize;
    /// Writes what the viewer knows into `out`, which arrives as all zeros.
    fn observe<'a>(
        view: &Self::View,
        memory: &Self::Memory,
        events: impl Events<'a, Self::Event>,
        out: &mut [Self::Feature],
    );
    /// Adds the legal numbers to an empty mask, on the viewer's turn. It adds nothing for a choice that has no numbers, such as a layout.
    fn legal(view: &Self::View, space: usize, legal: &mut ActionMask);
    /// Returns the action for `number`, which is legal.
    fn action(view: &Self::View, space: usize, number: usize) -> Self::Action;
    /// Writes a move's features into `out`, which arrives as all zeros. The move may be any seat's, from earlier in the hand.
    fn describe_move(view: &Self::View, action: &Self::Action, out: &mut [Self::Feature]);

    /// Finds the number of a legal action. A game may give the nearest for one that has none of its own.
    fn number(view: &Self::View, space: usize, action: &Self::Action) -> Option<usize> {
        let mut legal = ActionMask::default();
        Self::legal(view, space, &mut legal);
        legal.iter().find(|&number| Self::action(view, space, number) == *action)
    }

    /// The decimal places of a hand's scores. An imported hand may have its own.
    fn decimals(_setup: &Self::Setup) -> u8 {
        Self::DECIMALS
    }

    /// Whether the viewer's own cards are known. In an imported hand they may not be.
    fn has_own_cards(_view: &Self::View) -> bool {
        true
    }

    /// Gives the event that a seat would have been told in place of `secret`, if this determinization were the truth.
    /// Without one, the seat is told nothing.
    fn retell(&self, _secret: &Self::Event) -> Option<Self::Event> {
        None
    }

    /// Changes a setup so that the choices with no numbers, such as a bet or a layout, are already made.
    fn for_agents(setup: Self::Setup) -> Self::Setup {
        setup
    }

    /// Returns the setup of the next episode. `last` is the previous one's game, unless the table was just seeded. It is
    /// unfinished if the table is new or was reset in mid-hand.
    #[inline]
    fn episode_setup(first: &Self::Setup, _last: Option<&Self>, _random: &mut impl Random) -> Self::Setup {
        first.clone()
    }

    /// The sum of a seat's rewards so far, in the unit of [`Game::score`].
    #[inline]
    fn total_reward(&self, seat: Seat) -> i64 {
        if self.turn() == Turn::Over { self.score(seat) } else { 0 }
    }
}

/// Finds the index of a named action space. With no name, it is the default one.
pub fn action_space<G: Encode>(name: Option<&str>) -> Result<usize, Message> {
    let Some(name) = name else { return Ok(0) };
    G::SPACES.iter().position(|&space| space == name).ok_or_else(|| {
        let name = excerpt(name, 40);
        let known = G::SPACES.join(", ");
        message!(
            "{} has no actions `{name}`; try {known}",
            "{} 没有 `{name}` 这种动作编号，可选：{known}",
            <G as Game>::ID
        )
    })
}

/// Describes a seat's turn for a policy outside qipai: what its environment would show, and the move for each legal number.
pub fn encoded<G: Encode>(info: &InfoState<'_, G>, space: usize) -> Value {
    let mut observation = vec![G::Feature::default(); G::SHAPE.iter().product()];
    let mut legal = ActionMask::default();
    G::observe(&info.view, info.memory, info.events(), &mut observation);
    G::legal(&info.view, space, &mut legal);
    let moves = legal
        .iter()
        .map(|number| (number.to_string(), G::notate(&G::action(&info.view, space, number)).into()));
    json!({
        "game": G::ID,
        "observation": observation,
        "shape": G::SHAPE,
        "actions": G::action_count(space),
        "moves": moves.collect::<Map<_, _>>(),
        "otherwise": G::notate(&G::on_timeout(&info.view)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn low_and_high_numbers_are_found_listed_and_marked() {
        let numbers = [0, 9, 63, 64, BITSET_LEN - 1, BITSET_LEN, 999];
        let mut legal = ActionMask::default();
        let mut mask = [0; 1000];
        for number in 0..1000 {
            legal.allow(number, numbers.contains(&number));
        }
        legal.mark(&mut mask);
        assert!(legal.iter().eq(numbers));
        assert!((0..1000).filter(|&number| mask[number] == 1).eq(numbers));
        assert!((-70..1100).filter(|&number| legal.contains(number)).eq(numbers.map(|n| n as i64)));
        assert!(!legal.contains(i64::MIN) && !legal.contains(i64::MAX));
    }
}
