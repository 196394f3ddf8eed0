//! Parses and writes actions, and puts the rules and illegal steps into words.

use qipai_engine::{Lang, Message, Notation, Words, excerpt, message, normalize, read_number, tr};

use super::text::action_words;
use crate::rules::{Action, AutoStand, Blackjack, Illegal, Naturals, Phase, View};

impl Notation for Blackjack {
    const NAME: Words = Words("Blackjack", "二十一点");
    const NICKNAMES: &'static [&'static str] = &["21点", "黑杰克"];
    const UNIT: Words = Words("initial bets", "初始注");
    const HAND: Words = Words("round", "局");

    fn parse(view: &View, text: &str) -> Result<Action, Message> {
        let normalized = normalize(text);
        let words = normalized.trim_end_matches(['.', '!', '。']).replace(['_', '-'], " ");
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
            "min" => Action::Bet(view.setup.bet_range().0),
            "max" | "all in" | "全下" => Action::Bet(view.setup.bet_range().1),
            _ => return parse_bet(view, &normalized),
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
            Illegal::BetOutOfRange { min, max } => {
                message!("bet from {min} to {max}", "赌注应在 {min} 至 {max} 之间")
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
            Illegal::TooManyHands { max } => message!("the most is {max} hands", "最多分成 {max} 手"),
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
        let mut lines = vec![basics];
        lines.extend(details.into_iter().flatten().map(|words| words.get(lang)));
        lines.push(&profile);
        lines.join("\n")
    }
}

fn parse_bet(view: &View, text: &str) -> Result<Action, Message> {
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
