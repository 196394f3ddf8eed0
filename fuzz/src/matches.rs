//! A match's folder and its reports. The plan, the ledger and the bills are set apart by form feeds.

use std::{fs, io};

use qipai_arena::{MatchDir, write_games};
use qipai_engine::Lang;
use serde_json::{Value, json};

use crate::samples::sample;

const FILES: [&str; 3] = ["match.json", "deals.jsonl", "bills.jsonl"];
const FORM_FEED: u8 = 12;

pub(crate) fn run(bytes: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    for (name, part) in FILES.iter().zip(bytes.split(|&byte| byte == FORM_FEED)) {
        fs::write(folder.path().join(name), part).unwrap();
    }
    let Ok(dir) = MatchDir::open(folder.path()) else { return false };
    assert_eq!(dir.admits(&dir.plan, true), Ok(()));
    let Ok(results) = dir.read(|_| Ok(())) else { return false };
    let report = results.report();
    let lang = Lang::ALL[bytes.len() % 2];
    report.files(lang);
    report.lines(lang);
    report.running_score(lang);
    write_games(&dir, io::sink()).is_ok()
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let stored = FILES.map(|name| sample(&format!("crates/qipai/tests/cli/match-v1/{name}")));
    let poker = |(players, key, value): (i64, &str, Value)| {
        let mut heading: Value = serde_json::from_slice(&stored[0]).unwrap();
        let plan = &mut heading["plan"];
        plan["game"] = json!("holdem");
        plan["deals"] = json!(6);
        plan[key] = value;
        plan["table"] = json!({"seats": 2, "decimals": 0, "big_blind": 2, "swing": 1});
        plan["players"] = (0..players).map(|player| json!({"name": player.to_string()})).collect();
        let deal = |deal: i64| {
            let game =
                |game: i64| json!({"scores": [deal - game, game - deal], "won": [true, false], "moves": 3});
            format!(
                "{}\n",
                json!({"deal": deal, "games": (0..players * (players - 1)).map(game).collect::<Value>()})
            )
        };
        format!("{heading}\x0c{}", (1..=3).map(deal).collect::<String>()).into_bytes()
    };
    let variants = [
        (2, "sequential", json!({"alpha": 0.05, "beta": 0.05, "margin": 9.5})),
        (2, "shard", json!({"index": 1, "count": 2})),
        (3, "all_in_equity", json!(true)),
    ];
    variants.map(poker).into_iter().chain([stored.join(&FORM_FEED)]).collect()
}
