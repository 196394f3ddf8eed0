//! What each hidden piece may be, and how an attack on it would end.

use qipai_engine::{Lang, Message, Words, message, tr};
use qipai_parts::{Bar, Block, Panel};

use super::common::{action_name, percent};
use crate::bots::belief::{Belief, exchange, is_sheltered};
use crate::rules::{Action, Kind, Outcome, Piece, Point, for_each_move};

const ATTACKS_SHOWN: usize = 6;
const RANKS_SHOWN: usize = 6;

/// A possible attack, and the probability of each way in which it can end.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    from: Point,
    to: Point,
    pub(super) wins: f32,
    /// Both pieces die.
    trades: f32,
    loses: f32,
    pub(super) takes_flag: f32,
    /// The expected material from this one fight.
    pub(super) gain: f32,
}

impl Attack {
    /// Returns `None` if the move starts no fight.
    pub(super) fn new(belief: &Belief<'_>, kind: Kind, from: Point, to: Point) -> Option<Attack> {
        let public = belief.public;
        let target = public.cells[to].filter(|_| !is_sheltered(public, to))?;
        let chance = |outcome| {
            belief.expectation(target, |other| {
                f32::from(kind.attacks(other, public.variant().bomb_takes_flag) == outcome)
            })
        };
        let [wins, trades, loses] = [Outcome::Win, Outcome::Both, Outcome::Lose].map(chance);
        let takes_flag = belief.marginals[target.index()][Kind::Flag as usize];
        let gain = belief.expectation(target, |other| exchange(kind, other));
        Some(Attack { from, to, wins, trades, loses, takes_flag, gain })
    }

    /// Such as `wins 60%, both fall 10%, loses 30%`.
    pub(super) fn words(&self, lang: Lang) -> String {
        let ends = [
            (Words("takes the flag", "扛旗"), self.takes_flag),
            (Words("wins", "吃掉"), if self.wins > self.takes_flag { self.wins } else { 0.0 }),
            (Words("both fall", "打兑"), self.trades),
            (Words("loses", "撞死"), self.loses),
        ];
        let ends = ends.into_iter().filter(|&(_, chance)| chance > 0.0);
        let ends: Vec<_> =
            ends.map(|(end, chance)| format!("{} {}", end.get(lang), percent(chance))).collect();
        ends.join(lang.pick(", ", "，"))
    }

    fn bar(&self, belief: &Belief<'_>) -> Bar {
        Bar {
            label: action_name(belief.view, Action::Move(self.from, self.to)),
            figure: Message::raw(percent(self.wins)),
            length: Some(f64::from(self.wins).clamp(0.0, 1.0)),
            detail: Some(Message::new(|lang| self.words(lang))),
            is_best: false,
        }
    }
}

/// The seat's attacks as the board stands, the most promising first.
fn attacks(belief: &Belief<'_>) -> Vec<Attack> {
    let mut attacks = Vec::new();
    for_each_move(belief.public, &belief.view.ranks, belief.seat, |kind, from, to| {
        if let Some(attack) = Attack::new(belief, kind, from, to) {
            attacks.push(attack);
        }
    });
    let promise = |attack: &Attack| attack.takes_flag + attack.wins + attack.trades / 2.0;
    attacks.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
    attacks
}

pub(super) fn panel(belief: &Belief<'_>) -> Panel {
    let bars: Vec<Bar> =
        attacks(belief).iter().take(ATTACKS_SHOWN).map(|attack| attack.bar(belief)).collect();
    let blocks = if bars.is_empty() {
        vec![Block::Text(message!("No enemy is within reach.", "现在碰不到敌子。"))]
    } else {
        let note = message!(
            "The chance of winning each fight, estimated from the fights so far, and from where each piece began and how it has behaved.",
            "吃掉对方的概率，根据已有的交战、棋子的起始位置和走法估计。"
        );
        vec![Block::Bars(bars), Block::Note(note)]
    };
    Panel { key: "attacks", title: Words("Attacks", "碰子胜算"), blocks }
}

/// The details that the page shows for a point. Every hidden piece has them, and so does every piece that the
/// seat can attack.
pub(super) fn spots(belief: &Belief<'_>) -> Vec<(String, Vec<Block>)> {
    let public = belief.public;
    let attacks = attacks(belief);
    let spot = |(piece, point): (Piece, Point)| {
        let mut blocks = Vec::new();
        if belief.view.ranks[piece.index()].is_none() {
            blocks.extend(ranks(belief, piece));
        }
        let bars: Vec<Bar> =
            attacks.iter().filter(|attack| attack.to == point).map(|attack| attack.bar(belief)).collect();
        if !bars.is_empty() {
            blocks.extend([Block::Text(message!("If you attack it:", "如果去碰它：")), Block::Bars(bars)]);
        }
        (!blocks.is_empty()).then(|| (point.to_string(), blocks))
    };
    public.pieces().filter_map(spot).collect()
}

/// A bar for each of the likeliest kinds of `piece`, and one for the rest together.
fn ranks(belief: &Belief<'_>, piece: Piece) -> Vec<Block> {
    let kinds = belief.own.kinds(piece);
    let chance = |kind: Kind| belief.marginals[piece.index()][kind as usize];
    let mut likely: Vec<Kind> = kinds.iter().collect();
    likely.sort_by(|&one, &other| chance(other).total_cmp(&chance(one)));
    let bar = |kinds: &[Kind]| {
        let names = |lang: Lang| {
            kinds.iter().map(|kind| kind.name().get(lang)).collect::<Vec<_>>().join(lang.pick(", ", "、"))
        };
        let chance: f32 = kinds.iter().copied().map(chance).sum();
        Bar {
            label: if kinds.len() == 1 { Message::new(names) } else { message!("others", "其他") },
            figure: Message::raw(percent(chance)),
            length: Some(f64::from(chance).clamp(0.0, 1.0)),
            detail: (kinds.len() > 1).then(|| Message::new(names)),
            is_best: false,
        }
    };
    let (first, rest) = likely.split_at(likely.len().min(RANKS_SHOWN));
    let mut bars: Vec<Bar> = first.chunks(1).map(bar).collect();
    if !rest.is_empty() {
        bars.push(bar(rest));
    }
    let note = Message::new(|lang| match kinds.certain() {
        Some(_) => tr!(lang, "Certain, from the game so far.", "根据已有的信息可以确定。"),
        None => tr!(lang, "Estimates. A rank that is not listed is ruled out.", "估计值。未列出的已经排除。"),
    });
    vec![Block::Bars(bars), Block::Note(note)]
}
