fn main() -> std::process::ExitCode {
    // Windows' shells leave it to the program to expand `*.txt`.
    qipai::command(wild::args_os(), qipai::Launcher::Command).into()
}
