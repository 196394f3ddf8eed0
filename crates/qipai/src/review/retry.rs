//! `--retry`: the player tries a mistake again.

use qipai_engine::{Lang, Rng, Seat, tr};
use qipai_parts::{Grade, Line, Playable, RefereedHand, Tone};

use crate::app::Outcome;
use crate::play::HumanPlayers;
use crate::{coaching, console};

/// Asks again until the move is good. The better move is named only after a second miss.
pub(super) fn retry<G: Playable>(
    human: &mut HumanPlayers,
    played: &RefereedHand<G>,
    step: usize,
    seat: Seat,
    names: &[String],
    lang: Lang,
) -> Outcome {
    let table = played.before(step);
    let info = table.info_state(seat);
    // The last position may have come from another game.
    human.forget_marks();
    console::show([
        Line::default(),
        Line::new(
            Tone::Accent,
            tr!(lang, "You went wrong here. Find a better move.", "这一步没走好，请找出更好的一步。"),
        ),
    ])?;
    for misses in 0.. {
        let action = human.choose(&info, names, Rng::new(0))?;
        let spinner = console::spinner(lang.pick("Judging", "正在点评"));
        let Some(judged) = G::judge(&info, &action) else { break };
        drop(spinner);
        console::show(coaching::verdict(&judged, lang).into_iter().take(1 + misses))?;
        if judged.grade == Grade::Good {
            break;
        }
    }
    Ok(())
}
