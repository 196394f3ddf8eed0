//! Times move generation and whole games: `cargo bench -p qipai-doudizhu`.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use qipai_doudizhu::{Cards, DouDizhu, Play, for_each_play};
use qipai_engine::{Game, Rng, Seat, Seats};
use qipai_parts::{Bots, suite};

const HANDS: u64 = 1000;

fn move_generation(criterion: &mut Criterion) {
    let game = suite::table::<DouDizhu>(&[]).game().clone();
    let deals = (0..HANDS).map(|seed| game.sample_chance(&mut Rng::new(seed)));
    let hands: Vec<Cards> = deals.map(|deal| deal.hands[0] + deal.kitty).collect();
    let mut group = criterion.benchmark_group("moves from 20 cards");
    group.throughput(Throughput::Elements(HANDS));
    for (name, last) in [("lead", ""), ("over a pair", "55"), ("over a triple + single", "3555")] {
        let to_beat = Play::of(last.parse().unwrap()).ok();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                for &hand in &hands {
                    for_each_play(hand, black_box(to_beat), |play| _ = black_box(play));
                }
            });
        });
    }
}

fn whole_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("game without bidding");
    group.throughput(Throughput::Elements(1));
    for name in ["random", "medium"] {
        let mut table = suite::table::<DouDizhu>(&["bidding=none"]);
        table.set_bookkeeping(Seats::NONE, false);
        let setup = *table.setup();
        let mut bot = DouDizhu::bot(name).unwrap();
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

criterion_group!(benches, move_generation, whole_games);
criterion_main!(benches);
