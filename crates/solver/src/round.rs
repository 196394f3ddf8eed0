//! The betting on one street: which moves are legal, and which of them the tree offers.

use qipai_engine::{Message, message};

use crate::spot::{Chips, Move, Size, Spot};

/// After a bet and two raises, the only raise is all-in.
const SIZED_BETS: u8 = 3;
/// An abridged tree offers an all-in only if it adds no more than this many pots, on its first street and on the others.
const ABRIDGED_ALL_INS: [f64; 2] = [2.5, 1.1];
pub(crate) const RIVER: usize = 2;

/// How a street's betting ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// This player folded.
    Folded(usize),
    /// Both have put in the same, so the next card falls or the hands are shown.
    Matched,
}

/// The state of the betting at one node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    /// 0 for the flop, up to [`RIVER`].
    pub(crate) street: usize,
    /// The player to act. Player 0 is out of position.
    pub(crate) player: usize,
    /// What each player put in on earlier streets.
    pub(crate) earlier: Chips,
    /// What each has put in on this one.
    pub(crate) put_in: [Chips; 2],
    /// What each had left when this street began.
    pub(crate) stack: Chips,
    pub(crate) outcome: Option<Outcome>,
    /// How many bets and raises have been made.
    bets: u8,
    /// The least that a bet or a raise adds.
    min_raise: Chips,
}

impl Round {
    /// The start of a street. Players who are all-in have no betting to do.
    pub(crate) fn new(spot: &Spot, street: usize, earlier: Chips) -> Round {
        let stack = spot.stack - earlier;
        let outcome = (stack == 0).then_some(Outcome::Matched);
        Round {
            street,
            player: 0,
            earlier,
            put_in: [0; 2],
            stack,
            outcome,
            bets: 0,
            min_raise: spot.least_bet,
        }
    }

    /// The start of the street after this one, whose bets must be matched.
    pub(crate) fn next_street(&self, spot: &Spot) -> Round {
        let next = Round::new(spot, self.street + 1, self.spent(0));
        let can_bet = |player: usize| Round { player, ..next }.moves(spot).len() > 1;
        // Two checks that nobody chose would cost as much as real decisions.
        match spot.is_abridged && !can_bet(0) && !can_bet(1) {
            true => Round { outcome: Some(Outcome::Matched), ..next },
            false => next,
        }
    }

    /// All that the player has put in since the spot began.
    pub(crate) fn spent(&self, player: usize) -> Chips {
        self.earlier + self.put_in[player]
    }

    pub(crate) fn current_bet(&self) -> Chips {
        self.put_in[1 - self.player]
    }

    /// Returns the minimum total of a bet or a raise, or `None` if the opponent is all-in.
    fn min_total(&self) -> Option<Chips> {
        (self.current_bet() < self.stack).then(|| (self.current_bet() + self.min_raise).min(self.stack))
    }

    /// Checks that a move is legal here, and returns it with a bet above the stack made all-in.
    pub(crate) fn legal(&self, next: Move, spot: &Spot) -> Result<Move, Message> {
        let current_bet = spot.money(self.current_bet());
        Err(match (next, self.min_total()) {
            (Move::Deal(card), _) => message!(
                "{card} cannot fall before the betting has ended",
                "这一轮下注还没结束，不能发 {card}"
            ),
            (Move::Fold | Move::Call, _) if current_bet.units == 0 => {
                message!("nobody has bet, so check or bet", "还没有人下注，只能过牌或下注")
            }
            (Move::Check, _) if current_bet.units > 0 => {
                message!("a bet of {current_bet} cannot be checked", "面对 {current_bet} 的下注不能过牌")
            }
            (Move::BetTo(_), None) => message!("an all-in cannot be raised", "对手已全下，不能加注"),
            (Move::BetTo(total), Some(min_total)) if total < min_total => {
                let [least, given] = [min_total, total].map(|units| spot.money(units));
                message!(
                    "a bet or raise must come to at least {least}, not {given}",
                    "下注或加注至少要到 {least}，而不是 {given}"
                )
            }
            (Move::BetTo(total), _) => return Ok(Move::BetTo(total.min(self.stack))),
            _ => return Ok(next),
        })
    }

    /// Returns the state after `next`, which must have come from [`Round::legal`] or [`Round::moves`].
    pub(crate) fn after(mut self, next: Move) -> Round {
        let player = self.player;
        let current_bet = self.current_bet();
        match next {
            Move::Fold => self.outcome = Some(Outcome::Folded(player)),
            Move::Check if player == 0 => {}
            Move::Check | Move::Call => {
                self.put_in[player] = current_bet;
                self.outcome = Some(Outcome::Matched);
            }
            Move::BetTo(total) => {
                self.put_in[player] = total;
                self.min_raise = self.min_raise.max(total - current_bet);
                self.bets = self.bets.saturating_add(1);
            }
            Move::Deal(_) => unreachable!("a card is not a player's move"),
        }
        Round { player: 1 - player, ..self }
    }

    /// Lists the moves that the spot's sizes offer here, in sorted order.
    pub(crate) fn moves(&self, spot: &Spot) -> Vec<Move> {
        let sizes = &spot.sizes[self.street][self.player];
        let (mut moves, sizes) = match self.current_bet() {
            0 => (vec![Move::Check], &sizes.bets),
            _ => (vec![Move::Fold, Move::Call], &sizes.raises),
        };
        if let Some(min_total) = self.min_total() {
            let is_later = self.street + 3 > spot.board.len();
            let is_raised = || spot.line.iter().filter(|made| matches!(made, Move::BetTo(_))).count() > 1;
            let is_short = spot.is_abridged && (is_later || self.street == 0 && !is_raised());
            if self.bets < SIZED_BETS - u8::from(is_short) {
                moves.extend(
                    sizes
                        .iter()
                        .map(|&size| Move::BetTo(self.total_of(size, spot).clamp(min_total, self.stack))),
                );
            }
            let most = Size::Pot(ABRIDGED_ALL_INS[usize::from(is_later)]);
            if !spot.is_abridged || self.stack <= self.total_of(most, spot) {
                moves.push(Move::BetTo(self.stack));
            }
        }
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    fn total_of(&self, size: Size, spot: &Spot) -> Chips {
        let current_bet = self.current_bet();
        let pot_after_call = (spot.pot + 2 * (self.earlier + current_bet)) as f64;
        let share = match size {
            Size::Times(multiple) => return (multiple * current_bet as f64).round() as Chips,
            Size::Pot(share) => share,
            Size::Geometric(bets) => {
                // A bet of this share, once called, multiplies the pot by 1 + 2 share.
                let bets = bets.map_or((RIVER + 1 - self.street) as f64, f64::from);
                let growth = 1.0 + 2.0 * (self.stack - current_bet) as f64 / pot_after_call;
                (libm::pow(growth, 1.0 / bets) - 1.0) / 2.0
            }
        };
        current_bet + (share * pot_after_call).round() as Chips
    }
}
