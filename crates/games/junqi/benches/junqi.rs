//! `cargo bench -p qipai-junqi`

use criterion::{Criterion, criterion_group, criterion_main};
use qipai_engine::{Bots, Decision, Dice, Seats, Turn, suite};
use qipai_junqi::Junqi;

fn random_games(criterion: &mut Criterion) {
    let (mut table, mut bot, mut dice) =
        (suite::table::<Junqi>(&[]), Junqi::bot("random").unwrap(), Dice::new(0));
    table.keep(Seats::NONE, false);
    let setup = *table.setup();
    criterion.bench_function("a random game", |bencher| {
        bencher.iter(|| {
            table.begin(&setup).unwrap();
            suite::play_out(&mut table, &mut dice, |seen, dice| bot.decide(seen, dice));
        });
    });
}

/// In the middle of a game between `medium` bots.
fn one_move(criterion: &mut Criterion) {
    let (mut table, mut dice) = (suite::table::<Junqi>(&["dealt=true"]), Dice::new(0));
    table.deal(&mut dice).unwrap();
    let mover = |turn| {
        if let Turn::Awaiting(seats) = turn { seats.first().unwrap() } else { panic!("the game is over") }
    };
    for _ in 0..60 {
        let seat = mover(table.turn());
        let decision: Decision<Junqi> = Junqi::bot("medium").unwrap().decide(&table.seen(seat), &mut dice);
        table.decide(seat, decision).unwrap();
    }
    for name in ["medium", "hard"] {
        let (seen, mut bot) = (table.seen(mover(table.turn())), Junqi::bot(name).unwrap());
        criterion.bench_function(&format!("a move of {name}"), |bencher| {
            bencher.iter(|| bot.decide(&seen, &mut dice))
        });
    }
}

criterion_group!(benches, random_games, one_move);
criterion_main!(benches);
