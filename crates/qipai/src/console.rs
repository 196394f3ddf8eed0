//! The terminal: coloured output, progress bars and typed input. `anstream` drops the colours in a pipe and under
//! `NO_COLOR`.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anstyle::{Ansi256Color, AnsiColor, Style};
use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use qipai_engine::{Message, printable, printable_json};
use qipai_files::Lines;
use qipai_parts::{Ink, Line, Span, Tone};
use rustyline::error::ReadlineError;

use crate::app::{Outcome, Stop};

/// The words that leave at any prompt. A lone `q` is not among them, since it may be a queen.
pub(crate) const QUIT: [&str; 4] = ["quit", "exit", "退出", ":q"];

/// The ANSI text and background colours for tiles of rising size: pale, through red and gold, to green, blue and purple.
#[rustfmt::skip]
const TILE_COLOURS: [(u8, u8); 17] = [
    (16, 254), (16, 223), (16, 216), (16, 208), (16, 203), (231, 160), (16, 229), (16, 227), (16, 220),
    (16, 178), (16, 112), (231, 28), (231, 30), (231, 25), (231, 55), (231, 90), (231, 237),
];

/// The ANSI background colour of each seat's pieces: green, blue, brown and purple.
const SEAT_COLOURS: [u8; 4] = [28, 25, 130, 91];
const WHITE: Ansi256Color = Ansi256Color(231);
/// The height that is assumed of a window that does not report one.
const DEFAULT_ROWS: usize = 24;

/// The latest progress bar or spinner, which [`notify`] must write around.
static ACTIVE_BAR: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Whether stdout is a terminal.
pub(crate) fn is_screen() -> bool {
    io::stdout().is_terminal()
}

/// Whether both stdin and stdout are terminals.
pub(crate) fn is_interactive() -> bool {
    is_screen() && io::stdin().is_terminal()
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Faint => Style::new().dimmed(),
        Tone::Strong => Style::new().bold(),
        Tone::Accent => AnsiColor::Yellow.on_default().bold(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Remark => AnsiColor::Cyan.on_default(),
        Tone::Side { seat, marked } => {
            let side = WHITE.on(Ansi256Color(SEAT_COLOURS[seat.index() % SEAT_COLOURS.len()])).bold();
            if marked { side.underline() } else { side }
        }
        // The colours are fixed, so that a card reads the same under a light theme and a dark one.
        Tone::Face(ink) => {
            let on_white = |colour| Ansi256Color(colour).on(Ansi256Color(255));
            match ink {
                Ink::Black => on_white(16).bold(),
                Ink::Red => on_white(160).bold(),
                Ink::Blue => on_white(25).bold(),
                Ink::Grey => on_white(246),
            }
        }
        Tone::Tile(size) => {
            let (ink, background) = TILE_COLOURS[usize::from(size).clamp(1, TILE_COLOURS.len()) - 1];
            Ansi256Color(ink).on(Ansi256Color(background)).bold()
        }
    }
}

/// Returns the line with ANSI colour codes, and without the blank spans at its end.
fn paint(line: &Line) -> String {
    let spans = line.spans();
    let is_visible = |span: &Span| {
        !span.text.trim().is_empty() || matches!(span.tone, Tone::Face(_) | Tone::Side { .. } | Tone::Tile(_))
    };
    let end = spans.iter().rposition(is_visible).map_or(0, |last| last + 1);
    spans[..end].iter().map(|span| format!("{0}{1}{0:#}", style(span.tone), span.text)).collect()
}

pub(crate) fn show(lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
    let text: String = lines.into_iter().map(|line| paint(&line) + "\n").collect();
    anstream::stdout().write_all(text.as_bytes())
}

/// Writes plain text of any number of lines.
pub(crate) fn say(text: &str) -> io::Result<()> {
    show(text.lines().map(Line::plain))
}

pub(crate) fn print_json(value: &serde_json::Value) -> io::Result<()> {
    io::stdout().write_all((printable_json(value) + "\n").as_bytes())
}

/// Writes plain text to stderr, above the progress bar if one is showing.
pub(crate) fn notify(text: &str) {
    let lines: Vec<String> = text.split('\n').map(printable).collect();
    let write = || {
        // If stderr is closed, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    };
    match active_bar() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Wipes the screen and what has scrolled off it.
pub(crate) fn clear() -> io::Result<()> {
    if is_screen() {
        // Windows' console obeys escape codes only after it has been asked to, which `crossterm` sees to.
        crossterm::queue!(io::stdout(), MoveTo(0, 0), Clear(ClearType::All), Clear(ClearType::Purge))?;
    }
    io::stdout().flush()
}

/// The window's height, in lines.
pub(crate) fn rows() -> usize {
    match crossterm::terminal::size() {
        Ok((_, rows)) if rows > 0 => rows.into(),
        _ => DEFAULT_ROWS,
    }
}

/// Draws over whatever the screen shows. It wipes only what is left over, in the same write, so nothing flickers.
pub(crate) fn redraw(lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
    let coloured = anstream::stdout().current_choice() != anstream::ColorChoice::Never;
    let row = |line: Line| (if coloured { paint(&line) } else { line.text() }) + "\x1b[K\r\n";
    let rows: String = lines.into_iter().map(row).collect();
    let mut out = io::stdout();
    out.write_all(format!("\x1b[H{rows}\x1b[J").as_bytes())?;
    out.flush()
}

/// Shows on stderr, until it is dropped, that something slow is going on.
pub(crate) fn spinner(message: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("  {spinner} {msg} {elapsed}")
        .unwrap_or(ProgressStyle::default_spinner());
    let spinner = ProgressBar::new_spinner().with_style(style).with_message(printable(message));
    let spinner = spinner.with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    activate(spinner)
}

/// Shows a progress bar on stderr, with a line for a message under it.
pub(crate) fn progress(done: u64, all: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:24} {human_pos}/{human_len}  {elapsed} + {eta}\n{wide_msg}");
    let bar =
        ProgressBar::new(all).with_style(style.unwrap_or(ProgressStyle::default_bar())).with_position(done);
    bar.reset_eta();
    bar.tick();
    activate(bar)
}

/// Makes [`notify`], and so the log, write around `bar` for as long as it shows. Neither may then be used inside the
/// bar's own `suspend`, which holds its lock.
pub(crate) fn activate(bar: ProgressBar) -> ProgressBar {
    *ACTIVE_BAR.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.downgrade());
    bar
}

fn active_bar() -> Option<ProgressBar> {
    let bar = ACTIVE_BAR.lock().unwrap_or_else(PoisonError::into_inner).as_ref()?.upgrade()?;
    if bar.is_finished() { None } else { Some(bar) }
}

/// Runs `handler` on each Ctrl-C, in place of ending the process.
pub(crate) fn on_ctrl_c(handler: impl FnMut() + Send + 'static) {
    if let Err(error) = ctrlc::set_handler(handler) {
        tracing::warn!(%error, "cannot catch Ctrl-C");
    }
}

/// The source of typed lines.
pub(crate) enum Keyboard {
    /// A line editor that knows how wide Chinese characters are.
    Editor(Box<rustyline::DefaultEditor>),
    Pipe(Lines<'static>),
}

impl Keyboard {
    pub(crate) fn new() -> Keyboard {
        if is_interactive() {
            match rustyline::DefaultEditor::new() {
                Ok(editor) => return Keyboard::Editor(Box::new(editor)),
                Err(error) => tracing::warn!(%error, "cannot start the line editor, so plain lines are read"),
            }
        }
        Keyboard::Pipe(Lines::new(io::stdin().lock()))
    }

    pub(crate) fn read(&mut self) -> Outcome<String> {
        const PROMPT: &str = "> ";
        match self {
            Keyboard::Editor(editor) => editor.readline(PROMPT).map_err(|error| match error {
                ReadlineError::Eof => Stop::Left,
                ReadlineError::Interrupted => Stop::Interrupted,
                other => Stop::Failed(Message::system(other)),
            }),
            Keyboard::Pipe(lines) => {
                let line = lines.next().ok_or(Stop::Left)??;
                // The line is echoed, so that the output reads as a transcript.
                say(&format!("{PROMPT}{}", qipai_engine::excerpt(&line, 200)))?;
                Ok(line)
            }
        }
    }
}
