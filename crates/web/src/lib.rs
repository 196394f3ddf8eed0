//! The web app in `app/`, as the build script bundled it.

/// Each file's path, its bytes, and the same compressed with gzip.
pub const ASSETS: &[(&str, &[u8], &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
