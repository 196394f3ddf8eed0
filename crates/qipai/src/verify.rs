//! `qipai verify`: referees every hand of every file.

use std::path::Path;

use qipai_catalog::{Job, with_game};
use qipai_engine::{Lang, Line, Message, Playable, Tone, Turn, tr};
use qipai_files::{Lines, RawHand, RecordReader};
use serde_json::json;

use crate::app::{App, Outcome, Stop};
use crate::args::VerifyArgs;
use crate::console;

pub(crate) fn run(app: &App, args: &VerifyArgs) -> Outcome {
    let mut all_ok = true;
    for path in &args.files {
        let mut report = |number: Option<u64>, finding: Finding| {
            all_ok &= finding.fault.is_none();
            match args.json {
                true => console::print_json(&finding.json(path, app.lang)),
                false => console::show([finding.line(path, number, app.lang)]),
            }
        };
        let mut reader = match Lines::open(path).and_then(RecordReader::new) {
            Ok(reader) => reader,
            Err(problem) => {
                report(None, Finding::unreadable(problem))?;
                continue;
            }
        };
        let mut number = 0;
        while let Some(hand) = reader.next_hand() {
            number += 1;
            let finding = hand.and_then(|hand| with_game(&hand.game(), Referee(hand)));
            report(Some(number), finding.unwrap_or_else(Finding::unreadable))?;
        }
    }
    if all_ok { Ok(()) } else { Err(Stop::Reported) }
}

struct Finding {
    game: Option<&'static str>,
    moves: usize,
    /// Of a finished hand.
    scores: Option<Vec<i64>>,
    fault: Option<Message>,
}

struct Referee<'a, 'b>(RawHand<'a, 'b>);

impl Job for Referee<'_, '_> {
    type Output = Finding;

    fn run<G: Playable>(self) -> Finding {
        let refereed = self.0.read::<G>().and_then(|(record, damage)| Ok((record.referee()?, damage)));
        match refereed {
            Ok((verdict, damage)) => Finding {
                game: Some(G::ID),
                moves: verdict.moves,
                scores: (verdict.table.turn() == Turn::Over).then(|| verdict.table.scores()),
                fault: verdict.fault.or(damage),
            },
            Err(problem) => Finding { game: Some(G::ID), ..Finding::unreadable(problem) },
        }
    }
}

impl Finding {
    fn unreadable(problem: Message) -> Finding {
        Finding { game: None, moves: 0, scores: None, fault: Some(problem) }
    }

    fn json(&self, path: &Path, lang: Lang) -> serde_json::Value {
        let mut line = json!({
            "file": path.to_string_lossy(),
            "game": self.game,
            "ok": self.fault.is_none(),
            "moves": self.moves,
            "finished": self.scores.is_some(),
        });
        if let Some(scores) = &self.scores {
            line["scores"] = json!(scores);
        }
        if let Some(fault) = &self.fault {
            line["error"] = fault.get(lang).into();
        }
        line
    }

    fn line(&self, path: &Path, number: Option<u64>, lang: Lang) -> Line {
        let (path, moves) = (path.display().to_string(), self.moves);
        let words = match (&self.fault, &self.scores) {
            (Some(fault), _) => fault.get(lang).into(),
            (None, None) => tr!(lang, "{moves} moves, unfinished", "{moves} 步，未打完"),
            (None, Some(scores)) => {
                let scores = scores.iter().map(|score| format!("{score:+}")).collect::<Vec<_>>().join(" ");
                tr!(lang, "{moves} moves, scores {scores}", "{moves} 步，得分 {scores}")
            }
        };
        let place = match number {
            Some(number) => tr!(lang, "{path}, deal {number}: ", "{path} 第 {number} 局："),
            None if words.starts_with(&path) => String::new(),
            None => tr!(lang, "{path}: ", "{path}："),
        };
        let mark = match self.fault {
            None => Line::new(Tone::Good, lang.pick("ok", "通过")),
            Some(_) => Line::new(Tone::Bad, lang.pick("FAIL", "失败")),
        };
        mark.pad(6).put(Tone::Plain, place + &words)
    }
}
