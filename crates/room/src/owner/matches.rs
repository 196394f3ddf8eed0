//! Matches as the page lists and shows them.

use std::time::UNIX_EPOCH;

use qipai_arena::{Deal, ListedMatch, MatchDir, MatchIndex, MatchStatus, STYLE};
use qipai_engine::{Lang, Message};
use serde::Serialize;
use ts_rs::TS;

const MAX_LISTED: usize = 500;
/// About as many games as are listed at a time.
const PAGE: u64 = 24;

#[derive(Serialize, TS)]
#[serde(untagged)]
pub(crate) enum MatchListing {
    Readable(MatchSummary),
    Unreadable { id: String, problem: String, time: u64 },
}

#[derive(Serialize, TS)]
pub(crate) struct MatchSummary {
    id: String,
    #[ts(type = "GameId")]
    game: String,
    names: Vec<String>,
    deals: u64,
    planned: u64,
    is_over: bool,
    is_exam: bool,
    /// The player who has been shown to be ahead.
    leader: Option<String>,
    /// Seconds since 1970.
    time: u64,
}

#[derive(Serialize, TS)]
pub(crate) struct MatchReport {
    title: String,
    /// The arena's own report, which has no script and escapes every name.
    html: String,
    css: &'static str,
    folder: String,
    is_over: bool,
    is_exam: bool,
    deals: Vec<MatchDeal>,
    /// The `skip` of the pages before and after this one.
    earlier: Option<u64>,
    later: Option<u64>,
}

#[derive(Serialize, TS)]
struct MatchDeal {
    number: u64,
    has_record: bool,
    fallbacks: u64,
    /// Each side's name and score.
    games: Vec<Vec<(String, f64)>>,
}

pub(crate) fn list(index: &MatchIndex, lang: Lang) -> Vec<MatchListing> {
    let listing = |ListedMatch { id, dir, deals, ending, verdict, changed }| {
        let time = changed.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let plan = match dir {
            Ok(dir) => dir.plan,
            Err(why) => return MatchListing::Unreadable { id, problem: why.get(lang).into(), time },
        };
        MatchListing::Readable(MatchSummary {
            id,
            leader: verdict.and_then(|player| plan.labels().into_iter().nth(player)),
            names: plan.labels(),
            deals,
            planned: plan.planned(),
            is_over: ending != MatchStatus::Unfinished,
            is_exam: plan.exam.is_some(),
            time,
            game: plan.game,
        })
    };
    index.list().into_iter().take(MAX_LISTED).map(listing).collect()
}

/// The report, with one page of the finished deals: those that follow the first `skip`.
pub(crate) fn report(dir: &MatchDir, skip: u64, lang: Lang) -> Result<MatchReport, Message> {
    let plan = &dir.plan;
    let sides = plan.games();
    let names = dir.plan.labels();
    let size = PAGE.div_ceil(sides.len() as u64);
    let before = plan.deal_range().start.saturating_add(skip);
    let mut deals = Vec::new();
    let mut has_later = false;
    let results = dir.read(|deal| {
        match deal.number.checked_sub(before) {
            Some(place @ 1..) if place <= size => deals.push(deal),
            Some(1..) => has_later = true,
            _ => {}
        }
        Ok(())
    })?;
    deals.sort_by_key(|deal| deal.number);
    let shown = |deal: &Deal| {
        let games = deal.games.iter().zip(&sides).map(|(game, sides)| {
            let side = |side: usize| (names[sides[side]].clone(), plan.in_units(game.scores[side] as f64));
            (0..if plan.is_solo() { 1 } else { 2 }).map(side).collect()
        });
        MatchDeal {
            number: deal.number,
            has_record: dir.record(deal.number, 0).is_some(),
            fallbacks: deal
                .accounts
                .iter()
                .map(|account| account.fallback_count())
                .fold(0, u64::saturating_add),
            games: games.collect(),
        }
    };
    let report = results.report();
    Ok(MatchReport {
        title: report.title(lang),
        html: report.to_html(lang),
        css: STYLE,
        folder: dir.path.display().to_string(),
        is_over: report.is_over(),
        is_exam: plan.exam.is_some(),
        deals: deals.iter().map(shown).collect(),
        earlier: (skip > 0).then(|| skip.saturating_sub(size)),
        later: has_later.then(|| skip + size),
    })
}
