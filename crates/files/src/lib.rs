//! What qipai keeps on disk.
//!
//! [`Home`] names the paths in the data folder, [`RecordFile`] and [`RecordReader`] write and read game records,
//! [`Source`] finds the files in folders and zips, and [`Lines`] is the one reader of text that people have saved,
//! whatever its encoding.

mod disk;
mod encoding;
mod home;
mod lines;
mod memory;
mod only_writer;
mod progress;
mod records;
mod room_lock;
mod sources;
mod versioned;
mod weights;
mod window;

pub use disk::{check_can_replace, io_problem, private_file, replace_file, replace_with, write_new};
pub use home::Home;
pub use lines::Lines;
pub use memory::available_memory;
pub use progress::Progress;
pub use records::{RawHand, RecordFile, RecordReader, is_cut_short};
pub use room_lock::RoomLock;
pub use sources::Source;
pub use versioned::MAX_CONFIG_KIB;
pub use weights::{StoredWeights, WeightsFiles};
pub use window::WindowSize;
