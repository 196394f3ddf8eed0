//! `qipai verify`: referees every hand of every file.

use std::path::{Path, PathBuf};

use clap::Args;
use qipai_catalog::{HandVisitor, read_hands};
use qipai_engine::{Lang, Message, Money, Turn, tr};
use qipai_parts::{ImportedHand, Line, Playable, Tone};
use serde_json::{Map, Value, json};

use crate::app::{App, Outcome, Stop};
use crate::console;

#[derive(Args)]
pub(crate) struct VerifyArgs {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print a JSON line for each hand
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(app: &App, args: &VerifyArgs) -> Outcome {
    let mut verify = Verify { path: Path::new(""), json: args.json, lang: app.lang, passed: 0, failed: 0 };
    for path in &args.files {
        verify.path = path;
        match read_hands(path, &mut verify) {
            Err(Stop::Failed(problem)) => {
                verify.report(None, HandReport { fault: Some(problem), ..HandReport::default() })?
            }
            Err(stop) => return Err(stop),
            Ok(_) => {}
        }
    }
    let Verify { passed, failed, .. } = verify;
    if !args.json && passed + failed > 1 {
        console::say(&tr!(app.lang, "{passed} ok, {failed} not.", "{passed} 个通过，{failed} 个未通过。"))?;
    }
    if failed == 0 { Ok(()) } else { Err(Stop::Reported) }
}

struct Verify<'a> {
    path: &'a Path,
    json: bool,
    lang: Lang,
    passed: u64,
    failed: u64,
}

/// What is reported about one hand, or about a file that cannot be read.
#[derive(Default)]
struct HandReport<'a> {
    game: Option<&'a str>,
    moves: usize,
    is_finished: bool,
    /// `scores` if the hand was finished, and whatever its game adds. A hand that fails has none.
    results: Map<String, Value>,
    fault: Option<Message>,
}

impl HandVisitor for Verify<'_> {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, number: u64, ImportedHand { record, fault }: ImportedHand<G>) -> Outcome {
        let verdict = match record.referee() {
            Ok(verdict) => verdict,
            Err(problem) => return self.unreadable(number, Some(G::ID), problem),
        };
        let is_finished = verdict.table.turn() == Turn::Over;
        let fault = verdict.fault.or(fault);
        let mut results = Map::new();
        if fault.is_none() {
            if is_finished {
                let number = |units| Money { units, decimals: G::DECIMALS }.number();
                results.insert("scores".into(), verdict.table.scores().into_iter().map(number).collect());
            }
            results.extend(G::findings(&record, &verdict.table));
        }
        self.report(
            Some(number),
            HandReport { game: Some(G::ID), moves: verdict.moves, is_finished, results, fault },
        )
    }

    fn unreadable(&mut self, number: u64, game: Option<&str>, problem: Message) -> Outcome {
        self.report(Some(number), HandReport { game, fault: Some(problem), ..HandReport::default() })
    }
}

impl Verify<'_> {
    /// `number` is `None` for a whole file, whose fault names it already.
    fn report(
        &mut self,
        number: Option<u64>,
        HandReport { game, moves, is_finished, results, fault }: HandReport<'_>,
    ) -> Outcome {
        let lang = self.lang;
        let path = self.path.to_string_lossy();
        if fault.is_none() {
            self.passed += 1;
        } else {
            self.failed += 1;
        }
        if self.json {
            let mut line = json!({"file": path, "game": game, "ok": fault.is_none(), "moves": moves, "finished": is_finished});
            for (key, value) in results {
                line[key] = value;
            }
            if let Some(fault) = fault {
                line["error"] = fault.get(lang).into();
            }
            return Ok(console::print_json(&line)?);
        }
        let mark = match fault {
            Some(_) => Line::new(Tone::Bad, lang.pick("FAIL", "失败")),
            None => Line::new(Tone::Good, lang.pick("ok", "通过")),
        };
        let words = match (fault, results.get("scores")) {
            (Some(fault), _) => fault.get(lang).into(),
            (None, Some(scores)) => tr!(lang, "{moves} moves, scores {scores}", "{moves} 步，得分 {scores}"),
            (None, None) => tr!(lang, "{moves} moves, unfinished", "{moves} 步，未打完"),
        };
        let place = number.map(|number| tr!(lang, "{path} #{number}: ", "{path} #{number}："));
        Ok(console::show([mark.pad(6).put(Tone::Plain, place.unwrap_or_default() + &words)])?)
    }
}
