//! What a model in a seat is told.

use qipai_engine::{InfoState, Lang, Seat, Words, tr};
use qipai_parts::{Aids, Argument, Prompt, Tool};
use serde_json::{Map, Value};

use super::text::{action_text, expected_input};
use crate::rules::{Action, DouDizhu, Event, KITTY_SIZE, Phase, SEATS, View};

const SEND_CARDS: Tool = Tool {
    name: "send_cards",
    help: Words("Play cards from your hand, or pass.", "打出手中的牌，或者不出。"),
    arguments: &[Argument {
        name: "cards",
        kind: "array",
        help: Words(
            "One string for each card, without suits. An empty list passes.",
            "每张牌一个字符串，不写花色。空列表表示不出。",
        ),
    }],
    remark: "remark",
    example: r#"{"cards": ["5", "5"]}"#,
};

const SEND_BID: Tool = Tool {
    name: "send_bid",
    help: Words(
        "Bid, call, rob, double or pass before play begins.",
        "在出牌开始前叫分、叫地主、抢地主、加倍或放弃。",
    ),
    arguments: &[Argument {
        name: "bid",
        kind: "string",
        help: Words("One of the legal moves, as it is listed.", "合法选项之一，照原样填写。"),
    }],
    remark: "remark",
    example: r#"{"bid": "pass"}"#,
};

impl Prompt for DouDizhu {
    const TIPS: Words = Words(
        "- Bid with jokers, 2s and bombs, and with few loose low cards.\n\
         - Count the plays that your hand needs. Lead low chains and triples, with loose cards as kickers.\n\
         - Keep 2s and jokers to win back the lead. Do not break a bomb; use it when you can then go out.\n\
         - As a peasant, let your partner's good plays stand. Just before the landlord, play high to block.\n\
         - Lead no low single when an opponent has one card, and no low pair when one has two.",
        "- 有王、2、炸弹且小的散牌不多时才叫地主。\n\
         - 先数清手牌要几手出完。先出小的顺子和三张，顺便带走散牌。\n\
         - 留着 2 和王夺回出牌权。不要拆炸弹；炸完能走时再炸。\n\
         - 当农民时不要压队友的好牌；坐在地主上家要出大牌顶住。\n\
         - 对手只剩一张时别出小单张，只剩两张时别出小对子。",
    );

    fn tool(view: &View) -> &'static Tool {
        if view.public.phase == Phase::Playing { &SEND_CARDS } else { &SEND_BID }
    }

    fn call_to_text(arguments: &Map<String, Value>) -> Option<String> {
        let word = |value: &Value| match value {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        };
        match arguments.get("cards").or_else(|| arguments.get("bid"))? {
            Value::Array(cards) if cards.is_empty() => Some("pass".into()),
            Value::Array(cards) => Some(cards.iter().map(word).collect::<Option<Vec<_>>>()?.join(", ")),
            other => word(other),
        }
    }

    fn describe(info: &InfoState<'_, Self>, aids: Aids, lang: Lang) -> String {
        let view = &info.view;
        let public = &info.view.public;
        let me = info.seat;
        let who = |seat: Seat| match public.landlord {
            None => tr!(lang, "seat {seat}", "{seat} 号位"),
            Some(landlord) if landlord == seat => tr!(lang, "seat {seat} (landlord)", "{seat} 号位（地主）"),
            Some(_) if seat != me && public.same_side(seat, me) => {
                tr!(lang, "seat {seat} (your partner)", "{seat} 号位（你的队友）")
            }
            Some(_) => tr!(lang, "seat {seat} (peasant)", "{seat} 号位（农民）"),
        };
        let next = me.next(SEATS);
        let previous = next.next(SEATS);
        let mut lines = vec![
            tr!(lang, "You are {}.", "你是 {}。", who(me)),
            tr!(
                lang,
                "After you comes {}, with {} left.",
                "下家是 {}，还剩 {} 张。",
                who(next),
                public.left[next]
            ),
            tr!(
                lang,
                "Before you comes {}, with {} left.",
                "上家是 {}，还剩 {} 张。",
                who(previous),
                public.left[previous]
            ),
        ];
        if public.landlord.is_some() {
            let kitty = public.kitty.faces(lang);
            let unit = public.unit();
            // A position that was given without its history may not say what the kitty was.
            if public.kitty.len() == KITTY_SIZE {
                lines.push(tr!(
                    lang,
                    "The kitty was {kitty}. At stake now: {unit}.",
                    "底牌：{kitty}。当前输赢：{unit} 分。"
                ));
            }
            if aids.hints {
                let unseen = view.unseen().faces(lang);
                lines.push(tr!(
                    lang,
                    "The other two hold between them: {unseen}",
                    "另两家合计还有：{unseen}"
                ));
            }
        }
        lines.push(tr!(lang, "Your hand: {}", "你的手牌：{}", view.hand().faces(lang)));
        lines.push(match (public.phase, public.to_beat) {
            (Phase::Playing, None) => tr!(
                lang,
                "You lead: play any pattern. You may not pass.",
                "由你先出：可出任意牌型，不能不出。"
            ),
            (Phase::Playing, Some((seat, play))) => {
                tr!(
                    lang,
                    "Beat {} from {}, or pass.",
                    "请压过 {1}的 {0}，或者不出。",
                    play.words(lang),
                    who(seat)
                )
            }
            (phase, _) => tr!(lang, "Now {}.", "{}。", expected_input(phase).get(lang)),
        });
        lines.join("\n")
    }

    fn recount(_: &View, event: &Event, lang: Lang) -> Option<String> {
        let (seat, what) = match *event {
            Event::Dealt { .. } | Event::Suits { .. } | Event::Over { .. } => return None,
            Event::Spoke { seat, phase, action } => (seat, action_text(phase, action, lang)),
            Event::Landlord { seat, .. } => (seat, tr!(lang, "is landlord", "成为地主")),
            Event::Played { seat, play } => (seat, play.cards.faces(lang)),
            Event::Passed { seat } => (seat, action_text(Phase::Playing, Action::Pass, lang)),
        };
        Some(tr!(lang, "seat {seat}: {what}", "{seat} 号位：{what}"))
    }

    /// Cards are spaced out, because models miscount letters that run together.
    fn spell(_: &View, action: &Action) -> String {
        match action.by_rank() {
            Action::Play(cards) => cards.faces(Lang::En),
            other => other.to_string(),
        }
    }
}
