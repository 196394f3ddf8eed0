//! The matches that the command line has kept.

use std::fs;

use qipai_arena::{MatchIndex, merge};
use qipai_files::Home;
use serde_json::Value;

use crate::{OWNER, Room, people};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../qipai/tests/cli/match-v1");

#[tokio::test]
async fn only_the_owner_reads_a_match_and_its_prompts() {
    let room = Room::new();
    let elsewhere = tempfile::tempdir().unwrap();
    let (folder, results) = merge(&[SAMPLE.into()], elsewhere.path(), false).unwrap();
    folder.publish(&results.report(), qipai_engine::Lang::En).unwrap();
    MatchIndex::of(&Home(room.home.path().into())).add(elsewhere.path()).unwrap();

    let listed = room.get("/api/matches", OWNER).await;
    assert_eq!((&listed[0]["game"], &listed[0]["is_over"]), (&"blackjack".into(), &true.into()));
    let path = format!("/api/matches/{}", listed[0]["id"].as_str().unwrap());
    let paths = ["", "/report/json", "/deals/2?hand=1"].map(|rest| format!("{path}{rest}"));
    assert_eq!(room.get(&paths[0], OWNER).await["deals"][0]["has_record"], true);
    let stored: Value = serde_json::from_slice(&fs::read(format!("{SAMPLE}/report.json")).unwrap()).unwrap();
    assert_eq!(room.get(&paths[1], OWNER).await["players"][0]["mean"], stored["players"][0]["mean"]);
    let replay = room.get(&paths[2], OWNER).await;
    assert!(replay["exchanges"][0]["prompt"].as_str().unwrap().contains("stand"), "{replay}");

    let board = room.get("/api/leaderboard/index.html", OWNER).await["html"].to_string();
    assert!(board.contains("#/leaderboard/player-") && board.contains("Blackjack"), "{board}");

    let table = room.open(people("blackjack", 1)).await;
    for path in paths.iter().map(String::as_str).chain(["/api/matches"]) {
        assert!([401, 403].contains(&room.try_get(path, &table.tokens[0]).await.0), "{path}");
    }
    assert_eq!(room.try_get("/api/matches/..%2F..", OWNER).await.0, 404);
    assert_eq!(room.try_get(&format!("{path}/deals/99"), OWNER).await.0, 422);

    fs::write(elsewhere.path().join("match.json"), "{").unwrap();
    let problem = room.get("/api/matches", OWNER).await[0]["problem"].to_string();
    assert!(problem.contains("match.json: the file is damaged"), "{problem}");

    drop((folder, elsewhere));
    assert_eq!(room.get("/api/matches", OWNER).await, Value::Array(Vec::new()));
}
