//! Blackjack, through each command.

use qipai_llm::stand_in::{Answer, StandIn};
use serde_json::json;

use crate::user::User;

#[test]
fn a_person_bets_hits_and_repeats_the_bet() {
    let user = User::new();
    let ran = user.feed("play blackjack --seed 236 --save g", "2.5\n9999\n15\nt\nh\n\n\nquit\n");
    for words in ["a whole number", "bet from 5 to 500", "Hint 1 of 4: split", "bust -15", "bankroll 985"] {
        assert!(ran.out.contains(words), "{words} is not in {}", ran.out);
    }
    assert_eq!(ran.out.matches("You     bet 15").count(), 2);
    assert_eq!(user.run("verify g --json").json()[0]["scores"], json!([-15]));
}

#[test]
fn the_tutorial_goes_on_until_someone_is_broke() {
    let rules = "--rule preset=tutorial --rule bankroll=4 --rule dealer_bankroll=4";
    let ran = User::new().run(&format!("play blackjack hard {rules} --deals 9999 --seed 1"));
    assert!(ran.out.trim_end().ends_with("is broke!") || ran.out.trim_end().ends_with("The dealer wins."));
}

#[test]
fn a_record_of_the_first_format_still_opens() {
    let user = User::new();
    std::fs::write(user.path("g"), include_str!("blackjack-v1.jsonl")).unwrap();
    let hands = user.run("verify g --json").json();
    assert!(hands.len() == 6 && hands.iter().all(|hand| hand["ok"] == true && hand["finished"] == true));
    assert!(user.run("replay g --deal 1").out.contains("split"));
}

#[test]
fn a_match_counts_initial_bets_whatever_the_table_limits() {
    let mean = |rules| {
        User::new().run(&format!("match blackjack easy --deals 5000 --seed 1 --json {rules}")).json()[0]["players"][0]["mean"].clone()
    };
    assert_eq!(mean(""), mean("--rule bet=50"));
    assert!((-0.1..0.0).contains(&mean("").as_f64().unwrap()));
}

#[test]
fn the_chart_and_advice_follow_the_rules() {
    let user = User::new();
    let chart = &user.run("chart --json --rule late_surrender=true --rule max_hands=1").json()[0];
    assert_eq!(chart["chart"]["hard 16"], json!(["S", "S", "S", "S", "S", "H", "H", "Rh", "Rh", "Rh"]));
    assert!(chart["chart"].get("8,8").is_none());
    let advice =
        user.run("advise blackjack --hand 6,5 --dealer A --rule decks=1 --rule dealer_hits_soft_17=no");
    assert!(advice.out.starts_with("double (") && advice.out.contains("double +0.2403"), "{}", advice.out);
}

#[test]
fn a_model_bets_and_plays() {
    let provider = StandIn::start(|request, _| {
        let is_betting = request.body["messages"].to_string().contains("Bet any whole number");
        let call = if is_betting {
            json!({"action": "bet", "amount": 35})
        } else {
            json!({"action": "stand", "amount": 0})
        };
        Answer::text(&call.to_string())
    });
    let ran = User::new().with("QIPAI_LLM_URL", &provider.url).run("play blackjack llm --seed 3");
    assert!(
        ran.out.contains("bet 35") && ran.out.contains("win +35") && !ran.out.contains("moved instead"),
        "{}",
        ran.out
    );
}
