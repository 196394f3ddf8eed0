//! Seeded tables, for the readers that need a position and for making seeds.

use qipai_catalog::{GAMES, GameVisitor, with_game};
use qipai_engine::{Decision, Rng, Rules, Seat, Table, Turn};
use qipai_parts::Playable;

/// Every game of the catalog is fuzzed under its default rules. These rules reach code that the defaults do not.
const VARIANTS: &[(&str, &str)] = &[
    ("doudizhu", "bidding=rob doubling=true first=1"),
    ("doudizhu", "bidding=none spring=false"),
    ("junqi", "seats=2 dealt=true quiet=10 visibility=open"),
    ("junqi", "preset=4gj dealt=true"),
    ("holdem", "seats=2 stack=20 small_blind=1 big_blind=2"),
    ("holdem", "seats=3 ante=1 rebuy=true"),
    ("blackjack", "decks=1 natural_pays=6:5"),
    ("blackjack", "preset=tutorial"),
    ("2048", "stop_at=2048"),
];
/// A heading's number of moves is taken modulo this, which keeps each run short.
const STEP_LIMIT: u8 = 64;

/// Work on a table of any game. An input names its table in a heading, `STEPS GAME KEY=VALUE...`, which means the
/// position after that many seeded random moves.
pub(crate) trait TableVisitor {
    type Output;

    fn run<G: Playable>(self, table: Table<G>) -> Self::Output;
}

/// Returns a heading for each game and variant, after each of these numbers of moves.
pub(crate) fn headings(stages: &[u8]) -> impl Iterator<Item = String> {
    let mut tables = Vec::new();
    for game in GAMES {
        tables.push(game.id.to_string());
        let variants = VARIANTS.iter().filter(|(id, _)| *id == game.id);
        tables.extend(variants.map(|(id, rules)| format!("{id} {rules}")));
    }
    tables.into_iter().flat_map(move |table| stages.iter().map(move |steps| format!("{steps} {table}")))
}

/// Reads a heading, and has `random` make that many moves before the work begins.
pub(crate) fn with_table<W: TableVisitor>(heading: &str, work: W) -> Option<W::Output> {
    let words: Vec<&str> = heading.split(' ').collect();
    let [steps, game, rules @ ..] = &words[..] else { return None };
    with_game(game, OpenTable { steps: steps.parse::<u8>().ok()? % STEP_LIMIT, rules, work }).ok()?
}

struct OpenTable<'a, W> {
    steps: u8,
    rules: &'a [&'a str],
    work: W,
}

impl<W: TableVisitor> GameVisitor for OpenTable<'_, W> {
    type Output = Option<W::Output>;

    fn run<G: Playable>(self) -> Self::Output {
        let setup = G::setup(&Rules::parse(G::RULES, self.rules).ok()?).ok()?;
        let mut table = Table::<G>::new(setup).ok()?;
        let mut rng = Rng::new(self.steps.into());
        let mut bot = G::bot("random").unwrap();
        for _ in 0..self.steps {
            let Some(seat) = deal(&mut table, &mut rng) else { break };
            let Decision { action, .. } = bot.decide(&table.info_state(seat), &mut rng);
            table.decide(seat, Decision::plain(action)).unwrap();
        }
        deal(&mut table, &mut rng);
        Some(self.work.run(table))
    }
}

/// Deals until a seat is awaited or the hand is over.
pub(crate) fn deal<G: Playable>(table: &mut Table<G>, rng: &mut Rng) -> Option<Seat> {
    while table.turn() == Turn::Chance {
        table.deal(rng).unwrap();
    }
    awaited(table)
}

pub(crate) fn awaited<G: Playable>(table: &Table<G>) -> Option<Seat> {
    match table.turn() {
        Turn::Awaiting(seats) => seats.first(),
        Turn::Chance | Turn::Over => None,
    }
}
