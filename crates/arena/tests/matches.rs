use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::atomic::AtomicBool;

use qipai_arena::{Entrant, Match, Report};
use qipai_doudizhu::DouDizhu;
use qipai_engine::{Bots, Dice, Seats, suite};

fn play(bots: &[&'static str], deals: u64, seed: u64, threads: usize) -> Report {
    let entrant =
        |&name: &&'static str| -> Entrant<DouDizhu> { Box::new(move || DouDizhu::bot(name).unwrap()) };
    let setup = *suite::table::<DouDizhu>(&["bidding=none"]).setup();
    let entrants = bots.iter().map(entrant).collect();
    Match::<DouDizhu> { setup, entrants, deals, seed, threads }.run(&|_| {}, &AtomicBool::new(false)).unwrap()
}

#[test]
fn threads_do_not_change_the_result() {
    let report = play(&["medium", "random"], 200, 1, 1);
    assert_eq!(report, play(&["medium", "random"], 200, 1, 3));
    assert_ne!(report, play(&["medium", "random"], 200, 2, 1));
    assert_eq!((report.deals, report.games, report.verdict), (200, 400, Some(0)));
}

#[test]
fn pairing_cancels_the_luck_of_the_deal() {
    let standing = play(&["medium", "medium"], 100, 0, 2).players.remove(0);
    assert_eq!((standing.mean, standing.ci95, standing.win_rate), (0.0, Some([0.0; 2]), 0.5));
}

#[test]
fn three_players_all_meet() {
    let report = play(&["random", "medium", "easy"], 300, 0, 2);
    assert_eq!((report.games, report.verdict), (1800, Some(1)));
    assert!(report.players.iter().map(|player| player.mean).sum::<f64>().abs() < 1e-9);
}

#[test]
fn equals_are_told_apart_about_one_time_in_twenty() {
    let verdicts =
        (0..300).filter(|&seed| play(&["random", "random"], 40, seed, 1).verdict.is_some()).count();
    assert!((4..=27).contains(&verdicts), "{verdicts} of 300");
}

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes on to the system allocator unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_warm_table_and_bot_allocate_nothing() {
    check_allocations::<DouDizhu>(&[]);
    check_allocations::<qipai_holdem::Holdem>(&[]);
    check_allocations::<qipai_junqi::Junqi>(&["seats=2", "quiet=1"]);
    check_allocations::<qipai_twenty48::Twenty48>(&["stop_at=128"]);
}

fn check_allocations<G: Bots>(rules: &[&str]) {
    for name in G::BOTS {
        let (mut table, mut bot) = (suite::table::<G>(rules), G::bot(name).unwrap());
        let setup = table.setup().clone();
        table.keep(Seats::all(table.game().seats()), false);
        let allocations = [(); 2].map(|()| {
            let (mut dice, before) = (Dice::new(1), ALLOCATIONS.get());
            table.begin(&setup).unwrap();
            suite::play_out(&mut table, &mut dice, |seen, dice| bot.decide(seen, dice));
            ALLOCATIONS.get() - before
        });
        assert_eq!(allocations[1], 0, "{name}");
    }
}
