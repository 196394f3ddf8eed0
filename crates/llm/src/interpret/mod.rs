//! Finds the move in a model's reply, which must state exactly one, and a legal one.
//!
//! A tool call is read directly, by `candidates`. Text goes through four steps: `reasoning` removes the model's
//! thinking, `leaked_calls` rewrites tool calls that were left in the text as JSON, `segments` cuts the rest into
//! calls, lines and sentences, and `prose` decides which of those states the move.

mod candidates;
mod leaked_calls;
mod loose_json;
mod pattern;
mod prose;
mod reasoning;
mod segments;

use qipai_engine::{InfoState, Message, excerpt, message};
use qipai_parts::Prompt;

use self::candidates::{Candidates, is_tool};
use crate::attempt::Failure;
use crate::note::Cause;
use crate::response::Reply;

/// Returns the legal move in a reply, and the remark beside it. A tool call outranks the text.
pub(crate) fn read_move<G: Prompt>(
    reply: &Reply,
    info: &InfoState<'_, G>,
) -> Result<(G::Action, String), Failure> {
    let tool = G::tool(&info.view);
    let mut candidates = Candidates::default();
    for (_, arguments) in reply.calls.iter().filter(|(name, _)| is_tool(name, tool)) {
        candidates.add::<G>(&info.view, arguments);
    }
    if candidates.moves.is_empty()
        && let Some((name, _)) = reply.calls.iter().find(|(name, _)| !is_tool(name, tool))
    {
        let name = excerpt(name, 40);
        let expected = tool.name;
        return Err(unreadable(message!(
            "there is no tool `{name}`; use {expected}",
            "没有 `{name}` 这个工具，请使用 {expected}"
        )));
    }
    let written = prose::read(&reasoning::final_answer(reply), reply.cut_off, info);
    if reply.calls.is_empty() {
        candidates.moves = written.moves;
    }
    let remark = candidates.remark.or(written.remark).unwrap_or_default();

    let mut actions = Vec::new();
    for text in &candidates.moves {
        let action = G::conclude(G::parse(&info.view, text).map_err(unreadable)?);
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
            "it holds no final move in the form that was asked for; give the move on its own",
            "其中没有按要求格式给出的最终选择，请单独给出这一步"
        ))),
        [action] => {
            info.check(action).map_err(|illegal| Failure::illegal(info, action, &illegal))?;
            Ok((action.clone(), remark))
        }
        _ => Err(unreadable(message!(
            "it holds several different moves; give exactly one",
            "其中有多个不同的选择，请只给出一个"
        ))),
    }
}

/// Finds the legal move in a reply that is all text, as a model gives it outside any API.
pub fn read_text<G: Prompt>(text: &str, info: &InfoState<'_, G>) -> Result<G::Action, Failure> {
    read_move(&Reply::of_text(text), info).map(|(action, _remark)| action)
}

fn unreadable(why: Message) -> Failure {
    Failure::new(Cause::Unreadable, why)
}
