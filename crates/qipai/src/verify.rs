//! `qipai verify`: referees every hand of every file.

use std::path::{Path, PathBuf};

use clap::Args;
use qipai_catalog::{CollectionVisitor, FoundHand, Place, read_collection};
use qipai_engine::{Lang, Message, Money, Turn, tr};
use qipai_files::Source;
use qipai_parts::{ImportedHand, Line, Playable, Tone};
use serde_json::{Map, Value, json};

use crate::app::{App, Outcome, Stop};
use crate::console;

#[derive(Args)]
pub(crate) struct VerifyArgs {
    /// Files, folders or zips
    ///
    /// 文件、文件夹或 zip 压缩包
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print a JSON line for each hand
    ///
    /// 每局输出一行 JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(app: &App, args: &VerifyArgs) -> Outcome {
    let mut verify = Verify { json: args.json, lang: app.lang, passed: 0, failed: 0, repeats: 0 };
    read_collection(Source::Paths(&args.paths), &mut verify)?;
    let Verify { passed, failed, repeats, lang, .. } = verify;
    if !args.json && passed + failed + repeats > 1 {
        let repeats = (repeats > 0).then(|| tr!(lang, ", {repeats} repeated", "，{repeats} 个重复"));
        let repeats = repeats.unwrap_or_default();
        console::say(&tr!(
            lang,
            "{passed} ok, {failed} not{repeats}.",
            "{passed} 个通过，{failed} 个未通过{repeats}。"
        ))?;
    }
    if failed == 0 { Ok(()) } else { Err(Stop::Reported) }
}

struct Verify {
    json: bool,
    lang: Lang,
    passed: u64,
    failed: u64,
    repeats: u64,
}

/// What is reported about one hand, or about a file that cannot be read.
#[derive(Default)]
struct HandReport<'a> {
    game: Option<&'a str>,
    moves: usize,
    is_finished: bool,
    is_repeat: bool,
    /// `scores` if the hand was finished, and whatever its game adds. A hand that fails has none.
    results: Map<String, Value>,
    fault: Option<Message>,
}

impl CollectionVisitor for Verify {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, place: Place<'_>, found: FoundHand<G>) -> Outcome {
        let ImportedHand { record, fault } = found.imported;
        let verdict = match record.referee() {
            Ok(verdict) => verdict,
            Err(problem) => return self.unreadable(place, Some(G::ID), problem),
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
        let is_repeat = found.is_repeat && fault.is_none();
        let report =
            HandReport { game: Some(G::ID), moves: verdict.moves, is_finished, is_repeat, results, fault };
        self.report(place.file, Some(place.in_file), report)
    }

    fn unreadable(&mut self, place: Place<'_>, game: Option<&str>, problem: Message) -> Outcome {
        self.report(
            place.file,
            Some(place.in_file),
            HandReport { game, fault: Some(problem), ..HandReport::default() },
        )
    }

    fn unreadable_file(&mut self, file: &Path, problem: Message) -> Outcome {
        self.report(file, None, HandReport { fault: Some(problem), ..HandReport::default() })
    }
}

impl Verify {
    /// `number` is `None` for a whole file, whose fault names it already.
    fn report(
        &mut self,
        file: &Path,
        number: Option<u64>,
        HandReport { game, moves, is_finished, is_repeat, results, fault }: HandReport<'_>,
    ) -> Outcome {
        let lang = self.lang;
        let path = file.to_string_lossy();
        if is_repeat {
            self.repeats += 1;
        } else if fault.is_none() {
            self.passed += 1;
        } else {
            self.failed += 1;
        }
        if self.json {
            let mut line = json!({"file": path, "game": game, "ok": fault.is_none(), "moves": moves, "finished": is_finished});
            for (key, value) in results {
                line[key] = value;
            }
            if is_repeat {
                line["repeat"] = true.into();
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
            _ if is_repeat => tr!(lang, "the same hand as an earlier one", "与前面的一局重复"),
            (None, Some(scores)) => tr!(lang, "{moves} moves, scores {scores}", "{moves} 步，得分 {scores}"),
            (None, None) => tr!(lang, "{moves} moves, unfinished", "{moves} 步，未打完"),
        };
        let place = number.map(|number| tr!(lang, "{path} #{number}: ", "{path} #{number}："));
        Ok(console::show([mark.pad(6).put(Tone::Plain, place.unwrap_or_default() + &words)])?)
    }
}
