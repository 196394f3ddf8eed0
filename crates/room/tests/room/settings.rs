use qipai_llm::stand_in::{Answer, StandIn};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{OWNER, Room};

const KEY: &str = "sk-not-a-real-key-12345678";
const MODEL: &str = "/api/settings/models/qwen2.5";

fn provider() -> StandIn {
    StandIn::start(|_, _| Answer::text("no idea"))
}

fn got_key(provider: &StandIn) -> bool {
    provider.requests().last().unwrap().head.contains(KEY)
}

async fn save(room: &Room, values: Value) -> Value {
    room.send(Method::PUT, MODEL, OWNER, json!({"values": values})).await.1
}

async fn test(room: &Room, values: Value) -> Value {
    room.post(&format!("{MODEL}/test"), OWNER, json!({"values": values})).await.1
}

#[tokio::test]
async fn a_key_is_never_read_back_and_never_follows_a_changed_address() {
    let room = Room::new();
    let first = provider();
    let second = provider();
    let form = save(&room, json!({"url": format!("{}?token={KEY}", first.url), "key": KEY})).await;
    assert!(form["models"][0]["has_key"] == true && !form.to_string().contains(KEY), "{form}");

    let trial = test(&room, form["models"][0]["values"].clone()).await;
    assert!(got_key(&first) && trial["ok"] == false && !trial.to_string().contains(KEY), "{trial}");
    test(&room, json!({"url": format!("{}/v2", first.url)})).await;
    assert!(first.requests().pop().unwrap().head.contains(&format!("/v2/chat/completions?token={KEY}")));
    test(&room, json!({"url": second.url})).await;
    assert!(!got_key(&second));
    assert_eq!(room.get("/api/settings", OWNER).await, form, "a test saves nothing");
    test(&room, json!({"url": second.url, "key": KEY})).await;
    assert!(got_key(&second));

    assert_eq!(save(&room, json!({"url": second.url})).await["models"][0]["has_key"], false);
    assert!(!std::fs::read_to_string(room.home.path().join("settings.toml")).unwrap().contains(KEY));
}

#[tokio::test]
async fn a_change_applies_at_once_and_keeps_what_was_written_by_hand() {
    let room = Room::new();
    let path = room.home.path().join("settings.toml");
    let by_hand = "# mine\nlanguage = 'en' # for now\n\n[tips]\nholdem = 'Fold.'\n";
    std::fs::write(&path, format!("\u{feff}{}", by_hand.replace('\n', "\r\n"))).unwrap();
    let (_, form) = room
        .patch("/api/settings", OWNER, json!({"values": {"room.opponents": "easy", "language": "zh"}}))
        .await;
    assert_eq!(form["values"]["room.opponents"], "easy");
    let table = room.open(json!({"game": "doudizhu"})).await;
    assert_eq!(room.get(&table.path, OWNER).await["seats"][2]["player"], "easy");
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(
        text.starts_with("# mine\nlanguage = \"zh\" # for now\n") && text.contains("holdem = 'Fold.'"),
        "{text}"
    );

    for values in [
        json!({"room.speed": 99}),
        json!({"room.clock": 1.5}),
        json!({"language": "fr"}),
        json!({"tips.holdem": "x"}),
    ] {
        assert_eq!(room.patch("/api/settings", OWNER, json!({"values": values})).await.0, 422, "{values}");
    }
    assert!(
        save(&room, json!({"url": "ftp://a.invalid"})).await["error"].as_str().unwrap().contains("http://")
    );
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
}

#[tokio::test]
async fn a_table_goes_on_when_its_model_is_removed() {
    let room = Room::new();
    let provider = provider();
    save(&room, json!({"url": provider.url})).await;
    let table = room.open(json!({"game": "holdem", "seats": ["human", "llm:qwen2.5"]})).await;
    assert_eq!(room.send(Method::DELETE, MODEL, OWNER, json!({})).await.1["models"], json!([]));
    room.play(&table, &table.tokens[0], Some("cc")).await;
    room.until(&table.path, OWNER, |state| {
        state["seats"][1]["fallback"] == "hard moved instead: request rejected"
    })
    .await;
    assert!(provider.requests().is_empty());
}

#[tokio::test]
async fn the_only_model_stays_the_default_when_another_is_added() {
    let room = Room::new();
    let values = json!({"values": {"url": "http://127.0.0.1:1", "model": "m"}});
    for name in ["mine", "dsh"] {
        let path = format!("/api/settings/models/{name}");
        assert_eq!(room.send(reqwest::Method::PUT, &path, OWNER, values.clone()).await.0, 200);
    }
    assert_eq!(room.get("/api/settings", OWNER).await["values"]["default_model"], "mine");
}

#[tokio::test]
async fn junqi_alone_offers_the_model_in_ai_config() {
    let room = Room::new();
    let config = json!({"api_url": "http://127.0.0.1:1/v1", "api_key": KEY, "model": "borrowed"});
    std::fs::write(room.home.path().join("ai_config.json"), config.to_string()).unwrap();
    for game in room.get("/api/lobby", OWNER).await["games"].as_array().unwrap() {
        let offered = json!([{"value": "llm", "label": "borrowed"}]);
        assert_eq!(game["models"], if game["id"] == "junqi" { offered } else { json!([]) });
    }
}

#[tokio::test]
async fn secrets_outlast_an_empty_field_and_stay_with_their_server() {
    let room = Room::new();
    let first = provider();
    let second = provider();
    let values = json!({"url": first.url, "key": KEY, "headers": "X-Pass: a:b-secret\n", "stream": "always"});
    save(&room, values).await;
    let form = save(&room, json!({"key": "", "headers": " "})).await;
    assert_eq!(form["models"][0]["stored"], json!(["key", "headers"]));
    assert!(form["models"][0]["values"]["stream"] == "always" && !form.to_string().contains("b-secret"));
    test(&room, json!({})).await;
    let request = first.requests().remove(0);
    assert!(got_key(&first) && request.head.contains("x-pass: a:b-secret") && request.body["stream"] == true);

    test(&room, json!({"url": second.url})).await;
    assert!(!second.requests()[0].head.contains("x-pass"));
    for values in
        [json!({"proxy": second.url}), json!({"headers": "b-secret"}), json!({"headers": "b secret: 1"})]
    {
        let problem = save(&room, values).await["error"].as_str().unwrap().to_string();
        assert!(!problem.contains("secret"), "{problem}");
    }
    let form = save(&room, json!({"key": null, "headers": null, "proxy": second.url})).await;
    assert_eq!(form["models"][0]["stored"], json!(["proxy"]));
}
