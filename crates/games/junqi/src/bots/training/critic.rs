//! The critic and its inputs. It sees every rank, which steadies its estimates, and it never plays.

use qipai_engine::Seat;
use qipai_nn::ShallowNet;

use crate::bots::policy::{HIDDEN, Inputs, material, nearness};
use crate::rules::{Junqi, Kind, Point, are_enemies};

const ARMY_INPUTS: usize = 22;
const INPUTS: usize = 5 + 4 * ARMY_INPUTS;
/// The usual limit on moves without a fight.
const QUIET_LIMIT: f32 = 70.0;
/// Each piece adds this much to a count, which keeps the input near 1.
const PER_PIECE: f32 = 0.4;

pub(super) type Critic = ShallowNet<INPUTS, HIDDEN>;

fn army(game: &Junqi, seat: Seat) -> impl Iterator<Item = (Kind, Point)> + Clone {
    game.public().army(seat).filter_map(|(piece, point)| Some((game.ranks[piece.index()]?, point)))
}

fn mobile_pieces(game: &Junqi, seat: Seat) -> impl Iterator<Item = (Kind, Point)> {
    let board = game.public().board();
    army(game, seat).filter(move |&(kind, point)| kind.is_mobile() && !board.links(point).is_headquarters)
}

/// The kinds of a seat's mobile pieces that fight by rank.
fn ranked_kinds(game: &Junqi, seat: Seat) -> impl Iterator<Item = Kind> {
    mobile_pieces(game, seat).map(|(kind, _)| kind).filter(|&kind| kind != Kind::Bomb)
}

/// The material of `seat`'s team less the other's.
pub(super) fn material_lead(game: &Junqi, seat: Seat) -> f32 {
    let signed_material = |owner| {
        let total: f32 = army(game, owner).map(|(kind, _)| material(kind)).sum();
        if are_enemies(owner, seat) { -total } else { total }
    };
    game.public().alive.iter().map(signed_material).sum()
}

/// Describes the position for the seat to move: the table, and then each army from that seat's on.
pub(super) fn inputs(game: &Junqi) -> Inputs {
    let public = game.public();
    let seats = [0, 1, 2, 3].map(|later| Seat((public.turn.0 + later) % 4));
    let strongest = seats.map(|seat| ranked_kinds(game, seat).max());
    let lead = material_lead(game, public.turn);
    let quiet = f32::from(public.quiet) / QUIET_LIMIT;
    let mut inputs = Inputs::starting_at(0);
    inputs.push([1.0, lead / 8.0, lead.clamp(-2.0, 2.0) / 2.0, quiet, (3.0 * quiet - 2.0).max(0.0)]);
    for (index, seat) in seats.into_iter().enumerate() {
        let Some((_, flag)) = army(game, seat).find(|&(kind, _)| kind == Kind::Flag) else {
            inputs.push_zeros(ARMY_INPUTS);
            continue;
        };
        let enemies = [(index + 1) % 4, (index + 3) % 4];
        let strongest_enemy = strongest[enemies[0]].max(strongest[enemies[1]]);
        let unbeatable = ranked_kinds(game, seat).filter(|&kind| Some(kind) > strongest_enemy).count().min(3);
        inputs.push([1.0, unbeatable as f32 / 2.0, 2.0 / (1 + mobile_pieces(game, seat).count()) as f32]);
        inputs.push_flags([army(game, seat).count() < 8]);
        push_defenders(game, seat, flag, &mut inputs);
        push_attackers(game, enemies.map(|enemy| seats[enemy]), flag, &mut inputs);
    }
    debug_assert_eq!(inputs.next_index(), INPUTS);
    inputs
}

/// Counts each kind in an army, and describes what guards its `flag`.
fn push_defenders(game: &Junqi, seat: Seat, flag: Point, inputs: &mut Inputs) {
    let board = game.public().board();
    let mut counts = [0.0; Kind::Flag as usize];
    let mut adjacent_pieces = 0.0;
    let mut adjacent_mines = 0.0;
    let mut nearby_material = 0.0;
    for (kind, point) in army(game, seat).filter(|&(kind, _)| kind != Kind::Flag) {
        let edges = board.distance(point, flag);
        counts[kind as usize] += PER_PIECE;
        match (edges, kind) {
            (1, Kind::Mine) => adjacent_mines += PER_PIECE,
            (1, _) => adjacent_pieces += PER_PIECE,
            _ => {}
        }
        if kind.is_mobile() {
            nearby_material += material(kind) * nearness(edges);
        }
    }
    inputs.push(counts);
    inputs.push([adjacent_pieces, adjacent_mines, nearby_material]);
}

/// Describes the pressure that `enemies` put on a `flag`.
fn push_attackers(game: &Junqi, enemies: [Seat; 2], flag: Point, inputs: &mut Inputs) {
    let board = game.public().board();
    let mut nearby_pieces = 0.0;
    let mut nearby_material = 0.0;
    let mut is_one_away = false;
    let mut is_two_away = false;
    for (kind, point) in enemies.into_iter().flat_map(|enemy| mobile_pieces(game, enemy)) {
        let edges = board.distance(point, flag);
        let weight = nearness(edges) * nearness(edges);
        nearby_pieces += weight;
        nearby_material += 2.0 * weight * material(kind);
        is_one_away |= edges == 1;
        is_two_away |= edges == 2;
    }
    inputs.push([nearby_pieces, nearby_material]);
    inputs.push_flags([is_one_away, is_two_away]);
}
