//! What the whole table knows, and what one viewer sees besides.

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};

use super::cards::Cards;
use super::pattern::Play;
use super::setup::{Options, SEATS, Setup};
use super::suits::CardSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Dealing,
    /// Bidding points.
    Bidding,
    Calling,
    Robbing,
    Doubling,
    Playing,
    Over,
}

/// A shut-out, which doubles the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spring {
    /// 春天: the peasants played nothing.
    Spring,
    /// 反春: the landlord made only the opening play.
    Counter,
}

/// The public state: everything that all seats and spectators know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub rules: Options,
    /// The running score before this deal.
    pub totals: [i32; 3],
    pub phase: Phase,
    /// The seat to move. Once the deal is over, the seat that went out.
    pub turn: Seat,
    /// How many seats have spoken in this round of bidding or doubling.
    pub spoken: u8,
    /// The seat that called first, when the landlord is chosen by robbing.
    pub caller: Option<Seat>,
    /// Who would be landlord if the bidding ended now.
    pub bidder: Option<Seat>,
    pub landlord: Option<Seat>,
    /// The landlord's three extra cards. It is empty until they are shown.
    pub kitty: Cards,
    /// The base score: the highest bid, or 1 doubled for each rob.
    pub stake: u8,
    pub doubled: [bool; 3],
    /// How many bombs and rockets have been played.
    pub bombs: u8,
    /// How many cards each seat holds.
    pub left: [u8; 3],
    /// All the cards that each seat has played.
    pub played: [Cards; 3],
    /// How many plays each seat has made, passes aside.
    pub plays: [u8; 3],
    /// Each seat's latest move in this trick. A pass is `Some(Cards::NONE)`.
    pub latest: [Option<Cards>; 3],
    /// The play on top and its owner, unless the seat to move leads.
    pub to_beat: Option<(Seat, Play)>,
}

impl Public {
    pub(crate) fn new(setup: &Setup) -> Public {
        Public {
            rules: setup.rules,
            totals: setup.totals,
            phase: Phase::Dealing,
            turn: Seat(0),
            spoken: 0,
            caller: None,
            bidder: None,
            landlord: None,
            kitty: Cards::NONE,
            stake: 0,
            doubled: [false; 3],
            bombs: 0,
            left: [0; 3],
            played: [Cards::NONE; 3],
            plays: [0; 3],
            latest: [None; 3],
            to_beat: None,
        }
    }

    #[inline]
    pub(crate) fn top_play(&self) -> Option<Play> {
        self.to_beat.map(|(_, play)| play)
    }

    #[inline]
    pub(crate) fn same_side(&self, one: Seat, other: Seat) -> bool {
        (self.landlord == Some(one)) == (self.landlord == Some(other))
    }

    /// The landlord's role is 0, and the peasants follow in the order of play.
    #[inline]
    pub(crate) fn role(&self, seat: Seat) -> usize {
        (seat.index() + SEATS - self.landlord.unwrap_or_default().index()) % SEATS
    }

    /// Whether the play to beat is that of the mover's partner.
    pub(crate) fn partner_is_on_top(&self) -> bool {
        self.to_beat.is_some_and(|(owner, _)| self.same_side(owner, self.turn))
    }

    /// The seat that went out.
    pub fn winner(&self) -> Option<Seat> {
        (self.phase == Phase::Over && self.landlord.is_some()).then_some(self.turn)
    }

    pub(crate) fn spring(&self) -> Option<Spring> {
        let winner = self.winner().filter(|_| self.rules.spring)?;
        let landlord = self.landlord?;
        if winner == landlord {
            (self.plays.iter().sum::<u8>() == self.plays[landlord]).then_some(Spring::Spring)
        } else {
            (self.plays[landlord] == 1).then_some(Spring::Counter)
        }
    }

    /// What one peasant wins or loses before any seat's double: the stake, doubled for each bomb and for a
    /// spring.
    pub(crate) fn unit(&self) -> i64 {
        i64::from(self.stake) << (self.bombs + u8::from(self.spring().is_some()))
    }

    pub(crate) fn scores(&self) -> [i64; 3] {
        match self.winner() {
            Some(winner) => {
                self.settle(if self.landlord == Some(winner) { self.unit() } else { -self.unit() })
            }
            None => [0; 3],
        }
    }

    /// The scores if the landlord wins this `unit`. Each peasant settles with the landlord separately, so a double
    /// counts only between those two.
    pub(crate) fn settle(&self, unit: i64) -> [i64; 3] {
        let mut scores = [0; 3];
        if let Some(landlord) = self.landlord {
            for peasant in Seat::all(SEATS).filter(|&seat| seat != landlord) {
                let payment = unit << (u8::from(self.doubled[peasant]) + u8::from(self.doubled[landlord]));
                scores[landlord] += payment;
                scores[peasant] -= payment;
            }
        }
        scores
    }

    /// The running score, this deal included.
    pub(crate) fn running_totals(&self) -> [i32; 3] {
        let scores = self.scores();
        [0, 1, 2].map(|seat| self.totals[seat].saturating_add(scores[seat] as i32))
    }

    /// The kitty cards that the landlord must still hold.
    pub fn kitty_left(&self) -> Cards {
        self.landlord.map_or(Cards::NONE, |landlord| self.kitty.without(self.played[landlord]))
    }
}

/// The public state, and the hands that one viewer may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The viewer's seat, if they have one.
    pub seat: Option<Seat>,
    /// The hands that this viewer can see.
    pub hands: [Option<Cards>; 3],
    /// Which cards the viewer's seat holds, if the deal has suits.
    #[serde(default, skip_serializing_if = "CardSet::is_empty")]
    pub suited: CardSet,
    pub public: Public,
}

impl View {
    /// The viewer's own cards.
    #[inline]
    pub fn hand(&self) -> Cards {
        self.seat.and_then(|seat| self.hands[seat]).unwrap_or_default()
    }

    /// What a card counter shows: the other hands, and the kitty while it is face down.
    #[inline]
    pub fn unseen(&self) -> Cards {
        Cards::DECK - self.hand() - self.public.played.into_iter().sum()
    }
}
