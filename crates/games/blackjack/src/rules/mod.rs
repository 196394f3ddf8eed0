//! The rules: hands, the shoe, a table's options, and the [`qipai_engine::Game`] that plays one round.

mod action;
mod game;
pub(crate) mod hand;
mod money;
pub(crate) mod options;
pub(crate) mod overrides;
pub(crate) mod settle;
mod shoe;
mod view;

pub use action::{Action, Draw, Event, Illegal};
pub use game::Blackjack;
pub(crate) use game::PLAYER;
pub(crate) use hand::MAX_HANDS;
pub use hand::{Cards, Hand, HandValue, Outcome};
pub use money::Cents;
pub(crate) use money::{CHIP, money};
pub use options::{AutoStand, Naturals, Options, Setup};
pub use shoe::Dealt;
pub use view::{Phase, View};
