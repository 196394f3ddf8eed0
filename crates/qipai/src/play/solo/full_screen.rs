//! The terminal's alternate screen and raw mode, which are restored however the program ends.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use qipai_engine::normalize;
use qipai_parts::{Key, Line};

use crate::app::{Outcome, Stop};
use crate::{console, logging};

/// A signal to end is noticed within this time.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Whether the terminal needs restoring. It is global so that the panic hook can read it.
static IS_ACTIVE: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub(super) enum KeyPress {
    Key(Key),
    Enter,
    Backspace,
    Other,
}

/// The terminal is restored when this guard is dropped.
pub(super) struct FullScreen {
    signalled: Arc<AtomicBool>,
}

impl FullScreen {
    pub(super) fn open() -> io::Result<FullScreen> {
        let screen = FullScreen { signalled: Arc::default() };
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&screen.signalled))?;
        }
        // A panic's message would vanish with the alternate screen, so the terminal is restored first.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        enter()?;
        Ok(screen)
    }

    /// What does not fit is cut off, since scrolling would tear the picture.
    pub(super) fn draw(&mut self, lines: Vec<Line>) -> io::Result<()> {
        console::redraw(lines.into_iter().take(console::rows() - 1))
    }

    /// Waits for a key. `None` means that the screen must be drawn again.
    pub(super) fn read(&mut self) -> Outcome<Option<KeyPress>> {
        while !self.signalled.load(Relaxed) {
            let key = match event::poll(POLL_INTERVAL)?.then(event::read).transpose()? {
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
        restore();
    }
}

fn press(code: KeyCode) -> KeyPress {
    match code {
        KeyCode::Left => KeyPress::Key(Key::Left),
        KeyCode::Right => KeyPress::Key(Key::Right),
        KeyCode::Up => KeyPress::Key(Key::Up),
        KeyCode::Down => KeyPress::Key(Key::Down),
        KeyCode::Enter => KeyPress::Enter,
        KeyCode::Backspace => KeyPress::Backspace,
        // Caps Lock and a Chinese keyboard's full-width forms make no difference.
        KeyCode::Char(typed) => normalize(&typed.to_string())
            .chars()
            .next()
            .map_or(KeyPress::Other, |letter| KeyPress::Key(Key::Letter(letter))),
        _ => KeyPress::Other,
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ACTIVE.store(true, Relaxed);
    logging::hold();
    execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
}

/// Errors are ignored, since they mean that the terminal has gone.
fn restore() {
    if IS_ACTIVE.swap(false, Relaxed) {
        let _ =
            execute!(io::stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
        logging::release();
    }
}

/// Returns when the shell brings the program back.
#[cfg(unix)]
fn suspend() -> io::Result<()> {
    restore();
    signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
    enter()
}
