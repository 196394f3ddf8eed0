//! `qipai replay`: a step at a time in a terminal, and all at once in a pipe.

use std::time::Duration;

use qipai_catalog::{Job, with_game};
use qipai_engine::{
    Account, Lang, Line, Message, Playable, Record, Step, Table, Tone, Turn, Viewer, fold, message, tr,
};
use qipai_files::{Lines, RawHand, RecordReader};

use crate::app::{App, Outcome, Stop};
use crate::args::ReplayArgs;
use crate::console::{self, Keyboard};
use crate::costs;
use crate::transcript::{Transcript, deal_heading};

pub(crate) fn run(app: &App, args: &ReplayArgs) -> Outcome {
    let path = args.file.clone().or_else(|| app.home.latest_game());
    let path = path.ok_or_else(|| message!("no game has been saved yet", "还没有保存过对局"))?;
    let in_file = |problem: Message| problem.at(&Message::raw(path.display()));
    let mut reader = RecordReader::new(Lines::open(&path)?).map_err(in_file)?;
    let mut keyboard = console::is_interactive().then(Keyboard::new);
    let (mut number, mut damaged) = (0, false);
    while let Some(hand) = reader.next_hand() {
        number += 1;
        if args.deal.is_some_and(|wanted| wanted != number) {
            continue;
        }
        let shown = hand.and_then(|hand| {
            let (game, keyboard) = (hand.game(), keyboard.as_mut());
            with_game(&game, Replay { hand, number, keyboard, pause: args.pace.pause(), lang: app.lang })
        });
        match shown.map_err(Stop::Failed).flatten() {
            Err(Stop::Failed(problem)) => {
                console::show([Line::new(Tone::Bad, in_file(problem).get(app.lang))])?;
                damaged = true;
            }
            other => other?,
        }
    }
    match args.deal {
        Some(wanted) if wanted > number => Err(in_file(message!(
            "there is no deal {wanted}; the last is {number}",
            "没有第 {wanted} 局，最后一局是第 {number} 局"
        ))
        .into()),
        _ if damaged => Err(Stop::Reported),
        _ => Ok(()),
    }
}

struct Replay<'a, 'b> {
    hand: RawHand<'a, 'b>,
    number: u64,
    keyboard: Option<&'a mut Keyboard>,
    pause: Duration,
    lang: Lang,
}

impl Job for Replay<'_, '_> {
    type Output = Outcome;

    /// Shows as much as is legal and readable, and then says what was wrong.
    fn run<G: Playable>(self) -> Outcome {
        let (record, damage) = self.hand.read::<G>()?;
        let (verdict, lang) = (record.referee()?, self.lang);
        let mut reel = Reel::new(&record, &verdict.table, lang)?;
        console::show(
            (self.number > 1).then(Line::default).into_iter().chain([deal_heading::<G>(self.number, lang)]),
        )?;
        console::show(reel.seek(0)?)?;
        match self.keyboard {
            Some(keyboard) => reel.browse(keyboard, verdict.moves, self.pause)?,
            None => reel.run_on(verdict.moves, self.pause)?,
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
            if matches!(entry.step, Step::Act(..)) {
                if self.moves == target {
                    break;
                }
                self.moves += 1;
                lines.clear();
            }
            self.table.step(entry.clone()).map_err(explain)?;
            lines.extend(self.transcript.tell(&self.table));
        }
        Ok(lines)
    }

    fn run_on(&mut self, last: usize, pause: Duration) -> Outcome {
        while self.moves < last {
            std::thread::sleep(pause);
            console::show(self.seek(self.moves + 1)?)?;
        }
        Ok(())
    }

    fn browse(&mut self, keyboard: &mut Keyboard, last: usize, pause: Duration) -> Outcome {
        let lang = self.lang;
        let keys = tr!(
            lang,
            "Enter next · b back · NUMBER go to · a auto · n next deal · q quit",
            "回车 下一步 · b 上一步 · 数字 跳转 · a 自动 · n 下一局 · q 退出"
        );
        loop {
            let place = tr!(lang, "Move {} of {last}  ", "第 {}/{last} 步  ", self.moves);
            console::show([Line::new(Tone::Strong, place).put(Tone::Faint, &keys)])?;
            let target = match fold(&keyboard.read()?).as_str() {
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
