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

/// The options as `_tables.py` sends them, in JSON. Pickles keep that text, so the fields' names are fixed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) game: String,
    rules: Value,
    actions: Option<String>,
    /// It is `None` in self-play. The bots fill the other seats in turn, from the one after the agent's.
    opponents: Option<Vec<String>>,
    /// The agent's seat, or `None` to draw one for each episode.
    pub(crate) seat: Option<u8>,
    pub(crate) ignores_illegal: bool,
    pub(crate) autoreset: Autoreset,
    pub(crate) renders: bool,
    pub(crate) tables: usize,
    pub(crate) threads: usize,
}

/// The options, once they are checked against a game, and what follows from them.
#[derive(Clone)]
pub(crate) struct Config<G: Playable + Encode> {
    pub(crate) options: Options,
    /// The setup from which each episode's own is made.
    pub(crate) base_setup: G::Setup,
    pub(crate) seats: usize,
    /// An index into `Encode::SPACES`.
    pub(crate) space: usize,
    /// The score that makes a reward of 1.
    pub(crate) reward_unit: f64,
    /// The seats whose memories a table must keep, for the encoding or for a bot.
    pub(crate) memory_seats: Seats,
    /// Whether a table must keep its events, for the same readers.
    pub(crate) keeps_events: bool,
}

/// A bot for each seat after the agent's. A bot keeps nothing between moves, so tables can share it.
pub(crate) type Opponents<G> = Vec<Box<dyn Player<G>>>;

impl<G: Playable + Encode> Config<G> {
    pub(crate) fn new(options: Options) -> Result<Config<G>, Message> {
        let mut rules = Rules::from_json(G::RULES, &options.rules)?;
        let named = options.opponents.as_deref().unwrap_or_default();
        if named.len() > 1 {
            rules.fit_seats(G::RULES, named.len() + 1);
        }
        let base_setup = G::for_agents(G::setup(&rules)?);
        let seats = G::new(&base_setup).map_err(|illegal| G::explain(&illegal))?.seats();
        let refuse = |why: String| Err(Message::raw(why));
        if let Some(name) = named.iter().find(|name| G::bot(&normalize(name)).is_none()) {
            return refuse(format!(
                "{} has no bot `{}`; try {}",
                G::ID,
                excerpt(name, 40),
                G::BOTS.join(", ")
            ));
        } else if options.opponents.is_some() && named.len() != 1 && named.len() != seats - 1 {
            return refuse(format!("name one bot for all the other seats, or {}", seats - 1));
        } else if options.seat.is_some_and(|seat| usize::from(seat) >= seats) {
            return refuse(format!("the seats are 0 to {}", seats - 1));
        }
        let reward_unit = G::stake(&base_setup).unwrap_or(10_i64.pow(G::DECIMALS.into()));
        let space = action_space::<G>(options.actions.as_deref())?;
        let mut config = Config {
            options,
            base_setup,
            seats,
            space,
            reward_unit: reward_unit as f64,
            memory_seats: Seats::NONE,
            keeps_events: false,
        };
        let bots = config.opponents();
        if G::READS_MEMORY || bots.iter().any(|bot| bot.reads_memory()) {
            config.memory_seats = Seats::all(seats);
        }
        config.keeps_events = G::READS_EVENTS || bots.iter().any(|bot| bot.reads_events());
        Ok(config)
    }

    pub(crate) fn opponents(&self) -> Opponents<G> {
        let names = self.options.opponents.iter().flatten().cycle().take(self.seats - 1);
        names.filter_map(|name| G::bot(&normalize(name))).collect()
    }

    #[inline]
    pub(crate) fn is_self_play(&self) -> bool {
        self.options.opponents.is_none()
    }
}
