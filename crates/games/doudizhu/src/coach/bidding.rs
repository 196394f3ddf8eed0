//! Whether to bid, call, rob or double.

use qipai_engine::{InfoState, Lang, Message, capitalised, message, percent, tr};
use qipai_parts::{Block, Grade, Judgement};

use super::chances::Chances;
use super::{Counsel, STEPS, estimate, split};
use crate::bots::bidding::{BID_THRESHOLDS, choose_bid};
use crate::rules::{Action, Cards, DouDizhu, Phase, Public, Rank, View};
use crate::views::text::action_text;

pub(super) fn advise(info: &InfoState<'_, DouDizhu>) -> Counsel {
    let view = &info.view;
    let public = &info.view.public;
    let chance = Chances::new(info).of_side();
    let label = match public.landlord {
        None => message!("Your chances as landlord", "当地主的胜率"),
        Some(_) => message!("Your side's chances", "己方胜率"),
    };
    let mut facts = vec![(label, Message::raw(percent(chance)))];
    facts.extend(offers(public).into_iter().map(|action| {
        let needs =
            Message::new(|lang| tr!(lang, "Needed to {}", "{}需要", action_text(public.phase, action, lang)));
        (needs, Message::raw(percent(needed(action))))
    }));
    let best = choose_bid(public, chance as f32);
    let advised = (public.turn == info.seat).then(|| (best, line(view, best, chance)));
    (
        advised,
        vec![Block::Facts(facts), Block::Text(Message::new(|lang| strengths(view.hand(), lang))), estimate()],
    )
}

pub(super) fn judge(info: &InfoState<'_, DouDizhu>, played: Action) -> Judgement<DouDizhu> {
    let view = &info.view;
    let public = &info.view.public;
    let chance = Chances::new(info).of_side();
    let best = choose_bid(public, chance as f32);
    // The loss is how far the chances lie from those that would make the move right.
    let loss = match played {
        _ if played == best => 0.0,
        Action::Pass => chance - least_needed(public),
        _ if chance < needed(played) => needed(played) - chance,
        // A bid that is too low gives up only some of the stake.
        _ => (chance - needed(best)) / 2.0,
    };
    let loss = loss.max(0.0);
    let name = |action| Message::new(|lang| action_text(public.phase, action, lang));
    let advice = line(view, best, chance);
    Judgement {
        grade: Grade::of(loss, STEPS),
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
    }
}

fn offers(public: &Public) -> Vec<Action> {
    let mut offers = Vec::new();
    public.push_bids(&mut offers);
    offers
}

fn needed(action: Action) -> f64 {
    let [one, two, three] = BID_THRESHOLDS.map(f64::from);
    match action {
        Action::Bid(1) | Action::Call => one,
        Action::Bid(2) => two,
        _ => three,
    }
}

fn least_needed(public: &Public) -> f64 {
    offers(public).into_iter().map(needed).fold(1.0, f64::min)
}

fn line(view: &View, best: Action, chance: f64) -> Message {
    let public = &view.public;
    let chance = percent(chance);
    let needed = percent(if best == Action::Pass { least_needed(public) } else { needed(best) });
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

/// What players count before they bid.
fn strengths(hand: Cards, lang: Lang) -> String {
    let big: Cards = Rank::all()
        .filter(|&rank| rank >= Rank::TWO || hand.count(rank) == 4)
        .map(|rank| Cards::of(rank, hand.count(rank)))
        .sum();
    let plays = split::plays_of(hand).len();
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
