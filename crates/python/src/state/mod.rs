//! One hand at a time, as the Python class `State`, and what is built on it: prompts, exam positions and the decisions
//! of records.

mod class;
mod erased;
mod exam;
mod hand;
mod history;
mod prompter;
mod records;

pub(crate) use class::{State, restore_state};
pub(crate) use exam::exam_position;
pub(crate) use prompter::Prompter;
pub(crate) use records::each_decision;
