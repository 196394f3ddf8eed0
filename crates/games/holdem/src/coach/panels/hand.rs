//! The "Your hand" panel: the starting hand's rank, the made hand, its draws and its role.

use qipai_engine::{InfoState, Lang, Message, Words, percent, tr};
use qipai_parts::Block;

use super::wording::{fact, listed, to_message, top_share};
use crate::cards::{
    Board, COMBOS, CardSet, Hole, Strength, all_holes, card_bits, grid_cell, hand_name, percentile,
};
use crate::coach::analysis::Analysis;
use crate::coach::draws::{Draws, pair_name};
use crate::coach::role::HandRole;
use crate::rules::Holdem;

/// Builds the panel. With `gto`, it also gives the hand's role and its place in the seat's own range.
pub(super) fn blocks(
    hole: Hole,
    info: &InfoState<'_, Holdem>,
    analysis: Option<&Analysis<'_>>,
    gto: bool,
) -> Vec<Block> {
    let board = info.view.public.board();
    let (share, combinations) = starting_rank(hole);
    let mut facts = vec![fact(Words("Starting hand", "起手牌"), |lang| {
        let name = hole.class_name();
        let top = top_share(share);
        tr!(lang, "{name}, top {top} ({combinations} combos)", "{name}，前 {top}（{combinations} 种组合）")
    })];
    if !board.is_empty() {
        facts.push(fact(Words("Made hand", "成牌"), |lang| match pair_name(hole, board) {
            Some(pair) => tr!(lang, "{} ({})", "{}（{}）", made_hand(hole, board, lang), pair.get(lang)),
            None => made_hand(hole, board, lang),
        }));
    }
    let Some(analysis) = analysis.filter(|analysis| !analysis.is_preflop()) else {
        return vec![Block::Facts(facts)];
    };
    facts.extend(draw_facts(&analysis.draws, board));
    let role = gto.then(|| HandRole::of(analysis));
    if let Some(role) = role {
        let strength = |hole: Hole| CardSet::default().with(board).with(&hole.0).strength();
        let range = analysis.history.now.range(info.seat, card_bits(board));
        let above = range.share(|other| strength(other) > strength(hole));
        // No hand is above the best of a range, so the floor makes that one read as the top 1%.
        let standing = top_share(above.max(0.01));
        facts.push(fact(Words("Role", "范围角色"), |lang| role.name().get(lang).into()));
        facts.push(fact(Words("In your range", "在你的范围中"), |lang| {
            tr!(lang, "top {standing}", "前 {standing}")
        }));
    }
    let mut blocks = vec![Block::Facts(facts)];
    if let Some(role) = role {
        blocks.push(Block::Text(to_message(role.description())));
    }
    if analysis.draws.outs > 0 {
        let note = Words("An out improves your hand, but may not win.", "补牌能让牌力变强，但不一定能赢。");
        blocks.push(Block::Note(to_message(note)));
    }
    blocks
}

fn draw_facts(draws: &Draws, board: &Board) -> Vec<(Message, Message)> {
    let names = draws.names();
    let outs = draws.outs;
    let [next, river] = draws.chances.map(percent);
    let mut facts = Vec::new();
    if !names.is_empty() {
        facts.push(fact(Words("Draws", "听牌"), |lang| listed(&names, lang)));
    }
    if outs > 0 {
        facts.push(fact(Words("Outs", "补牌"), |lang| match board.len() {
            3 => tr!(
                lang,
                "{outs}: {next} on the turn, {river} by the river",
                "{outs} 张：转牌 {next}，到河牌 {river}"
            ),
            _ => tr!(lang, "{outs}: {next} on the river", "{outs} 张：河牌 {next}"),
        }));
    }
    facts
}

/// Returns the share of all 1,326 combos that are this good or better, and the number of combos of this
/// starting hand.
fn starting_rank(hole: Hole) -> (f32, usize) {
    let combinations = all_holes().filter(|&other| grid_cell(other) == grid_cell(hole)).count();
    // `percentile` counts only half of the hand's own class, so the other half is added.
    (percentile(hole) + combinations as f32 / 2.0 / COMBOS as f32, combinations)
}

fn made_hand(hole: Hole, board: &Board, lang: Lang) -> String {
    hand_name(&[&hole.0[..], board].concat(), lang)
}

/// Names the hand briefly, to be the subject of a sentence.
pub(super) fn short_name(analysis: &Analysis<'_>, lang: Lang) -> String {
    let hole = analysis.spot.hole;
    let board = analysis.spot.public.board();
    let draw = analysis.draws.main_name();
    let own = Strength::of(&[&hole.0[..], board].concat());
    let shared = Strength::of(board);
    match (pair_name(hole, board), draw) {
        _ if analysis.is_preflop() => hole.class_name(),
        (Some(pair), Some(draw)) => tr!(lang, "{} with a {}", "{}加{}", pair.get(lang), draw.get(lang)),
        (Some(pair), None) => pair.get(lang).into(),
        // The name is cut at its comma, so that "two pair, kings and fours" becomes "two pair".
        (None, _) if own.category() > shared.category() => {
            made_hand(hole, board, lang).split([',', '，']).take(1).collect()
        }
        (None, Some(draw)) => tr!(lang, "a {}", "{}", draw.get(lang)),
        (None, None) if board.len() == 5 && own == shared => {
            tr!(lang, "the board's hand", "公共牌的牌型")
        }
        // The hole cards do not raise the board's category, so they are named by themselves.
        (None, None) => hand_name(&hole.0, lang),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suited_and_offsuit_hands_are_counted_apart() {
        let rank = |text| starting_rank(Hole::read(text).unwrap().unwrap());
        assert_eq!(["AsAh", "AsKs", "AsKh"].map(|text| rank(text).1), [6, 4, 12]);
        assert!((rank("AsAh").0 - 6.0 / 1326.0).abs() < 1e-6 && (rank("3s2h").0 - 1.0).abs() < 1e-6);
    }
}
