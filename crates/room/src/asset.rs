//! The files of the web app, which are built into the program.

/// A file's path, its bytes, and the same compressed with gzip.
pub type Asset = (&'static str, &'static [u8], &'static [u8]);
