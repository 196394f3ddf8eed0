//! The words for actions, streets and rake that the other views and the coach share.

use qipai_engine::{Lang, Words, tr};

use crate::rules::{Action, ActionKind, Public, Settlement};
use crate::types::Chips;

/// Names an action that was taken. `chips` is what a call added, and `total` what a bet or a raise came to.
pub(crate) fn kind_words(
    kind: ActionKind,
    chips: Chips,
    total: Chips,
    public: &Public,
    lang: Lang,
) -> String {
    let chips = public.money(chips);
    let total = public.money(total);
    match kind {
        ActionKind::Fold => tr!(lang, "fold", "弃牌"),
        ActionKind::Check => tr!(lang, "check", "过牌"),
        ActionKind::Call => tr!(lang, "call {chips}", "跟注 {chips}"),
        ActionKind::Bet => tr!(lang, "bet {total}", "下注 {total}"),
        ActionKind::Raise => tr!(lang, "raise to {total}", "加注到 {total}"),
    }
}

/// Names an action that the seat to act could take.
pub(crate) fn action_words(action: Action, public: &Public, lang: Lang) -> String {
    let call = public.legal_actions().call;
    let (kind, total) = match action {
        Action::Fold => (ActionKind::Fold, 0),
        Action::Call => (if call == 0 { ActionKind::Check } else { ActionKind::Call }, 0),
        Action::RaiseTo(total) => {
            (if public.current_bet == 0 { ActionKind::Bet } else { ActionKind::Raise }, total)
        }
    };
    kind_words(kind, call, total, public, lang)
}

/// Lists what the seat to act may do: fold, check or call, and any span of raises.
pub(crate) fn legal_action_words(public: &Public, lang: Lang) -> Vec<String> {
    let mut options = [Action::Fold, Action::Call].map(|action| action_words(action, public, lang)).to_vec();
    if let Ok((min_total, max_total)) = public.legal_actions().raise_to {
        let words = action_words(Action::RaiseTo(min_total), public, lang);
        options.push(if min_total == max_total {
            tr!(lang, "{words}, all in", "{words}（全下）")
        } else {
            format!("{words}–{}", public.money(max_total))
        });
    }
    options
}

pub(crate) fn street_name(board_length: usize) -> Words {
    match board_length {
        0 => Words("Preflop", "翻牌前"),
        3 => Words("Flop", "翻牌"),
        4 => Words("Turn", "转牌"),
        _ => Words("River", "河牌"),
    }
}

/// Lists the rake and the cash-out that changed a seat's winnings, each with its sign.
pub(crate) fn settlement_words(settlement: Settlement, public: &Public, lang: Lang) -> String {
    let changes =
        [(lang.pick("rake", "抽水"), -settlement.rake), (lang.pick("cash-out", "兑现"), settlement.cash_out)];
    let changes = changes.iter().filter(|(_, chips)| *chips != 0);
    let words: Vec<String> =
        changes.map(|(name, chips)| format!("{name} {:+}", public.money(*chips))).collect();
    words.join(lang.pick(", ", "，"))
}
