//! Moves, refusals and rules in words.

use qipai_engine::{Lang, Message, Notation, Words, excerpt, message, normalize, read_number, tr};

use crate::rules::{
    Action, AutoStand, Blackjack, CHIP, Cents, HandValue, Illegal, Naturals, Options, Outcome, Phase, View,
    money,
};

impl Notation for Blackjack {
    const NAME: Words = Words("Blackjack", "二十一点");
    const UNIT: Words = Words("initial bets", "初始注");
    const HAND: Words = Words("round", "局");

    fn parse(view: &View, text: &str) -> Result<Action, Message> {
        let folded = normalize(text);
        let words = folded.trim_end_matches(['.', '!', '。']).replace(['_', '-'], " ");
        let is_insurance = view.phase == Phase::Insurance;
        Ok(match words.split_whitespace().collect::<Vec<_>>().join(" ").as_str() {
            "h" | "hit" | "hit me" | "要牌" | "要" | "拿牌" => Action::Hit,
            "s" | "stand" | "stay" | "stick" | "停牌" | "停" => Action::Stand,
            "d" | "double" | "double down" | "加倍" | "双倍" => Action::Double,
            "p" | "split" | "分牌" | "分" => Action::Split,
            "r" | "surrender" | "投降" => Action::Surrender,
            "i" | "insure" | "insurance" | "take insurance" | "保险" | "买保险" => Action::Insure,
            "decline" | "no insurance" | "decline insurance" | "不买" | "不买保险" => Action::Decline,
            "y" | "yes" | "是" | "买" if is_insurance => Action::Insure,
            "n" | "no" | "否" | "不" if is_insurance => Action::Decline,
            "min" => Action::Bet(view.setup.bets().0),
            "max" | "all in" | "全下" => Action::Bet(view.setup.bets().1),
            _ => return bet(view, &folded),
        })
    }

    fn notate(action: &Action) -> String {
        action.to_string()
    }

    fn explain(illegal: &Illegal) -> Message {
        let about = |action: Action, en: &str, zh: &str| {
            Message::new(|lang| lang.pick(en, zh).replace("{}", &action_words(action, lang)))
        };
        match *illegal {
            Illegal::BadOptions => message!("the table's rules are out of range", "牌桌规则超出范围"),
            Illegal::BadShoe => {
                message!(
                    "the shoe cannot hold these cards, or has under 26 left",
                    "牌靴里没有这些牌，或剩下不到 26 张"
                )
            }
            Illegal::Broke => message!("a bankroll does not cover the smallest bet", "本金不够最小赌注"),
            Illegal::BadDraw => message!("no such cards are due", "现在不该发这样的牌"),
            Illegal::NotInShoe(card) => message!("the shoe has no {card} left", "牌靴里已经没有 {card}"),
            Illegal::NotYourTurn => message!("it is not your turn", "还没轮到你"),
            Illegal::RoundIsOver => message!("the round is over", "本局已经结束"),
            Illegal::BetFirst => message!("make a bet first", "请先下注"),
            Illegal::BetIsMade => message!("the bet is already made", "已经下过注了"),
            Illegal::BetOutOfRange { least, most } => {
                message!("bet from {least} to {most}", "赌注应在 {least} 至 {most} 之间")
            }
            Illegal::AnswerInsurance => message!("first insure, or decline", "请先决定是否买保险"),
            Illegal::NoInsurance => message!("insurance is not on offer", "现在不能买保险"),
            Illegal::MustStand => message!("a hand of 21 stands", "21 点必须停牌"),
            Illegal::NotAtThisTable(action) => about(action, "you cannot {} at this table", "本桌不能{}"),
            Illegal::OnlyOnTwoCards(action) => {
                about(action, "you can {} only on two cards", "只有两张牌时才能{}")
            }
            Illegal::NotAfterSplit(action) => about(action, "you cannot {} after a split", "分牌后不能{}"),
            Illegal::NotAPair => message!("only two cards of equal value split", "点数相同的两张牌才能分牌"),
            Illegal::TooManyHands { most } => message!("the most is {most} hands", "最多分成 {most} 手"),
            Illegal::CannotAfford => {
                message!("your bankroll does not cover a second bet", "本金不够再下一注")
            }
        }
    }

    fn rules(view: &View, lang: Lang) -> String {
        let basics = lang.pick(
            "Get closer to 21 than the dealer without going over. Picture cards count 10, and an ace 1 or 11.\n\
             Hit takes a card and stand ends the hand. Over 21 you lose, whatever the dealer does. A tie is a push.\n\
             A natural is 21 on the first two cards, not after a split.",
            "点数比庄家更接近 21 且不超过 21 即获胜。J、Q、K 算 10 点，A 算 1 或 11 点。\n\
             要牌再拿一张，停牌结束这一手。超过 21 点即爆牌，无论庄家如何都算输。同点为和局。\n\
             前两张牌就是 21 点称为黑杰克，分牌后不算。",
        );
        let options = view.options();
        let details = [
            options.double_any_two.then_some(Words(
                "Double doubles the bet, for exactly one more card.",
                "加倍：赌注翻倍，只再拿一张牌。",
            )),
            (options.max_hands > 1).then_some(Words(
                "Split makes two hands of two cards of equal value, each with the bet. Split aces get one card each.",
                "分牌：两张同点的牌分成两手，各下一注。分开的 A 各只拿一张牌。",
            )),
            options.late_surrender.then_some(Words(
                "Surrender gives up the first two cards for half the bet.",
                "投降：放弃前两张牌，输一半赌注。",
            )),
            options.insurance.then_some(Words(
                "Against an ace, insurance costs half the bet and wins if the dealer has a natural.",
                "保险：庄家明牌为 A 时可下半注，庄家是黑杰克则赢。",
            )),
            Some(match options.naturals {
                Naturals::Peek => Words(
                    "The dealer checks for a natural before you play. A natural beats any other 21.",
                    "庄家先查看是否黑杰克。黑杰克大过其他 21 点。",
                ),
                Naturals::Player => Words(
                    "Your natural beats any other 21; the dealer's is just 21.",
                    "闲家的黑杰克大过其他 21 点；庄家的只算 21 点。",
                ),
                Naturals::Totals => Words("A natural is just 21.", "黑杰克只算 21 点。"),
            }),
            (options.auto_stand == AutoStand::Any21).then_some(Words("21 stands by itself.", "21 点自动停牌。")),
            options.bet_after_deal.then_some(Words("The bet is named after the deal.", "发牌之后再下注。")),
        ];
        let profile =
            tr!(lang, "This table: {}.", "本桌：{}。", options.profile(lang).join(lang.pick("; ", "；")));
        let details = details.into_iter().flatten().map(|words| words.get(lang));
        [basics].into_iter().chain(details).chain([profile.as_str()]).collect::<Vec<_>>().join("\n")
    }
}

fn bet(view: &View, text: &str) -> Result<Action, Message> {
    let amount = ["bet", "b", "下注", "押"].iter().find_map(|verb| text.strip_prefix(verb)).unwrap_or(text);
    let amount = amount.trim().trim_start_matches(['$', '¥']);
    // To much of the world, `2.000` is two thousand.
    let may_be_grouped = amount.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    let text = excerpt(text, 30);
    match (read_number(amount), view.phase) {
        (Some(chips), _) if chips.fract() == 0.0 && !may_be_grouped => Ok(Action::Bet(chips as i64)),
        (Some(_), _) => Err(message!("a bet is a whole number of chips", "赌注必须是整数")),
        (None, Phase::Betting) => Err(message!("`{text}` is not a number of chips", "`{text}` 不是筹码数")),
        (None, _) => Err(message!("`{text}` is not a move", "`{text}` 不是有效的操作")),
    }
}

impl Options {
    /// The rules as a table's felt gives them.
    pub fn profile(&self, lang: Lang) -> Vec<String> {
        let fixed = |wanted: bool, en: &str, zh: &str| wanted.then(|| lang.pick(en, zh).into());
        let (doubles, splits) = (self.double_any_two, self.max_hands > 1);
        let lines = [
            (self.natural_pays != self.win_pays).then(|| {
                let (paid, staked) = ratio(self.natural_pays);
                tr!(lang, "Blackjack pays {paid} to {staked}", "黑杰克 {staked} 赔 {paid}")
            }),
            (self.natural_pays == self.win_pays || self.win_pays != CHIP).then(|| {
                let (paid, staked) = ratio(self.win_pays);
                tr!(lang, "A win pays {paid} to {staked}", "获胜 {staked} 赔 {paid}")
            }),
            fixed(self.dealer_hits_soft_17, "Dealer hits soft 17", "庄家软 17 点要牌"),
            fixed(!self.dealer_hits_soft_17, "Dealer stands on all 17s", "庄家 17 点停牌"),
            fixed(self.insurance, "Insurance pays 2 to 1", "保险 1 赔 2"),
            Some(match self.decks {
                None => tr!(lang, "Infinite shoe", "无限副牌"),
                Some(1) => tr!(lang, "1 deck", "1 副牌"),
                Some(decks) => tr!(lang, "{decks} decks", "{decks} 副牌"),
            }),
            fixed(self.naturals == Naturals::Peek, "Dealer peeks", "庄家先验牌"),
            fixed(!doubles && !splits && !self.late_surrender, "Hit or stand only", "只能要牌或停牌"),
            fixed(doubles, "Double on any two cards", "任意两张可加倍"),
            splits.then(|| tr!(lang, "Split to {} hands", "最多分 {} 手", self.max_hands)),
            fixed(doubles && splits && self.double_after_split, "Double after split", "分牌后可加倍"),
            fixed(doubles && splits && !self.double_after_split, "No double after split", "分牌后不可加倍"),
            fixed(self.late_surrender, "Late surrender", "可投降"),
        ];
        lines.into_iter().flatten().collect()
    }
}

/// In lowest terms.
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

pub(crate) fn count_words(count: HandValue, lang: Lang) -> String {
    match count.total() {
        total @ 22.. => tr!(lang, "{total}, bust", "{total} 点，爆牌"),
        total @ ..=20 if count.is_soft() => tr!(lang, "soft {total}", "软 {total} 点"),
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

/// `bankroll 990` and `dealer has 1010`, as far as there are limits.
pub(crate) fn bankrolls(view: &View, lang: Lang) -> Vec<String> {
    let player = view.free_chips().map(|cents| tr!(lang, "bankroll {}", "本金 {}", money(cents)));
    let dealer = view.dealer_chips().map(|cents| tr!(lang, "dealer has {}", "庄家本金 {}", money(cents)));
    player.into_iter().chain(dealer).collect()
}
