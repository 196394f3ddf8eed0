//! A player's leaks: the kinds of decision, ranked by what was lost in them.

use qipai_engine::{Lang, Words, grouped, tr};
use qipai_parts::{DecisionKind, Grade, Line, Measure, Tone};

#[derive(Default)]
pub(super) struct Leaks(Vec<Leak>);

struct Leak {
    kind: DecisionKind,
    decisions: u64,
    /// The decisions that were not good, and what they lost.
    errors: u64,
    loss: f64,
    /// The largest single loss, and the name of its hand.
    worst: (f64, String),
}

impl Leaks {
    pub(super) fn add(&mut self, kind: DecisionKind, grade: Grade, loss: f64, hand: &str) {
        let index = self.0.iter().position(|leak| leak.kind == kind).unwrap_or_else(|| {
            self.0.push(Leak { kind, decisions: 0, errors: 0, loss: 0.0, worst: Default::default() });
            self.0.len() - 1
        });
        let leak = &mut self.0[index];
        leak.decisions += 1;
        // A good move's loss may be only the coach's own error.
        if grade > Grade::Good {
            leak.errors += 1;
            leak.loss += loss;
            if leak.errors == 1 || loss > leak.worst.0 {
                leak.worst = (loss, hand.into());
            }
        }
    }

    /// A table of the kinds in which anything went wrong, the dearest first.
    pub(super) fn lines(mut self, measure: Measure, lang: Lang) -> Vec<Line> {
        self.0.retain(|leak| leak.errors > 0);
        if self.0.is_empty() {
            return Vec::new();
        }
        self.0.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let heads =
            [Words("Leak", "漏洞"), measure.name, Words("Errors", "失误"), Words("Worst hand", "最差的一局")];
        let mut rows = vec![heads.map(|head| Line::new(Tone::Faint, head.get(lang))).into()];
        for Leak { kind, decisions, errors, loss, worst } in self.0 {
            let [errors, decisions] = [errors, decisions].map(|count| grouped(count as i64));
            rows.push(vec![
                Line::plain(kind.name.get(lang)),
                Line::new(Tone::Bad, format!("-{}", measure.figure(loss))),
                Line::plain(tr!(lang, "{errors} of {decisions}", "{errors} / {decisions}")),
                Line::plain(worst.1),
            ]);
        }
        let mut lines = vec![Line::default()];
        lines.extend(Line::columns(rows, |column| matches!(column, 1 | 2)));
        lines
    }
}
