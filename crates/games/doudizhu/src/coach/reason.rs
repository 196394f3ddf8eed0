//! What a club player would say for a move, or against it.

use qipai_engine::{Message, Words, message, tr};

use super::hand::bombs_out;
use super::split::split_hand;
use crate::bots::choice::Choice;
use crate::bots::medium::Situation;
use crate::rules::{Cards, Play, Rank, SEATS, View, for_each_play};

/// Explains the moves of the seat to play by rules of thumb. They only put words to a move, and play no part
/// in choosing it.
pub(super) struct Reasons<'a> {
    view: &'a View,
    situation: Situation<'a>,
}

impl<'a> Reasons<'a> {
    pub(super) fn new(view: &'a View) -> Reasons<'a> {
        Reasons { view, situation: Situation::of(view) }
    }

    /// The hand after the move.
    fn rest(&self, choice: Choice) -> Cards {
        self.view.hand() - choice.map_or(Cards::NONE, |play| play.cards)
    }

    fn plays_left(&self, choice: Choice) -> usize {
        split_hand(self.rest(choice)).len()
    }

    /// Whether the next seat is an opponent who could go out over what the choice leaves on top.
    fn lets_next_seat_out(&self, choice: Choice) -> bool {
        let public = &self.view.public;
        let next = public.turn.next(SEATS);
        let top = choice.or(public.top_play()).filter(|&play| self.situation.risks_the_deal(play));
        let can_answer = choice.is_some() || public.to_beat.is_some_and(|(owner, _)| owner != next);
        can_answer
            && !public.same_side(next, public.turn)
            && top.is_some_and(|play| play.cards.len() == u32::from(public.left[next]))
    }

    fn breaks_bomb(&self, play: Play) -> bool {
        let hand = self.view.hand();
        let bombs = hand.at_least(4).times(4)
            + if hand.contains(Cards::ROCKET) { Cards::ROCKET } else { Cards::NONE };
        !play.is_bomb() && bombs.without(play.cards) != bombs
    }

    /// A clause about what the move does.
    pub(super) fn merit(&self, choice: Choice) -> Message {
        let public = &self.view.public;
        let plays_left = self.plays_left(choice);
        let Some(play) = choice else {
            let mut can_beat = false;
            for_each_play(self.view.hand(), public.top_play(), |_| can_beat = true);
            return match (can_beat, public.partner_is_on_top()) {
                (false, _) => message!("nothing in your hand beats it", "要不起"),
                (_, true) => message!("leaves your partner on top", "让队友继续走"),
                (_, false) => message!("saves your cards for later", "留着牌等机会"),
            };
        };
        let next = public.turn.next(SEATS);
        let blocks_landlord =
            public.landlord == Some(next) && public.to_beat.is_some() && play.cards.len() <= 2;
        // A move that leaves as many plays as before must have broken one up.
        let splits = plays_left >= self.plays_left(None);
        if plays_left == 0 {
            return message!("goes out", "直接出完");
        }
        let purpose = if play.is_bomb() {
            Words("takes the lead and doubles the stake", "抢到出牌权，输赢翻倍")
        } else if self.situation.feeds_partner(play) {
            Words("your partner may go out on it", "送队友走")
        } else if self.situation.is_unbeatable(play) && bombs_out(self.view, public.turn).is_empty() {
            Words("no opponent can beat it", "对手压不住")
        } else if self.situation.is_unbeatable(play) {
            Words("only a bomb could beat it", "除了炸弹没人压得住")
        } else if self.lets_next_seat_out(choice) && play.rank >= Rank::JACK {
            Words("high, against the next seat's last cards", "顶住快出完的下家")
        } else if self.lets_next_seat_out(choice) {
            Words("the next seat may go out on it", "可能放走下家")
        } else if blocks_landlord && play.rank >= Rank::TEN {
            Words("blocks the landlord", "顶住地主")
        } else if splits && play.rank >= Rank::KING {
            Words("splits a play to fight for the lead", "拆大牌争出牌权")
        } else if splits {
            Words("at the price of splitting a play", "不惜拆牌")
        } else if play.cards.len() >= 4 {
            Words("sheds many cards at once", "一次走掉多张")
        } else if play.rank >= Rank::ACE {
            Words("fights for the lead", "争出牌权")
        } else if public.to_beat.is_some() {
            Words("follows without breaking anything", "顺牌，不用拆")
        } else if play.rank <= Rank::TEN {
            Words("sheds low cards", "先走小牌")
        } else {
            Words("draws out higher cards", "逼出对手的大牌")
        };
        Message::new(|lang| match plays_left {
            1 => tr!(lang, "{}; one play left", "{}，还剩一手", purpose.get(lang)),
            _ => tr!(lang, "{}; {plays_left} plays left", "{}，还剩 {plays_left} 手", purpose.get(lang)),
        })
    }

    /// A sentence on what is wrong with `played` and not with `best`, if anything shows.
    pub(super) fn flaw(&self, played: Choice, best: Choice) -> Option<Words> {
        let public = &self.view.public;
        let rank = |choice: Choice| choice.or(public.top_play()).map(|play| play.rank);
        let highest = |choice: Choice| choice.and_then(|play| play.cards.iter().last());
        let is_bomb = |choice: Choice| choice.is_some_and(Play::is_bomb);
        let breaks_bomb = |choice: Choice| choice.is_some_and(|play| self.breaks_bomb(play));
        Some(match played {
            _ if self.rest(best).is_empty() => Words("You could have gone out.", "本可以直接出完。"),
            _ if self.lets_next_seat_out(played)
                && (!self.lets_next_seat_out(best) || rank(played) < rank(best)) =>
            {
                Words("That may let the next seat go out.", "这样可能放走下家。")
            }
            None if public.partner_is_on_top() && public.landlord == Some(public.turn.next(SEATS)) => {
                Words("Passing lets the landlord follow cheaply.", "不出就让地主顺牌了。")
            }
            None if public.partner_is_on_top() => return None,
            None => Words("Passing lets the other side keep the lead.", "不出就把出牌权让给了对手。"),
            Some(_) if public.partner_is_on_top() && best.is_none() => {
                Words("That takes the lead from your partner.", "这样压了队友的牌。")
            }
            Some(_) if is_bomb(played) && !is_bomb(best) => Words("The bomb comes too early.", "炸早了。"),
            Some(_) if breaks_bomb(played) && !breaks_bomb(best) => {
                Words("That breaks up a bomb.", "这样拆了炸弹。")
            }
            Some(_)
                if self.plays_left(played) >= self.plays_left(None)
                    && self.plays_left(played) > self.plays_left(best) =>
            {
                Words("That breaks up your hand.", "这样把牌拆散了。")
            }
            Some(_) if highest(played) > highest(best).max(Some(Rank::KING)) => {
                Words("That spends a high card which you need later.", "大牌用早了，后面还要靠它。")
            }
            Some(_) => return None,
        })
    }
}
