//! What all the tables of a batch share.

use qipai_engine::{Message, Player, Rules, Seats, excerpt, normalize};
use qipai_parts::{Encode, Playable, action_space};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// When a finished table deals again. The names are Gymnasium's.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Autoreset {
    NextStep,
    SameStep,
    Disabled,
}

/// As Python gives it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Wanted {
    pub(crate) game: String,
    rules: Value,
    actions: Option<String>,
    /// `None` for self-play. They fill the other seats in turn, from the one after the learner's.
    opponents: Option<Vec<String>>,
    /// `None` to draw it for each episode.
    pub(crate) seat: Option<u8>,
    pub(crate) ignores_illegal: bool,
    pub(crate) autoreset: Autoreset,
    pub(crate) renders: bool,
    pub(crate) tables: usize,
    pub(crate) threads: usize,
}

#[derive(Clone)]
pub(crate) struct Plan<G: Playable + Encode> {
    pub(crate) wanted: Wanted,
    pub(crate) first: G::Setup,
    pub(crate) seats: usize,
    pub(crate) space: usize,
    /// The score that makes a reward of 1.
    pub(crate) unit: f64,
    pub(crate) remembering: Seats,
    pub(crate) logging: bool,
}

/// One for each seat after the learner's. A bot keeps nothing between moves, so tables can share it.
pub(crate) type Opponents<G> = Vec<Box<dyn Player<G>>>;

impl<G: Playable + Encode> Plan<G> {
    pub(crate) fn new(wanted: Wanted) -> Result<Plan<G>, Message> {
        let mut rules = Rules::from_json(G::RULES, &wanted.rules)?;
        let named = wanted.opponents.as_deref().unwrap_or_default();
        if named.len() > 1 {
            rules.seat(G::RULES, named.len() + 1);
        }
        let first = G::for_agents(G::setup(&rules)?);
        let seats = G::new(&first).map_err(|illegal| G::explain(&illegal))?.seats();
        let refuse = |why: String| Err(Message::raw(why));
        if let Some(name) = named.iter().find(|name| G::bot(&normalize(name)).is_none()) {
            return refuse(format!(
                "{} has no bot `{}`; try {}",
                G::ID,
                excerpt(name, 40),
                G::BOTS.join(", ")
            ));
        } else if wanted.opponents.is_some() && named.len() != 1 && named.len() != seats - 1 {
            return refuse(format!("name one bot for all the other seats, or {}", seats - 1));
        } else if wanted.seat.is_some_and(|seat| usize::from(seat) >= seats) {
            return refuse(format!("the seats are 0 to {}", seats - 1));
        }
        let unit = G::stake(&first).unwrap_or(10_i64.pow(G::DECIMALS.into()));
        let space = action_space::<G>(wanted.actions.as_deref())?;
        let mut plan =
            Plan { wanted, first, seats, space, unit: unit as f64, remembering: Seats::NONE, logging: false };
        let bots: Opponents<G> = plan.opponents();
        if G::READS_MEMORY || bots.iter().any(|bot| bot.remembers()) {
            plan.remembering = Seats::all(seats);
        }
        plan.logging = G::READS_EVENTS || bots.iter().any(|bot| bot.reads_events());
        Ok(plan)
    }

    pub(crate) fn opponents(&self) -> Opponents<G> {
        let names = self.wanted.opponents.iter().flatten().cycle().take(self.seats - 1);
        names.filter_map(|name| G::bot(&normalize(name))).collect()
    }

    #[inline]
    pub(crate) fn is_self_play(&self) -> bool {
        self.wanted.opponents.is_none()
    }
}
