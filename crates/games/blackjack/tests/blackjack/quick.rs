//! A differential test of `QuickRound` against the rules.

use qipai_blackjack::{Blackjack, QuickRound};
use qipai_engine::{Decision, Game, Random, Rng, Seat, Table, Turn};
use qipai_parts::{ActionMask, Encode, suite};

/// The number of a split in the encoding.
const SPLIT: usize = 3;

const RULES: [&[&str]; 6] = [
    &["penetration=0"],
    &["penetration=0", "decks=1", "late_surrender=true", "dealer_hits_soft_17=true"],
    &["preset=tutorial", "win_pays=2"],
    &["preset=gymnasium"],
    &["decks=infinite", "naturals=totals", "max_hands=3", "double_after_split=false", "late_surrender=true"],
    &["decks=infinite", "naturals=player", "max_hands=2", "double_any_two=false", "natural_pays=1.2"],
];

#[test]
fn a_quick_round_is_the_referees_at_every_step() {
    for rules in RULES {
        let setup = Blackjack::for_agents(*suite::table::<Blackjack>(rules).setup());
        assert!(QuickRound::suits(&setup.options));
        for seed in 0..20_000 {
            compare(Table::new(setup).unwrap(), seed);
        }
    }
}

fn compare(mut table: Table<Blackjack>, seed: u64) {
    let options = table.setup().options;
    let mut round = QuickRound::default();
    let mut quick_rng = Rng::new(seed);
    let mut table_rng = Rng::new(seed);
    let mut choices = Rng::new(!seed);
    round.deal(&options, &mut quick_rng);
    loop {
        while table.turn() == Turn::Chance {
            table.deal(&mut table_rng).unwrap();
        }
        let view = table.info_state(Seat(0)).view;
        let mut quick = [0; 9];
        let mut refereed = [0; 9];
        let mut legal = [ActionMask::default(), ActionMask::default()];
        round.observe(&mut quick);
        round.legal(&options, &mut legal[0]);
        Blackjack::observe(&view, &(), std::iter::empty(), &mut refereed);
        Blackjack::legal(&view, 0, &mut legal[1]);
        let [numbers, allowed] = legal.map(|legal| legal.iter().collect::<Vec<_>>());
        let result = (table.turn() == Turn::Over).then(|| table.game().score(Seat(0)));
        assert_eq!((quick, &numbers, round.result()), (refereed, &allowed, result), "{view:?}");
        if result.is_some() {
            return;
        }
        // Splits are rare, so most are taken.
        let any = numbers[choices.below(numbers.len() as u32) as usize];
        let number = if numbers.contains(&SPLIT) && choices.below(4) > 0 { SPLIT } else { any };
        round.act(number, &options, &mut quick_rng);
        table.decide(Seat(0), Decision::plain(Blackjack::action(&view, 0, number))).unwrap();
    }
}
