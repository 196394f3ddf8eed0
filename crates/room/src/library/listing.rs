//! The hands behind a figure or a leak, a page at a time.

use jiff::civil::DateTime;
use qipai_engine::{Lang, Seat};
use qipai_holdem::tracker::Filter;
use qipai_parts::Grade;
use qipai_session::Result;
use qipai_session::study::CheckCancelled;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Library;
use super::reviews::{Loss, Selected};
use crate::store::HandId;

const HANDS_ON_A_PAGE: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct ListQuery {
    sort: HandOrder,
    /// Pages count from 1. One past the last gives the last.
    page: usize,
    /// Lists only the hands with an error in this kind of decision.
    leak: Option<String>,
}

#[derive(Clone, Copy, Default, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HandOrder {
    #[default]
    Latest,
    Earliest,
    Pot,
    Won,
    Lost,
    /// By what the coach says was given up.
    Errors,
}

#[derive(Serialize, TS)]
pub(crate) struct HandList {
    total: usize,
    page: usize,
    pages: usize,
    hands: Vec<ListedHand>,
}

/// All amounts are in big blinds.
#[derive(Serialize, TS)]
struct ListedHand {
    id: HandId,
    /// As the file gives it, such as `2024-03-01 19:22`.
    time: Option<String>,
    site: String,
    stakes: String,
    position: String,
    hole: Vec<String>,
    board: Vec<String>,
    pot: f64,
    result: f64,
    errors: Option<HandErrors>,
}

/// What the coach has found wrong in a hand, or in its decisions of one kind.
#[derive(Serialize, TS)]
struct HandErrors {
    loss: f64,
    /// The worst move's step in the record, and its grade.
    step: usize,
    grade: Grade,
    verdict: &'static str,
}

/// All that is held of each hand while they are sorted.
struct Entry {
    id: HandId,
    seat: Seat,
    /// The largest comes first.
    rank: f64,
    errors: Option<Box<HandErrors>>,
}

impl HandErrors {
    fn of(losses: &[Loss], kind: Option<&str>, lang: Lang) -> Option<HandErrors> {
        let errors = losses
            .iter()
            .filter(|loss| loss.grade != Grade::Good && kind.is_none_or(|kind| kind == loss.kind));
        let &Loss { step, grade, .. } =
            errors.clone().max_by(|one, other| one.loss.total_cmp(&other.loss))?;
        Some(HandErrors {
            loss: errors.map(|error| error.loss).sum(),
            step,
            grade,
            verdict: grade.words().get(lang),
        })
    }
}

impl HandOrder {
    fn rank(self, Selected { hand, player, .. }: &Selected<'_>, errors: Option<&HandErrors>) -> f64 {
        let seconds = || hand.time.map_or(0.0, |time| time.duration_since(DateTime::MIN).as_secs_f64());
        match self {
            HandOrder::Latest | HandOrder::Earliest => seconds(),
            HandOrder::Pot => player.pot,
            HandOrder::Won => player.result,
            HandOrder::Lost => -player.result,
            HandOrder::Errors => errors.map_or(0.0, |errors| errors.loss),
        }
    }
}

impl Library {
    pub(crate) fn list(
        &self,
        filter: &Filter,
        query: &ListQuery,
        lang: Lang,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<HandList> {
        let leak = query.leak.as_deref();
        let mut entries = Vec::new();
        self.for_each_selected(filter, check_cancelled, |selected| {
            let errors = selected.losses.as_ref().and_then(|losses| HandErrors::of(losses, leak, lang));
            if leak.is_none() || errors.is_some() {
                let rank = query.sort.rank(&selected, errors.as_ref());
                entries.push(Entry {
                    id: selected.id,
                    seat: selected.player.seat,
                    rank,
                    errors: errors.map(Box::new),
                });
            }
        })?;
        // Hands with no date keep the order of their files.
        entries.sort_by(|one, other| other.rank.total_cmp(&one.rank).then(other.id.cmp(&one.id)));
        if matches!(query.sort, HandOrder::Earliest) {
            entries.reverse();
        }
        let total = entries.len();
        let pages = total.div_ceil(HANDS_ON_A_PAGE).max(1);
        let page = query.page.clamp(1, pages);
        let mut hands = Vec::new();
        for entry in entries.into_iter().skip((page - 1) * HANDS_ON_A_PAGE).take(HANDS_ON_A_PAGE) {
            hands.extend(self.listed(entry)?);
        }
        Ok(HandList { total, page, pages, hands })
    }

    /// A hand that has just been deleted is left out.
    fn listed(&self, Entry { id, seat, errors, .. }: Entry) -> Result<Option<ListedHand>> {
        let Some(hand) = self.hand(id)? else { return Ok(None) };
        let player = hand.players.into_iter().find(|player| player.seat == seat);
        Ok(player.map(|player| ListedHand {
            id,
            time: hand.time.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()),
            site: hand.site,
            stakes: hand.stakes,
            position: player.position,
            hole: player.hole.iter().flat_map(|hole| hole.0).map(|card| card.to_string()).collect(),
            board: hand.board.iter().map(ToString::to_string).collect(),
            pot: player.pot,
            result: player.result,
            errors: errors.map(|errors| *errors),
        }))
    }
}
