//! How much to bet.

use qipai_engine::{Message, message};
use qipai_parts::Block;

use crate::bots::kelly;
use crate::rules::{Action, View};
use crate::values::Calculator;

pub(super) fn advise(view: &View) -> ((Action, Message), Vec<Block>) {
    let (mut calculator, is_dealt) = (Calculator::new(view.options()), !view.dealer.is_empty());
    let edge = if is_dealt { calculator.prospect(view) } else { calculator.coming_round(view) };
    let (least, size) = (view.setup.bets().0, format!("{:.1}%", 100.0 * edge.abs()));
    let bet = kelly(view, edge);
    let line = match bet {
        Action::Bet(chips) if chips > least => {
            message!("Bet {chips}: you have an edge of about {size}.", "下注 {chips}：你约有 {size} 的优势。")
        }
        _ if edge.abs() < 0.001 => {
            message!("Bet the minimum, {least}: the game is about even.", "下最小注 {least}：双方基本持平。")
        }
        _ if edge > 0.0 => message!(
            "Bet the minimum, {least}: an edge of about {size} is too thin for more.",
            "下最小注 {least}：优势只有约 {size}，不值得多下。"
        ),
        _ => message!(
            "Bet the minimum, {least}: the house has an edge of about {size}.",
            "下最小注 {least}：庄家约有 {size} 的优势。"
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
