//! What the players of a hand are called.

use qipai_catalog::{game_info, is_human, is_model, is_program, player_title};
use qipai_engine::{Lang, Message, Record, Seat, UNNAMED_PERSON, excerpt, tr};
use qipai_parts::Playable;

use crate::limits::MAX_NAME;
use crate::names::visible;
use crate::occupant::Occupant;
use crate::person::{OWNER, Sitter};
use crate::wire::SeatState;

/// The players of one hand, as one viewer is told of them.
pub struct PlayerNames {
    /// The name that each seat shows. No two are the same.
    pub shown: Vec<String>,
    /// Each seat's kind of player: `human`, a bot or a model.
    pub(crate) players: Vec<String>,
    pub(crate) lang: Lang,
    /// Varies the bots' talk from hand to hand. It is public, so the talk gives nothing away.
    pub(crate) talk_seed: u64,
}

impl PlayerNames {
    /// `you` is the viewer's own seat.
    pub fn new(occupants: &[Occupant], you: Option<Seat>, lang: Lang) -> PlayerNames {
        PlayerNames::of_seats(Seat::all(occupants.len()).zip(occupants), |seat, _| you == Some(seat), lang)
    }

    /// The players of a hand from a file, as a spectator is told of them.
    pub(crate) fn of_record<G: Playable>(
        record: &Record<G>,
        seats: usize,
        lang: Lang,
    ) -> Result<PlayerNames, Message> {
        let game = game_info(G::ID)?;
        // Where the file does not say who were people, any name that is not a bot's, a model's or a program's is a person's.
        let is_person = |seat: Seat, name: &str| match record.people {
            Some(_) => record.is_person(seat),
            None => game.players().all(|bot| bot != name) && !is_model(name) && !is_program(name),
        };
        let occupant = |seat: Seat| match record.players.get(seat.index()).map_or("", String::as_str) {
            "" | UNNAMED_PERSON => Occupant { player: UNNAMED_PERSON.into(), person: None },
            name if is_person(seat, name) => {
                let name = excerpt(name, MAX_NAME);
                // The number only has to differ from the owner's.
                let sitter =
                    Sitter { number: u32::MAX, id: None, name, has_watched: false, is_expected: false };
                Occupant { player: UNNAMED_PERSON.into(), person: Some(sitter) }
            }
            name => Occupant { player: name.into(), person: None },
        };
        let occupants: Vec<Occupant> = Seat::all(seats).map(occupant).collect();
        Ok(PlayerNames::new(&occupants, None, lang))
    }

    /// Names the occupants of these seats, of which a sitting may have several for one.
    pub(crate) fn of_seats<'a>(
        seats: impl Iterator<Item = (Seat, &'a Occupant)> + Clone,
        is_you: impl Fn(Seat, &Occupant) -> bool,
        lang: Lang,
    ) -> PlayerNames {
        let name = |(seat, occupant): (Seat, &Occupant)| {
            let chosen = occupant.person.as_ref().map(|person| visible(&person.name));
            match chosen {
                Some(name) if !name.is_empty() => name,
                _ if is_you(seat, occupant) => tr!(lang, "You", "你"),
                _ if occupant.is_person(OWNER) => tr!(lang, "Host", "房主"),
                _ if is_human(&occupant.player) => tr!(lang, "Player {}", "玩家 {}", seat.0 + 1),
                _ => excerpt(&player_title(&occupant.player, lang), MAX_NAME),
            }
        };
        let names: Vec<String> = seats.clone().map(name).collect();
        let players = seats.map(|(_, occupant)| occupant.player.clone()).collect();
        PlayerNames { shown: number_repeats(&names), players, lang, talk_seed: 0 }
    }

    /// The seats with nothing filled in but who is in them.
    pub(crate) fn seats(&self) -> Vec<SeatState> {
        let seat = |(name, player): (&String, &String)| SeatState {
            name: name.clone(),
            player: player.clone(),
            ..SeatState::default()
        };
        self.shown.iter().zip(&self.players).map(seat).collect()
    }
}

/// Turns `Hard, Hard` into `Hard 1, Hard 2`.
fn number_repeats(names: &[String]) -> Vec<String> {
    let count = |among: &[String], name: &String| among.iter().filter(|other| *other == name).count();
    let numbered = |(at, name): (usize, &String)| match count(names, name) {
        1 => name.clone(),
        _ => format!("{name} {}", count(&names[..=at], name)),
    };
    names.iter().enumerate().map(numbered).collect()
}
