//! The table in the terminal.

use qipai_engine::{InfoState, Lang, Seat, Words, tr};
use qipai_parts::{Ink, Line, Screen, Tone};

use crate::rules::{Action, Cards, DouDizhu, Event, Pattern, Phase, Play, Public, Rank, SEATS, Spring, View};
use crate::views::text::speech;

impl Screen for DouDizhu {
    const TYPING: Words = Words(
        "34567  3-7\ta straight; order, case and suits do not matter\n\
         10  t  0\ta ten\n\
         b  r  br\tsmall joker, big joker, rocket\n\
         8885  three 8s with 5\ta triple with a kicker\n\
         p\tpass\n\
         1 2 3  call  rob  double\tbids",
        "34567  3到7\t顺子；顺序、大小写、空格和花色都无所谓\n\
         10  t  0\t十\n\
         小王 b  大王 r  王炸 br\t王\n\
         8885  三个8带5  对3\t三带一、对子\n\
         p  过  不出\t不出\n\
         1 2 3  叫  抢  加倍\t叫牌",
    );

    fn table(view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        let public = &view.public;
        // The viewer comes last, next to their cards.
        let order = Seat::all(SEATS).cycle().skip(view.seat.map_or(0, |seat| seat.index() + 1)).take(SEATS);
        let rows = order.filter(|&seat| Some(seat) != view.seat).map(|seat| {
            let (left, hand) = (public.left[seat], view.hands[seat]);
            let count = Line::new(
                if left <= 2 { Tone::Bad } else { Tone::Plain },
                tr!(lang, "{left} left", "剩 {left} 张"),
            );
            let latest = public.latest[seat].map_or_else(Line::default, |cards| latest(cards, lang));
            vec![who(seat, public, names, lang), count, hand.map_or(latest, |hand| faces(hand, lang))]
        });
        let mut lines = vec![Line::heading(status(public, lang))];
        lines.extend(Line::columns(rows.collect(), |column| column == 1));
        if let Some(seat) = view.seat {
            let count = Line::plain(tr!(lang, "{} left", "剩 {} 张", public.left[seat]));
            lines.push(Line::default().gap(2).join(who(seat, public, names, lang)).gap(2).join(count));
            lines.extend(fan(view.hand(), lang));
        }
        lines
    }

    fn narrate(event: &Event, view: &View, names: &[String], lang: Lang) -> Vec<Line> {
        let public = &view.public;
        let by = |seat| Line::default().gap(2).join(who(seat, public, names, lang)).gap(2);
        // Bids are told before anyone has a role, even the one that ends the bidding.
        let by_name = |seat| Line::default().gap(2).join(Line::name(seat, names)).gap(2);
        let others_hand = |seat: Seat| view.hands[seat].filter(|_| view.seat.is_none());
        match *event {
            Event::Dealt { seat, hand } => vec![by_name(seat).join(faces(hand, lang))],
            Event::Spoke { seat, phase, action } => {
                let tone = if action == Action::Pass { Tone::Faint } else { Tone::Strong };
                let speaker = if phase == Phase::Doubling { by(seat) } else { by_name(seat) };
                vec![speaker.put(tone, speech(phase, action, lang))]
            }
            Event::Landlord { seat, kitty, stake } => {
                let takes = by(seat)
                    .put(Tone::Plain, tr!(lang, "takes the kitty ", "拿到底牌 "))
                    .join(faces(kitty, lang));
                vec![Line::default(), takes.put(Tone::Faint, tr!(lang, "  stake {stake}", "  底分 {stake}"))]
            }
            Event::Played { seat, play } => {
                let line = by(seat).join(laid_down(play, lang).pad(12)).gap(2);
                let line = match (others_hand(seat), public.left[seat]) {
                    (_, 0) => line.put(Tone::Good, tr!(lang, "out", "出完")),
                    (Some(hand), _) => line.put(Tone::Faint, format!("│ {}", hand.faces(lang))),
                    (None, left @ 1..=2) => {
                        line.put(Tone::Bad, tr!(lang, "only {left} left!", "只剩 {left} 张！"))
                    }
                    (None, _) => line,
                };
                // A blank line sets each trick apart.
                let leads =
                    public.latest.iter().flatten().count() == 1 && public.plays.iter().sum::<u8>() > 1;
                leads.then(Line::default).into_iter().chain([line]).collect()
            }
            Event::Passed { seat } => vec![by(seat).join(latest(Cards::NONE, lang))],
            Event::Over { hands, .. } => result(view, hands, names, lang),
        }
    }

    fn ask(view: &View, names: &[String], lang: Lang) -> Line {
        let public = &view.public;
        Line::plain(match (public.phase, public.to_beat) {
            (Phase::Bidding, _) => {
                let bids: Vec<String> = (public.stake + 1..=3).map(|points| points.to_string()).collect();
                tr!(
                    lang,
                    "Bid for landlord: {}, or p to pass.",
                    "请叫分：{}，或输入 p 不叫。",
                    bids.join(lang.pick(", ", "、"))
                )
            }
            (Phase::Calling, _) => tr!(lang, "Call for landlord? y or n.", "叫地主吗？y 叫，n 不叫。"),
            (Phase::Robbing, _) => {
                tr!(lang, "Rob, and double the stake? y or n.", "抢地主吗（底分翻倍）？y 抢，n 不抢。")
            }
            (Phase::Doubling, _) => tr!(lang, "Double? y or n.", "加倍吗？y 加倍，n 不加倍。"),
            (_, None) => tr!(lang, "Your lead.", "请出牌。"),
            (_, Some((seat, play))) => {
                let from = match view.seat {
                    Some(me) if public.same_side(me, seat) => tr!(lang, "your partner", "队友"),
                    _ => tr!(lang, "{}", " {} ", names[seat]),
                };
                let line = Line::plain(tr!(lang, "To beat, from {from}: ", "要压{from}的牌："));
                return line.join(laid_down(play, lang));
            }
        })
    }

    fn show(view: &View, action: &Action, lang: Lang) -> Line {
        match action {
            Action::Play(cards) => latest(*cards, lang),
            _ => Line::new(Tone::Strong, speech(view.public.phase, *action, lang)),
        }
    }

    fn counter(info: &InfoState<'_, Self>, lang: Lang) -> Vec<Line> {
        let (unseen, label) = (info.view.unseen(), Line::new(Tone::Faint, tr!(lang, "  Unseen", "  记牌器")));
        let (mut ranks, mut counts) = (label.clone(), Line::default().gap(label.width()));
        for rank in Rank::all() {
            let face = Line::new(Tone::Faint, rank.face(lang));
            let count = match unseen.count(rank) {
                0 => Line::new(Tone::Faint, "-"),
                4 => Line::new(Tone::Accent, "4"),
                count => Line::plain(count.to_string()),
            };
            let width = 1 + face.width().max(2);
            (ranks, counts) = (ranks.join(face.right(width)), counts.join(count.right(width)));
        }
        vec![ranks, counts]
    }
}

/// A seat's name and role, as wide as any other seat's.
fn who(seat: Seat, public: &Public, names: &[String], lang: Lang) -> Line {
    let role = match public.landlord {
        None => return Line::name(seat, names),
        Some(landlord) if landlord == seat => Line::new(Tone::Accent, lang.pick("landlord", "地主")),
        Some(_) => Line::new(Tone::Faint, lang.pick("peasant ", "农民")),
    };
    Line::name(seat, names).gap(1).join(role)
}

fn ink(rank: Rank) -> Ink {
    match rank {
        Rank::BIG_JOKER | Rank::TWO => Ink::Red,
        Rank::SMALL_JOKER | Rank::ACE => Ink::Blue,
        _ => Ink::Black,
    }
}

fn faces(cards: Cards, lang: Lang) -> Line {
    Line::faces(cards.iter().map(|rank| (ink(rank), rank.face(lang))))
}

/// A play with its kickers last, and its name unless that is plain to see.
fn laid_down(play: Play, lang: Lang) -> Line {
    let [body, kickers] = play.parts();
    let line = faces(body, lang).join(faces(kickers, lang));
    let tone = if play.is_bomb() { Tone::Accent } else { Tone::Faint };
    if play.pattern <= Pattern::TriplePair {
        line
    } else {
        line.gap(1).put(tone, play.pattern.name().get(lang))
    }
}

/// A seat's move in the trick, where no cards is a pass.
fn latest(cards: Cards, lang: Lang) -> Line {
    let pass = || Line::new(Tone::Faint, format!(" {}", speech(Phase::Playing, Action::Pass, lang)));
    Play::of(cards).map_or_else(|_| pass(), |play| laid_down(play, lang))
}

/// The viewer's hand, as overlapping cards.
fn fan(hand: Cards, lang: Lang) -> Vec<Line> {
    // A Chinese joker's name is written downwards.
    let upright = |rank| match (lang, rank) {
        (Lang::Zh, Rank::SMALL_JOKER) => ["小", "王"],
        (Lang::Zh, Rank::BIG_JOKER) => ["大", "王"],
        _ => [rank.face(lang), ""],
    };
    Line::fan(hand.iter().map(|rank| (ink(rank), upright(rank))))
}

/// The stake and what has multiplied it: `stake 2 × 4 (2 bombs)`.
pub(crate) fn reckoning(public: &Public, lang: Lang) -> String {
    let bombs = match public.bombs {
        0 => String::new(),
        1 => tr!(lang, " × 2 (bomb)", " × 2（炸弹）"),
        bombs => tr!(lang, " × {} ({bombs} bombs)", " × {}（{bombs} 个炸弹）", 1_u32 << bombs),
    };
    let spring = match public.spring() {
        None => "",
        Some(Spring::Spring) => lang.pick(" × 2 (spring)", " × 2（春天）"),
        Some(Spring::Counter) => lang.pick(" × 2 (counter-spring)", " × 2（反春）"),
    };
    tr!(lang, "stake {}{bombs}{spring}", "底分 {}{bombs}{spring}", public.stake)
}

fn status(public: &Public, lang: Lang) -> Line {
    if public.landlord.is_none() {
        return Line::plain(tr!(lang, "Bidding", "叫地主"));
    }
    let doubles = match public.doubled.iter().filter(|&&doubled| doubled).count() {
        0 => String::new(),
        count => tr!(lang, " · {count} doubled", " · {count} 家加倍"),
    };
    let line = Line::plain(tr!(lang, "Kitty ", "底牌 ")).join(faces(public.kitty, lang));
    line.put(Tone::Plain, format!(" · {}{doubles}", reckoning(public, lang)))
}

pub(crate) fn verdict(public: &Public, lang: Lang) -> String {
    match public.winner() {
        None => tr!(lang, "Nobody bid: no score", "无人叫地主，本局不计分"),
        winner if winner == public.landlord => tr!(lang, "The landlord wins", "地主获胜"),
        _ => tr!(lang, "The peasants win", "农民获胜"),
    }
}

fn result(view: &View, hands: [Cards; 3], names: &[String], lang: Lang) -> Vec<Line> {
    let public = &view.public;
    let Some(winner) = public.winner() else {
        return vec![Line::default(), Line::heading(Line::plain(verdict(public, lang)))];
    };
    let tone = view
        .seat
        .map_or(Tone::Accent, |me| if public.same_side(me, winner) { Tone::Good } else { Tone::Bad });
    let title =
        Line::new(tone, verdict(public, lang)).put(Tone::Plain, format!(" · {}", reckoning(public, lang)));
    let (scores, totals) = (public.scores(), public.running_totals());
    let head = ["", lang.pick("score", "得分"), lang.pick("total", "总分"), ""]
        .map(|text| Line::new(Tone::Faint, text));
    let rows = Seat::all(SEATS).map(|seat| {
        let doubled = if public.doubled[seat] { lang.pick("doubled ", "加倍 ") } else { "" };
        vec![
            who(seat, public, names, lang),
            Line::new(if scores[seat] > 0 { Tone::Good } else { Tone::Bad }, format!("{:+}", scores[seat])),
            Line::plain(format!("{:+}", totals[seat])),
            Line::new(Tone::Accent, doubled).join(faces(hands[seat], lang)),
        ]
    });
    let sheet =
        Line::columns([head.to_vec()].into_iter().chain(rows).collect(), |column| matches!(column, 1 | 2));
    [Line::default(), Line::heading(title)].into_iter().chain(sheet).collect()
}
