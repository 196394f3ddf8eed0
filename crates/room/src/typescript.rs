//! Keeps the page's types in step with the routes'. `QIPAI_BLESS=1` rewrites them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use qipai_catalog::{GAMES, Job, with_game};
use qipai_engine::{Playable, RuleValues};
use ts_rs::{Config, TS, TypeVisitor};

use crate::{coaching, matches, settings, study, updates, wire};

/// A type's declaration, with those of all that it names.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            self.0.insert(
                T::ident(&config),
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config)),
            );
            T::visit_dependencies(self);
        }
    }
}

impl Job for Declarations {
    type Output = Declarations;

    fn run<G: Playable>(mut self) -> Declarations {
        self.visit::<G::Scene>();
        self.visit::<G::Backdrop>();
        self
    }
}

fn union<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words.collect::<BTreeSet<_>>().iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" | ")
}

fn compare(name: &str, declarations: Declarations) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../web/app/src/generated/{name}.ts"));
    let parts: Vec<String> = declarations.0.into_values().collect();
    let text = format!("// Generated from Rust. `QIPAI_BLESS=1 ./test` rewrites it.\n\n{}", parts.join("\n"));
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
        wire::Lobby,
        wire::NewTable,
        wire::Opened,
        wire::Hello,
        wire::Push,
        wire::Move,
        wire::Join,
        wire::Joined
    );
    visit!(wire::TableChange, wire::SeatChange, wire::Listing, wire::Replay);
    visit!(matches::MatchListing, matches::MatchReport);
    visit!(settings::Form, settings::Changes, settings::Trial, updates::UpdateStatus);
    visit!(coaching::Coaching, qipai_engine::CoachStyle, study::Review, study::Position, study::Digests);
    let rules = GAMES.iter().flat_map(|game| game.rules);
    let words =
        rules.clone().flat_map(|rule| if let RuleValues::OneOf(words) = rule.values { words } else { &[] });
    let words = words
        .copied()
        .filter(|word| word.is_ascii() && word.parse::<u32>().is_err())
        .chain(["true", "false"]);
    for (name, words) in [
        ("GameId", union(GAMES.iter().map(|game| game.id))),
        ("Term", union(rules.map(|rule| rule.key).chain(words))),
    ] {
        room.0.insert(name.into(), format!("export type {name} = {words};\n"));
    }
    compare("room", room);
    GAMES.iter().for_each(|game| compare(game.id, with_game(game.id, Declarations::default()).unwrap()));
}
