//! The actions worth a look, their values, and what a good player has against some of them.

use qipai_engine::Words;

use super::chart::Chart;
use super::role::Role;
use super::study::{Study, against_each};
use super::value::Formula;
use crate::bots::river::{self, Solved};
use crate::bots::{Felt, Holding, SOUND, Turn, callers, reraise_size};
use crate::{Action, Chips};

/// An action, whatever its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Fold,
    /// Or check.
    Call,
    /// Or bet.
    Raise,
}

impl Line {
    pub(super) fn of(action: Action) -> Line {
        match action {
            Action::Fold => Line::Fold,
            Action::Call => Line::Call,
            Action::RaiseTo(_) => Line::Raise,
        }
    }
}

/// Why an action is not advised, whatever one street's arithmetic says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    NeedlessFold,
    TooLarge,
    Limp,
    WastesShowdown,
    WildBluff,
    Donk,
    NeverFolds,
}

impl Doubt {
    pub(super) fn words(self) -> Words {
        match self {
            Doubt::NeedlessFold => Words("Staying in cannot lose anything.", "不弃牌不会有任何损失。"),
            Doubt::TooLarge => {
                Words("Too large: only the best hands call.", "尺度太大：只有最强的牌才会跟。")
            }
            Doubt::Limp => {
                Words("Limping gives up the chance to win the blinds.", "溜入放弃了直接拿下盲注的机会。")
            }
            Doubt::WastesShowdown => {
                Words("Too few worse hands would pay this much.", "愿意付这么多的更差的牌太少。")
            }
            Doubt::WildBluff => Words("A poor spot for a bluff with this hand.", "这手牌不适合在这里诈唬。"),
            Doubt::NeverFolds => {
                Words("This opponent folds too seldom for a bluff.", "这个对手很少弃牌，不宜诈唬。")
            }
            Doubt::Donk => {
                Words("The last raiser will often bet if you check.", "过牌后，上一轮的进攻者多半会下注。")
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Valued {
    pub(super) action: Action,
    /// In chips, with folding as 0.
    pub(super) value: f64,
    pub(super) formula: Formula,
    pub(super) doubt: Option<Doubt>,
    /// How often the solver takes it with this hand.
    pub(super) frequency: Option<f64>,
}

impl Valued {
    pub(super) fn of(action: Action, study: &Study<'_>) -> Valued {
        let formula = Formula::of(action, study);
        Valued {
            action,
            value: formula.value(),
            formula,
            doubt: doubt(action, &formula, study),
            frequency: None,
        }
    }

    /// Each of the solver's moves. Only a call of a bet has a whole formula, since the rest can be answered.
    pub(super) fn solved(solved: &Solved, study: &Study<'_>) -> Vec<Valued> {
        let (turn, pot) = (&study.turn, study.pot() as f64);
        let valued = |(at, &made): (usize, _)| {
            let (action, value) = (river::action(made, turn), f64::from(solved.own.values[at]));
            let risk = turn.public.at_risk(turn.seat, turn.menu.call) as f64;
            let (folds, equity) = (solved.folds_to(made), study.equity);
            let formula =
                Formula { folds, pot, equity, realised: 1.0, final_pot: pot + risk, risk, callers: 1.0 };
            let doubt = match action {
                Action::Fold => turn.has_the_nuts().then_some(Doubt::NeedlessFold),
                Action::RaiseTo(total) if total > largest_size(study) => Some(Doubt::TooLarge),
                Action::RaiseTo(_) if equity < 0.4 && SOUND.fold_appeal(turn) == 0.0 => {
                    Some(Doubt::NeverFolds)
                }
                _ => None,
            };
            Valued { action, value, formula, doubt, frequency: Some(solved.own.strategy[at].into()) }
        };
        solved.node.moves.iter().enumerate().map(valued).collect()
    }

    pub(super) fn line(&self) -> Line {
        Line::of(self.action)
    }
}

/// From the most passive to the most aggressive.
pub(super) fn actions(study: &Study<'_>) -> Vec<Action> {
    let (turn, public) = (&study.turn, study.turn.public);
    let mut actions =
        if study.is_facing_bet() { vec![Action::Fold, Action::Call] } else { vec![Action::Call] };
    let Ok((least, most)) = turn.menu.raise_to else { return actions };
    let totals: Vec<Chips> = match (study.is_preflop(), public.aggressor) {
        (true, None) => [2.5, 3.0, 4.0].map(|times| open_size(turn, times)).into(),
        (true, Some(raiser)) => vec![reraise_size(turn, raiser)],
        (false, None) => [1.0 / 3.0, 0.5, 0.75, 1.0].map(|share| public.pot_raise(share)).into(),
        (false, Some(_)) => [0.6, 1.0].map(|share| public.pot_raise(share)).into(),
    };
    let all_in = Action::RaiseTo(turn.effective().clamp(least, most));
    // Nobody can fold after putting in this much before the flop.
    let commits = |total: Chips| study.is_preflop() && 3 * total > turn.effective();
    actions.extend(
        totals.into_iter().filter(|&total| !commits(total)).map(|total| turn.raise(total)).chain([all_in]),
    );
    actions.dedup();
    actions
}

/// A straddle takes the big blind's place, and each limper adds one. With antes alone there is no price yet.
fn open_size(turn: &Turn<'_>, times: f64) -> Chips {
    let unit = turn.public.price.max(turn.public.rules.big_blind);
    ((times + callers(turn) as f64) * unit as f64) as Chips
}

/// The size that the spot calls for, whatever the hand.
pub(super) fn usual_size(study: &Study<'_>) -> Chips {
    let (turn, public) = (&study.turn, study.turn.public);
    match (study.is_preflop(), public.aggressor) {
        (true, None) => {
            let is_exposed = callers(turn) > 0 || turn.menu.call < public.price && !study.has_position();
            open_size(turn, if is_exposed { 3.0 } else { 2.5 })
        }
        (true, Some(raiser)) => reraise_size(turn, raiser),
        (false, Some(_)) => public.pot_raise(0.6),
        (false, None) if public.board().len() > 3 => public.pot_raise(0.7),
        (false, None) => public.pot_raise(f64::from(0.33 + 0.45 * Felt::of(public.board()).wetness())),
    }
}

/// The largest total that a good player would consider.
pub(super) fn largest_size(study: &Study<'_>) -> Chips {
    let turn = &study.turn;
    match study.is_preflop() {
        true if !Chart::of(turn).is_deep || 3 * usual_size(study) > turn.effective() => turn.effective(),
        true => 2 * usual_size(study),
        false => turn.public.pot_raise(1.9),
    }
}

fn doubt(action: Action, formula: &Formula, study: &Study<'_>) -> Option<Doubt> {
    let (turn, public) = (&study.turn, study.turn.public);
    match action {
        Action::Fold => (!study.is_facing_bet() || turn.has_the_nuts()).then_some(Doubt::NeedlessFold),
        Action::Call => {
            let is_first_in = study.is_preflop() && public.aggressor.is_none() && callers(turn) == 0;
            let has_no_discount = turn.menu.call == public.price || !Chart::of(turn).is_deep;
            (is_first_in && study.is_facing_bet() && has_no_discount && turn.menu.raise_to.is_ok())
                .then_some(Doubt::Limp)
        }
        Action::RaiseTo(total) if total.min(turn.effective()) > largest_size(study) => Some(Doubt::TooLarge),
        Action::RaiseTo(_) if study.is_preflop() => None,
        Action::RaiseTo(total) => doubt_after_flop(total, formula, study),
    }
}

fn doubt_after_flop(total: Chips, formula: &Formula, study: &Study<'_>) -> Option<Doubt> {
    let (turn, public) = (&study.turn, study.turn.public);
    let (facing, is_alone) = (study.is_facing_bet(), study.rivals.len() == 1);
    let is_all_in = total >= turn.effective();
    // With so little behind, any hand that goes on may as well put it in.
    let is_committed = is_all_in && total <= public.pot_raise(0.5) && !study.is_river();
    let awaits_raiser =
        turn.memory.initiative.is_some_and(|seat| seat != turn.seat && public.pending.contains(seat));
    if !facing && awaits_raiser && !study.is_river() && study.last_street_was_bet() && !is_committed {
        return Some(Doubt::Donk);
    }
    // A raise can be raised again, which one pair can seldom stand.
    let wanted = match Felt::of(public.board()).holding(turn.hole) {
        _ if !facing || is_all_in => 0.5,
        Holding::Big => 0.6,
        _ => 0.75,
    };
    let is_ahead_of_calls = against_each(formula.equity, formula.callers) > wanted;
    match Role::of(study) {
        Role::Value | Role::Showdown | Role::SemiBluff if is_committed => None,
        Role::Value | Role::Showdown => (!is_ahead_of_calls).then_some(Doubt::WastesShowdown),
        Role::SemiBluff => (formula.folds < 0.1).then_some(Doubt::WildBluff),
        Role::Marginal | Role::Air => {
            let has_opening = turn.memory.initiative == Some(turn.seat) || study.has_position();
            let has_outs = public.board().len() != 4 || study.draws.outs >= 4;
            let is_cheap = total <= public.pot_raise(0.8) && (!is_all_in || study.is_river());
            (facing || !(is_alone && has_opening && has_outs && is_cheap)).then_some(Doubt::WildBluff)
        }
    }
}
