//! Asks a running command to stop, in the ways that each system has.

use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

/// The requests that a server must obey.
pub(crate) const REQUESTS: &[fn(&Child)] = &[
    ctrl_c,
    #[cfg(unix)]
    terminate,
];

/// Starts a command that can be asked to stop.
#[cfg(unix)]
pub(crate) fn spawn(command: &mut Command) -> Child {
    command.spawn().unwrap()
}

#[cfg(unix)]
pub(crate) fn ctrl_c(child: &Child) {
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

#[cfg(unix)]
fn terminate(child: &Child) {
    kill_process(Pid::from_child(child), Signal::TERM).unwrap();
}

/// Ctrl-C reaches every process of a console, so the command gets a hidden console of its own.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library cannot change how Ctrl-C is handled")]
pub(crate) fn spawn(command: &mut Command) -> Child {
    use std::os::windows::process::CommandExt;

    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
    use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

    // A test runner may have switched Ctrl-C off, which its children would inherit.
    // SAFETY: The call takes no pointer.
    unsafe { SetConsoleCtrlHandler(None, 0) };
    command.creation_flags(CREATE_NO_WINDOW).spawn().unwrap()
}

#[cfg(windows)]
pub(crate) fn ctrl_c(child: &Child) {
    let mut sender = Command::new(crate::user::FAKE_PROGRAM);
    let sent = sender.args(["ctrl-c", &child.id().to_string()]).output().unwrap();
    assert!(sent.status.success(), "{}", String::from_utf8_lossy(&sent.stderr));
}
