//! Cuts a final answer into segments: calls, lines and sentences, each with the moves that it names.

use std::sync::LazyLock;

use qipai_engine::{InfoState, normalize};
use qipai_parts::Prompt;
use regex_lite::{Captures, Regex};
use serde_json::{Value, json};

use super::candidates::Candidates;
use super::leaked_calls;
use super::loose_json;
use super::pattern::pattern;

/// A person may type these as moves, but in a reply they more likely answer the model's own question.
const NOT_MOVES: [&str; 8] = ["no", "n", "yes", "y", "p", "不", "是", "要"];

/// Code fences, special tokens, and the tags that wrap a call or an answer.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"```(?:json|text|plaintext|xml|python|tool_\w+)?|<[|｜][^<>]*>|<\w+\|>|</s>|<eos>|<end_of_turn>",
        r"|(?i)</?[\w:|｜]*(?:tool|function|answer|response|solution|output|final|move|action)\w*>",
        r"|\[/?TOOL_\w+\]|\[END FINAL RESPONSE\]",
    ))
});
/// A short answer that is marked as one.
static BOXED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"<(?:answer|final_answer|move)>([^<>{}]*)</\w+>|\\boxed\{(?:\\text\{([^{}]*)\}|([^{}]*))\}")
});
/// The end of a sentence. A conclusion after ", so" counts as a sentence of its own.
static SENTENCE_END: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[.!?]+[*_`]*(?:\s|$)|[。！？]+|, so |[，,](?:所以|因此)"));
/// The words that may stand before a move to announce it, in normalized text.
static LEAD_IN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:(?:so|therefore|thus|ok|okay)\b[, ]*|所以,?|因此,?)?",
        r"(?:(?:here(?: i|')s )?(?:my |the )?(?:final )?(?:move|answer|action|decision|choice)\b(?: is\b)?",
        r"|i(?: will|'ll)?(?: (?:play|choose(?: to)?|pick|go with))?(?:[ :]|$)",
        r"|(?:我的)?(?:最终)?(?:答案|选择|决定|行动|走法|出牌)[是为]?|我(?:选择|决定|选)?)",
    ))
});
/// What may follow an announced move, as in "I call the 200".
static TAIL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?: (?:instead|here|now|the \d+))+$|[吧了]$"));

/// What separates a segment from the one before it, from the weakest break to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub(crate) enum Gap {
    None,
    Markup,
    Sentence,
    Line,
    Paragraph,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Prose,
    /// Only words such as "My move:".
    LeadIn,
    /// A JSON object or a tool call.
    Call,
    /// A line that is a move.
    Line,
    /// A line that is a move, but could as well be any number or letter, such as `600`.
    BareValue,
    /// A sentence such as "I call.", in a line with others.
    Sentence,
}

pub(crate) struct Segment {
    pub(crate) kind: Kind,
    pub(crate) gap: Gap,
    /// A code fence or a tag stands right before it.
    pub(crate) follows_markup: bool,
    pub(crate) text: String,
    pub(crate) candidates: Candidates,
    /// It begins with words such as "My move:" or "I play".
    pub(crate) has_lead_in: bool,
}

impl Segment {
    /// The text up to its last punctuation, without closing quotes and emphasis.
    pub(crate) fn ending(&self) -> &str {
        self.text.trim_end_matches(['*', '_', '`', '"', ')', '”', '）', ' '])
    }

    pub(crate) fn has_colon(&self) -> bool {
        self.ending().ends_with([':', '：'])
    }

    /// Whether a label introduces the move, as in "Move: call".
    pub(crate) fn is_labelled(&self) -> bool {
        self.has_lead_in && self.text.contains([':', '：'])
    }
}

pub(crate) fn split<G: Prompt>(answer: &str, info: &InfoState<'_, G>) -> Vec<Segment> {
    let mut splitter = Splitter { info, segments: Vec::new(), gap: Gap::Paragraph, follows_markup: false };
    let text = leaked_calls::as_json(answer, G::tool(&info.view));
    let text = BOXED.replace_all(&text, |boxed: &Captures<'_>| {
        let inside = boxed.iter().skip(1).flatten().next().map_or("", |inside| inside.as_str().trim());
        match splitter.move_in(inside).filter(|_| !inside.contains('\n')) {
            Some((candidate, _)) => format!("<answer>{}</answer>", json!({"move": candidate})),
            None => boxed[0].to_string(),
        }
    });
    let mut from = 0;
    for (span, object) in loose_json::objects(&text) {
        splitter.add_prose(&text[from..span.start]);
        let mut candidates = Candidates::default();
        candidates.add::<G>(&info.view, &object.into());
        splitter.push(Kind::Call, "", candidates, false);
        from = span.end;
    }
    splitter.add_prose(&text[from..]);
    splitter.segments
}

struct Splitter<'a, G: Prompt> {
    info: &'a InfoState<'a, G>,
    segments: Vec<Segment>,
    /// The strongest break since the last segment.
    gap: Gap,
    follows_markup: bool,
}

impl<G: Prompt> Splitter<'_, G> {
    fn push(&mut self, kind: Kind, text: &str, candidates: Candidates, has_lead_in: bool) {
        let gap = std::mem::replace(&mut self.gap, Gap::None);
        let follows_markup = std::mem::take(&mut self.follows_markup);
        self.segments.push(Segment { kind, gap, follows_markup, text: text.into(), candidates, has_lead_in });
    }

    fn push_move(&mut self, kind: Kind, text: &str, candidate: String, has_lead_in: bool) {
        self.push(kind, text, Candidates { moves: vec![candidate], remark: None }, has_lead_in);
    }

    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    fn add_prose(&mut self, prose: &str) {
        for (number, line) in prose.split('\n').enumerate() {
            if number > 0 {
                self.widen(if self.gap >= Gap::Line { Gap::Paragraph } else { Gap::Line });
            }
            for (number, part) in MARKUP.split(line).enumerate() {
                if number > 0 {
                    self.widen(Gap::Markup);
                    self.follows_markup = true;
                }
                self.add_line(part.trim());
            }
        }
    }

    fn add_line(&mut self, mut line: &str) {
        // The full stop after a call belongs to the call's sentence.
        let rest = line.trim_start_matches(['.', '。', '!', '！']);
        if rest.len() < line.len() && self.gap < Gap::Line {
            self.widen(Gap::Sentence);
            line = rest.trim_start();
        }
        let ends: Vec<usize> = SENTENCE_END.find_iter(line).map(|end| end.end()).collect();
        let is_one_sentence = ends.first().is_none_or(|&end| end == line.len());
        // A Junqi layout has full stops in it, and so has an item of a numbered list.
        let is_whole = is_one_sentence || !line.contains([' ', '。']);
        if let Some((candidate, has_lead_in)) = self.move_in(line).filter(|_| is_whole) {
            let kind =
                if !has_lead_in && self.is_bare_value(&candidate) { Kind::BareValue } else { Kind::Line };
            return self.push_move(kind, line, candidate, has_lead_in);
        }
        let mut from = 0;
        for end in ends {
            self.add_sentence(line[from..end].trim());
            self.widen(Gap::Sentence);
            from = end;
        }
        self.add_sentence(line[from..].trim());
    }

    fn add_sentence(&mut self, sentence: &str) {
        if !sentence.contains(|c: char| c.is_alphanumeric() || "?？~{".contains(c)) {
            return;
        }
        match self.move_in(sentence) {
            Some((candidate, true)) if self.is_legal(&candidate) => {
                self.push_move(Kind::Sentence, sentence, candidate, true);
            }
            _ => {
                let is_lead_in = matches!(self.without_lead_in(sentence), (rest, true) if rest.is_empty());
                let kind = if is_lead_in { Kind::LeadIn } else { Kind::Prose };
                self.push(kind, sentence, Candidates::default(), is_lead_in);
            }
        }
    }

    /// If all of `text` is a move, returns that move and whether a lead-in came before it.
    fn move_in(&self, text: &str) -> Option<(String, bool)> {
        let is_heading = text.trim_end_matches(['*', '_']).ends_with([':', '：']);
        let is_list_number = self.segments.len() > 1 && text.len() == 2 && text.ends_with(['.', ')']);
        if text.is_empty()
            || is_heading
            || is_list_number
            || text.contains(['?', '？'])
            || text.contains("~~")
        {
            return None;
        }
        let (bare, has_lead_in) = self.without_lead_in(text);
        if NOT_MOVES.contains(&bare.as_str()) {
            return None;
        }
        let mut listed = Candidates::default();
        if let Some(list) = loose_json::parse(&bare).filter(Value::is_array) {
            listed.add::<G>(&self.info.view, &list);
        }
        let candidate = listed.moves.pop().unwrap_or(bare);
        G::parse(&self.info.view, &candidate).is_ok().then_some((candidate, has_lead_in))
    }

    /// Normalizes the text and strips its lead-in, emphasis and full stop. The flag says whether it had a lead-in.
    fn without_lead_in(&self, text: &str) -> (String, bool) {
        fn trim(text: &str) -> &str {
            let is_decoration = |c: char| c.is_whitespace() || "*_`#>:=.。!\"'“”".contains(c);
            let text = text.trim_matches(is_decoration);
            // Brackets go only as a pair around it all, since `9 9 (pair)` needs its own.
            let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            inside
                .filter(|inside| !inside.contains(')'))
                .map_or(text, |inside| inside.trim_matches(is_decoration))
        }
        let tool = G::tool(&self.info.view);
        let normalized = normalize(text).replace('’', "'");
        let whole = trim(&normalized);
        let mut rest = whole;
        // There may be two lead-ins, as in "Final answer: I call".
        for _ in 0..2 {
            rest = trim(&rest[LEAD_IN.find(rest).map_or(0, |lead_in| lead_in.end())..]);
        }
        for name in [tool.name, tool.arguments[0].name] {
            rest = trim(rest.strip_prefix(name).unwrap_or(rest));
        }
        if rest.len() < whole.len() { (TAIL.replace(rest, "").into(), true) } else { (whole.into(), false) }
    }

    /// Whether the move could as well be a stray number or letter. Dou Dizhu's `99` is not, since the game itself
    /// writes the move so.
    fn is_bare_value(&self, candidate: &str) -> bool {
        let view = &self.info.view;
        let is_own_spelling = G::parse(view, candidate).is_ok_and(|action| {
            [G::notate(&action), G::spell(view, &action)]
                .iter()
                .any(|spelling| normalize(spelling) == candidate)
        });
        let is_number = candidate.chars().all(|c| c.is_ascii_digit() || "$¥,.%/".contains(c));
        (is_number || candidate.len() == 1) && !is_own_spelling
    }

    fn is_legal(&self, candidate: &str) -> bool {
        G::parse(&self.info.view, candidate).is_ok_and(|action| self.info.check(&action).is_ok())
    }
}
