use qipai_blackjack::{Blackjack, QuickRound};
use qipai_engine::{Decision, Game, Random, Rng, Seat, Table, Turn};
use qipai_parts::{ActionMask, Encode, suite};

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
        (0..20_000).for_each(|seed| compare(Table::new(setup).unwrap(), seed));
    }
}

fn compare(mut table: Table<Blackjack>, seed: u64) {
    let (options, mut round) = (table.setup().options, QuickRound::default());
    let (mut ours, mut theirs, mut choices) = (Rng::new(seed), Rng::new(seed), Rng::new(!seed));
    round.deal(&options, &mut ours);
    loop {
        while table.turn() == Turn::Chance {
            table.deal(&mut theirs).unwrap();
        }
        let (view, [mut quick, mut refereed]) = (table.info_state(Seat(0)).view, [[0; 9]; 2]);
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
        let number = if numbers.contains(&3) && choices.below(4) > 0 { 3 } else { any };
        round.act(number, &options, &mut ours);
        table.decide(Seat(0), Decision::plain(Blackjack::action(&view, 0, number))).unwrap();
    }
}
