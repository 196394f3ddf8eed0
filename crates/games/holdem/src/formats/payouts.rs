//! What the referee paid out, and the check of a history's stated winnings against it.

use qipai_engine::{Game, Message, Seat, Table, Viewer, message};

use crate::rules::{Event, Holdem};
use crate::types::Chips;

/// Returns what the referee paid each seat from the pots.
pub(super) fn winnings(table: &Table<Holdem>) -> Vec<Chips> {
    let mut won = vec![0; table.game().seats()];
    for event in table.events(Viewer::Spectator) {
        if let Event::Won { seat, chips, .. } = *event {
            won[seat] += chips;
        }
    }
    won
}

/// Returns each part of a bet that nobody matched, and whose it was.
pub(super) fn uncalled_bets(table: &Table<Holdem>) -> impl Iterator<Item = (Seat, Chips)> {
    table.events(Viewer::Spectator).filter_map(|event| match *event {
        Event::Returned { seat, chips } => Some((seat, chips)),
        _ => None,
    })
}

/// No house takes more than a quarter of a pot, so a larger gap is an error in the file.
pub(super) fn is_plausible_rake(rake: Chips, pot: Chips) -> bool {
    (0..=pot / 4).contains(&rake)
}

/// Checks what a history says each seat took from the pots against the referee's figures. Returns what the
/// house kept from each. Odd chips may differ, because rooms share them out in different ways.
pub(super) fn audit_winnings(
    table: &Table<Holdem>,
    claimed: &[Option<Chips>],
    rake: Chips,
    names: &[String],
) -> Result<Vec<Chips>, Message> {
    let public = table.game().public();
    let is_shared =
        |event: &&Event| matches!(event, Event::Won { split: true, .. } | Event::Won { run: 1.., .. });
    let won = winnings(table);
    let slack = table.events(Viewer::Spectator).filter(is_shared).count() as Chips;
    // A seat that sold its share to the house claims nothing, and bears whatever fees are unexplained.
    let explained: Chips = won.iter().zip(claimed).filter_map(|(won, claimed)| Some(won - (*claimed)?)).sum();
    let mut rakes = Vec::new();
    let mut unexplained = (rake - explained).max(0);
    for ((&won, claimed), name) in won.iter().zip(claimed).zip(names) {
        let claimed = claimed.unwrap_or_else(|| {
            let fee = unexplained.min(won);
            unexplained -= fee;
            won - fee
        });
        let allowed = if won == 0 { 0..=0 } else { won - rake - slack..=won + slack };
        if !allowed.contains(&claimed) {
            let won = public.money(won);
            let claimed = public.money(claimed);
            return Err(message!(
                "{name} wins {won}, not {claimed} as recorded",
                "{name} 应赢得 {won}，记录里却是 {claimed}"
            ));
        }
        rakes.push(won - claimed);
    }
    // With no rake, any difference comes from rounding halves of a chip, and the referee's whole chips stand.
    if rake == 0 && rakes.iter().sum::<Chips>() != 0 {
        rakes.fill(0);
    }
    Ok(rakes)
}
