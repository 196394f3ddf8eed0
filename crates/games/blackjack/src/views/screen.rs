//! The table in the terminal.

use qipai_engine::{Card, Game, InfoState, Lang, Words, tr};
use qipai_parts::{Ink, Line, Screen, Tone, card_face};

use crate::rules::hand::is_two_card_21;
use crate::rules::{Action, Blackjack, CHIP, Cents, Event, HandValue, Phase, View, money};
use crate::views::text::{action_words, bankrolls, count_words, outcome_words};

impl Screen for Blackjack {
    const TYPING: Words = Words(
        "25  min  max\tbet that many chips\n\
         h  s\thit, stand\n\
         d  p  r\tdouble, split, surrender\n\
         y  n\ttake insurance, or not",
        "25  min  max\t下注\n\
         h  要牌  s  停牌\t要牌、停牌\n\
         d  加倍  p  分牌  r  投降\t加倍、分牌、投降\n\
         y  n\t买或不买保险",
    );
    const HINT: &'static str = "t";

    fn table(view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        let title = view.options().profile(lang).into_iter().take(2).collect::<Vec<_>>().join(" · ");
        let mut lines = vec![Line::heading(Line::new(Tone::Faint, title))];
        if !view.dealer.is_empty() {
            let back = (Ink::Blue, ["▒▒".to_string(), "▒▒".to_string()]);
            let hole = (view.dealer.len() == 1).then(|| view.hole.map_or(back, card_face));
            let label =
                Line::new(Tone::Strong, dealer(lang)).gap(2).join(count_line(&view.dealer, true, lang));
            lines.extend(labelled(
                view.dealer.iter().map(|card| card_face(*card)).chain(hole),
                label,
                Line::default(),
            ));
        }
        for (at, hand) in view.hands.iter().enumerate().filter(|(_, hand)| !hand.cards.is_empty()) {
            let is_active = view.is_split() && at == usize::from(view.active) && view.phase == Phase::Playing;
            let label =
                Line::new(if is_active { Tone::Accent } else { Tone::Strong }, owner(view, at, names));
            let label = label.gap(2).join(count_line(&hand.cards, !view.is_split(), lang));
            let label = label.put(Tone::Accent, if is_active { "  ◀" } else { "" });
            let stake = (hand.stake > 0).then(|| tr!(lang, "bet {}", "赌注 {}", money(hand.stake)));
            let stake = Line::new(Tone::Faint, stake.unwrap_or_default());
            lines.extend(labelled(hand.cards.iter().map(|card| card_face(*card)), label, stake));
        }
        let insured =
            (view.insurance > 0).then(|| tr!(lang, "insurance {}", "保险 {}", money(view.insurance)));
        let purse: Vec<String> = bankrolls(view, lang).into_iter().chain(insured).collect();
        lines.extend((!purse.is_empty()).then(|| Line::plain(format!("  {}", purse.join(" · ")))));
        lines
    }

    fn narrate(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        let width = Line::plain(&names[0]).width().max(4) + 4;
        let by = |name: &str| Line::default().gap(2).join(Line::new(Tone::Strong, name).pad(width));
        let player = |hand: u8| by(&owner(view, hand.into(), names));
        let holding =
            |cards: &[Card], unsplit| Line::cards(cards).gap(1).join(count_line(cards, unsplit, lang));
        vec![match *event {
            Event::Shuffled => Line::new(Tone::Faint, lang.pick("  The shoe is shuffled.", "  洗牌。")),
            Event::Dealt { player: cards, up } => {
                return vec![
                    by(dealer(lang)).join(Line::cards(&[up])),
                    player(0).join(holding(&cards, true)),
                ];
            }
            Event::Acted { hand, action } => player(hand).put(Tone::Plain, action_words(action, lang)),
            Event::Drew { hand, .. } => {
                player(hand).join(holding(&view.hands[usize::from(hand)].cards, false))
            }
            Event::Peeked => by(dealer(lang)).put(Tone::Faint, lang.pick("no blackjack", "不是黑杰克")),
            Event::Revealed { .. } => by(dealer(lang)).join(holding(&view.dealer[..2], true)),
            Event::DealerDrew { .. } => by(dealer(lang)).join(holding(&view.dealer, true)),
            Event::InsuranceSettled { net } => {
                by(&names[0]).put(Tone::Plain, lang.pick("insurance ", "保险 ")).join(signed(net))
            }
            Event::Settled { hand, outcome, net } => {
                let line = player(hand).put(Tone::Plain, outcome_words(outcome).get(lang));
                if net == 0 { line } else { line.gap(1).join(signed(net)) }
            }
            Event::Over => return standing(view, lang),
        }]
    }

    fn ask(view: &View, _: &[String], lang: Lang) -> Line {
        let (least, most) = view.setup.bets();
        let key = |line: Line, (key, words): (&str, String)| {
            line.put(Tone::Accent, key).gap(1).put(Tone::Plain, words).gap(3)
        };
        match view.phase {
            Phase::Betting => {
                Line::plain(tr!(lang, "Your bet, {least} to {most}?", "请下注（{least} 至 {most}）"))
            }
            Phase::Insurance => [
                ("y", tr!(lang, "insure for {}", "花 {} 买保险", money(view.bet / 2))),
                ("n", action_words(Action::Decline, lang)),
            ]
            .into_iter()
            .fold(Line::default(), key),
            _ => Action::PLAYS
                .into_iter()
                .zip(["h", "s", "d", "p", "r"])
                .filter(|&(action, _)| view.check_action(action).is_ok())
                .map(|(action, letter)| (letter, action_words(action, lang)))
                .fold(Line::default(), key),
        }
    }

    fn show(_: &View, action: &Action, lang: Lang) -> Line {
        Line::new(Tone::Strong, action_words(*action, lang))
    }

    fn usual(view: &View) -> Option<Action> {
        (view.phase == Phase::Betting).then(|| Action::Bet(view.usual_bet()))
    }

    fn counter(info: &InfoState<'_, Self>, lang: Lang) -> Vec<Line> {
        let count = info.view.running_count();
        let words = |left| {
            tr!(
                lang,
                "  {left} cards unseen · Hi-Lo count {count:+}",
                "  未见的牌 {left} 张 · Hi-Lo 计数 {count:+}"
            )
        };
        info.view.cards_left().map(|left| Line::new(Tone::Faint, words(left))).into_iter().collect()
    }
}

fn dealer(lang: Lang) -> &'static str {
    lang.pick("Dealer", "庄家")
}

/// The player's name, with the hand's number after a split.
fn owner(view: &View, hand: usize, names: &[String]) -> String {
    if view.is_split() { format!("{} {}", names[0], hand + 1) } else { names[0].clone() }
}

pub(crate) fn count_line(cards: &[Card], unsplit: bool, lang: Lang) -> Line {
    match HandValue::of(cards) {
        _ if unsplit && is_two_card_21(cards) => Line::new(Tone::Accent, lang.pick("blackjack", "黑杰克")),
        _ if cards.len() < 2 => Line::default(),
        count => Line::new(if count.is_bust() { Tone::Bad } else { Tone::Plain }, count_words(count, lang)),
    }
}

fn labelled(cards: impl Iterator<Item = (Ink, [String; 2])>, upper: Line, lower: Line) -> Vec<Line> {
    let labels = [Line::default(), upper, lower, Line::default()];
    Line::fan(cards).into_iter().zip(labels).map(|(cards, label)| cards.pad(18).gap(2).join(label)).collect()
}

fn signed(cents: Cents) -> Line {
    Line::new(if cents < 0 { Tone::Bad } else { Tone::Good }, format!("{:+}", money(cents)))
}

fn standing(view: &View, lang: Lang) -> Vec<Line> {
    let total = tr!(lang, "total {:+}", "总输赢 {:+}", money(view.setup.won + view.net));
    let figures: Vec<String> = bankrolls(view, lang).into_iter().chain([total]).collect();
    [Line::new(Tone::Faint, format!("  {}", figures.join(" · ")))]
        .into_iter()
        .chain(last_word(view, lang))
        .collect()
}

/// Who is broke, if the table cannot go on.
pub(crate) fn last_word(view: &View, lang: Lang) -> Option<Line> {
    let is_broke = view.free_chips().is_some_and(|purse| purse < view.options().min_bet * CHIP);
    (Blackjack { view: view.clone(), hole: None }).next().is_none().then(|| match is_broke {
        true => Line::new(
            Tone::Bad,
            lang.pick("  The bankroll is gone. The dealer wins.", "  本金输光，庄家获胜。"),
        ),
        false => Line::new(Tone::Good, lang.pick("  The dealer is broke!", "  庄家输光了！")),
    })
}
