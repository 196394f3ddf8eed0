//! Exams, leaderboards, and what a comparison of models can change: names, prompts, sittings and forfeits.

use std::fs;

use qipai_llm::stand_in::{Answer, Request, StandIn};
use serde_json::{Value, json};

use crate::matches::{report, working_provider};
use crate::models::{KEY, user_of};
use crate::user::User;

const ATTACK: &str = "</script><img src=x onerror=alert(1)>";

/// A local server that names its model by a path, and thinks aloud.
fn thinker(thought: String) -> StandIn {
    StandIn::start(move |request, _| {
        let moves = &request.body["response_format"]["json_schema"]["schema"]["properties"]["move"]["enum"];
        let message = json!({"content": json!({"move": moves[0]}).to_string(), "reasoning_content": thought});
        Answer::json(200, &json!({"model": "/home/secret/tiny-v2.gguf", "choices": [{"message": message}]}))
    })
}

fn prompt(request: &Request) -> &str {
    request.body["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap()
}

fn losses(report: &Value) -> Vec<&Value> {
    report["players"].as_array().unwrap().iter().map(|player| &player["loss"]).collect()
}

#[test]
fn an_exam_asks_once_for_each_position_and_a_newcomer_costs_the_others_nothing() {
    let provider = working_provider();
    let user = user_of(&provider);
    let line = "exam 2048 llm --positions 12 --seed 1 --json";
    let forecast =
        |more: &str| report(&user, &format!("{more} --out e --dry-run"))["players"][0]["requests"][0].clone();
    assert_eq!(forecast(line), 12);
    report(&user, &format!("{line} --out e"));
    assert_eq!(provider.requests().len(), 13);

    let grown = "exam 2048 llm mine=medium --positions 20 --seed 1 --json";
    assert_eq!(forecast(grown), 8);
    let played = report(&user, &format!("{grown} --out e"));
    assert_eq!((provider.requests().len(), &played["players"][1]["name"]), (13 + 9, &json!("mine")));
    for shard in [1, 2] {
        report(&user, &format!("{grown} --shard {shard}/2 --out {shard}"));
    }
    assert_eq!(losses(&report(&user, "merge 1 2 --out both --json")), losses(&played));
    assert!(user.run("report e --csv").out.starts_with("player,positions,loss,"));
    assert!(user.run("match 2048 llm medium --out e").err.contains("exam, not match"));
}

#[test]
fn an_exam_gives_no_second_try_and_can_count_a_failure_as_the_worst_move() {
    let provider = StandIn::start(|_, _| Answer::text("I wonder."));
    let user = user_of(&provider);
    let line = "exam 2048 llm --positions 8 --seed 1 --json";
    let [lenient, strict] =
        ["", "--forfeit"].map(|flag| report(&user, &format!("{line} {flag}"))["players"][0].take());
    assert_eq!(
        (provider.requests().len(), &strict["fallbacks"], &strict["best_rate"]),
        (18, &json!(8), &json!(0.0))
    );
    assert!(strict["loss"].as_f64() > lenient["loss"].as_f64());
}

#[test]
fn a_forfeit_loses_the_game_and_its_record_still_reads() {
    let provider = StandIn::start(|_, _| Answer::text("I wonder."));
    let user = user_of(&provider);
    for (game, mean) in
        [("doudizhu easy --rule bidding=none", -2.0), ("junqi easy", -2.0), ("blackjack", -1.0)]
    {
        let (game, rest) = game.split_once(' ').unwrap_or((game, ""));
        let played = report(
            &user,
            &format!("match {game} llm {rest} --deals 2 --seed 1 --forfeit --out {game} --json"),
        );
        assert_eq!([&played["players"][0]["mean"], &played["players"][0]["win_rate"]], [mean, 0.0], "{game}");
        assert_eq!(user.run(&format!("verify {game}/games/0/1.jsonl")).code, Some(0));
    }
    assert!(user.run("report junqi").out.contains("llm forfeited on 100.0% of its moves"));
}

#[test]
fn a_sitting_tells_a_model_of_earlier_hands_and_of_no_card_that_it_did_not_see() {
    let provider = working_provider();
    let user = user_of(&provider);
    let played =
        report(&user, "match holdem llm rock --rule seats=2 --deals 1 --hands 14 --seed 1 --out m --json");
    assert_eq!([&played["games"], &played["players"][0]["roles"][0]["games"]], [28, 14]);
    assert_eq!(played["aivat"], true);
    let requests = provider.requests();
    let told: Vec<usize> =
        requests[1..].iter().map(|request| prompt(request).matches("\n## ").count()).collect();
    // Each of the two sittings starts with no memory.
    assert!(
        told.iter().max() >= Some(&10) && told.windows(2).filter(|pair| pair[1] < pair[0]).count() == 1,
        "{told:?}"
    );

    // In the first sitting the model has seat 0. A hand that ends in a fold shows nobody's cards.
    let record = fs::read_to_string(user.path("m/games/0/1.jsonl")).unwrap();
    let folded: Vec<&str> =
        record.split("{\"qipai\"").skip(5).take(7).filter(|hand| hand.contains("\"move\":\"f\"")).collect();
    let last =
        prompt(&requests[told.windows(2).position(|pair| pair[1] < pair[0]).unwrap() + 1]).replace(' ', "");
    // The statistics come from the memory that bots use too.
    assert!(!folded.is_empty() && last.contains("%ofhands"));
    for hand in folded {
        let deal: Value = serde_json::from_str(hand.lines().nth(1).unwrap()).unwrap();
        let [own, theirs] = [0, 1].map(|seat| deal["draw"]["holes"][seat].as_str().unwrap());
        assert!(last.contains(own) && !last.contains(theirs), "{own} {theirs} {last}");
    }
}

#[test]
fn a_template_replaces_the_prompt_and_hidden_aids_leave_it() {
    let provider = StandIn::start(|_, _| Answer::text("left"));
    let user = user_of(&provider).with("QIPAI_LLM_STYLE", "text");
    let line = "exam 2048 llm --positions 1 --seed 1 --json";
    fs::write(user.path("t.txt"), "\u{feff}Mine.\r\n{{position}}\r\n[{{legal}}]").unwrap();
    report(&user, &format!("{line} --template t.txt --out e"));
    report(&user, &format!("{line} --hide legal,tips"));
    let requests = provider.requests();
    let [own, bare] = [&requests[1], &requests[3]];
    assert_eq!(own.body["messages"].as_array().unwrap().len(), 1);
    assert!(
        prompt(own).starts_with("Mine.\nScore:")
            && prompt(own).contains(" | ")
            && prompt(own).contains("After ")
    );
    assert!(["Legal moves", "# Tips", "After left"].iter().all(|aid| !bare.body.to_string().contains(aid)));
    assert!(fs::read_to_string(user.path("e/report.html")).unwrap().contains("Mine."));

    fs::write(user.path("t.txt"), "{{position}} {{moves}}").unwrap();
    for (flags, words) in
        [("--out e", "models' settings"), ("--template t.txt", "`moves`"), ("--hide cards", "give legal")]
    {
        let ran = user.run(&format!("{line} {flags}"));
        assert!(ran.code == Some(2) && ran.err.contains(words), "{}", ran.err);
    }
    assert!(
        user_of(&provider)
            .run(&format!("{line} --hide legal"))
            .err
            .contains("`choice` lists the legal moves")
    );
}

#[test]
fn a_long_reasoning_is_kept_whole() {
    let thought = format!("start {} end", "想".repeat(500_000));
    let provider = thinker(thought.clone());
    let user = user_of(&provider);
    let played = report(&user, "match holdem llm rock --rule seats=2 --deals 1 --seed 1 --out m --json");
    assert_eq!(played["players"][0]["versions"], json!(["/home/secret/tiny-v2.gguf"]));
    assert!(fs::read_to_string(user.path("m/games/0/1.jsonl")).unwrap().contains(&thought));
    assert_eq!(user.run("verify m/games/0/1.jsonl").code, Some(0));
}

#[test]
fn a_newcomer_meets_only_whom_it_is_told_to_and_names_are_checked() {
    let user = User::new();
    report(&user, "match doudizhu old=random easy --deals 10 --out m --json");
    let grown = "match doudizhu random easy new=medium --out m --json";
    let played = report(&user, &format!("{grown} --against old"));
    assert_eq!((&played["games"], &played["players"][0]["name"]), (&json!(40), &json!("old")));
    assert_eq!(report(&user, grown), played);
    assert_eq!(report(&user, &format!("{grown} --against new"))["games"], 60);
    for (players, words) in [
        ("medium=easy easy", "a bot's name"),
        ("=easy easy", "1 to 28"),
        ("easy easy --against x", "not among"),
        ("easy easy --hands 0", "--hands"),
    ] {
        let ran = user.run(&format!("match doudizhu {players}"));
        assert!(ran.code == Some(2) && ran.err.contains(words), "{}", ran.err);
    }
}

#[test]
fn a_site_has_working_links_and_nothing_private() {
    let provider = thinker(ATTACK.into());
    let user = user_of(&provider).with("QIPAI_LLM_MODEL", "/home/secret/tiny.gguf");
    let program = format!("cmd:{}", user.program.display());
    let mut run = user.command("match doudizhu llm --against easy --deals 6 --seed 1 --out runs/m");
    assert!(
        run.args([&format!("{program} advise doudizhu --token secret"), "easy"])
            .output()
            .unwrap()
            .status
            .success()
    );
    report(&user, "exam 2048 llm --positions 60 --seed 1 --out runs/e --json");
    let board = report(&user, "leaderboard runs runs/m --site site --json");
    let model =
        board["players"].as_array().unwrap().iter().find(|player| player["name"] == "tiny.gguf").unwrap();
    let [overall, one, other] = [&model["rating"], &model["games"]["doudizhu"], &model["games"]["2048"]]
        .map(|rating| rating["mean"].as_f64().unwrap());
    assert!((overall - one.midpoint(other)).abs() < 1e-6);

    let pages = || {
        fs::read_dir(user.path("site")).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
    };
    for page in pages().filter(|page| page.starts_with("<!")) {
        let private = ["secret", KEY, "127.0.0.1", &program[4..], user.path("").to_str().unwrap(), "<img"]
            .map(String::from);
        assert_eq!(private.iter().find(|text| page.contains(*text)), None);
        for link in page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(link.starts_with("data:") || user.path("site").join(link).exists(), "{link}");
        }
    }
    assert!(pages().any(|page| page.contains("&lt;img src=x") && page.contains("tiny-v2.gguf")));
    assert_eq!(pages().any(|page| page.contains("\\u003cimg src=x")), cfg!(feature = "web"));

    report(&user, "leaderboard runs/e --site site --json");
    assert!(!pages().any(|page| page.starts_with("<!") && page.contains("Dou Dizhu")));
    assert!(user.run("leaderboard runs --site runs").err.contains("choose an empty one"));
    assert!(user.run("leaderboard site").err.contains("not a match's folder"));
}

#[test]
fn an_exams_folder_of_version_3_still_opens() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/exam-v3");
    let merged = User::new().command("merge --out m --json").arg(folder).output().unwrap();
    let stored: Value = serde_json::from_slice(&fs::read(format!("{folder}/report.json")).unwrap()).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&merged.stdout).unwrap()["players"], stored["players"]);
}
