//! `qipai export`: writes the hands of some files in another format.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use qipai_catalog::{CollectionVisitor, FoundHand, GAMES, Place, read_collection};
use qipai_engine::{Lang, Message, Seat, excerpt, message, normalize};
use qipai_files::Source;
use qipai_parts::{ExportSlot, ImportedHand, Playable};

use crate::app::{App, Outcome, Stop};
use crate::args::{at_least, between, check_deal};
use crate::collection::{LeftOut, hand_name};

/// The format name of qipai's own records, which every game has.
const NATIVE_FORMAT: &str = "qipai";

#[derive(Args)]
pub(crate) struct ExportArgs {
    /// Files, folders or zips
    ///
    /// 文件、文件夹或 zip 压缩包
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FORMAT", help = format!("One of {0}\n\n格式，可选：{0}", formats().join(", ")))]
    to: String,
    /// Write only this deal, counting from 1 through all the files
    ///
    /// 只导出这一局，所有文件连起来从 1 数起
    #[arg(long, value_name = "N", value_parser = at_least::<u64>(1))]
    deal: Option<u64>,
    /// Whose layout, for jql; whose cards, for pokerstars, where several people played [default: the file's own player]
    ///
    /// 多人对局时，jql 导出谁的布局，pokerstars 导出谁的底牌 [默认：保存该文件的玩家]
    #[arg(long, value_parser = between::<u8>(0, u8::MAX))]
    seat: Option<u8>,
}

pub(crate) fn formats() -> Vec<&'static str> {
    GAMES.iter().flat_map(|game| game.exports).copied().chain([NATIVE_FORMAT]).collect()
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
        only_deal: args.deal,
        seat: args.seat.map(Seat),
        first: None,
        written: 0,
        paths: &args.paths,
        left_out: LeftOut::telling(u64::MAX, app.lang),
    };
    check_deal(args.deal, read_collection(Source::Paths(&args.paths), &mut export)?)?;
    if let Some(only_hand) = export.first {
        io::stdout().write_all(&only_hand.alone)?;
    }
    export.left_out.tell_the_rest();
    if export.left_out.problems() > 0 { Err(Stop::Reported) } else { Ok(()) }
}

/// A hand's bytes in both of the forms that it may need, since some formats number the hands of a longer file.
struct Encoded {
    /// The hand as a file of its own. It is filled in only for the first hand.
    alone: Vec<u8>,
    among_others: Vec<u8>,
}

struct Export<'a> {
    format: &'static str,
    only_deal: Option<u64>,
    seat: Option<Seat>,
    /// The first hand is held back until it is known whether a second follows.
    first: Option<Encoded>,
    written: u64,
    paths: &'a [PathBuf],
    left_out: LeftOut,
}

impl Export<'_> {
    fn encode<G: Playable>(
        &self,
        ImportedHand { record, fault }: ImportedHand<G>,
    ) -> Result<Encoded, Message> {
        let verdict = record.referee()?;
        if let Some(fault) = verdict.fault.or(fault) {
            return Err(fault);
        }
        let seat = self.seat.or(record.hero).unwrap_or_default();
        let write = |alone| match self.format {
            NATIVE_FORMAT => Ok(record.to_text().into_bytes()),
            format if !G::EXPORTS.contains(&format) => {
                let id = G::ID;
                let name = G::NAME.get(Lang::Zh);
                Err(message!("{id} cannot be written as {format}", "{name}不能导出为 {format}"))
            }
            format => G::export(
                &record,
                &verdict.table,
                format,
                ExportSlot { number: self.written + 1, alone, seat },
            ),
        };
        let alone = if self.written == 0 { write(true)? } else { Vec::new() };
        Ok(Encoded { alone, among_others: write(false)? })
    }
}

impl CollectionVisitor for Export<'_> {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, place: Place<'_>, found: FoundHand<G>) -> Outcome {
        match self.only_deal {
            Some(wanted) if wanted != place.overall => return Ok(()),
            None if found.is_repeat => {
                self.left_out.repeats += 1;
                return Ok(());
            }
            _ => {}
        }
        match self.encode(found.imported) {
            Ok(encoded) if self.written == 0 => self.first = Some(encoded),
            Ok(encoded) => {
                if let Some(first) = self.first.take() {
                    io::stdout().write_all(&first.among_others)?;
                }
                io::stdout().write_all(&encoded.among_others)?;
            }
            Err(problem) => return self.unreadable(place, None, problem),
        }
        self.written += 1;
        Ok(())
    }

    fn unreadable(&mut self, place: Place<'_>, _: Option<&str>, problem: Message) -> Outcome {
        if self.only_deal.is_none_or(|wanted| wanted == place.overall) {
            self.left_out.hand(&hand_name(self.paths, place), &problem);
        }
        Ok(())
    }

    fn unreadable_file(&mut self, file: &Path, problem: Message) -> Outcome {
        if self.paths == [file] {
            return Err(problem.into());
        }
        self.left_out.file(&problem);
        Ok(())
    }
}
