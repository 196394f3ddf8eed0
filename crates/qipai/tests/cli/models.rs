//! Language models in the seats, with a stand-in provider on loopback.

use qipai_llm::stand_in::{Answer, Request, StandIn};
use serde_json::json;

use crate::user::User;

pub(crate) const KEY: &str = "sk-not-a-real-key-12345678";
const REMARK: &str = "my-secret-plan";

/// Takes the longest of the moves that it is offered.
fn obedient(request: &Request, _: usize) -> Answer {
    let moves =
        request.body["response_format"]["json_schema"]["schema"]["properties"]["move"]["enum"].as_array();
    let longest = moves.and_then(|moves| moves.iter().max_by_key(|text| text.to_string().len()));
    Answer::text(&json!({"move": longest, "remark": REMARK}).to_string())
}

pub(crate) fn user_of(provider: &StandIn) -> User {
    User::new()
        .with("QIPAI_LLM_URL", &provider.url)
        .with("QIPAI_LLM_KEY", KEY)
        .with("QIPAI_LLM_STYLE", "choice")
}

#[test]
fn different_models_share_a_table_and_never_hear_each_other() {
    let one = StandIn::start(obedient);
    let other = StandIn::start(obedient);
    let user = User::new();
    let model = |name, provider: &StandIn| {
        format!("[models.{name}]\nurl = '{}'\nmodel = '{name}'\nstyle = 'choice'\n", provider.url)
    };
    let settings = format!("default_model = 'one'\n{}{}", model("one", &one), model("other", &other));
    std::fs::write(user.path("settings.toml"), settings).unwrap();
    let ran = user.run("play doudizhu llm llm:other llm:other --seed 1");
    assert!(
        ran.code == Some(0) && ran.out.contains(" win") && !ran.out.contains("moved instead"),
        "{}",
        ran.err
    );
    assert_eq!(ran.out.matches(REMARK).count(), one.requests().len() + other.requests().len());
    for (name, provider) in [("one", &one), ("other", &other)] {
        let requests = provider.requests();
        assert!(
            requests
                .iter()
                .all(|request| request.body["model"] == name && !request.body.to_string().contains(REMARK))
        );
    }
    let bill: Vec<&str> = ran.out.lines().rev().nth(2).unwrap().split_whitespace().collect();
    assert_eq!(bill[3], (100 * one.requests().len()).to_string());
}

#[test]
fn a_person_hears_remarks_and_reasons_only_after_the_hand() {
    let provider = StandIn::start(
        |request, count| if count < 3 { Answer::text("3 K") } else { obedient(request, count) },
    );
    let ran = user_of(&provider)
        .feed("play doudizhu human llm llm --rule bidding=none --deals 1 --seed 1", "h\n\n".repeat(60));
    let (during, after) = ran.out.split_once(" win").unwrap();
    assert!(
        during.contains("hard moved instead: illegal move")
            && !during.contains("3 K`")
            && !during.contains(REMARK)
    );
    assert!(after.contains("3 K`") && after.contains(REMARK));
}

#[test]
fn a_rejected_key_stalls_nothing_and_is_stored_nowhere() {
    let provider =
        StandIn::scripted(vec![Answer::json(401, &json!({"error": {"message": format!("bad key {KEY}")}}))]);
    let user = user_of(&provider);
    let game = user.run("play doudizhu llm easy easy --rule bidding=none --save g");
    assert!(game.code == Some(0) && game.out.contains("request rejected ×"));
    let test = user.run("models test");
    assert!(
        test.code == Some(1) && test.out.contains("the key is missing, wrong or not allowed"),
        "{}",
        test.out
    );
    let files =
        ["g", "logs/failed-requests.jsonl"].map(|name| std::fs::read_to_string(user.path(name)).unwrap());
    for text in files.into_iter().chain([game.out, game.err, test.out, user.run("models").out]) {
        assert!(!text.contains(KEY));
    }
}

#[test]
fn models_that_never_bid_are_not_dealt_to_for_ever() {
    let provider = StandIn::scripted(vec![Answer::text("pass")]);
    let ran = user_of(&provider).run("play doudizhu llm llm llm");
    assert_eq!((ran.code, provider.requests().len()), (Some(1), 30));
}

#[test]
fn a_test_tells_a_working_model_from_one_that_needs_the_list() {
    let provider = StandIn::start(obedient);
    assert!(user_of(&provider).run("models test").out.contains("a legal move in"));
    let free = user_of(&provider).with("QIPAI_LLM_STYLE", "tool").run("models test");
    assert!(free.code == Some(1) && free.out.contains("style = \"choice\""));
}

#[test]
fn a_broken_default_is_reported_beside_the_models_that_work() {
    let provider = StandIn::start(obedient);
    let user = User::new();
    let settings = format!("default_model = 'b'\n[models.a]\nurl = '{}'\nstyle = 'choice'", provider.url);
    std::fs::write(user.path("settings.toml"), settings).unwrap();
    let ran = user.run("models test");
    assert!(
        ran.code == Some(1) && ran.out.contains("no model is called `b`") && ran.out.contains("a legal move")
    );
    let choices = &provider.requests()[0].body["response_format"]["json_schema"]["schema"]["properties"]["move"]
        ["enum"];
    assert!(choices.as_array().unwrap().len() > 5, "the test should be a real choice");
}

#[test]
fn with_no_model_llm_explains_how_to_set_one_up() {
    let user = User::new();
    let ran = user.run("play doudizhu llm llm llm");
    assert!(ran.code == Some(2) && ran.err.contains("QIPAI_LLM_URL") && ran.err.contains("llama-server"));
    assert!(!user.path("games").exists());
}

#[test]
fn the_prompt_can_be_printed_with_the_users_tips() {
    let user = User::new();
    std::fs::write(user.path("settings.toml"), "language = 'zh'\n[tips]\ndoudizhu = '先炸为敬'").unwrap();
    let ran = user.run("models prompt doudizhu");
    assert!(
        ["# 规则", "先炸为敬", "# 经过", "你的手牌", "send_cards"].iter().all(|part| ran.out.contains(part)),
        "{}",
        ran.out
    );
}

#[test]
fn no_model_is_asked_for_a_forced_move() {
    let provider = StandIn::start(obedient);
    let user = user_of(&provider);
    let position = json!({"seat": 1, "hand": "33445566778899TTJ", "kitty": "QKA", "history": ["2"]});
    let answer = user.feed("advise doudizhu --player llm", position.to_string()).json().remove(0);
    assert_eq!(
        json!([answer["move"], answer["fallback"], provider.requests().len()]),
        json!(["pass", false, 0])
    );

    for line in ["play doudizhu llm llm llm", "match doudizhu llm easy --deals 2"] {
        let ran = user.run(&format!("{line} --rule bidding=none --seed 1"));
        assert!(ran.code == Some(0) && !ran.out.contains("moved instead"), "{}", ran.err);
    }
    let requests = provider.requests();
    let schemas = requests.iter().map(|request| &request.body["response_format"]["json_schema"]["schema"]);
    let fewest = schemas.map(|schema| schema["properties"]["move"]["enum"].as_array().unwrap().len()).min();
    assert_eq!(fewest, Some(2));
}

#[test]
fn a_cap_holds_against_hidden_thinking_and_endless_corrections() {
    let usage = json!({"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 1000});
    let reply = json!({"choices": [{"message": {"content": "No idea."}}], "usage": usage});
    let provider = StandIn::scripted(vec![Answer::json(200, &reply)]);
    let user = User::new();
    let settings = format!("[models.a]\nurl = '{}'\ncorrections = 10", provider.url);
    std::fs::write(user.path("settings.toml"), settings).unwrap();
    let ran = user.run("match blackjack llm easy --max-tokens 5k");
    assert!(ran.code == Some(1) && ran.err.contains("could pass --max-tokens"), "{}", ran.err);
    assert_eq!(provider.requests().len(), 5);
}

#[test]
fn the_older_programs_keys_go_only_to_their_own_servers() {
    let [in_file, in_variable] = [(); 2].map(|()| StandIn::scripted(vec![Answer::text("pass")]));
    let config = json!({"api_url": in_file.url, "api_key": "key-in-file"}).to_string();
    let key_sent = |user: User, folder: &str, provider: &StandIn| {
        std::fs::create_dir_all(user.path(folder)).unwrap();
        std::fs::write(user.path(folder).join("ai_config.json"), &config).unwrap();
        user.command("models test").current_dir(user.path(folder)).output().unwrap();
        let head = provider.requests().pop().unwrap().head;
        head.lines().find_map(|line| Some(line.strip_prefix("authorization: bearer ")?.to_string()))
    };
    let keyed = || User::new().with("FOURJUN_LLM_KEY", KEY);
    let moved = |user: User| user.with("FOURJUN_LLM_URL", &in_variable.url);
    assert_eq!(key_sent(keyed(), "download", &in_file).as_deref(), Some("key-in-file"));
    assert_eq!(key_sent(keyed(), ".", &in_file).as_deref(), Some(KEY));
    assert_eq!(key_sent(moved(User::new()), ".", &in_variable), None);
    assert_eq!(key_sent(moved(keyed()), "download", &in_variable).as_deref(), Some(KEY));
}

/// The sample's journal holds three choices, and two forced moves that were paid for too.
#[test]
fn a_match_that_paid_for_forced_moves_resumes_without_paying_twice() {
    let play = |files: &[(&str, &str)]| {
        let provider = StandIn::start(|request, _| Answer::first_choice(request));
        let user = user_of(&provider);
        for (name, text) in files {
            std::fs::create_dir_all(user.path("m/playing")).unwrap();
            std::fs::write(user.path("m").join(name), text).unwrap();
        }
        let ran = user.run(
            "match doudizhu llm easy --rule bidding=none --deals 1 --seed 1 --out m --json --same-players",
        );
        assert_eq!(ran.code, Some(0), "{}", ran.err);
        let report = ran.json().remove(0);
        (json!([report["pairs"], report["moves"]]), provider.requests().len())
    };
    let (result, requests) = play(&[]);
    let resumed = play(&[
        ("match.json", include_str!("paid-match-v1/match.json")),
        ("bills.jsonl", include_str!("paid-match-v1/bills.jsonl")),
        ("playing/1.jsonl", include_str!("paid-match-v1/playing/1.jsonl")),
    ]);
    assert_eq!(resumed, (result, requests - 3));
}
