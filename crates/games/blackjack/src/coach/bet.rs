//! Advice on how much to bet, from the player's edge and the Kelly criterion.

use qipai_engine::{Message, message};
use qipai_parts::Block;

use crate::bots::kelly_bet;
use crate::rules::{Action, View};
use crate::values::Calculator;

/// An edge smaller than this either way is called an even game.
const EVEN_MARGIN: f64 = 0.001;

/// Returns the advised bet with its reason, and the contents of the advice panel.
pub(super) fn advise(view: &View) -> ((Action, Message), Vec<Block>) {
    let mut calculator = Calculator::new(view.options());
    let is_dealt = !view.dealer.is_empty();
    let edge = if is_dealt { calculator.dealt_edge(view) } else { calculator.next_round_edge(view) };
    let min = view.setup.bet_range().0;
    let size = format!("{:.1}%", 100.0 * edge.abs());
    let bet = kelly_bet(view, edge);
    let line = match bet {
        Action::Bet(chips) if chips > min => {
            message!("Bet {chips}: you have an edge of about {size}.", "下注 {chips}：你约有 {size} 的优势。")
        }
        _ if edge.abs() < EVEN_MARGIN => {
            message!("Bet the minimum, {min}: the game is about even.", "下最小注 {min}：双方基本持平。")
        }
        _ if edge > 0.0 => message!(
            "Bet the minimum, {min}: an edge of about {size} is too thin for more.",
            "下最小注 {min}：优势只有约 {size}，不值得多下。"
        ),
        _ => message!(
            "Bet the minimum, {min}: the house has an edge of about {size}.",
            "下最小注 {min}：庄家约有 {size} 的优势。"
        ),
    };
    let worth = (message!("Expected profit", "期望收益"), Message::raw(format!("{:+.2}%", 100.0 * edge)));
    let sizing = message!(
        "Bet more only with an edge, and then about that share of your bankroll. Earlier wins and losses change nothing.",
        "有优势才加注，优势有几个百分点，就下本金的几个百分点。之前的输赢不影响下一局。"
    );
    let source = if is_dealt {
        message!("Exact for these cards, with the best play.", "按这手牌的最佳打法精确计算。")
    } else {
        message!("An estimate from the cards left, with the best play.", "按剩余的牌和最佳打法估算。")
    };
    ((bet, line), vec![Block::Facts(vec![worth]), Block::Text(sizing), Block::Note(source)])
}
