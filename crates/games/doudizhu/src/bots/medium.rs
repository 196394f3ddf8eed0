//! The bot `medium`, a club player. It keeps its hand in as few plays as it can, counts cards, and helps its partner.
//!
//! It makes the move with the lowest cost: the burden of the hand that is left, plus hand-tuned terms for tactics.
//! Costs are in the unit of [`super::plan`], hundredths of a lead.

use qipai_engine::{Decision, InfoState, Player, Rng, Seat};

use super::bidding::choose_bid;
use super::choice::{Choice, to_action};
use super::plan::Planner;
use crate::rules::{
    Cards, DouDizhu, Pattern, Phase, Play, Public, Rank, SEATS, View, can_beat, for_each_play,
};

const GOING_OUT: i32 = -100_000;
/// The cost of an unbeatable play that leaves only one more.
const SURE_FINISH: i32 = -2000;
const LETS_ENEMY_OUT: i32 = 400;
const LETS_PARTNER_OUT: i32 = -600;
/// Long plays are led first: they usually keep the lead, and can seldom be shed by following.
const LONG_LEAD: i32 = -55;
const UNBEATABLE_FOLLOW: i32 = -40;
const OVERTAKES_PARTNER: i32 = 60;
const WASTED_ON_PARTNER: i32 = 150;
const LEAVES_LEAD_TO_NEARLY_OUT_PARTNER: i32 = -150;

/// What the seat to move knows.
pub(crate) struct Situation<'a> {
    public: &'a Public,
    hand: Cards,
    unseen: Cards,
    /// The sizes of the opponents' hands. A peasant has one opponent, so they are equal.
    min_enemy_cards: u8,
    max_enemy_cards: u8,
    partner: Option<Seat>,
}

impl<'a> Situation<'a> {
    pub(crate) fn of(view: &'a View) -> Situation<'a> {
        let public = &view.public;
        let next = public.turn.next(SEATS);
        let previous = next.next(SEATS);
        let (partner, enemies) = match public.landlord {
            Some(landlord) if landlord == next => (Some(previous), [next, next]),
            Some(landlord) if landlord == previous => (Some(next), [previous, previous]),
            _ => (None, [next, previous]),
        };
        let [one, other] = enemies.map(|seat| public.left[seat]);
        Situation {
            public,
            hand: view.hand(),
            unseen: view.unseen(),
            min_enemy_cards: one.min(other),
            max_enemy_cards: one.max(other),
            partner,
        }
    }

    /// Whether no opponent can beat this play, short of a bomb.
    #[inline]
    pub(crate) fn is_unbeatable(&self, play: Play) -> bool {
        play.is_bomb() || play.cards.len() > self.max_enemy_cards.into() || !can_beat(self.unseen, play)
    }

    /// Whether an opponent's last cards could be a play that beats this one.
    #[inline]
    pub(crate) fn risks_the_deal(&self, play: Play) -> bool {
        let size = play.cards.len() as u8;
        (size == self.min_enemy_cards || size == self.max_enemy_cards)
            && size <= 2
            && !self.is_unbeatable(play)
    }

    #[inline]
    fn partner_is_next(&self) -> bool {
        self.partner == Some(self.public.turn.next(SEATS))
    }

    /// Whether the partner, who moves next, may go out on this play.
    #[inline]
    pub(crate) fn feeds_partner(&self, play: Play) -> bool {
        let has_one_card =
            self.partner_is_next() && self.partner.is_some_and(|seat| self.public.left[seat] == 1);
        has_one_card && play.pattern == Pattern::Single && play.rank <= Rank::TEN
    }
}

#[derive(Default)]
pub(super) struct Medium {
    planner: Planner,
}

impl Player<DouDizhu> for Medium {
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, _: &mut Rng) -> Decision<DouDizhu> {
        let view = &info.view;
        Decision::plain(match view.public.phase {
            Phase::Playing => to_action(self.choose(&Situation::of(view))),
            _ => choose_bid(&view.public, self.win_chance(view)),
        })
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

impl Medium {
    /// A logistic curve of the hand's burden, fitted to games of this bot against itself.
    fn win_chance(&mut self, view: &View) -> f32 {
        let (midpoint, scale) = match view.public.landlord {
            None => (190, 200.0),
            landlord if landlord == view.seat => (140, 105.0),
            Some(_) => (220, 230.0),
        };
        1.0 / (1.0 + libm::expf((self.planner.burden(view.hand()) - midpoint) as f32 / scale))
    }

    #[inline]
    fn choose(&mut self, situation: &Situation<'_>) -> Choice {
        let mut lowest = i32::MAX;
        let mut best = None;
        self.for_each_cost(situation, |cost, choice| {
            if cost < lowest {
                lowest = cost;
                best = choice;
            }
        });
        best
    }

    /// Lists every legal choice, best first.
    pub(super) fn ranked_choices(&mut self, situation: &Situation<'_>) -> Vec<Choice> {
        let mut costed = Vec::new();
        self.for_each_cost(situation, |cost, choice| costed.push((cost, choice)));
        costed.sort_unstable_by_key(|&(cost, choice)| (cost, choice.map(|play| play.cards)));
        costed.into_iter().map(|(_, choice)| choice).collect()
    }

    #[inline]
    fn for_each_cost(&mut self, situation: &Situation<'_>, mut visit: impl FnMut(i32, Choice)) {
        let to_beat = situation.public.to_beat;
        let mut can_play = false;
        for_each_play(situation.hand, situation.public.top_play(), |play| {
            can_play = true;
            let rest = situation.hand - play.cards;
            let cost = match to_beat {
                _ if rest.is_empty() => GOING_OUT,
                // Among sure finishes a bomb is best, since it doubles the stake.
                _ if situation.is_unbeatable(play) && is_one_play(rest) => {
                    SURE_FINISH - i32::from(play.is_bomb())
                }
                None => self.planner.burden(rest) + lead_cost(situation, play),
                Some((owner, _)) => self.planner.burden(rest) + follow_cost(situation, play, owner),
            };
            visit(cost, Some(play));
        });
        if let Some((owner, top)) = to_beat {
            let cost = if can_play {
                self.planner.burden(situation.hand) + pass_cost(situation, top, owner)
            } else {
                0
            };
            visit(cost, None);
        }
    }
}

#[inline]
fn is_one_play(cards: Cards) -> bool {
    Play::of(cards).is_ok()
}

/// The lower the single, the likelier the partner's last card beats it.
#[inline]
fn feeding_cost(play: Play) -> i32 {
    LETS_PARTNER_OUT + 30 * i32::from(play.rank.0)
}

/// The higher the play that is left on top, the less likely an opponent's last cards beat it.
#[inline]
fn exposure_cost(play: Play) -> i32 {
    LETS_ENEMY_OUT - 25 * i32::from(play.rank.0)
}

#[inline]
fn lead_cost(situation: &Situation<'_>, play: Play) -> i32 {
    let rank = i32::from(play.rank.0);
    if situation.feeds_partner(play) {
        return feeding_cost(play);
    }
    if situation.risks_the_deal(play) {
        // Two last cards are less often a pair than one is a single.
        return LETS_ENEMY_OUT / play.cards.len() as i32 - 15 * rank;
    }
    let is_long = play.chain_len > 1 || (play.cards.len() >= 3 && !play.is_bomb());
    2 * rank + if is_long { LONG_LEAD } else { 0 }
}

#[inline]
fn follow_cost(situation: &Situation<'_>, play: Play, owner: Seat) -> i32 {
    if situation.feeds_partner(play) {
        return feeding_cost(play);
    }
    let landlord_is_next = situation.partner.is_some() && !situation.partner_is_next();
    let risk = if situation.risks_the_deal(play) { exposure_cost(play) } else { 0 };
    if Some(owner) == situation.partner {
        // It plays over a partner only to shed a small card, or to keep the landlord from going out.
        let waste = if play.rank >= Rank::ACE || play.cards.len() > 2 { WASTED_ON_PARTNER } else { 0 };
        return waste + if landlord_is_next { risk } else { OVERTAKES_PARTNER };
    }
    // The peasant before the landlord plays high, so that the landlord cannot shed small cards.
    let blocks = landlord_is_next && play.cards.len() <= 2;
    let block_bonus = if blocks { 8 * i32::from(play.rank.min(Rank::ACE).0) } else { 0 };
    risk - block_bonus + if situation.is_unbeatable(play) { UNBEATABLE_FOLLOW } else { 0 }
}

#[inline]
fn pass_cost(situation: &Situation<'_>, top: Play, owner: Seat) -> i32 {
    let owners_cards = i32::from(situation.public.left[owner]);
    if Some(owner) != situation.partner {
        // Leaving the lead to an opponent costs more, the nearer that opponent is to going out.
        let urgency = 20 + 400 / (owners_cards + 1);
        return urgency + if situation.risks_the_deal(top) { LETS_ENEMY_OUT } else { 0 };
    }
    if !situation.partner_is_next() && situation.risks_the_deal(top) {
        // The landlord may go out on the partner's play, so covering it is worth an overtake.
        return exposure_cost(top) + OVERTAKES_PARTNER;
    }
    if owners_cards <= 2 { LEAVES_LEAD_TO_NEARLY_OUT_PARTNER } else { 0 }
}
