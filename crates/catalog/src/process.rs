//! One running copy of an outside program: a line in, a line out, and a limit on the wait.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::Builder;
use std::time::Duration;

use qipai_engine::{Cause, Message, excerpt, message};
use qipai_files::Lines;
use qipai_llm::Failure;

use crate::fourjun;
use crate::watchdog::Watchdog;

/// They are qipai's, and a program has no use for them.
const SECRETS: [&str; 3] = ["QIPAI_LLM_KEY", "QIPAI_OWNER_KEY", fourjun::KEY_VARIABLE];
/// For the last words of a program that has just closed its output.
const LAST_BREATH: Duration = Duration::from_millis(200);

/// The program, and whatever that has started, ends when this is dropped or qipai ends.
pub(crate) struct Process {
    child: Child,
    watchdog: Option<Watchdog>,
    questions: Sender<String>,
    answers: Receiver<Result<String, Message>>,
    last_words: Receiver<String>,
}

impl Process {
    pub(crate) fn start(words: &[String]) -> io::Result<Process> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let (stdin, mut input) = io::pipe()?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        SECRETS.iter().for_each(|name| _ = command.env_remove(name));
        let (mut child, watchdog) = Watchdog::spawn(command, &input)?;
        let pipes = (child.stdout.take(), child.stderr.take());
        let (questions, asked) = channel();
        let (answer, answers) = channel();
        let (tell, last_words) = channel();
        let process = Process { child, watchdog: Some(watchdog), questions, answers, last_words };
        let (Some(output), Some(errors)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        // Writing can block as well as reading, so both are left to a thread.
        Builder::new().spawn(move || {
            let mut lines = Lines::new(BufReader::new(output))
                .filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
            asked.iter().try_for_each(|question: String| {
                input.write_all(question.as_bytes()).ok()?;
                answer.send(lines.next()?).ok()
            })
        })?;
        Builder::new().spawn(move || tell.send(last_line(errors)))?;
        Ok(process)
    }

    pub(crate) fn ask(&mut self, question: &str, limit: Duration) -> Result<String, Failure> {
        // If the thread has gone, so has the sender of the answers.
        let _ = self.questions.send(format!("{question}\n"));
        match self.answers.recv_timeout(limit) {
            Ok(line) => line.map_err(|why| Failure::new(Cause::Unreadable, why)),
            Err(RecvTimeoutError::Timeout) => {
                let seconds = limit.as_secs_f64();
                let why = message!(
                    "no line came within {seconds} s; is its output flushed?",
                    "{seconds} 秒内没有输出一行；是否忘了刷新输出？"
                );
                Err(Failure::new(Cause::TimedOut, why))
            }
            Err(RecvTimeoutError::Disconnected) => {
                let why =
                    match self.last_words.recv_timeout(LAST_BREATH).ok().filter(|words| !words.is_empty()) {
                        Some(words) => {
                            message!("it ended, saying: {words}", "程序退出了，最后的输出是：{words}")
                        }
                        None => message!("it ended without answering", "程序没有回答就退出了"),
                    };
                Err(Failure::new(Cause::Crashed, why))
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Until the program is reaped, no other process can take its id.
        drop(self.watchdog.take());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads to the end, so that a talkative program never blocks.
fn last_line(errors: ChildStderr) -> String {
    let mut errors = BufReader::new(errors);
    let mut last = Vec::new();
    let mut line = Vec::new();
    while errors.by_ref().take(4096).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
        if !line.trim_ascii().is_empty() {
            std::mem::swap(&mut last, &mut line);
        }
        line.clear();
    }
    qipai_llm::hide_tokens(&excerpt(&String::from_utf8_lossy(&last), 200))
}
