//! One round, played by `qipai-blackjack`'s rules and shown in the protocol's terms.

use std::cmp::Ordering;

use qipai_blackjack::{Action, Blackjack, HandValue};
use qipai_engine::{Decision, Game, Notation, Random, Rules, Seat, Seats, Table, Turn};

use crate::error::ReplyError;
use crate::request::Play;
use crate::state::{GameState, Verdict};

const PLAYER: Seat = Seat(0);

pub(crate) struct Round {
    table: Table<Blackjack>,
    decks: u32,
    last_play: Option<Play>,
}

impl Round {
    pub(crate) fn deal(decks: u32, rng: &mut impl Random) -> Result<Round, ReplyError> {
        // The protocol has no money, so each round is played for one stake, fixed before any card is seen.
        let rules =
            ["preset=tutorial", &format!("decks={decks}"), "bet=1", "bankroll=0", "dealer_bankroll=0"];
        let setup = Rules::parse(Blackjack::RULES, &rules).and_then(|rules| Blackjack::setup(&rules));
        let table = setup.and_then(|setup| Table::new(setup).map_err(|illegal| Blackjack::explain(&illegal)));
        let mut table = table.map_err(|problem| {
            tracing::warn!(%problem, "cannot set up a round for an RPC peer");
            ReplyError::SystemError
        })?;
        table.set_bookkeeping(Seats::default(), false);
        let mut round = Round { table, decks, last_play: None };
        round.deal_due_cards(rng)?;
        Ok(round)
    }

    pub(crate) fn play(&mut self, play: Play, rng: &mut impl Random) -> Result<(), ReplyError> {
        let action = match play {
            Play::Hit => Action::Hit,
            Play::Stand => Action::Stand,
        };
        self.table.decide(PLAYER, Decision::plain(action)).map_err(|_| ReplyError::GarbageArguments)?;
        self.last_play = Some(play);
        self.deal_due_cards(rng)
    }

    fn deal_due_cards(&mut self, rng: &mut impl Random) -> Result<(), ReplyError> {
        while self.table.turn() == Turn::Chance {
            self.table.deal(rng).map_err(|_| ReplyError::SystemError)?;
        }
        Ok(())
    }

    pub(crate) fn in_play(&self) -> bool {
        self.table.turn() != Turn::Over
    }

    /// The state is made from the player's view, so it cannot hold the hole card.
    pub(crate) fn state(&self) -> GameState {
        let view = self.table.info_state(PLAYER).view;
        let player = view.hands[0].cards.to_vec();
        let dealer = view.dealer.to_vec();
        let verdict = (!self.in_play()).then(|| match self.table.game().score(PLAYER).cmp(&0) {
            Ordering::Greater => Verdict::PlayerWins,
            Ordering::Less => Verdict::DealerWins,
            Ordering::Equal => Verdict::Push,
        });
        GameState {
            decks: self.decks,
            action: self.last_play.map_or(0, |play| play as u32),
            player_busted: HandValue::of(&player).is_bust(),
            dealer_busted: HandValue::of(&dealer).is_bust(),
            player,
            dealer,
            verdict,
        }
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::{Card, Rng};

    use super::*;

    /// Finds an RNG with which the next hit draws an ace.
    fn next_ace(round: &Round) -> Rng {
        let count =
            |round: &Round| round.state().player.iter().filter(|card| card.rank() == Card::ACE).count();
        let gives_an_ace = |rng: &Rng| {
            let mut trial = Round { table: round.table.clone(), ..*round };
            trial.play(Play::Hit, &mut rng.clone()).unwrap();
            count(&trial) > count(round)
        };
        (0..).map(Rng::new).find(gives_an_ace).unwrap()
    }

    #[test]
    fn twenty_one_aces_stand_before_a_hand_outgrows_its_slots() {
        let only_aces = |cards: &[Card]| cards.iter().all(|card| card.rank() == Card::ACE);
        let mut deals = (0..).map(|seed| Round::deal(8, &mut Rng::new(seed)).unwrap());
        let mut round = deals.find(|round| only_aces(&round.state().player)).unwrap();
        while round.in_play() {
            round.play(Play::Hit, &mut next_ace(&round)).unwrap();
        }
        let state = round.state();
        assert_eq!((state.player.len(), state.player_busted), (21, false));
        assert_eq!(GameState::decode(&state.encode()), Ok(state));
        assert_eq!(round.play(Play::Hit, &mut Rng::new(0)), Err(ReplyError::GarbageArguments));
    }

    #[test]
    fn every_round_is_for_one_stake_and_a_natural_earns_no_more() {
        let rng = &mut Rng::new(1);
        for _ in 0..500 {
            let mut round = Round::deal(1, rng).unwrap();
            round.play(Play::Stand, rng).unwrap();
            let state = round.state();
            let [mine, theirs] = [&state.player, &state.dealer].map(|cards| HandValue::of(cards).total());
            let expected = match (state.dealer_busted, mine.cmp(&theirs)) {
                (true, _) | (_, Ordering::Greater) => (Some(Verdict::PlayerWins), 100),
                (_, Ordering::Less) => (Some(Verdict::DealerWins), -100),
                (_, Ordering::Equal) => (Some(Verdict::Push), 0),
            };
            assert_eq!((state.verdict, round.table.game().score(PLAYER)), expected);
        }
    }
}
