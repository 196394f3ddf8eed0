//! What each opponent is likely to hold, and how the hand does against it.

use qipai_engine::{Lang, Message, Seat, Seats, Words, message, percent, tr};
use qipai_parts::{Bar, Block, Shade};

use super::grid::grid;
use super::{action_name, fact, said, top};
use crate::bots::ranges::Read;
use crate::bots::river::{self, Solved};
use crate::bots::{Felt, Holding, SOUND, opening_range};
use crate::cards::bits;
use crate::coach::chart::Chart;
use crate::coach::choice::{Basis, Choice};
use crate::coach::options::Line;
use crate::coach::study::{SAMPLES, Study};
use crate::equity::margin;
use crate::range::{all_holes, percentile};
use crate::{Card, Deed, NodeHand, RiverMove};

pub(super) fn blocks(study: &Study<'_>, choice: Option<&Choice>, gto: bool) -> Vec<Block> {
    let rivals = study.reads.iter().filter(|(seat, _)| study.rivals.contains(*seat));
    let mut bars: Vec<Bar> = rivals.map(|(seat, read)| rival(study, *seat, read)).collect();
    if bars.len() > 1 {
        bars.push(bar(study, message!("Against all {}", "对全部 {} 人", bars.len()), study.equity, None));
    }
    let mut blocks = vec![Block::Bars(bars)];
    if let Some(solved) = &study.solved {
        blocks.push(strategy_grid(study, solved));
        blocks.extend(main_rival(study).filter(|_| gto).map(|(seat, read)| rival_grid(study, seat, read)));
        blocks.push(Block::Note(message!(
            "Both ranges are estimates up to the river, and the solver's from there. The equity is counted exactly.",
            "河牌之前的范围是估算的，之后按求解器的策略推出。胜率为精确计算。"
        )));
        return blocks;
    }
    let waiting = study.reads.len() - study.rivals.len();
    if waiting > 0 {
        blocks.push(Block::Text(message!(
            "{waiting} more yet to act, with any two cards.",
            "另有 {waiting} 人尚未行动，可能是任意两张牌。"
        )));
    }
    if gto && study.is_preflop() {
        blocks.push(preflop_grid(study, choice));
        blocks.push(opening_ranges(study));
    } else if gto {
        blocks.extend(main_rival(study).map(|(seat, read)| rival_grid(study, seat, read)));
    }
    blocks.push(Block::Note(message!(
        "Estimates from position, bets and habits. Each equity is from {SAMPLES} showdowns; its 95% margin covers only that sampling.",
        "范围由位置、下注和习惯估算。每个胜率来自 {SAMPLES} 次模拟，95% 误差只包含抽样误差。"
    )));
    blocks
}

fn bar(study: &Study<'_>, label: Message, equity: f64, detail: Option<Message>) -> Bar {
    let figure = match study.solved {
        Some(_) => percent(equity),
        None => format!("{} ± {:.1}", percent(equity), 100.0 * margin(equity, SAMPLES.into())),
    };
    Bar { label, figure: Message::raw(figure), length: Some(equity), detail, is_best: false }
}

fn rival(study: &Study<'_>, seat: Seat, read: &Read) -> Bar {
    let equity = if study.rivals.len() == 1 { study.equity } else { study.equity_against(Seats::only(seat)) };
    let place = study.turn.public.position(seat);
    let detail = Message::new(|lang| match study.info.view.holes[seat] {
        Some(hole) => tr!(lang, "Shows {}.", "已亮牌 {}。", Card::spaced(&hole.0)),
        None => [Some(entry(study, seat, lang)), holdings(study, read, lang), record(study, seat, lang)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(lang.pick(" ", "")),
    });
    bar(study, message!("Equity against {place}", "对 {place} 的胜率"), equity, Some(detail))
}

fn entry(study: &Study<'_>, seat: Seat, lang: Lang) -> String {
    let (story, width) = (study.turn.memory.stories[seat], top(SOUND.width(&study.turn, seat)));
    let deed = match (story.entry, story.raises) {
        (Some(Deed::Call), 0) => Words("Limped", "溜入"),
        (Some(Deed::Call), _) => Words("Called a raise", "跟注加注"),
        (Some(Deed::Raise), ..=1) => Words("Raised", "加注"),
        (Some(Deed::Raise), _) => Words("Re-raised", "再加注"),
        _ => return tr!(lang, "Started with any two cards.", "起手可能是任意两张牌。"),
    };
    tr!(lang, "{} preflop: about the top {width}.", "翻前{}：约前 {width}。", deed.get(lang))
}

fn holdings(study: &Study<'_>, read: &Read, lang: Lang) -> Option<String> {
    let felt = (!study.is_preflop()).then(|| Felt::of(study.turn.public.board()))?;
    let share = |kinds: &[Holding]| percent(read.share(|hole| kinds.contains(&felt.holding(hole))));
    let (strong, draws) = (share(&[Holding::TopPair, Holding::Big]), share(&[Holding::Draw]));
    let (weak, air) = (share(&[Holding::SecondPair, Holding::Weak]), share(&[Holding::Nothing]));
    let draws =
        if study.is_river() { String::new() } else { tr!(lang, ", {draws} draws", "，听牌 {draws}") };
    Some(tr!(
        lang,
        "Now {strong} top pair or better, {weak} weaker{draws}, {air} nothing.",
        "现在顶对及以上 {strong}，较弱的牌 {weak}{draws}，空气 {air}。"
    ))
}

fn record(study: &Study<'_>, seat: Seat, lang: Lang) -> Option<String> {
    let folds = study.turn.memory.habits[seat].folds;
    let (done, chances) = (folds.done, folds.chances);
    (chances >= 5).then(|| {
        tr!(lang, "Has folded to {done} of {chances} bets.", "面对 {chances} 次下注弃了 {done} 次。")
    })
}

/// The last to bet, or else the only opponent.
fn main_rival<'a>(study: &'a Study<'_>) -> Option<(Seat, &'a Read)> {
    let is_main = |seat: Seat| study.reads.len() == 1 || study.turn.memory.initiative == Some(seat);
    study.reads.iter().find(|(seat, _)| is_main(*seat)).map(|(seat, read)| (*seat, read))
}

fn rival_grid(study: &Study<'_>, seat: Seat, read: &Read) -> Block {
    let (public, most) =
        (study.turn.public, read.hands.iter().map(|&(_, weight)| weight).fold(0.0, f32::max));
    grid(
        message!("{}'s likely range", "{} 的可能范围", public.position(seat)),
        vec![(message!("In range", "在范围内"), Shade::Call)],
        read.hands.iter().map(|&(hole, weight)| (hole, vec![weight / most])),
        study.turn.hole.bits() | bits(public.board()),
        None,
    )
}

/// The seat's whole range. A cell is as full as its hands are likely.
fn strategy_grid(study: &Study<'_>, solved: &Solved) -> Block {
    let (node, turn) = (&solved.node, &study.turn);
    let first_bet = node.moves.iter().take_while(|made| !matches!(made, RiverMove::BetTo(_))).count();
    // Bets share three shades, by size, so the largest ones may share an entry.
    let entries = node.moves.len().min(first_bet + 3);
    let entry = |at: usize| {
        let name = action_name(river::action(node.moves[at], turn), study);
        let shade = match node.moves[at] {
            RiverMove::Fold => Shade::Fold,
            RiverMove::Check | RiverMove::Call => Shade::Call,
            RiverMove::BetTo(_) => [Shade::Large, Shade::Medium, Shade::Small][entries - 1 - at],
        };
        match at + 1 == entries && entries < node.moves.len() {
            true => (Message::new(|lang| tr!(lang, "{} or more", "{} 或更多", name.get(lang))), shade),
            false => (name, shade),
        }
    };
    let most = node.hands.iter().map(|hand| hand.reach).fold(f32::MIN_POSITIVE, f32::max);
    let shares = |hand: &NodeHand| {
        let mut shares = vec![0.0; entries];
        // The root keeps unlikely hands in sight.
        let size = (hand.reach / most).sqrt();
        hand.strategy
            .iter()
            .enumerate()
            .for_each(|(at, chance)| shares[at.min(entries - 1)] += size * chance);
        (hand.hole, shares)
    };
    grid(
        message!("The solver's play for your range", "求解器对你整个范围的打法"),
        (0..entries).map(entry).collect(),
        node.hands.iter().map(shares),
        bits(turn.public.board()),
        Some(turn.hole),
    )
}

fn preflop_grid(study: &Study<'_>, choice: Option<&Choice>) -> Block {
    let (turn, public) = (&study.turn, study.turn.public);
    let (place, raise) = (public.position(turn.seat), (message!("Raise", "加注"), Shade::Medium));
    if choice.is_some_and(|choice| choice.basis == Basis::Chart) {
        let call = if study.is_facing_bet() { Words("Call", "跟注") } else { Words("Check", "过牌") };
        let chart = Chart::of(turn);
        let shares = |hole| [Line::Call, Line::Raise].map(|line| f32::from(chart.line(hole) == line)).into();
        let caption = match public.aggressor.map(|seat| public.position(seat)) {
            Some(raiser) => message!("{place} against {raiser}'s raise", "{place} 面对 {raiser} 的加注"),
            None => message!("{place} in an unraised pot", "无人加注时 {place} 的范围"),
        };
        let hands = all_holes().map(|hole| (hole, shares(hole)));
        return grid(caption, vec![(said(call), Shade::Call), raise], hands, 0, Some(turn.hole));
    }
    if let Some((seat, read)) = main_rival(study).filter(|_| public.aggressor.is_some()) {
        return rival_grid(study, seat, read);
    }
    let hands = all_holes().map(|hole| (hole, vec![f32::from(percentile(hole) < opening(study, turn.seat))]));
    let caption = message!("{place}'s opening range with deep stacks", "深筹码时 {place} 的开池范围");
    grid(caption, vec![raise], hands, 0, Some(turn.hole))
}

fn opening(study: &Study<'_>, seat: Seat) -> f32 {
    let public = study.turn.public;
    let behind = public.dealt.starting_after(public.big).skip_while(|&other| other != seat).skip(1).count();
    opening_range(behind, public.dealt.len() == 2)
}

fn opening_ranges(study: &Study<'_>) -> Block {
    let public = study.turn.public;
    let mut seats: Vec<Seat> = public.dealt.without(public.big).starting_after(public.big).collect();
    seats.dedup_by_key(|seat| public.position(*seat));
    let each =
        seats.iter().map(|&seat| format!("{} {}", public.position(seat), percent(opening(study, seat))));
    let ranges: Vec<String> = each.collect();
    Block::Facts(vec![fact(Words("Usual opens", "各位置开池范围"), |lang| {
        ranges.join(lang.pick(", ", "，"))
    })])
}
