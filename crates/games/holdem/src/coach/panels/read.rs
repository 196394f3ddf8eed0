//! The "Opponents" panel: how these opponents have really played, and what that changes.

use qipai_engine::{Lang, Message, Seat, Words, message, percent, tr};
use qipai_parts::Block;

use super::advice::adjustment;
use super::wording::{listed, signed_big_blinds, value_bars};
use crate::blueprint::{Rates, ValuedMove};
use crate::coach::analysis::Analysis;
use crate::coach::read::Read;
use crate::coach::recommendation::Recommendation;
use crate::rules::{PlayerStats, Rate};

/// A rate is not shown until it has had this many opportunities.
const MIN_OPPORTUNITIES: u16 = 5;

pub(super) fn blocks(
    analysis: &Analysis<'_>,
    decided: Option<(&Recommendation, &Read)>,
    gto: bool,
) -> Vec<Block> {
    let memory = analysis.info.memory.with_earlier_stats(analysis.info.events());
    let known =
        analysis.spot.opponents().filter(|&seat| memory.stats[seat].vpip.opportunities >= MIN_OPPORTUNITIES);
    let describe = |seat: Seat| {
        let text = |lang| describe(&memory.stats[seat], analysis.spot.public.dealt.len(), gto, lang);
        (Message::raw(analysis.name(seat)), Message::new(text))
    };
    let facts: Vec<_> = known.map(describe).collect();
    if facts.is_empty() {
        return vec![Block::Text(message!(
            "Too few hands have been seen, so they are taken to play soundly.",
            "看到的手数还太少，暂按对手打得合理来算。"
        ))];
    }
    let mut blocks = vec![Block::Facts(facts)];
    let Some((recommendation, read)) = decided else { return blocks };
    let holds =
        || message!("The sound line is as good against them as any.", "对这些对手，均衡打法依然不差。");
    blocks.push(Block::Text(adjustment(analysis, read).unwrap_or_else(holds)));
    if gto {
        let best = read.better.map_or(recommendation.advised, |(better, _)| better).action;
        let figure = |option: &ValuedMove| signed_big_blinds(option.value, analysis);
        blocks.push(value_bars(analysis, &read.options, best, figure));
        blocks.push(Block::Note(message!(
            "Estimated values if they go on folding, calling and raising as often as they have.",
            "假定对手弃牌、跟注和加注的频率保持不变时，估算出的期望值。"
        )));
    }
    blocks
}

/// Names the leanings that a record proves, and with `gto` gives its counts.
fn describe(stats: &PlayerStats, seats: usize, gto: bool, lang: Lang) -> String {
    let own = Rates::of(stats, seats);
    let usual = Rates::usual(seats);
    let scales = [
        (own.vpip - usual.vpip, Words("tight", "入池紧"), Words("loose", "入池松")),
        (
            own.pfr - usual.pfr,
            Words("seldom raises preflop", "翻前很少加注"),
            Words("often raises preflop", "翻前常加注"),
        ),
        (own.aggression - usual.aggression, Words("passive", "翻后被动"), Words("aggressive", "翻后激进")),
        (
            own.fold_to_bet - usual.fold_to_bet,
            Words("seldom folds", "很少弃牌"),
            Words("folds often", "经常弃牌"),
        ),
    ];
    let leanings = scales.into_iter().filter(|(gap, ..)| *gap != 0.0);
    let mut words: Vec<Words> =
        leanings.map(|(gap, less, more)| if gap < 0.0 { less } else { more }).collect();
    if words.is_empty() {
        words.push(Words("nothing unusual", "未见明显倾向"));
    }
    let counts = [
        (Words("VPIP", "入池"), stats.vpip),
        (Words("PFR", "翻前加注"), stats.pfr),
        (Words("bets", "翻后下注"), stats.aggression),
        (Words("folds", "遇注弃牌"), stats.fold_to_bet),
    ];
    let count = |(name, rate): (Words, Rate)| {
        let share = percent(f32::from(rate.times) / f32::from(rate.opportunities));
        tr!(lang, "{} {share} of {}", "{} {share}（{} 次）", name.get(lang), rate.opportunities)
    };
    let counts = counts.into_iter().filter(|(_, rate)| gto && rate.opportunities >= MIN_OPPORTUNITIES);
    let parts: Vec<String> = [listed(&words, lang)].into_iter().chain(counts.map(count)).collect();
    parts.join(lang.pick("; ", "；"))
}
