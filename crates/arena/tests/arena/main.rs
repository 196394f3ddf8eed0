//! Matches between bots. Those with models and programs are tested through the command line.

mod allocations;
mod bot_versions;
mod error_rates;
mod exams;
mod folders;
mod growth;
mod leaderboards;
mod luck;
mod pairing;

use std::path::Path;

use qipai_arena::{Contestant, Deal, Match, MatchDir, MatchWriter, Plan, Report, Results, RunOptions};
use qipai_catalog::{Entrant, MOVE_TIME};
use qipai_engine::Rules;
use qipai_parts::Playable;

fn plan<G: Playable>(bots: &[&'static str], rules: &[&str], deals: u64, seed: u64) -> Plan {
    let entrants: Vec<Entrant> = bots.iter().map(|name| Entrant::Bot(name)).collect();
    let players = bots.iter().zip(&entrants).map(|(name, entrant)| Contestant::new::<G>(name, entrant));
    let mut plan =
        Plan::new::<G>(&Rules::parse(G::RULES, rules).unwrap(), players.collect(), deals, seed).unwrap();
    plan.identify::<G>(&entrants, MOVE_TIME).unwrap();
    plan
}

fn run<G: Playable>(results: Results, options: RunOptions, folder: Option<&MatchWriter>) -> Report {
    let bot = |player: &Contestant| Entrant::Bot(qipai_catalog::bot_name::<G>(&player.name).unwrap());
    let entrants = results.plan().players.iter().map(bot).collect();
    let game_match = Match::<G>::new(results, entrants, options, folder, &|why| panic!("{why}")).unwrap();
    let (results, halted) = game_match.play(|_| {});
    assert_eq!(halted, None);
    results.report()
}

fn play<G: Playable>(plan: &Plan, threads: usize) -> Report {
    run::<G>(Results::new(plan.clone()), RunOptions { threads: Some(threads), ..RunOptions::default() }, None)
}

fn play_in<G: Playable>(path: &Path, plan: &Plan, keeps_records: bool) -> Report {
    let (folder, results) = MatchWriter::open(path, plan.clone(), false).unwrap();
    run::<G>(results, RunOptions { keeps_records, ..RunOptions::default() }, Some(&folder))
}

fn deals_in(path: &Path) -> Vec<Deal> {
    let mut deals = Vec::new();
    MatchDir::open(path)
        .unwrap()
        .read(|deal| {
            deals.push(deal);
            Ok(())
        })
        .unwrap();
    deals.sort_by_key(|deal| deal.number);
    deals
}
