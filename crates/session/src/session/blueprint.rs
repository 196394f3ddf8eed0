//! A request for a new table, checked and with its players seated.

use qipai_catalog::{GameInfo, game_info};
use qipai_engine::{Message, RecordLine, Rules, Seat, message};

use crate::dyn_table::{self, DynTable};
use crate::limits::{check_clock, check_speed};
use crate::names::read_name;
use crate::players::PlayerPool;
use crate::seating::{Chair, Seating, new_token};
use crate::wire::NewTable;

/// A table before its first deal. Making one may block, which [`Session::open`](super::Session::open) never does.
pub struct Blueprint {
    pub(super) game: &'static GameInfo,
    pub(super) seating: Seating,
    pub(super) table: Box<dyn DynTable>,
}

impl Blueprint {
    pub fn new(wanted: NewTable, players: &impl PlayerPool) -> Result<Blueprint, Message> {
        let game = game_info(&wanted.game)?;
        let mut lineup = wanted.seats.unwrap_or_else(|| vec!["human".into()]);
        let mut rules = Rules::from_json(game.rules, &wanted.rules.unwrap_or_default())?;
        rules.fit_seats(game.rules, lineup.len());
        let table = dyn_table::open(game.id, &rules)?;
        let given = lineup.len();
        let seats = table.seats();
        if given > seats {
            return Err(message!(
                "{given} players, but seats for {seats}",
                "只有 {seats} 个座位，却有 {given} 位玩家"
            ));
        }
        lineup.extend(players.default_bots(game).into_iter().cycle().take(seats - given));
        let chairs = lineup.iter().map(|name| Chair::new(players.check(game.id, name)?, 0));
        let mut seating = Seating {
            game: game.id.into(),
            first_header: RecordLine::Header(table.header()).to_json(),
            invite: new_token()?,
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
            // The owner may want to play against the chat, and so must not be shown its seat.
            let is_owner = !wanted.from_chat || seating.is_alone();
            seating.sit(Seat(seat), is_owner, read_name(wanted.name.as_deref())?);
        }
        Ok(Blueprint { game, seating, table })
    }
}
