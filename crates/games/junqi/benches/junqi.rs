//! Times whole random games and single moves of the bots: `cargo bench -p qipai-junqi`.

use criterion::{Criterion, criterion_group, criterion_main};
use qipai_engine::{Decision, Rng, Seats, Turn};
use qipai_junqi::Junqi;
use qipai_parts::{Bots, suite};

fn random_games(criterion: &mut Criterion) {
    let mut table = suite::table::<Junqi>(&[]);
    let mut bot = Junqi::bot("random").unwrap();
    let mut rng = Rng::new(0);
    table.set_bookkeeping(Seats::NONE, false);
    let setup = *table.setup();
    criterion.bench_function("a random game", |bencher| {
        bencher.iter(|| {
            table.begin(&setup).unwrap();
            suite::play_out(&mut table, &mut rng, |info, rng| bot.decide(info, rng));
        });
    });
}

/// Times a decision in the middle of a game between `medium` bots.
fn one_move(criterion: &mut Criterion) {
    let mut table = suite::table::<Junqi>(&["dealt=true"]);
    let mut rng = Rng::new(0);
    table.deal(&mut rng).unwrap();
    let mover = |turn| {
        if let Turn::Awaiting(seats) = turn { seats.first().unwrap() } else { panic!("the game is over") }
    };
    for _ in 0..60 {
        let seat = mover(table.turn());
        let decision: Decision<Junqi> =
            Junqi::bot("medium").unwrap().decide(&table.info_state(seat), &mut rng);
        table.decide(seat, decision).unwrap();
    }
    for name in ["medium", "hard"] {
        let info = table.info_state(mover(table.turn()));
        let mut bot = Junqi::bot(name).unwrap();
        criterion.bench_function(&format!("a move of {name}"), |bencher| {
            bencher.iter(|| bot.decide(&info, &mut rng))
        });
    }
}

criterion_group!(benches, random_games, one_move);
criterion_main!(benches);
