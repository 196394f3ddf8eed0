//! A model's reply: a heading, then `STATUS BODY` for a provider's response, or else the text that it said.

use qipai_engine::Table;
use qipai_parts::Playable;
use serde_json::{Value, json};

use crate::tables::{TableVisitor, awaited, headings, with_table};

pub(crate) fn run(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.split_once('\n').and_then(|(heading, reply)| with_table(heading, Reply(reply))) == Some(true)
}

struct Reply<'a>(&'a str);

impl TableVisitor for Reply<'_> {
    type Output = bool;

    fn run<G: Playable>(self, table: Table<G>) -> bool {
        let Some(seat) = awaited(&table) else { return false };
        let response =
            self.0.split_once(' ').and_then(|(status, body)| Some((status.parse().ok()?, body.into())));
        let (status, body) =
            response.filter(|(status, _)| (100..1000).contains(status)).unwrap_or_else(|| {
                let finish_reason = if self.0.ends_with('.') { "length" } else { "stop" };
                (
                    200,
                    json!({"choices": [{"message": {"content": self.0}, "finish_reason": finish_reason}]})
                        .to_string(),
                )
            });
        let Ok(action) = qipai_llm::fuzz::read(status, &body, &table.info_state(seat)) else { return false };
        assert_eq!(table.clone().decide(seat, qipai_engine::Decision::plain(action)), Ok(()));
        true
    }
}

/// Gives a legal move in each provider's envelope, and in prose.
struct ReplySeeds;

impl TableVisitor for ReplySeeds {
    type Output = Vec<String>;

    fn run<G: Playable>(self, table: Table<G>) -> Vec<String> {
        let Some(info) = awaited(&table).map(|seat| table.info_state(seat)) else { return Vec::new() };
        let tool = G::tool(&info.view);
        let action = G::spell(&info.view, &info.legal_actions().pop().unwrap());
        let arguments = json!({"move": action, "remark": "好"});
        let call = json!({"function": {"name": tool.name, "arguments": arguments.to_string()}});
        let bodies = [
            json!({"choices": [{"message": {"tool_calls": [call]}}], "usage": {"prompt_tokens": 9}}),
            json!({"content": [{"type": "tool_use", "name": tool.name, "input": arguments}], "stop_reason": ""}),
            json!({"output": {"text": arguments.to_string(), "finish_reason": "stop"}, "code": ""}),
            json!({"output": [{"type": "function_call", "name": tool.name, "arguments": arguments.to_string()}]}),
        ];
        let chunk = json!({"choices": [{"delta": {"tool_calls": [call]}, "finish_reason": "stop"}]});
        let stream = format!("200 data: {chunk}\n\ndata: [DONE]\n\n");
        let example: Value = serde_json::from_str(tool.example).unwrap();
        let is_legal =
            |text: String| G::parse(&info.view, &text).is_ok_and(|action| info.check(&action).is_ok());
        let example =
            Some(example).filter(|call| call.as_object().and_then(G::call_to_text).is_some_and(is_legal));
        let name = tool.name;
        let prose = [
            format!("<think>hm</think>So:\n```json\n{arguments}\n```"),
            format!("My move: **{action}**"),
            format!(
                "<|channel|>analysis<|message|>hm<|end|><|channel|>commentary to={name}<|message|>{arguments}"
            ),
            format!(
                "<tool_call><function={name}><parameter=move>{action}</parameter></function></tool_call>"
            ),
            format!("[{name}(move=\"{action}\")]"),
            stream,
        ];
        let examples = example.map(|call| json!({"name": tool.name, "arguments": call}).to_string());
        bodies.iter().map(|body| format!("200 {body}")).chain(prose).chain(examples).collect()
    }
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let replies = headings(&[0, 1]).flat_map(|heading| {
        with_table(&heading, ReplySeeds)
            .expect(&heading)
            .into_iter()
            .map(move |reply| format!("{heading}\n{reply}"))
    });
    replies.map(String::into_bytes).collect()
}
