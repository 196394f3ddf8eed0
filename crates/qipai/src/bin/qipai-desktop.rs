//! `qipai desktop` for a double click. On Windows it opens no console.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    let arguments = ["qipai", "desktop"].map(Into::into).into_iter().chain(std::env::args_os().skip(1));
    qipai::command(arguments, qipai::Launcher::Window).into()
}
