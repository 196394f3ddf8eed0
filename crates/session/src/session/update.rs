//! What a request has done: first as a change in progress, and then as an update for the host.

use qipai_engine::{Lang, Viewer};
use serde_json::Value;

use super::state::WatcherId;
use crate::stored::Write;
use crate::wire::{Frame, Push};

/// What the host must do after a request, in this order: store the writes, send the deliveries, and bring its timers
/// in line with [`Session::timers`].
#[derive(Default)]
#[must_use]
pub struct Update {
    /// They belong to the session's present hand.
    pub writes: Vec<Write>,
    pub deliveries: Vec<Delivery>,
}

/// What one request has done so far.
#[derive(Default)]
pub(super) struct Change {
    pub(super) steps: Vec<Write>,
    pub(super) is_seating_changed: bool,
    /// What the seats bring to a new hand.
    pub(super) memories: Value,
    /// Watchers need the whole table anew, as after a new hand or an undo.
    pub(super) is_discontinuous: bool,
    pub(super) frames: Frames,
}

impl Change {
    pub(super) fn of_seating() -> Change {
        Change { is_seating_changed: true, ..Change::default() }
    }
}

/// One message, for all the watchers who may see exactly the same.
pub struct Delivery {
    pub to: Vec<WatcherId>,
    pub push: Push,
}

/// The frames of one change, which a page shows one after the other. A frame is the scene after a step, with the lines
/// that it adds to the log.
#[derive(Default)]
pub(super) struct Frames {
    /// The log of the next frame begins at this event.
    pub(super) first_untold_event: Option<usize>,
    /// The frames for each viewer and language that some watcher has.
    pub(super) by_viewer: Vec<((Viewer, Lang), Vec<Frame>)>,
}
