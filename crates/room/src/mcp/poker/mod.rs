//! The six poker tools of the dsh plugin, as an adapter over the general ones. Nothing else in the room knows Hold'em.

pub(super) mod arguments;
pub(super) mod current;
mod tools;
