//! Runs the evaluator or the equity sampler, here or in the `pokers` crate, for `benchmarks/run.py` to time.
//! It prints how much work it did.
//!
//! `cargo run --release -p qipai-holdem --example beside_pokers -- qipai|pokers evaluations|equity`

use std::hint::black_box;

use qipai_engine::{Card, Rng};
use qipai_holdem::{Board, Equity, Range, Strength};

const PASSES: u64 = 2000;
const RANGES: [&str; 2] = ["QQ+,AKs", "random"];

/// Evaluates random hands of seven cards, each from scratch, and returns how many.
fn evaluations<T>(evaluate: impl Fn(&[Card; 7]) -> T) -> u64 {
    let mut rng = Rng::new(1);
    let mut deal = |mut used: u64| [(); 7].map(|()| Card::draw(&mut used, &mut rng));
    let hands: Vec<[Card; 7]> = (0..100_000).map(|_| deal(0)).collect();
    for _ in 0..PASSES {
        for hand in &hands {
            black_box(evaluate(hand));
        }
    }
    PASSES * hands.len() as u64
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let done = match words.join(" ").as_str() {
        "qipai evaluations" => evaluations(|hand| Strength::of(hand)),
        "pokers evaluations" => evaluations(|hand| {
            hand.iter()
                .fold(pokers::Hand::default(), |sum, card| sum + pokers::CARDS[card.index()])
                .evaluate()
        }),
        "qipai equity" => {
            let ranges = RANGES.into_iter().map(Range::parse).collect::<Result<Vec<_>, _>>()?;
            Equity::of(&ranges, Board::default(), 20_000_000, 1)?.showdowns
        }
        "pokers equity" => {
            let ranges = pokers::HandRange::from_strings(RANGES.map(String::from).into());
            // With any looser target for its error, `pokers` would stop after its first batch.
            let found = pokers::approx_equity(&ranges, 0, 0, 1, 0.00003, Default::default(), |_| {});
            found.map_err(|error| format!("{error:?}"))?.eval_count
        }
        _ => return Err("name qipai or pokers, and then evaluations or equity".into()),
    };
    println!("{done}");
    Ok(())
}
