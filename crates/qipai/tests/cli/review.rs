use crate::User;

/// Splits nines against a five by the book, or else stands on them.
const DEAL: &str = "play blackjack --seed 3 --rule bet=10 --save g";

#[test]
fn the_coach_advises_explains_and_corrects_in_the_terminal() {
    let ran = User::new().feed(&format!("{DEAL} --coach"), "coach\nstand\nquit\n");
    for words in ["Coach: ", "── Advice", "Better: split."] {
        assert!(ran.out.contains(words), "{words} is not in {}", ran.out);
    }
    assert!(!User::new().feed(DEAL, "stand\nquit\n").out.contains("Better"));
}

#[test]
fn a_review_names_the_better_move_and_a_retry_withholds_it_at_first() {
    let user = User::new();
    user.feed(DEAL, "stand\nquit\n");
    assert!(user.run("review g").out.contains("Better: split."));
    assert!(user.run("review g --lang zh").out.contains("更好的是分牌"));
    let judged = &user.run("review g --json").json()[0]["moves"][0];
    assert!(judged["best"] == "split" && judged["loss"].as_f64() > Some(0.1), "{judged}");
    let retried = user.feed("review g --retry", "hit\nsplit\n");
    assert!(
        retried.code == Some(0) && retried.out.contains("Good") && !retried.out.contains("Better"),
        "{}",
        retried.out
    );
}

#[test]
fn a_site_history_is_reviewed_for_its_own_player() {
    let user = User::new();
    std::fs::write(user.path("g"), include_str!("../../../games/holdem/tests/holdem/cash.txt").repeat(2))
        .unwrap();
    let ran = user.run("review g --all");
    assert!(
        ["2 hands", "VPIP", "PFR", "expected loss"].iter().all(|words| ran.out.contains(words)),
        "{}",
        ran.out
    );
    let absent = user.run("review g --player nobody");
    assert!(absent.code == Some(2) && absent.err.contains("`nobody` is not in this hand"), "{}", absent.err);
}

#[test]
fn every_games_record_can_be_reviewed() {
    let user = User::new();
    for record in
        [include_str!("record-v1.jsonl"), include_str!("junqi-v1.jsonl"), include_str!("twenty48-v1.jsonl")]
    {
        std::fs::write(user.path("g"), record).unwrap();
        let ran = user.run("review g --deal 1 --json");
        assert!(
            ran.code == Some(0) && ran.json()[0]["moves"][0]["grade"].is_string(),
            "{}{}",
            ran.out,
            ran.err
        );
    }
}
