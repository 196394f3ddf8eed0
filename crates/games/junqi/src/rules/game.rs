//! The referee: the whole state of a game, and its implementation of `Game`.

use std::cmp::Ordering;

use qipai_engine::{Audience, Game, Message, Random, Rule, Rules, Seat, Seats, Step, Turn, Viewer};
use serde::{Deserialize, Serialize};

use super::action::{Action, Event, MoveResult};
use super::illegal::Illegal;
use super::knowledge::Memory;
use super::layout::{Layout, PLACEMENT_PRIOR};
use super::phase::{Ending, Exit, Phase};
use super::piece::{ARMY_STRIDE, Kind, Outcome, PIECES, Piece};
use super::point::Point;
use super::setup::{Options, RULES, Setup, Visibility};
use super::slots::SLOTS;
use super::view::{Public, View, for_each_move};

/// A seat is out when it has missed this many turns.
pub(crate) const MAX_MISSED: u8 = 5;
/// The first turn, counted from 1, on which a seat may resign or offer a draw. No recorded game has either
/// any earlier.
pub(crate) const FIRST_EXIT_TURN: u32 = 20;
/// In a preset where only a seat that is stuck may skip, this many skips in a row show that nobody can move.
const BLOCKED_AFTER_SKIPS: u8 = 4;

/// One game of Junqi.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Junqi {
    /// The public state, kept inside the view of the seat to move so that `view_ref` can lend that view
    /// without a copy.
    #[serde(rename = "ready")]
    mover_view: View,
    /// The true rank of every piece, dead or alive.
    #[serde(with = "serde_big_array::BigArray")]
    pub(crate) ranks: [Option<Kind>; PIECES],
}

impl Game for Junqi {
    const ID: &'static str = "junqi";
    const VERSION: u32 = 1;
    const RULES: &'static [Rule] = RULES;

    type Setup = Setup;
    /// A secret layout for each seat, to keep or to change. The last two mean nothing in a game for two.
    type ChanceOutcome = [Layout; 4];
    type Action = Action;
    type Event = Event;
    type View = View;
    type Memory = Memory;
    type Illegal = Illegal;

    fn setup(rules: &Rules) -> Result<Setup, Message> {
        rules.read::<Options>().map(Setup::from)
    }

    fn new(setup: &Setup) -> Result<Junqi, Illegal> {
        if !matches!(setup.seats, 2 | 4) || setup.first.0 >= setup.seats {
            return Err(Illegal::BadSeats);
        }
        Ok(Junqi::from_parts(Public::new(setup), [None; PIECES]))
    }

    fn seats(&self) -> usize {
        self.public().rules.seats.into()
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.public().phase {
            Phase::Dealing => Turn::Chance,
            Phase::Over(_) => Turn::Over,
            _ => Turn::Awaiting(self.public().waiting_for()),
        }
    }

    fn sample_chance(&self, rng: &mut impl Random) -> [Layout; 4] {
        [(); 4].map(|()| Layout::sensible(self.public().rules.preset, rng))
    }

    #[inline(always)]
    fn apply(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        let Public { phase, alive, rules, .. } = self.mover_view.public;
        let mut announce = |event| emit(Audience::Everyone, event);
        match (step, phase) {
            (Step::Chance(layouts), Phase::Dealing) => {
                for layout in layouts {
                    layout.check(rules.preset)?;
                }
                announce(Event::Began(rules));
                for seat in alive.iter() {
                    self.arrange(seat, layouts[seat]);
                }
                self.mover_view.public.phase = Phase::Arranging;
                self.mover_view.public.awaited = if rules.dealt { Seats::NONE } else { alive };
            }
            (Step::Chance(_), _) => return Err(Illegal::AlreadyDealt),
            // A seat may leave out of turn, so this comes before the test of whose turn it is.
            (&Step::Act(seat, Action::Leave), Phase::Playing) if alive.contains(seat) => {
                self.eliminate(seat, Exit::Left, &mut announce)
            }
            (Step::Act(..), Phase::Dealing | Phase::Over(_)) => return Err(Illegal::WrongPhase(phase)),
            (&Step::Act(seat, _), _) if !self.public().waiting_for().contains(seat) => {
                return Err(Illegal::NotYourTurn);
            }
            (&Step::Act(_, Action::Move(from, to)), Phase::Playing) => self.play(from, to, &mut announce)?,
            (&Step::Act(seat, action), _) => self.act(seat, action, &mut announce)?,
        }
        match self.public().phase {
            Phase::Arranging if self.public().awaited.is_empty() => self.start(emit),
            Phase::Over(ending) => emit(Audience::Everyone, Event::Over(ending)),
            _ => {}
        }
        self.refresh_mover_view();
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = View { seat: viewer.seat(), ..self.mover_view };
        copy_visible_ranks(self.public(), &self.ranks, viewer, &mut view.ranks);
        view
    }

    #[inline(always)]
    fn view_ref(&self, seat: Seat) -> Option<&View> {
        (self.mover_view.seat == Some(seat)).then_some(&self.mover_view)
    }

    fn score(&self, seat: Seat) -> i64 {
        // Partners sit opposite each other, so a seat's team is the parity of its number.
        self.public().winner().map_or(0, |team| if team == seat.0 % 2 { 1 } else { -1 })
    }

    fn next(&self) -> Option<Setup> {
        let rules = self.public().rules;
        Some(Setup { first: rules.first.next(self.seats()), ..rules })
    }

    fn is_move(action: &Action) -> bool {
        matches!(action, Action::Move(..))
    }

    /// Leaves out resigning and draw offers, and skipping unless the seat is stuck.
    #[inline]
    fn legal_actions(view: &View, actions: &mut Vec<Action>) {
        let Some(seat) = view.seat.filter(|&seat| view.public.waiting_for().contains(seat)) else { return };
        match view.public.phase {
            Phase::Arranging => actions.push(Action::Ready(view.layout())),
            Phase::Answering => actions.extend([Action::Accept, Action::Decline]),
            _ => {
                let before = actions.len();
                for_each_move(&view.public, &view.ranks, seat, |_, from, to| {
                    actions.push(Action::Move(from, to))
                });
                if actions.len() == before {
                    actions.push(Action::Skip);
                }
            }
        }
    }

    /// A seat that runs out of time skips its turn where the preset allows that. Otherwise it takes the last
    /// legal action, which keeps its layout, declines a draw or makes some move.
    fn on_timeout(view: &View) -> Action {
        if view.public.phase == Phase::Playing && view.public.variant().exits {
            return Action::Skip;
        }
        let mut actions = Vec::new();
        Junqi::legal_actions(view, &mut actions);
        actions.pop().unwrap_or(Action::Skip)
    }

    #[inline]
    fn update_memory(memory: &mut Memory, event: &Event) {
        memory.note(event);
    }

    /// Fills in the hidden ranks: at random while the seats arrange, and after that to fit what the seat knows.
    fn determinize(view: &View, memory: &Memory, rng: &mut impl Random) -> Junqi {
        let public = view.public;
        let mut ranks = view.ranks;
        match public.phase {
            Phase::Dealing | Phase::Over(_) => {}
            Phase::Playing | Phase::Answering => ranks = memory.own.determinize(&PLACEMENT_PRIOR, rng).0,
            Phase::Arranging => {
                for seat in public.rules.all_seats().filter(|&seat| view.seat != Some(seat)) {
                    let layout = Layout::random(public.rules.preset, rng);
                    ranks[ARMY_STRIDE * seat.index()..][..SLOTS].copy_from_slice(&layout.0);
                }
            }
        }
        Junqi::from_parts(public, ranks)
    }
}

impl Junqi {
    pub(crate) fn from_parts(public: Public, ranks: [Option<Kind>; PIECES]) -> Junqi {
        let mut game = Junqi { mover_view: View { seat: None, ranks: public.shown, public }, ranks };
        game.refresh_mover_view();
        game
    }

    #[inline(always)]
    pub(crate) fn public(&self) -> &Public {
        &self.mover_view.public
    }

    #[inline(always)]
    fn refresh_mover_view(&mut self) {
        let View { seat, ranks, public } = &mut self.mover_view;
        *seat = Some(public.turn);
        copy_visible_ranks(public, &self.ranks, Viewer::Seat(public.turn), ranks);
    }

    /// Applies any action but a move.
    fn act(&mut self, seat: Seat, action: Action, announce: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let public = &mut self.mover_view.public;
        match (action, public.phase) {
            (Action::Arrange(layout) | Action::Ready(layout), Phase::Arranging) => {
                layout.check(public.rules.preset)?;
                if action == Action::Ready(layout) {
                    public.awaited = public.awaited.without(seat);
                }
                self.arrange(seat, layout);
            }
            (Action::Skip, Phase::Playing) => self.skip(seat, announce)?,
            (Action::Resign | Action::OfferDraw, Phase::Playing) if !public.variant().exits => {
                return Err(Illegal::NotInPreset);
            }
            (Action::Resign | Action::OfferDraw, Phase::Playing) if public.turns + 1 < FIRST_EXIT_TURN => {
                return Err(Illegal::TooEarly);
            }
            (Action::Resign, Phase::Playing) => self.eliminate(seat, Exit::Resign, announce),
            (Action::OfferDraw, Phase::Playing) if public.offered => return Err(Illegal::AlreadyOffered),
            (Action::OfferDraw, Phase::Playing) => {
                public.phase = Phase::Answering;
                public.awaited = public.alive.without(seat);
                public.offered = true;
                announce(Event::DrawOffered { seat });
            }
            (Action::Accept, Phase::Answering) => {
                public.awaited = public.awaited.without(seat);
                if public.awaited.is_empty() {
                    public.phase = Phase::Over(Ending::Agreed);
                }
                announce(Event::DrawAnswered { seat, accepted: true });
            }
            (Action::Decline, Phase::Answering) => {
                public.awaited = Seats::NONE;
                public.phase = Phase::Playing;
                announce(Event::DrawAnswered { seat, accepted: false });
            }
            (_, phase) => return Err(Illegal::WrongPhase(phase)),
        }
        Ok(())
    }

    fn arrange(&mut self, seat: Seat, layout: Layout) {
        self.ranks[ARMY_STRIDE * seat.index()..][..SLOTS].copy_from_slice(&layout.0);
    }

    pub(crate) fn layout(&self, seat: Seat) -> Layout {
        Layout(std::array::from_fn(|slot| self.ranks[Piece::new(seat, slot).index()]))
    }

    /// Ends the arranging, and tells each layout to those who may see it.
    fn start(&mut self, emit: &mut impl FnMut(Audience, Event)) {
        let rules = self.public().rules;
        for seat in rules.all_seats() {
            let viewers = rules.all_seats().filter(|&other| rules.shows(seat, Viewer::Seat(other))).collect();
            let audience = if rules.visibility == Visibility::Open {
                Audience::Everyone
            } else {
                Audience::Only(viewers)
            };
            emit(audience, Event::Arranged { seat, layout: self.layout(seat) });
        }
        self.mover_view.public.phase = Phase::Playing;
        emit(Audience::Everyone, Event::Started);
    }

    /// Checks a move of the seat to play, and makes it.
    #[inline(always)]
    fn play(&mut self, from: Point, to: Point, announce: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let mine = self.public().cells[from].filter(|piece| piece.seat() == self.public().turn);
        let (piece, kind) = mine
            .and_then(|piece| Some((piece, self.ranks[piece.index()]?)))
            .ok_or(Illegal::NotYourPiece(from))?;
        let turned = self.public().check_move(from, to, kind)?;
        self.play_unchecked(MoveResult { turned, ..self.resolve(piece, from, to) }, announce);
        Ok(())
    }

    /// Works out the result of a legal move without making it. It does not look at the route, so it leaves
    /// `turned` (round a corner of the rails) false.
    #[inline(always)]
    pub(crate) fn resolve(&self, piece: Piece, from: Point, to: Point) -> MoveResult {
        let public = &self.mover_view.public;
        let target = self.public().cells[to];
        let quiet = MoveResult {
            piece,
            from,
            to,
            target,
            outcome: Outcome::Move,
            turned: false,
            took_flag: false,
            flags: [None; 2],
            ranks: None,
        };
        let Some(target) = target else { return quiet };
        let Some(attacker) = self.ranks[piece.index()] else { return quiet };
        let Some(defender) = self.ranks[target.index()] else { return quiet };
        let in_camp = public.board().links(to).is_camp;
        // Only a preset with `camp_attacks` allows an attack on a camp, and the attack has no effect.
        let outcome = if in_camp {
            Outcome::Repelled
        } else {
            attacker.attacks(defender, public.variant().bomb_takes_flag)
        };
        // The death of a marshal shows its army's flag.
        let shown_flag = |fighter: Piece, kind, dies: bool| {
            if dies && kind == Kind::Marshal {
                Piece::army(fighter.seat()).find(|piece| self.ranks[piece.index()] == Some(Kind::Flag))
            } else {
                None
            }
        };
        let [attacker_dies, defender_dies] = outcome.deaths();
        let flags = [shown_flag(piece, attacker, attacker_dies), shown_flag(target, defender, defender_dies)];
        MoveResult {
            outcome,
            flags,
            took_flag: defender == Kind::Flag,
            ranks: public.variant().fights_reveal.then_some([attacker, defender]),
            ..quiet
        }
    }

    /// Makes a move that is known to be legal. Only the seats of its two pieces are then tested for having no
    /// move left, the defender first.
    #[inline(always)]
    fn play_unchecked(&mut self, result: MoveResult, announce: &mut impl FnMut(Event)) {
        self.mover_view.public.apply_move(&result);
        announce(Event::Moved(result));
        if let Some(flag) = result.target.filter(|_| result.took_flag) {
            self.eliminate(flag.seat(), Exit::Flag, announce);
        }
        // After a quiet move the piece can step back, unless it has entered a headquarters. A lenient
        // replay checks no routes, so there the way back may not exist.
        let public = self.public();
        if result.target.is_some() || public.rules.lenient || public.board().is_headquarters(result.to) {
            for seat in result.target.into_iter().chain([result.piece]).map(Piece::seat) {
                if self.public().phase == Phase::Playing
                    && self.public().variant().exits
                    && self.public().alive.contains(seat)
                    && !self.can_move(seat)
                    && !(self.public().rules.spares_besiegers && self.besieges_camp(seat))
                {
                    self.eliminate(seat, Exit::NoMove, announce);
                }
            }
        }
        self.mover_view.public.check_quiet();
    }

    #[inline(always)]
    fn can_move(&self, seat: Seat) -> bool {
        // The piece that moved last can nearly always move again.
        match self.public().latest[seat] {
            Some((_, to)) if self.can_leave(seat, to) => true,
            _ => self.public().army(seat).any(|(_, from)| self.can_leave(seat, from)),
        }
    }

    #[inline(always)]
    fn can_leave(&self, seat: Seat, from: Point) -> bool {
        let own = self.public().cells[from].filter(|piece| piece.seat() == seat);
        let Some(kind) = own.and_then(|piece| self.ranks[piece.index()]) else { return false };
        self.public().board().can_leave(&self.public().cells, from, seat, kind)
    }

    /// Whether a piece of this seat that is free to move stands next to an enemy in a camp.
    #[cold]
    fn besieges_camp(&self, seat: Seat) -> bool {
        let public = self.public();
        let board = public.board();
        let is_free = |piece: Piece, point: Point| {
            self.ranks[piece.index()].is_some_and(Kind::is_mobile) && !board.is_headquarters(point)
        };
        let mut camps =
            public.enemies(seat).map(|(_, point)| board.links(point)).filter(|links| links.is_camp);
        camps.any(|camp| {
            public.army(seat).any(|(piece, point)| is_free(piece, point) && camp.roads.contains(&point))
        })
    }

    /// Skips a turn. In a preset with `exits`, any seat may, but goes out at `MAX_MISSED` skips. In one without,
    /// only a seat that is stuck may, and material decides the game once nobody can move.
    fn skip(&mut self, seat: Seat, announce: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let exits = self.public().variant().exits;
        if !exits && !self.public().rules.lenient && self.can_move(seat) {
            return Err(Illegal::NotInPreset);
        }
        let public = &mut self.mover_view.public;
        public.missed[seat] = public.missed[seat].saturating_add(1);
        public.skips += 1;
        if exits && public.missed[seat] == MAX_MISSED {
            self.eliminate(seat, Exit::Timeouts, announce);
            return Ok(());
        }
        announce(Event::Skipped { seat, count: public.missed[seat] });
        public.pass_turn();
        if !exits && public.skips == BLOCKED_AFTER_SKIPS {
            self.mover_view.public.phase = Phase::Over(Ending::Blocked { team: self.team_ahead() });
        }
        Ok(())
    }

    /// The team with more material, or else with more pieces besides its flags.
    fn team_ahead(&self) -> Option<u8> {
        let public = self.public();
        let mut material = [0; 2];
        let mut pieces = [0; 2];
        for (piece, _) in public.pieces() {
            let Some(kind) = self.ranks[piece.index()] else { continue };
            let team = piece.seat().index() % 2;
            material[team] += kind.value();
            pieces[team] += u32::from(kind != Kind::Flag);
        }
        match material[0].cmp(&material[1]).then(pieces[0].cmp(&pieces[1])) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    fn eliminate(&mut self, seat: Seat, why: Exit, announce: &mut impl FnMut(Event)) {
        self.mover_view.public.eliminate(seat);
        announce(Event::Out { seat, why });
    }
}

/// Fills `out` with the true `ranks` of the armies that `viewer` sees, and with the shown ranks of the
/// others.
#[inline(always)]
fn copy_visible_ranks(
    public: &Public,
    ranks: &[Option<Kind>; PIECES],
    viewer: Viewer,
    out: &mut [Option<Kind>; PIECES],
) {
    // The table's visibility holds only during play. Before it a seat sees its own army, and after it all.
    let is_played = matches!(public.phase, Phase::Playing | Phase::Answering);
    for army in 0..4 {
        let visible = if is_played {
            public.rules.shows(Seat(army as u8), viewer)
        } else {
            viewer.sees(Seat(army as u8)) || matches!(public.phase, Phase::Over(_))
        };
        // The viewer changes with every move, so a branch here would often be mispredicted.
        let source = std::hint::select_unpredictable(visible, ranks, &public.shown);
        let start = ARMY_STRIDE * army;
        out[start..][..ARMY_STRIDE].copy_from_slice(&source[start..][..ARMY_STRIDE]);
    }
}
