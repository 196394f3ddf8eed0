//! Judges a reply: it must offer exactly one move, and a legal one.

use qipai_engine::{Cause, InfoState, Message, excerpt, message};
use qipai_parts::Prompt;

use crate::offers::{Offers, is_tool};
use crate::response::Reply;
use crate::{Failure, prose, thoughts};

/// The legal move in a reply, and the remark beside it. A tool call outranks the text.
pub(crate) fn read<G: Prompt>(
    reply: &Reply,
    info: &InfoState<'_, G>,
) -> Result<(G::Action, String), Failure> {
    let tool = G::tool(&info.view);
    let mut offers = Offers::default();
    for (_, arguments) in reply.calls.iter().filter(|(name, _)| is_tool(name, tool)) {
        offers.add::<G>(&info.view, arguments);
    }
    if let (true, Some((name, _))) =
        (offers.moves.is_empty(), reply.calls.iter().find(|(name, _)| !is_tool(name, tool)))
    {
        let name = excerpt(name, 40);
        let right = tool.name;
        return Err(unreadable(message!(
            "there is no tool `{name}`; use {right}",
            "没有 `{name}` 这个工具，请使用 {right}"
        )));
    }
    let written = prose::read(&thoughts::final_answer(reply), reply.cut_off, info);
    if reply.calls.is_empty() {
        offers.moves = written.moves;
    }
    let remark = offers.remark.or(written.remark).unwrap_or_default();

    let mut actions = Vec::new();
    for text in &offers.moves {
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

fn unreadable(why: Message) -> Failure {
    Failure::new(Cause::Unreadable, why)
}
