//! The table in the terminal.

use qipai_engine::{Card, Game, InfoState, Lang, Words, tr};
use qipai_parts::{Ink, Line, Screen, Tone, card_face};

use super::text::{action_words, bankrolls, outcome_words, value_words};
use crate::rules::hand::is_two_card_21;
use crate::rules::{Action, Blackjack, CHIP, Cents, Event, HandValue, Phase, View, money};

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
    /// The usual `h` means hit here.
    const HINT: &'static str = "t";

    fn table(view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        // The title has room for only the first two of the table's rules, which begin with the payout.
        let title = view.options().profile(lang).into_iter().take(2).collect::<Vec<_>>().join(" · ");
        let mut lines = vec![Line::heading(Line::new(Tone::Faint, title))];
        if !view.dealer.is_empty() {
            let back = (Ink::Blue, ["▒▒".to_string(), "▒▒".to_string()]);
            // While the dealer shows one card, the hole card lies face down, unless this viewer sees everything.
            let hole = (view.dealer.len() == 1).then(|| view.hole.map_or(back, card_face));
            let label =
                Line::new(Tone::Strong, dealer(lang)).gap(2).join(value_line(&view.dealer, true, lang));
            lines.extend(labelled(
                view.dealer.iter().map(|card| card_face(*card)).chain(hole),
                label,
                Line::default(),
            ));
        }
        for (index, hand) in view.hands.iter().enumerate().filter(|(_, hand)| !hand.cards.is_empty()) {
            let is_active =
                view.is_split() && index == usize::from(view.active) && view.phase == Phase::Playing;
            let label =
                Line::new(if is_active { Tone::Accent } else { Tone::Strong }, owner(view, index, names));
            let label = label.gap(2).join(value_line(&hand.cards, !view.is_split(), lang));
            let label = label.put(Tone::Accent, if is_active { "  ◀" } else { "" });
            let stake = (hand.stake > 0).then(|| tr!(lang, "bet {}", "赌注 {}", money(hand.stake)));
            let stake = Line::new(Tone::Faint, stake.unwrap_or_default());
            lines.extend(labelled(hand.cards.iter().map(|card| card_face(*card)), label, stake));
        }
        let mut amounts = bankrolls(view, lang);
        if view.insurance > 0 {
            amounts.push(tr!(lang, "insurance {}", "保险 {}", money(view.insurance)));
        }
        if !amounts.is_empty() {
            lines.push(Line::plain(format!("  {}", amounts.join(" · "))));
        }
        lines
    }

    fn narrate(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        // Every line starts with a column of names, which has room for the dealer's and for a hand's number.
        let width = Line::plain(&names[0]).width().max(4) + 4;
        let by = |name: &str| Line::default().gap(2).join(Line::new(Tone::Strong, name).pad(width));
        let player = |hand: u8| by(&owner(view, hand.into(), names));
        let holding = |cards: &[Card], may_be_natural| {
            Line::cards(cards).gap(1).join(value_line(cards, may_be_natural, lang))
        };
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
            Event::Over => return totals(view, lang),
        }]
    }

    fn ask(view: &View, _: &[String], lang: Lang) -> Line {
        let choices = match view.phase {
            Phase::Betting => {
                let (min, max) = view.setup.bet_range();
                return Line::plain(tr!(lang, "Your bet, {min} to {max}?", "请下注（{min} 至 {max}）"));
            }
            Phase::Insurance => vec![
                ("y", tr!(lang, "insure for {}", "花 {} 买保险", money(view.bet / 2))),
                ("n", action_words(Action::Decline, lang)),
            ],
            _ => {
                // The keys are in the order of `Action::PLAYS`.
                let keyed = ["h", "s", "d", "p", "r"].into_iter().zip(Action::PLAYS);
                let legal = keyed.filter(|&(_, action)| view.check_action(action).is_ok());
                legal.map(|(key, action)| (key, action_words(action, lang))).collect()
            }
        };
        let mut line = Line::default();
        for (key, words) in choices {
            line = line.put(Tone::Accent, key).gap(1).put(Tone::Plain, words).gap(3);
        }
        line
    }

    fn show(_: &View, action: &Action, lang: Lang) -> Line {
        Line::new(Tone::Strong, action_words(*action, lang))
    }

    fn default_action(view: &View) -> Option<Action> {
        (view.phase == Phase::Betting).then(|| Action::Bet(view.usual_bet()))
    }

    fn counter(info: &InfoState<'_, Self>, lang: Lang) -> Vec<Line> {
        let Some(left) = info.view.cards_left() else { return Vec::new() };
        let count = info.view.running_count();
        let words = tr!(
            lang,
            "  {left} cards unseen · Hi-Lo count {count:+}",
            "  未见的牌 {left} 张 · Hi-Lo 计数 {count:+}"
        );
        vec![Line::new(Tone::Faint, words)]
    }
}

fn dealer(lang: Lang) -> &'static str {
    lang.pick("Dealer", "庄家")
}

/// The player's name, with the hand's number after a split.
fn owner(view: &View, hand: usize, names: &[String]) -> String {
    if view.is_split() { format!("{} {}", names[0], hand + 1) } else { names[0].clone() }
}

/// Writes what the cards add up to. A split hand cannot be a natural.
pub(crate) fn value_line(cards: &[Card], may_be_natural: bool, lang: Lang) -> Line {
    match HandValue::of(cards) {
        _ if may_be_natural && is_two_card_21(cards) => {
            Line::new(Tone::Accent, lang.pick("blackjack", "黑杰克"))
        }
        _ if cards.len() < 2 => Line::default(),
        value => Line::new(if value.is_bust() { Tone::Bad } else { Tone::Plain }, value_words(value, lang)),
    }
}

/// Draws a hand's cards, with two lines of labels to their right.
fn labelled(cards: impl Iterator<Item = (Ink, [String; 2])>, upper: Line, lower: Line) -> Vec<Line> {
    // A fan is four lines high, and the first and last are the cards' borders.
    let labels = [Line::default(), upper, lower, Line::default()];
    Line::fan(cards).into_iter().zip(labels).map(|(cards, label)| cards.pad(18).gap(2).join(label)).collect()
}

fn signed(cents: Cents) -> Line {
    Line::new(if cents < 0 { Tone::Bad } else { Tone::Good }, format!("{:+}", money(cents)))
}

/// The lines that close a round: the bankrolls, and the result of all rounds so far.
fn totals(view: &View, lang: Lang) -> Vec<Line> {
    let mut amounts = bankrolls(view, lang);
    amounts.push(tr!(lang, "total {:+}", "总输赢 {:+}", money(view.setup.won + view.net)));
    let mut lines = vec![Line::new(Tone::Faint, format!("  {}", amounts.join(" · ")))];
    lines.extend(broke_line(view, lang));
    lines
}

/// Says who is broke, if the table cannot go on.
pub(crate) fn broke_line(view: &View, lang: Lang) -> Option<Line> {
    // `Game::next` decides whether play can go on. It reads only the view, so the hole card can be left out.
    let round = Blackjack { view: view.clone(), hole: None };
    if round.next().is_some() {
        return None;
    }
    let is_player_broke = view.free_chips().is_some_and(|chips| chips < view.options().min_bet * CHIP);
    Some(if is_player_broke {
        Line::new(Tone::Bad, lang.pick("  The bankroll is gone. The dealer wins.", "  本金输光，庄家获胜。"))
    } else {
        Line::new(Tone::Good, lang.pick("  The dealer is broke!", "  庄家输光了！"))
    })
}
