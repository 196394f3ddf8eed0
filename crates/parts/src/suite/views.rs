//! The tests of the parts that show a game: its [`Screen`], its [`WebView`] and its [`Prompt`].

use qipai_engine::suite::{awaited, play_random_hands, viewers};
use qipai_engine::{Audience, Game, InfoState, Lang, Rng, Seat, Table, Turn, Viewer};
use serde_json::{Map, Value};

use super::sampling::is_sampled;
use crate::prompt::Prompt;
use crate::screen::Screen;
use crate::web_view::{WebView, scene};

/// An event's line must be narrower than this many columns.
const MAX_EVENT_WIDTH: usize = 200;
const TERMINAL_WIDTH: usize = 80;

/// Every stage of a hand can be drawn and narrated for every viewer.
pub fn check_screen<G: Screen>(rules: &[&str], hands: u64) {
    for_each_stage::<G>(rules, hands, &mut |stage, _| {
        let Stage { table, names, lang, .. } = *stage;
        for viewer in viewers(table.game()) {
            let view = table.game().view(viewer);
            assert!(!G::table(&view, names, lang).is_empty(), "the table is blank");
            assert!(G::KEYS.is_none() || !G::small_table(&view, names, lang).is_empty());
            for event in stage.new_events(viewer) {
                let lines = G::narrate(event, &view, names, lang);
                assert!(lines.iter().all(|line| line.width() < MAX_EVENT_WIDTH), "{lines:?} is too wide");
            }
        }
        if let Some(seat) = awaited(table) {
            let info = table.info_state(seat);
            assert!(G::ask(&info.view, names, lang).width() > 0, "the seat is not asked for its move");
            assert!(G::show(&info.view, &G::on_timeout(&info.view), lang).width() > 0, "a move is blank");
            assert!(G::counter(&info, lang).iter().all(|line| line.width() <= TERMINAL_WIDTH));
        }
    });
}

/// Every viewer gets a scene and a log, and at the end a summary that names the same winners for all.
pub fn check_web_view<G: WebView>(rules: &[&str], hands: u64) {
    for_each_stage::<G>(rules, hands, &mut |stage, rng| {
        let Stage { table, names, lang, .. } = *stage;
        let is_over = table.turn() == Turn::Over;
        if !is_over && !is_sampled(table, rng) {
            return;
        }
        let mut winners = Vec::new();
        for viewer in viewers(table.game()) {
            let view = table.game().view(viewer);
            // `to_json` gives null for a value that it cannot write.
            assert_ne!(scene(table, viewer, lang).get(), "null", "{viewer:?} has no scene");
            for event in stage.new_events(viewer) {
                let lines = G::log(event, &view, names, lang);
                assert!(lines.iter().all(|line| line.width() < MAX_EVENT_WIDTH), "{lines:?} is too wide");
            }
            if is_over {
                let summary = G::summary(&view, table.events(viewer), names, lang);
                assert!(!summary.headline.is_empty(), "the summary has no headline");
                assert!(summary.winners.iter().all(|seat| seat.index() < names.len()), "{summary:?}");
                winners.push(summary.winners);
            }
        }
        assert!(
            winners.iter().all(|named| *named == winners[0]),
            "viewers disagree on the winners: {winners:?}"
        );
    });
}

/// Every position and event can be put to a model, and what the prompt teaches it to answer can be read.
pub fn check_prompt<G: Prompt>(rules: &[&str], hands: u64) {
    for_each_stage::<G>(rules, hands, &mut |stage, _| {
        let Stage { table, lang, .. } = *stage;
        for viewer in viewers(table.game()) {
            let view = table.game().view(viewer);
            for event in stage.new_events(viewer) {
                assert_ne!(G::recount(&view, event, lang).as_deref(), Some(""), "{event:?} is a blank line");
            }
        }
        if let Turn::Awaiting(seats) = table.turn() {
            for seat in seats.iter() {
                let info = table.info_state(seat);
                assert!(
                    !G::describe(&info, crate::Aids::ALL, lang).is_empty(),
                    "the position is not described"
                );
                check_answers(&info);
            }
        }
    });
}

fn check_answers<G: Prompt>(info: &InfoState<'_, G>) {
    let actions = info.legal_actions();
    for action in &actions {
        let text = G::spell(&info.view, action);
        assert_eq!(G::parse(&info.view, &text).as_ref(), Ok(action), "`{text}` does not read back");
    }
    // The default tool knows no move of the game, so its example has a placeholder where one goes.
    let example = G::tool(&info.view).example.replace("<a legal move>", &G::spell(&info.view, &actions[0]));
    let arguments: Map<String, Value> = serde_json::from_str(&example).unwrap();
    let text = G::call_to_text(&arguments).unwrap_or_else(|| panic!("the example {example} is no call"));
    assert!(G::parse(&info.view, &text).is_ok(), "the example {example} is no move");
}

/// A hand just after one of its steps, or before the first if a seat moves first.
struct Stage<'a, G: Game> {
    table: &'a Table<G>,
    /// The events of the last step.
    new_log: &'a [(Audience, G::Event)],
    names: &'a [String],
    lang: Lang,
}

impl<G: Game> Stage<'_, G> {
    fn new_events(&self, viewer: Viewer) -> impl Iterator<Item = &G::Event> {
        self.new_log.iter().filter(move |(audience, _)| audience.includes(viewer)).map(|(_, event)| event)
    }
}

/// Plays random hands, and calls `inspect` at each stage, in the two languages by turns.
fn for_each_stage<G: Game>(rules: &[&str], hands: u64, inspect: &mut dyn FnMut(&Stage<'_, G>, &mut Rng)) {
    let mut old_events = 0;
    play_random_hands::<G>(rules, hands, &mut |table, rng| {
        let steps = table.entries().len();
        if steps == 0 {
            old_events = 0;
            if table.turn() == Turn::Chance {
                return;
            }
        }
        // The names have a wide character, to test the layout.
        let names: Vec<String> = Seat::all(table.game().seats()).map(|seat| format!("名 {seat}")).collect();
        let lang = if steps % 2 == 1 { Lang::En } else { Lang::Zh };
        inspect(&Stage { table, new_log: &table.log()[old_events..], names: &names, lang }, rng);
        old_events = table.log().len();
    });
}
