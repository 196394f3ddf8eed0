//! What training's critic is shown. It sees every rank, which steadies its estimates, and it never plays.

use qipai_engine::Seat;

use super::inputs::nearness;
use super::layer::Inputs;
use super::survey::worth;
use crate::rules::{Junqi, Kind, Point, are_enemies};

pub(super) const INPUTS: usize = 5 + 4 * 22;

fn army(game: &Junqi, seat: Seat) -> impl Iterator<Item = (Kind, Point)> + Clone {
    game.public().army(seat).filter_map(|(piece, point)| Some((game.ranks[piece.index()]?, point)))
}

/// The material of `seat`'s team less the other's.
pub(super) fn lead(game: &Junqi, seat: Seat) -> f32 {
    let signed = |owner| {
        let material: f32 = army(game, owner).map(|(kind, _)| worth(kind)).sum();
        if are_enemies(owner, seat) { -material } else { material }
    };
    game.public().alive.iter().map(signed).sum()
}

/// For the seat to move.
pub(super) fn inputs(game: &Junqi) -> Inputs {
    let (public, board, mut inputs) = (game.public(), game.public().board(), Inputs::from(0));
    let seats = [0, 1, 2, 3].map(|later| Seat((public.turn.0 + later) % 4));
    let movers = |seat| {
        army(game, seat).filter(|&(kind, point)| kind.is_mobile() && !board.links(point).is_headquarters)
    };
    let ranked = |seat| movers(seat).map(|(kind, _)| kind).filter(|&kind| kind != Kind::Bomb);
    let tops = seats.map(|seat| ranked(seat).max());
    let (lead, quiet) = (lead(game, public.turn), f32::from(public.quiet) / 70.0);
    inputs.put([1.0, lead / 8.0, lead.clamp(-2.0, 2.0) / 2.0, quiet, (3.0 * quiet - 2.0).max(0.0)]);
    for (at, seat) in seats.into_iter().enumerate() {
        let Some((_, flag)) = army(game, seat).find(|&(kind, _)| kind == Kind::Flag) else {
            inputs.next += 22;
            continue;
        };
        let (mut counts, mut guards, mut pressure) = ([0.0; 11], [0.0; 3], [0.0_f32; 4]);
        for (kind, point) in army(game, seat).filter(|&(kind, _)| kind != Kind::Flag) {
            let edges = board.distance(point, flag);
            counts[kind as usize] += 0.4;
            guards[usize::from(kind == Kind::Mine)] += if edges == 1 { 0.4 } else { 0.0 };
            guards[2] += if kind.is_mobile() { worth(kind) * nearness(edges) } else { 0.0 };
        }
        let enemies = [seats[(at + 1) % 4], seats[(at + 3) % 4]];
        for (kind, point) in enemies.into_iter().flat_map(movers) {
            let edges = board.distance(point, flag);
            let near = nearness(edges) * nearness(edges);
            pressure[0] += near;
            pressure[1] += 2.0 * near * worth(kind);
            pressure[2] = pressure[2].max(f32::from(edges == 1));
            pressure[3] = pressure[3].max(f32::from(edges == 2));
        }
        let rival = tops[(at + 1) % 4].max(tops[(at + 3) % 4]);
        let unbeaten = ranked(seat).filter(|&kind| Some(kind) > rival).count().min(3);
        inputs.put([1.0, unbeaten as f32 / 2.0, 2.0 / (1 + movers(seat).count()) as f32]);
        inputs.flags([army(game, seat).count() < 8]);
        inputs.put(counts);
        inputs.put(guards);
        inputs.put(pressure);
    }
    debug_assert_eq!(inputs.next, INPUTS);
    inputs
}
