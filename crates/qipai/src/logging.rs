//! The `tracing` subscriber, which writes the events of qipai's own crates to stderr.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use qipai_engine::{Lang, excerpt, tr};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;

use crate::console;

/// Every crate of this workspace has a name that starts so. Other crates' events are never shown, because an HTTP or
/// MCP library may log headers and bodies that hold keys.
const OWN_TARGETS: &str = "qipai";
const DEFAULT_LEVEL: LevelFilter = LevelFilter::WARN;
/// The oldest events are dropped if more than this many wait.
const MAX_HELD_EVENTS: usize = 1000;

/// The events that wait between [`hold`] and [`release`]. It is `None` while events are written at once.
static HELD_EVENTS: Mutex<Option<VecDeque<String>>> = Mutex::new(None);

/// Installs the subscriber, at the level that `QIPAI_LOG` names.
pub(crate) fn init(lang: Lang) {
    let filter = Targets::new().with_target(OWN_TARGETS, level(lang));
    let format = tracing_subscriber::fmt::layer().with_writer(|| EventWriter);
    // This fails only on a second command in one Python process, and the first subscriber then serves both.
    let _ = tracing::subscriber::set_global_default(tracing_subscriber::registry().with(filter).with(format));
}

fn level(lang: Lang) -> LevelFilter {
    let name = std::env::var("QIPAI_LOG").unwrap_or_default();
    let name = name.trim();
    if name.is_empty() {
        return DEFAULT_LEVEL;
    }
    name.parse().unwrap_or_else(|_| {
        console::notify(&tr!(
            lang,
            "QIPAI_LOG is not used: `{}` is not one of off, error, warn, info, debug, trace",
            "QIPAI_LOG 未生效：`{}` 不是 off、error、warn、info、debug、trace 之一",
            excerpt(name, 40)
        ));
        DEFAULT_LEVEL
    })
}

/// Keeps events back until [`release`], so that they do not tear a full-screen picture. A log that goes to a file or a
/// pipe tears nothing, and is not held.
pub(crate) fn hold() {
    if io::stderr().is_terminal() {
        held_events().get_or_insert_default();
    }
}

/// Writes the events that [`hold`] kept back.
pub(crate) fn release() {
    let events = held_events().take();
    for event in events.unwrap_or_default() {
        console::notify(&event);
    }
}

fn held_events() -> MutexGuard<'static, Option<VecDeque<String>>> {
    HELD_EVENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The formatter hands this writer one whole event in each call of `write`.
struct EventWriter;

impl Write for EventWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(bytes);
        let event = text.trim_end();
        if let Some(events) = held_events().as_mut() {
            if events.len() == MAX_HELD_EVENTS {
                events.pop_front();
            }
            events.push_back(event.into());
            return Ok(bytes.len());
        }
        console::notify(event);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
