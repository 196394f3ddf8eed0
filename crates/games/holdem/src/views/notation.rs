//! The parser for actions as players type them, in either language, and the rules in words.

use qipai_engine::{Lang, Message, Money, Notation, Words, excerpt, message, normalize, read_number, tr};

use crate::rules::{Action, Holdem, Illegal, Public, Setup, View};
use crate::types::Chips;

const MAX_BYTES: usize = 200;
/// A share of this many pots or more, such as `75 pot`, is more likely a percentage or a number of chips.
const MAX_BARE_POTS: f64 = 10.0;

const FOLD: &[&str] = &["f", "fold", "弃", "弃牌", "棄牌", "盖牌", "不跟"];
const CHECK: &[&str] = &["k", "x", "check", "过", "过牌", "過牌", "让牌", "看牌"];
const CALL: &[&str] = &["c", "cc", "check/call", "call", "跟注", "跟"];
const ALL_IN: &[&str] = &["a", "allin", "shove", "jam", "max", "全下", "全押", "全压", "梭哈", "推"];
/// These are matched in order, so a word must come before any word that it starts with.
const RAISE: &[&str] = &["reraise", "raise", "bet", "cbr", "r", "b", "再加注", "加注", "下注", "加", "下"];

impl Notation for Holdem {
    const NAME: Words = Words("No-limit Hold'em", "德州扑克");
    const NICKNAMES: &'static [&'static str] = &["德州", "德扑"];
    const UNIT: Words = Words("chips", "筹码");
    const HAND: Words = Words("hand", "手");

    fn parse(view: &View, text: &str) -> Result<Action, Message> {
        read_action(text, &view.public)
    }

    fn notate(action: &Action) -> String {
        action.to_string()
    }

    fn notate_in(setup: &Setup, action: &Action) -> String {
        write_action(*action, setup.house.decimals)
    }

    fn explain(illegal: &Illegal) -> Message {
        illegal.message()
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

/// Writes an action as PHH does, with its amount in the table's money rather than in its smallest unit.
pub(super) fn write_action(action: Action, decimals: u8) -> String {
    match action {
        Action::RaiseTo(units) => format!("cbr {}", Money { units, decimals }),
        other => other.to_string(),
    }
}

fn read_action(text: &str, public: &Public) -> Result<Action, Message> {
    let word = compact(text).ok_or_else(unreadable)?;
    let word = word.trim_end_matches(['.', '!', '。']);
    let legal = public.legal_actions();
    let state = public.seat(public.turn);
    let says = |verbs: &[&str]| verbs.contains(&word);
    let all_in = || match legal.raise_to {
        Err(Illegal::NothingToRaiseWith | Illegal::NobodyToRaise) => Action::Call,
        _ => Action::RaiseTo(state.all_in_total()),
    };
    // "call 300" and "all in 9000" may repeat the amount, but must not contradict it.
    let with_figure = |verbs: &[&str], amounts: [Chips; 2]| {
        let figure = verbs
            .iter()
            .filter(|verb| verb.len() > 1)
            .find_map(|verb| read_chips(word.strip_prefix(verb)?, public).ok());
        figure.is_some_and(|figure| amounts.contains(&figure))
    };
    if says(FOLD) {
        return Ok(Action::Fold);
    } else if says(CHECK) && legal.call > 0 {
        let call = public.money(legal.call);
        return Err(message!("you cannot check: it is {call} to call", "不能过牌：需要跟注 {call}"));
    } else if says(CHECK)
        || says(CALL)
        || with_figure(CALL, [legal.call, state.bet + legal.call])
        || word == "callallin"
    {
        return Ok(Action::Call);
    } else if says(ALL_IN) || with_figure(ALL_IN, [state.stack, state.all_in_total()]) {
        return Ok(all_in());
    }
    let size = RAISE.iter().find_map(|verb| word.strip_prefix(verb)).unwrap_or(word);
    let (size, is_increment) = match size.strip_prefix("by").or(size.strip_prefix('+')) {
        Some(size) => (size, true),
        None => (["to", "到", "至"].iter().find_map(|to| size.strip_prefix(to)).unwrap_or(size), false),
    };
    // "raise all in" is understood, but "raise a" is not.
    if ALL_IN[1..].contains(&size) {
        return Ok(all_in());
    }
    let (min_total, max_total) = legal.raise_to.unwrap_or((0, Chips::MAX));
    if size.is_empty() && !word.is_empty() {
        legal.raise_to.map_err(Illegal::message)?;
        let min_total = public.money(min_total);
        let max_total = public.money(max_total);
        return Err(message!(
            "say how much, from {min_total} to {max_total}",
            "请给出数额：{min_total} 到 {max_total}"
        ));
    }
    // A share of the pot asks for about that much, so it is fitted to the bounds. A figure is taken as it is.
    if let Some(share) = pot_share(size)
        && word != "p"
    {
        if share >= MAX_BARE_POTS && !size.contains(['x', '倍']) {
            return Err(message!(
                "that would be {share} times the pot; write a percentage such as 75%, or a number of chips",
                "这相当于 {share} 倍底池；请写成 75% 这样的百分比，或直接写筹码数"
            ));
        }
        return Ok(Action::RaiseTo(public.pot_raise(share).clamp(min_total, max_total)));
    }
    let chips = read_chips(size, public)?;
    Ok(Action::RaiseTo(if is_increment { public.current_bet.saturating_add(chips) } else { chips }))
}

/// Normalises the text and removes its spaces and dashes. Returns `None` where that would join two numbers or
/// drop a minus sign.
fn compact(text: &str) -> Option<String> {
    if text.len() > MAX_BYTES {
        return None;
    }
    // Unicode normalisation would run the digits of `1½` or `10³` together.
    let mut spaced = String::new();
    for character in text.chars() {
        match character {
            '¼'..='¾' | '⅐'..='⅞' => spaced.extend([' ', character]),
            '¹' | '²' | '³' | '⁰'..='⁹' => return None,
            _ => spaced.push(character),
        }
    }
    let normalized = normalize(&spaced).replace('⁄', "/").replace(", ", " ");
    let mut joined = String::new();
    let is_digit = |c: char| c.is_ascii_digit();
    if normalized.split('-').skip(1).any(|rest| rest.starts_with(is_digit)) {
        return None;
    }
    for part in normalized.split([' ', '\t', '-', '_']) {
        if joined.ends_with(is_digit) && part.starts_with(is_digit) {
            // In "1 1/2 pot" the whole number goes into the fraction.
            let (numerator, rest) = part.split_once('/')?;
            let denominator = rest.trim_end_matches(|c| !is_digit(c));
            let start = joined.trim_end_matches(is_digit).len();
            let total = number(&joined.split_off(start))? * number(denominator)? + number(numerator)?;
            joined += &format!("{total}/{rest}");
        } else {
            joined += part;
        }
    }
    Some(joined)
}

fn unreadable() -> Message {
    message!(
        "that is not an action; try f, c, r 300, raise 2.5bb, 1/2 pot or all in",
        "无法识别，可以输入：弃牌、过牌、跟注、加注 300、加注 2.5bb、半池、全下"
    )
}

/// Reads a size such as `half`, `2/3pot` or `75%` as a share of the pot. `min` is 0, which the caller lifts
/// to the minimum raise.
fn pot_share(size: &str) -> Option<f64> {
    let named = ["ofthepot", "thepot", "ofpot", "pot", "底池", "池", "p"]
        .iter()
        .find_map(|pot| size.strip_suffix(pot));
    let share = named.unwrap_or(size).trim_end_matches(['x', '个', '倍']);
    match (share, share.split_once('/'), share.strip_suffix('%')) {
        ("min" | "minraise" | "最小" | "最小加注", ..) => Some(0.0),
        ("half" | "半", ..) => Some(0.5),
        (_, Some((numerator, denominator)), _) => {
            Some(number(numerator)? / number(denominator).filter(|&denominator| denominator > 0.0)?)
        }
        (_, _, Some(percent)) => Some(number(percent)? / 100.0),
        ("" | "the" | "full" | "满", ..) => named.map(|_| 1.0),
        _ => named.and(number(share)),
    }
}

/// Reads a size such as `900`, `1.2k`, `2.5bb` or `3x` as a number of chips.
fn read_chips(size: &str, public: &Public) -> Result<Chips, Message> {
    let big_blind = public.rules.big_blind as f64;
    let units_per_chip = libm::pow(10.0, public.house.decimals.into());
    let times = |units: &[&str]| units.iter().find_map(|unit| number(size.strip_suffix(unit)?));
    if let Some(count) = times(&["bb", "bbs", "bigblinds", "个大盲", "大盲"]) {
        return Ok((count * big_blind).round() as Chips);
    }
    if let Some(multiple) = times(&["x", "倍"]) {
        if public.current_bet == 0 {
            return Err(message!(
                "there is no bet to multiply; say {multiple}bb or {multiple}x pot",
                "还没有人下注，无法按倍数加注；请写 {multiple}bb 或 {multiple}倍池"
            ));
        }
        return Ok((multiple * (public.current_bet as f64).max(big_blind)).round() as Chips);
    }
    let units = [("k", 1e3), ("千", 1e3), ("万", 1e4), ("chips", 1.0), ("", 1.0)];
    let counted = units.iter().find_map(|&(unit, worth)| Some((number(size.strip_suffix(unit)?)?, worth)));
    let (figure, worth) = counted.ok_or_else(unreadable)?;
    let chips = figure * worth * units_per_chip;
    // To much of the world, `2.000` is two thousand.
    let decimals = size.split_once('.').map(|(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count());
    let may_be_grouped = worth == 1.0 && decimals == Some(3) && public.house.decimals < 3;
    if may_be_grouped || (chips - chips.round()).abs() > 1e-6 + 1e-15 * chips {
        let size = excerpt(size, 30);
        return Err(message!(
            "`{size}` is not a whole number of chips; write thousands as 2500, and big blinds as 2.5bb",
            "`{size}` 不是整数筹码；数额请写成 2500 这样，大盲数请写成 2.5bb 这样"
        ));
    }
    Ok(chips.round() as Chips)
}

/// Reads a number, ignoring any currency sign or quotation marks. Other signs, such as `>` or `−`, would
/// change its meaning, so they are refused.
fn number(text: &str) -> Option<f64> {
    read_number(text.trim_start_matches([':', '=']).trim_matches(|c| "$€£¥₹₩₽\"'`“”*()[]".contains(c)))
}
