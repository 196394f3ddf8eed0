//! Writes a hand as PHH.

use qipai_engine::{Game, Message, Record, Seat, Table, Viewer, message};
use serde_json::json;

use super::metadata::{Metadata, export_names, hero};
use super::payouts::winnings;
use super::phh_metadata;
use crate::cards::Board;
use crate::rules::{ActionKind, Event, Holdem, Phase, View};
use crate::types::Chips;

pub(super) fn write(record: &Record<Holdem>, table: &Table<Holdem>) -> Result<String, Message> {
    let game = table.game();
    let metadata = Metadata::of(record);
    let public = game.public();
    if public.run > 0 || public.house.drop > 0 || !public.house.forfeits.is_empty() {
        return Err(message!(
            "PHH cannot hold a board that is run twice, the house's money in the pot, or an all-in player who is folded",
            "PHH 无法记录发两次的公共牌、平台投入底池的钱，或被弃牌的全下玩家"
        ));
    }
    let order: Vec<Seat> = public.order().collect();
    let seat_setup = |seat: Seat| record.setup.seats[seat.index()];
    let amounts = |seats: &[Seat], chips: &dyn Fn(Seat) -> Chips| {
        let amounts: Vec<String> = seats.iter().map(|&seat| public.money(chips(seat)).to_string()).collect();
        format!("[{}]", amounts.join(", "))
    };
    let stacks = |chips: &dyn Fn(Seat) -> Chips| {
        let stack = |&seat: &Seat| {
            if metadata.unknown_stacks.contains(seat) {
                "inf".into()
            } else {
                public.money(chips(seat)).to_string()
            }
        };
        format!("[{}]", order.iter().map(stack).collect::<Vec<String>>().join(", "))
    };
    // Heads-up, the blinds and antes are listed from the button.
    let posting: Vec<Seat> = if order.len() == 2 { vec![order[1], order[0]] } else { order.clone() };
    // PHH marks a late post by a negative blind.
    let blind = |seat| match seat_setup(seat).blind {
        chips if chips <= public.rules.big_blind && seat != public.big && Some(seat) != public.small => {
            -chips
        }
        chips => chips,
    };
    let names = export_names(record);
    let actions = phh_actions(&game.view(Viewer::Omniscient), table.events(Viewer::Spectator));
    let mut fields = vec![
        ("variant", "'NT'".into()),
        ("ante_trimming_status", order.iter().all(|&seat| seat_setup(seat).dead == 0).to_string()),
        ("antes", amounts(&posting, &|seat| seat_setup(seat).ante + seat_setup(seat).dead)),
        ("blinds_or_straddles", amounts(&posting, &blind)),
        ("min_bet", public.money(public.rules.big_blind).to_string()),
        ("starting_stacks", stacks(&|seat| public.seat(seat).start)),
        ("actions", format!("['{}']", actions.join("', '"))),
        // A JSON string with no control characters is also a TOML string.
        ("players", json!(order.iter().map(|&seat| &names[seat]).collect::<Vec<_>>()).to_string()),
    ];
    fields.extend(phh_metadata::write(&metadata));
    // PHH does not say whose copy a hand is, but allows a field of our own if it begins with an underscore.
    if let Some(seat) = record.hero.or(hero(record)).filter(|seat| order.contains(seat)) {
        fields.push(("_hero", json!(names[seat]).to_string()));
    }
    if public.phase == Phase::Over {
        let settlement = |seat| record.setup.settlement(seat);
        let stack = |seat| public.seat(seat).start + game.score(seat) - settlement(seat).rake;
        fields.push(("finishing_stacks", stacks(&stack)));
        // An unknown stack cannot show its rake.
        if !metadata.unknown_stacks.is_empty() {
            let won = winnings(table);
            fields.push(("winnings", amounts(&order, &|seat| won[seat] - settlement(seat).rake)));
        }
        // PHH has no field for money from outside the pots either.
        if order.iter().any(|&seat| settlement(seat).cash_out != 0) {
            fields.push(("_cash_outs", amounts(&order, &|seat| settlement(seat).cash_out)));
        }
    }
    Ok(fields.iter().map(|(key, value)| format!("{key} = {value}\n")).collect())
}

/// Writes the hand so far as PHH actions, with only the hole cards that this view shows.
pub(crate) fn phh_actions<'a>(view: &View, events: impl Iterator<Item = &'a Event>) -> Vec<String> {
    let player = |seat| view.public.order().position(|other| other == seat).unwrap_or(0) + 1;
    let dealt = view.public.order().map(|seat| {
        format!("d dh p{} {}", player(seat), view.holes[seat].map_or("????".into(), String::from))
    });
    let played = events.filter_map(|event| {
        Some(match *event {
            Event::Acted { seat, kind: ActionKind::Fold, .. } => format!("p{} f", player(seat)),
            Event::Acted { seat, kind: ActionKind::Check | ActionKind::Call, .. } => {
                format!("p{} cc", player(seat))
            }
            Event::Acted { seat, total, .. } => format!("p{} cbr {}", player(seat), view.public.money(total)),
            Event::Board { board, .. } => {
                let new_cards = if board.len() == 3 { &board[..] } else { &board[board.len() - 1..] };
                format!("d db {}", new_cards.iter().copied().collect::<Board>())
            }
            Event::Shown { seat, hole } => format!("p{} sm {hole}", player(seat)),
            Event::Mucked { seat } => format!("p{} sm", player(seat)),
            _ => return None,
        })
    });
    dealt.chain(played).collect()
}
