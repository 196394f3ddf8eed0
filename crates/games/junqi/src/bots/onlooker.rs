//! What anyone who watches a game can guess about the hidden ranks, from how each piece behaves.
//!
//! A piece that flees from a known general is seldom a bomb, and one that never leaves the back lines is often a mine.
//! The onlooker counts such tells. A small network turns a piece's tells into a factor on each kind's placement prior,
//! and `Knowledge::marginals` then fits those weights to the fights and to the army's counts.

use bytemuck::Zeroable;
use qipai_engine::{InfoState, Seat};
use qipai_nn::{Dense, Sparse, SparseVec, impl_module};

use super::policy::material;
use crate::rules::{
    Cells, Event, Junqi, Kind, Knowledge, Marginals, MoveResult, PIECES, PLACEMENT_PRIOR, Piece, Point,
    Public, SLOTS, Setup, are_enemies,
};

/// A piece looks weak, ordinary, strong or mighty by how many of these its expected material reaches.
const STRENGTH_STEPS: [f32; 3] = [0.35, 0.55, 0.8];
const STRENGTHS: usize = STRENGTH_STEPS.len() + 1;
/// A tell is counted up to this many times.
const MAX_COUNT: u8 = 4;
/// The game's age goes up after this many moves. Every piece is then read again, since doing nothing is a tell too.
const MOVES_PER_AGE: u32 = 32;
const AGES: usize = 12;
const INPUTS: usize = SLOTS + Kind::COUNT + 4 * AGES + 6 + ENCOUNTERS * STRENGTHS;
const HIDDEN: usize = 32;
/// There is an output for each kind, and the rest fill a vector register.
const OUTPUTS: usize = 16;
/// No tell makes a kind more than e to this power times as likely or unlikely, so that a bluff is never ruled out.
const MAX_LOG_FACTOR: f32 = 5.0;

/// What a piece can do about another, which is counted apart for each strength of that other.
#[derive(Clone, Copy)]
enum Encounter {
    Attacked,
    /// It moved away from an enemy that it could have attacked.
    Avoided,
    /// It moved to where it can attack an enemy, and be attacked.
    Confronted,
    /// It could have attacked an enemy, and its army moved another piece.
    Stood,
    /// It moved to where it can avenge a friend.
    Escorted,
}
const ENCOUNTERS: usize = 5;

/// All that one piece has been seen to do.
#[derive(Clone, Copy, Default)]
struct Tells {
    encounters: [[u8; STRENGTHS]; ENCOUNTERS],
    moves: u8,
    /// The game's age at its first move.
    first_moved: Option<u8>,
    /// For how many ages it has had room to move, and has never done so.
    idle_ages: u8,
    camps_entered: u8,
    /// Its attacks on pieces that may well have been mines.
    digs: u8,
}

impl Tells {
    /// Returns whether the count has changed.
    #[inline(always)]
    fn note(&mut self, encounter: Encounter, strength: Option<usize>) -> bool {
        let Some(strength) = strength else { return false };
        let count = &mut self.encounters[encounter as usize][strength];
        let has_room = *count < MAX_COUNT;
        *count += u8::from(has_room);
        has_room
    }
}

pub(crate) type TellInputs = SparseVec<48>;

/// Gives the logarithm of each kind's factor.
#[derive(Zeroable)]
pub(crate) struct TellNet {
    pub(crate) input: Sparse<INPUTS, HIDDEN>,
    pub(crate) output: Dense<HIDDEN, OUTPUTS>,
}
impl_module!(TellNet { input, output });

impl TellNet {
    /// Adds the gradient of the log likelihood of the true `kind`, given the `chances` that the fitting has made of
    /// this piece's outputs. As for any exponential family, it is the truth less the expectation.
    #[inline(always)]
    pub(crate) fn backward(
        &self,
        inputs: &TellInputs,
        chances: &[f32; Kind::COUNT],
        kind: Kind,
        grads: &mut TellNet,
    ) {
        let mut grad = [0.0; OUTPUTS];
        for (index, chance) in chances.iter().enumerate() {
            grad[index] = f32::from(index == kind as usize) - chance;
        }
        let hidden = self.input.forward([0.0; HIDDEN], inputs);
        let grad = self.output.backward(&hidden, &grad, &mut grads.output);
        Sparse::backward(inputs, &grad, &mut grads.input);
    }
}

/// It uses only what every seat has seen, so all four can share one.
#[derive(Clone)]
pub(crate) struct Onlooker {
    pub(crate) common: Knowledge,
    /// The placement prior, times each piece's factors.
    pub(crate) weights: Marginals,
    /// The chance of each kind, to someone who sees no army.
    pub(crate) appearance: Marginals,
    tells: [Tells; PIECES],
    moves: u32,
}

impl Onlooker {
    pub(crate) fn new(net: &TellNet, rules: &Setup) -> Onlooker {
        let mut onlooker = Onlooker {
            common: Knowledge::new(rules),
            weights: *PLACEMENT_PRIOR,
            appearance: *PLACEMENT_PRIOR,
            tells: [Tells::default(); PIECES],
            moves: 0,
        };
        for piece in rules.all_seats().flat_map(Piece::army) {
            onlooker.update_weights(net, piece);
        }
        onlooker.appearance = onlooker.common.marginals(&onlooker.weights);
        onlooker
    }

    /// Watches the game so far.
    pub(crate) fn replay(net: &TellNet, info: &InfoState<'_, Junqi>) -> Onlooker {
        let rules = &info.view.public.rules;
        let mut onlooker = Onlooker::new(net, rules);
        let mut public = Public::new(rules);
        for event in info.events() {
            match event {
                Event::Moved(result) => {
                    onlooker.watch(net, &public, result);
                    public.apply_move(result);
                }
                &Event::Out { seat, .. } => public.eliminate(seat),
                _ => {}
            }
        }
        onlooker
    }

    /// Learns from a move that was made in the position `before`.
    pub(crate) fn watch(&mut self, net: &TellNet, before: &Public, result: &MoveResult) {
        qipai_engine::with_simd(
            #[inline(always)]
            || {
                let seat = result.piece.seat();
                self.common.observe_move(result);
                self.note_move(before, result);
                self.moves += 1;
                let is_new_age = self.moves.is_multiple_of(MOVES_PER_AGE);
                for (piece, point) in before.army(seat).filter(|&(piece, _)| piece != result.piece) {
                    let enemy = self.strongest_enemy(before, &before.cells, point, seat);
                    if self.tells[piece.index()].note(Encounter::Stood, enemy) {
                        self.update_weights(net, piece);
                    }
                }
                for fighter in result.target.into_iter().chain([result.piece]) {
                    self.update_weights(net, fighter);
                }
                if is_new_age {
                    self.grow_older(net, before);
                }
                // A fight can narrow the pieces of any army, through earlier fights.
                let is_changed = |other| other == seat || is_new_age || result.target.is_some();
                for seat in before.alive.iter().filter(|&other| is_changed(other)) {
                    self.common.fit_army(seat, &self.weights, &mut self.appearance);
                }
            },
        );
    }

    #[inline(always)]
    fn note_move(&mut self, before: &Public, &MoveResult { piece, from, to, target, .. }: &MoveResult) {
        const LIKELY_MINE: f32 = 0.25;
        let seat = piece.seat();
        let mut cells = before.cells;
        cells.take(from);
        let mut tells = self.tells[piece.index()];
        tells.moves = tells.moves.saturating_add(1);
        tells.first_moved.get_or_insert(self.age() as u8);
        if let Some(target) = target {
            tells.note(Encounter::Attacked, Some(self.strength(target)));
            let is_dig = self.appearance[target.index()][Kind::Mine as usize] > LIKELY_MINE;
            tells.digs = tells.digs.saturating_add(is_dig.into());
        } else {
            let board = before.board();
            let friends = board.reach(&cells, to, false).filter_map(|point| cells[point]);
            let friends = friends.filter(|friend| !are_enemies(friend.seat(), seat));
            tells.note(Encounter::Escorted, friends.map(|friend| self.strength(friend)).max());
            tells.note(Encounter::Avoided, self.strongest_enemy(before, &cells, from, seat));
            tells.note(Encounter::Confronted, self.strongest_enemy(before, &cells, to, seat));
            tells.camps_entered = tells.camps_entered.saturating_add(board.links(to).is_camp.into());
        }
        self.tells[piece.index()] = tells;
    }

    #[inline(always)]
    fn grow_older(&mut self, net: &TellNet, public: &Public) {
        for (piece, point) in public.pieces() {
            let tells = &mut self.tells[piece.index()];
            let has_room = public.board().can_leave(&public.cells, point, piece.seat(), Kind::Major);
            tells.idle_ages = tells.idle_ages.saturating_add((has_room && tells.moves == 0).into());
            self.update_weights(net, piece);
        }
    }

    #[inline(always)]
    fn age(&self) -> usize {
        ((self.moves / MOVES_PER_AGE) as usize).min(AGES - 1)
    }

    /// The material that a piece seems to be worth.
    #[inline(always)]
    pub(crate) fn apparent_material(&self, piece: Piece) -> f32 {
        Kind::ALL
            .iter()
            .zip(&self.appearance[piece.index()])
            .map(|(&kind, chance)| chance * material(kind))
            .sum()
    }

    #[inline(always)]
    pub(crate) fn moves_of(&self, piece: Piece) -> u8 {
        self.tells[piece.index()].moves
    }

    #[inline(always)]
    fn strength(&self, piece: Piece) -> usize {
        let material = self.apparent_material(piece);
        STRENGTH_STEPS.iter().filter(|&&step| material >= step).count()
    }

    /// The strength of the strongest enemy that a piece of `seat` on `point` could attack.
    #[inline(always)]
    fn strongest_enemy(&self, public: &Public, cells: &Cells, point: Point, seat: Seat) -> Option<usize> {
        let board = public.board();
        let targets = (board.reach(cells, point, false) & cells.occupied()) - board.forbidden(cells, seat);
        targets.filter_map(|target| cells[target]).map(|enemy| self.strength(enemy)).max()
    }

    #[inline(always)]
    pub(crate) fn inputs(&self, piece: Piece) -> TellInputs {
        let tells = &self.tells[piece.index()];
        let counted = |count: u8| (f32::from(count.min(MAX_COUNT))).sqrt();
        let mut inputs = TellInputs::starting_at(0);
        inputs.push_one_hot(SLOTS, piece.slot());
        inputs.push_flags(Kind::ALL.map(|kind| !self.common.kinds(piece).contains(kind)));
        inputs.push_one_hot(AGES, self.age());
        inputs.push_one_hot(AGES, tells.idle_ages.into());
        inputs.push_one_hot(AGES + 1, tells.first_moved.map_or(AGES, usize::from));
        inputs.push_one_hot(AGES + 3, tells.moves.into());
        inputs.push([counted(tells.camps_entered), counted(tells.digs)]);
        for counts in tells.encounters {
            inputs.push(counts.map(counted));
        }
        debug_assert_eq!(inputs.next_index(), INPUTS);
        inputs
    }

    /// Brings a piece's weights up to date with its tells.
    #[inline(always)]
    fn update_weights(&mut self, net: &TellNet, piece: Piece) {
        let outputs = net.output.forward(&net.input.forward([0.0; HIDDEN], &self.inputs(piece)));
        let prior = &PLACEMENT_PRIOR[piece.index()];
        for kind in self.common.kinds(piece).iter().map(|kind| kind as usize) {
            let factor = libm::expf(outputs[kind].clamp(-MAX_LOG_FACTOR, MAX_LOG_FACTOR));
            self.weights[piece.index()][kind] = prior[kind] * factor;
        }
    }
}
