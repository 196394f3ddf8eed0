//! Seeded tables, for the readers that need a position and for making seeds.

use qipai_catalog::{GameVisitor, with_game};
use qipai_engine::{Decision, Rng, Rules, Seat, Table, Turn};
use qipai_parts::Playable;

/// A game and its rules.
const KINDS: [&str; 12] = [
    "doudizhu",
    "doudizhu bidding=rob doubling=true first=1",
    "doudizhu bidding=none spring=false",
    "junqi",
    "junqi seats=2 dealt=true quiet=10 visibility=open",
    "junqi preset=4gj dealt=true",
    "holdem",
    "holdem seats=2 stack=20 small_blind=1 big_blind=2",
    "holdem seats=3 ante=1 rebuy=true",
    "blackjack decks=1 natural_pays=6:5",
    "blackjack preset=tutorial",
    "2048 stop_at=2048",
];

/// Work on a table that has been set up from a heading.
pub(crate) trait AtTable {
    type Output;

    fn run<G: Playable>(self, table: Table<G>) -> Self::Output;
}

/// `STEPS GAME KEY=VALUE...` for each kind of table, at each of these stages.
pub(crate) fn headings(stages: &[u8]) -> impl Iterator<Item = String> {
    KINDS.iter().flat_map(move |kind| stages.iter().map(move |steps| format!("{steps} {kind}")))
}

/// Reads a heading, and has `random` make that many moves before the work begins.
pub(crate) fn at_table<W: AtTable>(heading: &str, work: W) -> Option<W::Output> {
    let words: Vec<&str> = heading.split(' ').collect();
    let [steps, game, rules @ ..] = &words[..] else { return None };
    with_game(game, Opening { steps: steps.parse::<u8>().ok()? % 64, rules, work }).ok()?
}

struct Opening<'a, W> {
    steps: u8,
    rules: &'a [&'a str],
    work: W,
}

impl<W: AtTable> GameVisitor for Opening<'_, W> {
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
