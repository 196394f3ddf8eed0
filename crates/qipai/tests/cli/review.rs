//! The coach in the terminal, and `qipai review`.

use crate::user::User;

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
    std::fs::write(user.path("g"), CASH.replace("Hand #1", "Hand #2") + CASH).unwrap();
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

const CASH: &str = include_str!("../../../games/holdem/tests/holdem/cash.txt");

/// The first player raises, and the other folds the big blind.
fn steal(raiser: &str, folder: &str) -> String {
    format!(
        "variant = 'NT'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [90, 90]\n\
         actions = ['p2 cbr 6', 'p1 f']\nplayers = ['{folder}', '{raiser}']\n"
    )
}

#[test]
fn a_result_is_after_rake_also_in_the_first_releases_record() {
    let user = User::new();
    std::fs::write(user.path("g"), include_str!("../../../games/holdem/tests/holdem/raked-v1.jsonl"))
        .unwrap();
    assert_eq!(user.run("review g --json").json()[0]["result"], 48.0);
    assert_eq!(user.run("verify g --json").json()[0]["scores"][1], 100);
    let replay = user.run("replay g").out;
    assert!(replay.contains("rake -4") && replay.contains("+96") && !replay.contains("+100"), "{replay}");
}

#[test]
fn a_failing_hand_has_no_result() {
    let user = User::new();
    std::fs::write(user.path("g"), CASH.replace("pot £43.35", "pot £43") + CASH).unwrap();
    let reviewed = user.run("review g --json").json();
    assert!(reviewed[0]["result"].is_null() && reviewed[1]["result"] == -14.0, "{reviewed:?}");
    assert!(user.run("review g").out.contains("-14 big blinds, leaving out 1 with no result"));
    let verified = user.run("verify g --json").json();
    assert!(
        verified[0]["stacks"].is_null()
            && verified[0]["scores"].is_null()
            && verified[1]["stacks"].is_array()
    );
    assert!(!user.run("replay g --deal 1").out.contains("result"));
    assert!(user.run("replay g --deal 2").out.contains("result"));
}

#[test]
fn a_player_is_followed_through_every_seat_and_never_added_to_another() {
    let user = User::new();
    std::fs::write(user.path("g"), [steal("Bo", "Ann"), steal("Ann", "Bo"), steal("Ann", "Ann")].concat())
        .unwrap();
    for command in ["review g --json", "review g --json --player ann"] {
        let lines = user.run(command).json();
        let seats: Vec<String> = lines
            .iter()
            .map(|line| format!("{} {} {}", line["hand"], line["seat"], line["player"]))
            .collect();
        assert_eq!(seats, [r#"1 0 "Ann""#, r#"2 1 "Ann""#, r#"3 0 "Ann""#, r#"3 1 "Ann""#]);
    }
    assert!(user.run("review g").out.contains("Ann, 4 seats in 3 hands"));
    let by_seat = user.run("review g --player 0").out;
    assert!(by_seat.contains("Ann, 2 hands") && by_seat.contains("Bo BB"), "{by_seat}");
}

#[test]
fn a_review_is_the_same_and_in_order_on_any_number_of_cores() {
    let user = User::new();
    let hands = steal("Bo", "Ann").repeat(70)
        + &steal("Ann", "Bo").replace("['p2", "['d dh p2 7c2d', 'p2").repeat(70);
    std::fs::write(user.path("g"), hands).unwrap();
    let on = |cores: &str| {
        user.command("review g --json").env("RAYON_NUM_THREADS", cores).output().unwrap().stdout
    };
    let text = String::from_utf8(on("1")).unwrap();
    assert_eq!(text.as_bytes(), on("4"));
    let lines: Vec<serde_json::Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().map(|line| line["hand"].as_u64().unwrap()).eq(1..=140));
    assert_eq!(lines[139]["moves"].as_array().unwrap().len(), 1);
}

/// Ann folds aces to a raise, and then goes all-in with seven-deuce twice.
fn leaky_hands() -> String {
    let folded = steal("Bo", "Ann").replace("['p2", "['d dh p1 AsAh', 'p2");
    let shoved = steal("Ann", "Bo").replace("['p2 cbr 6", "['d dh p2 7c2d', 'p2 cbr 90");
    folded + &shoved.repeat(2)
}

#[test]
fn a_review_ranks_leaks_by_what_they_cost() {
    let user = User::new();
    std::fs::write(user.path("g"), leaky_hands()).unwrap();
    let lines = user.run("review g --json").json();
    let loss = |hand: usize| lines[hand]["moves"][0]["loss"].as_f64().unwrap();
    assert_eq!(lines[1]["moves"][0]["kind"], "opening");
    let report = user.run("review g").out;
    let [defending, opening] =
        ["Defending the big blind", "Opening the pot"].map(|name| report.find(name).unwrap());
    assert_eq!(defending < opening, loss(0) > loss(1) + loss(2), "{report}");
    assert!(report.contains("2 of 2  #2"), "{report}");
}

#[test]
fn a_review_keeps_what_it_has_judged_and_survives_damage_to_that() {
    let user = User::new();
    std::fs::write(user.path("g"), leaky_hands()).unwrap();
    let first = user.run("review g --json").out;
    let file = std::fs::read_dir(user.path("reviews")).unwrap().next().unwrap().unwrap().path();
    let kept = std::fs::read_to_string(&file).unwrap();
    assert_eq!(user.run("review g --json").out, first);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), kept);

    std::fs::write(&file, kept.replace(r#""reason":{"en":""#, r#""reason":{"en":"Kept. "#)).unwrap();
    assert_eq!(user.run("review g --json").out.matches("Kept. ").count(), 3);
    std::fs::write(&file, &kept[..kept.len() - 9]).unwrap();
    assert_eq!(user.run("review g --json").out, first);
}
