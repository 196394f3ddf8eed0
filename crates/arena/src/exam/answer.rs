//! One player's answer to one position, as an exam's folder keeps it.

use std::path::Path;

use qipai_files::Lines;
use qipai_llm::Note;
use serde::{Deserialize, Serialize};

use crate::folder::find_record;
use crate::plan::Plan;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The position's number, from 1.
    pub number: u64,
    /// The player's index.
    pub player: usize,
    /// The key of the kind of position.
    pub kind: String,
    /// The position in words, with its history.
    pub position: String,
    pub played: String,
    pub best: String,
    /// The whole loss, of which the score counts only as much as the exam's cap.
    pub loss: f64,
    /// What a model or a program said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
}

impl Answer {
    /// Reads an answer from an exam's folder. The scores do not depend on it, so one that is missing is no error.
    pub(crate) fn read(folder: &Path, plan: &Plan, number: u64, player: usize) -> Option<Answer> {
        let game = plan.pairings.iter().position(|sides| sides[0] == player)?;
        let (path, _) = find_record(folder, plan, number, game)?;
        let lines = Lines::open(&path).ok()?.with_long_lines().flatten();
        lines
            .filter_map(|line| serde_json::from_str::<Answer>(&line).ok())
            .find(|answer| answer.player == player)
    }
}
