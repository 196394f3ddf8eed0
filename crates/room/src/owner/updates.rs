//! What the release source last said, and installing it.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use qipai_catalog::SettingsEditor;
use qipai_engine::{Lang, Message, message};
use qipai_update::{Installation, Release, Source, VERSION};
use serde::Serialize;
use ts_rs::TS;

use crate::players::Players;

/// The source's answer is kept this long, however many pages load.
const CACHE_TIME: Duration = Duration::from_secs(600);

#[derive(Serialize, TS)]
pub(crate) struct UpdateStatus {
    version: &'static str,
    source: Option<String>,
    /// Where a person finds the releases.
    page: Option<String>,
    newer: Option<Newer>,
    /// Why the source gave no answer.
    problem: Option<String>,
}

#[derive(Serialize, TS)]
struct Newer {
    version: String,
    notes: String,
    /// It runs once qipai is restarted.
    installed: bool,
    failure: Option<UpdateFailure>,
}

#[derive(Serialize, TS)]
struct UpdateFailure {
    why: String,
    by_hand: String,
}

pub(crate) enum UpdateAction {
    Look,
    CheckAgain,
    /// The page names no file or version: it gets the source's latest.
    Install,
}

struct Checked {
    source: Source,
    at: Instant,
    release: Result<Release, Message>,
}

#[derive(Default)]
struct Known {
    checked: Option<Checked>,
    installed: Option<String>,
}

pub(crate) struct Updates {
    installation: Installation,
    known: Mutex<Known>,
}

impl Updates {
    pub(crate) fn new(installation: Installation) -> Updates {
        Updates { installation, known: Mutex::default() }
    }

    /// Asks the source again if need be, and reports what is known. It blocks, and callers take turns.
    pub(crate) fn perform(&self, action: UpdateAction, players: &Players, lang: Lang) -> UpdateStatus {
        let Known { checked, installed } = &mut *self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let typed =
            players.current().settings.as_ref().ok().and_then(|settings| settings.update.source.clone());
        let mut status =
            UpdateStatus { version: VERSION, source: None, page: None, newer: None, problem: None };
        let source = match typed.as_deref().map(Source::parse) {
            None => return status,
            Some(Err(problem)) => return UpdateStatus { problem: Some(problem.get(lang).into()), ..status },
            Some(Ok(source)) => source,
        };
        status.source = typed;
        status.page = Some(source.page().into());
        checked.take_if(|last| {
            !matches!(action, UpdateAction::Look) || last.source != source || last.at.elapsed() > CACHE_TIME
        });
        let check = || Checked { release: source.latest(), source: source.clone(), at: Instant::now() };
        let release = match &checked.get_or_insert_with(check).release {
            Ok(release) if release.is_newer() => release,
            Ok(_) => return status,
            Err(problem) => return UpdateStatus { problem: Some(problem.get(lang).into()), ..status },
        };
        let version = release.version.to_string();
        let mut failure = None;
        if matches!(action, UpdateAction::Install) && installed.as_ref() != Some(&version) {
            match self.installation.install(&source, release) {
                Ok(()) => *installed = Some(version.clone()),
                Err(why) => {
                    let by_hand = self.installation.by_hand(&source, release);
                    failure = Some(UpdateFailure { why: why.get(lang).into(), by_hand });
                }
            }
        }
        let installed = installed.as_ref() == Some(&version);
        UpdateStatus {
            newer: Some(Newer { version, notes: release.notes.clone(), installed, failure }),
            ..status
        }
    }
}

/// A source can run code on this machine, which the owner's key alone must not be enough for. Blocks.
pub(crate) fn set_source(players: &Players, source: &str, is_here: bool) -> Result<(), Message> {
    if !is_here {
        return Err(message!(
            "only the room's own machine can change the source: run `qipai update --check --source …` there",
            "只能在房间所在的机器上更改发布源：请在那里运行 `qipai update --check --source …`"
        ));
    }
    let source = Some(source.trim()).filter(|source| !source.is_empty());
    source.map(Source::parse).transpose()?;
    players.change_settings(|| {
        let mut draft = SettingsEditor::open(&players.home.settings())?;
        draft.set("update.source", &source.into());
        Ok(draft)
    })
}
