//! The order of play: two opening tiles, and then a slide and a new tile in turn until no move is left.

use qipai_engine::{
    Audience, Game, Message, Random, Rule, RuleValues, Rules, Seat, Seats, Step, Turn, Viewer, Words,
};
use serde::{Deserialize, Serialize};

use super::action::{Event, Illegal, Spawn};
use super::board::{Board, is_tile};
use super::direction::{Direction, Directions};
use super::row::MAX_TILE;
use super::view::{Phase, View};

pub(crate) const PLAYER: Seat = Seat(0);
/// The tile that wins.
pub(crate) const GOAL: u32 = 2048;
/// One new tile in this many is a 4.
pub(crate) const ODDS_OF_FOUR: u32 = 10;
/// The smallest `stop_at`, since a 2 or a 4 can appear without a merge.
pub(crate) const MIN_STOP: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The game ends once this tile is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop_at: Option<u32>,
}

/// One game. Nothing is hidden, so its whole state is the player's view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twenty48(View);

impl Twenty48 {
    /// Starts a game from the given board, with no score yet.
    pub(crate) fn from_board(board: Board) -> Twenty48 {
        let mut game = Twenty48(View { board, won: board.reaches(GOAL), ..View::default() });
        game.begin_turn();
        game
    }

    /// Finds the legal moves after a new tile, and ends the game if there are none.
    #[inline(always)]
    fn begin_turn(&mut self) {
        let view = &mut self.0;
        let stopped = view.stop_at.is_some_and(|tile| view.board.reaches(tile));
        view.legal = if stopped { Directions::default() } else { view.board.legal() };
        view.phase = if view.legal.is_empty() { Phase::Over } else { Phase::Playing };
    }

    #[inline(always)]
    fn spawn(&mut self, spawn: Spawn, emit: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let view = &mut self.0;
        if !matches!(view.phase, Phase::Opening | Phase::Spawning) {
            return Err(Illegal::WrongPhase(view.phase));
        }
        // One comparison accepts both 2 and 4, since a branch on which it is would often be mispredicted.
        let is_two_or_four = spawn.tile.wrapping_sub(2) & !2 == 0;
        if !is_two_or_four || !view.board.is_free(spawn.cell) {
            return Err(Illegal::BadSpawn(spawn));
        }
        // Half of a 2 or a 4 is its rank.
        view.board = view.board.with_tile(spawn.cell, spawn.tile / 2);
        view.fresh = (view.moves > 0).then_some(spawn.cell);
        emit(Event::Spawned(spawn));
        if view.phase == Phase::Opening {
            view.phase = Phase::Spawning;
            return Ok(());
        }
        self.begin_turn();
        if self.0.phase == Phase::Over {
            emit(Event::Over { score: self.0.score, largest: self.0.board.largest() });
        }
        Ok(())
    }

    #[inline(always)]
    fn slide(&mut self, direction: Direction, emit: &mut impl FnMut(Event)) -> Result<(), Illegal> {
        let view = &mut self.0;
        if !view.legal.contains(direction) {
            return Err(match view.phase {
                Phase::Playing => Illegal::Stuck(direction),
                phase => Illegal::WrongPhase(phase),
            });
        }
        let before = view.board;
        let (board, gained) = before.slide(direction);
        view.board = board;
        view.gained = gained;
        view.fresh = None;
        view.score += gained;
        view.moves += 1;
        view.phase = Phase::Spawning;
        view.legal = Directions::default();
        emit(Event::Slid { direction, gained, before });
        // Making the tile scores at least its value, so the first test nearly always spares the last.
        if gained >= GOAL && !view.won && board.reaches(GOAL) {
            view.won = true;
            emit(Event::Won);
        }
        Ok(())
    }
}

impl Game for Twenty48 {
    const ID: &'static str = "2048";
    const VERSION: u32 = 1;
    const RULES: &'static [Rule] = &[Rule {
        key: "stop_at",
        name: Words("Stop at tile", "合成即结束"),
        values: RuleValues::Number { least: MIN_STOP as i64, most: MAX_TILE as i64 },
        help: Words(
            "The game ends once this tile is made. Default: it goes on until no move is left",
            "合成这个方块后即结束。默认一直玩到无法移动",
        ),
    }];
    const ALLOWS_UNDO: bool = true;
    const PERFECT_INFORMATION: bool = true;

    type Setup = Setup;
    type ChanceOutcome = Spawn;
    type Action = Direction;
    type Event = Event;
    type View = View;
    type Memory = ();
    type Illegal = Illegal;

    fn setup(rules: &Rules) -> Result<Setup, Message> {
        rules.read()
    }

    #[inline]
    fn new(&Setup { stop_at }: &Setup) -> Result<Twenty48, Illegal> {
        match stop_at {
            Some(tile) if tile < MIN_STOP || !is_tile(tile) => Err(Illegal::BadStop(tile)),
            _ => Ok(Twenty48(View { stop_at, ..View::default() })),
        }
    }

    #[inline]
    fn seats(&self) -> usize {
        1
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.0.phase {
            Phase::Opening | Phase::Spawning => Turn::Chance,
            Phase::Playing => Turn::Awaiting(Seats::only(PLAYER)),
            Phase::Over => Turn::Over,
        }
    }

    #[inline(always)]
    fn sample_chance(&self, random: &mut impl Random) -> Spawn {
        Spawn::sample(self.0.board, random)
    }

    #[inline(always)]
    fn apply(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        let emit = &mut |event| emit(Audience::Everyone, event);
        match *step {
            Step::Chance(spawn) => self.spawn(spawn, emit),
            Step::Act(PLAYER, direction) => self.slide(direction, emit),
            Step::Act(seat, _) => Err(Illegal::NoSuchSeat(seat)),
        }
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> View {
        let legal = if viewer.seat() == Some(PLAYER) { self.0.legal } else { Directions::default() };
        View { legal, ..self.0 }
    }

    #[inline(always)]
    fn view_ref(&self, _: Seat) -> Option<&View> {
        Some(&self.0)
    }

    #[inline]
    fn score(&self, _: Seat) -> i64 {
        self.0.score.into()
    }

    fn next(&self) -> Option<Setup> {
        Some(Setup { stop_at: self.0.stop_at })
    }

    #[inline]
    fn legal_actions(view: &View, actions: &mut Vec<Direction>) {
        actions.extend(view.legal.iter());
    }

    fn on_timeout(view: &View) -> Direction {
        view.legal.iter().next().unwrap_or(Direction::Left)
    }

    #[inline]
    fn update_memory(_: &mut (), _: &Event) {}

    fn determinize(view: &View, _: &(), _: &mut impl Random) -> Twenty48 {
        Twenty48(*view)
    }
}

impl Spawn {
    /// Draws the new tile for a board, which must have an empty cell.
    #[inline(always)]
    pub(crate) fn sample(board: Board, random: &mut impl Random) -> Spawn {
        let tile = 2 << u8::from(random.below(ODDS_OF_FOUR) == 0);
        Spawn { cell: board.empty_cell(random.below(board.empty_count())), tile }
    }
}
