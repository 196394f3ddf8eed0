//! A game as numbers, for programs that learn. What is encoded here never changes: a better encoding gets a new version.

use serde::Serialize;
use serde_json::{Map, Value, json};

use qipai_engine::{Events, Game, InfoState, Message, Notation, Random, Seat, Turn, Wire, excerpt, message};

const LOW: usize = 320;

/// The numbers of the actions that a seat may take.
#[derive(Clone, Debug, Default)]
pub struct ActionMask {
    /// A bit for each low number, so that most games need neither a branch nor the heap.
    low: [u64; LOW / 64],
    high: Vec<u32>,
}

impl ActionMask {
    #[inline]
    pub fn clear(&mut self) {
        self.low = Default::default();
        self.high.clear();
    }

    #[inline(always)]
    pub fn allow(&mut self, number: usize, is_legal: bool) {
        if number < LOW {
            self.low[number / 64] |= u64::from(is_legal) << (number % 64);
        } else if is_legal {
            self.high.push(number as u32);
        }
    }

    #[inline]
    pub fn contains(&self, number: i64) -> bool {
        match self.low.get((number as u64 / 64).try_into().unwrap_or(LOW)) {
            Some(word) => word >> (number as u64 % 64) & 1 == 1,
            None => self.high.iter().any(|&other| i64::from(other) == number),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let low = (0..LOW).filter(|&number| self.contains(number as i64));
        low.chain(self.high.iter().map(|&number| number as usize))
    }

    /// Sets the legal places of a mask of zeros.
    #[inline(always)]
    pub fn mark(&self, mask: &mut [i8]) {
        for (eight, bits) in mask.chunks_mut(8).zip(self.low[0].to_le_bytes()) {
            // Spreads the bits out, one to a byte.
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
        self.high.iter().for_each(|&number| mask[number as usize] = 1);
    }
}

/// `space` is a place in [`Encode::SPACES`].
pub trait Encode: Notation + Wire {
    type Feature: Copy + Default + Serialize + Send + Sync;

    const SHAPE: &'static [usize];
    /// The ways of numbering actions, the usual one first.
    const SPACES: &'static [&'static str] = &["standard"];
    /// The action that collects a hand which ended before the learner could move.
    const IDLE: usize = 0;
    const READS_MEMORY: bool = false;
    const READS_EVENTS: bool = false;

    fn action_count(space: usize) -> usize;
    /// `out` is all zeros, and has [`Encode::SHAPE`].
    fn observe<'a>(
        view: &Self::View,
        memory: &Self::Memory,
        events: impl Events<'a, Self::Event>,
        out: &mut [Self::Feature],
    );
    /// Called on the viewer's turn. It adds nothing for a choice that has no numbers, such as a layout.
    fn legal(view: &Self::View, space: usize, legal: &mut ActionMask);
    /// Called only with a legal number.
    fn action(view: &Self::View, space: usize, number: usize) -> Self::Action;

    /// The table without the choices that have no numbers.
    fn for_agents(setup: Self::Setup) -> Self::Setup {
        setup
    }

    /// The next episode. `last` has ended, unless the table is new or was reset in mid-hand.
    #[inline]
    fn episode(first: &Self::Setup, _last: Option<&Self>, _random: &mut impl Random) -> Self::Setup {
        first.clone()
    }

    /// The sum of a seat's rewards so far, in the unit of [`Game::score`].
    #[inline]
    fn earned(&self, seat: Seat) -> i64 {
        if self.turn() == Turn::Over { self.score(seat) } else { 0 }
    }
}

pub fn action_space<G: Encode>(name: Option<&str>) -> Result<usize, Message> {
    let Some(name) = name else { return Ok(0) };
    G::SPACES.iter().position(|&space| space == name).ok_or_else(|| {
        let (name, known) = (excerpt(name, 40), G::SPACES.join(", "));
        message!(
            "{} has no actions `{name}`; try {known}",
            "{} 没有 `{name}` 这种动作编号，可选：{known}",
            <G as Game>::ID
        )
    })
}

/// A seat's turn for a policy outside qipai: what its environment would show, and the move for each legal number.
pub fn encoded<G: Encode>(info: &InfoState<'_, G>, space: usize) -> Value {
    let (mut observation, mut legal) =
        (vec![G::Feature::default(); G::SHAPE.iter().product()], ActionMask::default());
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
        let (numbers, mut legal, mut mask) =
            ([0, 9, 63, 64, LOW - 1, LOW, 999], ActionMask::default(), [0; 1000]);
        (0..1000).for_each(|number| legal.allow(number, numbers.contains(&number)));
        legal.mark(&mut mask);
        assert!(legal.iter().eq(numbers));
        assert!((0..1000).filter(|&number| mask[number] == 1).eq(numbers));
        assert!((-70..1100).filter(|&number| legal.contains(number)).eq(numbers.map(|n| n as i64)));
        assert!(!legal.contains(i64::MIN) && !legal.contains(i64::MAX));
    }
}
