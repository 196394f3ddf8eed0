//! The units and limits that every part of the crate shares.

/// An amount in whole chips, or in the smallest coin of an imported hand.
pub type Chips = i64;

pub(crate) const MAX_SEATS: usize = 9;

/// A list with one item for each seat, which is kept on the stack.
pub type BySeat<T> = tinyvec::ArrayVec<[T; MAX_SEATS]>;
