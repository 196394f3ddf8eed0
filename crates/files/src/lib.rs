//! What qipai keeps on disk, and the one reader of text that people have saved.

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
pub use weights::WeightsFiles;
pub use window::WindowSize;
