// Kuhn poker, the smallest game with chance and a secret. It implements only what has no default.

use qipai_engine::{
    Audience, Game, Lang, Message, Notation, Random, Seat, Seats, Step, Turn, Viewer, Words, message,
    normalize, tr,
};
use serde::{Deserialize, Serialize};

/// The deck is the cards 0, 1 and 2, and the higher one wins.
const DECK_SIZE: u8 = 3;

/// The parameters plant the faults that the suite must catch. With `LEAKS`, everyone is told of each card that is
/// dealt. With `CLAIMS_PERFECT`, the game says that it has perfect information.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kuhn<const LEAKS: bool = false, const CLAIMS_PERFECT: bool = false> {
    cards: Option<[u8; 2]>,
    history: Vec<Action>,
}

/// Facing a bet, `Pass` folds and `Bet` calls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Pass,
    Bet,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Dealt { seat: Seat, card: u8 },
    Acted { seat: Seat, action: Action },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    is_dealt: bool,
    my_turn: bool,
    cards: [Option<u8>; 2],
    history: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Illegal {
    BadDeal,
    OutOfTurn,
}

impl<const LEAKS: bool, const CLAIMS_PERFECT: bool> Kuhn<LEAKS, CLAIMS_PERFECT> {
    /// What each seat has at stake, once the hand has reached a showdown.
    fn showdown_stake(&self) -> Option<i64> {
        match self.history[..] {
            [Action::Pass, Action::Pass] => Some(1),
            [.., Action::Bet, Action::Bet] => Some(2),
            _ => None,
        }
    }

    fn folder(&self) -> Option<Seat> {
        self.history.ends_with(&[Action::Bet, Action::Pass]).then(|| self.to_act().next(2))
    }

    fn to_act(&self) -> Seat {
        Seat(self.history.len() as u8 % 2)
    }
}

impl<const LEAKS: bool, const CLAIMS_PERFECT: bool> Game for Kuhn<LEAKS, CLAIMS_PERFECT> {
    const ID: &'static str = "kuhn";
    const PERFECT_INFORMATION: bool = CLAIMS_PERFECT;

    type Setup = ();
    type ChanceOutcome = [u8; 2];
    type Action = Action;
    type Event = Event;
    type View = View;
    type Memory = ();
    type Illegal = Illegal;

    fn new(_: &()) -> Result<Self, Illegal> {
        Ok(Kuhn { cards: None, history: Vec::new() })
    }

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Turn {
        if self.cards.is_none() {
            Turn::Chance
        } else if self.showdown_stake().is_some() || self.folder().is_some() {
            Turn::Over
        } else {
            Turn::Awaiting(Seats::only(self.to_act()))
        }
    }

    fn sample_chance(&self, random: &mut impl Random) -> [u8; 2] {
        let mut deck: Vec<u8> = (0..DECK_SIZE).collect();
        random.shuffle(&mut deck);
        [deck[0], deck[1]]
    }

    fn apply(&mut self, step: &Step<Self>, emit: &mut impl FnMut(Audience, Event)) -> Result<(), Illegal> {
        match (step, self.turn()) {
            (&Step::Chance(cards), Turn::Chance) => {
                if cards[0] == cards[1] || cards.iter().any(|&card| card >= DECK_SIZE) {
                    return Err(Illegal::BadDeal);
                }
                self.cards = Some(cards);
                for seat in Seat::all(2) {
                    let audience = if LEAKS { Audience::Everyone } else { Audience::Only(Seats::only(seat)) };
                    emit(audience, Event::Dealt { seat, card: cards[seat] });
                }
            }
            (&Step::Act(seat, action), Turn::Awaiting(seats)) if seats.contains(seat) => {
                self.history.push(action);
                emit(Audience::Everyone, Event::Acted { seat, action });
            }
            _ => return Err(Illegal::OutOfTurn),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let card = |seat: Seat| {
            let is_visible = viewer.sees(seat) || self.showdown_stake().is_some();
            self.cards.filter(|_| is_visible).map(|cards| cards[seat])
        };
        View {
            is_dealt: self.cards.is_some(),
            my_turn: viewer.seat().is_some_and(|seat| self.turn() == Turn::Awaiting(Seats::only(seat))),
            cards: [card(Seat(0)), card(Seat(1))],
            history: self.history.clone(),
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        match (self.folder(), self.showdown_stake(), self.cards) {
            (Some(folder), ..) if folder == seat => -1,
            (Some(_), ..) => 1,
            (_, Some(stake), Some(cards)) if cards[seat] > cards[seat.next(2)] => stake,
            (_, Some(stake), _) => -stake,
            _ => 0,
        }
    }

    fn legal_actions(view: &View, actions: &mut Vec<Action>) {
        if view.my_turn {
            actions.extend([Action::Pass, Action::Bet]);
        }
    }

    fn determinize(view: &View, _: &(), random: &mut impl Random) -> Self {
        let mut unseen: Vec<u8> = (0..DECK_SIZE).filter(|&card| !view.cards.contains(&Some(card))).collect();
        random.shuffle(&mut unseen);
        let cards = view.cards.map(|card| card.or_else(|| unseen.pop()).unwrap());
        Kuhn { cards: view.is_dealt.then_some(cards), history: view.history.clone() }
    }
}

impl Notation for Kuhn {
    const NAME: Words = Words("Kuhn poker", "库恩扑克");

    fn parse(_: &View, text: &str) -> Result<Action, Message> {
        match normalize(text).as_str() {
            "pass" => Ok(Action::Pass),
            "bet" => Ok(Action::Bet),
            _ => Err(message!("type pass or bet", "请输入 pass 或 bet")),
        }
    }

    fn notate(action: &Action) -> String {
        match action {
            Action::Pass => "pass".into(),
            Action::Bet => "bet".into(),
        }
    }

    fn explain(illegal: &Illegal) -> Message {
        match illegal {
            Illegal::BadDeal => message!("the deck has no such deal", "发不出这样的牌"),
            Illegal::OutOfTurn => message!("it is not your turn", "还没轮到你"),
        }
    }

    fn rules(_: &View, lang: Lang) -> String {
        tr!(
            lang,
            "Both ante 1 and get one of the cards 0, 1 and 2. One bet of 1 is allowed. The higher card wins.",
            "双方各下底注 1，从 0、1、2 中各得一张牌。只能下注一次，数额为 1。牌大者胜。"
        )
    }
}
