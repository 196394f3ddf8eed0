//! Advice on whether to bid, call, rob or double, and the judgement of that choice.

use qipai_engine::{InfoState, Lang, Message, capitalised, message, percent, tr};
use qipai_parts::{Block, Grade, Judgement};

use super::common::{GRADE_THRESHOLDS, Recommendation};
use super::split::split_hand;
use crate::bots::hard::bid_values;
use crate::bots::net::{BidValues, Evaluator};
use crate::rules::{Action, Cards, DouDizhu, MAX_BID, Phase, Public, Rank};
use crate::views::text::action_text;

/// A landlord's win and loss lie about this many stakes apart, with the usual bombs.
const STAKES_IN_PLAY: f32 = 6.0;

pub(super) fn advise(info: &InfoState<'_, DouDizhu>) -> Recommendation {
    let view = &info.view;
    let public = &view.public;
    let values = bid_values(&mut Evaluator::default(), info);
    let actions = info.legal_actions();
    let label = match public.landlord {
        None => message!("Your chances as landlord", "当地主的胜率"),
        Some(_) => message!("Your side's chances", "己方胜率"),
    };
    let mut facts = vec![(label, Message::raw(percent(values.win_chance)))];
    for &action in &actions {
        let label = Message::new(|lang| capitalised(&action_text(public.phase, action, lang)));
        let points = values.points(action);
        facts.push((label, message!("{points:+.1} points", "{points:+.1} 分")));
    }
    let best = values.best_or_pass(&actions);
    let advised = (public.turn == info.seat).then(|| (best, advice_text(public, best, &values)));
    let note = message!(
        "Estimates for a table of hard bots. The points are those that you can expect from this deal. Where it is close, pass.",
        "这是按困难级机器人的水平估计的。分数是这一局的期望得分。相差不大时，不叫为好。"
    );
    let strengths = Message::new(|lang| strengths(view.hand(), lang));
    (advised, vec![Block::Facts(facts), Block::Text(strengths), Block::Note(note)])
}

pub(super) fn judge(info: &InfoState<'_, DouDizhu>, played: Action) -> Judgement<DouDizhu> {
    let view = &info.view;
    let public = &view.public;
    let values = bid_values(&mut Evaluator::default(), info);
    let best = values.best_or_pass(&info.legal_actions());
    let lost_points = (values.points(best) - values.points(played)).max(0.0);
    let loss = f64::from(lost_points * chances_per_point(public));
    let name = |action| Message::new(|lang| action_text(public.phase, action, lang));
    let advice = advice_text(public, best, &values);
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
        prospects: values.win_chance.into(),
        kind: None,
    }
}

/// The drop in winning chances that costs one point, at the highest stake on offer.
pub(super) fn chances_per_point(public: &Public) -> f32 {
    let top_stake = if public.phase == Phase::Bidding { MAX_BID } else { 2 * public.stake.max(1) };
    1.0 / (STAKES_IN_PLAY * f32::from(top_stake))
}

fn advice_text(public: &Public, best: Action, values: &BidValues) -> Message {
    let chance = percent(values.win_chance);
    let points = values.points(best);
    Message::new(|lang| {
        let wins = match public.landlord {
            None => tr!(lang, "as landlord you win about {chance}", "当地主胜率约 {chance}"),
            Some(_) => tr!(lang, "your side wins about {chance}", "己方胜率约 {chance}"),
        };
        let words = capitalised(&action_text(public.phase, best, lang));
        tr!(
            lang,
            "{words}: {wins}, and this is worth {points:+.1} points.",
            "{words}：{wins}，这样期望得 {points:+.1} 分。"
        )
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
