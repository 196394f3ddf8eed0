//! `qipai stats`: a poker player's results and statistics over many files, with no solving.

mod args;
mod json;
mod text;

use std::any::Any;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;

use indicatif::ProgressBar;
use qipai_catalog::{CollectionVisitor, FoundHand, Place, read_collection};
use qipai_engine::{Lang, Message, Record, excerpt, message};
use qipai_files::Source;
use qipai_holdem::Holdem;
use qipai_holdem::tracker::{Filter, GameType, TrackedHand, Tracker};
use qipai_parts::Playable;

pub(crate) use self::args::StatsArgs;
use crate::app::{App, Outcome, Stop};
use crate::collection::{LeftOut, hand_name};
use crate::console;

const MAX_PROBLEMS_TOLD: u64 = 10;
/// Names are counted only to suggest a player, so a sample of them will do.
const MAX_NAMES_COUNTED: usize = 10_000;
const NAMES_SUGGESTED: usize = 8;

pub(crate) fn run(app: &App, args: &StatsArgs) -> Outcome {
    let mut stats = Stats {
        args,
        filter: args.filter(),
        cash: Tracker::default(),
        tournaments: Tracker::default(),
        left_out: LeftOut::telling(MAX_PROBLEMS_TOLD, app.lang),
        with_player: 0,
        without_player: 0,
        other_names: HashMap::new(),
        spinner: if args.list {
            ProgressBar::hidden()
        } else {
            console::spinner(app.lang.pick("Reading", "正在读取"))
        },
    };
    read_collection(Source::Paths(&args.paths), &mut stats)?;
    stats.spinner.finish_and_clear();
    stats.left_out.tell_the_rest();
    if stats.with_player == 0 {
        return Err(stats.nobody());
    }
    if args.list {
        return Ok(());
    }
    let Stats { cash, tournaments, left_out, without_player, filter, .. } = stats;
    let mut reports = vec![(GameType::Cash, cash), (GameType::Tournament, tournaments)];
    reports.retain(|(_, tracker)| tracker.hands() > 0);
    if reports.is_empty() {
        reports.push((filter.game_type.unwrap_or_default(), Tracker::default()));
    }
    let reports: Vec<_> =
        reports.into_iter().map(|(game_type, tracker)| (game_type, tracker.report())).collect();
    if args.json {
        return Ok(console::print_json(&json::reports(&reports, &left_out, without_player))?);
    }
    Ok(console::show(text::reports(&reports, without_player, args.all, app.lang))?)
}

struct Stats<'a> {
    args: &'a StatsArgs,
    filter: Filter,
    cash: Tracker,
    tournaments: Tracker,
    left_out: LeftOut,
    /// The sound hands that the player was dealt into, whether or not they pass the filter, and the others.
    with_player: u64,
    without_player: u64,
    /// How often each name came up in the others.
    other_names: HashMap<String, u64>,
    spinner: ProgressBar,
}

impl Stats<'_> {
    fn count(&mut self, place: Place<'_>, hand: &TrackedHand) -> Outcome {
        if self.filter.player_in(hand).is_none() {
            self.without_player += 1;
            self.note_names(hand);
            return Ok(());
        }
        self.with_player += 1;
        let Some(player) = self.filter.select(hand) else { return Ok(()) };
        match hand.game_type {
            _ if self.args.list && self.args.json => console::print_json(&json::hand(place, hand, player))?,
            _ if self.args.list => {
                console::show([text::hand(&hand_name(&self.args.paths, place), hand, player)])?
            }
            GameType::Cash => self.cash.add(hand, player),
            GameType::Tournament => self.tournaments.add(hand, player),
        }
        Ok(())
    }

    fn note_names(&mut self, hand: &TrackedHand) {
        for player in &hand.players {
            if self.other_names.len() < MAX_NAMES_COUNTED || self.other_names.contains_key(&player.name) {
                *self.other_names.entry(player.name.clone()).or_default() += 1;
            }
        }
    }

    /// Explains why there is nothing to report.
    fn nobody(&self) -> Stop {
        if self.without_player == 0 {
            return Stop::Failed(message!(
                "no finished hand of Hold'em was found",
                "没有找到打完的德州扑克牌局"
            ));
        }
        let mut names: Vec<_> = self.other_names.iter().collect();
        names.sort_by_key(|&(name, hands)| (Reverse(hands), name));
        let names: Vec<String> =
            names.iter().take(NAMES_SUGGESTED).map(|(name, _)| excerpt(name, 40)).collect();
        let names = names.join(", ");
        Stop::Usage(match &self.filter.player {
            Some(player) => {
                let player = excerpt(player, 40);
                message!(
                    "`{player}` is in none of these hands; try {names}",
                    "这些牌局里没有 `{player}`，可选：{names}"
                )
            }
            None => message!(
                "these files do not say whose they are; give --player, such as {names}",
                "这些文件没有说明是谁的牌局，请用 --player 指定，如：{names}"
            ),
        })
    }
}

impl CollectionVisitor for Stats<'_> {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, place: Place<'_>, found: FoundHand<G>) -> Outcome {
        if found.is_repeat {
            self.left_out.repeats += 1;
            return Ok(());
        }
        let tracked = match (
            (&found.imported.record as &dyn Any).downcast_ref::<Record<Holdem>>(),
            found.imported.fault,
        ) {
            (None, _) => {
                let id = G::ID;
                let name = G::NAME.get(Lang::Zh);
                Err(message!("this is {id}, and not Hold'em", "这是{name}，不是德州扑克"))
            }
            (_, Some(fault)) => Err(fault),
            (Some(record), None) => TrackedHand::of(record),
        };
        match tracked {
            Ok(hand) => self.count(place, &hand),
            Err(problem) => self.unreadable(place, None, problem),
        }
    }

    fn unreadable(&mut self, place: Place<'_>, _: Option<&str>, problem: Message) -> Outcome {
        self.left_out.hand(&hand_name(&self.args.paths, place), &problem);
        Ok(())
    }

    /// A stray file among others is skipped. A mistyped path is an error, since the figures would silently lack it.
    fn unreadable_file(&mut self, file: &Path, problem: Message) -> Outcome {
        if self.args.paths.iter().any(|path| path == file && (!path.is_file() || self.args.paths.len() == 1))
        {
            return Err(problem.into());
        }
        self.left_out.file(&problem);
        Ok(())
    }
}
