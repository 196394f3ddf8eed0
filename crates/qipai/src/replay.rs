//! `qipai replay`: a step at a time in a terminal, and all at once in a pipe.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use qipai_catalog::{Reader, read_hands};
use qipai_engine::{Lang, Message, Record, Step, Table, Turn, Viewer, normalize, tr};
use qipai_llm::Account;
use qipai_parts::{ImportedHand, Line, Playable, Tone};

use crate::app::{App, Outcome, Stop, check_deal};
use crate::args::PaceArgs;
use crate::console::{self, Keyboard};
use crate::costs;
use crate::transcript::{Transcript, deal_heading};

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// [default: the latest game in the data folder]
    file: Option<PathBuf>,
    /// Show only this deal of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    deal: Option<u64>,
    #[command(flatten)]
    pace: PaceArgs,
}

pub(crate) fn run(app: &App, args: &ReplayArgs) -> Outcome {
    let path = app.named_or_latest_game(args.file.as_deref())?;
    let keyboard = console::is_interactive().then(Keyboard::new);
    let mut replay = Replay { only: args.deal, keyboard, pace: &args.pace, lang: app.lang, damaged: false };
    check_deal(args.deal, read_hands(&path, &mut replay)?)?;
    if replay.damaged { Err(Stop::Reported) } else { Ok(()) }
}

struct Replay<'a> {
    only: Option<u64>,
    keyboard: Option<Keyboard>,
    pace: &'a PaceArgs,
    lang: Lang,
    damaged: bool,
}

impl Reader for Replay<'_> {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, number: u64, reading: ImportedHand<G>) -> Outcome {
        match self.only.is_none_or(|wanted| wanted == number).then(|| self.show(number, reading)) {
            Some(Err(Stop::Failed(problem))) => self.unreadable(number, None, problem),
            other => other.unwrap_or(Ok(())),
        }
    }

    fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Outcome {
        if self.only.is_none_or(|wanted| wanted == number) {
            self.damaged = true;
            console::show([Line::new(
                Tone::Bad,
                problem.at(&Message::raw(format!("#{number}"))).get(self.lang),
            )])?;
        }
        Ok(())
    }
}

impl Replay<'_> {
    /// Shows as much as is legal and readable, and then says what was wrong.
    fn show<G: Playable>(
        &mut self,
        number: u64,
        ImportedHand { record, fault: damage }: ImportedHand<G>,
    ) -> Outcome {
        let verdict = record.referee()?;
        let lang = self.lang;
        let mut reel = Reel::new(&record, &verdict.table, lang)?;
        reel.transcript.withholds_result = verdict.fault.is_some() || damage.is_some();
        console::show((number > 1).then(Line::default).into_iter().chain([deal_heading::<G>(number, lang)]))?;
        console::show(reel.seek(0)?)?;
        if let (Some(problem), Some(_)) = (verdict.fault.as_ref().or(damage.as_ref()), &self.keyboard) {
            console::show([Line::new(Tone::Bad, problem.get(lang))])?;
        }
        let pause = self.pace.pause::<G>();
        match &mut self.keyboard {
            Some(keyboard) => reel.browse(keyboard, verdict.moves, pause)?,
            None => reel.run_on(verdict.moves, pause)?,
        }
        if let undone @ 1.. = verdict.table.undone() {
            console::say(&tr!(
                lang,
                "Moves taken back, and not shown: {undone}",
                "另有 {undone} 步已撤销，未显示。"
            ))?;
        }
        let mut accounts = vec![Account::default(); reel.transcript.names.len()];
        for entry in verdict.table.entries() {
            if let (Step::Act(seat, _), Some(note)) = (&entry.step, &entry.note) {
                accounts[*seat].add(note);
            }
        }
        console::show(costs::table(reel.transcript.names.iter().zip(&accounts), lang))?;
        match verdict.fault.or(damage) {
            Some(problem) => Err(problem.into()),
            None if verdict.table.turn() == Turn::Over => Ok(()),
            None => Ok(console::say(&tr!(lang, "The game was left here.", "对局到此中断。"))?),
        }
    }
}

/// A hand that can be wound to any move.
struct Reel<'a, G: Playable> {
    whole: &'a Table<G>,
    table: Table<G>,
    transcript: Transcript,
    moves: usize,
    lang: Lang,
}

impl<'a, G: Playable> Reel<'a, G> {
    fn new(record: &Record<G>, whole: &'a Table<G>, lang: Lang) -> Result<Reel<'a, G>, Message> {
        let table = Table::new(record.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        let transcript = Transcript::new(Viewer::Omniscient, &record.players, whole.game().seats(), lang);
        Ok(Reel { whole, table, transcript, moves: 0, lang })
    }

    /// Goes to just before the move after `target`, and returns the lines from move `target` on.
    fn seek(&mut self, target: usize) -> Result<Vec<Line>, Message> {
        let explain = |illegal| G::explain(&illegal);
        if target < self.moves {
            self.table.begin(self.whole.setup()).map_err(explain)?;
            self.transcript.restart();
            self.moves = 0;
        }
        let mut lines = Vec::new();
        while let Some(entry) = self.whole.entries().get(self.table.entries().len()) {
            if entry.step.is_move() {
                if self.moves == target {
                    break;
                }
                self.moves += 1;
                lines.clear();
            }
            self.table.step(entry.clone()).map_err(explain)?;
            lines.extend(self.transcript.tell(&self.table, None));
        }
        Ok(lines)
    }

    fn run_on(&mut self, last: usize, pause: Duration) -> Outcome {
        while self.moves < last {
            std::thread::sleep(pause);
            let told = self.seek(self.moves + 1)?;
            self.transcript.show(&self.table, told)?;
        }
        Ok(())
    }

    fn browse(&mut self, keyboard: &mut Keyboard, last: usize, pause: Duration) -> Outcome {
        let lang = self.lang;
        let keys = tr!(
            lang,
            "Enter next · b back · NUMBER go to · a auto · n next {} · q quit",
            "回车 下一步 · b 上一步 · 数字 跳转 · a 自动 · n 下一{} · q 退出",
            G::HAND.get(lang)
        );
        loop {
            let place = tr!(lang, "Move {} of {last}  ", "第 {}/{last} 步  ", self.moves);
            console::show([Line::new(Tone::Strong, place).put(Tone::Faint, &keys)])?;
            let target = match normalize(&keyboard.read()?).as_str() {
                "q" | "quit" | "退出" => return Err(Stop::Left),
                "n" => return Ok(()),
                "" if self.moves == last => return Ok(()),
                "" => self.moves + 1,
                "b" => self.moves.saturating_sub(1),
                "a" => {
                    self.run_on(last, pause)?;
                    continue;
                }
                other => other.parse().unwrap_or(self.moves).min(last),
            };
            console::show(self.seek(target)?)?;
            if self.table.turn() != Turn::Over {
                console::show(G::table(
                    &self.table.game().view(Viewer::Omniscient),
                    &self.transcript.names,
                    lang,
                ))?;
            }
        }
    }
}
