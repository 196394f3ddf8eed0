//! Who sits at a table, and what their tokens open. This is stored as JSON.

use qipai_catalog::is_human;
use qipai_engine::{Message, Seat, Viewer};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

/// The owner's number at every table. Guests count from 1.
pub(crate) const OWNER: u32 = 0;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Seating {
    pub(crate) game: String,
    /// The first hand's header, for starting afresh when someone is broke.
    pub(crate) first: String,
    pub(crate) invite: String,
    /// Without one, bots pause only while a page is watching.
    pub(crate) speed: Option<f32>,
    pub(crate) clock: u32,
    pub(crate) closed: bool,
    pub(crate) hand: u32,
    pub(crate) guests: u32,
    pub(crate) chairs: Vec<Chair>,
    /// The owner allows the coach although several people play.
    pub(crate) coach: bool,
    /// Autoplay has moved in this hand, so it sets no best score.
    pub(crate) helped: bool,
    /// Decides the deals and the bots' moves.
    #[serde(default)]
    pub(crate) seed: Option<u64>,
    /// The one person here could know hidden cards, by the seed or by playing the bots.
    #[serde(default)]
    pub(crate) practice: bool,
    /// The seat that a chat took. It is never away, and no bot pauses for it.
    #[serde(default)]
    pub(crate) chat: Option<Seat>,
    /// The bots' seats wait for the chat's model.
    #[serde(default)]
    pub(crate) chat_plays: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Chair {
    #[serde(flatten)]
    pub(crate) sitter: Sitter,
    pub(crate) token: Option<String>,
    pub(crate) autoplay: bool,
    /// Who takes over at the next hand.
    pub(crate) next: Option<String>,
    /// `next` is the owner's doing.
    pub(crate) evicted: bool,
    /// The owner has sent its person away. Nobody knows its token, and autoplay finishes the hand.
    #[serde(default)]
    pub(crate) removed: bool,
    /// Its moves in earlier hands.
    pub(crate) turns: u64,
}

/// What a past hand remembers of a chair.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sitter {
    pub(crate) player: String,
    pub(crate) person: Option<Person>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) number: u32,
    pub(crate) name: String,
    /// Has sat here with a live connection, so that its loss means something.
    pub(crate) live: bool,
}

/// What a client showed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Pass {
    Owner,
    Token(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Access {
    pub(crate) seat: Option<Seat>,
    pub(crate) is_owner: bool,
}

impl Chair {
    pub(crate) fn new(player: String, turns: u64) -> Result<Chair, Message> {
        let token = is_human(&player).then(|| secret(16)).transpose()?;
        Ok(Chair {
            sitter: Sitter { player, person: None },
            token,
            autoplay: false,
            next: None,
            evicted: false,
            removed: false,
            turns,
        })
    }

    pub(crate) fn is_open(&self) -> bool {
        self.token.is_some() && self.sitter.person.is_none()
    }

    pub(crate) fn has_guest(&self) -> bool {
        !self.removed && self.sitter.person.as_ref().is_some_and(|person| person.number != OWNER)
    }
}

impl Seating {
    pub(crate) fn admit(&self, pass: &Pass) -> Option<Access> {
        let seat = |fits: &dyn Fn(&Chair) -> bool| self.chairs.iter().position(fits).map(|at| Seat(at as u8));
        match pass {
            Pass::Owner => Some(Access { seat: seat(&|chair| chair.sitter.is(OWNER)), is_owner: true }),
            Pass::Token(token) => {
                let seat = seat(&|chair| chair.token.as_ref().is_some_and(|own| is_same_secret(own, token)));
                (seat.is_some() || is_same_secret(&self.invite, token))
                    .then_some(Access { seat, is_owner: false })
            }
        }
    }

    pub(crate) fn has_people(&self) -> bool {
        self.chairs.iter().any(|chair| chair.token.is_some())
    }

    /// Whether at most one seat is a person's.
    pub(crate) fn is_alone(&self) -> bool {
        self.chairs.iter().filter(|chair| chair.token.is_some()).count() < 2
    }

    pub(crate) fn allows_coach(&self) -> bool {
        self.coach || self.is_alone()
    }

    /// Where no person plays, there is nobody to keep the cards from.
    pub(crate) fn viewer(&self, access: Access) -> Viewer {
        match access.seat {
            Some(seat) => Viewer::Seat(seat),
            None if self.has_people() => Viewer::Spectator,
            None => Viewer::Omniscient,
        }
    }

    /// The number of the person behind a request.
    pub(crate) fn person(&self, access: Access) -> Option<u32> {
        let seated = || Some(self.chairs[access.seat?].sitter.person.as_ref()?.number);
        if access.is_owner { Some(OWNER) } else { seated() }
    }

    pub(crate) fn sit(&mut self, seat: Seat, is_owner: bool, name: String) {
        self.guests += u32::from(!is_owner);
        let number = if is_owner { OWNER } else { self.guests };
        self.chairs[seat].sitter.person = Some(Person { number, name, live: false });
    }

    /// Ends a guest's access at once. The guest knows the invitation too, so that is replaced.
    pub(crate) fn remove_guest(&mut self, seat: Seat) -> Result<(), Message> {
        let token = secret(16)?;
        self.invite = secret(16)?;
        let chair = &mut self.chairs[seat];
        chair.token = Some(token);
        chair.removed = true;
        chair.autoplay = true;
        Ok(())
    }

    pub(crate) fn sitters(&self) -> Vec<Sitter> {
        self.chairs.iter().map(|chair| chair.sitter.clone()).collect()
    }
}

impl Sitter {
    pub(crate) fn is(&self, number: u32) -> bool {
        self.person.as_ref().is_some_and(|person| person.number == number)
    }

    /// As a record names this player.
    pub(crate) fn recorded(&self) -> String {
        self.person
            .as_ref()
            .map(|person| &person.name)
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.player)
            .clone()
    }
}

/// Random bytes from the system, in hexadecimal.
pub(crate) fn secret(bytes: usize) -> Result<String, Message> {
    let mut bytes = vec![0; bytes];
    getrandom::fill(&mut bytes).map_err(Message::raw)?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

pub(crate) fn is_same_secret(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}
