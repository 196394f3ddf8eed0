//! The slots of an arm, which are the 30 points on which a seat arranges its army.
//!
//! They are numbered as their owner sees them. A camp, in brackets, starts empty and shelters whoever enters
//! it. Slots 26 and 28 are the headquarters.
//!
//! ```text
//!  0    1    2    3    4     the front line
//!  5  ( 6)   7  ( 8)   9
//! 10   11  (12)  13   14
//! 15  (16)  17  (18)  19
//! 20   21   22   23   24
//! 25   26   27   28   29     the last line
//! ```

pub(crate) const SLOTS: usize = 30;
/// The number of slots in a line, and so the distance from a slot to the one behind it.
pub(crate) const ARM_WIDTH: usize = 5;
/// The first slot of the last line.
pub(crate) const LAST_LINE: usize = SLOTS - ARM_WIDTH;

pub(crate) const HEADQUARTERS: [usize; 2] = [26, 28];
pub(crate) const CAMPS: [usize; 5] = [6, 8, 12, 16, 18];
/// Every slot but the camps.
pub(crate) const FILLED_SLOTS: [usize; 25] =
    [0, 1, 2, 3, 4, 5, 7, 9, 10, 11, 13, 14, 15, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29];
