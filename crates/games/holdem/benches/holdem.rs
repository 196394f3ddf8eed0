//! Times equity calculations, whole hands and the coach: `cargo bench -p qipai-holdem`.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use qipai_engine::{Game, Rng, Seat, Seats};
use qipai_holdem::{Board, Equity, Holdem, Range};
use qipai_parts::{Bots, Coach, CoachRequest, CoachStyle, Positions, suite};
use serde_json::json;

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
        let mut table = suite::table::<Holdem>(&[]);
        let mut bot = Holdem::bot(name).unwrap();
        table.set_bookkeeping(if bot.reads_memory() { Seats::all(6) } else { Seats::NONE }, false);
        let setup = table.setup().clone();
        let mut rng = Rng::new(0);
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                table.begin(&setup).unwrap();
                suite::play_out(&mut table, &mut rng, |info, rng| bot.decide(info, rng));
                table.game().score(Seat(0))
            });
        });
    }
}

fn coach(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("coach");
    group.sample_size(10);
    let limps = "p3 cc,p4 cc,p5 cc,p6 cc,p7 cc,p8 cc,p9 cc,p1 cc,p2 cc";
    let flop = "d dh p1 AsQd,p2 cbr 250,p1 cc,d db Qh7h2c";
    // The coach keeps its solutions, so the example `estimates` times those.
    let request = CoachRequest { is_quick: true, ..CoachRequest::in_style(CoachStyle::Gto) };
    for (name, seats, actions) in [
        ("nine-handed open", 9, "d dh p3 AsQd".into()),
        ("heads-up flop, estimated", 2, flop.into()),
        ("nine-way flop", 9, format!("d dh p1 AsQd,{limps},d db Qh7h2c")),
    ] {
        let actions: Vec<&str> = actions.split(',').collect();
        let position = json!({"blinds_or_straddles": [50, 100], "starting_stacks": vec![10_000; seats], "actions": actions});
        let (table, seat) = Holdem::reconstruct(position.as_object().unwrap()).unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| Holdem::advise(&table.info_state(seat), &request))
        });
    }
}

criterion_group!(benches, coach, equity, whole_hands);
criterion_main!(benches);
