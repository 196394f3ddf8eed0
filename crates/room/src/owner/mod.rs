//! What the owner's pages show besides tables: the settings, the matches that were kept, and updates.

pub(crate) mod matches;
pub(crate) mod settings;
mod settings_fields;
pub(crate) mod updates;
