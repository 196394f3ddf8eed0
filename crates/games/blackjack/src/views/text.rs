//! Words for a table's options, actions, hands and bankrolls, which the other views and the coach share.

use qipai_engine::{Lang, Words, tr};

use crate::rules::{Action, CHIP, Cents, HandValue, Naturals, Options, Outcome, View, money};

impl Options {
    /// Lists the rules briefly, as a table's felt would, with the payout first.
    pub fn profile(&self, lang: Lang) -> Vec<String> {
        let line_if = |wanted: bool, en: &str, zh: &str| wanted.then(|| lang.pick(en, zh).into());
        let doubles = self.double_any_two;
        let splits = self.max_hands > 1;
        let lines = [
            (self.natural_pays != self.win_pays).then(|| {
                let (paid, staked) = ratio(self.natural_pays);
                tr!(lang, "Blackjack pays {paid} to {staked}", "黑杰克 {staked} 赔 {paid}")
            }),
            (self.natural_pays == self.win_pays || self.win_pays != CHIP).then(|| {
                let (paid, staked) = ratio(self.win_pays);
                tr!(lang, "A win pays {paid} to {staked}", "获胜 {staked} 赔 {paid}")
            }),
            line_if(self.dealer_hits_soft_17, "Dealer hits soft 17", "庄家软 17 点要牌"),
            line_if(!self.dealer_hits_soft_17, "Dealer stands on all 17s", "庄家 17 点停牌"),
            line_if(self.insurance, "Insurance pays 2 to 1", "保险 1 赔 2"),
            Some(match self.decks {
                None => tr!(lang, "Infinite shoe", "无限副牌"),
                Some(1) => tr!(lang, "1 deck", "1 副牌"),
                Some(decks) => tr!(lang, "{decks} decks", "{decks} 副牌"),
            }),
            line_if(self.naturals == Naturals::Peek, "Dealer peeks", "庄家先验牌"),
            line_if(!doubles && !splits && !self.late_surrender, "Hit or stand only", "只能要牌或停牌"),
            line_if(doubles, "Double on any two cards", "任意两张可加倍"),
            splits.then(|| tr!(lang, "Split to {} hands", "最多分 {} 手", self.max_hands)),
            line_if(doubles && splits && self.double_after_split, "Double after split", "分牌后可加倍"),
            line_if(doubles && splits && !self.double_after_split, "No double after split", "分牌后不可加倍"),
            line_if(self.late_surrender, "Late surrender", "可投降"),
        ];
        lines.into_iter().flatten().collect()
    }
}

/// A payout as odds in lowest terms: the amount paid, and the amount staked.
fn ratio(pays: Cents) -> (Cents, Cents) {
    let staked = (1..=CHIP).find(|staked| pays * staked % CHIP == 0).unwrap_or(CHIP);
    (pays * staked / CHIP, staked)
}

pub(crate) fn action_words(action: Action, lang: Lang) -> String {
    let zh = match action {
        Action::Bet(chips) => return tr!(lang, "bet {chips}", "下注 {chips}"),
        Action::Decline => return tr!(lang, "no insurance", "不买保险"),
        Action::Hit => "要牌",
        Action::Stand => "停牌",
        Action::Double => "加倍",
        Action::Split => "分牌",
        Action::Surrender => "投降",
        Action::Insure => "买保险",
    };
    lang.pick(action.to_string(), zh.into())
}

pub(crate) fn value_words(value: HandValue, lang: Lang) -> String {
    match value.total() {
        total @ 22.. => tr!(lang, "{total}, bust", "{total} 点，爆牌"),
        total @ ..=20 if value.is_soft() => tr!(lang, "soft {total}", "软 {total} 点"),
        total => tr!(lang, "{total}", "{total} 点"),
    }
}

pub(crate) fn outcome_words(outcome: Outcome) -> Words {
    match outcome {
        Outcome::Natural => Words("blackjack", "黑杰克"),
        Outcome::Win => Words("win", "赢"),
        Outcome::Push => Words("push", "和局"),
        Outcome::Loss => Words("lose", "输"),
        Outcome::Bust => Words("bust", "爆牌"),
        Outcome::Surrender => Words("surrendered", "已投降"),
    }
}

/// Gives `bankroll 990` and `dealer has 1010`, for each side whose money is limited.
pub(crate) fn bankrolls(view: &View, lang: Lang) -> Vec<String> {
    let player = view.free_chips().map(|cents| tr!(lang, "bankroll {}", "本金 {}", money(cents)));
    let dealer = view.dealer_chips().map(|cents| tr!(lang, "dealer has {}", "庄家本金 {}", money(cents)));
    player.into_iter().chain(dealer).collect()
}
