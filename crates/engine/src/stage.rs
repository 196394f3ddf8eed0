//! A game as the page shows it. The page holds no rules, so a scene says everything outright.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use crate::{Lang, Line, Record, Screen, Seat, Seats, Table, Viewer};

/// What one viewer has been told in this hand, oldest first.
pub trait Told<'a, E: 'a>: DoubleEndedIterator<Item = &'a E> + Clone {}

impl<'a, E: 'a, T: DoubleEndedIterator<Item = &'a E> + Clone> Told<'a, E> for T {}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Summary {
    pub headline: String,
    /// With what, and how the score came about.
    pub details: Vec<String>,
    #[ts(as = "Vec<u8>")]
    pub winners: Vec<Seat>,
}

pub trait Stage: Screen {
    /// The table at one moment.
    type Scene: Serialize + TS + 'static;
    /// What stays the same for a whole hand.
    type Backdrop: Serialize + TS + 'static;

    /// False if a move and the draw that follows it are shown as one.
    const SHOWS_DRAWS_APART: bool = true;
    /// The pause before a bot's move, at normal speed.
    const BEAT: Duration = Duration::from_millis(900);

    fn backdrop(setup: &Self::Setup, lang: Lang) -> Self::Backdrop;
    fn scene<'a>(view: &Self::View, told: impl Told<'a, Self::Event>, lang: Lang) -> Self::Scene;
    /// Called once the hand is over.
    fn summary<'a>(
        view: &Self::View,
        told: impl Told<'a, Self::Event>,
        names: &[String],
        lang: Lang,
    ) -> Summary;
    /// An event in the table's log: the terminal's words, without its pictures and score sheets.
    fn log(event: &Self::Event, view: &Self::View, names: &[String], lang: Lang) -> Vec<Line>;

    /// How many turns of the clock this decision may take.
    fn patience(_view: &Self::View) -> u32 {
        1
    }

    /// Takes out of a record whatever these seats may keep to themselves even after the hand. `table` is the
    /// record played through.
    fn conceal(_record: &mut Record<Self>, _table: &Table<Self>, _seats: Seats) {}
}

impl<G: Stage> Table<G> {
    pub fn scene(&self, viewer: Viewer, lang: Lang) -> G::Scene {
        G::scene(&self.game().view(viewer), self.events(viewer), lang)
    }
}
