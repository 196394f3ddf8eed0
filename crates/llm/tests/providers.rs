//! Endpoints that refuse, stream, bill and redirect in their own ways.

use std::cell::Cell;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use qipai_doudizhu::DouDizhu;
use qipai_engine::{Lang, Rng};
use qipai_llm::stand_in::{Answer, Request, StandIn};
use qipai_llm::{Attempt, Cause, Client, Meter, Usage};
use qipai_parts::Positions;
use serde_json::{Value, json};

const NINES: &str = r#"{"cards": ["9", "9"]}"#;

/// `settings` are a model's fields. Its `url` is a path on the provider.
fn client(provider: &StandIn, mut settings: Value) -> Client {
    settings["url"] = format!("{}{}", provider.url, settings["url"].as_str().unwrap_or_default()).into();
    Client::new(serde_json::from_value(settings).unwrap(), None).unwrap()
}

fn table() -> (qipai_engine::Table<DouDizhu>, qipai_engine::Seat) {
    let position = json!({"seat": 1, "hand": "344799TTQQKKKK2BR", "kitty": "568", "history": ["88"]});
    DouDizhu::reconstruct(position.as_object().unwrap()).unwrap()
}

fn attempt(client: &Client) -> Attempt<DouDizhu> {
    let (table, seat) = table();
    client.attempt(&table.info_state(seat), Lang::En, &mut Rng::new(0))
}

fn outcome(client: &Client) -> Result<String, Cause> {
    attempt(client).outcome.map(|action| action.to_string()).map_err(|failure| failure.cause)
}

fn refusal(status: u16, words: &str) -> Answer {
    Answer::json(status, &json!({"error": {"message": words}}))
}

fn stream(events: &[Value], ending: &str) -> Answer {
    let events: String = events.iter().map(|event| format!("event: e\r\ndata: {event}\r\n\r\n")).collect();
    Answer::Http(200, String::new(), format!(": waiting\n\n{events}{ending}"))
}

fn response() -> Value {
    let draft =
        json!({"type": "message", "phase": "commentary", "content": [{"type": "output_text", "text": "KK"}]});
    let call = json!({"type": "function_call", "name": "send_cards", "arguments": NINES});
    json!({"status": "completed", "error": null, "output": [draft, call], "usage": {"input_tokens": 9, "output_tokens": 4}})
}

/// Plays two moves, and returns the last request. `refused` says what is wrong with a request, if anything is.
fn adapt(settings: Value, refusals: usize, refused: fn(&Request) -> Option<Answer>) -> Request {
    let provider = StandIn::start(move |request, _| {
        let is_responses_api = request.head.contains("/responses");
        let reply = if is_responses_api { Answer::json(200, &response()) } else { Answer::text(NINES) };
        refused(request).unwrap_or(reply)
    });
    let client = client(&provider, settings);
    assert_eq!([outcome(&client), outcome(&client)], [Ok("99".into()), Ok("99".into())]);
    assert_eq!(provider.requests().len(), refusals + 2, "{:?}", client.adaptations());
    provider.requests().pop().unwrap()
}

fn if_sent(request: &Request, parameter: &str, words: &str) -> Option<Answer> {
    request.body.pointer(parameter).map(|_| refusal(400, words))
}

#[test]
fn every_refused_parameter_is_changed_and_stays_changed() {
    let extra = json!({"top_k": 4, "seed": 1, "provider": {}});
    let last = adapt(json!({"temperature": 0.3, "max_tokens": 9000, "extra": extra}), 6, |request| {
        if_sent(request, "/max_tokens", "max_tokens has given way to max_completion_tokens")
            .or(if_sent(request, "/temperature", "Only the default temperature is allowed"))
            .or(if_sent(request, "/top_k", "The provider has no top_k"))
            .or(request
                .body
                .get("seed")
                .map(|_| Answer::json(422, &json!({"detail": [{"loc": ["body", "seed"]}]}))))
            .or((request.body["max_completion_tokens"] == 9000)
                .then(|| refusal(400, "max_completion_tokens is 9000, and at most 2048")))
            .or((request.body["messages"][0]["role"] == "system")
                .then(|| refusal(500, "System role not supported")))
    });
    assert_eq!(last.body["max_completion_tokens"], 2048);
    assert!(last.body["provider"].is_object() && last.body["tools"].is_array());
}

#[test]
fn a_way_of_answering_that_is_refused_gives_way_to_a_plainer_one() {
    let last =
        adapt(json!({}), 1, |request| if_sent(request, "/tools", "\"auto\" tool choice is switched off"));
    assert!(
        last.body.to_string().contains("Reply with one JSON object")
            && last.body["response_format"].is_null()
    );

    let last = adapt(json!({"style": "choice"}), 1, |request| {
        if_sent(request, "/response_format/json_schema", "This response_format is unavailable")
    });
    assert_eq!(last.body["response_format"]["type"], "json_object");
    adapt(json!({"style": "choice"}), 2, |request| if_sent(request, "/response_format", "No JSON mode here"));

    let last = adapt(json!({"style": "choice", "api": "anthropic"}), 1, |request| {
        if_sent(request, "/tool_choice", "A thinking model cannot be forced to use a tool")
    });
    assert!(last.body["tools"].is_array() && last.body["max_tokens"] == 16_000);
}

#[test]
fn a_model_is_found_at_the_servers_other_path() {
    let last = adapt(json!({"max_tokens": 500, "extra": {"reasoning_effort": "low"}}), 1, |request| {
        if_sent(request, "/messages", "Function tools and reasoning_effort go together only in /v1/responses")
    });
    assert!(last.head.starts_with("post /v1/responses "));
    assert_eq!(
        json!([
            last.body["tools"][0]["name"],
            last.body["max_output_tokens"],
            last.body["reasoning"],
            last.body["store"]
        ]),
        json!(["send_cards", 500, {"effort": "low"}, false])
    );
    adapt(json!({}), 1, |request| request.body.get("messages").map(|_| refusal(404, "Only in v1/responses")));

    // This gateway has no Responses API, so the tool has to go.
    adapt(json!({}), 3, |request| {
        if request.head.contains("/responses") {
            Some(refusal(404, "No such route"))
        } else {
            if_sent(request, "/tools", "For function tools use /v1/responses")
        }
    });

    let last = adapt(json!({"api": "dashscope"}), 1, |request| {
        request.head.contains("text-generation").then(|| Answer::json(400, &json!({"message": "url error"})))
    });
    assert!(last.body["input"]["messages"][1]["content"][0]["text"].is_string());
}

#[test]
fn a_change_that_does_not_help_is_not_kept() {
    let provider = StandIn::scripted(vec![refusal(400, "Bad temperature"), refusal(400, "Bad day")]);
    let client = client(&provider, json!({"temperature": 1}));
    assert_eq!(outcome(&client), Err(Cause::Rejected));
    assert!(client.adaptations().is_empty());
}

#[test]
fn a_refused_request_is_never_sent_again_as_it_was() {
    let provider = StandIn::scripted(vec![refusal(400, "Either stream, or turn enable_thinking off")]);
    assert_eq!(outcome(&client(&provider, json!({}))), Err(Cause::Rejected));
    let sent = provider
        .requests()
        .into_iter()
        .map(|request| json!([request.body["stream"], request.body["enable_thinking"]]));
    assert_eq!(json!(sent.collect::<Vec<_>>()), json!([[null, null], [true, null], [true, false]]));
}

#[test]
fn each_apis_stream_is_joined_and_counted() {
    let (start, end) = NINES.split_at(14);
    let call = |function: Value| json!({"choices": [{"delta": {"tool_calls": [{"index": 0, "function": function}]}}]});
    let usage = json!({"input_tokens": 9, "output_tokens": 4});
    let chat = [
        json!({"choices": [{"delta": {"reasoning_content": "KK"}}]}),
        call(json!({"name": "send_cards", "arguments": start})),
        call(json!({"arguments": end})),
        json!({"choices": [], "usage": {"prompt_tokens": 9, "completion_tokens": 4}}),
    ];
    let native = [(start, "null"), (end, "stop")].map(|(text, reason)| {
        json!({"output": {"choices": [{"message": {"content": text}, "finish_reason": reason}]}, "usage": usage})
    });
    let anthropic = [
        json!({"type": "message_start", "message": {"usage": {"input_tokens": 2, "cache_read_input_tokens": 7}}}),
        json!({"type": "content_block_start", "index": 1, "content_block": {"type": "tool_use", "name": "send_cards"}}),
        json!({"type": "content_block_delta", "index": 1, "delta": {"partial_json": start}}),
        json!({"type": "content_block_delta", "index": 1, "delta": {"partial_json": end}}),
        json!({"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 4}}),
    ];
    for (api, answer) in [
        ("openai", stream(&chat, "data: [DONE]\n\n")),
        ("dashscope", stream(&native, "")),
        ("anthropic", stream(&anthropic, "")),
        ("responses", stream(&[json!({"type": "response.completed", "response": response()})], "")),
    ] {
        let provider = StandIn::start(move |request, _| {
            let is_stream =
                request.body["stream"] == true || request.head.contains("x-dashscope-sse: enable");
            if is_stream { answer.clone() } else { refusal(400, "This model needs stream mode") }
        });
        let Attempt { outcome, note } = attempt(&client(&provider, json!({"api": api})));
        assert_eq!(outcome.ok().map(|action| action.to_string()).as_deref(), Some("99"), "{api}");
        assert_eq!((note.usage.requests, note.usage.tokens()), (2, 13), "{api}");
    }
}

#[test]
fn a_stream_that_breaks_off_is_no_move_and_is_paid_for() {
    let pair = json!({"choices": [{"delta": {"content": "K K"}}]});
    let failure = json!({"error": {"code": 502, "message": "gone"}});
    for broken in [stream(std::slice::from_ref(&pair), ""), stream(&[pair, failure], "data: [DONE]\n")] {
        let provider = StandIn::scripted(vec![broken, Answer::text(NINES)]);
        let Attempt { outcome, note } = attempt(&client(&provider, json!({"stream": true})));
        assert!(outcome.is_ok_and(|action| action.to_string() == "99") && note.usage.output_tokens > 1000);
    }
}

#[test]
fn a_pause_in_the_body_is_obeyed() {
    let details = json!([{"@type": "RetryInfo", "retryDelay": "90s"}]);
    let provider = StandIn::scripted(vec![Answer::json(429, &json!([{"error": {"details": details}}]))]);
    assert_eq!(outcome(&client(&provider, json!({}))), Err(Cause::Transport));
    assert_eq!(provider.requests().len(), 1, "the pause outlasts the deadline");
}

#[test]
fn what_is_not_reported_is_estimated() {
    let usage = |answer, settings| attempt(&client(&StandIn::scripted(vec![answer]), settings)).note.usage;
    let unreported =
        usage(Answer::json(200, &json!({"choices": [{"message": {"content": NINES}}]})), json!({}));
    assert!(unreported.input_tokens > 500 && (10..40).contains(&unreported.output_tokens), "{unreported:?}");
    let timed_out = usage(Answer::Trickle, json!({"deadline": 0.5}));
    assert!(timed_out.input_tokens > 500 && timed_out.output_tokens >= 1000, "{timed_out:?}");
    assert_eq!(usage(refusal(400, "No"), json!({})).tokens(), 0);
}

#[test]
fn a_meter_can_stop_a_move_between_its_requests() {
    struct Allowance(Cell<u64>);

    impl Meter for Allowance {
        fn admit(&self) -> bool {
            self.0.get() > 0
        }

        fn settle(&self, usage: Usage) {
            self.0.set(self.0.get().saturating_sub(usage.tokens()));
        }
    }

    let provider = StandIn::scripted(vec![Answer::text("4 4")]);
    let (table, seat) = table();
    let client = client(&provider, json!({"corrections": 10}));
    let attempt = client.metered_attempt(
        &table.info_state(seat),
        "",
        Lang::En,
        &mut Rng::new(0),
        &Allowance(200.into()),
    );
    assert_eq!((provider.requests().len(), attempt.note.usage.tokens()), (2, 214));
}

#[test]
fn a_rejected_key_is_sent_once() {
    for status in [401, 402] {
        let provider = StandIn::scripted(vec![refusal(status, "Sorry")]);
        let client = client(&provider, json!({"key": "wrong-key"}));
        for _ in 0..3 {
            assert!(attempt(&client).outcome.is_err_and(|failure| failure.why.to_string().contains("Sorry")));
        }
        assert_eq!(provider.requests().len(), 1);
    }
}

#[test]
fn headers_are_sent_to_their_server_alone_and_never_shown() {
    let elsewhere = StandIn::scripted(vec![Answer::text(NINES)]);
    let location = format!("location: {}\r\n", elsewhere.url);
    let provider = StandIn::scripted(vec![Answer::Http(307, location, "moved, gateway-pass".into())]);
    let headers = json!({"X-Gateway": "gateway-pass", "Authorization": "Token other"});
    let client = client(&provider, json!({"key": "unused", "headers": headers}));
    let why = attempt(&client).outcome.err().unwrap().why.to_string();
    assert!(
        why.contains("moved, [key]") && !format!("{:?}", client.model()).contains("gateway-pass"),
        "{why}"
    );
    let head = provider.requests().remove(0).head;
    assert!(
        head.contains("x-gateway: gateway-pass") && head.contains("token other") && !head.contains("unused")
    );
    assert!(elsewhere.requests().is_empty());
}

#[test]
fn a_socks_proxy_carries_the_request() {
    let provider = StandIn::scripted(vec![Answer::text(NINES)]);
    let target = provider.url.replace("http://", "");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let proxy = format!("socks5h://{}", listener.local_addr().unwrap());
    // SOCKS5 without a password, as in RFC 1928. Whatever name it is given, it connects to the provider.
    let relay = std::thread::spawn(move || {
        let mut inside = listener.accept().unwrap().0;
        inside.read_exact(&mut [0; 3]).unwrap();
        inside.write_all(&[5, 0]).unwrap();
        let mut request = [0; 7 + "model.invalid".len()];
        inside.read_exact(&mut request).unwrap();
        inside.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).unwrap();
        let mut outside = TcpStream::connect(target).unwrap();
        let mut from = inside.try_clone().unwrap();
        let mut to = outside.try_clone().unwrap();
        std::thread::spawn(move || std::io::copy(&mut from, &mut to));
        std::io::copy(&mut outside, &mut inside).unwrap();
        request
    });
    let model = serde_json::from_value(json!({"url": "http://model.invalid", "proxy": proxy})).unwrap();
    assert_eq!(outcome(&Client::new(model, None).unwrap()), Ok("99".into()));
    assert_eq!(&relay.join().unwrap()[5..18], b"model.invalid");
}
