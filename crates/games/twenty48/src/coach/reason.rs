//! Explains a rating by what a player can see on the board: corners, merges, free cells and the risk of being
//! stuck.

use qipai_engine::{Lang, Message, Words, percent, tr};

use super::rating::{HORIZON, RatedMove};
use crate::rules::Board;

const CORNERS: [usize; 4] = [0, 3, 12, 15];
/// A smaller risk, or difference in risk or health, goes unmentioned.
const SLIGHT: f64 = 0.005;
/// Tiles below this one are not mentioned, since it hardly matters where they stand.
const BIG_TILE: u32 = 32;
/// A move that loses less health than this is only a shade worse.
const SHADE: f64 = 2.0 * SLIGHT;
/// This much extra risk is given as the reason why a move is worse.
const NOTABLE_RISK: f64 = 4.0 * SLIGHT;

/// Whether a largest tile stands in a corner.
fn is_cornered(board: Board) -> bool {
    CORNERS.iter().any(|&cell| board.tiles()[cell] == board.largest())
}

fn leaves_corner(board: Board, rated: &RatedMove) -> bool {
    board.largest() >= BIG_TILE && is_cornered(board) && !is_cornered(rated.after)
}

fn gains_corner(board: Board, rated: &RatedMove) -> bool {
    rated.after.largest() >= BIG_TILE && !is_cornered(board) && is_cornered(rated.after)
}

/// The largest tile that a move makes by merging.
fn largest_merge(board: Board, rated: &RatedMove) -> Option<u32> {
    let count = |board: Board, tile| board.tiles().into_iter().filter(|&other| other == tile).count();
    let is_new = |&tile: &u32| tile > 0 && count(rated.after, tile) > count(board, tile);
    rated.after.tiles().into_iter().filter(is_new).max()
}

/// The move as an instruction that starts a sentence.
fn imperative(rated: &RatedMove, lang: Lang) -> &'static str {
    [Words("Left", "向左"), Words("Right", "向右"), Words("Up", "向上"), Words("Down", "向下")]
        [rated.direction as usize]
        .get(lang)
}

/// The remarks under a direction's bar, if there are any.
pub(super) fn detail(board: Board, rated: &RatedMove) -> Option<Message> {
    let top = rated.after.largest();
    let risk = percent(rated.risk);
    let words = Message::new(|lang| {
        let parts = [
            (rated.gained > 0).then(|| tr!(lang, "scores {}", "得 {} 分", rated.gained)),
            leaves_corner(board, rated).then(|| tr!(lang, "the {top} leaves its corner", "{top} 离开角落")),
            gains_corner(board, rated).then(|| tr!(lang, "the {top} reaches a corner", "{top} 回到角落")),
            (rated.risk >= SLIGHT).then(|| tr!(lang, "{risk} risk of being stuck", "{risk} 会卡死")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(lang.pick("; ", "；"))
    });
    (!words.get(Lang::En).is_empty()).then_some(words)
}

/// Advises the best move, and says what sets it apart from the next best.
pub(super) fn why_best(board: Board, best: &RatedMove, second: Option<&RatedMove>) -> Message {
    let top = best.after.largest();
    Message::new(|lang| {
        let why = match (second, largest_merge(board, best)) {
            (None, _) => tr!(lang, "it is the only move", "只有这一步能走"),
            (Some(_), _) if best.risk > 1.0 - SLIGHT => {
                tr!(lang, "but no move can save this board", "不过怎么走都难免卡死")
            }
            (Some(second), _) if second.risk > best.risk + SLIGHT => {
                tr!(lang, "it is less likely to get you stuck", "更不容易卡死")
            }
            (Some(second), _) if best.health - second.health < SLIGHT => {
                tr!(
                    lang,
                    "a close call, and {} will do too",
                    "差别很小，向{}也行",
                    second.direction.name().get(lang)
                )
            }
            _ if gains_corner(board, best) => tr!(lang, "it puts the {top} in a corner", "把 {top} 送进角落"),
            (Some(second), Some(tile)) if tile >= BIG_TILE && largest_merge(board, second) < Some(tile) => {
                tr!(lang, "it merges to {tile}", "合出 {tile}")
            }
            (Some(second), _) if leaves_corner(board, second) && !leaves_corner(board, best) => {
                tr!(lang, "it keeps the {top} in its corner", "让 {top} 留在角落")
            }
            (Some(second), _) if best.after.empty_count() > second.after.empty_count() => {
                tr!(lang, "it frees more cells", "腾出更多空格")
            }
            _ => tr!(lang, "it lines the tiles up best for merging", "方块排得最顺，便于接着合并"),
        };
        tr!(lang, "{}: {why}.", "{}：{why}。", imperative(best, lang))
    })
}

/// Says why `played` is worse than `best`.
pub(super) fn why_worse(board: Board, best: &RatedMove, played: &RatedMove) -> Message {
    let top = board.largest();
    let free_after_best = best.after.empty_count();
    let free_after_played = played.after.empty_count();
    Message::new(|lang| {
        let better = imperative(best, lang);
        let worse = imperative(played, lang);
        match largest_merge(board, best) {
            _ if best.health - played.health < SHADE => {
                tr!(lang, "{better} is only a shade better.", "{better}只是略好一点。")
            }
            _ if played.risk > best.risk + NOTABLE_RISK => tr!(
                lang,
                "{worse} runs a {} risk of being stuck within {HORIZON} moves. {better} runs {}.",
                "{worse}有 {} 会在 {HORIZON} 步内卡死，{better}是 {}。",
                percent(played.risk),
                percent(best.risk)
            ),
            _ if leaves_corner(board, played) && !leaves_corner(board, best) => tr!(
                lang,
                "{worse} pulls the {top} out of its corner, and a new tile may take its place. {better} keeps it there.",
                "{worse}让 {top} 离开角落，新方块可能占住那里。{better}则不会。"
            ),
            _ if gains_corner(board, best) && !gains_corner(board, played) => tr!(
                lang,
                "{better} puts the largest tile in a corner, out of the way of the small ones.",
                "{better}能把最大的方块送进角落，不挡小方块的路。"
            ),
            Some(tile) if tile >= BIG_TILE && largest_merge(board, played) < Some(tile) => {
                tr!(lang, "{better} merges to {tile} while it can.", "{better}能趁现在合出 {tile}。")
            }
            _ if free_after_best > free_after_played => tr!(
                lang,
                "{better} leaves more room: {} free cells against {}.",
                "{better}留出的空格更多：{} 格比 {} 格。",
                free_after_best,
                free_after_played
            ),
            _ => tr!(
                lang,
                "{worse} leaves the tiles harder to merge a few moves on. {better} keeps them in better order.",
                "{worse}几步之后方块更乱，不好合并。{better}排得更顺。"
            ),
        }
    })
}
