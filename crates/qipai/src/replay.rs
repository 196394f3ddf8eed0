//! `qipai replay`: a step at a time in a terminal, and all at once in a pipe.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use qipai_catalog::{HandVisitor, read_hands};
use qipai_engine::{Lang, Message, Record, Step, Table, Turn, Viewer, normalize, tr};
use qipai_llm::{Account, Note};
use qipai_parts::{ImportedHand, Line, Playable, Tone};

use crate::app::{App, Outcome, Stop};
use crate::args::{PaceArgs, at_least, check_deal};
use crate::console::{self, Keyboard, QUIT};
use crate::costs;
use crate::transcript::{Transcript, deal_heading};

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// A recorded game [default: the latest game in the data folder]
    ///
    /// 对局记录 [默认：数据目录中最近的一局]
    file: Option<PathBuf>,
    /// Show only this deal of the file, counting from 1
    ///
    /// 只显示文件中的这一局，从 1 数起
    #[arg(long, value_name = "N", value_parser = at_least::<u64>(1))]
    deal: Option<u64>,
    #[command(flatten)]
    pace: PaceArgs,
}

pub(crate) fn run(app: &App, args: &ReplayArgs) -> Outcome {
    let path = app.named_or_latest_game(args.file.as_deref())?;
    let keyboard = console::is_interactive().then(Keyboard::new);
    let mut replay =
        Replay { only_deal: args.deal, keyboard, pace: &args.pace, lang: app.lang, damaged: false };
    check_deal(args.deal, read_hands(&path, &mut replay)?)?;
    if replay.damaged { Err(Stop::Reported) } else { Ok(()) }
}

struct Replay<'a> {
    only_deal: Option<u64>,
    /// It is `None` in a pipe, where every move is printed without asking.
    keyboard: Option<Keyboard>,
    pace: &'a PaceArgs,
    lang: Lang,
    damaged: bool,
}

impl HandVisitor for Replay<'_> {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, number: u64, hand: ImportedHand<G>) -> Outcome {
        if self.only_deal.is_some_and(|wanted| wanted != number) {
            return Ok(());
        }
        match self.show(number, hand) {
            Err(Stop::Failed(problem)) => self.unreadable(number, None, problem),
            outcome => outcome,
        }
    }

    fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Outcome {
        if self.only_deal.is_none_or(|wanted| wanted == number) {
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
        let mut cursor = Cursor::new(&record, &verdict.table, lang)?;
        cursor.transcript.withholds_result = verdict.fault.is_some() || damage.is_some();
        if number > 1 {
            console::show([Line::default()])?;
        }
        console::show([deal_heading::<G>(number, lang)])?;
        console::show(cursor.seek(0)?)?;
        // Someone who browses may never reach the end, so they are told of the fault at the start too.
        if self.keyboard.is_some()
            && let Some(problem) = verdict.fault.as_ref().or(damage.as_ref())
        {
            console::show([Line::new(Tone::Bad, problem.get(lang))])?;
        }
        let pause = self.pace.pause::<G>();
        match &mut self.keyboard {
            Some(keyboard) => cursor.browse(keyboard, verdict.moves, pause)?,
            None => cursor.autoplay(verdict.moves, pause)?,
        }
        if let undone @ 1.. = verdict.table.undone() {
            console::say(&tr!(
                lang,
                "Moves taken back, and not shown: {undone}",
                "另有 {undone} 步已撤销，未显示。"
            ))?;
        }
        let mut accounts = vec![Account::default(); cursor.transcript.names.len()];
        for entry in verdict.table.entries() {
            if let (Step::Act(seat, _), Some(note)) = (&entry.step, Note::of(&entry.note)) {
                accounts[*seat].add(&note);
            }
        }
        console::show(costs::table(cursor.transcript.names.iter().zip(&accounts), lang))?;
        match verdict.fault.or(damage) {
            Some(problem) => Err(problem.into()),
            None if verdict.table.turn() == Turn::Over => Ok(()),
            None => Ok(console::say(&tr!(lang, "The game was left here.", "对局到此中断。"))?),
        }
    }
}

/// Every card shows, unless people could still go on with the hand.
fn viewer<G: Playable>(record: &Record<G>, recorded: &Table<G>) -> Viewer {
    let has_people = record.people.as_ref().is_some_and(|people| !people.is_empty());
    let is_in_play = has_people && record.scores.is_none() && recorded.turn() != Turn::Over;
    match record.hero {
        _ if !is_in_play || G::PERFECT_INFORMATION => Viewer::Omniscient,
        Some(seat) if seat.index() < recorded.game().seats() => Viewer::Seat(seat),
        _ => Viewer::Spectator,
    }
}

/// A position in a recorded hand, which can be moved to any move.
struct Cursor<'a, G: Playable> {
    /// The table at the end of the hand, whose entries are replayed.
    recorded: &'a Table<G>,
    /// The table after `moves` moves.
    table: Table<G>,
    transcript: Transcript,
    moves: usize,
    lang: Lang,
}

impl<'a, G: Playable> Cursor<'a, G> {
    fn new(record: &Record<G>, recorded: &'a Table<G>, lang: Lang) -> Result<Cursor<'a, G>, Message> {
        let table = Table::new(record.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
        let transcript =
            Transcript::new(viewer(record, recorded), &record.players, recorded.game().seats(), lang);
        Ok(Cursor { recorded, table, transcript, moves: 0, lang })
    }

    /// Goes to the position after `target` moves and the chance steps that follow them, and returns the lines that tell
    /// of the last of those moves. To go back, it replays from the start.
    fn seek(&mut self, target: usize) -> Result<Vec<Line>, Message> {
        let explain = |illegal| G::explain(&illegal);
        if target < self.moves {
            self.table.begin(self.recorded.setup()).map_err(explain)?;
            self.transcript.restart();
            self.moves = 0;
        }
        let mut lines = Vec::new();
        while let Some(entry) = self.recorded.entries().get(self.table.entries().len()) {
            if entry.step.is_move() {
                if self.moves == target {
                    break;
                }
                self.moves += 1;
                lines.clear();
            }
            self.table.step(entry.clone()).map_err(explain)?;
            lines.extend(self.transcript.narrate_step(&self.table, None));
        }
        Ok(lines)
    }

    fn autoplay(&mut self, last: usize, pause: Duration) -> Outcome {
        while self.moves < last {
            std::thread::sleep(pause);
            let lines = self.seek(self.moves + 1)?;
            self.transcript.show(&self.table, lines)?;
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
                word if word == "q" || QUIT.contains(&word) => return Err(Stop::Left),
                "n" => return Ok(()),
                "" if self.moves == last => return Ok(()),
                "" => self.moves + 1,
                "b" => self.moves.saturating_sub(1),
                "a" => {
                    self.autoplay(last, pause)?;
                    continue;
                }
                other => other.parse().unwrap_or(self.moves).min(last),
            };
            console::show(self.seek(target)?)?;
            if self.table.turn() != Turn::Over {
                console::show(G::table(
                    &self.table.game().view(self.transcript.viewer),
                    &self.transcript.names,
                    lang,
                ))?;
            }
        }
    }
}
