//! Advice on whether to bid, call, rob or double, and the judgement of that choice.

use qipai_engine::{InfoState, Lang, Message, capitalised, message, percent, tr};
use qipai_parts::{Block, Grade, Judgement};

use super::common::{GRADE_THRESHOLDS, Recommendation, estimate_note};
use super::estimator::WinEstimator;
use super::split::split_hand;
use crate::bots::bidding::{BID_THRESHOLDS, choose_bid};
use crate::rules::{Action, Cards, DouDizhu, Phase, Public, Rank, View};
use crate::views::text::action_text;

pub(super) fn advise(info: &InfoState<'_, DouDizhu>) -> Recommendation {
    let view = &info.view;
    let public = &info.view.public;
    let chance = WinEstimator::new(info).side_chance();
    let label = match public.landlord {
        None => message!("Your chances as landlord", "当地主的胜率"),
        Some(_) => message!("Your side's chances", "己方胜率"),
    };
    let mut facts = vec![(label, Message::raw(percent(chance)))];
    for action in available_bids(public) {
        let label =
            Message::new(|lang| tr!(lang, "Needed to {}", "{}需要", action_text(public.phase, action, lang)));
        facts.push((label, Message::raw(percent(threshold(action)))));
    }
    let best = choose_bid(public, chance as f32);
    let advised = (public.turn == info.seat).then(|| (best, advice_text(view, best, chance)));
    (
        advised,
        vec![
            Block::Facts(facts),
            Block::Text(Message::new(|lang| strengths(view.hand(), lang))),
            estimate_note(),
        ],
    )
}

pub(super) fn judge(info: &InfoState<'_, DouDizhu>, played: Action) -> Judgement<DouDizhu> {
    let view = &info.view;
    let public = &info.view.public;
    let chance = WinEstimator::new(info).side_chance();
    let best = choose_bid(public, chance as f32);
    // The loss is how far the chances lie from those that would make the move right.
    let loss = match played {
        _ if played == best => 0.0,
        Action::Pass => chance - lowest_threshold(public),
        _ if chance < threshold(played) => threshold(played) - chance,
        // A bid that is too low gives up only some of the stake.
        _ => (chance - threshold(best)) / 2.0,
    };
    let loss = loss.max(0.0);
    let name = |action| Message::new(|lang| action_text(public.phase, action, lang));
    let advice = advice_text(view, best, chance);
    Judgement {
        grade: Grade::of(loss, GRADE_THRESHOLDS),
        loss,
        position: Message::new(|lang| match public.phase {
            Phase::Doubling => tr!(lang, "doubling with {}", "加倍，手牌 {}", view.hand().faces(lang)),
            _ => tr!(lang, "bidding with {}", "叫牌，手牌 {}", view.hand().faces(lang)),
        }),
        played: name(played),
        best: (best, name(best)),
        reason: Message::new(|lang| {
            tr!(lang, "{} {}", "{}{}", advice.get(lang), strengths(view.hand(), lang))
        }),
        prospects: chance,
        kind: None,
    }
}

fn available_bids(public: &Public) -> Vec<Action> {
    let mut bids = Vec::new();
    public.push_bids(&mut bids);
    bids
}

/// The winning chance from which an action is worth taking. Robbing and doubling need as much as a bid of 3.
fn threshold(action: Action) -> f64 {
    let [one, two, three] = BID_THRESHOLDS.map(f64::from);
    match action {
        Action::Bid(1) | Action::Call => one,
        Action::Bid(2) => two,
        _ => three,
    }
}

fn lowest_threshold(public: &Public) -> f64 {
    available_bids(public).into_iter().map(threshold).fold(1.0, f64::min)
}

fn advice_text(view: &View, best: Action, chance: f64) -> Message {
    let public = &view.public;
    let chance = percent(chance);
    let needed = percent(if best == Action::Pass { lowest_threshold(public) } else { threshold(best) });
    Message::new(|lang| {
        let wins = match public.landlord {
            None => tr!(lang, "as landlord you win about {chance}", "当地主胜率约 {chance}"),
            Some(_) => tr!(lang, "your side wins about {chance}", "己方胜率约 {chance}"),
        };
        let words = capitalised(&action_text(public.phase, best, lang));
        match best {
            Action::Pass => {
                tr!(lang, "{words}: {wins}, short of {needed}.", "{words}：{wins}，不到 {needed}。")
            }
            _ => tr!(lang, "{words}: {wins}, and {needed} is enough.", "{words}：{wins}，有 {needed} 就够。"),
        }
    })
}

/// Says what players count before they bid: the plays that the hand takes, and its high cards.
fn strengths(hand: Cards, lang: Lang) -> String {
    let big: Cards = Rank::all()
        .filter(|&rank| rank >= Rank::TWO || hand.count(rank) == 4)
        .map(|rank| Cards::of(rank, hand.count(rank)))
        .sum();
    let plays = split_hand(hand).len();
    if big.is_empty() {
        return tr!(
            lang,
            "The hand takes {plays} plays, with no 2, joker or bomb to win the lead.",
            "这手牌要 {plays} 手出完，没有 2、王或炸弹可以抢回出牌权。"
        );
    }
    tr!(
        lang,
        "The hand takes {plays} plays, with {} to win the lead.",
        "这手牌要 {plays} 手出完，大牌有 {}。",
        big.faces(lang)
    )
}
