//! Keeps the page's types in step with the routes'. `QIPAI_BLESS=1` rewrites them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use qipai_catalog::GAMES;
use qipai_engine::Words;
use qipai_holdem::tracker;
use qipai_parts::Declarations;
use qipai_session::{coaching, study, wire};
use ts_rs::TypeVisitor;

use crate::club::people::PersonChange;
use crate::http::{lobby, people, sittings, solver};
use crate::library::{self, leaks, listing, players};
use crate::owner::{matches, settings, updates};
use crate::solving::{RangeGrid, SolverState, SpotNeeds};
use crate::store::Saved;

fn union<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words.collect::<BTreeSet<_>>().iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" | ")
}

/// The names of the rules and of their values. The page has one name for each id, so the games must agree.
fn terms() -> BTreeMap<&'static str, Words> {
    let mut terms = BTreeMap::new();
    for rule in GAMES.iter().flat_map(|game| game.rules) {
        let values = rule.values.choices().iter().filter(|choice| choice.0.parse::<u32>().is_err());
        for (id, name) in values.map(|choice| (choice.0, choice.1)).chain([(rule.key, rule.name)]) {
            assert_eq!(*terms.entry(id).or_insert(name), name, "`{id}` has two names");
        }
    }
    terms
}

fn compare(name: &str, declarations: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../web/app/src/generated/{name}.ts"));
    let text = format!("// Generated from Rust. `QIPAI_BLESS=1 ./test` rewrites it.\n\n{declarations}");
    if std::env::var_os("QIPAI_BLESS").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap() == text, "{} is out of date", path.display());
}

#[test]
fn the_pages_types_are_up_to_date() {
    let mut room = Declarations::default();
    macro_rules! visit {
        ($($name:ty),*) => { $(room.visit::<$name>();)* };
    }
    visit!(
        lobby::Lobby,
        wire::NewTable,
        wire::Opened,
        wire::Hello,
        wire::Push,
        wire::Move,
        wire::Join,
        wire::Joined
    );
    visit!(wire::TableChange, wire::SeatChange, wire::Replay);
    visit!(
        people::NewPerson,
        people::Roll,
        people::Profile,
        people::GameStandings,
        people::Save,
        PersonChange,
        Saved
    );
    visit!(sittings::Listing, sittings::Sitting);
    visit!(solver::NewSolve, RangeGrid, SpotNeeds, SolverState, qipai_holdem::solver::Report);
    visit!(library::Overview, library::NewImport, library::Unsent, players::PlayerChoices, leaks::Leaks);
    visit!(listing::HandList, listing::HandOrder, tracker::Report, tracker::GameType);
    visit!(matches::MatchListing, matches::MatchReport, crate::leaderboard::LeaderboardPage);
    visit!(settings::Form, settings::Changes, settings::Trial, updates::UpdateStatus);
    visit!(coaching::Coaching, qipai_parts::CoachStyle, study::Review, study::Position, study::Digests);
    visit!(study::Drill, study::DrillSpot);
    room.alias("GameId", &union(GAMES.iter().map(|game| game.id)));
    room.alias("Term", &union(terms().into_keys()));
    compare("room", &room.into_text());
    let names = terms().into_iter().map(|(term, Words(en, zh))| format!("  {term:?}: [{en:?}, {zh:?}],\n"));
    compare("terms", &format!("export const TERMS = {{\n{}}} as const;\n", names.collect::<String>()));
    for game in GAMES {
        if let Some(types) = game.page_types {
            compare(game.id, &types());
        }
    }
}
