//! Matches that gain deals and players.

use std::fs;

use qipai_arena::{MatchDir, MatchWriter, Plan, Report, Shard, merge};
use qipai_doudizhu::DouDizhu;
use tempfile::tempdir;

use crate::{play, play_in};

const BOTS: [&str; 4] = ["easy", "random", "medium", "random"];

fn plan(players: usize, deals: u64) -> Plan {
    crate::plan::<DouDizhu>(&BOTS[..players], &["bidding=none"], deals, 7)
}

fn means(report: &Report) -> Vec<f64> {
    report.players.iter().map(|player| player.score.mean).collect()
}

fn width(report: &Report) -> f64 {
    report.players[0].score.ci95.map(|[low, high]| high - low).unwrap()
}

#[test]
fn a_grown_match_has_the_means_and_the_records_of_one_played_at_once() {
    let grown = tempdir().unwrap();
    let at_once = tempdir().unwrap();
    play_in::<DouDizhu>(grown.path(), &plan(2, 20), true);
    play_in::<DouDizhu>(grown.path(), &plan(3, 20), true);
    let report = play_in::<DouDizhu>(grown.path(), &plan(4, 40), true);
    let whole = play_in::<DouDizhu>(at_once.path(), &plan(4, 40), true);
    assert_eq!((means(&report), report.moves), (means(&whole), whole.moves));
    assert_eq!(MatchDir::open(grown.path()).unwrap().read(|_| Ok(())).unwrap().report(), report);

    let record = |folder, deal, sides| {
        let dir = MatchDir::open(folder).unwrap();
        let game = dir.plan.pairings.iter().position(|pairing| *pairing == sides).unwrap();
        let (path, index) = dir.record(deal, game).unwrap();
        fs::read_to_string(path).unwrap().split("{\"qipai\"").nth(index + 1).unwrap().to_string()
    };
    for (deal, sides) in [(1, [1, 0]), (1, [2, 1]), (20, [0, 3]), (21, [3, 2])] {
        assert_eq!(record(grown.path(), deal, sides), record(at_once.path(), deal, sides));
    }
}

#[test]
fn more_deals_widen_the_intervals_and_more_players_do_not() {
    let [longer, larger] = [(3, 20), (2, 40)].map(|(players, deals)| {
        let folder = tempdir().unwrap();
        play_in::<DouDizhu>(folder.path(), &plan(players, deals), false);
        play_in::<DouDizhu>(folder.path(), &plan(3, 40), false);
        // A later run that adds nothing must remember it too.
        play_in::<DouDizhu>(folder.path(), &plan(3, 40), false)
    });
    let whole = play::<DouDizhu>(&plan(3, 40), 1);
    assert!(width(&longer) > 1.2 * width(&whole));
    assert_eq!(width(&larger), width(&whole));
}

#[test]
fn a_newcomer_who_meets_one_opponent_is_rated_among_all() {
    let folder = tempdir().unwrap();
    play_in::<DouDizhu>(folder.path(), &plan(2, 300), false);
    let mut grown = plan(3, 300);
    grown.keep_pairings_of(&[0]);
    let report = play_in::<DouDizhu>(folder.path(), &grown, false);
    assert_eq!((report.games, report.verdict), (1200, Some(2)));
    let [easy, random, medium] = [0, 1, 2].map(|index| report.players[index].rating.unwrap());
    assert!(random.ci95.unwrap()[1] < easy.mean && easy.mean < medium.ci95.unwrap()[0]);
    assert!((random.mean + easy.mean + medium.mean).abs() < 1e-6);
}

#[test]
fn a_newcomer_who_cannot_start_leaves_the_folder_as_it_was() {
    let folder = tempdir().unwrap();
    let report = play_in::<DouDizhu>(folder.path(), &plan(2, 10), false);
    let (writer, results) = MatchWriter::open(folder.path(), plan(3, 20), false).unwrap();
    assert_eq!((results.deals(), results.report().waiting), (0, 10));
    writer.abandon();
    assert_eq!(play_in::<DouDizhu>(folder.path(), &plan(2, 10), false), report);
}

#[test]
fn more_deals_that_cannot_start_leave_the_folder_as_it_was() {
    let folder = tempdir().unwrap();
    let report = play_in::<DouDizhu>(folder.path(), &plan(2, 10), false);
    MatchWriter::open(folder.path(), plan(2, 20), false).unwrap().0.abandon();
    assert_eq!(play_in::<DouDizhu>(folder.path(), &plan(2, 10), false), report);
}

#[test]
fn a_merge_keeps_the_deals_that_wait_for_a_newcomer() {
    let root = tempdir().unwrap();
    let shard = |players, index| Plan { shard: Some(Shard { index, count: 2 }), ..plan(players, 10) };
    let shards = [1, 2].map(|index| {
        let path = root.path().join(index.to_string());
        play_in::<DouDizhu>(&path, &shard(2, index), false);
        MatchWriter::open(&path, shard(3, index), false).unwrap();
        path
    });
    let merged = root.path().join("merged");
    assert_eq!(merge(&shards, &merged, false).unwrap().1.report().waiting, 10);
    assert_eq!(
        means(&play_in::<DouDizhu>(&merged, &plan(3, 10), false)),
        means(&play::<DouDizhu>(&plan(3, 10), 1))
    );
    let longer = MatchWriter::open(&shards[0], Plan { deals: 12, ..shard(3, 1) }, false);
    assert!(longer.err().unwrap().to_string().contains("merge the shards first"));
}
