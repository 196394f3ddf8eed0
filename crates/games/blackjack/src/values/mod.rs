//! The exact value of each action, from the cards that are left.
//!
//! Inside this module a value is the profit on one chip, counted as 0 wherever the dealer's peek would have found
//! a natural. That lets the hole card be drawn last. Dividing by the chance of getting past the peek gives the
//! value that the player faces.

mod chart;
mod dealer;
mod odds;
mod plan;
mod unseen;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

pub use self::chart::{Cell, Chart, Row};
use self::plan::Plan;
use self::unseen::Unseen;
use crate::rules::settle::Showing;
use crate::rules::{Action, CHIP, Dealt, HandValue, Naturals, Options, Outcome, View};

/// The caches are emptied at this many entries, which is about 100 MB.
const MAX_CACHED: usize = 1_400_000;

/// A hand against an up card. The order in which its cards came makes no difference.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spot {
    unseen: Unseen,
    up: u8,
    count: HandValue,
}

impl Spot {
    #[inline]
    fn draws(self) -> impl Iterator<Item = (u8, f64, Spot)> {
        let after = move |points, unseen| Spot { unseen, up: self.up, count: self.count.plus(points) };
        self.unseen.draws().map(move |(points, chance, unseen)| (points, chance, after(points, unseen)))
    }
}

/// Works out values for one table's rules, and remembers them.
pub struct Calculator {
    options: Options,
    dealer: FxHashMap<(Unseen, u8), [f64; 7]>,
    hits: FxHashMap<Spot, f64>,
    splits: FxHashMap<(Spot, u8), f64>,
}

impl Calculator {
    pub fn new(options: &Options) -> Calculator {
        let (dealer, hits, splits) = Default::default();
        Calculator { options: *options, dealer, hits, splits }
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    /// The expected profit of each legal action on the active hand, in initial bets.
    pub(crate) fn values(&mut self, view: &View) -> ArrayVec<(Action, f64), 5> {
        let (spot, spare_hands) = self.enter(view);
        let past_peek = self.past_peek(spot).max(f64::MIN_POSITIVE);
        view.plays()
            .map(|action| (action, self.value(spot, action, view.has_natural(), spare_hands) / past_peek))
            .collect()
    }

    /// The legal action of the highest value.
    pub(crate) fn best(&mut self, view: &View) -> Action {
        best_of(self.values(view)).0
    }

    /// The expected profit of insurance, in initial bets.
    pub(crate) fn insurance(view: &View) -> f64 {
        (3.0 * Calculator::tens(view) - 1.0) / 2.0
    }

    /// The expected profit of a hand that is dealt but not yet bet on, before any peek.
    pub(crate) fn prospect(&mut self, view: &View) -> f64 {
        let (spot, _) = self.enter(view);
        self.dealt_value(spot, view.hand().pair().is_some(), None)
    }

    /// The expected profit of a round from a fresh shoe, with each hand played by its exact cards.
    pub fn best_return(&mut self) -> f64 {
        self.round(self.fresh(), None)
    }

    /// The same, played by a chart.
    pub fn chart_return(&mut self, chart: &Chart) -> f64 {
        self.round(self.fresh(), Some(chart))
    }

    fn enter(&mut self, view: &View) -> (Spot, u8) {
        if self.dealer.len() + self.hits.len() + self.splits.len() > MAX_CACHED {
            *self = Calculator::new(&self.options);
        }
        let unseen = Unseen::new(&self.options, &view.dealt);
        let spare_hands = self.options.max_hands - view.hands.len() as u8;
        (Spot { unseen, up: view.upcard_points(), count: view.hand().value() }, spare_hands)
    }

    fn fresh(&self) -> Unseen {
        Unseen::new(&self.options, &Dealt::default())
    }

    /// Every first two cards against `up`: their chance, and whether they are a pair.
    fn deals(shoe: Unseen, up: u8) -> impl Iterator<Item = (Spot, f64, bool)> {
        let unseen = shoe.without(up);
        Spot { unseen, up, count: HandValue::default() }.draws().flat_map(|(first, chance, spot)| {
            spot.draws().map(move |(second, more, spot)| (spot, chance * more, first == second))
        })
    }

    fn round(&mut self, shoe: Unseen, chart: Option<&Chart>) -> f64 {
        let mut sum = 0.0;
        for (up, share, _) in shoe.draws() {
            for (spot, chance, is_pair) in Calculator::deals(shoe, up) {
                sum += share * chance * self.dealt_value(spot, is_pair, chart);
            }
        }
        sum
    }

    /// What the rules allow on the first two cards.
    fn openings(&self, count: HandValue, is_pair: bool) -> impl Iterator<Item = Action> + use<> {
        let options = self.options;
        Action::PLAYS.into_iter().filter(move |action| match action {
            Action::Stand => true,
            _ if options.must_stand(count) || (count.total() == 21 && options.naturals == Naturals::Peek) => {
                false
            }
            Action::Split if !is_pair => false,
            &action => options.offers(action),
        })
    }

    /// The whole value of the first two cards, with what a dealer's natural takes.
    fn dealt_value(&mut self, spot: Spot, is_pair: bool, chart: Option<&Chart>) -> f64 {
        let (natural, spare_hands) = (spot.count.total() == 21, self.options.max_hands - 1);
        let openings = self.openings(spot.count, is_pair);
        let played = match chart {
            Some(chart) if !natural => {
                let openings: ArrayVec<Action, 5> = openings.collect();
                match chart.play(spot.up, spot.count, |action| openings.contains(&action)) {
                    Action::Split => self.split(spot, spare_hands, Some(chart)),
                    Action::Hit => self.follow(spot, false, Plan::Chart(chart), &mut FxHashMap::default()),
                    action => self.value(spot, action, natural, spare_hands),
                }
            }
            _ => best_of(openings.map(|action| (action, self.value(spot, action, natural, spare_hands)))).1,
        };
        played - if natural { 0.0 } else { 1.0 - self.past_peek(spot) }
    }

    fn value(&mut self, spot: Spot, action: Action, natural: bool, spare_hands: u8) -> f64 {
        match action {
            Action::Hit => self.hit(spot),
            Action::Double => self.double(spot),
            Action::Surrender => self.pays(Outcome::Surrender) * self.past_peek(spot),
            Action::Split => self.splits.get(&(spot, spare_hands)).copied().unwrap_or_else(|| {
                let value = self.split(spot, spare_hands, None);
                *self.splits.entry((spot, spare_hands)).or_insert(value)
            }),
            _ => self.show_down(spot, natural),
        }
    }

    #[inline]
    fn pays(&self, outcome: Outcome) -> f64 {
        self.options.pays(outcome) as f64 / CHIP as f64
    }

    /// The chance that a peek finds nothing.
    #[inline]
    fn past_peek(&self, spot: Spot) -> f64 {
        match (self.options.naturals, spot.up) {
            (Naturals::Peek, 1 | 10) => 1.0 - spot.unseen.chance(11 - spot.up),
            _ => 1.0,
        }
    }

    fn show_down(&mut self, spot: Spot, natural: bool) -> f64 {
        if spot.count.is_bust() {
            return -self.past_peek(spot);
        }
        let Spot { unseen, up, count } = spot;
        let chances =
            *self.dealer.entry((unseen, up)).or_insert_with(|| dealer::chances(&self.options, up, unseen));
        let player = Showing { total: count.total(), natural };
        let ends = dealer::ENDS.into_iter().zip(chances);
        ends.filter(|(dealer, _)| !(dealer.natural && self.options.naturals == Naturals::Peek))
            .map(|(dealer, chance)| chance * self.pays(self.options.compare(player, dealer)))
            .sum()
    }

    fn stand(&mut self, spot: Spot) -> f64 {
        self.show_down(spot, false)
    }

    fn double(&mut self, spot: Spot) -> f64 {
        spot.draws().map(|(_, chance, after)| 2.0 * chance * self.stand(after)).sum()
    }

    fn hit(&mut self, spot: Spot) -> f64 {
        self.hits.get(&spot).copied().unwrap_or_else(|| {
            let value = spot.draws().map(|(_, chance, after)| chance * self.hit_or_stand(after).1).sum();
            *self.hits.entry(spot).or_insert(value)
        })
    }

    fn hit_or_stand(&mut self, spot: Spot) -> (Action, f64) {
        let stand = (Action::Stand, self.stand(spot));
        if spot.count.is_bust() || self.options.must_stand(spot.count) {
            return stand;
        }
        // If standing beats winning with every card that does not bust, the rest need not be worked out.
        let at_best = |(_, chance, after): (u8, f64, Spot)| {
            let outcome = if after.count.is_bust() { Outcome::Bust } else { Outcome::Win };
            chance * self.pays(outcome) * self.past_peek(after)
        };
        if spot.draws().map(at_best).sum::<f64>() <= stand.1 {
            return stand;
        }
        best_of([stand, (Action::Hit, self.hit(spot))])
    }
}

/// The first of equals.
fn best_of(values: impl IntoIterator<Item = (Action, f64)>) -> (Action, f64) {
    let better = |best: (Action, f64), next: (Action, f64)| if next.1 > best.1 { next } else { best };
    values.into_iter().fold((Action::Stand, f64::NEG_INFINITY), better)
}
