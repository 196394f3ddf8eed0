fn main() -> std::process::ExitCode {
    qipai::command(std::env::args_os(), None).into()
}
