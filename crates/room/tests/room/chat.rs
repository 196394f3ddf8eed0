use std::time::Duration;

use qipai_room::Limits;
use serde_json::{Value, json};

use crate::{OWNER, Room, answer};

impl Room {
    async fn mcp(&self, key: &str, method: &str, params: Value) -> (u16, Value) {
        let request = self.request(reqwest::Method::POST, "/mcp", key);
        let request = request.header("content-type", "application/json");
        let body = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        answer(request.header("accept", "application/json, text/event-stream").body(body.to_string())).await
    }

    /// The structured result, or the words of a tool error.
    async fn try_tool(&self, name: &str, arguments: Value) -> Result<Value, String> {
        let (status, body) =
            self.mcp(OWNER, "tools/call", json!({"name": name, "arguments": arguments})).await;
        assert!(status == 200 && body["result"].is_object(), "{body}");
        if body["result"]["isError"] == true {
            Err(words(&body["result"]["content"][0]).into())
        } else {
            Ok(body["result"]["structuredContent"].clone())
        }
    }

    async fn tool(&self, name: &str, arguments: Value) -> Value {
        self.try_tool(name, arguments).await.unwrap()
    }

    async fn refusal(&self, name: &str, arguments: Value) -> String {
        self.try_tool(name, arguments).await.unwrap_err()
    }
}

fn words(result: &Value) -> &str {
    result["text"].as_str().unwrap()
}

fn first_move(state: &Value) -> Value {
    json!({"seat": state["seat"], "turn": state["turn"], "move": state["legal"][0]})
}

fn shown_hands(state: &Value) -> usize {
    state["view"]["seats"].as_array().unwrap().iter().filter(|seat| !seat["cards"].is_null()).count()
}

fn impatient() -> Room {
    Room::with(Limits { tool_call: Duration::from_millis(50), ..Limits::default() })
}

#[tokio::test]
async fn every_game_is_played_by_its_advice_and_outlives_a_restart() {
    let mut room = Room::new();
    let mut states = Vec::new();
    for game in ["doudizhu", "junqi", "holdem", "blackjack", "2048"] {
        let mut state = room.tool("new_table", json!({"game": game, "seed": 3})).await;
        assert!(words(&state).contains(state["seat"].as_str().unwrap()));
        for _ in 0..4 {
            let seat = json!({"seat": state["seat"]});
            if state["over"] == true {
                state = room.tool("next_hand", seat).await;
                continue;
            }
            let mut sent = first_move(&state);
            let turn = state["turn"].as_u64().unwrap();
            sent["move"] = room.tool("advise", seat).await["advice"]["move"].take();
            state = room.tool("act", sent).await;
            assert!(state["turn"] == turn + 1 && state["your_turn"] != state["over"], "{state}");
        }
        let rules =
            room.mcp(OWNER, "resources/read", json!({"uri": format!("qipai://rules/{game}")})).await.1;
        assert!(words(&rules["result"]["contents"][0]).contains("## Options"));
        states.push(state);
    }
    room = room.restart(Limits::default());
    for before in states {
        let after = room.tool("look", json!({"seat": before["seat"]})).await;
        assert_eq!((&after["view"], &after["turn"]), (&before["view"], &before["turn"]));
    }
    assert_eq!(room.tool("poker_table", json!({})).await["game"], "holdem");
}

#[tokio::test]
async fn a_resent_move_applies_once_and_an_illegal_one_is_told_what_is_legal() {
    let room = Room::new();
    let opened = room.tool("new_table", json!({"game": "2048"})).await;
    let refusal = room.refusal("act", json!({"seat": opened["seat"], "turn": 0, "move": "sideways"})).await;
    assert!(refusal.contains(&format!("Legal moves: {}", opened["legal"][0].as_str().unwrap())), "{refusal}");
    let once = room.tool("act", first_move(&opened)).await;
    let twice = room.tool("act", first_move(&opened)).await;
    assert_eq!((&once["view"], &twice["turn"]), (&twice["view"], &json!(1)));
    let stale = json!({"seat": opened["seat"], "turn": "0", "move": opened["legal"][1]});
    assert!(room.refusal("act", stale).await.contains("with turn 1"));
}

#[tokio::test]
async fn bad_calls_name_their_fault() {
    let room = Room::new();
    for (tool, arguments, expected) in [
        ("new_table", json!({}), "needs `game`"),
        ("new_table", json!({"game": "chess"}), "doudizhu"),
        ("new_table", json!({"game": "holdem", "players": 3}), "no argument `players`"),
        ("new_table", json!({"game": "holdem", "seats": ["rock", "pro"]}), "needs a \"human\""),
        ("new_table", json!({"game": "holdem", "seats": ["human", "cmd:true"]}), "cmd:true"),
        ("new_table", json!({"game": "holdem", "seats": ["human", "human"], "seed": 1}), "one person"),
        ("poker_action", json!({"action": "raise", "amount": -5}), "`amount` cannot be negative"),
        ("look", json!({"seat": "abc-def"}), "opens no seat"),
        ("poker_action", json!({"action": "call"}), "poker_new_table"),
        ("poker_new_table", json!({"botCount": "many"}), "`botCount` must be: integer"),
    ] {
        let refusal = room.refusal(tool, arguments).await;
        assert!(refusal.contains(expected), "{refusal}");
    }
    room.tool("poker_new_table", json!({})).await;
    for (arguments, expected) in [
        (json!({"action": "allin", "turn": 0}), "give `seat` with `turn`"),
        (json!({"seat": 1, "amount": 300}), "needs `action`"),
    ] {
        assert!(room.refusal("poker_opponent", arguments).await.contains(expected));
    }
    for key in ["", "not-the-owners-key-0123"] {
        assert!(matches!(room.mcp(key, "tools/list", json!({})).await.0, 401 | 403));
        assert!(matches!(room.post("/api/chat/tools/poker_table", key, json!({})).await.0, 401 | 403));
    }
}

#[tokio::test]
async fn a_seed_repeats_the_cards_and_the_bots_and_only_practice_shows_other_hands() {
    let room = Room::new();
    let seeded = json!({"seed": 7, "botCount": 3, "startingStack": 5000, "smallBlind": 25});
    let first = room.tool("poker_new_table", seeded.clone()).await;
    let second = room.tool("poker_new_table", seeded).await;
    assert!(first["view"] == second["view"] && first["view"]["big_blind"] == 50 && shown_hands(&first) == 1);
    assert_eq!(shown_hands(&room.tool("poker_table", json!({"reveal": true})).await), 4);
    assert!(room.tool("poker_equity", json!({"seat": 2})).await["equity"].is_number());

    room.tool("poker_new_table", json!({})).await;
    assert!(room.refusal("poker_table", json!({"reveal": true})).await.contains("practice"));
    assert!(room.refusal("poker_equity", json!({"seat": 1})).await.contains("practice"));
    assert_eq!(room.tool("poker_equity", json!({"iterations": 1})).await["iterations"], 100);
}

#[tokio::test]
async fn a_friend_ends_the_practice() {
    let room = impatient();
    let table = room.tool("poker_new_table", json!({"seed": 1, "botCount": 1, "botBrain": "model"})).await;
    let path = format!("/api/tables/{}", table["id"].as_str().unwrap());
    assert_eq!(
        room.patch(&format!("{path}/seats/1"), OWNER, json!({"player": "human", "now": true})).await.0,
        200
    );
    let mut state = room.tool("poker_table", json!({})).await;
    while state["over"] == false {
        let tool = if state["your_turn"] == true { "poker_action" } else { "poker_opponent" };
        state = room.tool(tool, json!({"action": "fold"})).await;
    }
    state = room.tool("poker_next_hand", json!({})).await;
    assert!(state["hand"] == 2 && state["practice"] == false && state["chat_plays"] == false, "{state}");
    assert!(room.refusal("poker_table", json!({"reveal": true})).await.contains("practice"));
    assert!(room.refusal("poker_opponent", json!({"brain": "model"})).await.contains("no other person"));
    let for_the_friend = json!({"seat": 1, "action": "fold"});
    assert!(room.refusal("poker_opponent", for_the_friend).await.contains("play themselves"));
}

#[tokio::test]
async fn the_chat_plays_the_opponents_until_it_hands_them_back() {
    let room = Room::new();
    let mut state = room.tool("poker_new_table", json!({"botCount": 2, "botBrain": "model"})).await;
    if state["your_turn"] == true {
        state = room.tool("poker_action", json!({"action": "call"})).await;
    }
    let seat = state["opponent"]["seat"].clone();
    assert!(words(&state).contains(&format!("You now play seat {seat}")) && shown_hands(&state) == 1);
    assert!(room.refusal("poker_opponent", json!({"action": "raise", "amount": 101})).await.contains("200"));
    let raise = json!({"seat": seat, "action": "raise", "amount": 600, "talk": "Your move."});
    state = room.tool("poker_opponent", raise).await;
    assert_eq!(state["view"]["seats"][seat.as_u64().unwrap() as usize]["bet"], 600);
    state = room.tool("poker_opponent", json!({"brain": "auto"})).await;
    assert!(state["your_turn"] == true && state["opponent"].is_null() && state["practice"] == true);
}

#[tokio::test]
async fn a_call_gives_up_waiting_for_a_friend_and_a_handle_opens_only_its_seat() {
    let room = impatient();
    let mut state = room.tool("new_table", json!({"game": "holdem", "seats": ["human", "human"]})).await;
    assert!(words(&state).contains("/#/join/"));
    if state["your_turn"] == true {
        state = room.tool("act", json!({"seat": state["seat"], "turn": 0, "move": "call"})).await;
    }
    assert!(state["your_turn"] == false && state["over"] == false && shown_hands(&state) == 1);
    assert!(room.refusal("advise", json!({"seat": state["seat"]})).await.contains("coach"));
    for (method, path, body) in [
        ("PATCH", "", json!({"coach": true})),
        ("GET", "/../../settings", Value::Null),
        ("GET", "/hands/1/record", Value::Null),
    ] {
        let call = json!({"seat": state["seat"], "ask": {"method": method, "path": path, "body": body}});
        let answer = room.tool("table_page", call).await;
        assert!(answer["status"].as_u64() >= Some(400), "{path}: {answer}");
    }
}

#[tokio::test]
async fn only_a_seats_latest_result_stays_live() {
    let room = Room::new();
    let state = room.tool("new_table", json!({"game": "2048"})).await;
    let listen = |listen: Value| room.tool("table_page", json!({"seat": state["seat"], "listen": listen}));
    let early = listen(json!({"time": 1})).await;
    let late = listen(json!({"time": 2})).await;
    assert_eq!(listen(json!({"ticket": early["body"]["ticket"]})).await["status"], 409);
    assert_eq!(listen(json!({"time": 1})).await["body"]["outdated"], true);
    room.tool("act", first_move(&state)).await;
    let pushes = listen(json!({"ticket": late["body"]["ticket"]})).await["body"]["pushes"].take();
    let last: Value =
        serde_json::from_str(pushes.as_array().unwrap().last().unwrap().as_str().unwrap()).unwrap();
    assert_eq!(last["state"]["turn"], 1);
}

#[tokio::test]
async fn among_friends_the_link_comes_at_once_and_no_result_is_missed() {
    let room = Room::with(Limits { tool_call: 2 * crate::PATIENCE, ..Limits::default() });
    let state = room.tool("new_table", json!({"game": "holdem", "seats": ["easy", "human", "human"]})).await;
    assert!(words(&state).contains("/#/join/") && words(&state).contains("pot"), "{}", words(&state));
    assert_eq!(room.get("/api/chat/poker", OWNER).await, Value::Null);

    let path = format!("/api/tables/{}", state["id"].as_str().unwrap());
    let seat = json!({"seat": state["seat"]});
    let friend = room.post(&format!("{path}/seats"), state["invite"].as_str().unwrap(), json!({})).await.1;
    let friend = friend["token"].as_str().unwrap();
    for seat in [1, 2] {
        assert_eq!(
            room.patch(&format!("{path}/seats/{seat}"), OWNER, json!({"autoplay": true})).await.0,
            200
        );
    }
    room.until(&path, friend, |state| state["over"] == true).await;
    room.patch(&format!("{path}/seats/1"), OWNER, json!({"autoplay": false})).await;
    assert_eq!(room.post(&format!("{path}/next"), friend, json!({})).await.0, 200);
    assert!(words(&room.tool("look", seat.clone()).await).starts_with("Hand 1 has ended"));
    assert!(!words(&room.tool("look", seat).await).contains("has ended"));
}

#[tokio::test]
async fn the_opponents_play_themselves_once_the_chat_has_lost_its_seat() {
    let room = Room::new();
    let mut state = room.tool("poker_new_table", json!({"botCount": 1, "botBrain": "model"})).await;
    let path = format!("/api/tables/{}", state["id"].as_str().unwrap());
    room.patch(&format!("{path}/seats/0"), OWNER, json!({"player": "rock"})).await;
    while state["over"] == false {
        let tool = if state["your_turn"] == true { "poker_action" } else { "poker_opponent" };
        state = room.tool(tool, json!({"action": "fold"})).await;
    }
    assert_eq!(room.post(&format!("{path}/next"), OWNER, json!({})).await.1["chat_plays"], false);
    room.until(&path, OWNER, |state| state["hand"] == 2 && state["over"] == true).await;
}

/// Heads-up against a bot that calls, with the user to act.
async fn against_a_station(room: &Room) -> Value {
    room.tool("poker_new_table", json!({"seed": 7, "botCount": 1, "botStyles": "station"})).await
}

#[tokio::test]
async fn the_same_bet_is_made_again_only_with_its_turn() {
    let room = Room::new();
    against_a_station(&room).await;
    let bet = json!({"action": "bet", "amount": 200});
    let once = room.tool("poker_action", bet.clone()).await;
    assert!(once["turn"] == 1 && once["your_turn"] == true, "{}", words(&once));
    for _ in 0..2 {
        assert!(room.refusal("poker_action", bet.clone()).await.contains("pass `turn`"));
    }
    assert_eq!(room.tool("poker_table", json!({})).await["view"], once["view"]);
    assert_eq!(
        room.tool("poker_action", json!({"action": "bet", "amount": 600, "turn": 1})).await["turn"],
        2
    );
}

#[tokio::test]
async fn an_action_whose_result_was_lost_is_not_made_again_even_after_a_restart() {
    let room = Room::with(Limits { tool_call: 2 * crate::PATIENCE, ..Limits::default() });
    let opened = room.tool("new_table", json!({"game": "holdem", "seats": ["human", "human"]})).await;
    let path = format!("/api/tables/{}", opened["id"].as_str().unwrap());
    let friend = room.post(&format!("{path}/seats"), opened["invite"].as_str().unwrap(), json!({})).await.1;
    let friend = friend["token"].as_str().unwrap();
    let call = json!({"action": "call", "table": opened["seat"]});
    // The caller hangs up while the call waits for the friend.
    tokio::select! {
        result = room.tool("poker_action", call.clone()) => panic!("{result}"),
        _ = room.until(&path, friend, |state| state["your_turn"] == true) => {}
    }
    let room = room.restart(Limits { tool_call: Duration::from_millis(50), ..Limits::default() });
    assert_eq!(
        room.post(&format!("{path}/moves"), friend, json!({"turn": 0, "move": "all in"})).await.0,
        200
    );
    assert!(room.refusal("poker_action", call.clone()).await.contains("with turn 1"));
    // The caller has now been shown the all-in, so the same words are a new action.
    assert_eq!(room.tool("poker_action", call).await["over"], true);
}

#[tokio::test]
async fn a_resent_deal_gives_up_no_second_game() {
    let room = Room::new();
    let seat = room.tool("new_table", json!({"game": "2048"})).await["seat"].take();
    for _ in 0..2 {
        assert_eq!(room.tool("next_hand", json!({"seat": seat, "hand": 1})).await["hand"], 2);
    }
    assert!(room.refusal("next_hand", json!({"seat": seat, "hand": 3})).await.contains("this is hand 2"));
    assert_eq!(room.tool("next_hand", json!({"seat": seat})).await["hand"], 3);
}

#[tokio::test]
async fn chats_on_one_connection_keep_to_their_own_tables() {
    let room = Room::new();
    let first = against_a_station(&room).await;
    let second = against_a_station(&room).await;
    assert!(words(&first).contains(first["seat"].as_str().unwrap()));
    let folded = room.tool("poker_action", json!({"action": "fold", "table": first["seat"]})).await;
    assert!(folded["id"] == first["id"] && folded["over"] == true);
    assert!(room.refusal("poker_action", json!({"action": "allin"})).await.contains("pass `table`"));
    assert_eq!(room.tool("poker_table", json!({"table": second["seat"]})).await["view"], second["view"]);
    let other = room.tool("new_table", json!({"game": "2048"})).await;
    assert!(
        room.refusal("poker_next_hand", json!({"table": other["seat"]})).await.contains("no open Hold'em")
    );

    let named = json!({"name": "poker_table", "_meta": {"openai/session": "another"}});
    assert_eq!(room.mcp(OWNER, "tools/call", named).await.1["result"]["isError"], true);
}

#[tokio::test]
async fn the_first_releases_shared_table_goes_to_the_first_chat_that_calls() {
    let room = Room::new();
    let opened = against_a_station(&room).await;
    let as_it_was = "UPDATE facts SET name = 'poker_seat', value = ? WHERE name = 'poker_chats'";
    assert_eq!(room.database().execute(as_it_was, [opened["seat"].as_str().unwrap()]), Ok(1));
    let room = room.restart(Limits::default());
    assert_eq!(room.tool("poker_table", json!({})).await["view"], opened["view"]);
}
