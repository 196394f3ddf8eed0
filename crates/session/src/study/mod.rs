//! A hand that is over, from the database or a file: its replay, its review, and its positions to try again. A
//! drill deals fresh positions of the same form.

mod drill;
mod file;
mod hand;
mod history;
mod kept;
mod lesson;
mod position;
mod question;
mod replay;
mod review;
mod sitting;
mod stored;

pub use self::drill::{Drill, DrillSpot};
pub use self::file::answer_about_file;
pub use self::hand::CheckCancelled;
pub use self::history::History;
pub use self::kept::KeptHand;
pub use self::lesson::Lesson;
pub use self::position::Position;
pub use self::question::Question;
pub use self::review::{Digests, Review};
pub use self::sitting::{digest_hands, export_hands, joinable_formats};
pub use self::stored::PastHand;
