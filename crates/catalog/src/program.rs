//! `cmd:PROGRAM`: an outside player. It is sent a position as one line of JSON, in the form that `qipai advise` reads,
//! and answers with a line that holds its move.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use qipai_engine::{Decision, Game, InfoState, Lang, Message, Player, Rng, Seat, excerpt, message};
use qipai_llm::{Attempt, Cause, Exchange, Failure, MAX_REMARK_CHARS, Note, Try};
use qipai_parts::Playable;
use serde_json::Value;

use crate::encoding::observe;
use crate::names::program_command;
use crate::process::Process;

/// The time for one answer, start-up included, unless a match sets another limit.
pub const MOVE_TIME: Duration = Duration::from_secs(10);

/// Interpreters and wrappers, which are left out of a program's identity because they differ among the machines of a
/// sharded match. A version may follow the name.
const LAUNCHERS: [&str; 18] = [
    "bash", "bun", "deno", "dotnet", "env", "java", "julia", "lua", "nice", "node", "perl", "py", "pypy",
    "python", "ruby", "sh", "timeout", "uv",
];

/// A command, and a pool of its running processes.
pub struct Program {
    words: Vec<String>,
    pub move_time: Duration,
    /// The processes that await a question, by seat and by the opponent's index in the match. A match plays each deal
    /// again with the seats changed, and against each opponent. A process keeps its seat and opponent for life, so it
    /// never meets a deal twice or sees a partner's cards.
    idle: Mutex<HashMap<(Seat, usize), Vec<Process>>>,
}

impl Program {
    /// Parses a file's path, or a command with arguments that are quoted as for a shell. No shell runs it.
    pub(crate) fn new(command: &str) -> Result<Program, Message> {
        let command = command.trim();
        let words = match Path::new(command) {
            // Without `./`, a bare file name would be looked for only in `PATH`.
            file if file.is_file() => Some(vec![Path::new(".").join(file).display().to_string()]),
            _ if cfg!(windows) => split_keeping_backslashes(command),
            _ => shlex::split(command),
        };
        let words = words.filter(|words| !words.is_empty()).ok_or_else(|| {
            message!(
                "write a program as cmd:./bot or \"cmd:python3 bot.py\", with its quotes closed",
                "外部程序应写成 cmd:./bot 或 \"cmd:python3 bot.py\"，引号要成对"
            )
        })?;
        Ok(Program { words, move_time: MOVE_TIME, idle: Mutex::default() })
    }

    /// The files that the command names, each with its word: the program, and any argument or `--option=` value. They
    /// are hashed for the program's identity. Launchers are left out, and so is an empty file, which decides nothing.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        let program = Some(self.words[0].as_str()).zip(which::which(&self.words[0]).ok());
        let arguments = self.words[1..].iter().flat_map(|word| {
            let value = word.split_once('=').map(|(_, value)| value);
            [word.as_str()].into_iter().chain(value).map(|name| (name, PathBuf::from(name)))
        });
        let is_filled = |path: &Path| path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        program.into_iter().chain(arguments).filter(move |(_, path)| !is_launcher(path) && is_filled(path))
    }

    /// Starts the program once, to find out whether it can be started.
    pub fn check(&self) -> Result<(), Message> {
        self.start().map(drop).map_err(|failure| failure.why)
    }

    fn start(&self) -> Result<Process, Failure> {
        Process::start(&self.words).map_err(|error| {
            let name = excerpt(&self.words[0], 200);
            Failure::new(
                Cause::Crashed,
                Message::io(&error).at(&message!("cannot start `{name}`", "无法启动 `{name}`")),
            )
        })
    }

    /// Asks once for a move. After a failure the process is ended, since it may be out of step with the questions.
    /// `earlier` has the hands that the seat has played before this one in a sitting.
    pub fn attempt<G: Playable>(
        &self,
        info: &InfoState<'_, G>,
        opponent: usize,
        earlier: &[Value],
        lang: Lang,
    ) -> Attempt<G> {
        let mut note = Note::default();
        let start = Instant::now();
        // Where the game has no question, as for a bet in Blackjack, the program is not asked and does not fail.
        let Some(mut question) = G::question(info) else {
            return Attempt { outcome: Ok(G::on_timeout(&info.view)), note };
        };
        question["game"] = G::ID.into();
        question["legal"] = info.legal_actions().iter().map(G::write_move).collect();
        if !earlier.is_empty() {
            question["earlier"] = earlier.into();
        }
        let question = question.to_string();
        let mut reply = String::new();
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let running = idle().get_mut(&(info.seat, opponent)).and_then(Vec::pop);
        let outcome = running.map_or_else(|| self.start(), Ok).and_then(|mut process| {
            reply = process.ask(&question, self.move_time)?;
            if let Some(observation) = requested_observation(&reply, info)? {
                reply = process.ask(&observation.to_string(), self.move_time)?;
            }
            let action = parse_answer(&reply, info, &mut note)?;
            idle().entry((info.seat, opponent)).or_default().push(process);
            Ok(action)
        });
        note.usage.requests = 1;
        note.usage.milliseconds = start.elapsed().as_millis() as u64;
        // A question repeats the whole history, so only those that went wrong are kept.
        if let Err(failure) = &outcome {
            tracing::debug!(cause = ?failure.cause, "an outside program gave no move");
            note.fail(failure.cause);
            let tries = vec![Try::new("", &reply, Some(failure.why.get(lang).into()))];
            note.exchange = Some(Exchange { system: String::new(), prompt: question, tries });
        }
        Attempt { outcome, note }
    }
}

/// `shlex` would take the backslashes of a Windows path for escapes. They pass through it as NUL, which no argument
/// can hold.
fn split_keeping_backslashes(command: &str) -> Option<Vec<String>> {
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

fn is_launcher(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    LAUNCHERS
        .contains(&name.trim_end_matches(".exe").trim_end_matches(|c: char| c.is_ascii_digit() || c == '.'))
}

/// Names a `cmd:` player by its file alone, since its folders and arguments may be private. It is `None` for any other
/// kind of player.
pub fn program_title(player: &str) -> Option<String> {
    let words = Program::new(&program_command(player)?.replace('\\', "/"))
        .map(|program| program.words)
        .unwrap_or_default();
    let launchers = words.iter().take_while(|word| is_launcher(Path::new(word))).count();
    // Anything but a script that follows a launcher could be an option's value, or code.
    let is_script = |word: &&String| {
        !word.starts_with('-') && !word.contains(['=', ';']) && Path::new(word).extension().is_some()
    };
    let word = words.get(launchers).filter(is_script).or(words.first());
    Some(format!("cmd:{}", word.and_then(|word| word.rsplit(['/', '\\']).next()).unwrap_or_default()))
}

/// A program may answer `{"observe": …}` first, to be given the turn as a learner's environment shows it.
fn requested_observation<G: Playable>(line: &str, info: &InfoState<'_, G>) -> Result<Option<Value>, Failure> {
    let answer = serde_json::from_str(line).unwrap_or(Value::Null);
    let wanted = answer.get("observe").filter(|_| answer.get("move").is_none());
    let observation = wanted.map(|space| observe(info, space.as_str()));
    observation.transpose().map_err(|why| Failure::new(Cause::Unreadable, why))
}

fn parse_answer<G: Playable>(
    line: &str,
    info: &InfoState<'_, G>,
    note: &mut Note,
) -> Result<G::Action, Failure> {
    let answer = serde_json::from_str(line).unwrap_or(Value::Null);
    let unreadable = |why| Failure::new(Cause::Unreadable, why);
    let text = match &answer["move"] {
        Value::Null => {
            let line = excerpt(line, 200);
            return Err(unreadable(message!(
                "its line is not a JSON object with a `move`: {line}",
                "输出的这一行不是带有 `move` 的 JSON 对象：{line}"
            )));
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let action = G::conclude(G::parse(&info.view, &text).map_err(unreadable)?);
    info.check(&action).map_err(|illegal| Failure::illegal(info, &action, &illegal))?;
    note.remark = answer["remark"]
        .as_str()
        .map(|remark| excerpt(remark, MAX_REMARK_CHARS))
        .filter(|remark| !remark.is_empty());
    Ok(action)
}

/// A program at a table, with a bot for the moves that it fails to make.
pub(crate) struct ProgramSeat<G: Game> {
    pub(crate) program: Arc<Program>,
    pub(crate) lang: Lang,
    pub(crate) fallback: Box<dyn Player<G>>,
    pub(crate) fallback_name: &'static str,
}

impl<G: Playable> Player<G> for ProgramSeat<G> {
    fn decide(&mut self, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G> {
        // Outside a match there is no list of opponents, so all of a seat's processes are pooled under index 0.
        let attempt = self.program.attempt(info, 0, &[], self.lang).without_exchange();
        attempt.or_else(self.fallback_name, self.lang, || self.fallback.decide(info, rng).action)
    }

    fn reads_events(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_has_no_folder_and_no_argument() {
        for (player, title) in [
            ("cmd:/opt/me/bot --key a.b", "cmd:bot"),
            ("cmd:/usr/bin/python3.12 '/home/me/my bot.py' sk-1", "cmd:my bot.py"),
            (r"cmd:C:\me\bot.exe 3", "cmd:bot.exe"),
            ("cmd:env KEY=a.b ./bot", "cmd:env"),
            ("cmd:sh -c 'curl a.example'", "cmd:sh"),
        ] {
            assert_eq!(program_title(player).as_deref(), Some(title));
        }
        assert_eq!(program_title("llm:a"), None);
    }
}
