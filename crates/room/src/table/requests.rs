//! What people ask of a table.

use std::time::Duration;

use qipai_catalog::is_human;
use qipai_engine::{Lang, Message, RecordLine, Seat, excerpt, message, tr};
use qipai_parts::CoachStyle;
use serde_json::Value;
use tokio::time::Instant;

use super::{Change, Live};
use crate::coaching::Coaching;
use crate::dealer::Errand;
use crate::frames::said;
use crate::limits::{MAX_TALK, check_clock, check_speed};
use crate::names::{look_alike, read_name};
use crate::refusal::{Answer, Refusal};
use crate::seating::{Access, Pass, secret};
use crate::wire::{Join, Joined, SeatChange, TableChange};

const TALK_GAP: Duration = Duration::from_millis(700);

fn seated(access: Access) -> Answer<Seat> {
    access.seat.ok_or_else(|| {
        Refusal::forbidden(message!("you have no seat at this table", "你不在这张牌桌的座位上"))
    })
}

impl Live {
    pub(crate) fn admit(&mut self, pass: &Pass) -> Answer<Access> {
        self.used = Instant::now();
        self.seating.admit(pass).ok_or_else(|| {
            Refusal::forbidden(message!("this link does not open this table", "这个链接无法打开这张牌桌"))
        })
    }

    /// The seat of a request that is meant for the position as it is now.
    fn check_turn(&self, access: Access, turn: u64) -> Answer<Seat> {
        let seat = seated(access)?;
        self.check_open()?;
        match self.turns[seat] {
            now if now == turn => Ok(seat),
            now => Err(Refusal::stale(message!(
                "the table has moved on: your turn is number {now}, not {turn}",
                "牌局已经变化：现在是你的第 {now} 步，而不是第 {turn} 步"
            ))),
        }
    }

    fn check_awaited(&self, seat: Seat) -> Answer<Seat> {
        match (self.awaits(seat), self.is_over()) {
            (true, _) => Ok(seat),
            (_, true) => Err(Refusal::stale(message!("the hand is over", "本局已经结束"))),
            _ => Err(Refusal::stale(message!("it is not your turn", "还没轮到你"))),
        }
    }

    pub(crate) async fn play(&mut self, access: Access, turn: u64, text: &str) -> Answer {
        let seat = self.check_awaited(self.check_turn(access, turn)?)?;
        self.take(seat, self.dealer.parse(seat, text)).await?;
        self.waits[seat].sent = Some((turn, text.into()));
        Ok(())
    }

    /// Plays the action that a file stands for.
    pub(crate) async fn play_file(&mut self, access: Access, turn: u64, bytes: &[u8]) -> Answer {
        let seat = self.check_awaited(self.check_turn(access, turn)?)?;
        self.take(seat, self.dealer.load(seat, bytes)).await
    }

    pub(crate) async fn undo(&mut self, access: Access, turn: u64) -> Answer {
        self.take(self.check_turn(access, turn)?, Ok(RecordLine::Undo)).await
    }

    async fn take(&mut self, seat: Seat, line: Result<RecordLine, Message>) -> Answer {
        let mut change = Change::default();
        line.and_then(|line| self.step(&line, &mut change)).map_err(Refusal::invalid)?;
        self.waits[seat].timeouts = 0;
        self.finish(change).await
    }

    pub(crate) fn is_unclaimed(&self, access: Access) -> bool {
        access.seat.is_some_and(|seat| self.seating.chairs[seat].is_open())
    }

    /// The first use of a seat's token takes the seat, so nobody can join a hand that another has seen.
    pub(crate) async fn claim(&mut self, access: Access) -> Answer {
        self.seating.sit(seated(access)?, false, String::new());
        self.finish(Change { seating: true, ..Change::default() }).await
    }

    pub(crate) fn save(&self, access: Access) -> Answer<Vec<u8>> {
        let nothing =
            || Refusal::missing(message!("this game has nothing to save", "这个游戏没有可保存的内容"));
        self.dealer.save(seated(access)?).ok_or_else(nothing)
    }

    pub(crate) fn observation(&self, access: Access, actions: Option<&str>) -> Answer<Value> {
        let seat = self.check_awaited(seated(access)?)?;
        let mut encoded = self.dealer.encode(seat, actions).map_err(Refusal::invalid)?;
        encoded["turn"] = self.turns[seat].into();
        Ok(encoded)
    }

    /// Where the coach is not allowed, these are only the legal moves, in no order of merit.
    pub(crate) fn hints(&self, access: Access) -> Answer<Errand<Vec<String>>> {
        let seat = self.check_awaited(seated(access)?)?;
        let legal = self.dealer.legal(seat);
        Ok(if self.seating.allows_coach() { self.dealer.hints(seat) } else { Box::new(|_| legal) })
    }

    pub(crate) fn coach(&self, access: Access, style: CoachStyle, lang: Lang) -> Answer<Errand<Coaching>> {
        match self.seating.allows_coach() {
            true => Ok(self.dealer.coach(seated(access)?, style, lang)),
            false => Err(Refusal::forbidden(message!(
                "the host has not allowed the coach at this table",
                "房主没有允许在这张牌桌使用教练"
            ))),
        }
    }

    /// Deals once everyone who is here has asked. Asking twice after the same `hand` deals once.
    pub(crate) async fn next_hand(&mut self, access: Access, hand: Option<u32>) -> Answer {
        let seat = if access.is_owner { access.seat } else { Some(seated(access)?) };
        self.check_open()?;
        if hand.is_some_and(|hand| hand != self.seating.hand) {
            return Ok(());
        }
        if !self.is_over() && !self.dealer.is_solitaire() {
            return Err(Refusal::stale(message!("the hand is still in play", "本局还没有结束")));
        }
        seat.into_iter().for_each(|seat| self.waits[seat].ready = true);
        let is_awaited = |seat: Seat| {
            self.is_present(seat) && !self.waits[seat].ready && !self.seating.chairs[seat].autoplay
        };
        let change =
            if Seat::all(self.waits.len()).any(is_awaited) { self.count_down() } else { self.go_on()? };
        self.finish(change).await
    }

    /// The seat gets a new token, so that whoever opened the table cannot look at its cards.
    pub(crate) async fn join(&mut self, access: Access, join: Join) -> Answer<Joined> {
        self.check_open()?;
        if access.seat.is_some() {
            return Err(Refusal::stale(message!("you already have a seat", "你已经入座")));
        }
        let (name, token) = (read_name(join.name.as_deref()).map_err(Refusal::invalid)?, secret(16)?);
        let fits = |&seat: &Seat| {
            self.seating.chairs[seat].is_open() && join.seat.is_none_or(|wanted| wanted == seat.0)
        };
        let seat = Seat::all(self.waits.len()).find(fits);
        let seat =
            seat.ok_or_else(|| Refusal::stale(message!("that seat is taken", "这个座位已经有人了")))?;
        self.check_name(&name, seat, access)?;
        self.seating.sit(seat, access.is_owner, name);
        let chair = &mut self.seating.chairs[seat];
        (chair.token, chair.autoplay) = (Some(token.clone()), false);
        self.waits[seat].moved(true);
        self.finish(Change { seating: true, ..Change::default() }).await?;
        Ok(Joined { seat: seat.0, token })
    }

    /// Refuses a name that could pass for what the table calls anyone else, in either language.
    fn check_name(&self, name: &str, seat: Seat, access: Access) -> Answer {
        let mut taken = Vec::new();
        for lang in [Lang::En, Lang::Zh] {
            let mut others = self.cast(None, lang).names;
            others.remove(seat.index());
            taken.extend(others);
            if !access.is_owner {
                taken.extend([tr!(lang, "You", "你"), tr!(lang, "Host", "房主")]);
            }
        }
        match taken.iter().find(|other| look_alike(name, other)) {
            Some(other) => Err(Refusal::invalid(message!(
                "that name looks like “{other}” at this table; choose another",
                "这个名字和本桌的“{other}”太像了，请换一个"
            ))),
            None => Ok(()),
        }
    }

    /// Those who are seated stay. A closed table has an invitation too, which opens its past hands.
    pub(crate) async fn replace_invitation(&mut self) -> Answer {
        self.seating.invite = secret(16)?;
        self.finish(Change { seating: true, ..Change::default() }).await
    }

    pub(crate) async fn change_table(&mut self, access: Access, wanted: TableChange) -> Answer {
        if !access.is_owner
            && (access.seat.is_none() || wanted.clock.is_some() || wanted.closed.or(wanted.coach).is_some())
        {
            return Err(Refusal::not_the_owner());
        }
        // Its unfinished hand can be replayed with every card open, so it must never go on.
        self.check_open()?;
        let speed = wanted.speed.map(check_speed).transpose().map_err(Refusal::invalid)?;
        let clock = wanted.clock.map(check_clock).transpose().map_err(Refusal::invalid)?;
        if wanted.chat_plays == Some(true) && (self.seating.chat.is_none() || !self.seating.is_alone()) {
            return Err(Refusal::forbidden(message!(
                "a chat plays the opponents only at its own table, with no other person",
                "只有在没有其他人的聊天牌桌上，才能由聊天模型操作对手"
            )));
        }
        self.seating.chat_plays = wanted.chat_plays.unwrap_or(self.seating.chat_plays);
        self.seating.practice |= self.seating.chat_plays;
        self.seating.speed = speed.or(self.seating.speed);
        self.seating.coach = wanted.coach.unwrap_or(self.seating.coach);
        self.seating.closed = wanted.closed == Some(true);
        if let Some(clock) = clock {
            self.seating.clock = clock;
            self.waits.iter_mut().for_each(super::Wait::restart_clock);
        }
        self.finish(Change { seating: true, ..Change::default() }).await
    }

    /// Anyone may set their own autoplay, or give up their own seat. The rest is the owner's.
    pub(crate) async fn change_seat(&mut self, access: Access, seat: u8, wanted: SeatChange) -> Answer {
        let only_leaves = wanted.player.as_deref().is_none_or(|player| player == "human");
        if !(access.is_owner || access.seat == Some(Seat(seat)) && only_leaves) {
            return Err(Refusal::not_the_owner());
        }
        self.check_open()?;
        let (players, game) = (self.room.players.clone(), self.game.id);
        let check = move || wanted.player.map(|name| players.check(game, &name)).transpose();
        let player = tokio::task::spawn_blocking(check).await?.map_err(Refusal::invalid)?;
        let chair = self.seating.chairs.get(usize::from(seat));
        let chair = chair
            .ok_or_else(|| Refusal::missing(message!("there is no seat {seat}", "没有 {seat} 号座位")))?;
        if access.is_owner && player.is_some() && chair.has_guest() {
            self.seating.remove_guest(Seat(seat))?;
        }
        let chair = &mut self.seating.chairs[Seat(seat)];
        chair.autoplay = chair.removed || wanted.autoplay.unwrap_or(chair.autoplay) && chair.token.is_some();
        // The owner's choice for the seat stands over its person's.
        let may_change = access.is_owner || !chair.evicted;
        if let Some(player) = player.filter(|_| may_change) {
            chair.next = (player != chair.sitter.player || chair.sitter.person.is_some()).then_some(player);
            chair.evicted = access.is_owner && chair.next.is_some();
        }
        if let Some(player) =
            chair.next.take_if(|next| wanted.now == Some(true) && chair.token.is_none() && !is_human(next))
        {
            (chair.sitter.player, chair.evicted) = (player, false);
            self.waits[Seat(seat)].moved(true);
        }
        if wanted.stays == Some(true) && may_change && !chair.removed {
            (chair.next, chair.evicted) = (None, false);
        }
        if wanted.autoplay == Some(false) {
            self.waits[Seat(seat)].timeouts = 0;
        }
        self.finish(Change { seating: true, ..Change::default() }).await
    }

    /// Talk is passed on and not stored.
    pub(crate) fn say(&mut self, access: Access, text: &str) -> Answer {
        let (seat, text) = (seated(access)?, excerpt(text, MAX_TALK + 1));
        if !(1..=MAX_TALK).contains(&text.chars().count()) {
            return Err(Refusal::invalid(message!(
                "say 1 to {MAX_TALK} characters",
                "发言应为 1 至 {MAX_TALK} 个字"
            )));
        }
        if self.waits[seat].spoke.is_some_and(|spoke| spoke.elapsed() < TALK_GAP) {
            return Err(Refusal::busy(message!("wait a moment before you speak again", "发言太快，请稍候")));
        }
        self.waits[seat].spoke = Some(Instant::now());
        self.tell_all(said(seat, &text));
        Ok(())
    }
}
