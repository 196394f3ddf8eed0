//! The layout of a coach's advice. A game fills panels with a few kinds of block, which every front end can draw.

use qipai_engine::{Message, Words};
use serde::Serialize;
use ts_rs::TS;

/// A titled section of advice.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// A name that never changes, for programs and for remembering which panels are folded.
    pub key: &'static str,
    pub title: Words,
    pub blocks: Vec<Block>,
}

/// A piece of a panel. It must read well in a column about 40 Latin characters wide.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(Message),
    /// Small print, such as that the figures are estimates.
    Note(Message),
    /// Names and their values.
    Facts(Vec<(Message, Message)>),
    /// Things compared by one figure.
    Bars(Vec<Bar>),
    Grid(Grid),
}

/// One row of a bar chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: Message,
    pub figure: Message,
    /// The length runs from 0 to 1. `None` draws no bar.
    pub length: Option<f64>,
    /// A reason or a formula, under the bar.
    pub detail: Option<Message>,
    pub is_best: bool,
}

/// A square of cells, row by row, each divided among the legend's entries.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub caption: Message,
    /// The entries run from the most passive action to the most aggressive.
    pub legend: Vec<(Message, Shade)>,
    /// Each cell has a label, and a share for each entry of the legend. Shares add up to at most 1.
    pub cells: Vec<(String, Vec<f32>)>,
    /// The index of the player's own cell.
    pub marked: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shade {
    Fold,
    Call,
    Small,
    Medium,
    Large,
}
