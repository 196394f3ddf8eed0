//! The bidding and the doubling, which come between the deal and the first lead. A seat *speaks* when it
//! bids, calls, robs, doubles or declines to.

use qipai_engine::Seat;

use super::action::{Action, Illegal};
use super::setup::SEATS;
use super::view::{Phase, Public};

pub(crate) const MAX_BID: u8 = 3;

/// Where the bidding stands after a seat has spoken.
pub(crate) enum Auction {
    /// No landlord is to be appointed now: more seats must speak, or this was the doubling.
    Open,
    Landlord(Seat),
    NobodyBid,
}

impl Public {
    /// Adds what the seat to move may say, other than a pass.
    pub(crate) fn push_bids(&self, actions: &mut Vec<Action>) {
        match self.phase {
            Phase::Bidding => actions.extend((self.stake + 1..=MAX_BID).map(Action::Bid)),
            Phase::Calling => actions.push(Action::Call),
            Phase::Robbing => actions.push(Action::Rob),
            Phase::Doubling => actions.push(Action::Double),
            Phase::Dealing | Phase::Playing | Phase::Over => {}
        }
    }

    /// Takes a bid, a call, a rob, a double or a pass from the seat to move.
    pub(crate) fn speak(&mut self, action: Action) -> Result<Auction, Illegal> {
        let seat = self.turn;
        let phase = self.phase;
        match (phase, action) {
            (_, Action::Pass) => {}
            (Phase::Bidding, Action::Bid(points)) if points <= self.stake || points > MAX_BID => {
                return Err(Illegal::BadBid { highest: self.stake });
            }
            (Phase::Bidding, Action::Bid(points)) => {
                self.bidder = Some(seat);
                self.stake = points;
            }
            (Phase::Calling, Action::Call) => {
                self.caller = Some(seat);
                self.bidder = Some(seat);
                self.stake = 1;
                self.phase = Phase::Robbing;
            }
            (Phase::Robbing, Action::Rob) => {
                self.bidder = Some(seat);
                self.stake *= 2;
            }
            (Phase::Doubling, Action::Double) => self.doubled[seat] = true,
            _ => return Err(Illegal::WrongPhase(phase)),
        }
        self.spoken += 1;
        self.turn = seat.next(SEATS);
        if usize::from(self.spoken) < SEATS && action != Action::Bid(MAX_BID) {
            return Ok(Auction::Open);
        }
        Ok(match (phase, self.caller, self.bidder) {
            // The landlord speaks last, and then leads.
            (Phase::Doubling, ..) => {
                self.phase = Phase::Playing;
                self.turn = seat;
                Auction::Open
            }
            // A caller who has been robbed gets one more turn, to rob back.
            (_, Some(caller), Some(robber)) if robber != caller && seat != caller => {
                self.turn = caller;
                Auction::Open
            }
            (_, _, Some(bidder)) => Auction::Landlord(bidder),
            (_, _, None) => Auction::NobodyBid,
        })
    }
}
