//! How much faster a match is with 64 games in flight than with one, against a provider that takes a second.
//!
//! Usage: `in_flight QIPAI [DEALS]`. Both runs are the same Blackjack match, with its test call and its folder.

use std::process::Command;
use std::time::{Duration, Instant};

use qipai_llm::stand_in::{Answer, StandIn};
use serde_json::Value;

fn main() {
    let mut args = std::env::args().skip(1);
    let program = args.next().expect("usage: in_flight QIPAI [DEALS]");
    let deals = args.next().unwrap_or("900".into());
    let provider = StandIn::start(|request, _| {
        Answer::After(Duration::from_secs(1), Answer::first_choice(request).into())
    });
    let [many, one] = ["64", "1"].map(|threads| {
        let home = tempfile::tempdir().expect("no temporary folder");
        let start = Instant::now();
        let ran = Command::new(&program)
            .args(["match", "blackjack", "llm", "medium", "--seed", "1", "--json"])
            .args(["--deals", &deals, "--threads", threads])
            .env_clear()
            .env("QIPAI_HOME", home.path())
            .envs([("QIPAI_LLM_URL", provider.url.as_str()), ("QIPAI_LLM_STYLE", "choice")])
            .output()
            .expect("qipai did not start");
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        let seconds = start.elapsed().as_secs_f64();
        let report: Value = serde_json::from_slice(&ran.stdout).expect("the report is not JSON");
        println!(
            "{threads} in flight: {} requests in {seconds:.1} s",
            report["players"][0]["usage"]["requests"]
        );
        (seconds, report["pairs"].clone())
    });
    assert_eq!(many.1, one.1, "the two runs differ");
    println!("{:.1} times as fast, with the same result", one.0 / many.0);
}
