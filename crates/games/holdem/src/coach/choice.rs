//! Picks the advised action: by value where that is clear, and otherwise by range.

use super::chart::Chart;
use super::options::{self, Line, Valued};
use super::role::Role;
use super::study::Study;
use crate::Action;
use crate::bots::Felt;
use crate::pot::minimum_defence;

/// Values this close, as a share of the pot, cannot be told apart.
pub(super) const TIE: f64 = 0.06;
/// The same, where no betting can follow and so the formula leaves nothing out.
const FINAL_TIE: f64 = 0.02;
/// The formula favours large bets, so another size must beat the usual one by this share of the final pot.
const SIZE_TIE: f64 = 0.1;
/// A move that the solver makes less often than this is not part of its mix.
const RARE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basis {
    /// No sound action is worth more.
    Value,
    /// Another is nearly as good, and can be played this share of the time.
    Mix(Action, f64),
    /// This one has a slightly higher figure, and the range decided.
    Tie(Action),
    /// The starting-hand chart decided, since most of the betting is still to come.
    Chart,
    Solver,
}

pub(super) struct Choice {
    /// From the most passive to the most aggressive.
    pub(super) options: Vec<Valued>,
    pub(super) advised: Valued,
    pub(super) basis: Basis,
}

impl Choice {
    pub(super) fn of(study: &Study<'_>) -> Choice {
        let options: Vec<Valued> = match &study.solved {
            Some(solved) => Valued::solved(solved, study),
            None => options::actions(study).into_iter().map(|action| Valued::of(action, study)).collect(),
        };
        let picked =
            if study.solved.is_some() { pick_solved(study, &options) } else { pick(study, &options) };
        let (advised, basis) = picked.unwrap_or_else(|| (Valued::of(Action::Call, study), Basis::Value));
        Choice { options, advised, basis }
    }

    /// The advised action, and any that it is mixed with.
    pub(super) fn mix(&self, study: &Study<'_>) -> impl Iterator<Item = &Valued> {
        let least = self.advised.value - TIE * study.pot() as f64;
        self.options.iter().filter(move |option| match self.basis {
            _ if option.action == self.advised.action => true,
            Basis::Mix(other, _) => option.action == other,
            Basis::Solver => {
                option.doubt.is_none() && option.frequency >= Some(RARE) && option.value >= least
            }
            _ => false,
        })
    }
}

/// The line that the solver takes most often with this hand, in the size that it uses most.
fn pick_solved(study: &Study<'_>, options: &[Valued]) -> Option<(Valued, Basis)> {
    let sound = || options.iter().filter(|option| option.doubt.is_none());
    let best = sound().max_by(|one, other| one.value.total_cmp(&other.value))?;
    let frequency = |option: &Valued| option.frequency.unwrap_or(0.0);
    let of_line = |line: Line| sound().filter(|option| option.line() == line).map(frequency).sum::<f64>();
    let mixed = sound()
        .filter(|option| frequency(option) >= RARE && best.value - option.value <= TIE * study.pot() as f64);
    let usual = mixed.max_by(|one, other| {
        of_line(one.line())
            .total_cmp(&of_line(other.line()))
            .then(frequency(one).total_cmp(&frequency(other)))
    });
    Some((*usual.unwrap_or(best), Basis::Solver))
}

fn pick(study: &Study<'_>, options: &[Valued]) -> Option<(Valued, Basis)> {
    let turn = &study.turn;
    let is_final = turn.menu.raise_to.is_err() || study.is_preflop() && !Chart::of(turn).is_deep;
    let tie = study.pot() as f64 * if is_final { FINAL_TIE } else { TIE };
    let mut lines: Vec<Valued> = [Line::Fold, Line::Call, Line::Raise]
        .into_iter()
        .filter_map(|line| best_of(line, study, options))
        .collect();
    lines.sort_by(|one, other| other.value.total_cmp(&one.value));
    let (best, by_range) = (*lines.first()?, by_range(study));
    let planned = by_range.iter().find_map(|&line| lines.iter().find(|option| option.line() == line));
    if study.is_preflop() && Chart::of(turn).is_deep {
        return planned.map(|&planned| (planned, Basis::Chart));
    }
    let close = || lines.iter().filter(|option| best.value - option.value <= tie);
    let chosen = *by_range.iter().find_map(|&line| close().find(|option| option.line() == line))?;
    if chosen.action != best.action {
        return Some((chosen, Basis::Tie(best.action)));
    }
    let share = |other: &Valued| (5.0 * (1.0 - (best.value - other.value) / tie)).floor().min(4.0) / 10.0;
    let mix = close().nth(1).filter(|other| !is_final && share(other) > 0.0);
    Some((best, mix.map_or(Basis::Value, |other| Basis::Mix(other.action, share(other)))))
}

/// The usual size, unless another is clearly better. Before the flop the size must not give the hand away.
fn best_of(line: Line, study: &Study<'_>, options: &[Valued]) -> Option<Valued> {
    let sound = || options.iter().filter(move |option| option.line() == line && option.doubt.is_none());
    let best = sound().map(|option| option.value).max_by(f64::total_cmp)?;
    let is_deep = study.is_preflop() && Chart::of(&study.turn).is_deep;
    let usual =
        if study.is_preflop() && !is_deep { study.turn.effective() } else { options::usual_size(study) };
    let oddness = |option: &&Valued| match option.action {
        Action::RaiseTo(total) => (total - usual).abs(),
        _ => 0,
    };
    let is_close =
        |option: &&Valued| study.is_preflop() || best - option.value <= SIZE_TIE * option.formula.final_pot;
    sound().filter(is_close).min_by_key(oddness).copied()
}

/// The lines in the order that the hand's place in its range suggests.
fn by_range(study: &Study<'_>) -> [Line; 3] {
    let turn = &study.turn;
    let line = if study.is_preflop() {
        Chart::of(turn).line(turn.hole)
    } else if study.is_facing_bet() {
        // Those who face the bet share the defence.
        let folding =
            (1.0 - minimum_defence(study.info).unwrap_or(0.5)).powf(1.0 / study.rivals.len() as f64);
        let defends = f64::from(study.reader.standing(turn.seat, turn.hole)) < 1.0 - folding;
        if defends { Line::Call } else { Line::Fold }
    } else {
        let continues = turn.memory.initiative == Some(turn.seat) && turn.public.board().len() == 3;
        match Role::of(study) {
            Role::Value => Line::Raise,
            Role::SemiBluff if study.rivals.len() <= 2 => Line::Raise,
            Role::Marginal if continues => Line::Raise,
            Role::Air if continues && Felt::of(turn.public.board()).wetness() < 0.6 => Line::Raise,
            _ => Line::Call,
        }
    };
    match line {
        Line::Fold => [Line::Fold, Line::Call, Line::Raise],
        Line::Call => [Line::Call, Line::Raise, Line::Fold],
        Line::Raise => [Line::Raise, Line::Call, Line::Fold],
    }
}
