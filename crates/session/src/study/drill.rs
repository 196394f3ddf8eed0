//! Drills: fresh decisions of a chosen kind. A seed stands for its spot, so nothing is kept between the deal and the answer.

use qipai_catalog::{GameVisitor, with_game};
use qipai_engine::{Lang, Rng, Seat, UNNAMED_PERSON, excerpt, message};
use qipai_parts::{DealtSpot, Playable};
use serde::Serialize;
use ts_rs::TS;

use super::position::Position;
use crate::error::{Error, Result};
use crate::occupant::Occupant;
use crate::player_names::PlayerNames;

/// The bot that has played the other seats.
const OPPONENT: &str = "hard";

/// What a game's drill can deal.
#[derive(Serialize, TS)]
pub struct Drill {
    /// Each kind's key and name. A game without a drill has none.
    kinds: Vec<(&'static str, &'static str)>,
    loss_unit: &'static str,
}

#[derive(Serialize, TS)]
pub struct DrillSpot {
    position: Position,
    /// How the hand got here.
    story: String,
}

impl Drill {
    pub fn of(game: &str, lang: Lang) -> Result<Drill> {
        struct List(Lang);

        impl GameVisitor for List {
            type Output = Drill;

            fn run<G: Playable>(self) -> Drill {
                let kinds = G::KINDS.iter().map(|kind| (kind.key, kind.name.get(self.0))).collect();
                Drill { kinds, loss_unit: G::LOSS.name.get(self.0) }
            }
        }

        with_game(game, List(lang)).map_err(Error::not_found)
    }
}

impl DrillSpot {
    /// Deals the spot of this kind and seed, and judges the move that is `tried` there.
    pub fn deal(game: &str, kind: &str, seed: u64, tried: Option<&str>, lang: Lang) -> Result<DrillSpot> {
        with_game(game, Deal { kind, seed, tried, lang }).map_err(Error::not_found)?
    }
}

struct Deal<'a> {
    kind: &'a str,
    seed: u64,
    tried: Option<&'a str>,
    lang: Lang,
}

impl GameVisitor for Deal<'_> {
    type Output = Result<DrillSpot>;

    fn run<G: Playable>(self) -> Result<DrillSpot> {
        let kind = G::KINDS.iter().find(|kind| kind.key == self.kind).ok_or_else(|| {
            Error::not_found(message!("there is no drill `{}`", "没有 `{}` 这种练习", excerpt(self.kind, 30)))
        })?;
        let DealtSpot { table, seat, story } =
            G::deal_spot(*kind, &mut Rng::new(self.seed)).ok_or_else(|| {
                Error::not_found(message!("no such spot came up; deal again", "没有发出这种局面，请再发一次"))
            })?;
        let occupant = |other: Seat| {
            let player = if other == seat { UNNAMED_PERSON } else { OPPONENT };
            Occupant { player: player.into(), person: None }
        };
        let occupants: Vec<Occupant> = Seat::all(table.game().seats()).map(occupant).collect();
        let names = PlayerNames::new(&occupants, Some(seat), self.lang);
        let position = Position::of(&table, seat, &names, self.tried).map_err(Error::invalid)?;
        Ok(DrillSpot { position, story: story.get(self.lang).into() })
    }
}
