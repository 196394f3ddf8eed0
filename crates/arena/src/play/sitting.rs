//! What a model or a program is told of a sitting's earlier hands. A bot has its `Memory` instead.

use std::collections::VecDeque;

use qipai_engine::{Lang, Money, Seat, Table, Turn, Viewer, tr};
use qipai_llm::history;
use qipai_parts::Playable;
use serde_json::{Value, json};

/// Only the latest hands are told, so that prompts stop growing.
const MAX_HANDS: usize = 10;

/// One seat's earlier hands, oldest first, in words for a model and as JSON for a program.
#[derive(Clone, Default)]
pub(super) struct EarlierHands(VecDeque<(String, Value)>);

impl EarlierHands {
    /// Adds the hand on this table, as `seat` saw it. `number` counts from 1.
    pub(super) fn add<G: Playable>(&mut self, table: &Table<G>, seat: Seat, number: usize, lang: Lang) {
        let info = table.info_state(seat);
        let names: Vec<String> =
            Seat::all(table.game().seats()).map(|seat| tr!(lang, "seat {seat}", "{seat} 号位")).collect();
        let score = Money { units: table.game().score(seat), decimals: G::DECIMALS };
        let title = format!("## {number} {}", G::digest(table, seat).caption);
        let mut lines = vec![title.trim_end().into(), history(&info, lang)];
        let is_finished = table.turn() == Turn::Over;
        if is_finished {
            let summary = G::summary(&info.view, table.events(Viewer::Seat(seat)), &names, lang);
            lines.push(summary.headline);
            lines.extend(summary.details);
            lines.push(tr!(lang, "You scored {score:+}.", "你的得分：{score:+}。"));
        } else {
            lines.push(tr!(lang, "The hand was forfeited.", "这一局以判负结束。"));
        }
        let hand = json!({"position": G::question(&info), "score": is_finished.then_some(score.units)});
        if self.0.len() == MAX_HANDS {
            self.0.pop_front();
        }
        self.0.push_back((lines.join("\n"), hand));
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn hands(&self) -> Vec<Value> {
        self.0.iter().map(|(_, hand)| hand.clone()).collect()
    }
}
