fn main() -> std::process::ExitCode {
    qipai::command(std::env::args_os(), qipai::Launcher::Command).into()
}
