//! What every command is given, and the ways in which a command can end early.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use qipai_catalog::{GameVisitor, Roster, Settings, with_game};
use qipai_engine::{Lang, Message, Notation, Rules, Table, message};
use qipai_files::Home;
use qipai_update::{Installation, Program};

use crate::{Launcher, console};

/// The shell's code for a program that Ctrl-C ended.
pub(crate) const INTERRUPTED: u8 = 130;
/// The bot that moves when a model or a program does not, outside a match.
pub(crate) const FALLBACK_BOT: &str = "hard";

static STOP_REQUESTED: AtomicBool = AtomicBool::new(false);

/// The user's data folder, settings and language, which are found once at start-up.
#[derive(Clone)]
pub(crate) struct App {
    pub(crate) home: Home,
    /// Most commands work without settings, so an unreadable file fails only those that need it.
    pub(crate) settings: Result<Settings, Message>,
    pub(crate) lang: Lang,
    /// The language, if the user chose it and did not leave it to the locale.
    pub(crate) chosen_lang: Option<Lang>,
    pub(crate) installation: Installation,
}

impl App {
    /// The language comes from the flag, the settings or the locale, in that order.
    pub(crate) fn new(lang: Option<Lang>, launcher: Launcher) -> Result<App, Message> {
        let home = Home::find()?;
        let settings = Settings::load(&home.settings());
        let chosen_lang = lang.or_else(|| settings.as_ref().ok()?.language());
        let lang = chosen_lang.or_else(|| Lang::from_tag(&sys_locale::get_locale()?)).unwrap_or_default();
        let installation = match launcher {
            Launcher::Command => Installation::of_this_program(Program::Command, cfg!(feature = "desktop")),
            Launcher::Window => Installation::of_this_program(Program::Window, true),
            Launcher::Python(python) => Installation::Wheel { python },
        };
        Ok(App { home, settings, lang, chosen_lang, installation })
    }

    /// The means of turning a player's name into a player.
    pub(crate) fn roster(&self) -> Roster<'_> {
        Roster { home: &self.home, settings: &self.settings, lang: self.lang }
    }

    pub(crate) fn named_or_latest_game(&self, named: Option<&Path>) -> Result<PathBuf, Message> {
        let path = named.map(Into::into).or_else(|| self.home.latest_game());
        path.ok_or_else(|| message!("no game has been saved yet", "还没有保存过对局"))
    }
}

/// Runs `visitor` for the game that the user named. An unknown name is wrong usage.
pub(crate) fn for_game(name: &str, visitor: impl GameVisitor<Output = Outcome>) -> Outcome {
    with_game(name, visitor).map_err(Stop::Usage)?
}

/// Opens a table with the user's `--rule` flags, and a seat for each of `players` if the game allows that.
pub(crate) fn open_table<G: Notation>(pairs: &[String], players: Option<usize>) -> Outcome<Table<G>> {
    let mut rules = Rules::parse(G::RULES, pairs).map_err(Stop::Usage)?;
    if let Some(players) = players {
        rules.fit_seats(G::RULES, players);
    }
    let setup = G::setup(&rules).map_err(Stop::Usage)?;
    Table::new(setup).map_err(|illegal| Stop::Usage(G::explain(&illegal)))
}

/// The first Ctrl-C only sets [`is_stop_requested`], so that the work can end cleanly. The second ends the program.
pub(crate) fn stop_on_ctrl_c() {
    console::on_ctrl_c(|| {
        if STOP_REQUESTED.swap(true, Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    });
}

pub(crate) fn is_stop_requested() -> bool {
    STOP_REQUESTED.load(Relaxed)
}

pub(crate) type Outcome<T = ()> = Result<T, Stop>;

/// Why a command ended before its last line.
pub(crate) enum Stop {
    /// The command line was wrong.
    Usage(Message),
    /// The job failed.
    Failed(Message),
    /// The job failed, and the output has already said how.
    Reported,
    /// The user pressed Ctrl-C.
    Interrupted,
    /// The user left, the input ended, or whoever read the output has gone.
    Left,
}

impl Stop {
    pub(crate) fn exit_code(&self) -> u8 {
        match self {
            Stop::Left => 0,
            Stop::Failed(_) | Stop::Reported => 1,
            Stop::Usage(_) => 2,
            Stop::Interrupted => INTERRUPTED,
        }
    }
}

impl From<Message> for Stop {
    fn from(problem: Message) -> Stop {
        Stop::Failed(problem)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        if error.kind() == io::ErrorKind::BrokenPipe { Stop::Left } else { Stop::Failed(Message::io(&error)) }
    }
}
