//! Times the river solver on full ranges: `cargo bench -p qipai-holdem --bench solver`.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use qipai_holdem::{Board, Range, River};

fn full_ranges(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("river");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (board, stack) in [
        ("Kd9s7c4h2d", 100),
        ("Kd9s7c4h2d", 500),
        ("Kd9s7c4h2d", 2000),
        ("Kd9s7c4h2d", 5000),
        ("Kd9s7c4h2d", 10_000),
        ("JhTh9h5c2h", 500),
        ("8s8d3c3hAs", 500),
    ] {
        let river = River::new(Board::read(board).unwrap(), &[Range::any(), Range::any()], 100, stack);
        let solution = river.solve(River::TARGET).unwrap();
        assert!(solution.exploitability < River::TARGET);
        let name = format!("{board}, {} pots deep, {} iterations", stack / 100, solution.iterations);
        group.bench_function(name, |bencher| bencher.iter(|| river.solve(River::TARGET)));
    }
}

criterion_group!(benches, full_ranges);
criterion_main!(benches);
