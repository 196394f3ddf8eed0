//! What the terminal draws: the table, a line for each event, and the keys to press.

use qipai_engine::{Card, Lang, Seat, Words, tr};
use qipai_parts::{Line, Screen, Tone, card_face};

use super::summary::{champion, champion_words};
use super::text::{action_words, kind_words, legal_action_words, settlement_words, street_name};
use crate::cards::hand_name;
use crate::rules::{Action, ActionKind, Event, Holdem, Public, View};
use crate::types::Chips;

impl Screen for Holdem {
    const TYPING: Words = Words(
        "f\tfold\n\
         c\tcheck or call; k only checks\n\
         r 300  b 2.5bb  r 3x\tbet or raise to that total for the round\n\
         1/2 pot  75%  pot  min\tbet or raise by a share of the pot\n\
         a  all in\tall your chips",
        "f  弃牌\t弃牌\n\
         c  跟注  过牌\t过牌或跟注；k 只过牌\n\
         r 300  加注 2.5bb  r 3x\t下注或加注到本轮总额\n\
         半池  2/3池  满池  min\t按底池比例下注或加注\n\
         a  全下\t全下",
    );

    fn table(view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        let public = &view.public;
        let rows = public.order().map(|seat| {
            let state = public.seat(seat);
            let live = public.live.contains(seat);
            let tone = if live { Tone::Plain } else { Tone::Faint };
            let status = match state.last_action {
                _ if !live => Line::new(Tone::Faint, lang.pick("folded", "已弃牌")),
                _ if !public.can_act.contains(seat) => Line::new(Tone::Bad, lang.pick("all in", "全下")),
                Some(ActionKind::Check) if state.bet == 0 => Line::plain(lang.pick("check", "过牌")),
                _ => Line::default(),
            };
            let bet = if state.bet > 0 {
                Line::new(tone, tr!(lang, "bet {} ", "已下 {} ", public.money(state.bet)))
            } else {
                Line::default()
            };
            let mut row = vec![
                seat_label(seat, public, names),
                Line::new(tone, public.money(state.stack).to_string()),
                Line::new(Tone::Faint, big_blinds(state.stack, public)),
            ];
            // A viewer without a seat gets a column for the cards that it may see.
            if view.seat.is_none() {
                row.push(view.holes[seat].map(|hole| Line::cards(&hole.0)).unwrap_or_default());
            }
            row.push(bet.join(status));
            row
        });
        let title = Line::plain(format!("{} · ", street_name(public.board().len()).get(lang)))
            .join(pots(public, lang));
        let mut lines = vec![Line::heading(title)];
        lines.extend(Line::columns(rows.collect(), |column| matches!(column, 1 | 2)));
        lines.extend(cards(view, lang));
        lines
    }

    fn narrate(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        let public = &view.public;
        let by = |seat| Line::default().gap(2).join(seat_label(seat, public, names)).gap(2);
        let faint = |seat, words: String| by(seat).put(Tone::Faint, words);
        vec![match *event {
            Event::Began { .. } => return Vec::new(),
            Event::Rebought { seat, chips } => {
                by(seat).put(Tone::Accent, tr!(lang, "rebuy for {}", "重新买入 {}", public.money(chips)))
            }
            Event::ToppedUp { seat, chips } => {
                by(seat).put(Tone::Accent, tr!(lang, "top up by {}", "补码 {}", public.money(chips)))
            }
            Event::Antes { chips } => {
                Line::new(Tone::Faint, tr!(lang, "  antes {}", "  前注共 {}", public.money(chips)))
            }
            Event::Blind { seat, chips } => {
                faint(seat, tr!(lang, "blind {}", "盲注 {}", public.money(chips)))
            }
            Event::Dealt { seat, hole } if view.seat.is_none() => by(seat)
                .join(Line::cards(&hole.0).pad(9))
                .put(Tone::Faint, format!(" {}", public.money(public.seat(seat).start))),
            Event::Dealt { seat, hole } => by(seat).join(Line::cards(&hole.0)),
            Event::Acted { seat, kind, chips, total, all_in, .. } => {
                let tone = match kind {
                    ActionKind::Fold => Tone::Faint,
                    ActionKind::Check | ActionKind::Call => Tone::Plain,
                    ActionKind::Bet | ActionKind::Raise => Tone::Strong,
                };
                let line = by(seat).put(tone, kind_words(kind, chips, total, public, lang));
                if all_in { line.gap(1).put(Tone::Bad, lang.pick("all in", "全下")) } else { line }
            }
            Event::Returned { seat, chips } => {
                faint(seat, tr!(lang, "uncalled {} returned", "退回无人跟的 {}", public.money(chips)))
            }
            Event::Board { board, run, pot } => {
                let line = Line::new(
                    Tone::Strong,
                    format!("  {}{}", street_name(board.len()).get(lang), run_name(run, public, lang)),
                );
                let pot = tr!(lang, "  pot {}", "  底池 {}", public.money(pot));
                return vec![
                    Line::default(),
                    line.gap(1).pad(8).join(Line::cards(&board)).put(Tone::Faint, pot),
                ];
            }
            Event::Shown { seat, hole } => {
                let made = view
                    .cards_of(seat, 0)
                    .filter(|cards| cards.len() > 2)
                    .map(|cards| hand_name(&cards, lang));
                by(seat)
                    .put(Tone::Plain, lang.pick("show ", "亮牌 "))
                    .join(Line::cards(&hole.0))
                    .gap(1)
                    .put(Tone::Faint, made.unwrap_or_default())
            }
            Event::Mucked { seat } => faint(seat, tr!(lang, "muck", "盖牌")),
            Event::Forfeited { seat } => faint(seat, tr!(lang, "fold, being away", "不在座，弃牌")),
            Event::Won { seat, chips, pot, pots, run, split } => {
                let from = match (pot, pots) {
                    (_, 1) => String::new(),
                    (0, _) => tr!(lang, " from the main pot", "（主池）"),
                    _ => tr!(lang, " from side pot {pot}", "（边池 {pot}）"),
                };
                let verb = if split { lang.pick("split", "分得") } else { lang.pick("win", "赢得") };
                let line = by(seat)
                    .put(Tone::Good, format!("{verb} {}", public.money(chips)))
                    .put(Tone::Plain, from + &run_name(run, public, lang));
                match view.cards_of(seat, run).filter(|_| public.shown.contains(seat)) {
                    Some(cards) => line.put(Tone::Faint, format!(" · {}", hand_name(&cards, lang))),
                    None => line,
                }
            }
            Event::Settled { seat, settlement } => faint(seat, settlement_words(settlement, public, lang)),
            Event::Over => return standings(public, names, lang),
        }]
    }

    fn ask(view: &View, _: &[String], lang: Lang) -> Line {
        let public = &view.public;
        let legal = public.legal_actions();
        let is_all_in_only = legal.raise_to.is_ok_and(|(min_total, max_total)| min_total == max_total);
        let keys = ["f", "c", if is_all_in_only { "a" } else { "r N" }];
        // Folding when a check is free is legal, but not worth offering.
        let options =
            legal_action_words(public, lang).into_iter().zip(keys).skip(usize::from(legal.call == 0));
        options.fold(Line::default(), |line, (words, key)| {
            line.put(Tone::Accent, key).gap(1).put(Tone::Plain, words).gap(3)
        })
    }

    fn show(view: &View, action: &Action, lang: Lang) -> Line {
        Line::new(Tone::Strong, action_words(*action, &view.public, lang))
    }
}

/// Draws a seat's name and position, padded to the same width for every seat.
fn seat_label(seat: Seat, public: &Public, names: &[String]) -> Line {
    let tone = if seat == public.button { Tone::Accent } else { Tone::Faint };
    let width = public.order().map(|seat| public.position(seat).len()).max().unwrap_or(0);
    Line::name(seat, names).gap(1).join(Line::new(tone, public.position(seat)).pad(width))
}

fn big_blinds(chips: Chips, public: &Public) -> String {
    format!("{:.1} bb", public.in_big_blinds(chips))
}

fn run_name(run: u8, public: &Public, lang: Lang) -> String {
    let several = public.house.reruns > 0 && public.all_in_at.is_some();
    if several { tr!(lang, " (run {})", "（第 {} 次）", run + 1) } else { String::new() }
}

fn pots(public: &Public, lang: Lang) -> Line {
    let line = Line::new(Tone::Strong, tr!(lang, "pot {}", "底池 {}", public.money(public.pot)));
    let line = line.put(Tone::Faint, format!(" {}", big_blinds(public.pot, public)));
    match &public.pots()[..] {
        [main, sides @ ..] if !sides.is_empty() => {
            let sides: Vec<String> = sides.iter().map(|pot| public.money(pot.chips).to_string()).collect();
            line.put(
                Tone::Plain,
                tr!(
                    lang,
                    " · main {}, side {}",
                    " · 主池 {}，边池 {}",
                    public.money(main.chips),
                    sides.join(" + ")
                ),
            )
        }
        _ => line,
    }
}

/// Draws the viewer's cards beside the board, and names the hand that they make.
fn cards(view: &View, lang: Lang) -> Vec<Line> {
    let fan = |cards: &[Card]| Line::fan(cards.iter().map(|&card| card_face(card)));
    let hole = view.hole().map(|hole| fan(&hole.0));
    let board = fan(view.public.board());
    let Some((hole, cards)) = hole.zip(view.seat.and_then(|seat| view.cards_of(seat, view.public.run)))
    else {
        return board;
    };
    let mut board = board.into_iter();
    let mut lines: Vec<Line> =
        hole.into_iter().map(|line| line.gap(2).join(board.next().unwrap_or_default())).collect();
    lines[1] = lines[1].clone().gap(2).put(Tone::Strong, hand_name(&cards, lang));
    lines
}

/// Draws the table of results that ends a hand.
fn standings(public: &Public, names: &[String], lang: Lang) -> Vec<Line> {
    let signed = |chips: Chips| match chips {
        0 => Line::new(Tone::Faint, "0"),
        _ => Line::new(if chips > 0 { Tone::Good } else { Tone::Bad }, format!("{:+}", public.money(chips))),
    };
    let heads = [
        Words("", ""),
        Words("result", "本手"),
        Words("stack", "筹码"),
        Words("", ""),
        Words("total", "总输赢"),
    ];
    let rows = Seat::all(public.seats.len()).map(|seat| {
        let state = public.seat(seat);
        let size = if state.stack == 0 {
            Line::new(Tone::Bad, lang.pick("broke", "输光"))
        } else {
            Line::new(Tone::Faint, big_blinds(state.stack, public))
        };
        let stack = Line::plain(public.money(state.stack).to_string());
        vec![
            Line::name(seat, names),
            signed(state.stack - state.start),
            stack,
            size,
            signed(state.stack - state.bought),
        ]
    });
    let heads = heads.map(|head| Line::new(Tone::Faint, head.get(lang))).to_vec();
    let mut cells = vec![heads];
    cells.extend(rows);
    let mut lines = vec![Line::default()];
    lines.extend(Line::columns(cells, |column| column > 0));
    if let Some(seat) = champion(public) {
        lines.push(Line::default());
        lines.push(Line::new(Tone::Good, champion_words(&names[seat], lang)));
    }
    lines
}
