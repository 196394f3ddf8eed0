//! How `hard` arranges an army: it starts from a random layout such as people make, and improves it by hill climbing on
//! the critic's opinion. The climb is short, so that no two layouts are alike.

use qipai_engine::{Game, Random, Rng, Seat, Step};

use super::critic::{Critic, CriticInputs, Handicap, Value};
use super::nets::Nets;
use super::onlooker::Onlooker;
use crate::rules::{FILLED_SLOTS, Junqi, Layout, Setup};

/// This many swaps are proposed, of which about two in three are legal.
const PROPOSALS: usize = 40;
/// A layout's chances are averaged over this many guesses at the other three.
const GUESSES: usize = 64;

/// Starts a game with these layouts.
pub(super) fn start(rules: &Setup, layouts: [Layout; 4]) -> Junqi {
    let mut game = Junqi::new(&Setup { dealt: true, ..*rules }).expect("a table has these rules");
    game.apply(&Step::Chance(layouts), &mut |_, _| {}).expect("the layouts are legal");
    game
}

/// The `onlooker` has seen no move yet.
pub(super) fn arrange(
    critic: &Critic,
    onlooker: &Onlooker,
    rules: &Setup,
    seat: Seat,
    rng: &mut Rng,
) -> Layout {
    // The other three layouts are guesses, which stay the same throughout.
    let mut layouts = [(); 4].map(|()| Layout::sensible(rules.preset, rng));
    let utility = |layouts| value_of(critic, onlooker, rules, layouts).for_team(seat).utility();
    let mut best = utility(layouts);
    for _ in 0..PROPOSALS {
        let [one, other] = [(); 2].map(|()| FILLED_SLOTS[rng.below(FILLED_SLOTS.len() as u32) as usize]);
        let mut proposed = layouts;
        proposed[seat].0.swap(one, other);
        if proposed == layouts || proposed[seat].check(rules.preset).is_err() {
            continue;
        }
        let value = utility(proposed);
        if value > best {
            best = value;
            layouts = proposed;
        }
    }
    layouts[seat]
}

/// The chances of the team of `seat`, if that starts with `layout`. Every layout meets the same guesses.
pub(crate) fn chances_with(nets: &Nets, rules: &Setup, seat: Seat, layout: Layout) -> f32 {
    let onlooker = Onlooker::new(&nets.tells, rules);
    let mut rng = Rng::new(0);
    let chances = (0..GUESSES).map(|_| {
        let mut layouts = [(); 4].map(|()| Layout::sensible(rules.preset, &mut rng));
        layouts[seat] = layout;
        value_of(&nets.critic, &onlooker, rules, layouts).for_team(seat).chances()
    });
    chances.sum::<f32>() / GUESSES as f32
}

/// The value of a start for the even seats.
fn value_of(critic: &Critic, onlooker: &Onlooker, rules: &Setup, layouts: [Layout; 4]) -> Value {
    let inputs = CriticInputs::new(&start(rules, layouts), &onlooker.appearance, Handicap::None);
    critic.forward(&inputs).for_team(rules.first)
}
