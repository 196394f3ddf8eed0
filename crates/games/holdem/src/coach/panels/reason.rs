//! The main reason for the advised move, as a clause. It describes a choice that the values have already made.

use qipai_engine::{Lang, percent, tr};

use super::hand::short_name;
use super::wording::{format_big_blinds, top_share};
use crate::bots::preflop::count_callers;
use crate::coach::analysis::Analysis;
use crate::coach::basic_action::BasicAction;
use crate::coach::recommendation::Recommendation;
use crate::coach::role::HandRole;
use crate::rules::Action;

/// A re-raise before the flop with less equity than this is made mostly for the folds.
const BLUFF_EQUITY: f64 = 0.48;

pub(super) fn why(analysis: &Analysis<'_>, recommendation: &Recommendation, lang: Lang) -> String {
    let basic = BasicAction::of(recommendation.advised.action);
    let is_answering = analysis.is_facing_bet() && basic != BasicAction::Raise;
    let is_priced = !analysis.is_preflop() || analysis.is_last_decision();
    match basic {
        _ if is_answering && is_priced => by_price(analysis, recommendation, lang),
        BasicAction::Raise if analysis.is_preflop() => preflop_raise(analysis, recommendation, lang),
        _ if analysis.is_preflop() => preflop_answer(analysis, recommendation, lang),
        BasicAction::Raise => bet_by_role(analysis, recommendation, lang),
        _ => check_by_role(analysis, lang),
    }
}

fn preflop_raise(analysis: &Analysis<'_>, recommendation: &Recommendation, lang: Lang) -> String {
    let spot = &analysis.spot;
    let hand = spot.hole.class_name();
    let position = spot.public.position(spot.seat);
    let raising =
        top_share(recommendation.play.share(|action| BasicAction::of(action) == BasicAction::Raise));
    let folds = percent(recommendation.advised.folds);
    let stack = format_big_blinds(spot.effective_stack() as f64, spot.public);
    let is_all_in =
        matches!(recommendation.advised.action, Action::RaiseTo(total) if total >= spot.effective_stack());
    match spot.public.aggressor.map(|seat| analysis.name(seat)) {
        _ if is_all_in && recommendation.advised.folds >= 0.1 => tr!(
            lang,
            "{hand} is worth all {stack} BB, and takes the pot at once {folds} of the time",
            "{hand} 值得投入全部 {stack} BB，有 {folds} 的时候直接拿下底池"
        ),
        _ if is_all_in => tr!(lang, "{hand} is worth all {stack} BB", "{hand} 值得投入全部 {stack} BB"),
        None if count_callers(spot) > 0 => tr!(
            lang,
            "{hand} is among the {raising} of hands that raise over a limp here",
            "这里有 {raising} 的牌会加注隔离溜入者，{hand} 是其中之一"
        ),
        None => tr!(
            lang,
            "{hand} is among the {raising} of hands that {position} opens",
            "{position} 用 {raising} 的牌开池，{hand} 是其中之一"
        ),
        Some(raiser) if analysis.equity * (analysis.villains.len() + 1) as f64 / 2.0 < BLUFF_EQUITY => tr!(
            lang,
            "{hand} re-raises {raiser} partly as a bluff, which works {folds} of the time",
            "{hand} 对 {raiser} 再加注，带有诈唬成分，约 {folds} 的时候直接成功"
        ),
        Some(raiser) => {
            tr!(lang, "{hand} is strong enough to re-raise {raiser}", "{hand} 够强，可以对 {raiser} 再加注")
        }
    }
}

fn preflop_answer(analysis: &Analysis<'_>, recommendation: &Recommendation, lang: Lang) -> String {
    let spot = &analysis.spot;
    let hand = spot.hole.class_name();
    let position = spot.public.position(spot.seat);
    let behind = spot.public.pending.len() - 1;
    let playing = top_share(recommendation.play.share(|action| action != Action::Fold));
    let is_trap = analysis.equity > 0.65;
    match (recommendation.advised.action, spot.public.aggressor.map(|seat| analysis.name(seat))) {
        (Action::Fold, None) => tr!(
            lang,
            "{hand} is not among the {playing} of hands that {position} plays, with {behind} still to act",
            "后面还有 {behind} 人，{position} 只玩 {playing} 的牌，不包括 {hand}"
        ),
        (Action::Fold, Some(raiser)) => tr!(
            lang,
            "{playing} of your range goes on against {raiser}, and {hand} falls short",
            "面对 {raiser}，你的范围里只有 {playing} 继续，{hand} 还不够"
        ),
        _ if is_trap => {
            tr!(lang, "{hand} sets a trap, and keeps weaker hands in", "{hand} 慢打，把更弱的牌留在底池里")
        }
        _ if !analysis.is_facing_bet() => {
            tr!(
                lang,
                "{hand} gains little from a raise, and the flop is free",
                "{hand} 加注收益不大，免费看翻牌"
            )
        }
        (_, None) => tr!(lang, "{hand} is worth a cheap flop", "{hand} 值得便宜看翻牌"),
        (_, Some(raiser)) => tr!(
            lang,
            "{hand} is in the {playing} of your range that goes on against {raiser} at this price",
            "按这个价格，你的范围里有 {playing} 继续对抗 {raiser}，{hand} 是其中之一"
        ),
    }
}

/// Explains a call or a fold by the equity against the opponents' ranges, and the pot odds.
fn by_price(analysis: &Analysis<'_>, recommendation: &Recommendation, lang: Lang) -> String {
    let basic = BasicAction::of(recommendation.advised.action);
    let error = recommendation.error(analysis, Action::Call);
    let is_close = recommendation
        .options
        .iter()
        .any(|option| option.action == Action::Call && option.value.abs() < error);
    let hand = short_name(analysis, lang);
    let need = analysis.spot.public.needed_equity();
    let equity = percent(analysis.equity);
    let needed = percent(need);
    let public = analysis.spot.public;
    let has_side_pot = public
        .live
        .iter()
        .any(|seat| !public.can_act.contains(seat) && public.seat(seat).bet < public.current_bet);
    match (basic, analysis.equity >= need) {
        (BasicAction::Call, _) if analysis.spot.has_the_nuts() => {
            tr!(lang, "no hand beats yours", "你的牌不会输")
        }
        _ if is_close && (analysis.equity - need).abs() < 0.015 => tr!(
            lang,
            "{hand} has about the {needed} that a call needs, so it is close",
            "{hand}，胜率与跟注所需的 {needed} 相当，两可之间"
        ),
        (BasicAction::Fold, false) => tr!(
            lang,
            "{hand} has {equity} against their range, and a call needs {needed}",
            "{hand}，对其范围的胜率 {equity}，而跟注需要 {needed}"
        ),
        (BasicAction::Fold, true) if analysis.is_river() || public.pending.len() > 1 => tr!(
            lang,
            "{hand} has {equity} for a price of {needed}, but others can still call or raise",
            "{hand}，胜率 {equity}，虽然跟注只需 {needed}，但还有人可能跟注或加注"
        ),
        (BasicAction::Fold, true) => tr!(
            lang,
            "{hand} has {equity} for a price of {needed}, but will often be bet off the pot",
            "{hand}，胜率 {equity}，虽然跟注只需 {needed}，但之后常会被打走"
        ),
        (_, true) if HandRole::of(analysis) == HandRole::Value && analysis.spot.legal.raise_to.is_ok() => {
            tr!(
                lang,
                "{hand} has {equity} against their range, and a call keeps their bluffs in",
                "{hand}，对其范围的胜率 {equity}，跟注可以留住对手的诈唬"
            )
        }
        (_, true) => tr!(
            lang,
            "{hand} has {equity} against their range, and a call needs {needed}",
            "{hand}，对其范围的胜率 {equity}，跟注只需 {needed}"
        ),
        (_, false) if has_side_pot && analysis.is_last_decision() => tr!(
            lang,
            "{hand} has {equity} for a price of {needed}, and more in the side pot",
            "{hand}，胜率 {equity}，跟注需要 {needed}，但边池的胜率更高"
        ),
        (_, false) if public.pending.len() > 1 => tr!(
            lang,
            "{hand} has {equity} against them all for a price of {needed}, but those behind will fold or add to the pot",
            "{hand}，对所有人的胜率 {equity}，跟注需要 {needed}，但身后的人不是弃牌就是让底池更大"
        ),
        (_, false) => tr!(
            lang,
            "{hand} has {equity} for a price of {needed}, and makes it up on later streets",
            "{hand}，胜率 {equity}，跟注需要 {needed}，但后面几条街还能赢回来"
        ),
    }
}

fn bet_by_role(analysis: &Analysis<'_>, recommendation: &Recommendation, lang: Lang) -> String {
    let hand = short_name(analysis, lang);
    let equity = percent(analysis.equity);
    let folds = percent(recommendation.advised.folds);
    let outs = analysis.draws.outs;
    let is_small =
        matches!(recommendation.advised.action, Action::RaiseTo(total) if 2 * total < analysis.pot());
    let is_ahead = analysis.equity * (analysis.villains.len() + 1) as f64 >= 1.0;
    match HandRole::of(analysis) {
        HandRole::Value => {
            tr!(lang, "value from {hand}, with {equity} equity", "{hand}，胜率 {equity}，打价值")
        }
        HandRole::Showdown if is_ahead && analysis.is_river() => {
            tr!(lang, "thin value from {hand}, with {equity} equity", "{hand}，胜率 {equity}，打薄价值")
        }
        HandRole::Showdown if is_ahead => tr!(
            lang,
            "thin value and protection for {hand}, with {equity} equity",
            "{hand}，胜率 {equity}，薄价值兼保护"
        ),
        HandRole::Showdown if is_small && !analysis.has_position() && !analysis.is_facing_bet() => {
            tr!(lang, "a blocking bet, to set a low price for {hand}", "{hand}，用阻挡下注定一个便宜的价格")
        }
        HandRole::SemiBluff => {
            tr!(lang, "a semi-bluff, with {outs} outs if called", "半诈唬，被跟注也还有 {outs} 张补牌")
        }
        _ if recommendation.advised.folds < 0.1 => tr!(
            lang,
            "{hand} has {equity} equity, and does better by putting the chips in now",
            "{hand}，胜率 {equity}，现在投入筹码更合算"
        ),
        _ => tr!(lang, "a bluff, which should work {folds} of the time", "诈唬，对手约有 {folds} 会弃牌"),
    }
}

fn check_by_role(analysis: &Analysis<'_>, lang: Lang) -> String {
    let hand = short_name(analysis, lang);
    let equity = percent(analysis.equity);
    let outs = analysis.draws.outs;
    let spot = &analysis.spot;
    let awaits_raiser =
        spot.memory.initiative.is_some_and(|seat| seat != spot.seat && spot.public.pending.contains(seat));
    match HandRole::of(analysis) {
        HandRole::Value | HandRole::SemiBluff if awaits_raiser => {
            tr!(lang, "{hand} can let the raiser bet first", "{hand}，先让进攻者下注再应对")
        }
        HandRole::Value if analysis.is_last_decision() => tr!(
            lang,
            "{hand} is often best, but few worse hands would call",
            "{hand}，多半领先，但很少有更差的牌会跟注"
        ),
        HandRole::Value => tr!(
            lang,
            "{hand} has {equity} equity, and a check lets weaker hands bet or catch up",
            "{hand}，胜率 {equity}，过牌让更弱的牌下注或追上来"
        ),
        HandRole::SemiBluff => {
            tr!(lang, "try to draw to your {outs} outs cheaply", "争取便宜地追 {outs} 张补牌")
        }
        HandRole::Showdown if analysis.is_river() => {
            tr!(lang, "{hand} can win a showdown, but is too weak to bet", "{hand}，有摊牌价值，但不够下注")
        }
        HandRole::Showdown => {
            tr!(lang, "{hand} has showdown value, so keep the pot small", "{hand}，有摊牌价值，控制底池")
        }
        HandRole::Marginal | HandRole::Air => tr!(
            lang,
            "{hand} has {equity} equity, and a bluff would gain little",
            "{hand}，胜率 {equity}，诈唬也没什么收益"
        ),
    }
}
