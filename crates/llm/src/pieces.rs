//! Cuts a final answer into pieces: calls, lines and sentences, each with the moves that it names.

use std::sync::LazyLock;

use qipai_engine::{InfoState, normalize};
use qipai_parts::Prompt;
use regex_lite::{Captures, Regex};
use serde_json::{Value, json};

use crate::leaked_calls::{self, pattern};
use crate::loose_json;
use crate::offers::Offers;

/// Keys at a keyboard, but in a reply more likely the answer to the model's own question.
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
/// A conclusion counts as a sentence of its own.
static SENTENCE_END: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[.!?]+[*_`]*(?:\s|$)|[。！？]+|, so |[，,](?:所以|因此)"));
/// What may stand before a move to announce it, in folded text.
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

/// What separates a piece from the one before it.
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
    Figure,
    /// A sentence such as "I call.", in a line with others.
    Sentence,
}

pub(crate) struct Piece {
    pub(crate) kind: Kind,
    pub(crate) gap: Gap,
    /// A code fence or a tag stands right before it.
    pub(crate) follows_markup: bool,
    pub(crate) text: String,
    pub(crate) offers: Offers,
    /// It begins with words such as "My move:" or "I play".
    pub(crate) has_lead_in: bool,
}

impl Piece {
    /// Its text up to its last punctuation, without closing quotes and emphasis.
    pub(crate) fn ending(&self) -> &str {
        self.text.trim_end_matches(['*', '_', '`', '"', ')', '”', '）', ' '])
    }

    pub(crate) fn has_colon(&self) -> bool {
        self.ending().ends_with([':', '：'])
    }

    /// As in "Move: call".
    pub(crate) fn is_labelled(&self) -> bool {
        self.has_lead_in && self.text.contains([':', '：'])
    }
}

pub(crate) fn split<G: Prompt>(answer: &str, info: &InfoState<'_, G>) -> Vec<Piece> {
    let mut splitter = Splitter { info, pieces: Vec::new(), gap: Gap::Paragraph, follows_markup: false };
    let text = leaked_calls::as_json(answer, G::tool(&info.view));
    let text = BOXED.replace_all(&text, |boxed: &Captures<'_>| {
        let inside = boxed.iter().skip(1).flatten().next().map_or("", |inside| inside.as_str().trim());
        match splitter.move_in(inside).filter(|_| !inside.contains('\n')) {
            Some((offer, _)) => format!("<answer>{}</answer>", json!({"move": offer})),
            None => boxed[0].to_string(),
        }
    });
    let mut from = 0;
    for (place, object) in loose_json::objects(&text) {
        splitter.add_prose(&text[from..place.start]);
        let mut offers = Offers::default();
        offers.add::<G>(&info.view, &object.into());
        splitter.push(Kind::Call, "", offers, false);
        from = place.end;
    }
    splitter.add_prose(&text[from..]);
    splitter.pieces
}

struct Splitter<'a, G: Prompt> {
    info: &'a InfoState<'a, G>,
    pieces: Vec<Piece>,
    /// The widest since the last piece.
    gap: Gap,
    follows_markup: bool,
}

impl<G: Prompt> Splitter<'_, G> {
    fn push(&mut self, kind: Kind, text: &str, offers: Offers, has_lead_in: bool) {
        let gap = std::mem::replace(&mut self.gap, Gap::None);
        let follows_markup = std::mem::take(&mut self.follows_markup);
        self.pieces.push(Piece { kind, gap, follows_markup, text: text.into(), offers, has_lead_in });
    }

    fn push_move(&mut self, kind: Kind, text: &str, offer: String, has_lead_in: bool) {
        self.push(kind, text, Offers { moves: vec![offer], remark: None }, has_lead_in);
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
        if let Some((offer, has_lead_in)) = self.move_in(line).filter(|_| is_whole) {
            let kind = if !has_lead_in && self.is_figure(&offer) { Kind::Figure } else { Kind::Line };
            return self.push_move(kind, line, offer, has_lead_in);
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
            Some((offer, true)) if self.is_legal(&offer) => {
                self.push_move(Kind::Sentence, sentence, offer, true);
            }
            _ => {
                let is_lead_in = matches!(self.without_lead_in(sentence), (rest, true) if rest.is_empty());
                let kind = if is_lead_in { Kind::LeadIn } else { Kind::Prose };
                self.push(kind, sentence, Offers::default(), is_lead_in);
            }
        }
    }

    /// The move that is all of `text`, and whether a lead-in came before it.
    fn move_in(&self, text: &str) -> Option<(String, bool)> {
        let is_heading = text.trim_end_matches(['*', '_']).ends_with([':', '：']);
        let is_list_number = self.pieces.len() > 1 && text.len() == 2 && text.ends_with(['.', ')']);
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
        let mut listed = Offers::default();
        if let Some(list) = loose_json::parse(&bare).filter(Value::is_array) {
            listed.add::<G>(&self.info.view, &list);
        }
        let offer = listed.moves.pop().unwrap_or(bare);
        G::parse(&self.info.view, &offer).is_ok().then_some((offer, has_lead_in))
    }

    /// Also drops emphasis and the full stop.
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
        let folded = normalize(text).replace('’', "'");
        let whole = trim(&folded);
        let mut rest = whole;
        // "Final answer: I call" has two.
        for _ in 0..2 {
            rest = trim(&rest[LEAD_IN.find(rest).map_or(0, |lead_in| lead_in.end())..]);
        }
        for name in [tool.name, tool.arguments[0].name] {
            rest = trim(rest.strip_prefix(name).unwrap_or(rest));
        }
        match rest.len() < whole.len() {
            true => (TAIL.replace(rest, "").into(), true),
            false => (whole.into(), false),
        }
    }

    /// Dou Dizhu's `99` is no mere figure, since the game itself writes the move so.
    fn is_figure(&self, offer: &str) -> bool {
        let view = &self.info.view;
        let is_own_spelling = G::parse(view, offer).is_ok_and(|action| {
            [G::notate(&action), G::spell(view, &action)].iter().any(|spelling| normalize(spelling) == offer)
        });
        let is_number = offer.chars().all(|c| c.is_ascii_digit() || "$¥,.%/".contains(c));
        (is_number || offer.len() == 1) && !is_own_spelling
    }

    fn is_legal(&self, offer: &str) -> bool {
        G::parse(&self.info.view, offer).is_ok_and(|action| self.info.check(&action).is_ok())
    }
}
