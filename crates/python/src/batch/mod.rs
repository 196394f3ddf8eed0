//! Many tables of one game, which one call from Python steps together.

mod config;
mod details;
mod quick;
mod refereed;
mod stepping;
mod tables;
mod threads;

pub(crate) use tables::Tables;
