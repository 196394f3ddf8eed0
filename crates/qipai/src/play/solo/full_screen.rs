//! The terminal's second screen and its single keys, handed back however the program ends.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use qipai_engine::normalize;
use qipai_parts::{Key, Line};

use crate::app::{Outcome, Stop};
use crate::console;

/// How soon a signal to end is noticed.
const PATIENCE: Duration = Duration::from_millis(200);

static TAKEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub(super) enum Press {
    Key(Key),
    Enter,
    Backspace,
    Other,
}

pub(super) struct FullScreen {
    signalled: Arc<AtomicBool>,
}

impl FullScreen {
    pub(super) fn open() -> io::Result<FullScreen> {
        let screen = FullScreen { signalled: Arc::default() };
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&screen.signalled))?;
        }
        // A panic's message would vanish with the second screen, so that goes first.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            hand_back();
            report(panic);
        }));
        take()?;
        Ok(screen)
    }

    /// What does not fit is cut off, since scrolling would tear the picture.
    pub(super) fn draw(&mut self, lines: Vec<Line>) -> io::Result<()> {
        console::redraw(lines.into_iter().take(console::rows() - 1))
    }

    /// Waits for a key. None means that the screen must be drawn again.
    pub(super) fn read(&mut self) -> Outcome<Option<Press>> {
        while !self.signalled.load(Relaxed) {
            let key = match event::poll(PATIENCE)?.then(event::read).transpose()? {
                Some(Event::Key(key)) if key.kind != KeyEventKind::Release => key,
                Some(Event::Resize(..)) => return Ok(None),
                _ => continue,
            };
            return Ok(match (key.modifiers - KeyModifiers::SHIFT, key.code) {
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => break,
                (KeyModifiers::CONTROL, KeyCode::Char('d')) => return Err(Stop::Left),
                #[cfg(unix)]
                (KeyModifiers::CONTROL, KeyCode::Char('z')) => suspend().map(|()| None)?,
                (KeyModifiers::NONE, code) => Some(press(code)),
                _ => None,
            });
        }
        Err(Stop::Interrupted)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        hand_back();
    }
}

fn press(code: KeyCode) -> Press {
    match code {
        KeyCode::Left => Press::Key(Key::Left),
        KeyCode::Right => Press::Key(Key::Right),
        KeyCode::Up => Press::Key(Key::Up),
        KeyCode::Down => Press::Key(Key::Down),
        KeyCode::Enter => Press::Enter,
        KeyCode::Backspace => Press::Backspace,
        // Caps Lock and a Chinese keyboard's full-width forms make no difference.
        KeyCode::Char(typed) => normalize(&typed.to_string())
            .chars()
            .next()
            .map_or(Press::Other, |letter| Press::Key(Key::Letter(letter))),
        _ => Press::Other,
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Relaxed);
    execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
}

/// If this fails the terminal has gone.
fn hand_back() {
    if TAKEN.swap(false, Relaxed) {
        let _ =
            execute!(io::stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// Returns when the shell brings the program back.
#[cfg(unix)]
fn suspend() -> io::Result<()> {
    hand_back();
    signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
    take()
}
