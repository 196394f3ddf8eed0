use reqwest::Method;
use serde_json::json;

use crate::{OWNER, Room, answer, people};

#[tokio::test]
async fn among_people_the_coach_is_off_until_the_host_allows_it_and_then_all_are_told() {
    let room = Room::new();
    let table = room.open(people("holdem", 2)).await;
    let token = &table.tokens[0];
    assert_eq!(room.try_get(&table.at("/coach"), token).await.0, 403);
    assert_eq!(room.get(&table.at("/hints"), token).await, room.get(&table.path, token).await["legal"]);
    assert_eq!(room.patch(&table.path, token, json!({"coach": true})).await.0, 403);

    let mut other = room.connect(&table, &table.tokens[1]).await;
    assert_eq!(other.next().await.unwrap()["state"]["coach"], false);
    room.patch(&table.path, OWNER, json!({"coach": true})).await;
    other.until(|push| push["state"]["coach"] == true).await;
    assert_eq!(room.try_get(&table.at("/coach"), &table.invite).await.0, 403);
    let advice = room.get(&table.at("/coach?style=gto"), token).await;
    assert_eq!(room.play(&table, token, advice["advised"][0].as_str()).await.0, 200);
}

#[tokio::test]
async fn a_slip_is_corrected_at_once_and_can_be_tried_again() {
    let room = Room::new();
    let table = room.open(json!({"game": "blackjack", "rules": {"bet": 5}, "sit": 0})).await;
    let room = room.redeal(&json!({"deal": {"player": ["6s", "5h"], "up": "6d", "hole": "Kd"}}));
    assert_eq!(room.try_get(&table.at("/hands/1?ask=position&step=1"), OWNER).await.0, 409);
    room.play(&table, OWNER, Some("stand")).await;
    let correction = room.get(&table.at("/coach"), OWNER).await["correction"].clone();
    assert_eq!([&correction["grade"], &correction["best"]], ["blunder", "double"]);
    assert_eq!(room.get(&table.at("/hands/1?ask=review"), OWNER).await["judged"], json!([correction]));

    let tried = async |text| {
        room.try_get(&table.at(&format!("/hands/1?ask=position&step=1&move={text}")), OWNER).await
    };
    let (_, position) = tried("double").await;
    assert_eq!(
        (&position["judged"]["grade"], &position["state"]["view"]["dealer"]),
        (&json!("good"), &json!(["6d", null]))
    );
    assert_eq!(tried("split").await.0, 422);
    assert_eq!(room.try_get(&table.at("/hands/1?ask=position&step=999"), OWNER).await.0, 422);
}

#[tokio::test]
async fn a_review_does_not_judge_cards_that_another_person_folded() {
    let room = Room::new();
    let table = room.open(json!({"game": "holdem", "seats": ["human", "human"], "sit": 1})).await;
    room.play(&table, &table.tokens[0], Some("f")).await;
    let review = table.at("/hands/1?ask=review&player=0");
    assert_eq!(room.get(&review, OWNER).await["judged"], json!([]));
    assert_eq!(room.get(&review, &table.tokens[0]).await["judged"].as_array().unwrap().len(), 1);
    let position = room.get(&table.at("/hands/1?ask=position&player=0&step=1"), OWNER).await;
    assert!(position["state"]["view"]["seats"][0]["cards"].is_null());
}

#[tokio::test]
async fn a_long_file_is_reviewed_a_page_at_a_time() {
    let room = Room::new();
    let hand = include_str!("../../../games/holdem/tests/holdem/cash.txt");
    let file: String = (1..=70).map(|number| hand.replacen("#1:", &format!("#{number}:"), 1)).collect();
    let ask = async |query: String| {
        answer(room.request(Method::POST, &format!("/api/replays?{query}"), OWNER).body(file.clone())).await.1
    };
    let first = ask("ask=digests".into()).await;
    let count = first["hands"].as_array().unwrap().len() as u64;
    let next = first["next"].as_u64().unwrap();
    assert_eq!((next, &first["hands"][0]["habits"][0][0]), (count + 1, &json!("VPIP")));
    assert_eq!(ask(format!("ask=digests&hand={next}")).await["hands"][0]["hand"], next);
}

#[tokio::test]
async fn a_file_is_counted_though_its_first_hand_is_unreadable() {
    let room = Room::new();
    let hand = |variant: &str| {
        format!(
            "variant = '{variant}'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [90, 90]\n\
             actions = ['d dh p1 7c2d', 'd dh p2 AsAh', 'p2 f']\n"
        )
    };
    let file = hand("XX") + &hand("NT");
    let ask = async |query: &str| {
        answer(room.request(Method::POST, &format!("/api/replays?{query}"), OWNER).body(file.clone())).await
    };
    assert_eq!(ask("hand=1").await.0, 422);
    assert_eq!(ask("ask=count").await.1, 2);

    // The better move is written as the position's own legal moves are, so that a table can draw it.
    let (_, review) = ask("hand=2&ask=review&seat=1").await;
    let judged = &review["judged"][0];
    let best = judged["best_move"].as_str().unwrap();
    let query = format!("hand=2&ask=position&seat=1&step={}&move={}", judged["step"], best.replace(' ', "+"));
    assert_eq!(ask(&query).await.1["judged"]["grade"], "good");
}

#[tokio::test]
async fn a_files_digests_follow_one_player_and_a_failing_hand_has_no_result() {
    let room = Room::new();
    let hand = |players: &str, winnings: &str| {
        format!(
            "variant = 'NT'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [90, 90]\n\
             actions = ['p2 cbr 6', 'p1 f']\nplayers = {players}\nwinnings = {winnings}\n"
        )
    };
    let file = [
        hand("['easy', '0']", "[0, 4]"),
        hand("['0', 'easy']", "[0, 3.5]"),
        hand("['easy', 'easy']", "[4, 0]"),
    ];
    let ask = async |query: &str| {
        answer(room.request(Method::POST, &format!("/api/replays?{query}"), OWNER).body(file.concat()))
            .await
            .1
    };
    let digests = ask("ask=digests").await;
    let row = |hand: &serde_json::Value| json!([hand["hand"], hand["seat"], hand["player"], hand["result"]]);
    let rows: Vec<_> = digests["hands"].as_array().unwrap().iter().map(row).collect();
    let expected =
        json!([[1, 0, "easy", -1.0], [2, 1, "easy", 0.75], [3, 0, "easy", null], [3, 1, "easy", null]]);
    assert_eq!(json!(rows), expected);
    assert_eq!(ask("ask=player&seat=0").await, "easy");
    assert_eq!(ask("player=0").await["seat"], 1);

    assert!(ask("hand=2").await["result"]["details"][0].as_str().unwrap().contains("+1.50"));
    let failing = ask("hand=3").await;
    let last = failing["frames"].as_array().unwrap().last().unwrap();
    assert!(
        failing["result"].is_null() && failing["fault"].is_string() && last["view"]["seats"][1]["won"] == 0
    );
}

#[tokio::test]
async fn quick_advice_says_whether_there_is_more_and_the_full_advice_never_does() {
    let room = Room::new();
    let table = room.open(json!({"game": "holdem", "seats": ["human", "human"], "coach": true})).await;
    let [button, blind] = [&table.tokens[0], &table.tokens[1]];
    let full = room.get(&table.at("/coach"), button).await;
    assert_eq!(room.get(&table.at("/coach?quick=true"), button).await, full);
    room.play(&table, button, Some("cbr 4000")).await;
    room.play(&table, blind, Some("cc")).await;
    assert!(room.get(&table.at("/coach?quick=true"), blind).await["advised"].is_array());
    assert_eq!(room.get(&table.at("/coach"), blind).await["is_provisional"], false);
}

#[tokio::test]
async fn a_review_gives_the_players_own_losses_by_kind_and_a_spot_for_the_solver() {
    let room = Room::new();
    let file = "variant = 'NT'\nblinds_or_straddles = [1, 2]\nstarting_stacks = [90, 90]\nplayers = ['Ann', 'Bo']\n\
        actions = ['d dh p1 AsAh', 'd dh p2 7c2d', 'p2 cbr 6', 'p1 cbr 40', 'p2 cc', 'd db AdKs4h', 'p1 cc', 'p2 cbr 20', 'p1 f']\n";
    let ask = async |query: &str| {
        answer(room.request(Method::POST, &format!("/api/replays?{query}"), OWNER).body(file)).await.1
    };
    let review = ask("ask=review").await;
    let losses = review["own_losses"].as_array().unwrap();
    let kinds: Vec<_> = losses.iter().map(|loss| &loss["kind"]).collect();
    assert_eq!(kinds, ["big_blind_defence", "continuation_bet", "facing_flop_bet"]);
    assert!(losses[2]["loss"].as_f64() > Some(10.0), "folding a set is a blunder");
    assert_eq!(ask("ask=digests").await["hands"][0]["own_losses"], review["own_losses"]);
    assert_eq!(ask("ask=review&seat=1").await["own_losses"], json!([]));

    let has_spot = |turn: usize| review["judged"][turn]["has_solver_spot"].as_bool().unwrap();
    assert_eq!([0, 1, 2].map(has_spot), [false, true, true]);
    let position = ask(&format!("ask=position&step={}", losses[2]["step"])).await;
    assert_eq!([&position["solver_spot"]["line"], &position["played_move"]], ["check, bet 20", "f"]);
    let needs =
        room.request(Method::POST, "/api/solver/needs", OWNER).body(position["solver_spot"].to_string());
    assert_eq!(answer(needs).await.0, 200);
}

#[tokio::test]
async fn a_drill_deals_the_same_spot_for_a_seed_with_only_the_players_cards_and_judges_the_answer() {
    let room = Room::new();
    assert_eq!(
        room.get("/api/drills/holdem", OWNER).await["kinds"][0],
        json!(["opening", "Opening the pot"])
    );
    let path = "/api/drills/holdem/facing_three_bet?seed=7";
    let spot = room.get(path, OWNER).await;
    let state = &spot["position"]["state"];
    let seats = state["view"]["seats"].as_array().unwrap().iter().enumerate();
    let shown: Vec<usize> =
        seats.filter(|(_, seat)| !seat["cards"].is_null()).map(|(index, _)| index).collect();
    assert_eq!(json!(shown), json!([state["seat"]]));

    let answered = room.get(&format!("{path}&move=f"), OWNER).await;
    assert_eq!(answered["position"]["state"], *state);
    assert!(spot["position"]["judged"].is_null() && answered["position"]["judged"]["grade"].is_string());
    assert_eq!(room.try_get(&format!("{path}&move=cbr+1"), OWNER).await.0, 422);
    assert_eq!(room.try_get("/api/drills/holdem/nonsense", OWNER).await.0, 404);
    assert_eq!(room.try_get("/api/drills/chess", OWNER).await.0, 404);
}
