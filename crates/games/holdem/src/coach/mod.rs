//! The coach: it reads ranges, values each action against them, picks one, and explains it.

mod chart;
mod choice;
mod draws;
mod judge;
mod options;
mod panels;
mod replies;
mod river;
mod role;
mod study;
mod value;

use qipai_engine::{Game, InfoState, Record, Seat, Table, Words};
use qipai_parts::{Advice, Coach, CoachStyle, Digest, Judgement, Measure};

use self::choice::Choice;
use self::study::Study;
use crate::{Action, Deed, Event, Holdem};

impl Coach for Holdem {
    const LOSS: Measure = Measure { name: Words("big blinds", "大盲"), is_share: false };
    const PROSPECTS: Measure = Measure { name: Words("Equity", "胜率"), is_share: true };
    const RESULT: Words = Words("big blinds", "大盲");
    const HAS_STYLES: bool = true;
    const JUDGED_AT_ONCE: usize = 20;

    fn advise(info: &InfoState<'_, Self>, style: CoachStyle) -> Advice<Self> {
        let memory = info.memory.with_earlier_habits(info.events());
        let study = Study::of(info, &memory);
        let choice = study.as_ref().filter(|study| study.is_on_turn()).map(Choice::of);
        let decided = study.as_ref().zip(choice.as_ref());
        Advice {
            advised: decided.map(|(study, choice)| (choice.advised.action, panels::headline(study, choice))),
            panels: panels::all(info, study.as_ref(), choice.as_ref(), style),
            spots: Vec::new(),
        }
    }

    fn judge(info: &InfoState<'_, Self>, played: &Action) -> Option<Judgement<Self>> {
        let memory = info.memory.with_earlier_habits(info.events());
        let study = Study::of(info, &memory).filter(Study::is_on_turn)?;
        let mut after = *study.turn.public;
        after.act(*played).ok()?;
        Some(judge::judge(&study, &Choice::of(&study), *played))
    }

    fn hero(record: &Record<Self>) -> Option<Seat> {
        crate::formats::hero(record)
    }

    fn digest(table: &Table<Self>, seat: Seat) -> Digest {
        let info = table.info_state(seat);
        let public = &info.view.public;
        let preflop = info.events().take_while(|event| !matches!(event, Event::Board { .. }));
        let deeds: Vec<Deed> = preflop
            .filter_map(|event| match *event {
                Event::Acted { seat: actor, deed, .. } if actor == seat => Some(deed),
                _ => None,
            })
            .collect();
        let raised = deeds.iter().any(|deed| matches!(deed, Deed::Bet | Deed::Raise));
        let habits = [
            (Words("VPIP", "入池率 VPIP"), raised || deeds.contains(&Deed::Call)),
            (Words("PFR", "翻前加注率 PFR"), raised),
        ];
        let cards = info.view.hole().map(|hole| format!("{hole} ")).unwrap_or_default();
        let chips = table.game().score(seat) + table.setup().settlement(seat).net();
        Digest {
            caption: cards + public.position(seat),
            result: chips as f64 / public.rules.big_blind as f64,
            // As in tracking programs, a hand with no decision counts for neither.
            habits: if deeds.is_empty() { Vec::new() } else { habits.into() },
        }
    }
}
