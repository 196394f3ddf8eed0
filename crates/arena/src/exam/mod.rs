//! What an exam has and a match lacks: valued positions, and the answers that were given to them.

mod answer;
mod bank;

pub use self::answer::Answer;
pub use self::bank::{Position, PositionBank};
