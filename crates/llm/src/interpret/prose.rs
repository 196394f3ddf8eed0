//! Decides which of the moves in a text its writer means to make.
//!
//! A move is stated when it stands apart from the sentences around it, and nothing after it takes it back. Any other
//! is only mentioned. A wrong move costs more than a new try, so every doubt ends in no move or in several.

use std::sync::LazyLock;

use qipai_engine::{InfoState, normalize};
use qipai_parts::Prompt;
use regex_lite::Regex;

use super::candidates::Candidates;
use super::pattern::pattern;
use super::reasoning::{FinalAnswer, Part};
use super::segments::{self, Gap, Kind, Segment};

/// Of a longer answer only the end is read.
const MAX_ANSWER_BYTES: usize = 32 * 1024;

/// In the clause that introduces a move, these make it an example, an option or someone else's.
static HEDGE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"n't\b|\b(?:not|never|avoid|reject\w*|could|might|would|maybe|perhaps|if|either|options?|alternative\w*",
        r"|consider\w*|tempt\w*|example|like|such as|draft|wrong|bad|worst|instead of|rather than|form(?:at)? is",
        r"|legal|possib\w+|candidates?|last|previous|opponent|landlord)\b",
        r"|不[会要能想应该选打可]|避免|可以|可能|也许|或许|如果|假如|考虑|例如|比如|示例|格式[是如]|选项|备选|候选|方案|草稿|错误|上一|对手|上家",
    ))
});
/// The end of a clause that announces the move on the next line.
static ANNOUNCEMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?:\b(?:move|answer|action|decision|choice|play|choose|go with)(?: is)?",
        r"|(?:答案|选择|决定|行动|走法|出牌|我出|我走)(?:是|为|如下)?)[:*_ ]*$",
    ))
});
/// Right after a move, these begin an objection to it.
static OBJECTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:(?:but|however|or|though|is|would|seems|looks|too|alternatively)\b",
        r"|(?:that|this|it)(?:'s| is| would be| seems| looks| risks) (?:far |much )?(?:too|wrong|a mistake|bad|reckless)",
        r"|i (?:will not|won't|reject) (?:do |play |send )?(?:that|this|it)\b",
        r"|但|不过|可是|然而|或|还是|这?样?太)",
    ))
});
/// Anywhere after a move, these begin a change of mind.
static SECOND_THOUGHT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:(?:but |oh,? )?(?:no|nope|wait|instead)(?:[,.!:—]| -| wait|$)|(?:actually|hm+|scratch that|correction)\b",
        r"|on (?:second thought|reflection)|let(?: me|'s) (?:re\w+|double|check|think|verify|weigh|consider)",
        r"|better:|不[,。!]|不对|不行|等等|等一下|算了|慢着|再想|让我再|改[为成])",
    ))
});

/// Returns the stated move, with any that contradict it. The remark is the call's own, or else the rest of the text.
pub(crate) fn read<G: Prompt>(answer: &FinalAnswer, cut_off: bool, info: &InfoState<'_, G>) -> Candidates {
    let start = answer.text.ceil_char_boundary(answer.text.len().saturating_sub(MAX_ANSWER_BYTES));
    let segments = segments::split(&answer.text[start..], info);
    let part = if start > 0 { Part::HeadedThought } else { answer.part };
    let text = Answer { segments: &segments, cut_off, part };

    let stated = (0..segments.len()).rev().find(|&index| text.is_stated(index));
    let stated = stated.filter(|&index| !text.is_taken_back(index));
    let mut moves = Vec::new();
    if let Some(stated) = stated {
        for index in (0..segments.len()).filter(|&index| text.competes(index, stated)) {
            moves.extend(segments[index].candidates.moves.iter().cloned());
        }
        // Lines that repeat a move may instead be one move, a card to a line.
        let joined = moves.join(" ");
        let is_legal = G::parse(&info.view, &joined).is_ok_and(|action| info.check(&action).is_ok());
        if is_legal
            && segments.iter().filter(|segment| segment.kind == Kind::Line && !segment.has_lead_in).count()
                > 1
        {
            moves.push(joined);
        }
    }
    let words = segments.iter().filter(|segment| segment.kind == Kind::Prose && part != Part::HeadedThought);
    let words: Vec<&str> = words.map(|segment| segment.text.as_str()).collect();
    let remark = stated.and_then(|index| segments[index].candidates.remark.clone());
    Candidates { moves, remark: remark.or_else(|| Some(words.join(" ").replace("。 ", "。"))) }
}

/// A final answer in segments. Its methods judge the segment at an index by its neighbours.
struct Answer<'a> {
    segments: &'a [Segment],
    cut_off: bool,
    part: Part,
}

impl Answer<'_> {
    fn before(&self, index: usize) -> Option<&Segment> {
        self.segments.get(index.checked_sub(1)?)
    }

    fn is_stated(&self, index: usize) -> bool {
        !self.segments[index].candidates.moves.is_empty()
            && self.starts_apart(index)
            && self.ends_apart(index)
            && self.is_well_placed(index)
    }

    /// Whether the move does not go on from the sentence before it, unless that sentence announces it.
    fn starts_apart(&self, index: usize) -> bool {
        let segment = &self.segments[index];
        let Some(before) = self.before(index) else { return true };
        match (before.kind, segment.kind) {
            (Kind::LeadIn, _) => true,
            (_, Kind::BareValue) => false,
            (Kind::Prose, _) => {
                let has_colon = before.has_colon();
                let is_finished = before.ending().ends_with(['.', '!', '?', '。', '！', '？'])
                    || segment.gap == Gap::Sentence;
                let is_hedged = HEDGE.is_match(&last_clause(&before.text));
                match segment.kind {
                    _ if is_finished => true,
                    _ if segment.gap == Gap::Paragraph && !has_colon && segment.kind == Kind::Call => true,
                    _ if segment.is_labelled() && !has_colon => segment.gap >= Gap::Line,
                    _ if is_hedged => false,
                    Kind::Call => has_colon || segment.gap >= Gap::Markup,
                    _ if has_colon => segment.has_lead_in || self.is_announced(index),
                    _ => segment.gap >= if segment.has_lead_in { Gap::Line } else { Gap::Paragraph },
                }
            }
            // Calls side by side share whatever introduces the first.
            _ => {
                let first = (0..=index).rfind(|&index| {
                    self.segments[index].gap >= Gap::Sentence
                        || self
                            .before(index)
                            .is_none_or(|before| matches!(before.kind, Kind::Prose | Kind::LeadIn))
                });
                first.is_none_or(|first| first == index || self.starts_apart(first))
            }
        }
    }

    /// Whether no sentence goes on from the move.
    fn ends_apart(&self, index: usize) -> bool {
        let is_call = self.segments[index].kind == Kind::Call;
        match self.segments.get(index + 1) {
            // A cut may have fallen within the last line.
            None => is_call || !self.cut_off,
            Some(next) if next.gap >= Gap::Sentence || next.kind != Kind::Prose => true,
            Some(next) => is_call && next.text.starts_with(|c: char| c.is_ascii_uppercase()),
        }
    }

    /// Whether the move stands where an answer would. Amid prose it is only an option being weighed, unless it is
    /// announced or marked up as a call.
    fn is_well_placed(&self, index: usize) -> bool {
        let segment = &self.segments[index];
        let is_last = index + 1 == self.segments.len();
        let opens = self.segments[..index].iter().all(|segment| segment.kind == Kind::LeadIn);
        match segment.kind {
            // Reasoning of unknown length comes first.
            _ if self.part == Part::HeadedThought => is_last && !self.cut_off,
            // With no opening tag, a thought that was cut off looks like any other prose.
            _ if self.cut_off && self.part == Part::Unmarked => opens && segment.kind != Kind::Sentence,
            Kind::Call if segment.follows_markup || self.before(index).is_some_and(Segment::has_colon) => {
                true
            }
            Kind::Sentence => is_last || self.is_announced(index),
            _ => opens || is_last || self.is_announced(index),
        }
    }

    fn is_announced(&self, index: usize) -> bool {
        let segment = &self.segments[index];
        let announces = |before: &Segment| {
            before.kind == Kind::LeadIn || ANNOUNCEMENT.is_match(&last_clause(&before.text))
        };
        segment.is_labelled() || self.before(index).is_some_and(announces)
    }

    /// Whether an objection or a change of mind follows the move.
    fn is_taken_back(&self, index: usize) -> bool {
        self.segments[index + 1..].iter().enumerate().any(|(distance, segment)| {
            let normalized = normalize(&segment.text).replace('’', "'");
            let words = normalized.trim_start_matches(|c: char| !c.is_alphanumeric());
            let began_another = segment.text.contains(['{', '｛']) || segment.kind == Kind::Call;
            SECOND_THOUGHT.is_match(words)
                || distance == 0
                    && (OBJECTION.is_match(words) || words.is_empty() && normalized.contains('?'))
                || self.cut_off && began_another && segment.candidates.moves.is_empty()
        })
    }

    /// Whether the segment's move must agree with the stated one. An option that was weighed on the way there need not.
    fn competes(&self, index: usize, stated: usize) -> bool {
        let segment = &self.segments[index];
        match segment.kind {
            Kind::Call => {
                let ends_its_line = self.segments.get(index + 1).is_none_or(|next| next.gap >= Gap::Line);
                index >= stated || self.is_stated(index) || segment.gap >= Gap::Line && ends_its_line
            }
            Kind::BareValue => self.before(index).is_none_or(|before| before.kind != Kind::Prose),
            _ => true,
        }
    }
}

/// Returns the sentence's last clause, normalized.
fn last_clause(sentence: &str) -> String {
    let normalized = normalize(sentence).replace('’', "'");
    let clause = normalized.trim_end_matches([',', ':', ' ']).rsplit([',', ';']).next().unwrap_or_default();
    clause.into()
}
