//! Joins the folders of matches and exams into ratings, and into pages that can be published. `docs/leaderboard.md`
//! gives the method.
//!
//! `public` removes whatever is private from a folder, `evidence` sums its results, and `fit` rates one game from
//! those sums. `pages` and `plot` show the outcome.

mod evidence;
mod fit;
mod highlights;
mod pages;
mod plot;
mod public;

use qipai_catalog::{ANCHORS, GAMES, GameInfo};
use qipai_engine::Message;
use qipai_llm::Account;
use serde_json::{Value, json};

use self::evidence::Evidence;
use self::fit::Rating;
use self::highlights::Highlight;
pub use self::pages::{Page, PageBody};
use crate::folder::MatchDir;
use crate::plan::{Contestant, digest};
use crate::report::Report;
use crate::stats::Estimate;

pub struct Leaderboard {
    /// The games that some folder is about.
    games: Vec<&'static GameInfo>,
    /// The anchors come first, in their order.
    entries: Vec<Entry>,
    sources: Vec<Source>,
}

/// One player, in all the folders that it has played in.
#[derive(Default)]
struct Entry {
    name: String,
    /// What tells it from another player with the same name. See [`public::traits`].
    traits: Vec<(String, Value)>,
    /// Its rating in each of the board's games, where it has one.
    ratings: Vec<Option<Estimate>>,
    overall: Option<Estimate>,
    account: Account,
    is_model: bool,
    /// The money that its moves have cost, and the number of those moves that had a price.
    priced: (f64, u64),
}

/// One match or exam.
struct Source {
    dir: MatchDir,
    /// The report as it may be published.
    report: Report,
    /// The index of each player's entry.
    entries: Vec<usize>,
    highlights: Vec<Highlight>,
    /// Names its pages, whatever other folders are on the board.
    id: u64,
}

impl Entry {
    fn cost_of_1000_moves(&self) -> Option<f64> {
        let (cost, moves) = self.priced;
        (moves > 0).then(|| 1000.0 * cost / moves as f64)
    }

    fn tokens_per_move(&self) -> Option<f64> {
        (self.is_model && self.account.moves > 0)
            .then(|| self.account.usage.tokens() as f64 / self.account.moves as f64)
    }
}

impl Leaderboard {
    /// Reads the folders, finished or not. One that cannot be read is given to `skip`, which may end the reading.
    pub fn read(
        dirs: Vec<MatchDir>,
        mut skip: impl FnMut(Message) -> Result<(), Message>,
    ) -> Result<Leaderboard, Message> {
        let entries = ANCHORS.map(|name| Entry { name: name.into(), ..Entry::default() }).into();
        let mut board = Leaderboard { games: Vec::new(), entries, sources: Vec::new() };
        let mut evidence: Vec<Vec<Evidence>> = GAMES.iter().map(|_| Vec::new()).collect();
        for dir in dirs {
            let game = GAMES.iter().position(|game| game.id == dir.plan.game).unwrap_or_default();
            match board.add(dir, &GAMES[game]) {
                Ok(more) => evidence[game].extend(more),
                Err(why) => skip(why)?,
            }
        }
        let mut by_game = Vec::new();
        for (game, evidence) in GAMES.iter().zip(evidence) {
            let is_played = board.sources.iter().any(|source| source.dir.plan.game == game.id);
            if let Some(anchors) = game.anchors.filter(|_| is_played) {
                board.games.push(game);
                by_game.push(fit::rate(board.entries.len(), &evidence, anchors));
            }
        }
        for (index, entry) in board.entries.iter_mut().enumerate() {
            let ratings = by_game.iter().map(|ratings| ratings[index].as_ref());
            entry.ratings = ratings.clone().map(|rating| rating.map(Rating::estimate)).collect();
            entry.overall =
                Rating::mean_of(&ratings.flatten().collect::<Vec<_>>()).as_ref().map(Rating::estimate);
        }
        Ok(board)
    }

    fn add(&mut self, dir: MatchDir, game: &GameInfo) -> Result<Vec<Evidence>, Message> {
        let id = digest(&json!([dir.id, dir.plan]));
        // This is the same folder, or a copy of it.
        if self.sources.iter().any(|source| source.id == id) {
            return Ok(Vec::new());
        }
        let mut report = dir.read(|_| Ok(()))?.report();
        let entries: Vec<usize> = dir.plan.players.iter().map(|player| self.entry_of(player, game)).collect();
        for ((&index, player), standing) in
            entries.iter().zip(&mut report.plan.players).zip(&mut report.players)
        {
            let entry = &mut self.entries[index];
            public::censor(player, standing, &entry.name);
            entry.account.merge(&standing.account);
            entry.is_model |= player.model.is_some();
            if let Some(cost) = standing.cost {
                entry.priced.0 += cost;
                entry.priced.1 += standing.account.moves;
            }
        }
        let evidence = evidence::gather(&dir, game, &entries)?;
        let highlights = highlights::choose(&dir, &entries)?;
        self.sources.push(Source { dir, report, entries, highlights, id });
        Ok(evidence)
    }

    /// Finds a player's entry, or makes one. Players who share a name and differ in a trait are numbered.
    fn entry_of(&mut self, player: &Contestant, game: &GameInfo) -> usize {
        if let Some(anchor) = ANCHORS.iter().position(|name| *name == player.source()) {
            return anchor;
        }
        let public_name = public::name(player);
        let traits = public::traits(player, game.id);
        let mut name = public_name.clone();
        for copy in 2.. {
            let Some(index) = self.entries.iter().position(|entry| entry.name == name) else { break };
            let known = &mut self.entries[index].traits;
            let differs = |(key, value): &(String, Value)| {
                known.iter().any(|known| known.0 == *key && known.1 != *value)
            };
            if index >= ANCHORS.len() && !traits.iter().any(differs) {
                known.extend(traits);
                return index;
            }
            name = format!("{public_name} ({copy})");
        }
        self.entries.push(Entry { name, traits, ..Entry::default() });
        self.entries.len() - 1
    }

    /// The entries' indices, best first. Those without a rating come last.
    fn ranking(&self) -> Vec<usize> {
        let rating = |index: usize| self.entries[index].overall.map_or(f64::MIN, |rating| rating.mean);
        let mut order: Vec<usize> = (0..self.entries.len()).collect();
        order.sort_by(|&one, &other| rating(other).total_cmp(&rating(one)));
        order
    }

    /// Its fields are documented in `docs/leaderboard.md`, and must not change.
    pub fn to_json(&self) -> Value {
        let player = |index: usize| {
            let entry = &self.entries[index];
            let rated = self.games.iter().zip(&entry.ratings).filter(|(_, rating)| rating.is_some());
            json!({
                "name": entry.name,
                "rating": entry.overall,
                "games": rated.map(|(game, rating)| (game.id.to_string(), json!(rating))).collect::<Value>(),
                "anchor": index < ANCHORS.len(),
                "cost_per_1000_moves": entry.cost_of_1000_moves(),
                "tokens_per_move": entry.tokens_per_move(),
            })
        };
        json!({"version": 1, "players": self.ranking().into_iter().map(player).collect::<Vec<_>>()})
    }
}
