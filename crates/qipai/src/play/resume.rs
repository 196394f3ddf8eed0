//! Going on with a saved game: finding its record, replaying it, and checking that the flags agree with it.

use std::path::Path;

use qipai_catalog::{canonical_player, is_human, is_program};
use qipai_engine::{Lang, Message, Record, Seat, Table, excerpt, message, printable, tr};
use qipai_files::{Home, RecordFile};
use qipai_parts::{Playable, PlayerTracker, RefereedHand};

use super::args::PlayArgs;
use crate::app::{Outcome, Stop};

/// A record that has been replayed, and is open for appending.
pub(super) struct Resumed<G: Playable> {
    pub(super) file: RecordFile,
    /// How many hands the record has, with the last.
    pub(super) hands: u64,
    pub(super) last: Record<G>,
    /// The last hand, at whose table the seats remember what they learnt in the earlier ones.
    pub(super) replayed: RefereedHand<G>,
}

impl<G: Playable> Resumed<G> {
    /// Opens the file that `--save` names, or else the latest game in the data folder that can go on.
    pub(super) fn find(home: &Home, args: &PlayArgs) -> Outcome<Resumed<G>> {
        let resumed = match &args.save {
            Some(path) => Resumed::open(path)?.ok_or_else(|| {
                message!("there is no unfinished game in it", "其中没有未结束的对局").in_file(path)
            })?,
            None => Resumed::latest(home)?.ok_or_else(nothing_to_resume::<G>)?,
        };
        resumed.check_players(args)?;
        Ok(resumed)
    }

    fn latest(home: &Home) -> Result<Option<Resumed<G>>, Message> {
        let prefix = format!("{}-", G::ID);
        for path in home.saved_games() {
            // A person's own high-score game is not found this way, because `Progress` says which one is theirs.
            if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&prefix))
                && let Some(resumed) = Resumed::open(&path)?
                && !(G::IS_HIGH_SCORE_GAME && resumed.has_person())
            {
                return Ok(Some(resumed));
            }
        }
        Ok(None)
    }

    /// Returns `None` if nothing is left to play.
    pub(super) fn open(path: &Path) -> Result<Option<Resumed<G>>, Message> {
        let (file, records) = RecordFile::reopen::<G>(path)?;
        let hands = records.len() as u64;
        let mut tracker = PlayerTracker::default();
        let mut resumed = None;
        for record in records {
            let replayed = tracker.play(&record).map_err(|problem| problem.in_file(path))?;
            if let Some(fault) = replayed.fault {
                return Err(fault.in_file(path));
            }
            resumed = Some((record, replayed));
        }
        let resumed = resumed.map(|(last, replayed)| Resumed { file, hands, last, replayed });
        Ok(resumed.filter(Resumed::can_go_on))
    }

    fn has_person(&self) -> bool {
        Seat::all(self.replayed.end.game().seats()).any(|seat| self.last.is_person(seat))
    }

    /// People who left between two hands go on with the next, where the game has one.
    fn can_go_on(&self) -> bool {
        let game = self.replayed.end.game();
        let has_next = self.has_person() && !G::IS_HIGH_SCORE_GAME && game.next().is_some();
        self.last.scores.is_none() || has_next
    }

    /// The players cannot change, or a person could take the seat whose cards they want to see.
    fn check_players(&self, args: &PlayArgs) -> Outcome {
        let lineup = &self.last.players;
        let seats = self.replayed.end.game().seats();
        let is_named_as_here = |seat: Seat| self.last.is_person(seat) == is_human(&lineup[seat]);
        if lineup.len() != seats || !Seat::all(seats).all(is_named_as_here) {
            let problem = message!("this game was not played in a terminal", "这局游戏不是在终端里玩的");
            return Err(problem.in_file(self.file.path()).into());
        }
        let saved: Vec<String> = lineup.iter().map(|name| canonical_player(name)).collect();
        let command = resume_command::<G>(lineup, args.save.as_deref());
        if !saved.starts_with(&args.players) {
            let players = excerpt(&lineup.join(", "), 200);
            return Err(Stop::Usage(message!(
                "the saved game's players are {players}, and cannot change; go on with `{command}`",
                "已保存的对局由 {players} 参加，不能更换；请用 `{command}` 继续"
            )));
        }
        if args.players.len() < players_to_name::<G>(lineup).len() {
            return Err(Stop::Usage(message!(
                "the saved game's players must be named again; if you know them, go on with `{command}`",
                "需要再次写出已保存对局的玩家；确认无误后请用 `{command}` 继续"
            )));
        }
        Ok(())
    }

    /// The last hand's table with the moves that were taken back, which only a game for one allows.
    pub(super) fn table_with_undos(&self) -> Result<Table<G>, Message> {
        Ok(self.last.referee()?.table)
    }
}

pub(super) fn nothing_to_resume<G: Playable>() -> Message {
    message!(
        "there is no unfinished game of {0}; `qipai play {0}` starts one",
        "没有未结束的 {0} 对局；用 `qipai play {0}` 开始新的一局",
        G::ID
    )
}

/// The players whom `--resume` does not take from the record. Only the command line may start a program, since a file
/// can come from anyone. A high-score game with no player named is the person's own.
fn players_to_name<G: Playable>(lineup: &[String]) -> &[String] {
    let must_be_named = |name: &String| is_program(name) || G::IS_HIGH_SCORE_GAME && !is_human(name);
    &lineup[..lineup.iter().rposition(must_be_named).map_or(0, |last| last + 1)]
}

/// Tells a person how to go on. `file` is the record, if `--resume` would not find it by itself.
pub(super) fn resume_hint<G: Playable>(lineup: &[String], file: Option<&Path>, lang: Lang) -> String {
    let command = resume_command::<G>(lineup, file);
    tr!(lang, "`{command}` goes on from here.", "用 `{command}` 可以接着玩。")
}

fn resume_command<G: Playable>(lineup: &[String], file: Option<&Path>) -> String {
    let mut words = vec![format!("qipai play {}", G::ID)];
    words.extend(players_to_name::<G>(lineup).iter().map(|name| quoted(name)));
    words.push("--resume".into());
    words.extend(file.map(|path| format!("--save {}", quoted(&path.to_string_lossy()))));
    words.join(" ")
}

/// Writes an argument so that the system's shell reads it back as one word.
fn quoted(word: &str) -> String {
    let word = printable(word);
    if word.chars().all(|letter| letter.is_alphanumeric() || "_-./:".contains(letter)) {
        word
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
