//! One hand at a time, as the Python class `State`, and what is built on it: prompts, exam positions and the decisions
//! of records.

mod class;
mod decisions;
mod erased;
mod exam;
mod hand;
mod history;
mod load;
mod prompter;
mod records;

pub(crate) use class::{State, restore_state};
pub(crate) use decisions::each_decision;
pub(crate) use exam::exam_position;
pub(crate) use prompter::Prompter;
