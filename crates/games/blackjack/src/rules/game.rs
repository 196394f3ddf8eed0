//! The order of a round: the bet, the deal, insurance, the dealer's peek, each hand's play, the dealer's, and
//! the payout.

use qipai_engine::{Audience, Card, Game, Message, Random, Rule, Rules, Seat, Seats, Step, Turn, Viewer};
use serde::{Deserialize, Serialize};

use super::action::{Action, Draw, Event, Illegal};
use super::hand::{Cards, Hand, Outcome, is_two_card_21, points};
use super::money::CHIP;
use super::options::{Naturals, Setup};
use super::shoe::Dealt;
use super::view::{Phase, View};

pub(crate) const PLAYER: Seat = Seat(0);

/// One round. The dealer's hole card is its only secret, so the rest of the state is the player's view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blackjack {
    #[serde(rename = "table")]
    pub(crate) view: View,
    /// The face-down card, from the deal until it is revealed.
    pub(crate) hole: Option<Card>,
}

impl Game for Blackjack {
    const ID: &'static str = "blackjack";
    const VERSION: u32 = 1;
    const RULES: &'static [Rule] = super::overrides::RULES;
    const DECIMALS: u8 = 2;

    type Setup = Setup;
    type ChanceOutcome = Draw;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Memory = ();
    type Illegal = Illegal;

    fn setup(rules: &Rules) -> Result<Setup, Message> {
        Setup::from_rules(rules)
    }

    #[inline(always)]
    fn new(setup: &Setup) -> Result<Blackjack, Illegal> {
        setup.check()?;
        let options = &setup.options;
        let is_bet_fixed = options.min_bet == options.max_bet;
        let mut view = View {
            setup: *setup,
            dealt: setup.dealt,
            phase: if is_bet_fixed || options.bet_after_deal { Phase::Dealing } else { Phase::Betting },
            bet: 0,
            insurance: 0,
            hands: [Hand::default()].into_iter().collect(),
            active: 0,
            dealer: Cards::default(),
            hole: None,
            net: 0,
        };
        if is_bet_fixed {
            view.place_bet(options.min_bet);
        }
        Ok(Blackjack { view, hole: None })
    }

    fn seats(&self) -> usize {
        1
    }

    #[inline(always)]
    fn turn(&self) -> Turn {
        match self.view.phase {
            Phase::Betting | Phase::Insurance | Phase::Playing => Turn::Awaiting(Seats::only(PLAYER)),
            Phase::Dealing | Phase::Drawing | Phase::DealerDrawing => Turn::Chance,
            Phase::Over => Turn::Over,
        }
    }

    #[inline(always)]
    fn sample_chance(&self, random: &mut impl Random) -> Draw {
        let mut sample = |hidden: &[_]| self.view.dealt.sample(self.view.options().decks, hidden, random);
        if self.view.phase != Phase::Dealing {
            return Draw::Card(sample(&[self.hole]));
        }
        let first = sample(&[]);
        let second = sample(&[Some(first)]);
        let up = sample(&[first, second].map(Some));
        let hole = sample(&[first, second, up].map(Some));
        Draw::Deal { player: [first, second], up, hole }
    }

    #[inline(always)]
    fn apply(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        let emit = &mut |event| emit(Audience::Everyone, event);
        match (step, self.view.phase) {
            (&Step::Act(PLAYER, action), _) => {
                self.view.check_action(action)?;
                self.act(action, emit);
            }
            (Step::Act(..), _) => return Err(Illegal::NotYourTurn),
            (&Step::Chance(Draw::Deal { player, up, hole }), Phase::Dealing) => {
                let cards = [player[0], player[1], up, hole];
                for (index, card) in cards.into_iter().enumerate() {
                    self.check_in_shoe(card, &cards.map(Some)[..index])?;
                }
                self.deal(player, up, hole, emit);
            }
            (&Step::Chance(Draw::Card(card)), Phase::Drawing | Phase::DealerDrawing) => {
                self.check_in_shoe(card, &[self.hole])?;
                self.deal_card(card, emit);
            }
            (Step::Chance(_), _) => return Err(Illegal::BadDraw),
        }
        Ok(())
    }

    #[inline(always)]
    fn view(&self, viewer: Viewer) -> View {
        View { hole: self.hole.filter(|_| viewer == Viewer::Omniscient), ..self.view.clone() }
    }

    #[inline(always)]
    fn view_ref(&self, _: Seat) -> Option<&View> {
        Some(&self.view)
    }

    #[inline(always)]
    fn score(&self, _: Seat) -> i64 {
        self.view.net
    }

    /// The next round keeps the shoe until the cut card. There is none once either side is broke.
    fn next(&self) -> Option<Setup> {
        let View { setup, dealt, net, bet, .. } = self.view;
        let next = Setup {
            options: setup.options,
            dealt: if setup.options.needs_shuffle(&dealt) { Dealt::default() } else { dealt },
            bankroll: setup.bankroll.map(|cents| cents + net),
            dealer_bankroll: setup.dealer_bankroll.map(|cents| cents - net),
            won: setup.won + net,
            last_bet: bet / CHIP,
        };
        next.check().is_ok().then_some(next)
    }

    #[inline(always)]
    fn legal_actions(view: &View, actions: &mut Vec<Action>) {
        view.legal_actions(actions);
    }

    fn on_timeout(view: &View) -> Action {
        match view.phase {
            Phase::Betting => Action::Bet(view.options().min_bet),
            Phase::Insurance => Action::Decline,
            _ if view.hand().value().total() <= 11 => Action::Hit,
            _ => Action::Stand,
        }
    }

    fn update_memory((): &mut (), _: &Event) {}

    fn determinize(view: &View, (): &(), random: &mut impl Random) -> Blackjack {
        let mut hole = view.hole;
        if let ([up], None) = (&view.dealer[..], view.hole) {
            let has_peeked = view.options().naturals == Naturals::Peek
                && !matches!(view.phase, Phase::Betting | Phase::Insurance);
            // Rejection sampling: after a peek the hole card makes no natural. The true one is among the unseen
            // cards, so the loop ends.
            let mut cards = std::iter::repeat_with(|| view.dealt.sample(view.options().decks, &[], random));
            hole = cards.find(|&hole| !(has_peeked && is_two_card_21(&[*up, hole])));
        }
        Blackjack { view: View { hole: None, ..view.clone() }, hole }
    }
}

impl Blackjack {
    #[inline(always)]
    fn check_in_shoe(&self, card: Card, hidden: &[Option<Card>]) -> Result<(), Illegal> {
        let is_there =
            self.view.options().decks.is_none_or(|decks| self.view.dealt.copies_out(card, hidden) < decks);
        if is_there { Ok(()) } else { Err(Illegal::NotInShoe(card)) }
    }

    /// Counts a card as seen.
    #[inline(always)]
    fn show(&mut self, card: Card) {
        self.view.dealt.take(card, self.view.setup.options.decks);
    }

    #[inline(always)]
    fn deal(&mut self, player: [Card; 2], up: Card, hole: Card, emit: &mut impl FnMut(Event)) {
        let options = self.view.options();
        if self.view.dealt.total() == 0 && options.decks.is_some() && options.penetration > 0 {
            emit(Event::Shuffled);
        }
        for card in [player[0], player[1], up] {
            self.show(card);
        }
        for card in player {
            self.view.hands[0].cards.push(card);
        }
        self.view.dealer.push(up);
        self.hole = Some(hole);
        emit(Event::Dealt { player, up });
        if self.view.bet == 0 {
            self.view.phase = Phase::Betting;
        } else {
            self.offer_insurance(emit);
        }
    }

    #[inline(always)]
    fn offer_insurance(&mut self, emit: &mut impl FnMut(Event)) {
        let view = &mut self.view;
        if view.options().insurance && view.upcard_points() == 1 && view.can_afford(view.bet / 2) {
            view.phase = Phase::Insurance;
        } else {
            self.peek(emit);
        }
    }

    /// Where the dealer peeks, a natural on either side ends the round at once.
    #[inline(always)]
    fn peek(&mut self, emit: &mut impl FnMut(Event)) {
        let view = &self.view;
        if view.options().naturals == Naturals::Peek {
            let dealer_has_natural =
                self.hole.is_some_and(|hole| view.dealer.value().plus(points(hole)).total() == 21);
            if dealer_has_natural || view.has_natural() {
                self.reveal(emit);
                return self.view.settle(emit);
            }
            if matches!(view.upcard_points(), 1 | 10) {
                emit(Event::Peeked);
            }
        }
        self.advance(false, emit);
    }

    #[inline(always)]
    fn act(&mut self, action: Action, emit: &mut impl FnMut(Event)) {
        let view = &mut self.view;
        emit(Event::Acted { hand: view.active, action });
        let index = usize::from(view.active);
        match action {
            Action::Bet(chips) => {
                view.place_bet(chips);
                if view.dealer.is_empty() {
                    view.phase = Phase::Dealing;
                } else {
                    self.offer_insurance(emit);
                }
            }
            Action::Insure | Action::Decline => {
                view.insurance = if action == Action::Insure { view.bet / 2 } else { 0 };
                self.peek(emit);
            }
            Action::Hit => view.phase = Phase::Drawing,
            Action::Stand => self.advance(true, emit),
            Action::Double => {
                view.hands[index].stake = 2 * view.bet;
                view.hands[index].doubled = true;
                view.phase = Phase::Drawing;
            }
            Action::Split => {
                let [kept, cards] = [0, 1].map(|card| Cards::from_iter([view.hands[index].cards[card]]));
                view.hands[index].cards = kept;
                view.hands.insert(index + 1, Hand { cards, stake: view.bet, ..Hand::default() });
                view.phase = Phase::Drawing;
            }
            Action::Surrender => {
                view.hands[index].outcome = Some(Outcome::Surrender);
                self.advance(true, emit);
            }
        }
    }

    /// Gives one card to the dealer or to the active hand, whichever is drawing.
    #[inline(always)]
    fn deal_card(&mut self, card: Card, emit: &mut impl FnMut(Event)) {
        self.show(card);
        let view = &mut self.view;
        if view.phase == Phase::DealerDrawing {
            view.dealer.push(card);
            emit(Event::DealerDrew { card });
            self.reshuffle_if_empty(emit);
            return self.play_dealer(emit);
        }
        emit(Event::Drew { hand: view.active, card });
        let is_split = view.is_split();
        let hand = &mut view.hands[usize::from(view.active)];
        hand.cards.push(card);
        hand.outcome = hand.value().is_bust().then_some(Outcome::Bust);
        let is_split_ace = is_split && points(hand.cards[0]) == 1;
        let is_done = hand.outcome.is_some() || hand.doubled || is_split_ace;
        self.reshuffle_if_empty(emit);
        self.advance(is_done, emit);
    }

    /// A shoe that runs out in the middle of a round takes back the earlier rounds' cards.
    #[inline(always)]
    fn reshuffle_if_empty(&mut self, emit: &mut impl FnMut(Event)) {
        let view = &mut self.view;
        let cards_out = view.dealt.total() + u16::from(self.hole.is_some());
        if Some(cards_out) == view.options().shoe_size() {
            view.dealt = Dealt::default();
            for &card in view.hands.iter().flat_map(|hand| hand.cards.iter()).chain(view.dealer.iter()) {
                view.dealt.take(card, view.setup.options.decks);
            }
            emit(Event::Shuffled);
        }
    }

    /// Stays with the active hand, or moves on to the next one or to the dealer.
    #[inline(always)]
    fn advance(&mut self, is_done: bool, emit: &mut impl FnMut(Event)) {
        let view = &mut self.view;
        if !is_done && !view.options().must_stand(view.hand().value()) {
            view.phase = Phase::Playing;
        } else if usize::from(view.active) + 1 < view.hands.len() {
            view.active += 1;
            view.phase = Phase::Drawing;
        } else {
            self.reveal(emit);
            self.play_dealer(emit);
        }
    }

    #[inline(always)]
    fn reveal(&mut self, emit: &mut impl FnMut(Event)) {
        if let Some(hole) = self.hole.take() {
            self.show(hole);
            self.view.dealer.push(hole);
            emit(Event::Revealed { hole });
        }
    }

    /// Asks for another card for the dealer, or settles. The dealer does not draw if every hand has already
    /// lost.
    #[inline(always)]
    fn play_dealer(&mut self, emit: &mut impl FnMut(Event)) {
        let view = &mut self.view;
        let has_live_hand = view.hands.iter().any(|hand| hand.outcome.is_none());
        if has_live_hand && view.options().dealer_draws(view.dealer.value()) {
            view.phase = Phase::DealerDrawing;
        } else {
            view.settle(emit);
        }
    }
}
