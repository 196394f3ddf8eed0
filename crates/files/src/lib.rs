//! What qipai keeps on disk.
//!
//! [`Home`] names the paths in the data folder, [`RecordFile`] and [`RecordReader`] write and read game records,
//! and [`Lines`] is the one reader of text that people have saved, whatever its encoding.

mod disk;
mod encoding;
mod home;
mod lines;
mod progress;
mod records;
mod room_lock;
mod versioned;
mod weights;
mod window;

pub use disk::{io_problem, private_file, replace_file, write_new};
pub use home::Home;
pub use lines::Lines;
pub use progress::Progress;
pub use records::{RawHand, RecordFile, RecordReader, is_cut_short};
pub use room_lock::RoomLock;
pub use versioned::MAX_CONFIG_KIB;
pub use weights::{StoredWeights, WeightsFiles};
pub use window::WindowSize;
