//! The units in which a report shows scores. A match shows them as they are, and an exam as losses.

use qipai_catalog::game_info;
use qipai_engine::{Lang, tr};

use super::numbers::{Format, decimals, signed, unsigned};
use super::summary::Report;
use crate::stats::Estimate;

impl Report {
    /// A score as people are shown it. An exam shows the loss.
    pub(crate) fn shown(&self, score: Estimate) -> Estimate {
        if self.plan.exam.is_some() { score.negated().map(|loss| self.scaled(loss)) } else { score }
    }

    /// As [`Report::shown`], for a mean that has no interval.
    pub(crate) fn shown_mean(&self, mean: f64) -> f64 {
        self.shown(Estimate { mean, ci95: None }).mean
    }

    /// Turns an exam's shares into percentages.
    pub(super) fn scaled(&self, value: f64) -> f64 {
        let is_share =
            self.plan.exam.is_some() && game_info(&self.plan.game).is_ok_and(|game| game.loss.is_share);
        if is_share { 100.0 * value } else { value }
    }

    pub(crate) fn format(&self) -> Format {
        if self.plan.exam.is_some() { unsigned } else { signed }
    }

    pub(crate) fn decimals(&self) -> usize {
        decimals(self.players.iter().map(|player| self.shown(player.score)))
    }

    pub(super) fn unit(&self, lang: Lang) -> String {
        game_info(&self.plan.game).map_or(String::new(), |game| match self.plan.exam {
            Some(_) if game.loss.is_share => tr!(lang, "% {}", "{} %", game.loss.name.get(lang)),
            Some(_) => game.loss.name.get(lang).into(),
            None => game.unit.get(lang).into(),
        })
    }

    /// A loss in an exam, with its unit.
    pub(super) fn loss_text(&self, loss: f64, decimals: usize, lang: Lang) -> String {
        let Ok(game) = game_info(&self.plan.game) else { return String::new() };
        let figure = format!("{:.decimals$}{}", self.scaled(loss), if game.loss.is_share { "%" } else { "" });
        let name = game.loss.name.get(lang);
        format!("{figure} {}", if figure == "1" { name.trim_end_matches('s') } else { name })
    }

    /// What [`Report::shown`] counts.
    pub(crate) fn measure(&self, lang: Lang) -> String {
        let unit = self.unit(lang);
        match self.plan.exam {
            Some(_) => tr!(lang, "{unit} lost", "每题损失（{unit}）"),
            None => tr!(lang, "{unit} a game", "每局{unit}"),
        }
    }
}
