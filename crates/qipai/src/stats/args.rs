//! The flags of `qipai stats`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use qipai_holdem::tracker::{Filter, GameType, POSITIONS, Period, Stat};

use super::json::stat_key;

const FILTERS: &str = "Choosing hands";

#[derive(Args)]
pub(crate) struct StatsArgs {
    /// Files, folders or zips
    #[arg(value_name = "PATH", required = true)]
    pub(super) paths: Vec<PathBuf>,
    /// A name in the files [default: whoever saved them]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// List the hands, and add nothing up
    #[arg(long)]
    pub(super) list: bool,
    /// Print every row of each table
    #[arg(long, conflicts_with_all = ["list", "json"])]
    pub(super) all: bool,
    /// Print one JSON object, or with --list a line for each hand
    #[arg(long)]
    pub(super) json: bool,

    /// Only cash games
    #[arg(long, help_heading = FILTERS, conflicts_with = "tournaments")]
    cash: bool,
    /// Only tournaments
    #[arg(long, help_heading = FILTERS)]
    tournaments: bool,
    /// A poker room, as the report names it
    #[arg(long, help_heading = FILTERS)]
    site: Option<String>,
    /// Blinds such as 0.05/0.10, or a buy-in, as the report gives them
    #[arg(long, help_heading = FILTERS)]
    stakes: Option<String>,
    #[arg(long, help_heading = FILTERS, value_parser = POSITIONS, ignore_case = true)]
    position: Option<String>,
    /// Hands into which this player was dealt too
    #[arg(long, help_heading = FILTERS, value_name = "NAME")]
    opponent: Option<String>,
    /// The first year, month or day, such as 2024-03
    #[arg(long, help_heading = FILTERS, value_name = "DATE")]
    from: Option<Period>,
    /// The last year, month or day
    #[arg(long, help_heading = FILTERS, value_name = "DATE")]
    to: Option<Period>,
    /// Hands in which the player did this
    #[arg(long, help_heading = FILTERS, value_name = "STAT", value_parser = stats())]
    did: Option<Stat>,
    /// Hands in which the player had the chance, and did not
    #[arg(long, help_heading = FILTERS, value_name = "STAT", value_parser = stats(), hide_possible_values = true)]
    did_not: Option<Stat>,
}

fn stats() -> impl TypedValueParser<Value = Stat> {
    PossibleValuesParser::new(Stat::ALL.map(stat_key)).try_map(|key| serde_json::from_value(key.into()))
}

impl StatsArgs {
    pub(super) fn filter(&self) -> Filter {
        Filter {
            player: self.player.clone(),
            game_type: self
                .cash
                .then_some(GameType::Cash)
                .or(self.tournaments.then_some(GameType::Tournament)),
            site: self.site.clone(),
            stakes: self.stakes.clone(),
            position: self.position.clone(),
            opponent: self.opponent.clone(),
            from: self.from,
            to: self.to,
            could: None,
            did: self.did,
            did_not: self.did_not,
        }
    }
}
