//! Everything between the deal and the first lead.

use qipai_engine::Seat;

use super::action::{Action, Illegal};
use super::setup::SEATS;
use super::view::{Phase, Public};

const HIGHEST_BID: u8 = 3;

/// Where the bidding stands after a seat has spoken.
pub(crate) enum Auction {
    Open,
    Landlord(Seat),
    NobodyBid,
}

impl Public {
    /// What the seat to move may say, other than to pass.
    pub(crate) fn push_bids(&self, menu: &mut Vec<Action>) {
        match self.phase {
            Phase::Bidding => menu.extend((self.stake + 1..=HIGHEST_BID).map(Action::Bid)),
            Phase::Calling => menu.push(Action::Call),
            Phase::Robbing => menu.push(Action::Rob),
            Phase::Doubling => menu.push(Action::Double),
            Phase::Dealing | Phase::Playing | Phase::Over => {}
        }
    }

    /// Takes a bid, a call, a rob, a double or a pass from the seat to move.
    pub(crate) fn speak(&mut self, action: Action) -> Result<Auction, Illegal> {
        let (seat, phase) = (self.turn, self.phase);
        match (phase, action) {
            (_, Action::Pass) => {}
            (Phase::Bidding, Action::Bid(points)) if points <= self.stake || points > HIGHEST_BID => {
                return Err(Illegal::BadBid { highest: self.stake });
            }
            (Phase::Bidding, Action::Bid(points)) => (self.bidder, self.stake) = (Some(seat), points),
            (Phase::Calling, Action::Call) => {
                (self.caller, self.bidder, self.stake, self.phase) =
                    (Some(seat), Some(seat), 1, Phase::Robbing);
            }
            (Phase::Robbing, Action::Rob) => (self.bidder, self.stake) = (Some(seat), 2 * self.stake),
            (Phase::Doubling, Action::Double) => self.doubled[seat] = true,
            _ => return Err(Illegal::WrongPhase(phase)),
        }
        self.spoken += 1;
        self.turn = seat.next(SEATS);
        if usize::from(self.spoken) < SEATS && action != Action::Bid(HIGHEST_BID) {
            return Ok(Auction::Open);
        }
        Ok(match (phase, self.caller, self.bidder) {
            // The landlord speaks last, and then leads.
            (Phase::Doubling, ..) => {
                (self.phase, self.turn) = (Phase::Playing, seat);
                Auction::Open
            }
            (_, Some(caller), Some(robber)) if robber != caller && seat != caller => {
                self.turn = caller;
                Auction::Open
            }
            (_, _, Some(bidder)) => Auction::Landlord(bidder),
            (_, _, None) => Auction::NobodyBid,
        })
    }
}
