//! A club player: keeps the hand in as few plays as possible, counts cards, and works with the partner.

use qipai_engine::{Decision, InfoState, Player, Rng, Seat};

use super::plan::Planner;
use super::{Choice, action, speak};
use crate::rules::{
    Cards, DouDizhu, Pattern, Phase, Play, Public, Rank, SEATS, View, can_beat, for_each_play,
};

/// Costs are in the unit of `plan`: hundredths of a lead.
const GOING_OUT: i32 = -100_000;
const SURE_FINISH: i32 = -2000;
const LETS_ENEMY_OUT: i32 = 400;
const LETS_PARTNER_OUT: i32 = -600;

/// What the seat to move knows.
pub(crate) struct Outlook<'a> {
    public: &'a Public,
    hand: Cards,
    unseen: Cards,
    /// The fewest and the most cards that an opponent holds.
    enemy_left: (u8, u8),
    partner: Option<Seat>,
}

impl<'a> Outlook<'a> {
    pub(crate) fn of(view: &'a View) -> Outlook<'a> {
        let (public, hand, unseen) = (&view.public, view.hand(), view.unseen());
        let (next, last) = (public.turn.next(SEATS), public.turn.next(SEATS).next(SEATS));
        let (partner, one, other) = match public.landlord {
            Some(landlord) if landlord == next => (Some(last), next, next),
            Some(landlord) if landlord == last => (Some(next), last, last),
            _ => (None, next, last),
        };
        let (one, other) = (public.left[one], public.left[other]);
        Outlook { public, hand, unseen, enemy_left: (one.min(other), one.max(other)), partner }
    }

    /// Whether no opponent can top this play, short of a bomb.
    #[inline]
    pub(crate) fn holds(&self, play: Play) -> bool {
        play.is_bomb() || play.cards.len() > self.enemy_left.1.into() || !can_beat(self.unseen, play)
    }

    /// Whether an opponent's last cards could be a play that tops this one.
    #[inline]
    pub(crate) fn risks_the_deal(&self, play: Play) -> bool {
        let size = play.cards.len() as u8;
        (size == self.enemy_left.0 || size == self.enemy_left.1) && size <= 2 && !self.holds(play)
    }

    #[inline]
    fn partner_is_next(&self) -> bool {
        self.partner == Some(self.public.turn.next(SEATS))
    }

    /// Whether the partner, who moves next, may go out on this play.
    #[inline]
    pub(crate) fn feeds_partner(&self, play: Play) -> bool {
        let last_card =
            self.partner_is_next() && self.partner.is_some_and(|seat| self.public.left[seat] == 1);
        last_card && play.pattern == Pattern::Single && play.rank <= Rank::TEN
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
            Phase::Playing => action(self.choose(&Outlook::of(view))),
            _ => speak(&view.public, self.chance(view)),
        })
    }

    fn remembers(&self) -> bool {
        false
    }
}

impl Medium {
    /// The chance of winning, from the hand's burden alone. The curves fit games of this bot against itself.
    fn chance(&mut self, view: &View) -> f32 {
        let (even, spread) = match view.public.landlord {
            None => (190, 200.0),
            landlord if landlord == view.seat => (140, 105.0),
            Some(_) => (220, 230.0),
        };
        1.0 / (1.0 + ((self.planner.burden(view.hand()) - even) as f32 / spread).exp())
    }

    #[inline]
    fn choose(&mut self, outlook: &Outlook<'_>) -> Choice {
        let mut best = (i32::MAX, None);
        self.weigh(outlook, |cost, choice| {
            if cost < best.0 {
                best = (cost, choice);
            }
        });
        best.1
    }

    /// Every legal choice with its cost, best first.
    pub(super) fn rank(&mut self, outlook: &Outlook<'_>, ranked: &mut Vec<(i32, Choice)>) {
        ranked.clear();
        self.weigh(outlook, |cost, choice| ranked.push((cost, choice)));
        ranked.sort_unstable_by_key(|&(cost, choice)| (cost, choice.map(|play| play.cards)));
    }

    #[inline]
    fn weigh(&mut self, outlook: &Outlook<'_>, mut visit: impl FnMut(i32, Choice)) {
        let (to_beat, mut any) = (outlook.public.to_beat, false);
        for_each_play(outlook.hand, outlook.public.top_play(), |play| {
            any = true;
            let rest = outlook.hand - play.cards;
            let cost = match to_beat {
                _ if rest.is_empty() => GOING_OUT,
                _ if outlook.holds(play) && is_last_play(rest) => SURE_FINISH - i32::from(play.is_bomb()),
                None => self.planner.burden(rest) + lead(outlook, play),
                Some((owner, _)) => self.planner.burden(rest) + follow(outlook, play, owner),
            };
            visit(cost, Some(play));
        });
        if let Some((owner, last)) = to_beat {
            visit(if any { self.planner.burden(outlook.hand) + pass(outlook, last, owner) } else { 0 }, None);
        }
    }
}

#[inline]
fn is_last_play(cards: Cards) -> bool {
    Play::of(cards).is_ok()
}

#[inline]
fn lead(outlook: &Outlook<'_>, play: Play) -> i32 {
    let rank = i32::from(play.rank.0);
    if outlook.feeds_partner(play) {
        return LETS_PARTNER_OUT + 30 * rank;
    }
    if outlook.risks_the_deal(play) {
        return LETS_ENEMY_OUT / play.cards.len() as i32 - 15 * rank;
    }
    // Long plays go first: they usually keep the lead, and can seldom be shed by following.
    let long = play.chain_len > 1 || play.cards.len() >= 3 && !play.is_bomb();
    2 * rank - if long { 55 } else { 0 }
}

#[inline]
fn follow(outlook: &Outlook<'_>, play: Play, owner: Seat) -> i32 {
    if outlook.feeds_partner(play) {
        return LETS_PARTNER_OUT + 30 * i32::from(play.rank.0);
    }
    let landlord_is_next = outlook.partner.is_some() && !outlook.partner_is_next();
    let risk = if outlook.risks_the_deal(play) { LETS_ENEMY_OUT - 25 * i32::from(play.rank.0) } else { 0 };
    if Some(owner) == outlook.partner {
        // Over a partner only to shed a small card, or to keep the landlord from going out.
        let needless = if play.rank >= Rank::ACE || play.cards.len() > 2 { 150 } else { 0 };
        return needless + if landlord_is_next { risk } else { 60 };
    }
    let block =
        if landlord_is_next && play.cards.len() <= 2 { 8 * i32::from(play.rank.min(Rank::ACE).0) } else { 0 };
    risk - block - if outlook.holds(play) { 40 } else { 0 }
}

#[inline]
fn pass(outlook: &Outlook<'_>, last: Play, owner: Seat) -> i32 {
    let owner_left = i32::from(outlook.public.left[owner]);
    if Some(owner) != outlook.partner {
        let risk = if outlook.risks_the_deal(last) { LETS_ENEMY_OUT } else { 0 };
        return risk + 20 + 400 / (owner_left + 1);
    }
    if !outlook.partner_is_next() && outlook.risks_the_deal(last) {
        return LETS_ENEMY_OUT - 25 * i32::from(last.rank.0) + 60;
    }
    if owner_left <= 2 { -150 } else { 0 }
}
