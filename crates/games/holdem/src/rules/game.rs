//! The `Game` implementation, which referees a hand from the blinds to the showdown.

use qipai_engine::{Audience, Card, Game, Message, Random, Rule, Rules, Seat, Seats, Step, Turn, Viewer};

use super::action::{Action, Deal, Event};
use super::illegal::Illegal;
use super::memory::Memory;
use super::options::RULE_OPTIONS;
use super::setup::{SeatSetup, Setup, buy_in};
use super::state::Holdem;
use super::view::{Phase, Public, SeatState, View};
use crate::cards::{Board, Hole, card_bits, find_repeat};
use crate::types::{BySeat, Chips, MAX_SEATS};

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
        Setup::first(&rules.read()?)
    }

    fn new(setup: &Setup) -> Result<Holdem, Illegal> {
        setup.check()?;
        let mut hand = Holdem::of(post_forced_bets(setup), [None; MAX_SEATS], 0);
        hand.settlements.clone_from(&setup.settlements);
        hand.buy_ins.clone_from(&setup.buy_ins);
        hand.top_ups.clone_from(&setup.top_ups);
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
    fn sample_chance(&self, rng: &mut impl Random) -> Deal {
        let mut used = self.used;
        if self.public().phase == Phase::DealingHoles {
            let mut holes = [None; MAX_SEATS];
            for seat in self.public().dealt.iter() {
                holes[seat] = Some(Hole::draw(&mut used, rng));
            }
            return Deal::Holes(BySeat::from_array_len(holes, self.seats()));
        }
        let mut card = || Card::draw(&mut used, rng);
        // Each arm builds an array of a fixed length, so that the cards stay in a register.
        Deal::Board(match self.cards_due() {
            3 => Board::from_iter([card(), card(), card()]),
            _ => Board::from_iter([card()]),
        })
    }

    #[inline(always)]
    fn apply(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        // A refused step must change nothing, but unknown cards are noticed only while the pots are being
        // paid. Such a hand therefore tries each step on a copy first.
        if self.has_unknown_cards {
            self.dry_run(step)?;
        }
        self.apply_step(step, emit)
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut holes = [None; MAX_SEATS];
        let visible = match viewer {
            Viewer::Seat(seat) => self.public().shown.with(seat),
            Viewer::Spectator => self.public().shown,
            Viewer::Omniscient => self.public().dealt,
        };
        for seat in visible.iter() {
            holes[seat] = self.holes[seat];
        }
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
        next_setup(&self.actor_view.public, &self.buy_ins)
    }

    /// Lists a sample of the legal actions: fold, check or call, and raises of the minimum, half the pot, the
    /// pot and all-in. Any total between the minimum and all-in is legal too.
    fn legal_actions(view: &View, actions: &mut Vec<Action>) {
        let public = &view.public;
        if public.phase != Phase::Betting || view.seat != Some(public.turn) {
            return;
        }
        actions.extend([Action::Fold, Action::Call]);
        if let Ok((min_total, max_total)) = public.legal_actions().raise_to {
            for total in [min_total, public.pot_raise(0.5), public.pot_raise(1.0), max_total] {
                let raise = Action::RaiseTo(total.clamp(min_total, max_total));
                if actions.last() != Some(&raise) {
                    actions.push(raise);
                }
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

    /// Deals the hidden hole cards uniformly at random, without regard to the betting.
    fn determinize(view: &View, _: &Memory, rng: &mut impl Random) -> Holdem {
        let public = view.public;
        let mut holes = view.holes;
        let mut used = 0;
        for hole in holes.iter().flatten() {
            used |= hole.bits();
        }
        for board in &public.boards {
            used |= card_bits(board);
        }
        if public.phase != Phase::DealingHoles {
            for seat in public.dealt.iter() {
                holes[seat].get_or_insert_with(|| Hole::draw(&mut used, rng));
            }
        }
        Holdem::of(public, holes, used)
    }
}

impl Holdem {
    #[cold]
    fn dry_run(&self, step: &Step<Self>) -> Result<(), Illegal> {
        self.clone().apply_step(step, &mut |_, _| {})
    }

    #[inline(always)]
    fn apply_step(
        &mut self,
        step: &Step<Self>,
        emit: &mut impl FnMut(Audience, Event),
    ) -> Result<(), Illegal> {
        let turn = self.public().turn;
        match (step, self.public().phase) {
            (Step::Act(seat, action), Phase::Betting) if *seat == turn => {
                emit(Audience::Everyone, self.actor_view.public.act(*action)?)
            }
            (Step::Chance(Deal::Holes(holes)), Phase::DealingHoles) => self.deal_holes(holes, emit)?,
            (Step::Chance(Deal::Board(cards)), Phase::DealingBoard) => {
                emit(Audience::Everyone, self.deal_board(cards)?)
            }
            (_, Phase::Over) => return Err(Illegal::HandIsOver),
            (Step::Act(..), Phase::Betting) => return Err(Illegal::NotYourTurn { turn }),
            (Step::Act(..), _) => return Err(Illegal::BettingIsClosed),
            (Step::Chance(_), Phase::Betting) => return Err(Illegal::BettingIsOpen { turn }),
            (Step::Chance(_), _) => return Err(Illegal::BadDraw),
        }
        match self.public().next_to_act() {
            Some(next) => {
                self.actor_view.public.phase = Phase::Betting;
                self.actor_view.public.turn = next;
            }
            None => self.end_round(&mut |event| emit(Audience::Everyone, event))?,
        }
        self.refresh_actor_view();
        Ok(())
    }

    /// Deals the hole cards, and announces the start of the hand and the forced bets, which are already paid.
    #[inline(always)]
    fn deal_holes(
        &mut self,
        holes: &[Option<Hole>],
        emit: &mut impl FnMut(Audience, Event),
    ) -> Result<(), Illegal> {
        let public = &self.actor_view.public;
        let mut used = 0_u64;
        let mut known = Seats::NONE;
        for (seat, hole) in Seat::all(self.seats()).zip(holes) {
            if let Some(hole) = hole {
                used |= hole.bits();
                known = known.with(seat);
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
        self.used = used;
        self.has_unknown_cards = known != public.dealt;

        emit(Audience::Everyone, Event::Began { big_blind: public.rules.big_blind });
        for seat in public.rebought.iter().filter(|&seat| public.dealt.contains(seat)) {
            emit(Audience::Everyone, Event::Rebought { seat, chips: public.seat(seat).start });
        }
        for (seat, &chips) in Seat::all(self.top_ups.len()).zip(&self.top_ups) {
            if chips > 0 {
                emit(Audience::Everyone, Event::ToppedUp { seat, chips });
            }
        }
        let antes = public.collected_pot();
        if antes > 0 {
            emit(Audience::Everyone, Event::Antes { chips: antes });
        }
        let opening = public.small.unwrap_or(public.big);
        let mut emit_blind = |seat: Seat| {
            if let Some(&SeatState { bet: chips @ 1.., .. }) = public.seats.get(seat.index()) {
                emit(Audience::Everyone, Event::Blind { seat, chips });
            }
        };
        emit_blind(opening);
        for seat in public.dealt.without(opening).starting_after(opening) {
            emit_blind(seat);
        }
        for seat in public.order() {
            if let Some(&Some(hole)) = holes.get(seat.index()) {
                emit(Audience::Only(Seats::only(seat)), Event::Dealt { seat, hole });
            }
        }
        Ok(())
    }

    /// Returns how many cards the next street brings.
    #[inline]
    pub(crate) fn cards_due(&self) -> usize {
        if self.public().board().is_empty() { 3 } else { 1 }
    }

    #[inline(always)]
    fn deal_board(&mut self, cards: &Board) -> Result<Event, Illegal> {
        if cards.len() != self.cards_due() {
            return Err(Illegal::BadDraw);
        }
        if let Some(card) = find_repeat(cards.iter().copied(), self.used) {
            return Err(Illegal::repeated(card));
        }
        self.used |= card_bits(cards);
        let public = &mut self.actor_view.public;
        for &card in cards.iter() {
            public.boards[usize::from(public.run)].push(card);
        }
        public.turn = public.button;
        public.pending = public.can_act;
        public.aggressor = None;
        Ok(Event::Board { board: *public.board(), run: public.run, pot: public.pot })
    }

    /// Closes a round of betting, and moves on to the next street, the next run of the board or the showdown.
    #[inline(always)]
    fn end_round(&mut self, emit: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        self.actor_view.public.phase = Phase::DealingBoard;
        self.actor_view.public.pending = Seats::NONE;
        let length = self.public().board().len();
        if self.public().all_in_at.is_none() {
            if let Some(returned) = self.actor_view.public.collect_bets() {
                emit(returned);
            }
            if !self.public().house.forfeits.is_empty() {
                self.fold_absent(emit);
            }
            if self.public().live.len() == 1 {
                return self.settle(emit);
            }
            if self.public().can_act.len() < 2 && length < 5 {
                self.actor_view.public.all_in_at = Some(length as u8);
                self.show_all(emit);
            }
        }
        if length < 5 {
            return Ok(());
        }
        let public = &mut self.actor_view.public;
        match public.all_in_at {
            // The next run starts from the cards that were out at the all-in.
            Some(shared) if public.run < public.house.reruns => {
                public.run += 1;
                public.boards[usize::from(public.run)] =
                    public.boards[0].iter().copied().take(shared.into()).collect();
            }
            _ => self.settle(emit)?,
        }
        Ok(())
    }
}

/// Builds the table as it stands before the deal, with the antes and blinds paid.
fn post_forced_bets(setup: &Setup) -> Public {
    let Setup { rules, house, button, big, rebought, seats: ref seat_setups, .. } = *setup;
    let state = |seat_setup: &SeatSetup| {
        let start = seat_setup.stack.min(house.cap.unwrap_or(seat_setup.stack));
        SeatState {
            start,
            stack: start,
            bought: seat_setup.bought - (seat_setup.stack - start),
            ..SeatState::default()
        }
    };
    let seats: BySeat<SeatState> = seat_setups.iter().map(state).collect();
    let dealt: Seats =
        Seat::all(seat_setups.len()).filter(|seat| seat_setups[seat.index()].stack > 0).collect();
    let blind = |seat: Seat| seat_setups[seat.index()].blind;
    let small = if dealt.len() == 2 { dealt.after(big) } else { dealt.after(button) };
    // The betting opens after a straddle, but not after a late post of one big blind.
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
    if seat_setups.iter().any(|seat_setup| seat_setup.dead + seat_setup.ante > 0) {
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
        // The others must match the whole blind even if its owner could not pay it all.
        public.current_bet = public.current_bet.max(blind(seat));
    }
    public.pending = public.can_act;
    public
}

/// Returns the setup of the hand after this one, or `None` once only one seat has chips.
fn next_setup(ended: &Public, buy_ins: &[Chips]) -> Option<Setup> {
    let rules = ended.rules;
    let seats = Seat::all(ended.seats.len());
    let rebought: Seats = seats.clone().filter(|&seat| rules.rebuy && ended.seat(seat).stack == 0).collect();
    let seat_setup = |seat| {
        let state = ended.seat(seat);
        let more = if rebought.contains(seat) { buy_in(&rules, buy_ins, seat) } else { 0 };
        SeatSetup { stack: state.stack + more, bought: state.bought + more, ..SeatSetup::default() }
    };
    let seat_setups: BySeat<SeatSetup> = seats.map(seat_setup).collect();
    let playing = seat_setups.iter().filter(|seat_setup| seat_setup.stack > 0).count();
    (playing >= 2)
        .then(|| Setup { buy_ins: buy_ins.into(), ..Setup::after(rules, seat_setups, ended.big, rebought) })
}
