//! `cargo bench -p qipai-holdem`

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use qipai_engine::{Bots, Dice, Game, Seat, Seats, suite};
use qipai_holdem::{Board, Equity, Holdem, Range};

fn equity(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("equity");
    group.sample_size(20);
    for (name, hands) in
        [("two hands, exact", ["AsAh", "KdKc"]), ("two ranges, 100,000 samples", ["QQ+,AKs", "20%"])]
    {
        let ranges = hands.map(|hand| Range::parse(hand).unwrap());
        group.bench_function(name, |bencher| {
            bencher.iter(|| Equity::of(&ranges, Board::default(), 100_000, 0))
        });
    }
}

fn whole_hands(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("six-handed hand");
    group.throughput(Throughput::Elements(1));
    for name in ["random", "hard"] {
        let (mut table, mut bot) = (suite::table::<Holdem>(&[]), Holdem::bot(name).unwrap());
        table.keep(if bot.remembers() { Seats::all(6) } else { Seats::NONE }, false);
        let (setup, mut dice) = (table.setup().clone(), Dice::new(0));
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                table.begin(&setup).unwrap();
                suite::play_out(&mut table, &mut dice, |seen, dice| bot.decide(seen, dice));
                table.game().score(Seat(0))
            });
        });
    }
}

criterion_group!(benches, equity, whole_hands);
criterion_main!(benches);
