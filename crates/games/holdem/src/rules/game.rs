//! The referee: the course of a hand from the blinds to the showdown.

use qipai_engine::{Audience, Card, Game, Message, Random, Rule, Rules, Seat, Seats, Step, Turn, Viewer};

use super::action::{Action, Deal, Event};
use super::illegal::Illegal;
use super::memory::Memory;
use super::setup::{RULE_OPTIONS, SeatSetup, Setup};
use super::state::Holdem;
use super::view::{Phase, Public, SeatState, View};
use crate::cards::{Board, Hole, card_bits, find_repeat};
use crate::types::{BySeat, MAX_SEATS};

impl Game for Holdem {
    const ID: &'static str = "holdem";
    const VERSION: u32 = 1;
    const RULES: &'static [Rule] = RULE_OPTIONS;

    type Setup = Setup;
    type ChanceOutcome = Deal;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Memory = Memory;
    type Illegal = Illegal;

    fn setup(rules: &Rules) -> Result<Setup, Message> {
        Ok(Setup::first(&rules.read()?))
    }

    fn new(setup: &Setup) -> Result<Holdem, Illegal> {
        setup.check()?;
        let mut hand = Holdem::of(post(setup), [None; MAX_SEATS], 0);
        hand.settlements.clone_from(&setup.settlements);
        Ok(hand)
    }

    fn seats(&self) -> usize {
        self.public().seats.len()
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.public().phase {
            Phase::DealingHoles | Phase::DealingBoard => Turn::Chance,
            Phase::Betting => Turn::Awaiting(Seats::only(self.public().turn)),
            Phase::Over => Turn::Over,
        }
    }

    #[inline(always)]
    fn sample_chance(&self, random: &mut impl Random) -> Deal {
        let mut used = self.used;
        if self.public().phase == Phase::DealingHoles {
            let mut holes = [None; MAX_SEATS];
            self.public().dealt.iter().for_each(|seat| holes[seat] = Some(Hole::draw(&mut used, random)));
            return Deal::Holes(BySeat::from_array_len(holes, self.seats()));
        }
        let mut card = || Card::draw(&mut used, random);
        // A fixed length each, so that the cards stay in a register.
        Deal::Board(match self.cards_due() {
            3 => Board::from_iter([card(), card(), card()]),
            _ => Board::from_iter([card()]),
        })
    }

    #[inline(always)]
    fn apply(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        // Missing cards come to light only as the pots are paid, too late to leave no trace.
        if self.has_unknown_cards {
            self.rehearse(step)?;
        }
        self.take(step, emit)
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut holes = [None; MAX_SEATS];
        let visible = match viewer {
            Viewer::Seat(seat) => self.public().shown.with(seat),
            Viewer::Spectator => self.public().shown,
            Viewer::Omniscient => self.public().dealt,
        };
        visible.iter().for_each(|seat| holes[seat] = self.holes[seat]);
        let mut view = View { seat: viewer.seat(), holes, public: self.actor_view.public };
        // A viewer sees the stacks that the players really left with, while scores stay before rake.
        if view.public.phase == Phase::Over {
            for (state, settlement) in view.public.seats.iter_mut().zip(&self.settlements) {
                state.stack += settlement.net();
            }
        }
        view
    }

    #[inline(always)]
    fn view_ref(&self, seat: Seat) -> Option<&View> {
        (self.actor_view.seat == Some(seat)).then_some(&self.actor_view)
    }

    #[inline]
    fn score(&self, seat: Seat) -> i64 {
        self.public().seat(seat).stack - self.public().seat(seat).start
    }

    fn next(&self) -> Option<Setup> {
        next_setup(&self.actor_view.public)
    }

    /// Fold, check or call, the least raise, half the pot, the pot and all-in.
    fn legal_actions(view: &View, actions: &mut Vec<Action>) {
        let public = &view.public;
        if public.phase != Phase::Betting || view.seat != Some(public.turn) {
            return;
        }
        actions.extend([Action::Fold, Action::Call]);
        if let Ok((least, most)) = public.legal_actions().raise_to {
            for total in [least, public.pot_raise(0.5), public.pot_raise(1.0), most] {
                let raise = Action::RaiseTo(total.clamp(least, most));
                actions.extend((actions.last() != Some(&raise)).then_some(raise));
            }
        }
    }

    fn on_timeout(view: &View) -> Action {
        if view.public.legal_actions().call == 0 { Action::Call } else { Action::Fold }
    }

    #[inline]
    fn update_memory(memory: &mut Memory, event: &Event) {
        memory.observe(event);
    }

    fn determinize(view: &View, _: &Memory, random: &mut impl Random) -> Holdem {
        let (public, mut holes) = (view.public, view.holes);
        let known = holes
            .iter()
            .flatten()
            .map(|hole| hole.bits())
            .chain(public.boards.iter().map(|board| card_bits(board)));
        let mut used = known.fold(0, |used, more| used | more);
        for seat in public.dealt.iter().filter(|_| public.phase != Phase::DealingHoles) {
            holes[seat].get_or_insert_with(|| Hole::draw(&mut used, random));
        }
        Holdem::of(public, holes, used)
    }
}

impl Holdem {
    #[cold]
    fn rehearse(&self, step: &Step<Self>) -> Result<(), Illegal> {
        self.clone().take(step, &mut |_, _| {})
    }

    #[inline(always)]
    fn take(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        let turn = self.public().turn;
        match (step, self.public().phase) {
            (Step::Act(seat, action), Phase::Betting) if *seat == turn => {
                emit(Audience::Everyone, self.actor_view.public.act(*action)?)
            }
            (Step::Chance(Deal::Holes(holes)), Phase::DealingHoles) => self.deal(holes, emit)?,
            (Step::Chance(Deal::Board(cards)), Phase::DealingBoard) => {
                emit(Audience::Everyone, self.turn_up(cards)?)
            }
            (_, Phase::Over) => return Err(Illegal::HandIsOver),
            (Step::Act(..), Phase::Betting) => return Err(Illegal::NotYourTurn { turn }),
            (Step::Act(..), _) => return Err(Illegal::BettingIsClosed),
            (Step::Chance(_), Phase::Betting) => return Err(Illegal::BettingIsOpen { turn }),
            (Step::Chance(_), _) => return Err(Illegal::BadDraw),
        }
        match self.public().next_to_act() {
            Some(next) => {
                (self.actor_view.public.phase, self.actor_view.public.turn) = (Phase::Betting, next)
            }
            None => self.end_round(&mut |event| emit(Audience::Everyone, event))?,
        }
        self.refresh_actor_view();
        Ok(())
    }

    #[inline(always)]
    fn deal(
        &mut self,
        holes: &[Option<Hole>],
        emit: &mut impl FnMut(Audience, Event),
    ) -> Result<(), Illegal> {
        let public = &self.actor_view.public;
        let (mut used, mut known) = (0_u64, Seats::NONE);
        for (seat, hole) in Seat::all(self.seats()).zip(holes) {
            if let Some(hole) = hole {
                (used, known) = (used | hole.bits(), known.with(seat));
            }
        }
        if holes.len() != self.seats() || known.iter().any(|seat| !public.dealt.contains(seat)) {
            return Err(Illegal::BadDraw);
        }
        if used.count_ones() as usize != 2 * known.len()
            && let Some(card) = find_repeat(holes.iter().flatten().flat_map(|hole| hole.0), 0)
        {
            return Err(Illegal::repeated(card));
        }
        self.holes = std::array::from_fn(|seat| holes.get(seat).copied().flatten());
        (self.used, self.has_unknown_cards) = (used, known != public.dealt);

        emit(Audience::Everyone, Event::Began { big_blind: public.rules.big_blind });
        for seat in public.rebought.iter().filter(|&seat| public.dealt.contains(seat)) {
            emit(Audience::Everyone, Event::Rebought { seat, chips: public.seat(seat).start });
        }
        let antes = public.pot - public.seats.iter().map(|state| state.bet).sum::<i64>();
        if antes > 0 {
            emit(Audience::Everyone, Event::Antes { chips: antes });
        }
        let opening = public.small.unwrap_or(public.big);
        let mut tell_blind = |seat: Seat| {
            if let Some(&SeatState { bet: chips @ 1.., .. }) = public.seats.get(seat.index()) {
                emit(Audience::Everyone, Event::Blind { seat, chips });
            }
        };
        tell_blind(opening);
        public.dealt.without(opening).starting_after(opening).for_each(tell_blind);
        for seat in public.order() {
            if let Some(&Some(hole)) = holes.get(seat.index()) {
                emit(Audience::Only(Seats::only(seat)), Event::Dealt { seat, hole });
            }
        }
        Ok(())
    }

    /// How many cards the next street brings.
    #[inline]
    pub(crate) fn cards_due(&self) -> usize {
        if self.public().board().is_empty() { 3 } else { 1 }
    }

    #[inline(always)]
    fn turn_up(&mut self, cards: &Board) -> Result<Event, Illegal> {
        if cards.len() != self.cards_due() {
            return Err(Illegal::BadDraw);
        }
        if let Some(card) = find_repeat(cards.iter().copied(), self.used) {
            return Err(Illegal::repeated(card));
        }
        self.used |= card_bits(cards);
        let public = &mut self.actor_view.public;
        cards.iter().for_each(|&card| public.boards[usize::from(public.run)].push(card));
        (public.turn, public.pending, public.aggressor) = (public.button, public.can_act, None);
        Ok(Event::Board { board: *public.board(), run: public.run, pot: public.pot })
    }

    #[inline(always)]
    fn end_round(&mut self, tell: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        (self.actor_view.public.phase, self.actor_view.public.pending) = (Phase::DealingBoard, Seats::NONE);
        let length = self.public().board().len();
        if self.public().all_in_at.is_none() {
            self.actor_view.public.collect_bets().into_iter().for_each(&mut *tell);
            if self.public().live.len() == 1 {
                return self.settle(tell);
            }
            if self.public().can_act.len() < 2 && length < 5 {
                self.actor_view.public.all_in_at = Some(length as u8);
                self.show_all(tell);
            }
        }
        let public = &mut self.actor_view.public;
        match public.all_in_at {
            _ if length < 5 => {}
            Some(shared) if public.run < public.house.reruns => {
                public.run += 1;
                public.boards[usize::from(public.run)] =
                    public.boards[0].iter().copied().take(shared.into()).collect();
            }
            _ => self.settle(tell)?,
        }
        Ok(())
    }
}

/// The table with its antes and blinds paid.
fn post(setup: &Setup) -> Public {
    let Setup { rules, house, button, big, rebought, seats: ref seat_setups, .. } = *setup;
    let state = |place: &SeatSetup| {
        let start = place.stack.min(house.cap.unwrap_or(place.stack));
        SeatState {
            start,
            stack: start,
            bought: place.bought - (place.stack - start),
            ..SeatState::default()
        }
    };
    let seats: BySeat<SeatState> = seat_setups.iter().map(state).collect();
    let dealt: Seats =
        Seat::all(seat_setups.len()).filter(|seat| seat_setups[seat.index()].stack > 0).collect();
    let blind = |seat: Seat| seat_setups[seat.index()].blind;
    let small = if dealt.len() == 2 { dealt.after(big) } else { dealt.after(button) };
    // A straddle moves the opening; a late post of one big blind does not.
    let last_blind = dealt
        .starting_after(big)
        .fold(big, |last, seat| if blind(seat) > blind(last).max(rules.big_blind) { seat } else { last });
    let mut public = Public {
        rules,
        house,
        seats,
        button,
        small: small.filter(|&seat| seat != big),
        big,
        rebought,
        phase: Phase::DealingHoles,
        turn: last_blind,
        dealt,
        live: dealt,
        can_act: dealt,
        pending: dealt,
        shown: Seats::NONE,
        current_bet: 0,
        min_raise: rules.big_blind,
        aggressor: None,
        pot: house.drop,
        boards: Default::default(),
        run: 0,
        all_in_at: None,
    };
    if seat_setups.iter().any(|place| place.dead + place.ante > 0) {
        for seat in dealt.iter() {
            let dead = seat_setups[seat.index()].dead.min(public.seat(seat).stack);
            public.seat_mut(seat).stack -= dead;
            public.pot += dead;
            public.put_in(seat, seat_setups[seat.index()].ante.min(public.seat(seat).stack));
        }
        // An ante that nobody matches comes back, like any other bet.
        public.collect_bets();
        public.can_act = dealt.iter().filter(|&seat| public.seat(seat).stack > 0).collect();
    }
    for seat in dealt.iter().filter(|&seat| blind(seat) > 0) {
        public.put_in(seat, blind(seat).min(public.seat(seat).stack));
        // A short blind still costs the others the whole of it.
        public.current_bet = public.current_bet.max(blind(seat));
    }
    public.pending = public.can_act;
    public
}

/// `None` once a single seat has chips.
fn next_setup(ended: &Public) -> Option<Setup> {
    let (rules, seats) = (ended.rules, Seat::all(ended.seats.len()));
    let rebought: Seats = seats.clone().filter(|&seat| rules.rebuy && ended.seat(seat).stack == 0).collect();
    let place = |seat| {
        let (state, more) = (ended.seat(seat), if rebought.contains(seat) { rules.stack } else { 0 });
        SeatSetup { stack: state.stack + more, bought: state.bought + more, ..SeatSetup::default() }
    };
    let seat_setups: BySeat<SeatSetup> = seats.map(place).collect();
    let playing = seat_setups.iter().filter(|place| place.stack > 0).count();
    (playing >= 2).then(|| Setup::after(rules, seat_setups, ended.big, rebought))
}
