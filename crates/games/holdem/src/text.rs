//! Actions, refusals and the rules, in words.

use qipai_engine::{Lang, Message, Notation, Words, message, tr};

use crate::setup::MAX_CHIPS;
use crate::{Action, Chips, Deed, Holdem, Illegal, MAX_RUNS, Public, Settlement, View, notation};

pub(crate) fn explain(illegal: &Illegal) -> Message {
    match *illegal {
        Illegal::BadAmount => {
            message!("an amount is negative, or above {MAX_CHIPS}", "有数额为负，或超过了 {MAX_CHIPS}")
        }
        Illegal::BadBlinds => message!(
            "the big blind must be above 0, and at least the small blind",
            "大盲必须大于 0，且不小于小盲"
        ),
        Illegal::BadSeats => message!(
            "a hand needs 2 to 9 seats with chips, the button and the big blind among them",
            "一手牌需要 2 到 9 个有筹码的座位，其中包括庄家和大盲"
        ),
        Illegal::TooManyRuns => {
            message!("a board is run at most {MAX_RUNS} times", "公共牌最多发 {MAX_RUNS} 次")
        }
        Illegal::BadDraw => message!(
            "the cards come as two for each seat, three on the flop, one on the turn and one on the river",
            "发牌顺序应为每人两张、翻牌三张、转牌一张、河牌一张"
        ),
        Illegal::RepeatedCard(card) => message!("{card} appears twice", "{card} 出现了两次"),
        Illegal::BettingIsOpen { turn } => message!("seat {turn} has yet to act", "{turn} 号位还没有行动"),
        Illegal::BettingIsClosed => {
            message!("the betting is closed until more cards are dealt", "本轮下注已结束，应当发牌")
        }
        Illegal::HandIsOver => message!("the hand is over", "这手牌已经结束"),
        Illegal::NotYourTurn { turn } => message!("it is seat {turn}'s turn", "现在轮到 {turn} 号位"),
        Illegal::RaiseTooSmall { least } => {
            message!("too small: the least bet or raise is to {least}", "太少：至少要下注或加注到 {least}")
        }
        Illegal::RaiseTooLarge { most } => message!("too large: all-in is {most}", "太多：全下也只有 {most}"),
        Illegal::NothingToRaiseWith => {
            message!("a call takes the whole stack, so there is no raise", "跟注就已全下，无法加注")
        }
        Illegal::NobodyToRaise => {
            message!("no opponent can put in more, so there is no raise", "对手已无筹码可跟，无法加注")
        }
        Illegal::NotReopened => message!(
            "an all-in of less than a full raise does not reopen the betting; call or fold",
            "不足额的全下不会重开加注，只能跟注或弃牌"
        ),
        Illegal::UnknownCards => {
            message!("the showdown needs hole cards that are unknown", "摊牌需要用到未知的底牌")
        }
    }
}

/// `chips` is what a call added, and `total` what a bet or a raise came to.
pub(crate) fn deed_words(deed: Deed, chips: Chips, total: Chips, public: &Public, lang: Lang) -> String {
    let (chips, total) = (public.money(chips), public.money(total));
    match deed {
        Deed::Fold => tr!(lang, "fold", "弃牌"),
        Deed::Check => tr!(lang, "check", "过牌"),
        Deed::Call => tr!(lang, "call {chips}", "跟注 {chips}"),
        Deed::Bet => tr!(lang, "bet {total}", "下注 {total}"),
        Deed::Raise => tr!(lang, "raise to {total}", "加注到 {total}"),
    }
}

/// An action of the seat to act.
pub(crate) fn action_words(action: Action, public: &Public, lang: Lang) -> String {
    let call = public.menu().call;
    let (deed, total) = match action {
        Action::Fold => (Deed::Fold, 0),
        Action::Call => (if call == 0 { Deed::Check } else { Deed::Call }, 0),
        Action::RaiseTo(total) => (if public.price == 0 { Deed::Bet } else { Deed::Raise }, total),
    };
    deed_words(deed, call, total, public, lang)
}

/// What the seat to act may do.
pub(crate) fn menu_words(public: &Public, lang: Lang) -> Vec<String> {
    let mut options = [Action::Fold, Action::Call].map(|action| action_words(action, public, lang)).to_vec();
    options.extend(public.menu().raise_to.map(|(least, most)| {
        let (words, top) = (action_words(Action::RaiseTo(least), public, lang), public.money(most));
        if least == most {
            tr!(lang, "{words}, all in", "{words}（全下）")
        } else {
            format!("{words}–{top}")
        }
    }));
    options
}

pub(crate) fn street(board_length: usize) -> Words {
    match board_length {
        0 => Words("Preflop", "翻牌前"),
        3 => Words("Flop", "翻牌"),
        4 => Words("Turn", "转牌"),
        _ => Words("River", "河牌"),
    }
}

impl Notation for Holdem {
    const NAME: Words = Words("No-limit Hold'em", "德州扑克");
    const UNIT: Words = Words("chips", "筹码");
    const HAND: Words = Words("hand", "手");

    fn parse(view: &View, text: &str) -> Result<Action, Message> {
        notation::read_action(text, &view.public)
    }

    fn notate(action: &Action) -> String {
        action.to_string()
    }

    fn explain(illegal: &Illegal) -> Message {
        explain(illegal)
    }

    fn rules(view: &View, lang: Lang) -> String {
        let public = &view.public;
        let [small, big, ante] = [public.rules.small_blind, public.rules.big_blind, public.rules.ante]
            .map(|chips| public.money(chips));
        let antes = if ante.units > 0 {
            tr!(lang, ", and every seat pays an ante of {ante}", "，每人前注 {ante}")
        } else {
            String::new()
        };
        tr!(
            lang,
            "The blinds are {small} and {big}{antes}. Each seat gets two cards; five shared cards come as the flop (3), the turn and the river.\n\
             There is a round of betting before the flop and after each street. On your turn fold, check, call, bet or raise.\n\
             An amount always means \"raise to\": your total for this round, not the chips that you add.\n\
             A bet is at least the big blind, and a raise adds at least the largest bet or raise of the round. All-in is allowed for less, \
             but that does not let those who have acted raise again.\n\
             The best five of a seat's seven cards win. From the top: straight flush, four of a kind, full house, flush, straight, \
             three of a kind, two pair, pair, high card. Suits never break ties.\n\
             A seat that is all-in can win from each opponent only as much as it put in.",
            "盲注为 {small}/{big}{antes}。每人两张底牌，五张公共牌分翻牌（3 张）、转牌、河牌三次发出。\n\
             翻牌前和每次发牌后各有一轮下注。轮到你时可以弃牌、过牌、跟注、下注或加注。\n\
             数额一律指“加注到”：你在本轮投入的总额，而不是新增的部分。\n\
             下注至少一个大盲，加注的增量不小于本轮最大的一次下注或加注。筹码不足时可以全下，但已行动的玩家不能因此再加注。\n\
             用七张牌中最好的五张比大小，从大到小：同花顺、四条、葫芦、同花、顺子、三条、两对、一对、高牌。花色不分大小。\n\
             全下的玩家从每个对手那里最多赢得与自己投入相等的筹码。"
        )
    }
}

/// Each change to a seat's winnings, with its sign.
pub(crate) fn settlement_words(settlement: Settlement, public: &Public, lang: Lang) -> String {
    let changes =
        [(lang.pick("rake", "抽水"), -settlement.rake), (lang.pick("cash-out", "兑现"), settlement.cash_out)];
    let changes = changes.iter().filter(|(_, chips)| *chips != 0);
    let words: Vec<String> =
        changes.map(|(name, chips)| format!("{name} {:+}", public.money(*chips))).collect();
    words.join(lang.pick(", ", "，"))
}
