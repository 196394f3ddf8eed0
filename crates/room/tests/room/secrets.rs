use reqwest::Method;
use serde_json::{Value, json};

use crate::{OWNER, Room, Table, answer, people};

/// Everything that seat 0 and a spectator are sent, when the deal is `draw` and these moves follow.
async fn heard(wanted: &Value, draw: &Value, moves: &[(usize, &str)]) -> Vec<String> {
    let room = Room::new();
    let table = room.open(wanted.clone()).await;
    room.patch(&table.path, OWNER, json!({"coach": true})).await;
    for token in &table.tokens {
        room.get(&table.path, token).await;
    }
    let room = room.redeal(draw);
    let mut clients = Vec::new();
    for token in [&table.tokens[0], &table.invite] {
        let mut socket = room.connect(&table, token).await;
        clients.push((token, vec![socket.next().await.unwrap()], socket));
    }
    for &(seat, text) in moves {
        let (status, state) = room.play(&table, &table.tokens[seat], Some(text)).await;
        assert_eq!(status, 200, "{state}");
        for (token, heard, _) in &mut clients {
            for path in
                ["", "/layout", "/coach?style=gto", "/hands/1?ask=review", "/hands/1", "/hands/1/record"]
            {
                heard.push(room.try_get(&table.at(path), token).await.1);
            }
            heard.push(room.post(&table.at("/moves"), token, json!({"turn": 0, "move": "nonsense"})).await.1);
        }
    }
    room.post(&table.at("/talk"), &table.tokens[0], json!({"text": "done"})).await;
    let mut texts = Vec::new();
    for (token, heard, socket) in &mut clients {
        heard.extend(socket.until(|push| push["type"] == "talk").await);
        let mut again = room.connect(&table, token).await;
        heard.extend(again.next().await);
        heard.iter_mut().for_each(forget_what_varies);
        texts.push(json!(heard).to_string());
        // Kept open, so that the seat does not seem to have left.
        *socket = again;
    }
    texts
}

/// The table's random names, and the time.
fn forget_what_varies(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| !["id", "invite", "waited"].contains(&key.as_str()));
            fields.values_mut().for_each(forget_what_varies);
        }
        Value::Array(items) => items.iter_mut().for_each(forget_what_varies),
        _ => {}
    }
}

/// The first two deals differ only in what is hidden from seat 0. The third shows that a difference would be seen.
async fn assert_blind(wanted: Value, deals: [Value; 3], moves: &[(usize, &str)]) {
    let [one, other, visible] = deals.each_ref().map(|draw| heard(&wanted, draw, moves));
    let (one, other, visible) = tokio::join!(one, other, visible);
    assert_eq!(one, other);
    assert_ne!(one[0], visible[0]);
}

#[tokio::test]
async fn dou_dizhu_sends_the_same_bytes_whatever_the_others_hold() {
    let deal = |hands: [&str; 3]| json!({"hands": hands, "kitty": "JJQ", "first": 0});
    let deals = [
        deal(["334555667889JQAA2", "346778999TTKKKA2B", "3445678TTJQQKA22R"]),
        deal(["334555667889JQAA2", "346778999TTKKKA2R", "3445678TTJQQKA22B"]),
        deal(["334555667889JQAAB", "346778999TTKKKA22", "3445678TTJQQKA22R"]),
    ];
    assert_blind(
        people("doudizhu", 3),
        deals,
        &[(0, "bid 1"), (1, "pass"), (2, "bid 3"), (2, "3"), (0, "4"), (1, "6")],
    )
    .await;
}

#[tokio::test]
async fn holdem_sends_the_same_bytes_whatever_the_others_hold() {
    let deals = [["AsKs", "2c7d", "QhQd"], ["AsKs", "AhAd", "3h8c"], ["AsQs", "2c7d", "QhQd"]]
        .map(|holes| json!({"holes": holes}));
    assert_blind(people("holdem", 3), deals, &[(0, "cbr 300"), (1, "f"), (2, "cbr 900")]).await;
}

#[tokio::test]
async fn blackjack_sends_the_same_bytes_whatever_the_hole_card() {
    let deals = [("9s", "Kd"), ("9s", "2d"), ("8s", "Kd")]
        .map(|(mine, hole)| json!({"deal": {"player": [mine, "7h"], "up": "As", "hole": hole}}));
    assert_blind(json!({"game": "blackjack", "rules": {"preset": "tutorial"}}), deals, &[(0, "bet 5")]).await;
}

#[tokio::test]
async fn junqi_sends_the_same_bytes_whatever_the_other_layouts() {
    const ONE: &str = "987761.5.B12.344.6.3B1M25MFM23";
    const OTHER: &str = "789761.5.B12.344.6.3B1M252MMF3";
    let deals = [[ONE; 4], [ONE, OTHER, OTHER, OTHER], [OTHER, ONE, ONE, ONE]].map(|layouts| json!(layouts));
    let moves = [(1, "ready"), (0, "ready"), (2, "ready"), (3, "ready"), (0, "i6 i7"), (1, "l9 k9")];
    assert_blind(people("junqi", 4), deals, &moves).await;
}

async fn cards_in_replay(room: &Room, table: &Table, token: &str) -> Vec<bool> {
    let replay = room.get(&table.at("/hands/1"), token).await;
    assert!(replay["fault"].is_null(), "{replay}");
    replay["frames"][0]["view"]["seats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|seat| seat["cards"].is_array())
        .collect()
}

#[tokio::test]
async fn another_persons_folded_cards_stay_hidden_after_the_hand() {
    let room = Room::new();
    let table = room.open(json!({"game": "holdem", "seats": ["human", "human", "maniac"], "sit": 0})).await;
    let friend = &table.tokens[1];
    let folded = room.get(&table.path, friend).await["view"]["seats"][1]["cards"].clone();
    room.play(&table, OWNER, Some("f")).await;
    assert_eq!(room.try_get(&table.at("/hands/1"), OWNER).await.0, 409);
    room.play(&table, friend, Some("f")).await;

    assert_eq!(cards_in_replay(&room, &table, OWNER).await, [true, false, true]);
    assert_eq!(cards_in_replay(&room, &table, friend).await, [false, true, true]);
    assert_eq!(cards_in_replay(&room, &table, &table.invite).await, [false, false, true]);
    let [one, other] = [0, 1].map(|at| folded[at].as_str().unwrap());
    for format in ["qipai", "phh", "pokerstars"] {
        let file = room.get(&table.at(&format!("/hands/1/record?format={format}")), OWNER).await;
        let file = file.as_str().unwrap().to_string();
        assert!(!file.replace(' ', "").contains(&format!("{one}{other}")), "{file}");
        let (status, replay) = answer(room.request(Method::POST, "/api/replays", OWNER).body(file)).await;
        assert!(status == 200 && replay["result"].is_object(), "{replay}");
    }

    // Nor does the next person in that seat inherit them.
    room.patch(&table.at("/seats/1"), OWNER, json!({"player": "human"})).await;
    room.post(&table.at("/next"), OWNER, json!({})).await;
    let (_, joined) = room.post(&table.at("/seats"), &room.invitation(&table).await, json!({})).await;
    assert_eq!(cards_in_replay(&room, &table, joined["token"].as_str().unwrap()).await, [false, false, true]);
}

#[tokio::test]
async fn the_owner_sees_every_hand_only_where_no_person_plays() {
    let room = Room::new();
    let open_hands = async |wanted| {
        let state = room.get(&room.open(wanted).await.path, OWNER).await;
        state["view"]["seats"].as_array().unwrap().iter().filter(|seat| seat["hand"].is_array()).count()
    };
    assert_eq!(open_hands(json!({"game": "doudizhu", "seats": [], "speed": 0.25})).await, 3);
    assert_eq!(open_hands(people("doudizhu", 1)).await, 0);
}
