//! What qipai keeps on disk, and the one reader of text that people have saved.

mod fourjun;
mod home;
mod lines;
mod progress;
mod records;
mod settings;

use std::path::Path;

use qipai_engine::{Message, message};

pub use fourjun::fourjun_model;
pub use home::Home;
pub use lines::Lines;
pub use progress::Progress;
pub use records::{RawHand, RecordFile, RecordReader};
pub use settings::Settings;

/// Never replaces an existing file.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    use std::io::Write;

    std::fs::File::create_new(path)
        .and_then(|mut file| file.write_all(bytes))
        .map_err(|error| io_problem(path, &error))
}

/// Puts an I/O error into words, with its path in front.
fn io_problem(path: &Path, error: &std::io::Error) -> Message {
    use std::io::ErrorKind;

    let problem = match error.kind() {
        ErrorKind::NotFound => message!("there is no such file", "文件不存在"),
        ErrorKind::PermissionDenied => message!("permission denied", "没有权限"),
        ErrorKind::AlreadyExists => message!("the file exists, and is left as it is", "文件已存在，不会覆盖"),
        ErrorKind::StorageFull => message!("the disk is full", "磁盘已满"),
        _ => Message::raw(error),
    };
    problem.at(&Message::raw(path.display()))
}
