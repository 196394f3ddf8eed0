//! Runs pip, and a new version on trial.

use std::process::{Command, Stdio};

use qipai_engine::{Message, excerpt, message};

use crate::release::Release;

/// Returns the command's standard output. If it fails, the error is its last line of complaint, or else its
/// exit status.
pub(crate) fn run(command: &mut Command) -> Result<String, String> {
    // The desktop window has no console, so Windows would open one for the command.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    let output = command.stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into());
    }
    let printed = String::from_utf8_lossy(&output.stderr);
    // pip ends with notices about its own version, which are not the cause.
    let last = printed.lines().rfind(|line| !line.trim().is_empty() && !line.starts_with("[notice]"));
    Err(last.map_or_else(|| output.status.to_string(), |line| excerpt(line, 300)))
}

/// Checks that the new program starts and reports its version. A file may have the right checksum and still
/// not run here, for want of a library.
pub(crate) fn smoke_test(qipai: &mut Command, release: &Release) -> Result<(), Message> {
    let problem = match run(qipai.arg("--version")) {
        Ok(printed) if printed.trim() == format!("qipai {}", release.version) => return Ok(()),
        Ok(printed) => format!("--version: {}", excerpt(&printed, 100)),
        Err(problem) => problem,
    };
    Err(message!("the new version does not run here ({problem})", "新版本无法在本机运行（{problem}）"))
}
