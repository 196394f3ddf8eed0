//! The referee: the order of a round.

use qipai_engine::{Audience, Card, Game, Message, Random, Rule, Rules, Seat, Seats, Step, Turn, Viewer};
use qipai_parts::Formats;
use serde::{Deserialize, Serialize};

use crate::hand::{is_two_card_21, pips};
use crate::{Action, CHIP, Cards, Dealt, Draw, Event, Hand, Illegal, Naturals, Outcome, Phase, Setup, View};

pub(crate) const PLAYER: Seat = Seat(0);

/// One round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blackjack {
    /// As the player sees it.
    pub(crate) table: View,
    pub(crate) hole: Option<Card>,
}

impl Game for Blackjack {
    const ID: &'static str = "blackjack";
    const VERSION: u32 = 1;
    const RULES: &'static [Rule] = crate::chosen::RULES;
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
        let is_fixed = options.min_bet == options.max_bet;
        let mut table = View {
            setup: *setup,
            dealt: setup.dealt,
            phase: if is_fixed || options.bet_after_deal { Phase::Dealing } else { Phase::Betting },
            bet: 0,
            insurance: 0,
            hands: [Hand::default()].into_iter().collect(),
            active: 0,
            dealer: Cards::default(),
            hole: None,
            net: 0,
        };
        if is_fixed {
            table.place_bet(options.min_bet);
        }
        Ok(Blackjack { table, hole: None })
    }

    fn seats(&self) -> usize {
        1
    }

    #[inline(always)]
    fn turn(&self) -> Turn {
        match self.table.phase {
            Phase::Betting | Phase::Insurance | Phase::Playing => Turn::Awaiting(Seats::only(PLAYER)),
            Phase::Dealing | Phase::Drawing | Phase::DealerDrawing => Turn::Chance,
            Phase::Over => Turn::Over,
        }
    }

    #[inline(always)]
    fn sample_chance(&self, random: &mut impl Random) -> Draw {
        let mut card = |unshown: &[_]| self.table.dealt.pick(self.table.options().decks, unshown, random);
        if self.table.phase != Phase::Dealing {
            return Draw::Card(card(&[self.hole]));
        }
        let first = card(&[]);
        let second = card(&[Some(first)]);
        let up = card(&[first, second].map(Some));
        Draw::Deal { player: [first, second], up, hole: card(&[first, second, up].map(Some)) }
    }

    #[inline(always)]
    fn apply(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        let emit = &mut |event| emit(Audience::Everyone, event);
        match (step, self.table.phase) {
            (&Step::Act(PLAYER, action), _) => {
                self.table.may(action)?;
                self.act(action, emit);
            }
            (Step::Act(..), _) => return Err(Illegal::NotYourTurn),
            (&Step::Chance(Draw::Deal { player, up, hole }), Phase::Dealing) => {
                let cards = [player[0], player[1], up, hole];
                for (at, card) in cards.into_iter().enumerate() {
                    self.check_in_shoe(card, &cards.map(Some)[..at])?;
                }
                self.deal(player, up, hole, emit);
            }
            (&Step::Chance(Draw::Card(card)), Phase::Drawing | Phase::DealerDrawing) => {
                self.check_in_shoe(card, &[self.hole])?;
                self.hand_out(card, emit);
            }
            (Step::Chance(_), _) => return Err(Illegal::BadDraw),
        }
        Ok(())
    }

    #[inline(always)]
    fn view(&self, viewer: Viewer) -> View {
        View { hole: self.hole.filter(|_| viewer == Viewer::Omniscient), ..self.table.clone() }
    }

    #[inline(always)]
    fn view_ref(&self, _: Seat) -> Option<&View> {
        Some(&self.table)
    }

    #[inline(always)]
    fn score(&self, _: Seat) -> i64 {
        self.table.net
    }

    fn next(&self) -> Option<Setup> {
        let View { setup, dealt, net, bet, .. } = self.table;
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
    fn legal_actions(view: &View, menu: &mut Vec<Action>) {
        view.menu(menu);
    }

    fn on_timeout(view: &View) -> Action {
        match view.phase {
            Phase::Betting => Action::Bet(view.options().min_bet),
            Phase::Insurance => Action::Decline,
            _ if view.hand().count().total() <= 11 => Action::Hit,
            _ => Action::Stand,
        }
    }

    fn update_memory((): &mut (), _: &Event) {}

    fn determinize(view: &View, (): &(), random: &mut impl Random) -> Blackjack {
        let mut hole = view.hole;
        if let ([up], None) = (&view.dealer[..], view.hole) {
            let has_peeked = view.options().naturals == Naturals::Peek
                && !matches!(view.phase, Phase::Betting | Phase::Insurance);
            // The true hole card is among the unseen ones, so a fitting card exists.
            let mut cards = std::iter::repeat_with(|| view.dealt.pick(view.options().decks, &[], random));
            hole = cards.find(|&hole| !(has_peeked && is_two_card_21(&[*up, hole])));
        }
        Blackjack { table: View { hole: None, ..view.clone() }, hole }
    }
}

impl Formats for Blackjack {}

impl Blackjack {
    #[inline(always)]
    fn check_in_shoe(&self, card: Card, unshown: &[Option<Card>]) -> Result<(), Illegal> {
        let is_there =
            self.table.options().decks.is_none_or(|decks| self.table.dealt.gone(card, unshown) < decks);
        if is_there { Ok(()) } else { Err(Illegal::NotInShoe(card)) }
    }

    #[inline(always)]
    fn show(&mut self, card: Card) {
        self.table.dealt.take(card, self.table.setup.options.decks);
    }

    #[inline(always)]
    fn deal(&mut self, player: [Card; 2], up: Card, hole: Card, emit: &mut impl FnMut(Event)) {
        let options = self.table.options();
        if self.table.dealt.total() == 0 && options.decks.is_some() && options.penetration > 0 {
            emit(Event::Shuffled);
        }
        [player[0], player[1], up].into_iter().for_each(|card| self.show(card));
        player.into_iter().for_each(|card| self.table.hands[0].cards.push(card));
        self.table.dealer.push(up);
        self.hole = Some(hole);
        emit(Event::Dealt { player, up });
        if self.table.bet == 0 { self.table.phase = Phase::Betting } else { self.offer_insurance(emit) }
    }

    #[inline(always)]
    fn offer_insurance(&mut self, emit: &mut impl FnMut(Event)) {
        let table = &mut self.table;
        if table.options().insurance && table.up() == 1 && table.can_afford(table.bet / 2) {
            table.phase = Phase::Insurance;
        } else {
            self.peek(emit);
        }
    }

    #[inline(always)]
    fn peek(&mut self, emit: &mut impl FnMut(Event)) {
        let table = &self.table;
        if table.options().naturals == Naturals::Peek {
            let dealer_has_it =
                self.hole.is_some_and(|hole| table.dealer.count().plus(pips(hole)).total() == 21);
            if dealer_has_it || table.has_natural() {
                self.reveal(emit);
                return self.table.settle(emit);
            }
            if matches!(table.up(), 1 | 10) {
                emit(Event::Peeked);
            }
        }
        self.go_on(false, emit);
    }

    #[inline(always)]
    fn act(&mut self, action: Action, emit: &mut impl FnMut(Event)) {
        let table = &mut self.table;
        emit(Event::Acted { hand: table.active, action });
        let at = usize::from(table.active);
        match action {
            Action::Bet(chips) => {
                table.place_bet(chips);
                if table.dealer.is_empty() {
                    table.phase = Phase::Dealing
                } else {
                    self.offer_insurance(emit)
                }
            }
            Action::Insure | Action::Decline => {
                table.insurance = if action == Action::Insure { table.bet / 2 } else { 0 };
                self.peek(emit);
            }
            Action::Hit => table.phase = Phase::Drawing,
            Action::Stand => self.go_on(true, emit),
            Action::Double => {
                (table.hands[at].stake, table.hands[at].doubled) = (2 * table.bet, true);
                table.phase = Phase::Drawing;
            }
            Action::Split => {
                let [kept, cards] = [0, 1].map(|card| Cards::from_iter([table.hands[at].cards[card]]));
                table.hands[at].cards = kept;
                table.hands.insert(at + 1, Hand { cards, stake: table.bet, ..Hand::default() });
                table.phase = Phase::Drawing;
            }
            Action::Surrender => {
                table.hands[at].outcome = Some(Outcome::Surrender);
                self.go_on(true, emit);
            }
        }
    }

    #[inline(always)]
    fn hand_out(&mut self, card: Card, emit: &mut impl FnMut(Event)) {
        self.show(card);
        let table = &mut self.table;
        if table.phase == Phase::DealerDrawing {
            table.dealer.push(card);
            emit(Event::DealerDrew { card });
            self.refill(emit);
            return self.play_dealer(emit);
        }
        emit(Event::Drew { hand: table.active, card });
        let is_split = table.is_split();
        let hand = &mut table.hands[usize::from(table.active)];
        hand.cards.push(card);
        hand.outcome = hand.count().is_bust().then_some(Outcome::Bust);
        let is_split_ace = is_split && pips(hand.cards[0]) == 1;
        let is_done = hand.outcome.is_some() || hand.doubled || is_split_ace;
        self.refill(emit);
        self.go_on(is_done, emit);
    }

    /// A shoe that runs out in the middle of a round takes back the earlier rounds' cards.
    #[inline(always)]
    fn refill(&mut self, emit: &mut impl FnMut(Event)) {
        let table = &mut self.table;
        if Some(table.dealt.total() + u16::from(self.hole.is_some())) == table.options().shoe_size() {
            table.dealt = Dealt::default();
            for &card in table.hands.iter().flat_map(|hand| hand.cards.iter()).chain(table.dealer.iter()) {
                table.dealt.take(card, table.setup.options.decks);
            }
            emit(Event::Shuffled);
        }
    }

    /// Stays with the active hand, or moves on to the next one or to the dealer.
    #[inline(always)]
    fn go_on(&mut self, is_done: bool, emit: &mut impl FnMut(Event)) {
        let table = &mut self.table;
        if !is_done && !table.options().must_stand(table.hand().count()) {
            table.phase = Phase::Playing;
        } else if usize::from(table.active) + 1 < table.hands.len() {
            (table.active, table.phase) = (table.active + 1, Phase::Drawing);
        } else {
            self.reveal(emit);
            self.play_dealer(emit);
        }
    }

    #[inline(always)]
    fn reveal(&mut self, emit: &mut impl FnMut(Event)) {
        if let Some(hole) = self.hole.take() {
            self.show(hole);
            self.table.dealer.push(hole);
            emit(Event::Revealed { hole });
        }
    }

    #[inline(always)]
    fn play_dealer(&mut self, emit: &mut impl FnMut(Event)) {
        let table = &mut self.table;
        let is_contested = table.hands.iter().any(|hand| hand.outcome.is_none());
        if is_contested && table.options().dealer_draws(table.dealer.count()) {
            table.phase = Phase::DealerDrawing;
        } else {
            table.settle(emit);
        }
    }
}
