//! The units and limits that every part of the crate shares.

/// An amount in whole chips, or in the smallest coin of an imported hand.
pub type Chips = i64;

/// Returns how many [`Chips`] make one whole chip or coin, where amounts have this many decimal places.
pub(crate) fn units_in_one(decimals: u8) -> f64 {
    f64::from(10_u32.pow(decimals.into()))
}

/// Returns whether a number of units is whole, allowing for the error of decimal fractions in binary.
pub(crate) fn is_whole(units: f64) -> bool {
    (units - units.round()).abs() <= 1e-6 + 1e-15 * units.abs()
}

/// An imported hand may have this many seats.
pub(crate) const MAX_SEATS: usize = 10;
/// A table that qipai deals may have this many.
pub(crate) const MAX_DEALT_SEATS: usize = 9;

/// A list with one item for each seat, which is kept on the stack.
pub type BySeat<T> = tinyvec::ArrayVec<[T; MAX_SEATS]>;

/// Serde for an array with an item for each seat. The tenth is written only if it is in use, so whatever a table
/// of nine stores or shows has nine.
pub(crate) mod seat_array {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{BySeat, MAX_DEALT_SEATS, MAX_SEATS};

    pub(crate) fn serialize<T, S>(items: &[T; MAX_SEATS], serializer: S) -> Result<S::Ok, S::Error>
    where
        T: Default + PartialEq + Serialize,
        S: Serializer,
    {
        let length = if items[MAX_DEALT_SEATS] == T::default() { MAX_DEALT_SEATS } else { MAX_SEATS };
        items[..length].serialize(serializer)
    }

    pub(crate) fn deserialize<'de, T, D>(deserializer: D) -> Result<[T; MAX_SEATS], D::Error>
    where
        T: Default + Deserialize<'de>,
        D: Deserializer<'de>,
    {
        BySeat::deserialize(deserializer).map(BySeat::into_inner)
    }
}
