//! The slots of an arm.

pub(crate) const CAMPS: [usize; 5] = [6, 8, 12, 16, 18];
/// The slots that are filled.
pub(crate) const FILLED_SLOTS: [usize; 25] =
    [0, 1, 2, 3, 4, 5, 7, 9, 10, 11, 13, 14, 15, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29];
