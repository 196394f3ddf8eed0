//! The room: what its tables share, and which of them are in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use qipai_catalog::{GameInfo, game_info};
use qipai_engine::{Lang, Message, RecordLine, Rules, Seat, SecureRng, message};
use qipai_files::Home;
use qipai_update::Installation;
use tokio::sync::{OwnedMutexGuard, Semaphore, watch};

use crate::dealer::{self, Errand};
use crate::limits::{Limits, MAX_MODEL_CALLS, check_clock, check_speed};
use crate::names::read_name;
use crate::players::Players;
use crate::refusal::{Answer, Refusal};
use crate::seating::{Chair, Pass, Seating, is_same_secret, secret};
use crate::source::Source;
use crate::spending::Spending;
use crate::store::{OwnerKey, Store, Write, Writes};
use crate::table::Live;
use crate::updates::Updates;
use crate::wire::{NewTable, Opened};
use crate::work::WorkQueue;

pub struct Config {
    pub home: Home,
    /// For the models' prompts, unless the settings name a language.
    pub lang: Lang,
    pub owner_key: OwnerKey,
    /// The address at which a proxy or a name serves the room, such as `https://cards.example`.
    pub public_url: Option<String>,
    pub limits: Limits,
    pub installation: Installation,
}

/// Empty until the table is loaded.
type Slot = Arc<tokio::sync::Mutex<Option<Live>>>;

pub(crate) struct Room {
    pub(crate) store: Store,
    pub(crate) players: Arc<Players>,
    pub(crate) limits: Limits,
    /// The owner's open pages watch it, and are dropped when it is replaced.
    pub(crate) owner_key: watch::Sender<String>,
    /// The key is the owner's own, and not the room's to replace.
    is_key_given: bool,
    pub(crate) updates: Updates,
    tables: Mutex<HashMap<String, Slot>>,
    bots: Arc<Semaphore>,
    models: Arc<Semaphore>,
    /// Advice and hints, for which a player is waiting. No review can hold them up.
    pub(crate) coaching: WorkQueue,
    /// Replays, reviews and downloads.
    pub(crate) reviews: WorkQueue,
}

/// Sole use of a table.
pub(crate) type Held = tokio::sync::OwnedMappedMutexGuard<Option<Live>, Live>;

impl Room {
    pub(crate) fn open(config: Config) -> Result<Arc<Room>, Message> {
        let path = config.home.database();
        let (store, opening) = Store::open(&path, config.limits.pages, &config.owner_key)
            .map_err(|Refusal(_, why)| why.in_file(&path))?;
        let spending = Spending::new(store.clone(), &opening.spending);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Arc::new(Room {
            owner_key: watch::Sender::new(opening.owner_key),
            is_key_given: matches!(config.owner_key, OwnerKey::Given(_)),
            store,
            players: Arc::new(Players::new(config.home, config.lang, spending)),
            limits: config.limits,
            updates: Updates::new(config.installation),
            tables: Mutex::default(),
            bots: Arc::new(Semaphore::new(2 * cores)),
            coaching: WorkQueue::new(cores),
            reviews: WorkQueue::new(cores),
            models: Arc::new(Semaphore::new(MAX_MODEL_CALLS)),
        }))
    }

    pub(crate) fn pass(&self, token: &str) -> Pass {
        if is_same_secret(token, &self.owner_key.borrow()) { Pass::Owner } else { Pass::Token(token.into()) }
    }

    /// The old key opens nothing from now on.
    pub(crate) async fn replace_key(&self) -> Answer<String> {
        if self.is_key_given {
            return Err(Refusal::invalid(message!(
                "QIPAI_OWNER_KEY sets this room's key; change or unset it, and restart the room",
                "这个房间的密钥由 QIPAI_OWNER_KEY 指定；请修改或取消它，再重启房间"
            )));
        }
        let key = secret(24)?;
        self.store.write(Writes::of_room(Write::Fact { name: "owner_key", value: key.clone() })).await?;
        self.owner_key.send_replace(key.clone());
        Ok(key)
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<String, Slot>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn tables_in_memory(&self) -> usize {
        self.tables().len()
    }

    /// Waits for the table, and reads it from the disk if need be. A change must run in a task of its own, which a
    /// client that hangs up cannot cancel.
    pub(crate) async fn hold(self: &Arc<Room>, id: &str) -> Answer<Held> {
        let slot = Arc::clone(self.tables().entry(id.into()).or_default());
        let mut table = slot.lock_owned().await;
        if table.as_ref().is_none_or(Live::is_spoilt) {
            *table = Live::load(self, id, table.take()).await?;
        }
        OwnedMutexGuard::try_map(table, Option::as_mut).map_err(|table| {
            let mut tables = self.tables();
            // The map's share and this one: nobody else is waiting for it.
            if Arc::strong_count(OwnedMutexGuard::mutex(&table)) == 2 {
                tables.remove(id);
            }
            Refusal::no_such_table()
        })
    }

    /// Does not read the table first, so a garbled one can be deleted too.
    pub(crate) async fn delete_table(&self, id: &str) -> Answer {
        let slot = Arc::clone(self.tables().entry(id.into()).or_default());
        let mut table = slot.lock().await;
        if !self.store.has_table(id.into()).await? {
            return Err(Refusal::no_such_table());
        }
        self.store.write(Writes { table: id.into(), hand: 0, list: vec![Write::Delete] }).await?;
        // This stops its bots and hangs up on its watchers.
        *table = None;
        Ok(())
    }

    pub(crate) async fn new_table(self: &Arc<Room>, wanted: NewTable) -> Answer<Opened> {
        let players = Arc::clone(&self.players);
        let (game, seating, dealer) = tokio::task::spawn_blocking(move || arrange(wanted, &players))
            .await?
            .map_err(Refusal::invalid)?;
        let most = self.limits.open_tables;
        if self.store.tables_in_play().await? >= most {
            return Err(Refusal::busy(message!(
                "{most} tables are in play; close some first",
                "已有 {most} 张牌桌在进行，请先关闭一些"
            )));
        }
        let opened = Opened {
            id: secret(6)?,
            tokens: seating.chairs.iter().map(|chair| chair.token.clone()).collect(),
            invite: seating.invite.clone(),
        };
        let slot = Arc::clone(self.tables().entry(opened.id.clone()).or_default());
        let mut table = slot.lock().await;
        *table = Some(Live::open(self, &opened.id, game, seating, dealer).await?);
        Ok(opened)
    }

    /// Runs a bot or a model on a thread of its own. Each kind queues apart, so slow models hold up no bot.
    pub(crate) async fn run<T: Send + 'static>(&self, errand: Errand<T>, is_model: bool) -> Answer<T> {
        queue(if is_model { &self.models } else { &self.bots }, errand).await
    }

    /// Runs the coach for the owner's chat.
    pub(crate) async fn study<T: Send + 'static>(&self, errand: Errand<T>) -> Answer<T> {
        let rng = SecureRng::new()?.fork();
        self.coaching.enter(&Source::Local, &Pass::Owner).await?.run(|_| errand(rng)).await
    }

    /// Lets go of the tables that nobody is using.
    pub(crate) fn sweep(&self) {
        self.tables().retain(|_, slot| {
            let is_idle =
                |table: &Option<Live>| table.as_ref().is_none_or(|table| table.is_idle(self.limits.idle));
            Arc::strong_count(slot) > 1 || !slot.try_lock().is_ok_and(|table| is_idle(&table))
        });
    }
}

async fn queue<T: Send + 'static>(places: &Arc<Semaphore>, errand: Errand<T>) -> Answer<T> {
    let (place, rng) = (Arc::clone(places).acquire_owned().await, SecureRng::new()?.fork());
    Ok(tokio::task::spawn_blocking(move || (errand(rng), place).0).await?)
}

/// Checks a request for a table, and seats its players. Blocks.
fn arrange(
    wanted: NewTable,
    players: &Players,
) -> Result<(&'static GameInfo, Seating, Box<dyn dealer::Dealer>), Message> {
    let (game, mut lineup) = (game_info(&wanted.game)?, wanted.seats.unwrap_or_else(|| vec!["human".into()]));
    let mut rules = Rules::from_json(game.rules, &wanted.rules.unwrap_or_default())?;
    rules.seat(game.rules, lineup.len());
    let dealer = dealer::open(game.id, &rules)?;
    let (given, seats) = (lineup.len(), dealer.seats());
    if given > seats {
        return Err(message!(
            "{given} players, but seats for {seats}",
            "只有 {seats} 个座位，却有 {given} 位玩家"
        ));
    }
    lineup.extend(players.house(game).into_iter().cycle().take(seats - given));
    let chairs = lineup.iter().map(|name| Chair::new(players.check(game.id, name)?, 0));
    let mut seating = Seating {
        game: game.id.into(),
        first: RecordLine::Header(dealer.header()).to_json(),
        invite: secret(16)?,
        speed: wanted.speed.map(check_speed).transpose()?,
        clock: check_clock(wanted.clock.unwrap_or(0))?,
        closed: false,
        hand: 1,
        guests: 0,
        chairs: chairs.collect::<Result<_, _>>()?,
        coach: wanted.coach == Some(true),
        helped: false,
        seed: wanted.seed,
        practice: wanted.seed.is_some() || wanted.chat_plays,
        chat: wanted.sit.filter(|_| wanted.from_chat).map(Seat),
        chat_plays: wanted.chat_plays,
    };
    if seating.practice && !seating.is_alone() {
        return Err(message!(
            "a `seed` tells every card, so it is only for a table with one person",
            "知道 `seed` 就知道所有的牌，所以只能用于一个人的牌桌"
        ));
    }
    if let Some(seat) = wanted.sit {
        if !seating.chairs.get(usize::from(seat)).is_some_and(Chair::is_open) {
            return Err(message!("`sit` must name a `human` seat", "`sit` 必须是 `human` 座位"));
        }
        // The owner may want to play against the chat, and must not be shown its seat.
        let is_owner = !wanted.from_chat || seating.is_alone();
        seating.sit(Seat(seat), is_owner, read_name(wanted.name.as_deref())?);
    }
    Ok((game, seating, dealer))
}
