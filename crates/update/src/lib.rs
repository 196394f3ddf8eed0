//! Finds a newer qipai at the release source that the user named, and installs it.

mod installation;
mod program;
mod release;
mod source;
mod wheel;

pub use installation::Installation;
pub use release::Release;
pub use source::Source;

/// Of the program that is running.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
