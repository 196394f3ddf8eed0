//! Makes a table from a question's history. A question gives only what one seat knows, so a deal is made up that fits,
//! and the referee replays the history on it.

use qipai_engine::{Decision, Entry, Message, Notation, Seat, Step, Table, message};

use super::question::{CardText, LANDLORD, MAX_CARDS};
use crate::rules::{
    Action, Bidding, Cards, DECK_SIZE, Deal, DouDizhu, HAND_SIZE, Illegal, KITTY_SIZE, Options, Phase,
    Public, SEATS, Setup,
};
use crate::views::notation::read_move;

/// Every play sheds a card and is followed by at most two passes.
const MAX_MOVES: usize = SEATS * DECK_SIZE;

/// A table on which these moves have been made, starting with the landlord's first lead.
pub(super) fn reconstruct_play(
    seat: Seat,
    hand: Cards,
    kitty: Cards,
    history: &[CardText],
) -> Result<Table<DouDizhu>, Message> {
    let explain = |illegal| DouDizhu::explain(&illegal);
    if history.len() > MAX_MOVES {
        return Err(message!("a deal has at most {MAX_MOVES} moves", "一局最多 {MAX_MOVES} 步"));
    }
    let in_history = |at: usize| message!("history, move {}", "history 第 {} 步", at + 1);
    let history = history.iter().enumerate().map(|(at, CardText(text))| {
        // DouZero writes a pass as no cards.
        let text = if text.trim().is_empty() { "pass" } else { text };
        read_move(text, Phase::Playing, Cards::NONE).map_err(|problem| problem.at(&in_history(at)))
    });
    let history = history.collect::<Result<Vec<_>, _>>()?;

    let rules = Options { bidding: Bidding::None, ..Options::default() };
    let mut table = Table::<DouDizhu>::new(Setup { rules, totals: [0; SEATS] }).map_err(explain)?;
    let deal = fitting_deal(seat, hand, kitty, &history)?;
    table.step(Entry { step: Step::Chance(deal), note: None }).map_err(explain)?;
    for (at, (&action, mover)) in history.iter().zip(Seat::all(SEATS).cycle()).enumerate() {
        table
            .decide(mover, Decision::plain(action))
            .map_err(|illegal| explain(illegal).at(&in_history(at)))?;
    }
    match table.game().public {
        public if public.phase == Phase::Over => Err(explain(Illegal::WrongPhase(Phase::Over))),
        public if public.turn != seat => Err(explain(Illegal::NotYourTurn { turn: public.turn })),
        _ => Ok(table),
    }
}

/// A table on which these bids have been made, starting with seat 0. The kitty is known only once there is a
/// landlord.
pub(super) fn reconstruct_bidding(
    seat: Seat,
    hand: Cards,
    kitty: Option<Cards>,
    bids: &[String],
    rules: Options,
) -> Result<Table<DouDizhu>, Message> {
    let explain = |illegal| DouDizhu::explain(&illegal);
    // A landlord's hand already holds the kitty.
    let dealt = kitty.filter(|_| hand.len() == MAX_CARDS).map_or(hand, |kitty| hand.without(kitty));
    let known = dealt.checked_add(kitty.unwrap_or(Cards::NONE)).ok_or_else(|| explain(Illegal::BadDeal))?;
    let mut spare = (Cards::DECK - known).iter().map(|rank| Cards::of(rank, 1));
    let mut take = |count: u32| spare.by_ref().take(count as usize).sum();
    let hands = [0, 1, 2].map(|owner| if owner == seat.0 { dealt } else { take(HAND_SIZE) });
    let deal = Deal { hands, kitty: kitty.unwrap_or_else(|| take(KITTY_SIZE)), first: Seat(0), suits: None };
    let mut table =
        Table::<DouDizhu>::new(Setup { rules: Options { first: None, ..rules }, totals: [0; SEATS] })
            .map_err(explain)?;
    table.step(Entry { step: Step::Chance(deal), note: None }).map_err(explain)?;
    let is_closed = |phase| matches!(phase, Phase::Playing | Phase::Over);
    for (at, text) in bids.iter().enumerate() {
        let Public { phase, turn, .. } = table.game().public;
        let action =
            if is_closed(phase) { Err(bidding_is_over()) } else { read_move(text, phase, Cards::NONE) };
        action
            .and_then(|action| table.decide(turn, Decision::plain(action)).map_err(explain))
            .map_err(|problem| problem.at(&message!("bid {}", "bids 第 {} 项", at + 1)))?;
    }
    match table.game().public {
        public if is_closed(public.phase) => Err(bidding_is_over()),
        public if public.turn != seat => Err(explain(Illegal::NotYourTurn { turn: public.turn })),
        _ if table.game().hands[seat] != hand
            || table.game().public.landlord.is_some() != kitty.is_some() =>
        {
            Err(message!(
                "give the `kitty` once there is a landlord, and only then; the landlord's hand holds it",
                "确定地主之后才给出 `kitty`，且地主的手牌包含底牌"
            ))
        }
        _ => Ok(table),
    }
}

fn bidding_is_over() -> Message {
    message!("the bidding is over; ask with `history` instead", "叫牌已经结束，请改用 `history`")
}

/// A deal in which `seat` is left with `hand`, and every seat held what it has played.
fn fitting_deal(seat: Seat, hand: Cards, kitty: Cards, history: &[Action]) -> Result<Deal, Message> {
    let too_many = || {
        message!(
            "the hand, the kitty and the history need more than one deck",
            "手牌、底牌和出过的牌加起来超出了一副牌"
        )
    };
    if kitty.len() != KITTY_SIZE {
        return Err(message!("the kitty has 3 cards, not {}", "底牌应为 3 张，而不是 {} 张", kitty.len()));
    }
    let mut held = [Cards::NONE; SEATS];
    held[seat] = hand;
    for (action, mover) in history.iter().zip(Seat::all(SEATS).cycle()) {
        if let Action::Play(cards) = action {
            held[mover] = held[mover].checked_add(*cards).ok_or_else(too_many)?;
        }
    }
    let size = if seat == LANDLORD { MAX_CARDS } else { HAND_SIZE };
    if held[seat].len() != size {
        let total = held[seat].len();
        return Err(message!(
            "seat {seat} began with {size} cards, but its hand and its plays make {total}",
            "{seat} 号位起手应有 {size} 张，但手牌加上出过的牌是 {total} 张"
        ));
    }
    if seat == LANDLORD && !held[seat].contains(kitty) {
        return Err(message!(
            "the landlord neither holds nor has played the whole kitty",
            "地主的手牌和出过的牌里凑不齐底牌"
        ));
    }
    held[LANDLORD] = held[LANDLORD].without(kitty);
    let known = held.into_iter().try_fold(kitty, Cards::checked_add).ok_or_else(too_many)?;
    let mut spare = (Cards::DECK - known).iter().map(|rank| Cards::of(rank, 1));
    for (owner, cards) in held.iter_mut().enumerate() {
        let missing = HAND_SIZE.checked_sub(cards.len()).ok_or_else(|| {
            message!(
                "seat {owner} has played cards that it cannot have held",
                "{owner} 号位出过的牌超出了它可能持有的牌"
            )
        })?;
        *cards += spare.by_ref().take(missing as usize).sum();
    }
    Ok(Deal { hands: held, kitty, first: LANDLORD, suits: None })
}
