//! Finds a newer qipai at the release source that the user named, and installs it.

mod download;
mod installation;
mod program;
mod release;
mod source;
mod subprocess;
mod wheel;

pub use installation::Installation;
pub use program::Program;
pub use release::{Release, VERSION};
pub use source::Source;
