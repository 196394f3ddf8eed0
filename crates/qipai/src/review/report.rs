//! A review in words: one hand move by move, or many hands by what each gave up.

use std::collections::HashMap;

use qipai_engine::{Lang, Words, excerpt, percent, tr};
use qipai_parts::{
    DecisionKind, Digest, Grade, Judgement, Judgements, Line, Measure, Playable, RefereedHand, Tone,
};
use serde_json::{Value, json};

use super::finding::Subject;
use super::leaks::Leaks;
use crate::coaching;

/// Without `--all`, no more than this many hands are listed, nor more moves of one hand.
const MAX_LISTED: usize = 15;
const MAX_NAME_LENGTH: usize = 60;
const MARGIN_WIDTH: usize = 13;
const GRAPH_WIDTH: usize = 60;

/// The review of one seat in one hand. It holds nothing of the game's type, so that one report can mix games.
pub(super) struct HandReview {
    subject: Subject,
    game: &'static str,
    digest: Digest,
    /// The digest's result, unless the hand fails or was left.
    result: Option<f64>,
    moves: Vec<MoveReview>,
    loss_measure: Measure,
    prospects_measure: Measure,
    result_unit: Words,
}

struct MoveReview {
    /// It counts the seat's own moves, from 1.
    number: usize,
    grade: Grade,
    loss: f64,
    prospects: f64,
    kind: Option<DecisionKind>,
    lines: Vec<Line>,
}

impl HandReview {
    pub(super) fn new<G: Playable>(
        subject: Subject,
        played: &RefereedHand<G>,
        judged: &Judgements<G>,
        lang: Lang,
    ) -> HandReview {
        let digest = G::digest(&played.end, subject.seat);
        let turns = played.turns(subject.seat).collect::<Vec<_>>();
        let to_move = |(step, judged): &(usize, Judgement<G>)| {
            let Judgement { grade, loss, prospects, kind, .. } = *judged;
            let number = turns.partition_point(|turn| turn <= step);
            MoveReview { number, grade, loss, prospects, kind, lines: coaching::verdict(judged, lang) }
        };
        HandReview {
            subject,
            game: G::ID,
            result: played.has_result().then_some(digest.result),
            digest,
            moves: judged.iter().map(to_move).collect(),
            loss_measure: G::LOSS,
            prospects_measure: G::PROSPECTS,
            result_unit: G::RESULT,
        }
    }

    /// The line of `--json`. It takes the hand and the judgements that this review was made from.
    pub(super) fn to_json<G: Playable>(
        &self,
        played: &RefereedHand<G>,
        judged: &Judgements<G>,
        lang: Lang,
    ) -> Value {
        let to_json = |(one, (_, judged)): (&MoveReview, &(usize, Judgement<G>))| {
            json!({
                "turn": one.number, "grade": judged.grade, "loss": judged.loss, "prospects": judged.prospects,
                "position": judged.position.get(lang), "played": judged.played.get(lang),
                "best": G::notate_in(played.end.setup(), &judged.best.0), "reason": judged.reason.get(lang),
                "kind": judged.kind.map(|kind| kind.key),
            })
        };
        let habits: serde_json::Map<_, _> =
            self.digest.habits.iter().map(|(name, shown)| (name.0.into(), json!(shown))).collect();
        let Subject { file, number, seat, player, category, .. } = &self.subject;
        json!({
            "file": file.to_string_lossy(), "hand": number, "game": G::ID, "category": category.map(|name| name.0),
            "seat": seat, "player": player, "result": self.result, "habits": habits,
            "moves": self.moves.iter().zip(judged).map(to_json).collect::<Vec<_>>(),
        })
    }

    /// One line about the hand's worst move, to show while the review goes on, if that is a mistake or worse.
    pub(super) fn news(&self, lang: Lang) -> Option<String> {
        let mistakes = self.moves.iter().filter(|one| one.grade >= Grade::Mistake);
        let worst = mistakes.max_by(|one, other| one.loss.total_cmp(&other.loss))?;
        let verdict = worst.lines.first()?.text();
        Some(tr!(lang, "{} {}: {verdict}", "{} {}：{verdict}", self.subject.name, self.digest.caption))
    }

    fn loss(&self) -> f64 {
        self.moves.iter().map(|one| one.loss).sum()
    }

    /// Lists the worst mistakes, or with `all` every move, in the order played.
    fn listed(&self, all: bool, lang: Lang) -> Vec<Line> {
        let mut moves: Vec<&MoveReview> =
            self.moves.iter().filter(|one| all || one.grade > Grade::Good).collect();
        moves.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        moves.truncate(if all { usize::MAX } else { MAX_LISTED });
        moves.sort_by_key(|one| one.number);
        let mut lines = Vec::new();
        for one in moves {
            // The move's number stands beside its first line only.
            let mut label = Line::new(Tone::Faint, tr!(lang, "move {}", "第 {} 步", one.number));
            for line in &one.lines {
                let margin = Line::default().gap(2).join(std::mem::take(&mut label)).pad(MARGIN_WIDTH);
                lines.push(margin.join(line.clone()));
            }
        }
        lines
    }
}

#[derive(Default)]
pub(super) struct Report {
    pub(super) hands: Vec<HandReview>,
}

impl Report {
    /// A section for each player, game and category, in the order in which they first appear in the files.
    pub(super) fn lines(&mut self, all: bool, lang: Lang) -> Vec<Line> {
        self.hands.sort_by_key(|hand| (hand.subject.overall, hand.subject.seat));
        let mut sections: Vec<Section<'_>> = Vec::new();
        let mut places = HashMap::new();
        for hand in &self.hands {
            let category = hand.subject.category.map(|name| name.0);
            let place = *places.entry((hand.game, &hand.subject.player, category)).or_insert(sections.len());
            if place == sections.len() {
                sections.push(Section { hands: Vec::new() });
            }
            sections[place].hands.push(hand);
        }
        let sections: Vec<Vec<Line>> = sections.iter().map(|section| section.lines(all, lang)).collect();
        sections.join(&Line::default())
    }
}

/// The hands of one player in one game. A hand in which they held several seats is here once for each.
struct Section<'a> {
    hands: Vec<&'a HandReview>,
}

impl Section<'_> {
    fn lines(&self, all: bool, lang: Lang) -> Vec<Line> {
        let Some(first) = self.hands.first() else { return Vec::new() };

        let mut player = excerpt(&first.subject.player, MAX_NAME_LENGTH);
        if let Some(category) = first.subject.category {
            player += &tr!(lang, " ({})", "（{}）", category.get(lang));
        }
        let count = self.hands.len();
        let deals = self.hands.chunk_by(|one, other| one.subject.overall == other.subject.overall).count();
        let title = if count == 1 {
            format!("{player} {}", first.digest.caption)
        } else if count == deals {
            tr!(lang, "{player}, {count} hands", "{player}，共 {count} 局")
        } else {
            tr!(lang, "{player}, {count} seats in {deals} hands", "{player}，共 {deals} 局、{count} 个座位")
        };
        let mut lines = vec![Line::heading(Line::new(Tone::Strong, title.trim_end()))];
        lines.extend(self.summary(first, lang));
        if count > 1 {
            lines.extend(self.leaks().lines(first.loss_measure, lang));
        }
        lines.extend(self.worst_hands(all, count > deals, lang));
        lines
    }

    /// The result, the count of each grade, and a graph: of the running result, or of a single hand's prospects.
    fn summary(&self, first: &HandReview, lang: Lang) -> Vec<Line> {
        let count = self.hands.len();
        let prospects = first.prospects_measure;
        let unit = first.result_unit;
        let results: Vec<f64> = self.hands.iter().filter_map(|hand| hand.result).collect();
        let won = format!("{:+} {}", (results.iter().sum::<f64>() * 100.0).round() / 100.0, unit.get(lang));
        let won = match count - results.len() {
            0 => won,
            missing if missing == count => tr!(lang, "none", "无"),
            missing => {
                tr!(lang, "{won}, leaving out {missing} with no result", "{won}，不含没有结果的 {missing} 局")
            }
        };
        let mut facts =
            vec![(tr!(lang, "Result", "成绩"), won), (tr!(lang, "Moves", "决策"), self.grades(lang))];
        if count > 1 {
            let running = results.iter().scan(0.0, |sum, result| {
                *sum += result;
                Some(*sum)
            });
            if !results.is_empty() {
                facts.push((
                    tr!(lang, "Running result", "累计成绩"),
                    sparkline(&running.collect::<Vec<_>>(), false),
                ));
            }
            facts.extend(self.habits(lang));
        } else if let [start, .., end] = &first.moves[..] {
            let values: Vec<f64> = first.moves.iter().map(|one| one.prospects).collect();
            let [start, end] = [start, end].map(|one| prospects.figure(one.prospects));
            facts.push((
                prospects.name.get(lang).into(),
                format!("{start} {} {end}", sparkline(&values, prospects.is_share)),
            ));
        }
        let facts =
            facts.into_iter().map(|(name, value)| vec![Line::new(Tone::Faint, name), Line::plain(value)]);
        Line::columns(facts.collect(), |_| false)
    }

    fn leaks(&self) -> Leaks {
        let mut leaks = Leaks::default();
        for hand in &self.hands {
            for one in &hand.moves {
                if let Some(kind) = one.kind {
                    leaks.add(kind, one.grade, one.loss, &hand.subject.name);
                }
            }
        }
        leaks
    }

    /// Lists the hands by falling loss, each with its mistakes.
    fn worst_hands(&self, all: bool, names_seats: bool, lang: Lang) -> Vec<Line> {
        let mut lines = Vec::new();

        let mut hands = self.hands.clone();
        hands.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
        let listed = hands
            .into_iter()
            .map(|hand| (hand, hand.listed(all, lang)))
            .filter(|(_, moves)| !moves.is_empty());
        for (hand, moves) in listed.take(if all { usize::MAX } else { MAX_LISTED }) {
            let seat = if names_seats {
                tr!(lang, " seat {}", " {} 号位", hand.subject.seat)
            } else {
                String::new()
            };
            let place = format!("{}{seat} {}", hand.subject.name, hand.digest.caption);
            let won = hand.result.map_or_else(|| tr!(lang, "none", "无"), |won| format!("{won:+.1}"));
            let lost = hand.loss_measure.with_name(hand.loss(), lang);
            let head = tr!(
                lang,
                "{place}  result {won}, expected loss {lost}",
                "{place}  成绩 {won}，期望损失 {lost}"
            );
            lines.push(Line::default());
            if self.hands.len() > 1 {
                lines.push(Line::new(Tone::Strong, head));
            }
            lines.extend(moves);
        }
        lines
    }

    /// Each habit's rate among the hands that gave a chance to show it.
    fn habits(&self, lang: Lang) -> Vec<(String, String)> {
        let chances = || self.hands.iter().flat_map(|hand| &hand.digest.habits);
        let mut habits: Vec<Words> = Vec::new();
        for (habit, _) in chances() {
            if !habits.contains(habit) {
                habits.push(*habit);
            }
        }
        let rate = |habit: Words| {
            let chances = chances().filter(|(other, _)| *other == habit);
            let shown = chances.clone().filter(|(_, shown)| *shown).count();
            (habit.get(lang).into(), percent(shown as f64 / chances.count() as f64))
        };
        habits.into_iter().map(rate).collect()
    }

    fn grades(&self, lang: Lang) -> String {
        let count =
            |grade| self.hands.iter().flat_map(|hand| &hand.moves).filter(|one| one.grade == grade).count();
        let grades = [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
        grades.map(|grade| format!("{} {}", grade.words().get(lang), count(grade))).join(" · ")
    }
}

/// Draws a sparkline. Shares are drawn on a scale of 0 to 1, and other values between their own extremes.
fn sparkline(values: &[f64], is_share: bool) -> String {
    const LEVELS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bounds =
        values.iter().fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    let (low, high) = if is_share { (0.0, 1.0) } else { bounds };
    let level = |part: &[f64]| (part.iter().sum::<f64>() / part.len() as f64 - low) / (high - low).max(1e-9);
    values
        .chunks(values.len().div_ceil(GRAPH_WIDTH).max(1))
        .map(|part| LEVELS[((LEVELS.len() as f64 * level(part)) as usize).min(LEVELS.len() - 1)])
        .collect()
}
