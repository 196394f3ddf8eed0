//! What a game's encoding offers to code that is written for every game, and so cannot ask for [`Encode`].

use std::any::Any;

use qipai_engine::{Game, InfoState, Message, PlayerFactory};
use qipai_parts::{Encode, Playable, action_space, encoded, read_network};
use serde_json::Value;

use crate::games::{EncodingVisitor, with_encoding};

type ReadPlayer<G> = Result<PlayerFactory<G>, Message>;

struct Encoding<G: Game> {
    observe: fn(&InfoState<'_, G>, Option<&str>) -> Result<Value, Message>,
    read_network: fn(&[u8]) -> Option<ReadPlayer<G>>,
}

/// The observation and the legal moves in the named action space. It is an error if the game has no encoding.
pub fn observe<G: Game>(info: &InfoState<'_, G>, space: Option<&str>) -> Result<Value, Message> {
    (encoding::<G>()?.observe)(info, space)
}

/// As [`read_network`].
pub(crate) fn network<G: Game>(bytes: &[u8]) -> Option<ReadPlayer<G>> {
    (encoding::<G>().ok()?.read_network)(bytes)
}

fn encoding<G: Game>() -> Result<Encoding<G>, Message> {
    struct FindEncoding;

    impl EncodingVisitor for FindEncoding {
        type Output = Box<dyn Any>;

        fn run<E: Playable + Encode>(self) -> Box<dyn Any> {
            Box::new(Encoding::<E> {
                observe: |info, space| Ok(encoded(info, action_space::<E>(space)?)),
                read_network: read_network::<E>,
            })
        }
    }

    // Only the list of games knows that `G` implements `Encode`, so the functions come back with their type erased.
    let encoding = with_encoding(G::ID, FindEncoding)?;
    Ok(*encoding.downcast().expect("an encoding belongs to the game of its name"))
}
