//! The program that the tests start as an outside player, and install as a new release. It does on every system what a
//! shell script would do on Unix.

use std::fs::{self, File};
use std::io::{self, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, exit};
use std::thread::sleep;
use std::time::Duration;

const STAND: &str = r#"{"move": "stand"}"#;
/// A process that nobody ends goes away by itself after this long.
const HANG: Duration = Duration::from_secs(120);

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--version"] => print_version(),
        ["answer", file, ref rest @ ..] => answer(file, rest),
        ["fail-once", fault] => fail_once(fault),
        ["parent", address] => start_child(address),
        ["child", address] => outstay(address),
        #[cfg(windows)]
        ["ctrl-c", process] => press_ctrl_c(process.parse().map_err(io::Error::other)?),
        _ => Err(io::Error::other(format!("unknown arguments: {arguments:?}"))),
    }
}

/// Where there is a file named `complaint`, it fails as a release does that lacks a library.
fn print_version() -> io::Result<()> {
    if let Ok(complaint) = fs::read_to_string("complaint") {
        eprintln!("{complaint}");
        exit(1);
    }
    writeln!(io::stdout(), "qipai 99.0.0")
}

/// Answers every question with a file's text, and logs the remaining arguments each time.
fn answer(file: &str, arguments: &[&str]) -> io::Result<()> {
    for _question in io::stdin().lines() {
        let mut log = File::options().append(true).create(true).open("log")?;
        log.write_all(format!("{}\n", arguments.join("|")).as_bytes())?;
        io::stdout().write_all(&fs::read(file)?)?;
    }
    Ok(())
}

/// Stands at Blackjack, except on the first question that any copy is asked. It then notes the key that it can see.
fn fail_once(fault: &str) -> io::Result<()> {
    for _question in io::stdin().lines() {
        if Path::new("seen").exists() {
            println!("{STAND}");
            continue;
        }
        fs::write("seen", std::env::var("QIPAI_LLM_KEY").unwrap_or_default())?;
        match fault {
            "crash" => exit(3),
            "hang" => sleep(HANG),
            "flood" => loop {
                io::stdout().write_all(&[0; 1 << 16])?;
            },
            "split" => println!(r#"{{"move": "split"}}"#),
            line => println!("{line}"),
        }
    }
    Ok(())
}

/// Starts a child at the first question, and answers nonsense once there is a file named `go`.
fn start_child(address: &str) -> io::Result<()> {
    if io::stdin().lines().next().is_some() {
        let mut child = Command::new(std::env::current_exe()?).args(["child", address]).spawn()?;
        while !Path::new("go").exists() && child.try_wait()?.is_none() {
            sleep(Duration::from_millis(20));
        }
        println!("nonsense");
        child.wait()?;
    }
    Ok(())
}

/// Holds a connection open, and writes to it only if nothing has ended this process in time.
fn outstay(address: &str) -> io::Result<()> {
    let mut connection = TcpStream::connect(address)?;
    sleep(HANG);
    connection.write_all(b"late")
}

/// Ctrl-C goes to the sender's own console, so this process moves to the other one's.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library cannot send console events")]
fn press_ctrl_c(process: u32) -> io::Result<()> {
    use windows_sys::Win32::System::Console::{
        AttachConsole, CTRL_C_EVENT, FreeConsole, GenerateConsoleCtrlEvent, SetConsoleCtrlHandler,
    };

    // SAFETY: None of these calls takes a pointer. The third keeps the event from ending this process too.
    let is_sent = unsafe {
        FreeConsole();
        AttachConsole(process) != 0
            && SetConsoleCtrlHandler(None, 1) != 0
            && GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) != 0
    };
    if is_sent { Ok(()) } else { Err(io::Error::last_os_error()) }
}
