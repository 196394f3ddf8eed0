//! What all the tables of a batch share.

use std::path::PathBuf;
use std::sync::Arc;

use qipai_catalog::{TRAINED, trained};
use qipai_engine::{Message, Player, PlayerFactory, Rules, Seat, Seats, normalize};
use qipai_files::Home;
use qipai_parts::{Encode, Playable, action_space};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::games::{built_in_bot, reward_unit};

/// When a finished table deals again. The names are Gymnasium's.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Autoreset {
    NextStep,
    SameStep,
    Disabled,
}

/// Who plays a seat other than the agent's.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Opponent {
    /// One of the caller's functions, by its index. A table waits at its turn.
    Function(u8),
    Bot(String),
    Weights {
        file: PathBuf,
    },
}

/// The options as `_tables.py` sends them, in JSON. Pickles keep that text, so the fields' names are fixed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) game: String,
    rules: Value,
    actions: Option<String>,
    /// It is `None` in self-play. They fill the other seats in turn, from the one after the agent's.
    opponents: Option<Vec<Opponent>>,
    /// The agent's seat, or `None` to draw one for each episode.
    pub(crate) seat: Option<u8>,
    pub(crate) ignores_illegal: bool,
    pub(crate) autoreset: Autoreset,
    pub(crate) renders: bool,
    /// Whether the caller takes the legal actions as lists, so that no masks are written.
    pub(crate) lists_actions: bool,
    /// How many of the latest moves a table keeps.
    pub(crate) history: usize,
    pub(crate) full_state: bool,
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
    /// The maker of each opponent that is not a function.
    factories: Arc<[Option<PlayerFactory<G>>]>,
}

/// A bot for each seat after the agent's, or `None` for a function. A bot keeps nothing between moves, so tables can share it.
pub(crate) type Opponents<G> = Vec<Option<Box<dyn Player<G>>>>;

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
        let factories = named.iter().map(Opponent::factory).collect::<Result<_, _>>()?;
        if options.opponents.is_some() && named.len() != 1 && named.len() != seats - 1 {
            return refuse(format!("name one bot for all the other seats, or {}", seats - 1));
        } else if options.seat.is_some_and(|seat| usize::from(seat) >= seats) {
            return refuse(format!("the seats are 0 to {}", seats - 1));
        }
        let reward_unit = reward_unit::<G>(&base_setup);
        let space = action_space::<G>(options.actions.as_deref())?;
        let mut config = Config {
            options,
            base_setup,
            seats,
            space,
            reward_unit,
            memory_seats: Seats::NONE,
            keeps_events: false,
            factories,
        };
        let bots = config.opponents();
        if G::READS_MEMORY || bots.iter().flatten().any(|bot| bot.reads_memory()) {
            config.memory_seats = Seats::all(seats);
        }
        config.keeps_events = G::READS_EVENTS || bots.iter().flatten().any(|bot| bot.reads_events());
        Ok(config)
    }

    pub(crate) fn opponents(&self) -> Opponents<G> {
        let factories = self.factories.iter().cycle().take(self.seats - 1);
        factories.map(|factory| factory.as_ref().map(|make| make())).collect()
    }

    /// Which of the opponents has `seat`, when the agent has `agent`.
    #[inline]
    pub(crate) fn place(&self, seat: Seat, agent: Seat) -> usize {
        (seat.index() + self.seats - agent.index() - 1) % self.seats
    }

    /// The index of the function that plays `seat`, if one does.
    pub(crate) fn function(&self, seat: Seat, agent: Seat) -> Option<u8> {
        let opponents = self.options.opponents.as_ref().filter(|_| seat != agent)?;
        match opponents[self.place(seat, agent) % opponents.len()] {
            Opponent::Function(index) => Some(index),
            _ => None,
        }
    }

    /// The length of a mask, which is 0 if the caller takes lists.
    #[inline]
    pub(crate) fn mask_len(&self) -> usize {
        if self.options.lists_actions { 0 } else { G::action_count(self.space) }
    }

    #[inline]
    pub(crate) fn is_self_play(&self) -> bool {
        self.options.opponents.is_none()
    }
}

impl Opponent {
    fn factory<G: Playable>(&self) -> Result<Option<PlayerFactory<G>>, Message> {
        let name = match self {
            Opponent::Function(_) => return Ok(None),
            Opponent::Weights { file } => return trained(file).map(Some),
            Opponent::Bot(name) => normalize(name),
        };
        if name == TRAINED {
            return trained(&Home::find()?.weights(G::ID)).map(Some);
        }
        built_in_bot::<G>(&name)?;
        Ok(Some(Box::new(move || G::bot(&name).expect("it has been made once"))))
    }
}
