//! A table's life, with no socket, database or real time.

use std::time::Duration;

use qipai_catalog::GameInfo;
use qipai_engine::{Decision, InfoState, Lang, Message, Rng, Seat};
use qipai_parts::Playable;
use qipai_session::wire::{Push, State};
use qipai_session::{
    Access, Blueprint, Credential, ErrorKind, PlayerPool, Session, StoredHand, Time, Timer, Timing, Update,
    Write,
};
use serde_json::{Value, from_str, from_value, json};

const TIMING: Timing = Timing { absence: at(30), between_hands: at(15) };

const fn at(seconds: u64) -> Time {
    Duration::from_secs(seconds)
}

/// The built-in bots.
struct Bots;

impl PlayerPool for Bots {
    fn default_bots(&self, _: &GameInfo) -> Vec<String> {
        vec!["easy".into()]
    }

    fn check(&self, _: &str, name: &str) -> Result<String, Message> {
        Ok(name.into())
    }

    fn decide<G: Playable>(&self, name: &str, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G> {
        G::bot(name).unwrap().decide(info, rng)
    }
}

fn open(wanted: Value) -> (Session, Update) {
    let blueprint = Blueprint::new(from_value(wanted).unwrap(), &Bots).unwrap();
    Session::open("id", blueprint, TIMING, at(0)).unwrap()
}

/// Heads-up Hold'em between two people, who both have a page open. Their watchers' ids are their seats.
fn two_people(clock: u32) -> Session {
    let (mut session, _) = open(json!({"game": "holdem", "seats": ["human", "human"], "clock": clock}));
    for seat in [0, 1] {
        let _ = session.watch(seat.into(), token(&session, seat), Lang::En, at(0)).unwrap();
    }
    session
}

fn token(session: &Session, seat: u8) -> Credential {
    Credential::Token(session.seating().chairs[Seat(seat)].token.clone().unwrap())
}

fn seat(number: u8) -> Access {
    Access { seat: Some(Seat(number)), is_owner: false }
}

fn state(session: &Session, number: u8) -> State {
    session.state(seat(number), Lang::En, at(0))
}

fn only_timer(session: &Session) -> Timer {
    let timers: Vec<Timer> = session.timers().collect();
    assert_eq!(timers.len(), 1, "{timers:?}");
    timers[0]
}

/// Does what a host does when the session's one timer is due.
fn fire(session: &mut Session) -> Update {
    let timer = only_timer(session);
    let chosen = session.thinking(timer.id).map(|thinking| thinking.run(&Bots, Rng::new(0)).unwrap());
    session.fire(timer.id, chosen, timer.due).unwrap()
}

#[test]
fn of_a_move_and_its_timeout_only_the_first_counts() {
    let mut session = two_people(20);
    let clock = only_timer(&session);
    assert_eq!(clock.due, at(20));
    let _ = session.play(seat(0), 0, "call", at(19)).unwrap();
    assert!(session.fire(clock.id, None, at(20)).unwrap().writes.is_empty());
    assert_eq!(only_timer(&session).due, at(39), "the next seat has its own 20 seconds");

    let _ = fire(&mut session);
    let late = session.play(seat(1), 0, "raise 300", at(39));
    assert_eq!(late.err().unwrap().kind, ErrorKind::Stale);
}

#[test]
fn two_missed_turns_in_a_row_switch_autoplay_on() {
    let (mut session, _) = open(json!({"game": "2048", "sit": 0, "clock": 3600}));
    for (due, autoplay) in [(3600, false), (7200, true)] {
        assert_eq!(only_timer(&session).due, at(due));
        let _ = fire(&mut session);
        assert_eq!(state(&session, 0).seats[0].autoplay, autoplay);
    }
}

#[test]
fn a_bot_moves_for_someone_who_has_left_unless_they_come_back() {
    let mut session = two_people(0);
    assert_eq!(session.timers().count(), 0);
    let _ = session.unwatch(0, at(100)).unwrap();
    assert_eq!(only_timer(&session).due, at(130));
    let _ = session.watch(7, token(&session, 0), Lang::En, at(129)).unwrap();
    assert_eq!(session.timers().count(), 0);
    let _ = session.unwatch(7, at(200)).unwrap();
    let _ = fire(&mut session);
    assert_eq!(session.turn_of(Seat(0)), 1);
}

#[test]
fn the_next_hand_waits_a_while_for_those_who_have_not_asked() {
    let mut session = two_people(0);
    let _ = session.play(seat(0), 0, "fold", at(1)).unwrap();
    for now in [10, 20] {
        let _ = session.next_hand(seat(0), Some(1), at(now)).unwrap();
        assert_eq!(only_timer(&session).due, at(25));
    }
    let _ = fire(&mut session);
    assert_eq!(session.seating().hand, 2);
}

#[test]
fn a_move_that_was_asked_for_outlasts_its_audience() {
    let (mut session, _) = open(json!({"game": "doudizhu", "seats": [], "speed": 1}));
    assert_eq!(session.timers().count(), 0, "a table that is played to be watched waits");
    let _ = session.watch(0, Credential::Owner, Lang::En, at(0)).unwrap();
    let asked = only_timer(&session);
    let _ = session.unwatch(0, at(0)).unwrap();
    assert_eq!(only_timer(&session), asked);
    assert!(!fire(&mut session).writes.is_empty());
    assert_eq!(session.timers().count(), 0);
}

#[test]
fn each_watcher_is_sent_its_own_seats_view() {
    let mut session = two_people(0);
    let deliveries = session.play(seat(0), 0, "call", at(1)).unwrap().deliveries;
    assert_eq!(deliveries.len(), 2);
    for delivery in deliveries {
        let Push::Update { state, .. } = delivery.push else { panic!("a move is an update") };
        let view: Value = from_str(state.view.get()).unwrap();
        let shows_cards = |seat: usize| view["seats"][seat]["cards"][0].is_string();
        assert_eq!([0, 1].map(shows_cards), [delivery.to == [0], delivery.to == [1]]);
    }
}

#[test]
fn the_writes_are_enough_to_restore_the_session() {
    let (mut session, opened) = open(json!({"game": "doudizhu", "seats": [], "rules": {"bidding": "none"}}));
    let mut writes = opened.writes;
    for _ in 0..5 {
        writes.extend(fire(&mut session).writes);
    }
    let Write::Seating { json, header, lineup, memories, .. } = writes.remove(0) else {
        panic!("a table begins with its seating")
    };
    let lines = writes.into_iter().filter_map(|write| match write {
        Write::Step { line, .. } => Some(line),
        _ => None,
    });
    let occupants = from_str(&lineup).unwrap();
    let hand = StoredHand { header, occupants, lines: lines.collect(), scores: None, started: 0, memories };
    let restored = Session::restore("id", from_str(&json).unwrap(), &hand, TIMING, at(0)).unwrap();
    for number in 0..3 {
        assert_eq!(json!(state(&restored, number)), json!(state(&session, number)));
    }
}
