//! `qipai export`: writes a file's hands in another format.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, value_parser};
use qipai_catalog::{GAMES, Reader, read_hands};
use qipai_engine::{Lang, Message, Seat, excerpt, message, normalize, printable, tr};
use qipai_parts::{ExportSlot, ImportedHand, Playable};

use crate::app::{App, Outcome, Stop, check_deal};
use crate::console;

/// qipai's own records.
const OWN: &str = "qipai";

#[derive(Args)]
pub(crate) struct ExportArgs {
    file: PathBuf,
    #[arg(long, value_name = "FORMAT", help = formats().join(", "))]
    to: String,
    /// Write only this deal of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    deal: Option<u64>,
    /// Whose layout, for jql; whose cards, for pokerstars, where several people played
    #[arg(long, default_value_t = 0)]
    seat: u8,
}

pub(crate) fn formats() -> Vec<&'static str> {
    GAMES.iter().flat_map(|game| game.exports).copied().chain([OWN]).collect()
}

pub(crate) fn run(app: &App, args: &ExportArgs) -> Outcome {
    let format = formats().into_iter().find(|&format| format == normalize(&args.to)).ok_or_else(|| {
        let asked = excerpt(&args.to, 40);
        let known = formats().join(", ");
        Stop::Usage(message!(
            "there is no format `{asked}`; try {known}",
            "没有 `{asked}` 这种格式，可选：{known}"
        ))
    })?;
    let mut export = Export {
        format,
        only: args.deal,
        seat: Seat(args.seat),
        first: None,
        written: 0,
        skipped: false,
        lang: app.lang,
    };
    check_deal(args.deal, read_hands(&args.file, &mut export)?)?;
    if let Some([alone, _]) = export.first {
        io::stdout().write_all(&alone)?;
    }
    if export.skipped { Err(Stop::Reported) } else { Ok(()) }
}

struct Export {
    format: &'static str,
    only: Option<u64>,
    seat: Seat,
    /// The first hand, as a file of its own and as one of many, until it is known which it is.
    first: Option<[Vec<u8>; 2]>,
    written: u64,
    skipped: bool,
    lang: Lang,
}

impl Export {
    fn texts<G: Playable>(
        &self,
        ImportedHand { record, fault }: ImportedHand<G>,
    ) -> Result<[Vec<u8>; 2], Message> {
        let verdict = record.referee()?;
        verdict.fault.or(fault).map_or(Ok(()), Err)?;
        let write = |alone| match self.format {
            OWN => Ok(record.to_text().into_bytes()),
            format if !G::EXPORTS.contains(&format) => {
                Err(message!("{} cannot be written as {format}", "{} 不能导出为 {format}", G::ID))
            }
            format => G::export(
                &record,
                &verdict.table,
                format,
                ExportSlot { number: self.written + 1, alone, seat: self.seat },
            ),
        };
        Ok([if self.written == 0 { write(true)? } else { Vec::new() }, write(false)?])
    }
}

impl Reader for Export {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, number: u64, reading: ImportedHand<G>) -> Outcome {
        if self.only.is_some_and(|wanted| wanted != number) {
            return Ok(());
        }
        match self.texts(reading) {
            Ok(texts) if self.written == 0 => self.first = Some(texts),
            Ok([_, text]) => {
                let [_, first] = self.first.take().unwrap_or_default();
                io::stdout().write_all(&[first, text].concat())?;
            }
            Err(problem) => return self.unreadable(number, None, problem),
        }
        self.written += 1;
        Ok(())
    }

    fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Outcome {
        if self.only.is_some_and(|wanted| wanted != number) {
            return Ok(());
        }
        self.skipped = true;
        console::notify(&printable(&tr!(
            self.lang,
            "Skipped #{number}: {}",
            "已跳过 #{number}：{}",
            problem.get(self.lang)
        )));
        Ok(())
    }
}
