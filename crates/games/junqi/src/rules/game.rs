//! The referee.

use qipai_engine::{Audience, Game, Message, Random, Rule, Rules, Seat, Seats, Step, Turn, Viewer};
use serde::{Deserialize, Serialize};

use super::action::{Action, Event, MoveResult};
use super::illegal::Illegal;
use super::knowledge::Memory;
use super::layout::Layout;
use super::phase::{Ending, Exit, Phase};
use super::piece::{Kind, Outcome, PIECES, Piece};
use super::point::Point;
use super::setup::{Options, RULES, Setup, Visibility};
use super::view::{Public, View, for_each_move};

/// The missed turn that puts a seat out.
pub(crate) const MAX_MISSED: u8 = 5;
/// The first turn on which a seat may resign or offer a draw. No recorded game has either any earlier.
pub(crate) const FIRST_EXIT_TURN: u32 = 20;

/// One game of Junqi.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Junqi {
    /// The public facts, kept inside the view of the seat to move so that it is lent and not copied.
    ready: View,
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

    fn sample_chance(&self, random: &mut impl Random) -> [Layout; 4] {
        [(); 4].map(|()| Layout::sensible(self.public().rules.preset, random))
    }

    #[inline(always)]
    fn apply(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        let Public { phase, alive, rules, .. } = self.ready.public;
        let mut tell = |event| emit(Audience::Everyone, event);
        match (step, phase) {
            (Step::Chance(layouts), Phase::Dealing) => {
                layouts.iter().try_for_each(|layout| layout.check(rules.preset))?;
                tell(Event::Began(rules));
                alive.iter().for_each(|seat| self.arrange(seat, layouts[seat]));
                self.ready.public.phase = Phase::Arranging;
                self.ready.public.awaited = if rules.dealt { Seats::NONE } else { alive };
            }
            (Step::Chance(_), _) => return Err(Illegal::AlreadyDealt),
            (&Step::Act(seat, Action::Leave), Phase::Playing) if alive.contains(seat) => {
                self.go_out(seat, Exit::Left, &mut tell)
            }
            (Step::Act(..), Phase::Dealing | Phase::Over(_)) => return Err(Illegal::WrongPhase(phase)),
            (&Step::Act(seat, _), _) if !self.public().waiting_for().contains(seat) => {
                return Err(Illegal::NotYourTurn);
            }
            (&Step::Act(_, Action::Move(from, to)), Phase::Playing) => self.march(from, to, &mut tell)?,
            (&Step::Act(seat, action), _) => self.act(seat, action, &mut tell)?,
        }
        match self.public().phase {
            Phase::Arranging if self.public().awaited.is_empty() => self.start(emit),
            Phase::Over(ending) => emit(Audience::Everyone, Event::Over(ending)),
            _ => {}
        }
        self.make_ready();
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = View { seat: viewer.seat(), ..self.ready };
        reveal(self.public(), &self.ranks, viewer, &mut view.ranks);
        view
    }

    #[inline(always)]
    fn view_ref(&self, seat: Seat) -> Option<&View> {
        (self.ready.seat == Some(seat)).then_some(&self.ready)
    }

    fn score(&self, seat: Seat) -> i64 {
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
    fn legal_actions(view: &View, menu: &mut Vec<Action>) {
        let Some(seat) = view.seat.filter(|&seat| view.public.waiting_for().contains(seat)) else { return };
        match view.public.phase {
            Phase::Arranging => menu.push(Action::Ready(view.layout())),
            Phase::Answering => menu.extend([Action::Accept, Action::Decline]),
            _ => {
                let before = menu.len();
                for_each_move(&view.public, &view.ranks, seat, |_, from, to| {
                    menu.push(Action::Move(from, to))
                });
                menu.extend((menu.len() == before).then_some(Action::Skip));
            }
        }
    }

    fn on_timeout(view: &View) -> Action {
        let mut menu = Vec::new();
        Junqi::legal_actions(view, &mut menu);
        menu.pop()
            .filter(|_| view.public.phase != Phase::Playing || !view.public.variant().exits)
            .unwrap_or(Action::Skip)
    }

    #[inline]
    fn update_memory(memory: &mut Memory, event: &Event) {
        memory.note(event);
    }

    fn determinize(view: &View, memory: &Memory, random: &mut impl Random) -> Junqi {
        let (public, mut ranks) = (view.public, view.ranks);
        match public.phase {
            Phase::Dealing | Phase::Over(_) => {}
            Phase::Playing | Phase::Answering => ranks = memory.own.determinize(random).0,
            Phase::Arranging => {
                for seat in public.rules.all_seats().filter(|&seat| view.seat != Some(seat)) {
                    ranks[32 * seat.index()..][..30]
                        .copy_from_slice(&Layout::random(public.rules.preset, random).0);
                }
            }
        }
        Junqi::from_parts(public, ranks)
    }
}

impl Junqi {
    pub(crate) fn from_parts(public: Public, ranks: [Option<Kind>; PIECES]) -> Junqi {
        let mut game = Junqi { ready: View { seat: None, ranks: public.shown, public }, ranks };
        game.make_ready();
        game
    }

    #[inline(always)]
    pub(crate) fn public(&self) -> &Public {
        &self.ready.public
    }

    pub(crate) fn pass_turn(&mut self) {
        self.ready.public.pass_turn();
    }

    #[inline(always)]
    fn make_ready(&mut self) {
        let View { seat, ranks, public } = &mut self.ready;
        *seat = Some(public.turn);
        reveal(public, &self.ranks, Viewer::Seat(public.turn), ranks);
    }

    /// Anything but a move.
    fn act(&mut self, seat: Seat, action: Action, tell: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let public = &mut self.ready.public;
        match (action, public.phase) {
            (Action::Arrange(layout) | Action::Ready(layout), Phase::Arranging) => {
                layout.check(public.rules.preset)?;
                if action == Action::Ready(layout) {
                    public.awaited = public.awaited.without(seat);
                }
                self.arrange(seat, layout);
            }
            (Action::Skip, Phase::Playing) => self.skip(seat, tell)?,
            (Action::Resign | Action::OfferDraw, Phase::Playing) if !public.variant().exits => {
                return Err(Illegal::NotInPreset);
            }
            (Action::Resign | Action::OfferDraw, Phase::Playing) if public.turns + 1 < FIRST_EXIT_TURN => {
                return Err(Illegal::TooEarly);
            }
            (Action::Resign, Phase::Playing) => self.go_out(seat, Exit::Resign, tell),
            (Action::OfferDraw, Phase::Playing) if public.offered => return Err(Illegal::AlreadyOffered),
            (Action::OfferDraw, Phase::Playing) => {
                (public.phase, public.awaited, public.offered) =
                    (Phase::Answering, public.alive.without(seat), true);
                tell(Event::DrawOffered { seat });
            }
            (Action::Accept | Action::Decline, Phase::Answering) => {
                public.awaited =
                    if action == Action::Accept { public.awaited.without(seat) } else { Seats::NONE };
                if public.awaited.is_empty() {
                    public.phase =
                        if action == Action::Accept { Phase::Over(Ending::Agreed) } else { Phase::Playing };
                }
                tell(Event::DrawAnswered { seat, accepted: action == Action::Accept });
            }
            (_, phase) => return Err(Illegal::WrongPhase(phase)),
        }
        Ok(())
    }

    fn arrange(&mut self, seat: Seat, layout: Layout) {
        self.ranks[32 * seat.index()..][..30].copy_from_slice(&layout.0);
    }

    pub(crate) fn layout(&self, seat: Seat) -> Layout {
        Layout(std::array::from_fn(|slot| self.ranks[Piece::new(seat, slot).index()]))
    }

    fn start(&mut self, emit: &mut impl FnMut(Audience, Event)) {
        let rules = self.public().rules;
        for seat in rules.all_seats() {
            let seers = rules.all_seats().filter(|&other| rules.shows(seat, Viewer::Seat(other))).collect();
            let audience =
                if rules.visibility == Visibility::Open { Audience::Everyone } else { Audience::Only(seers) };
            emit(audience, Event::Arranged { seat, layout: self.layout(seat) });
        }
        self.ready.public.phase = Phase::Playing;
        emit(Audience::Everyone, Event::Started);
    }

    #[inline(always)]
    fn march(&mut self, from: Point, to: Point, tell: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let mine = self.public().cells[from].filter(|piece| piece.seat() == self.public().turn);
        let (piece, kind) = mine
            .and_then(|piece| Some((piece, self.ranks[piece.index()]?)))
            .ok_or(Illegal::NotYourPiece(from))?;
        let turned = self.public().check_move(from, to, kind)?;
        self.play_unchecked(MoveResult { turned, ..self.resolve(piece, from, to) }, tell);
        Ok(())
    }

    /// What a legal move comes to.
    #[inline(always)]
    pub(crate) fn resolve(&self, piece: Piece, from: Point, to: Point) -> MoveResult {
        let (public, target) = (&self.ready.public, self.public().cells[to]);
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
        let Some((target, [Some(attacker), Some(defender)])) =
            target.map(|target| (target, [piece, target].map(|one| self.ranks[one.index()])))
        else {
            return quiet;
        };
        let in_camp = public.board().links(to).is_camp;
        let outcome = if in_camp {
            Outcome::Repelled
        } else {
            attacker.attacks(defender, public.variant().bomb_takes_flag)
        };
        let flag = |fighter: Piece, kind, dies: bool| {
            let mut army = Piece::army(fighter.seat());
            if dies && kind == Kind::Marshal {
                army.find(|piece| self.ranks[piece.index()] == Some(Kind::Flag))
            } else {
                None
            }
        };
        let flags = [flag(piece, attacker, outcome.deaths()[0]), flag(target, defender, outcome.deaths()[1])];
        MoveResult {
            outcome,
            flags,
            took_flag: defender == Kind::Flag,
            ranks: public.variant().fights_reveal.then_some([attacker, defender]),
            ..quiet
        }
    }

    /// Makes a move that has been judged. Only its two sides are then tested for having no move, the defender first.
    #[inline(always)]
    pub(crate) fn play_unchecked(&mut self, march: MoveResult, tell: &mut impl FnMut(Event)) {
        // A search comes here without `apply`, and leaves no view ready.
        self.ready.seat = None;
        self.ready.public.apply_move(&march);
        tell(Event::Moved(march));
        if let Some(flag) = march.target.filter(|_| march.took_flag) {
            self.go_out(flag.seat(), Exit::Flag, tell);
        }
        // After a quiet move the piece can step back, unless it has entered a headquarters.
        let public = self.public();
        if march.target.is_some() || public.rules.loose || public.board().is_headquarters(march.to) {
            for seat in march.target.into_iter().chain([march.piece]).map(Piece::seat) {
                if self.public().phase == Phase::Playing
                    && self.public().variant().exits
                    && self.public().alive.contains(seat)
                    && !self.can_move(seat)
                {
                    self.go_out(seat, Exit::NoMove, tell);
                }
            }
        }
        self.ready.public.check_quiet();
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

    fn skip(&mut self, seat: Seat, tell: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let exits = self.public().variant().exits;
        if !exits && !self.public().rules.loose && self.can_move(seat) {
            return Err(Illegal::NotInPreset);
        }
        let public = &mut self.ready.public;
        (public.missed[seat], public.skips) = (public.missed[seat].saturating_add(1), public.skips + 1);
        if exits && public.missed[seat] == MAX_MISSED {
            self.go_out(seat, Exit::Timeouts, tell);
            return Ok(());
        }
        tell(Event::Skipped { seat, count: public.missed[seat] });
        public.pass_turn();
        if !exits && public.skips == 4 {
            self.ready.public.phase = Phase::Over(Ending::Blocked { team: self.ahead() });
        }
        Ok(())
    }

    /// The team with more material, or else with more pieces besides its flags.
    fn ahead(&self) -> Option<u8> {
        let worth = |team: u8| {
            let pieces = self
                .public()
                .alive
                .iter()
                .filter(|seat| seat.0 % 2 == team)
                .flat_map(|seat| self.public().army(seat));
            let kinds = pieces.filter_map(|(piece, _)| self.ranks[piece.index()]);
            kinds.fold((0, 0), |(value, count), kind| {
                (value + kind.value(), count + u32::from(kind != Kind::Flag))
            })
        };
        (worth(0) != worth(1)).then(|| u8::from(worth(1) > worth(0)))
    }

    fn go_out(&mut self, seat: Seat, why: Exit, tell: &mut impl FnMut(Event)) {
        self.ready.public.remove(seat);
        tell(Event::Out { seat, why });
    }
}

/// Writes which of the true `ranks` a viewer sees.
#[inline(always)]
fn reveal(public: &Public, ranks: &[Option<Kind>; PIECES], viewer: Viewer, out: &mut [Option<Kind>; PIECES]) {
    let is_played = matches!(public.phase, Phase::Playing | Phase::Answering);
    for army in 0..4 {
        let visible = match is_played {
            true => public.rules.shows(Seat(army as u8), viewer),
            false => viewer.sees(Seat(army as u8)) || matches!(public.phase, Phase::Over(_)),
        };
        let seen = std::hint::select_unpredictable(visible, ranks, &public.shown);
        out[32 * army..][..32].copy_from_slice(&seen[32 * army..][..32]);
    }
}
