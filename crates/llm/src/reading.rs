//! Judges a reply: it must offer exactly one move, and a legal one.

use qipai_engine::{Briefing, Cause, Message, Seen, excerpt, message};

use crate::Failure;
use crate::offers::{Offers, is_tool, without_wrappers};
use crate::response::Reply;

/// Of a longer answer only the end is read, in bytes.
const ANSWER: usize = 32 * 1024;
/// How models open and close their reasoning.
const THOUGHTS: [(&str, &str); 7] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("<analysis>", "</analysis>"),
    ("[think]", "[/think]"),
    ("◁think▷", "◁/think▷"),
];

/// The legal move in a reply, and the remark beside it. A tool call outranks the text.
pub(crate) fn read<G: Briefing>(reply: &Reply, seen: &Seen<'_, G>) -> Result<(G::Action, String), Failure> {
    let (tool, text) = (G::tool(&seen.view), without_reasoning(&reply.text));
    let mut offers = Offers::new(seen);
    for (_, arguments) in reply.calls.iter().filter(|(name, _)| is_tool(name, tool)) {
        offers.add(arguments);
    }
    if let (true, Some((name, _))) =
        (offers.moves.is_empty(), reply.calls.iter().find(|(name, _)| !is_tool(name, tool)))
    {
        let (name, right) = (excerpt(name, 40), tool.name);
        return Err(unreadable(message!(
            "there is no tool `{name}`; use {right}",
            "没有 `{name}` 这个工具，请使用 {right}"
        )));
    }
    let prose =
        if reply.calls.is_empty() { offers.add_text(text, reply.cut_off) } else { without_wrappers(text) };

    let mut actions = Vec::new();
    for text in &offers.moves {
        let action = G::conclude(G::parse(&seen.view, text).map_err(unreadable)?);
        if !actions.contains(&action) {
            actions.push(action);
        }
    }
    match &actions[..] {
        [] if reply.cut_off => Err(Failure::new(
            Cause::CutOff,
            message!(
                "it was cut off before the move was complete; be brief",
                "回复在给出完整选择之前被截断了，请简短作答"
            ),
        )),
        [] => Err(unreadable(message!(
            "it holds no move in the form that was asked for",
            "其中没有按要求格式给出的选择"
        ))),
        [action] => {
            seen.check(action).map_err(|illegal| Failure::illegal(seen, action, &illegal))?;
            Ok((action.clone(), offers.remark.unwrap_or(prose)))
        }
        _ => Err(unreadable(message!(
            "it holds several different moves; give exactly one",
            "其中有多个不同的选择，请只给出一个"
        ))),
    }
}

fn unreadable(why: Message) -> Failure {
    Failure::new(Cause::Unreadable, why)
}

/// What follows the last `</think>`, less any thought that never closes.
fn without_reasoning(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let start = THOUGHTS
        .iter()
        .filter_map(|(_, closing)| Some(lower.rfind(closing)? + closing.len()))
        .max()
        .unwrap_or(0);
    let end = THOUGHTS.iter().filter_map(|(opening, _)| lower[start..].find(opening)).min();
    let end = end.map_or(text.len(), |at| start + at);
    &text[text.ceil_char_boundary(start.max(end.saturating_sub(ANSWER)))..end]
}
