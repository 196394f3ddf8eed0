//! A turn as a learning agent's environment would show it, for a policy that sits at a table.

use std::any::Any;

use qipai_engine::{Game, InfoState, Message};
use qipai_parts::{Encode, Playable, action_space, encoded};
use serde_json::Value;

use crate::games::{EncodingVisitor, with_encoding};

type Observer<G> = fn(&InfoState<'_, G>, Option<&str>) -> Result<Value, Message>;

/// The observation and the legal moves in the named action space. It is an error if the game has no encoding.
pub fn observe<G: Game>(info: &InfoState<'_, G>, space: Option<&str>) -> Result<Value, Message> {
    struct FindObserver;

    impl EncodingVisitor for FindObserver {
        type Output = Box<dyn Any>;

        fn run<E: Playable + Encode>(self) -> Box<dyn Any> {
            let observer: Observer<E> = |info, space| Ok(encoded(info, action_space::<E>(space)?));
            Box::new(observer)
        }
    }

    // Only the list of games knows that `G` implements `Encode`, so the function comes back with its type erased.
    let observer = with_encoding(G::ID, FindObserver)?;
    let observer = observer.downcast::<Observer<G>>().expect("an encoding belongs to the game of its name");
    observer(info, space)
}
