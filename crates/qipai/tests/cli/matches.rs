//! `match`, `report` and `merge`, with models in the seats.

use std::fs;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use qipai_llm::stand_in::{Answer, StandIn};
use serde_json::{Value, json};

use crate::models::{KEY, user_of};
use crate::user::User;

const MATCH: &str = "match doudizhu llm easy --rule bidding=none --deals 6 --seed 1 --json";

pub(crate) fn working_provider() -> StandIn {
    StandIn::start(|request, _| Answer::first_choice(request))
}

pub(crate) fn report(user: &User, line: &str) -> Value {
    let ran = user.run(line);
    assert_eq!(ran.code, Some(0), "{}", ran.err);
    ran.json().remove(0)
}

/// The parts of a report that do not depend on the clock.
fn outcome(report: &Value) -> Value {
    let model = &report["players"][0];
    json!([report["pairs"], report["moves"], model["moves"], model["fallbacks"]])
}

/// The result of `MATCH` when nothing goes wrong, and the requests that it takes.
fn baseline() -> (Value, usize) {
    let provider = working_provider();
    (outcome(&report(&user_of(&provider), MATCH)), provider.requests().len())
}

#[test]
fn bots_are_reported_in_json_csv_or_words() {
    let user = User::new();
    let line = "match doudizhu medium random --deals 60 --seed 1";
    let played = report(&user, &format!("{line} --out m --json --html page.html"));
    assert_eq!([&played["deals"], &played["games"], &played["verdict"]], [60, 120, 0]);
    assert!(user.run(line).out.contains("medium is ahead"));
    assert_eq!(report(&user, "report --json"), played);
    assert!(user.run("report m --csv").out.contains(&format!("medium,60,{},", played["players"][0]["mean"])));
    assert_eq!(user.run("report m --games").out.lines().count(), 1 + 240);
    assert_eq!(fs::read(user.path("page.html")).unwrap(), fs::read(user.path("m/report.html")).unwrap());

    for shard in [1, 2] {
        report(&user, &format!("{line} --shard {shard}/2 --out {shard} --json"));
    }
    assert_eq!(report(&user, "merge 1 2 --out both --json"), played);
    let other = user.run("match doudizhu medium random --deals 59 --out m");
    assert!(other.code == Some(2) && other.err.contains("--deals: 60, not 59"), "{}", other.err);
}

#[test]
fn a_killed_match_pays_again_only_for_the_request_in_flight() {
    let (stuck, is_stuck) = std::sync::mpsc::channel();
    let provider = StandIn::start(move |request, count| match count {
        70 => stuck.send(()).map_or(Answer::HangUp, |()| Answer::Trickle),
        _ => Answer::first_choice(request),
    });
    let user = user_of(&provider);
    let line = format!("{MATCH} --threads 1 --out m");
    let mut child = user.command(&line).spawn().unwrap();
    is_stuck.recv_timeout(Duration::from_secs(60)).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(report(&user, "report m --json")["ending"], "unfinished");

    let resumed = report(&user, &line);
    let (expected, requests) = baseline();
    // The second run has its own test call.
    assert_eq!((outcome(&resumed), provider.requests().len()), (expected, requests + 2));
    assert_eq!((report(&user, &line), provider.requests().len()), (resumed, requests + 2));

    let record = fs::read_to_string(user.path("m/games/0/1.jsonl")).unwrap();
    assert!(record.contains("\"prompt\":") && record.contains("\"reply\":"));
    assert_eq!(user.run("verify m/games/0/1.jsonl").code, Some(0));
}

#[test]
fn a_dead_key_or_an_empty_balance_stops_the_match_until_it_is_mended() {
    for (status, code) in [(401, "invalid_api_key"), (402, "payment_required"), (429, "insufficient_quota")] {
        let is_mended = Arc::new(AtomicBool::new(false));
        let mended = Arc::clone(&is_mended);
        let provider = StandIn::start(move |request, count| {
            if count < 50 || mended.load(SeqCst) {
                Answer::first_choice(request)
            } else {
                Answer::json(status, &json!({"error": {"code": code, "message": format!("no: {KEY}")}}))
            }
        });
        let user = user_of(&provider);
        let line = format!("{MATCH} --out m");
        let stopped = user.run(&line);
        assert!(stopped.code == Some(1) && stopped.err.contains("the match stopped"), "{}", stopped.err);
        assert_eq!(stopped.json()[0]["players"][0]["fallbacks"], 0);
        is_mended.store(true, SeqCst);
        assert_eq!(outcome(&report(&user, &line)), baseline().0);
        let files = ["match.json", "report.html", "games/0/3.jsonl"];
        let texts = files.map(|name| fs::read_to_string(user.path("m").join(name)).unwrap());
        assert!(!texts.concat().contains(KEY) && !stopped.err.contains(KEY));
    }
}

#[test]
fn an_outage_is_not_held_against_the_model() {
    let down = || Answer::Http(503, "retry-after: 0\r\n".into(), String::new());
    let brief = StandIn::start(move |request, count| match count {
        20..25 => down(),
        _ => Answer::first_choice(request),
    });
    let played = report(&user_of(&brief), &format!("{MATCH} --threads 1"));
    assert_eq!(
        (outcome(&played), &played["players"][0]["failures"]),
        (baseline().0, &json!({"transport": 4}))
    );

    let lasting =
        StandIn::start(move |request, count| if count < 20 { Answer::first_choice(request) } else { down() });
    let stopped = user_of(&lasting).run(&format!("{MATCH} --patience 0.01"));
    assert!(stopped.code == Some(1) && stopped.err.contains("add: --out"), "{}", stopped.err);
}

#[test]
fn a_failed_test_call_plays_nothing_and_leaves_no_folder() {
    let provider = StandIn::scripted(vec![Answer::json(401, &json!({}))]);
    let user = user_of(&provider);
    let ran = user.run(&format!("{MATCH} --out m"));
    assert!(ran.code == Some(1) && ran.out.is_empty() && ran.err.contains("in its test call"), "{}", ran.err);
    assert!(provider.requests().len() == 1 && !user.path("m").exists());
}

#[test]
fn failures_are_counted_apart_and_a_result_that_leans_on_fallbacks_says_so() {
    let provider = StandIn::start(|request, count| match count {
        1..=3 => Answer::text("3 K"),
        4..=6 => Answer::text("I wonder."),
        7..=9 => Answer::message(&json!({"content": "{\"move\": \"3"}), "length"),
        10 => Answer::text("3 K"),
        _ => Answer::first_choice(request),
    });
    let user = user_of(&provider);
    let played =
        report(&user, "match doudizhu llm easy --rule bidding=none --deals 1 --seed 1 --json --price 2/10");
    let model = &played["players"][0];
    assert_eq!(model["failures"], json!({"illegal": 4, "unreadable": 3, "cut_off": 3}));
    assert_eq!(model["fallback_causes"], json!({"illegal": 1, "unreadable": 1, "cut_off": 1}));
    // Each reply is 100 tokens in and 7 out.
    let cost = (provider.requests().len() - 1) as f64 * 270e-6;
    assert!((model["cost"].as_f64().unwrap() - cost).abs() < 1e-12);
    assert!(user.run("report").out.contains("llm's result leans on fallbacks: random made"));
}

#[test]
fn caps_hold_with_many_games_in_flight_and_over_several_runs() {
    let provider = working_provider();
    let user = user_of(&provider);
    let line = format!("{MATCH} --threads 6 --out m");
    for (cap, requests) in
        [("--max-tokens 3k", 28), ("--max-tokens 3k", 28), ("--price 10/0 --max-cost 0.0505", 50)]
    {
        let ran = user.run(&format!("{line} {cap}"));
        assert!(ran.code == Some(1) && ran.err.contains("could pass --max-"), "{}", ran.err);
        assert_eq!(provider.requests().len(), requests, "{cap}");
    }
    assert_eq!(outcome(&report(&user, &line)), baseline().0);
    assert!(user.run(&format!("{MATCH} --max-cost 1")).err.contains("needs each model's price"));
}

#[test]
fn two_models_on_one_server_share_its_limit() {
    let pause = Duration::from_millis(10);
    let arrivals = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&arrivals);
    let provider = StandIn::start(move |request, _| {
        log.lock().unwrap().push(Instant::now());
        Answer::After(pause, Box::new(Answer::first_choice(request)))
    });
    let user = User::new();
    let url = &provider.url;
    let settings = format!(
        "[models.a]\nurl = '{url}'\nstyle = 'choice'\nconcurrency = 3\n[models.b]\nurl = '{url}'\nstyle = 'choice'"
    );
    fs::write(user.path("settings.toml"), settings).unwrap();
    report(&user, "match blackjack llm:a llm:b --deals 30 --threads 20 --json");
    assert!(arrivals.lock().unwrap().windows(4).all(|four| four[3] - four[0] >= pause));
}

#[test]
fn retry_after_holds_every_game_and_stops_the_clock() {
    let refused = Mutex::new(None);
    let early = Arc::new(AtomicUsize::new(0));
    let too_early = Arc::clone(&early);
    let provider = StandIn::start(move |request, count| {
        if count == 10 {
            *refused.lock().unwrap() = Some(Instant::now());
            return Answer::Http(429, "retry-after: 1\r\n".into(), String::new());
        }
        if refused.lock().unwrap().is_some_and(|at| at.elapsed() < Duration::from_secs(1)) {
            too_early.fetch_add(1, SeqCst);
        }
        Answer::first_choice(request)
    });
    let user = User::new();
    let settings =
        format!("[models.a]\nurl = '{}'\nstyle = 'choice'\nconcurrency = 1\ndeadline = 0.9", provider.url);
    fs::write(user.path("settings.toml"), settings).unwrap();
    assert_eq!(outcome(&report(&user, &format!("{MATCH} --threads 6"))), baseline().0);
    assert_eq!(early.load(SeqCst), 0);
}

#[test]
fn a_dry_run_contacts_nothing_and_foresees_the_requests() {
    let provider = working_provider();
    let user = user_of(&provider);
    let forecast =
        report(&user, &format!("{MATCH} --dry-run --price 1/1 --out m")).get("players").unwrap()[0].clone();
    assert!(provider.requests().is_empty() && !user.path("m").exists());
    let most = |field: &str| forecast[field][1].as_f64().unwrap();
    assert!((0.7..1.3).contains(&(most("requests") / baseline().1 as f64)), "{forecast}");
    assert!((most("cost") - (most("input_tokens") + most("output_tokens")) / 1e6).abs() < 1e-9);
}

#[test]
fn a_folder_of_version_1_still_opens() {
    let user = User::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/match-v1");
    let merged = user.command("merge --out m --json").arg(folder).output().unwrap();
    let stored: Value = serde_json::from_slice(&fs::read(format!("{folder}/report.json")).unwrap()).unwrap();
    let merged: Value = serde_json::from_slice(&merged.stdout).unwrap();
    for field in ["/deals", "/players/0/mean", "/players/1/mean", "/players/0/usage", "/spent"] {
        assert_eq!(merged.pointer(field), stored.pointer(field), "{field}");
    }
    assert_eq!(user.run("verify m/games/0/2.jsonl").code, Some(0));
}

#[test]
fn a_model_is_not_mixed_with_its_play_under_the_first_release() {
    let provider = working_provider();
    let user = user_of(&provider);
    fs::create_dir(user.path("m")).unwrap();
    fs::write(user.path("m/match.json"), include_str!("match-v1/match.json")).unwrap();
    let ran = user.run("match blackjack llm medium --deals 2 --out m");
    assert!(ran.code == Some(2) && ran.err.contains("under another release"), "{}", ran.err);
    assert!(provider.requests().is_empty());
}

#[test]
fn bots_go_on_in_a_folder_of_either_version() {
    let line = "match doudizhu medium easy --deals 4 --seed 1 --json";
    for (heading, ledger) in [
        (include_str!("bots-match-v1/match.json"), include_str!("bots-match-v1/deals.jsonl")),
        (include_str!("bots-match-v2/match.json"), include_str!("bots-match-v2/deals.jsonl")),
    ] {
        let user = User::new();
        fs::create_dir(user.path("1")).unwrap();
        fs::write(user.path("1/match.json"), heading).unwrap();
        fs::write(user.path("1/deals.jsonl"), ledger).unwrap();
        for shard in [1, 2] {
            report(&user, &format!("{line} --shard {shard}/2 --out {shard}"));
        }
        // Those versions did not note the players' roles.
        let [merged, whole] = ["merge 1 2 --out both --json", line].map(|line| {
            let mut played = report(&user, line);
            for player in played["players"].as_array_mut().unwrap() {
                player["roles"].take();
            }
            played
        });
        assert_eq!(merged, whole);
    }
}

#[test]
fn shards_keep_to_the_whole_matchs_cap_and_a_merge_keeps_every_bill() {
    let provider = working_provider();
    let user = user_of(&provider);
    let line = format!("{MATCH} --max-tokens 6k");
    // Each reply is 107 tokens.
    let spent = || provider.requests().len() * 107;
    for shard in [1, 2, 3, 1] {
        let ran = user.run(&format!("{line} --shard {shard}/3 --out {shard}"));
        assert!(ran.code == Some(1) && ran.err.contains("could pass --max-tokens"), "{}", ran.err);
    }
    assert!((1..=6000).contains(&spent()), "{}", spent());
    for folders in ["1 2 --out part", "1 3 --out whole", "part 3 --out whole"] {
        report(&user, &format!("merge {folders} --json"));
    }
    assert_eq!(report(&user, "report whole --json")["spent"]["tokens"], spent());
    assert_eq!(user.run(&format!("{line} --out whole")).code, Some(1));
    assert!(spent() <= 6000, "{}", spent());
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    for flag in [
        "--max-tokens 9",
        "--max-cost 9",
        "--patience 9",
        "--move-time 9",
        "--fallback easy",
        "--no-records",
        "--forfeit",
        "--hide tips",
        "--against random",
    ] {
        let ran = User::new().run(&format!("match 2048 random {flag}"));
        let words = format!("{} would do nothing", flag.split(' ').next().unwrap());
        assert!(ran.code == Some(2) && ran.err.contains(&words), "{}", ran.err);
    }
}
