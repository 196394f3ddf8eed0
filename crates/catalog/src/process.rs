//! One running copy of an outside program, which is sent a line and must answer with a line in time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::Builder;
use std::time::Duration;

use qipai_engine::{Message, excerpt, message};
use qipai_files::Lines;
use qipai_llm::{Cause, Failure};

use crate::fourjun;
use crate::watchdog::Watchdog;

/// These variables hold qipai's own keys, so a program does not inherit them.
const SECRET_VARIABLES: [&str; 3] = ["QIPAI_LLM_KEY", "QIPAI_OWNER_KEY", fourjun::KEY_VARIABLE];
/// How long to wait for the error message of a program that has just closed its output.
const STDERR_WAIT: Duration = Duration::from_millis(200);

/// A longer line on stderr is read in parts of this many bytes.
const MAX_STDERR_LINE: u64 = 4096;

/// A running program. It is killed, with whatever it has started, when this is dropped or qipai ends.
pub(crate) struct Process {
    child: Child,
    watchdog: Option<Watchdog>,
    questions: Sender<String>,
    answers: Receiver<Result<String, Message>>,
    /// Receives the last line of stderr once that is closed.
    last_error: Receiver<String>,
}

impl Process {
    pub(crate) fn start(words: &[String]) -> io::Result<Process> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let (stdin, mut input) = io::pipe()?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        for name in SECRET_VARIABLES {
            command.env_remove(name);
        }
        // The lines are UTF-8, but on Windows Python would read and write its pipes in the system's code page.
        command.env("PYTHONIOENCODING", "utf-8");
        let (mut child, watchdog) = Watchdog::spawn(command, &input)?;
        tracing::debug!(pid = child.id(), "started an outside program");
        let stdout = child.stdout.take().expect("stdout is piped");
        let stderr = child.stderr.take().expect("stderr is piped");
        let (questions, question_receiver) = channel::<String>();
        let (answer_sender, answers) = channel();
        let (error_sender, last_error) = channel();
        let process = Process { child, watchdog: Some(watchdog), questions, answers, last_error };

        // Pipes have no timeouts, and writing can block as well as reading, so a thread does both.
        Builder::new().spawn(move || {
            let mut lines = Lines::new(BufReader::new(stdout))
                .filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
            for question in question_receiver {
                if input.write_all(question.as_bytes()).is_err() {
                    break;
                }
                let Some(line) = lines.next() else { break };
                if answer_sender.send(line).is_err() {
                    break;
                }
            }
        })?;
        Builder::new().spawn(move || error_sender.send(last_line(stderr)))?;
        Ok(process)
    }

    /// Sends one line, and waits up to `limit` for the next line that is not blank.
    pub(crate) fn ask(&mut self, question: &str, limit: Duration) -> Result<String, Failure> {
        // If the thread has ended, the wait below finds its channel closed and reports that.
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
                    match self.last_error.recv_timeout(STDERR_WAIT).ok().filter(|words| !words.is_empty()) {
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

/// Drains stderr, so that a talkative program never blocks, and returns its last line.
fn last_line(stderr: ChildStderr) -> String {
    let mut stderr = BufReader::new(stderr);
    let mut last = Vec::new();
    let mut line = Vec::new();
    while stderr.by_ref().take(MAX_STDERR_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
        if !line.trim_ascii().is_empty() {
            std::mem::swap(&mut last, &mut line);
        }
        line.clear();
    }
    qipai_llm::hide_tokens(&excerpt(&String::from_utf8_lossy(&last), 200))
}
