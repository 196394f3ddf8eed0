//! What `qipai stats --json` prints. `docs/tracker.md` lists the fields.

use qipai_catalog::Place;
use qipai_holdem::tracker::{Figures, GameType, Group, Report, Stat, TrackedHand, TrackedPlayer};
use serde_json::{Value, json};

use crate::collection::LeftOut;

/// A statistic's name in JSON and in flags.
pub(super) fn stat_key(stat: Stat) -> String {
    json!(stat).as_str().unwrap_or_default().into()
}

/// The first report is the object itself. Tournaments that follow cash games stand apart, under `tournaments`.
pub(super) fn reports(reports: &[(GameType, Report)], left_out: &LeftOut, without_player: u64) -> Value {
    let mut objects = reports.iter().map(|(game_type, one)| report(*game_type, one));
    let mut object = objects.next().unwrap_or_default();
    if let Some(tournaments) = objects.next() {
        object["tournaments"] = tournaments;
    }
    object["left_out"] = json!({
        "hands": left_out.hands, "files": left_out.files, "repeats": left_out.repeats, "without_player": without_player,
    });
    object
}

fn report(game_type: GameType, report: &Report) -> Value {
    let groups =
        |groups: &[Group]| groups.iter().map(|group| with_shares(json!(group), &group.figures)).collect();
    let mut object = with_shares(json!(report.total), &report.total);
    object["game_type"] = json!(game_type);
    object["names"] = json!(report.names);
    object["positions"] = groups(&report.positions);
    object["stakes"] = groups(&report.stakes);
    object["sites"] = groups(&report.sites);
    object["dates"] = groups(&report.dates);
    object["opponents"] = json!(report.opponents);
    object["opponent_count"] = json!(report.opponent_count);
    object["graph"] = json!(report.graph);
    object
}

/// Adds each statistic as a share of 1, which is null where there was no chance.
fn with_shares(mut object: Value, figures: &Figures) -> Value {
    for (&stat, sample) in &figures.samples {
        object[stat_key(stat)] = json!(sample.share());
    }
    object
}

pub(super) fn hand(place: Place<'_>, hand: &TrackedHand, player: &TrackedPlayer) -> Value {
    json!({
        "file": place.file.to_string_lossy(), "hand": place.in_file, "game_type": hand.game_type, "site": hand.site,
        "time": hand.time, "stakes": hand.stakes, "player": player.name, "position": player.position,
        "cards": player.hole, "board": hand.board, "pot": player.pot, "result": player.result,
        "all_in_result": player.all_in_result,
    })
}
