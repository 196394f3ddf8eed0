//! How matches compare players at Hold'em: in big blinds, with an all-in counted at its expected value.

use qipai_engine::{Card, Entry, Game, Random, Rng, Seat, Seats, Table, Words};
use qipai_parts::{Anchors, KnownOpponent, ScoreRange, Scoring, StrengthScale};

use crate::cards::{CardSet, card_bits};
use crate::rules::{Holdem, Pot, SeatSetup, Setup};
use crate::types::MAX_SEATS;

/// An all-in before the flop is valued on this many random boards. They leave a 2,000th of its variance, and
/// take a 1,000th of the time that enumeration would.
const SAMPLES: usize = 2000;

impl Scoring for Holdem {
    const SCORE_RANGE: ScoreRange = ScoreRange::Stack;
    const ANCHORS: Option<Anchors> =
        Some(Anchors { scale: StrengthScale::Score, strengths: [-4.9, -0.43, 0.0] });
    const ROLES: &'static [Words] = &[Words("With the button", "有庄位"), Words("Without it", "无庄位")];

    fn first_role(&self) -> Option<Seat> {
        Some(self.public().button)
    }

    /// The button moves on, and everyone has the first stack again.
    fn next_in_sitting(setup: &Setup) -> Setup {
        let seats = setup.seats.iter().map(|seat| SeatSetup { blind: 0, ..*seat }).collect();
        Setup { buy_ins: setup.buy_ins.clone(), ..Setup::after(setup.rules, seats, setup.big, Seats::NONE) }
    }

    /// The side gives up all that it has put in.
    fn forfeit(&self, side: Seats) -> i64 {
        -side.iter().map(|seat| self.public().seat(seat).paid).sum::<i64>()
    }

    fn luck(
        start: &Table<Self>,
        steps: &[Entry<Self>],
        side: Seats,
        opponent: Option<KnownOpponent<'_, Self>>,
        rng: &mut Rng,
    ) -> f64 {
        crate::luck::luck(start, steps, side, opponent, rng)
    }

    fn stacks(setup: &Setup) -> Vec<i64> {
        setup.seats.iter().map(|seat| seat.stack).collect()
    }

    fn top_up(setup: &mut Setup, seat: Seat) -> bool {
        setup.top_up(seat)
    }

    fn stake(setup: &Setup) -> Option<i64> {
        Some(setup.rules.big_blind)
    }

    fn tail_score(setup: &Setup) -> i64 {
        setup.buy_ins.iter().copied().max().unwrap_or(setup.rules.stack)
    }

    fn expected_scores(&self, rng: &mut impl Random) -> Option<Vec<f64>> {
        all_in_ev(self, SAMPLES, rng)
    }
}

/// Returns each seat's expected score at the moment of the all-in, with each pot shared by equity, or `None`
/// if the hand had no all-in before the river. Folded cards stay out of the deck, as they did in play. Before
/// the flop it deals `samples` boards, and later it deals them all.
pub(crate) fn all_in_ev(game: &Holdem, samples: usize, rng: &mut impl Random) -> Option<Vec<f64>> {
    let public = game.public();
    let shared = &public.boards[0][..usize::from(public.all_in_at?)];
    let used = game.holes.iter().flatten().fold(card_bits(shared), |used, hole| used | hole.bits());
    let pots = public.pots();
    let board = CardSet::default().with(shared);
    let mut won = [0.0; MAX_SEATS];
    let mut boards = 0.0;
    let mut show_down = |rest: &[Card]| {
        let board = board.with(rest);
        let mut strengths = [None; MAX_SEATS];
        for seat in public.live.iter() {
            strengths[seat] = game.holes[seat].map(|hole| board.with(&hole.0).strength());
        }
        for &Pot { chips, eligible } in &pots {
            let best = eligible.iter().map(|seat| strengths[seat]).max().flatten();
            let winners: Seats = eligible.iter().filter(|&seat| strengths[seat] == best).collect();
            for seat in winners.iter() {
                won[seat] += chips as f64 / winners.len() as f64;
            }
        }
        boards += 1.0;
    };
    let deck: Vec<Card> = Card::all().filter(|card| used & card.bit() == 0).collect();
    match shared.len() {
        4 => {
            for &river in &deck {
                show_down(&[river]);
            }
        }
        3 => {
            for (at, &river) in deck.iter().enumerate() {
                for &turn in &deck[..at] {
                    show_down(&[turn, river]);
                }
            }
        }
        _ => {
            for _ in 0..samples {
                let mut used = used;
                show_down(&[(); 5].map(|()| Card::draw(&mut used, rng)));
            }
        }
    }
    let expected = |seat: Seat| won[seat] / boards - public.seat(seat).paid as f64;
    Some(Seat::all(game.seats()).map(expected).collect())
}
