//! qipai's own records, whole and damaged.

use crate::user::User;

/// Two deals in record format 1, which every later version must open.
const SAMPLE: &str = include_str!("record-v1.jsonl");

fn verify(bytes: impl AsRef<[u8]>) -> (Option<i32>, Vec<serde_json::Value>) {
    let user = User::new();
    std::fs::write(user.path("g"), bytes).unwrap();
    let ran = user.run("verify g --json");
    (ran.code, ran.json())
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let clean = verify(SAMPLE);
    assert!(clean.0 == Some(0) && clean.1.len() == 2 && clean.1.iter().all(|hand| hand["finished"] == true));
    let mailed = format!("\u{feff}Subject: a game\n\n{SAMPLE}\n-- \nRegards\n").replace('\n', "\r\n");
    assert_eq!(verify(&mailed), clean);
    assert_eq!(verify(mailed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
}

#[test]
fn a_fault_names_its_place_and_spares_the_next_deal() {
    let lead = SAMPLE.lines().nth(2).unwrap();
    let scores = SAMPLE.lines().find(|line| line.contains("scores")).unwrap();
    for (from, to, words) in [
        (lead, r#"{"seat":0,"move":"pass"}"#, "move 1 (seat 0, pass): you must lead"),
        (lead, r#"{"seat":99,"move":"3"}"#, "move 1 (seat 99, 3): it is seat 0's turn"),
        (lead, r#"{"seat":0,"move":"3x"}"#, "line 3: 'x' is not a card"),
        (lead, r#"{"seat":0,"mo"#, "line 3: the line is cut short"),
        (scores, r#"{"scores":[9,9,9]}"#, "not [9, 9, 9] as recorded"),
        (r#""qipai":1"#, r#""qipai":2"#, "line 1: a newer qipai"),
        (r#""version":1"#, r#""version":2"#, "line 1: a newer qipai"),
        (r#"{"qipai""#, "", "line 2: the hand's first line is missing"),
        ("spring", "sprng", "unknown field `sprng`"),
        ("doudizhu", "chess", "no game `chess`"),
    ] {
        let (code, hands) = verify(SAMPLE.replacen(from, to, 1));
        assert!(code == Some(1) && hands[0]["error"].as_str().unwrap().contains(words), "{}", hands[0]);
        assert_eq!([&hands[0]["ok"], &hands[1]["ok"]], [false, true]);
    }
}

#[test]
fn a_file_that_cannot_be_read_gets_one_line() {
    for bytes in [&b""[..], b"hello", &[0xff; 3_000_000]] {
        let (code, lines) = verify(bytes);
        assert!(code == Some(1) && lines.len() == 1 && lines[0]["error"].is_string());
    }
    assert!(User::new().run("verify missing .").out.contains("missing: there is no such file"));
}

#[test]
fn a_replay_shows_what_precedes_the_damage_and_keeps_text_as_text() {
    let user = User::new();
    let cut = &SAMPLE[..SAMPLE.find("scores").unwrap()];
    std::fs::write(user.path("g"), cut.replace("easy", "\\u001b[2Jx")).unwrap();
    let ran = user.with("CLICOLOR_FORCE", "1").run("replay g");
    assert!(
        ran.code == Some(1) && ran.out.contains("straight") && ran.out.contains("cut short"),
        "{}",
        ran.out
    );
    assert!(!ran.out.contains(" win"), "a hand that fails has no result");
    assert!(!ran.out.contains("\x1b[2J"));
}
