//! The coach. It reads everyone's range (`analysis`), values the seat's moves with the solver (`solving`) or else the
//! blueprint, picks one (`recommendation`), adjusts for the opponents (`read`), explains it all (`panels`), and grades
//! what was played (`judge`). For study, it sorts decisions into kinds (`kind`), deals them (`drill`), and hands them
//! to the solver's page (`solver_spot`).

mod analysis;
mod basic_action;
mod draws;
mod drill;
mod exam;
mod judge;
mod kind;
mod panels;
#[cfg(test)]
mod properties;
mod read;
mod recommendation;
mod role;
mod solver_spot;
mod solving;

use qipai_engine::{Game, InfoState, Record, Rng, Seat, Table, Words};
use qipai_parts::{Advice, Coach, CoachRequest, DealtSpot, DecisionKind, Digest, Judgement, Measure};
use serde_json::{Value, json};

use self::analysis::{Analysis, Method};
use self::kind::Kind;
use self::recommendation::Recommendation;
use crate::formats::Metadata;
use crate::rules::{Action, ActionKind, Event, Holdem};
use crate::tracker::{GameType, pot_played_for};

impl Coach for Holdem {
    const LOSS: Measure = Measure { name: Words("big blinds", "大盲"), is_share: false };
    const PROSPECTS: Measure = Measure { name: Words("Equity", "胜率"), is_share: true };
    const RESULT: Words = Words("big blinds", "大盲");
    const HAS_STYLES: bool = true;
    const JUDGED_AT_ONCE: usize = 3;
    const JUDGE_VERSION: Option<u32> = Some(1);
    const KINDS: &'static [DecisionKind] = &kind::NAMED;

    fn advise(info: &InfoState<'_, Self>, request: &CoachRequest<'_>) -> Advice<Self> {
        let analysis = Analysis::of(info, request);
        let recommendation =
            analysis.as_ref().filter(|analysis| analysis.is_on_turn()).map(Recommendation::of);
        let decided = analysis.as_ref().zip(recommendation.as_ref());
        Advice {
            advised: decided.map(|(analysis, recommendation)| {
                (recommendation.advised.action, panels::headline(analysis, recommendation))
            }),
            panels: panels::all(info, analysis.as_ref(), recommendation.as_ref(), request.style),
            spots: Vec::new(),
            is_provisional: analysis.as_ref().is_some_and(|analysis| analysis.method == Method::Provisional),
        }
    }

    fn judge(info: &InfoState<'_, Self>, played: &Action) -> Option<Judgement<Self>> {
        // An illegal action gets no grade.
        let mut after = Some(info.view.public).filter(|public| public.awaits(info.seat))?;
        after.act(*played).ok()?;
        let analysis = Analysis::of(info, &CoachRequest::default())?;
        Some(judge::judge(&analysis, &Recommendation::of(&analysis), *played))
    }

    /// Only a heads-up flop or turn takes long to solve.
    fn is_quick_to_judge(info: &InfoState<'_, Self>) -> bool {
        let public = &info.view.public;
        public.live.len() > 2 || !(3..=4).contains(&public.board().len())
    }

    fn solver_spot(info: &InfoState<'_, Self>) -> Option<Value> {
        solver_spot::spot_text(info).map(|spot| json!(spot))
    }

    fn deal_spot(kind: DecisionKind, rng: &mut Rng) -> Option<DealtSpot<Self>> {
        drill::deal_spot(Kind::with_key(kind.key)?, rng)
    }

    fn hero(record: &Record<Self>) -> Option<Seat> {
        crate::formats::hero(record)
    }

    fn category(record: &Record<Self>) -> Option<Words> {
        Some(Metadata::of(record).game_type())
            .filter(|&game_type| game_type != GameType::Cash)
            .map(GameType::name)
    }

    fn digest(table: &Table<Self>, seat: Seat) -> Digest {
        let info = table.info_state(seat);
        let public = &info.view.public;
        let preflop = info.events().take_while(|event| !matches!(event, Event::Board { .. }));
        let kinds: Vec<ActionKind> = preflop
            .filter_map(|event| match *event {
                Event::Acted { seat: actor, kind, .. } if actor == seat => Some(kind),
                _ => None,
            })
            .collect();
        let raised = kinds.iter().any(|kind| kind.is_aggressive());
        let habits = [
            (Words("VPIP", "入池率 VPIP"), raised || kinds.contains(&ActionKind::Call)),
            (Words("PFR", "翻前加注率 PFR"), raised),
        ];
        let cards = info.view.hole().map(|hole| format!("{hole} ")).unwrap_or_default();
        let chips = table.game().score(seat) + table.setup().settlement(seat).net();
        Digest {
            caption: cards + public.position(seat),
            result: chips as f64 / public.rules.big_blind as f64,
            pot: pot_played_for(table, seat) as f64 / public.rules.big_blind as f64,
            // As in tracking programs, a hand with no decision counts for neither.
            habits: if kinds.is_empty() { Vec::new() } else { habits.into() },
        }
    }
}
