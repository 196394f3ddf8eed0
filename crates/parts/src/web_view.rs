//! A game as the page shows it. The page holds no rules, so a scene says everything outright.

use std::time::Duration;

use serde::Serialize;
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::{Line, Screen};
use qipai_engine::{Events, Lang, Record, Seat, Seats, Table, Viewer};

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Summary {
    pub headline: String,
    /// With what, and how the score came about.
    pub details: Vec<String>,
    #[ts(as = "Vec<u8>")]
    pub winners: Vec<Seat>,
}

pub trait WebView: Screen {
    /// Gives the TypeScript declarations of the scene and the backdrop, by [`typescript`]. The lobby offers only games
    /// that have them, since the page needs a component to draw each.
    const PAGE_TYPES: Option<fn() -> String> = None;
    /// False if a move and the draw that follows it are shown as one.
    const SHOWS_CHANCE_APART: bool = true;
    /// The pause before a bot's move, at normal speed.
    const BOT_DELAY: Duration = Duration::from_millis(900);

    /// What stays the same for a whole hand.
    fn backdrop(_setup: &Self::Setup, _lang: Lang) -> Json {
        to_json(&())
    }

    /// The table at one moment.
    fn scene<'a>(view: &Self::View, told: impl Events<'a, Self::Event>, lang: Lang) -> Json;
    /// Called once the hand is over.
    fn summary<'a>(
        view: &Self::View,
        told: impl Events<'a, Self::Event>,
        names: &[String],
        lang: Lang,
    ) -> Summary;
    /// An event in the table's log: the terminal's words, without its pictures and score sheets.
    fn log(event: &Self::Event, view: &Self::View, names: &[String], lang: Lang) -> Vec<Line>;

    /// How many turns of the clock this decision may take.
    fn clock_multiplier(_view: &Self::View) -> u32 {
        1
    }

    /// Takes out of a record whatever these seats may keep to themselves even after the hand. `table` is the
    /// record played through.
    fn conceal(_record: &mut Record<Self>, _table: &Table<Self>, _seats: Seats) {}
}

/// The table as `viewer` may see it.
pub fn scene<G: WebView>(table: &Table<G>, viewer: Viewer, lang: Lang) -> Json {
    G::scene(&table.game().view(viewer), table.events(viewer), lang)
}

/// JSON that is written once, however many clients it is sent to.
pub type Json = Box<RawValue>;

pub fn to_json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).unwrap_or_default()
}
