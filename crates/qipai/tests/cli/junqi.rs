//! Junqi, through each command.

use qipai_llm::stand_in::{Answer, StandIn};
use serde_json::json;

use crate::user::User;

#[test]
fn a_layout_is_arranged_saved_and_loaded() {
    let user = User::new();
    std::fs::write(user.path("mine.txt"), "\u{feff}91523\r\n7.B.8\r\n63.47\r\n4.B.6\r\n1M215\r\nMFM23\r\n")
        .unwrap();
    let typed = "load mine.txt\nh2 g3\ng6 h6\nsave My.jql\nrandom\nload My.jql\n\ni6 i7\n";
    let ran = user.feed("play junqi human easy easy easy --save g", typed);
    assert!(ran.out.contains("mines go in the last two lines") && ran.out.contains("i6-i7"), "{}", ran.out);
    assert!(
        std::fs::read_to_string(user.path("g"))
            .unwrap()
            .contains(r#"{"ready":"195237.B.863.474.B.61M215MFM23"}"#)
    );
    assert_eq!(user.run("verify My.jql").code, Some(0));
}

#[test]
fn a_game_survives_export_and_a_record_of_the_first_format_still_opens() {
    let user = User::new();
    std::fs::write(user.path("g"), include_str!("junqi-v1.jsonl")).unwrap();
    std::fs::write(user.path("g.4gj"), user.run("export g --to 4gj").out).unwrap();
    let lines = user.run("verify g g.4gj --json").json();
    assert!(
        lines
            .iter()
            .all(|line| line["ok"] == true && line["finished"] == true && line["moves"] == lines[0]["moves"]),
        "{lines:?}"
    );
    assert_eq!(user.run("export g --to phh").code, Some(1));
}

#[test]
fn with_no_model_hard_takes_the_seat() {
    let ran = User::new().run("play junqi llm easy --rule seats=2 --rule quiet=1");
    assert!(ran.code == Some(0) && ran.err.contains("hard plays instead"), "{}", ran.err);
}

#[test]
fn a_model_that_keeps_rearranging_is_taken_to_be_ready() {
    let provider = StandIn::scripted(vec![Answer::text("random")]);
    let ran =
        User::new().with("QIPAI_LLM_URL", &provider.url).feed("play junqi human llm --rule seats=2", "\n");
    assert!(ran.out.contains("Turn 1") && provider.requests().len() == 1);
}

#[test]
fn the_older_programs_settings_work_below_our_own() {
    let [old, own] = ["i6-i7", "i6-i9"].map(|text| StandIn::scripted(vec![Answer::text(text)]));
    let position = json!({"seat": 0, "layout": "915237.B.863.474.B.61M215MFM23", "history": []}).to_string();
    let user = User::new().with("FOURJUN_LLM_MODEL", "mine");
    std::fs::write(
        user.path("ai_config.json"),
        json!({"api_url": old.url, "api_key": "old-key"}).to_string(),
    )
    .unwrap();
    assert_eq!(
        user.feed("advise junqi --player llm", position.clone()).json()[0]["move"],
        json!([[11, 8], [10, 8]])
    );
    let request = old.requests().remove(0);
    assert!(
        request.head.starts_with("post /chat/completions")
            && request.head.contains("old-key")
            && request.body["model"] == "mine"
    );
    let user = user.with("QIPAI_LLM_URL", &own.url);
    assert_eq!(user.feed("advise junqi --player llm", position).json()[0]["move"], json!([[11, 8], [8, 8]]));
}
