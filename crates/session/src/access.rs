//! What a client has shown, and what that opens at one table.

use qipai_engine::{Seat, Viewer};

use crate::person::{Identity, OWNER, PersonId};
use crate::seating::Seating;
use crate::secret::is_same_secret;

/// What a client showed. Only a table can tell whether a token is good.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Credential {
    Owner,
    /// A seat's token, or an invitation.
    Token(String),
    /// A person's key, and any token that came with it.
    Person(Identity, Option<String>),
}

/// What a credential opens at one table. With neither a seat nor a host's powers, it is a spectator's.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Access {
    pub seat: Option<Seat>,
    pub is_owner: bool,
    /// The owner, and the member who opened this table, may change its seats and settings.
    pub is_host: bool,
    pub person: Option<PersonId>,
}

/// What a credential opens of a table's history.
#[derive(Clone, Copy)]
pub struct Reader {
    /// The number that this person has, or had, at the table. A spectator has none.
    pub number: Option<u32>,
    /// Someone who can no longer enter the table keeps only the hands that they played.
    pub is_former: bool,
    /// The person whose own hands these are. Someone who shows the token of another's seat reads as that seat, and
    /// is not named here.
    pub person: Option<PersonId>,
}

impl Credential {
    pub fn person(&self) -> Option<PersonId> {
        match self {
            Credential::Owner => Some(OWNER),
            Credential::Token(_) => None,
            Credential::Person(identity, _) => Some(identity.id),
        }
    }

    /// The owner is a member too.
    pub fn is_member(&self) -> bool {
        matches!(self, Credential::Owner | Credential::Person(Identity { is_member: true, .. }, _))
    }

    /// Who this is, if they are the owner or a member.
    pub fn member(&self) -> Option<PersonId> {
        self.person().filter(|_| self.is_member())
    }

    pub fn token(&self) -> Option<&str> {
        match self {
            Credential::Owner => None,
            Credential::Token(token) => Some(token),
            Credential::Person(_, token) => token.as_deref(),
        }
    }
}

impl Seating {
    /// Returns `None` if the credential opens nothing here.
    pub fn admit(&self, credential: &Credential) -> Option<Access> {
        let person = credential.person();
        let token = credential.token();
        let is_theirs = |&seat: &Seat| person.is_some_and(|person| self.chairs[seat].is_held_by(person));
        let is_opened = |&seat: &Seat| {
            let own = self.chairs[seat].token.as_deref();
            own.zip(token).is_some_and(|(own, shown)| is_same_secret(own, shown))
        };
        let seat = self.seats().find(is_theirs).or_else(|| self.seats().find(is_opened));
        let is_owner = *credential == Credential::Owner;
        let is_host = is_owner || credential.member() == Some(self.opener);
        let is_invited = || token.is_some_and(|token| is_same_secret(&self.invite, token));
        let may_enter = seat.is_some() || is_host || self.listed && credential.is_member() || is_invited();
        may_enter.then_some(Access { seat, is_owner, is_host, person })
    }

    /// Returns `None` if the credential opens none of this table's past.
    pub fn admit_reader(&self, credential: &Credential) -> Option<Reader> {
        let person = credential.person();
        let known = person.and_then(|person| self.number_of(person));
        let Some(access) = self.admit(credential) else {
            return known.map(|number| Reader { number: Some(number), is_former: true, person });
        };
        let seated = access.seat.and_then(|seat| self.chairs[seat].occupant.person.as_ref());
        let number = seated.map(|sitter| sitter.number).or(known);
        Some(Reader { number, is_former: false, person: person.filter(|_| number == known) })
    }

    /// Where no person plays, there is nobody to keep the cards from.
    pub(crate) fn viewer(&self, access: Access) -> Viewer {
        match access.seat {
            Some(seat) => Viewer::Seat(seat),
            None if self.has_people() => Viewer::Spectator,
            None => Viewer::Omniscient,
        }
    }
}
