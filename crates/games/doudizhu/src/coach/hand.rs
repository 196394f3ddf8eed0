//! The panel of the hand's plays, and the unseen cards that can still beat each.

use qipai_engine::{Lang, Message, Seat, Words, message, tr};
use qipai_parts::{Block, Panel};

use super::split::split_hand;
use crate::rules::{Cards, Pattern, Play, Rank, SEATS, View, for_each_play};

/// When more plays than this can answer, only the lowest is named, with "or higher".
const MAX_LISTED: usize = 3;

/// The plays among the unseen cards that beat `play` and are not too long for an opponent to hold, one for
/// each rank. They are the bombs if `bombs` is set, and otherwise the rest.
fn answers(view: &View, seat: Seat, play: Play, bombs: bool) -> Vec<Play> {
    let public = &view.public;
    let mut found = Vec::<Play>::new();
    let is_opponent =
        |&other: &Seat| other != seat && (public.landlord.is_none() || !public.same_side(other, seat));
    let most_held = Seat::all(SEATS).filter(is_opponent).map(|other| u32::from(public.left[other])).max();
    for_each_play(view.unseen(), Some(play), |answer| {
        let is_new = found.last().is_none_or(|last| last.rank != answer.rank);
        if answer.is_bomb() == bombs && Some(answer.cards.len()) <= most_held && is_new {
            found.push(answer);
        }
    });
    found
}

/// The bombs that an opponent may hold.
pub(super) fn bombs_out(view: &View, seat: Seat) -> Vec<Play> {
    // Every bomb beats a single.
    Play::of(Cards::of(Rank::TWO, 1)).map_or(Vec::new(), |single| answers(view, seat, single, true))
}

pub(super) fn panel(view: &View, seat: Seat) -> Panel {
    let split = split_hand(view.hand());
    let bombs = bombs_out(view, seat);
    let fact = |&play: &Play| {
        let answers = answers(view, seat, play, play.is_bomb());
        let beaten_by = Message::new(|lang| match &answers[..] {
            [] if play.is_bomb() || bombs.is_empty() => tr!(lang, "nothing", "最大"),
            [] => tr!(lang, "only a bomb", "只怕炸弹"),
            [lowest, ..] if answers.len() > MAX_LISTED => {
                tr!(lang, "{} or higher", "{} 及以上", short_name(*lowest, lang))
            }
            _ => list(&answers, lang),
        });
        (Message::new(|lang| play.faces(lang)), beaten_by)
    };
    let heading = message!("Each play, and what can still beat it:", "每一手牌，以及外面还有什么能压它：");
    let bombs_out = Message::new(|lang| match bombs.len() {
        0 => tr!(lang, "No bomb can be out against you.", "对手不可能有炸弹了。"),
        _ => {
            let name = |bomb: &Play| match bomb.pattern {
                Pattern::Rocket => lang.pick("the rocket", "王炸"),
                _ => bomb.rank.face(lang),
            };
            let names: Vec<_> = bombs.iter().map(name).collect();
            tr!(
                lang,
                "Bombs that may be out: {}.",
                "外面可能有的炸弹：{}。",
                names.join(lang.pick(", ", "、"))
            )
        }
    });
    let blocks =
        vec![Block::Text(heading), Block::Facts(split.iter().map(fact).collect()), Block::Text(bombs_out)];
    Panel { key: "hand", title: Words("Your hand", "手牌分析"), blocks }
}

fn list(plays: &[Play], lang: Lang) -> String {
    plays.iter().map(|&play| short_name(play, lang)).collect::<Vec<_>>().join(lang.pick(", ", "、"))
}

/// Names a play without its kickers, and a chain by its ends.
fn short_name(play: Play, lang: Lang) -> String {
    let [body, _] = play.parts();
    let group = |rank: Rank| rank.face(lang).repeat(body.count(rank).into());
    match body.iter().last() {
        _ if play.pattern == Pattern::Rocket => tr!(lang, "the rocket", "王炸"),
        Some(high) if play.chain_len > 1 => format!("{}–{}", group(play.rank), group(high)),
        _ => body.faces(lang),
    }
}
