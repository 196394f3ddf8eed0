//! A remote round, drawn in text.

use qipai_blackjack::HandValue;
use qipai_engine::{Card, Lang, tr};
use qipai_parts::{Ink, Line, Tone, card_face};
use qipai_rpc::{GameState, Verdict};

pub(super) fn heading(round: u64, player: u64, dealer: u64, lang: Lang) -> Line {
    let money = tr!(lang, " · you {player} · dealer {dealer}", " · 你 {player} · 庄家 {dealer}");
    Line::heading(
        Line::new(Tone::Strong, tr!(lang, "Round {round}", "第 {round} 局")).put(Tone::Plain, money),
    )
}

pub(super) fn table(state: &GameState, lang: Lang) -> Vec<Line> {
    let dealer = hand(lang.pick("Dealer", "庄家"), &state.dealer, state.verdict.is_none(), lang);
    [dealer, hand(lang.pick("You", "你"), &state.player, false, lang)].concat()
}

fn hand(owner: &str, cards: &[Card], face_down: bool, lang: Lang) -> Vec<Line> {
    let back = face_down.then(|| (Ink::Blue, ["▒▒"; 2].map(String::from)));
    let mut lines = Line::fan(cards.iter().map(|card| card_face(*card)).chain(back));
    for (line, label) in lines.iter_mut().skip(1).zip([Line::new(Tone::Strong, owner), total(cards, lang)]) {
        *line = std::mem::take(line).pad(18).gap(2).join(label);
    }
    lines
}

fn total(cards: &[Card], lang: Lang) -> Line {
    let value = HandValue::of(cards);
    let total = value.total();
    if cards.len() == 1 {
        Line::default()
    } else if value.is_bust() {
        Line::new(Tone::Bad, tr!(lang, "{total}, bust", "{total} 点，爆牌"))
    } else if value.is_soft() {
        Line::plain(tr!(lang, "soft {total}", "软 {total} 点"))
    } else {
        Line::plain(tr!(lang, "{total}", "{total} 点"))
    }
}

pub(super) fn result(state: &GameState, verdict: Verdict, bet: u64, lang: Lang) -> Line {
    match verdict {
        Verdict::PlayerWins if state.dealer_busted => {
            Line::new(Tone::Good, tr!(lang, "The dealer busts. You win {bet}.", "庄家爆牌，你赢了 {bet}。"))
        }
        Verdict::PlayerWins => Line::new(Tone::Good, tr!(lang, "You win {bet}.", "你赢了 {bet}。")),
        Verdict::DealerWins if state.player_busted => {
            Line::new(Tone::Bad, tr!(lang, "You bust and lose {bet}.", "你爆牌，输了 {bet}。"))
        }
        Verdict::DealerWins => Line::new(Tone::Bad, tr!(lang, "You lose {bet}.", "你输了 {bet}。")),
        Verdict::Push => {
            Line::new(Tone::Accent, lang.pick("A push. Your bet is returned.", "平局，赌注退回。"))
        }
    }
}
