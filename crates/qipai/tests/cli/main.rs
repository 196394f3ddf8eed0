//! The built program, run as a user runs it.

mod blackjack;
mod chinese;
mod collections;
mod holdem;
mod junqi;
#[cfg(unix)]
mod keys;
mod league;
mod matches;
mod mcp;
mod models;
mod play;
mod positions;
mod programs;
mod records;
mod resume;
mod review;
mod rpc;
mod saved_files;
mod serve;
mod solve;
mod stop;
mod train;
mod twenty48;
mod update;
mod user;
#[cfg(windows)]
mod windows;

use crate::user::User;

#[test]
fn wrong_usage_exits_2_and_says_what_would_work() {
    for (line, words) in [
        ("play chess", "try doudizhu"),
        ("play doudizhu human expert", "try random, easy, medium, hard"),
        ("play doudizhu easy easy easy easy", "4 players, but seats for 3"),
        ("play doudizhu --rule bidding=loud", "`bidding` must be one of points, rob, none"),
        ("play doudizhu --pace nan", "from 0 to 60"),
        ("match doudizhu easy", "two players"),
        ("match doudizhu easy human", "cannot play here"),
        ("moves doudizhu --hand 33333", "a deck has 4"),
    ] {
        let ran = User::new().run(line);
        assert!(ran.code == Some(2) && ran.err.contains(words) && ran.out.is_empty(), "{line}: {}", ran.err);
    }
}

#[test]
fn the_log_is_quiet_unless_asked_for_and_stays_off_stdout() {
    let line = "moves doudizhu --hand 3";
    let quiet = User::new().run(line);
    let verbose = User::new().with("QIPAI_LOG", "debug").run(line);
    assert_eq!(quiet.err, "");
    assert!(verbose.err.contains("DEBUG qipai: starting"), "{}", verbose.err);
    assert_eq!(verbose.out, quiet.out);

    let mistyped = User::new().with("QIPAI_LOG", "hyper=trace").run(line);
    assert!(mistyped.code == Some(0) && mistyped.err.contains("QIPAI_LOG is not used"), "{}", mistyped.err);
}

#[test]
fn completions_know_the_commands_games_and_players() {
    let script = User::new().run("completions bash").out;
    assert!(["desktop", "--public-url", "junqi", "maniac"].iter().all(|word| script.contains(word)));
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "desktop")))]
fn with_no_window_to_open_desktop_says_what_else_works() {
    let ran = User::new().run("desktop");
    let words = if cfg!(feature = "desktop") { "qipai serve" } else { "--features desktop" };
    assert!(ran.code == Some(1) && ran.err.contains(words), "{}", ran.err);
}
