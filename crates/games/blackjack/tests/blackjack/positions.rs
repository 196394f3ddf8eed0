//! How the positions of `qipai moves` and `qipai advise` are read, refused and valued.

use qipai_blackjack::Blackjack;
use qipai_engine::Rng;
use qipai_parts::{Bots, Positions};
use serde_json::{Value, json};

fn moves(position: Value) -> Result<Value, String> {
    Blackjack::moves(position.as_object().unwrap())
        .map(|answer| answer.json.into())
        .map_err(|why| why.to_string())
}

pub(crate) fn advise(position: Value) -> Result<Value, String> {
    let (table, seat) =
        Blackjack::reconstruct(position.as_object().unwrap()).map_err(|why| why.to_string())?;
    let action = Blackjack::bot("hard").unwrap().decide(&table.info_state(seat), &mut Rng::new(0)).action;
    Ok(Blackjack::advice(&table.info_state(seat), &action).json.into())
}

#[test]
fn a_hand_reads_the_same_however_it_is_written() {
    let wanted = json!({"legal": ["hit", "stand", "double"], "total": 18, "soft": true});
    for hand in
        [json!(["A", "7"]), json!(["a", 7]), json!([11, 7]), json!("A7"), json!("Ａ，７"), json!("As 7♥")]
    {
        assert_eq!(moves(json!({"hand": hand, "dealer": 10, "rules": {}})), Ok(wanted.clone()));
    }
}

#[test]
fn finished_hands_have_little_or_nothing_to_choose() {
    assert_eq!(moves(json!({"hand": "T 9 5", "dealer": "9"})).unwrap()["legal"], json!([]));
    assert_eq!(advise(json!({"hand": "T 9 5", "dealer": "9"})), Err("the hand is bust".into()));
    assert_eq!(
        advise(json!({"hand": "A K", "dealer": "A"})),
        Ok(json!({"move": "stand", "ev": {"stand": 1.5}}))
    );
}

#[test]
fn values_follow_the_rules_and_the_cards_that_are_left() {
    let best = |more: Value| {
        let mut position = json!({"hand": ["T", "6"], "dealer": "T"});
        position.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        advise(position).unwrap()["move"].clone()
    };
    assert_eq!(best(json!({})), "hit");
    assert_eq!(best(json!({"seen": "5 5 4 4"})), "stand");
    assert_eq!(best(json!({"rules": {"late_surrender": true}})), "surrender");
    let eights = advise(json!({"hand": "8 8", "dealer": "T", "rules": {"decks": 1}})).unwrap();
    assert_eq!((&eights["move"], &eights["ev"]["split"]), (&json!("split"), &json!(-0.446869007)));
}

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    let refusal = |position| moves(position).unwrap_err();
    assert_eq!(refusal(json!({"hand": "A", "dealer": "9"})), "a hand has at least 2 cards");
    assert_eq!(
        refusal(json!({"hand": "A X", "dealer": "9"})),
        "hand: `A X` is not cards; write 2 to 10, J, Q, K or A"
    );
    assert_eq!(refusal(json!({"hand": "T T T T", "dealer": "9"})), "the hand was bust before its last card");
    assert_eq!(refusal(json!({"hand": "A 2", "dealer": "9 9"})), "give the dealer's up card alone");
    let one_deck =
        |hand, seen| refusal(json!({"hand": hand, "dealer": "2", "seen": seen, "rules": {"decks": 1}}));
    assert_eq!(one_deck("2 2 2 2", ""), "dealer: the shoe does not hold that many 2s");
    assert!(one_deck("2 2", &"TJQK987".repeat(4)).starts_with("too few cards are left"));
}

#[test]
fn insurance_and_split_hands_can_be_asked_about() {
    let mut position = json!({"hand": ["8", "8"], "dealer": "A", "insurance": "offered"});
    assert_eq!(advise(position.clone()).unwrap()["move"], "decline");
    position["dealer"] = "9".into();
    assert!(advise(position).is_err());
    let split = |hands: u8| moves(json!({"hand": ["8", "8"], "dealer": "9", "hands": hands}));
    assert_eq!(split(4).unwrap()["legal"], json!(["hit", "stand", "double"]));
    assert!(split(0).is_err() && split(5).is_err());
    assert!(moves(json!({"hand": "A A", "dealer": "9", "hands": 2})).unwrap_err().starts_with("split aces"));
}

#[test]
fn a_word_is_not_spelt_out_as_cards() {
    let total = |hand| {
        Blackjack::moves(json!({"hand": hand, "dealer": "9"}).as_object().unwrap())
            .map(|answer| answer.json["total"].clone())
    };
    assert_eq!(total("JcAs").unwrap(), 21);
    assert!(total("jack,5").unwrap_err().to_string().contains("is not cards"));
}
