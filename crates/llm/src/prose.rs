//! Decides which of the moves in a text its writer means to make.
//!
//! A move is stated when it stands apart from the sentences around it, and nothing after it takes it back. Any other
//! is only mentioned. A wrong move costs more than a new try, so every doubt ends in no move or in several.

use std::sync::LazyLock;

use qipai_engine::{InfoState, normalize};
use qipai_parts::Prompt;
use regex_lite::Regex;

use crate::leaked_calls::pattern;
use crate::offers::Offers;
use crate::pieces::{self, Gap, Kind, Piece};
use crate::thoughts::{FinalAnswer, Part};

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

/// The stated move, with any that contradict it. The remark is the call's own, or else the rest of the text.
pub(crate) fn read<G: Prompt>(answer: &FinalAnswer, cut_off: bool, info: &InfoState<'_, G>) -> Offers {
    let start = answer.text.ceil_char_boundary(answer.text.len().saturating_sub(MAX_ANSWER_BYTES));
    let pieces = pieces::split(&answer.text[start..], info);
    let part = if start > 0 { Part::HeadedThought } else { answer.part };
    let text = Text { pieces: &pieces, cut_off, part };

    let stated = (0..pieces.len()).rev().find(|&at| text.is_stated(at));
    let stated = stated.filter(|&at| !text.is_taken_back(at));
    let mut moves = Vec::new();
    if let Some(stated) = stated {
        for at in (0..pieces.len()).filter(|&at| text.competes(at, stated)) {
            moves.extend(pieces[at].offers.moves.iter().cloned());
        }
        // Lines that repeat a move may instead be one move, a card to a line.
        let joined = moves.join(" ");
        let is_legal = G::parse(&info.view, &joined).is_ok_and(|action| info.check(&action).is_ok());
        if is_legal
            && pieces.iter().filter(|piece| piece.kind == Kind::Line && !piece.has_lead_in).count() > 1
        {
            moves.push(joined);
        }
    }
    let words = pieces.iter().filter(|piece| piece.kind == Kind::Prose && part != Part::HeadedThought);
    let words: Vec<&str> = words.map(|piece| piece.text.as_str()).collect();
    let remark = stated.and_then(|at| pieces[at].offers.remark.clone());
    Offers { moves, remark: remark.or_else(|| Some(words.join(" ").replace("。 ", "。"))) }
}

struct Text<'a> {
    pieces: &'a [Piece],
    cut_off: bool,
    part: Part,
}

impl Text<'_> {
    fn before(&self, at: usize) -> Option<&Piece> {
        self.pieces.get(at.checked_sub(1)?)
    }

    fn is_stated(&self, at: usize) -> bool {
        !self.pieces[at].offers.moves.is_empty()
            && self.starts_apart(at)
            && self.ends_apart(at)
            && self.is_well_placed(at)
    }

    /// Whether the move does not go on from the sentence before it, unless that sentence announces it.
    fn starts_apart(&self, at: usize) -> bool {
        let piece = &self.pieces[at];
        let Some(before) = self.before(at) else { return true };
        match (before.kind, piece.kind) {
            (Kind::LeadIn, _) => true,
            (_, Kind::Figure) => false,
            (Kind::Prose, _) => {
                let has_colon = before.has_colon();
                let is_finished = before.ending().ends_with(['.', '!', '?', '。', '！', '？'])
                    || piece.gap == Gap::Sentence;
                let is_hedged = HEDGE.is_match(&last_clause(&before.text));
                match piece.kind {
                    _ if is_finished => true,
                    _ if piece.gap == Gap::Paragraph && !has_colon && piece.kind == Kind::Call => true,
                    _ if piece.is_labelled() && !has_colon => piece.gap >= Gap::Line,
                    _ if is_hedged => false,
                    Kind::Call => has_colon || piece.gap >= Gap::Markup,
                    _ if has_colon => piece.has_lead_in || self.is_announced(at),
                    _ => piece.gap >= if piece.has_lead_in { Gap::Line } else { Gap::Paragraph },
                }
            }
            // Calls side by side share whatever introduces the first.
            _ => {
                let first = (0..=at).rfind(|&at| {
                    self.pieces[at].gap >= Gap::Sentence
                        || self
                            .before(at)
                            .is_none_or(|before| matches!(before.kind, Kind::Prose | Kind::LeadIn))
                });
                first.is_none_or(|first| first == at || self.starts_apart(first))
            }
        }
    }

    /// Whether no sentence goes on from the move.
    fn ends_apart(&self, at: usize) -> bool {
        let is_call = self.pieces[at].kind == Kind::Call;
        match self.pieces.get(at + 1) {
            // A cut may have fallen within the last line.
            None => is_call || !self.cut_off,
            Some(next) if next.gap >= Gap::Sentence || next.kind != Kind::Prose => true,
            Some(next) => is_call && next.text.starts_with(|c: char| c.is_ascii_uppercase()),
        }
    }

    /// A move amid prose is an option being weighed, unless it is announced or is marked up as a call.
    fn is_well_placed(&self, at: usize) -> bool {
        let piece = &self.pieces[at];
        let is_last = at + 1 == self.pieces.len();
        let opens = self.pieces[..at].iter().all(|piece| piece.kind == Kind::LeadIn);
        match piece.kind {
            // Reasoning of unknown length comes first.
            _ if self.part == Part::HeadedThought => is_last && !self.cut_off,
            // With no opening tag, a thought that was cut off looks like any other prose.
            _ if self.cut_off && self.part == Part::Unmarked => opens && piece.kind != Kind::Sentence,
            Kind::Call if piece.follows_markup || self.before(at).is_some_and(Piece::has_colon) => true,
            Kind::Sentence => is_last || self.is_announced(at),
            _ => opens || is_last || self.is_announced(at),
        }
    }

    fn is_announced(&self, at: usize) -> bool {
        let piece = &self.pieces[at];
        let announces =
            |before: &Piece| before.kind == Kind::LeadIn || ANNOUNCEMENT.is_match(&last_clause(&before.text));
        piece.is_labelled() || self.before(at).is_some_and(announces)
    }

    fn is_taken_back(&self, at: usize) -> bool {
        self.pieces[at + 1..].iter().enumerate().any(|(distance, piece)| {
            let folded = normalize(&piece.text).replace('’', "'");
            let words = folded.trim_start_matches(|c: char| !c.is_alphanumeric());
            let began_another = piece.text.contains(['{', '｛']) || piece.kind == Kind::Call;
            SECOND_THOUGHT.is_match(words)
                || distance == 0 && (OBJECTION.is_match(words) || words.is_empty() && folded.contains('?'))
                || self.cut_off && began_another && piece.offers.moves.is_empty()
        })
    }

    /// Whether the piece's move must agree with the stated one. What was weighed on the way there need not.
    fn competes(&self, at: usize, stated: usize) -> bool {
        let piece = &self.pieces[at];
        match piece.kind {
            Kind::Call => {
                let ends_its_line = self.pieces.get(at + 1).is_none_or(|next| next.gap >= Gap::Line);
                at >= stated || self.is_stated(at) || piece.gap >= Gap::Line && ends_its_line
            }
            Kind::Figure => self.before(at).is_none_or(|before| before.kind != Kind::Prose),
            _ => true,
        }
    }
}

/// In folded text.
fn last_clause(sentence: &str) -> String {
    let folded = normalize(sentence).replace('’', "'");
    let clause = folded.trim_end_matches([',', ':', ' ']).rsplit([',', ';']).next().unwrap_or_default();
    clause.into()
}
