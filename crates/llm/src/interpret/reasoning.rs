//! Separates a reply's final answer from the reasoning that a server has left in its text.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::pattern::pattern;
use crate::response::Reply;

/// Every marker that begins or ends reasoning. Of two that match at one place, the earlier in this list wins.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    let thought = "(?:think|thought|reasoning|analysis|reflection|scratchpad|monologue|思考|思维|推理)";
    // Harmony is gpt-oss's format. A server that skips special tokens leaves only the words between them.
    let harmony = r"(?:(?:<\|start\|>)?assistant\s*(?:<\|channel\|>)?|<\|channel\|>|^)\s*";
    let header = r"(?:\s|<\|(?:channel|constrain|message)\|>|commentary|analysis|json|code)*";
    let markers = [
        format!(r"{harmony}(?:commentary|analysis)?\s*to=(?<tool>[\w.-]+?){header}\{{"),
        format!(r"(?<final>{harmony}final(?:\s*<\|constrain\|>\w*)?)"),
        format!(r"(?<open>{harmony}(?:analysis|commentary)|<\|channel>|<unused94>|<\|inner_prefix\|>)"),
        r"(?<message_end><\|end\|>)".into(),
        // These end a thought, and need no name.
        r"<channel\|>|<unused95>|<\|(?:inner_suffix|content)\|>|\[BEGIN FINAL RESPONSE\]".into(),
        format!(r"Here(?: i|')s my response:|\.\.\.done thinking\.|(?s:```{thought}.*?```)"),
        format!(r"(?<fence>```{thought})"),
        // `<think>`, `</seed:think>`, `<|END_THINKING|>`, `[THINK]`, `◁/think▷` and their like.
        format!(r#"(?<tag>(?i)<[\w/|｜▁:-]*{thought}[\w|｜▁过程]*(?: \w+="[^"<>]*")* ?/?>|[\[◁]/?{thought}\w*[\]▷])"#),
        r"(?<heading>^(?:thought|think\b|(?i:thinking(?: process:|\.\.\.)|here (?:is|are) my (?:thought|reasoning))))"
            .into(),
    ];
    pattern(&markers.join("|"))
});

pub(crate) struct FinalAnswer {
    pub(crate) text: String,
    /// The part of the reply in which `text` begins.
    pub(crate) part: Part,
}

/// The kind of text that follows a marker.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    /// No marker yet. A chat template may have opened a thought before the reply began.
    Unmarked,
    Thought,
    /// A thought under a heading, which may run into the answer with no marker between them.
    HeadedThought,
    Answer,
}

/// Returns the text after the last thought. A reply that ends inside a thought has no answer.
pub(crate) fn final_answer(reply: &Reply) -> FinalAnswer {
    // A server that sends the reasoning apart has left none at the start of the text.
    let mut part = if reply.reasoning.is_empty() { Part::Unmarked } else { Part::Answer };
    let reply = reply.text.trim_start_matches('\u{feff}').trim_start();
    let mut answer = String::new();
    let mut from = 0;
    for marker in MARKER.captures_iter(reply) {
        let span = marker.get(0).expect("a match has a whole").range();
        let is = |name| marker.name(name).is_some();
        if is("message_end") && part != Part::Thought {
            continue;
        }
        if part == Part::Answer && (is("tool") || is("final")) {
            answer += &reply[from..span.start];
            answer += "\n";
        } else {
            answer.clear();
        }
        if let Some(tool) = marker.name("tool") {
            answer += &format!("to={} {{", tool.as_str());
        }
        part = part_after(&marker);
        from = span.end;
    }
    if part != Part::Thought {
        answer += &reply[from..];
    }
    FinalAnswer { text: answer, part }
}

fn part_after(marker: &Captures<'_>) -> Part {
    if let Some(tag) = marker.name("tag") {
        let tag = tag.as_str().to_lowercase();
        let closes =
            tag.contains('/') || tag.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "end");
        return if closes { Part::Answer } else { Part::Thought };
    }
    if marker.name("heading").is_some() {
        Part::HeadedThought
    } else if marker.name("open").or(marker.name("fence")).is_some() {
        Part::Thought
    } else {
        Part::Answer
    }
}
