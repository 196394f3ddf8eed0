//! The "Ranges" panel: what each opponent is likely to hold, and the hand's equity against that.

use qipai_engine::{Card, Lang, Message, Seat, Seats, Words, message, percent, tr};
use qipai_parts::{Bar, Block, Shade};

use super::grid::range_grid;
use super::wording::{action_name, fact, top_share};
use crate::blueprint::{Blueprint, RangePlay};
use crate::cards::{BoardTexture, Holding, WeightedRange, card_bits, margin_95};
use crate::coach::analysis::{Analysis, SAMPLES};
use crate::coach::recommendation::Recommendation;
use crate::rules::{Action, ActionKind};

pub(super) fn blocks(
    analysis: &Analysis<'_>,
    recommendation: Option<&Recommendation>,
    gto: bool,
) -> Vec<Block> {
    let villains = analysis.ranges.iter().filter(|(seat, _)| analysis.villains.contains(*seat));
    let mut bars: Vec<Bar> = villains.map(|(seat, range)| villain_bar(analysis, *seat, range)).collect();
    if bars.len() > 1 {
        bars.push(bar(message!("Against all {}", "对全部 {} 人", bars.len()), analysis.equity, None));
    }
    let mut blocks = vec![Block::Bars(bars)];
    let waiting = analysis.ranges.len() - analysis.villains.len();
    if waiting > 0 {
        blocks.push(Block::Text(message!(
            "{waiting} more yet to act, with any two cards.",
            "另有 {waiting} 人尚未行动，可能是任意两张牌。"
        )));
    }
    if let Some(recommendation) = recommendation.filter(|_| gto) {
        blocks.push(strategy_grid(analysis, &recommendation.play));
    }
    if gto && let Some((seat, range)) = main_villain(analysis) {
        blocks.push(villain_grid(analysis, seat, range));
    }
    if gto && analysis.is_preflop() {
        blocks.push(opening_ranges(analysis));
    }
    blocks.push(Block::Note(message!(
        "These are the ranges of sound play. Each equity is from {SAMPLES} showdowns; its 95% margin covers only that sampling.",
        "范围按均衡打法推出。每个胜率来自 {SAMPLES} 次模拟，95% 误差只包含抽样误差。"
    )));
    blocks
}

fn bar(label: Message, equity: f64, detail: Option<Message>) -> Bar {
    let figure = format!("{} ± {:.1}", percent(equity), 100.0 * margin_95(equity, SAMPLES.into()));
    Bar { label, figure: Message::raw(figure), length: Some(equity), detail, is_best: false }
}

/// Gives the equity against one opponent, and describes that opponent's range.
fn villain_bar(analysis: &Analysis<'_>, seat: Seat, range: &WeightedRange) -> Bar {
    let equity = if analysis.villains.len() == 1 {
        analysis.equity
    } else {
        analysis.equity_against(Seats::only(seat))
    };
    let name = analysis.name(seat);
    let detail = Message::new(|lang| match analysis.info.view.holes[seat] {
        Some(hole) => tr!(lang, "Shows {}.", "已亮牌 {}。", Card::spaced(&hole.0)),
        None => {
            let mut sentences = vec![describe_preflop(analysis, seat, lang)];
            sentences.extend(describe_holdings(analysis, range, lang));
            sentences.join(lang.pick(" ", ""))
        }
    });
    bar(message!("Equity against {name}", "对 {name} 的胜率"), equity, Some(detail))
}

fn describe_preflop(analysis: &Analysis<'_>, seat: Seat, lang: Lang) -> String {
    let history = analysis.spot.memory.histories[seat];
    let width = top_share(analysis.history.widths[seat]);
    let kind = match (history.preflop_action, history.raises) {
        (Some(ActionKind::Call), 0) => Words("Limped", "溜入"),
        (Some(ActionKind::Call), _) => Words("Called a raise", "跟注加注"),
        (Some(ActionKind::Raise), ..=1) => Words("Raised", "加注"),
        (Some(ActionKind::Raise), _) => Words("Re-raised", "再加注"),
        (Some(ActionKind::Check), _) => Words("Checked", "过牌"),
        _ => return tr!(lang, "Started with any two cards.", "起手可能是任意两张牌。"),
    };
    tr!(lang, "{} preflop: about {width} of hands.", "翻前{}：约 {width} 的起手牌。", kind.get(lang))
}

fn describe_holdings(analysis: &Analysis<'_>, range: &WeightedRange, lang: Lang) -> Option<String> {
    let texture = (!analysis.is_preflop()).then(|| BoardTexture::of(analysis.spot.public.board()))?;
    let share = |kinds: &[Holding]| percent(range.share(|hole| kinds.contains(&texture.holding(hole))));
    let strong = share(&[Holding::TopPair, Holding::Strong]);
    let draws = share(&[Holding::Draw]);
    let weak = share(&[Holding::SecondPair, Holding::Weak]);
    let air = share(&[Holding::Air]);
    let draws =
        if analysis.is_river() { String::new() } else { tr!(lang, ", {draws} draws", "，听牌 {draws}") };
    Some(tr!(
        lang,
        "Now {strong} top pair or better, {weak} weaker{draws}, {air} nothing.",
        "现在顶对及以上 {strong}，较弱的牌 {weak}{draws}，空气 {air}。"
    ))
}

/// Returns the opponent whose range is worth a grid: the only one, or else the last to bet.
fn main_villain<'a>(analysis: &'a Analysis<'_>) -> Option<(Seat, &'a WeightedRange)> {
    let unheard = analysis.history.now.unheard();
    let is_only = |seat: Seat| analysis.villains == Seats::only(seat) && !unheard.contains(seat);
    let is_main = |seat: Seat| is_only(seat) || analysis.spot.memory.initiative == Some(seat);
    analysis.ranges.iter().find(|(seat, _)| is_main(*seat)).map(|(seat, range)| (*seat, range))
}

fn villain_grid(analysis: &Analysis<'_>, seat: Seat, range: &WeightedRange) -> Block {
    let public = analysis.spot.public;
    let highest = range.hands.iter().map(|&(_, weight)| weight).fold(0.0, f32::max);
    range_grid(
        message!("{}'s likely range", "{} 的可能范围", analysis.name(seat)),
        vec![(message!("In range", "在范围内"), Shade::Call)],
        range.hands.iter().map(|&(hole, weight)| (hole, vec![weight / highest])),
        analysis.spot.hole.bits() | card_bits(public.board()),
        None,
    )
}

/// Draws the strategy of the seat's whole range. A cell is as full as its hands are likely.
fn strategy_grid(analysis: &Analysis<'_>, play: &RangePlay) -> Block {
    let first_bet = play.actions.iter().take_while(|action| !matches!(action, Action::RaiseTo(_))).count();
    // Bets share three shades, by size, so the largest ones may share an entry.
    let entries = play.actions.len().min(first_bet + 3);
    let entry = |at: usize| {
        let name = action_name(play.actions[at], analysis);
        let shade = match play.actions[at] {
            Action::Fold => Shade::Fold,
            Action::Call => Shade::Call,
            Action::RaiseTo(_) => [Shade::Large, Shade::Medium, Shade::Small][entries - 1 - at],
        };
        if at + 1 == entries && entries < play.actions.len() {
            (Message::new(|lang| tr!(lang, "{} or more", "{} 或更多", name.get(lang))), shade)
        } else {
            (name, shade)
        }
    };
    let highest = play.hands.iter().map(|hand| hand.weight).fold(f32::MIN_POSITIVE, f32::max);
    let hands = play.hands.iter().map(|hand| {
        let mut shares = vec![0.0; entries];
        // The square root keeps unlikely hands visible.
        let size = (hand.weight / highest).sqrt();
        for (at, chance) in hand.chances.iter().enumerate() {
            shares[at.min(entries - 1)] += size * chance;
        }
        (hand.hole, shares)
    });
    range_grid(
        message!("Sound play for your range", "你整个范围的均衡打法"),
        (0..entries).map(entry).collect(),
        hands,
        card_bits(analysis.spot.public.board()),
        Some(analysis.spot.hole),
    )
}

fn opening_ranges(analysis: &Analysis<'_>) -> Block {
    let public = analysis.spot.public;
    let opens = Blueprint::shipped().opens(&analysis.history.opening).into_iter();
    let ranges: Vec<String> =
        opens.map(|(seat, share)| format!("{} {}", public.position(seat), percent(share))).collect();
    Block::Facts(vec![fact(Words("Usual opens", "各位置开池范围"), |lang| {
        ranges.join(lang.pick(", ", "，"))
    })])
}
