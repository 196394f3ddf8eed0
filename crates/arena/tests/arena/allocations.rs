//! Matches between bots are fast because a move allocates nothing, which a counting allocator checks.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use qipai_doudizhu::DouDizhu;
use qipai_engine::{Rng, Seats};
use qipai_parts::{Bots, suite};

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
    // Where cards or ranks are hidden, `hard` thinks for milliseconds, over guesses or ranges whose sizes vary.
    for name in G::BOTS.iter().filter(|&&name| name != "hard" || G::ID == "2048") {
        let mut table = suite::table::<G>(rules);
        let mut bot = G::bot(name).unwrap();
        let setup = table.setup().clone();
        table.set_bookkeeping(Seats::all(table.game().seats()), false);
        let allocations = [(); 2].map(|()| {
            let mut rng = Rng::new(1);
            let before = ALLOCATIONS.get();
            table.begin(&setup).unwrap();
            suite::play_out(&mut table, &mut rng, |info, rng| bot.decide(info, rng));
            ALLOCATIONS.get() - before
        });
        assert_eq!(allocations[1], 0, "{name}");
    }
}
