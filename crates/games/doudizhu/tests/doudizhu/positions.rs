//! Rebuilding a table from a question for `advise`.

use qipai_doudizhu::{Cards, DouDizhu};
use qipai_engine::{Decision, Game, Random, Rng, Seat, Turn, Viewer};
use qipai_parts::{Bots, Positions, suite};
use serde_json::{Value, json};

fn refusal(position: Value) -> String {
    DouDizhu::reconstruct(position.as_object().unwrap()).err().expect("it should be refused").to_string()
}

#[test]
fn a_seats_history_rebuilds_its_view() {
    for seed in 0..40 {
        let mut table = suite::table::<DouDizhu>(&["bidding=none", "first=0"]);
        let mut rng = Rng::new(seed);
        table.deal(&mut rng).unwrap();
        let mut history = Vec::new();
        while let Turn::Awaiting(seats) = table.turn() {
            let info = table.info_state(seats.first().unwrap());
            let hand = info.view.hand();
            let kitty = info.view.public.kitty;
            let position = json!({"seat": info.seat, "hand": hand, "kitty": kitty, "history": history});
            let (rebuilt, seat) = DouDizhu::reconstruct(position.as_object().unwrap()).unwrap();
            let mut view = rebuilt.info_state(seat).view.into_owned();
            view.public.rules.first = Some(Seat(0));
            assert_eq!(view, *info.view);
            let actions = info.legal_actions();
            let action = actions[rng.below(actions.len() as u32) as usize];
            history.push(action);
            table.decide(seat, Decision::plain(action)).unwrap();
        }
        assert!(table.game().view(Viewer::Spectator).public.winner().is_some());
    }
}

#[test]
fn a_history_that_cannot_have_happened_is_refused() {
    for (history, reason) in [
        (json!(["6", "4"]), "history, move 2: too low"),
        (json!(["pass", "6"]), "history, move 1: you must lead"),
        (json!(["6", "Q"]), "more than one deck"),
        (json!(["6"]), "it is seat 1's turn"),
        (
            json!(["6", "7", "A", "2", "pass"]),
            "seat 2 began with 17 cards, but its hand and its plays make 18",
        ),
        (json!(["6", "what"]), "history, move 2: `what` is not a card"),
        (json!("6"), "history: invalid type"),
    ] {
        let problem =
            refusal(json!({"seat": 2, "hand": "33558899TJQQQQA2R", "kitty": "467", "history": history}));
        assert!(problem.contains(reason), "{problem}");
    }
    assert!(
        refusal(json!({"seat": 0, "hand": "33558899TJQQQQKKKA2R", "kitty": "467"})).contains("whole kitty")
    );
    assert!(refusal(json!({"seat": 0, "histroy": []})).contains("did you mean `history`"));
    assert!(refusal(json!({"seat": 7, "hand": "3", "kitty": "467"})).contains("no seat 7"));
    assert!(refusal(json!({"seat": 0, "hand": "3"})).contains("give the `kitty`"));
}

#[test]
fn bids_that_cannot_have_been_made_are_refused() {
    let hand = "334556789TJQKA22R";
    for (position, words) in [
        (json!({"seat": 1, "hand": hand, "bids": ["3"]}), "the bidding is over"),
        (json!({"seat": 2, "hand": hand, "bids": ["2", "1"]}), "bid 2: "),
        (json!({"seat": 2, "hand": hand, "bids": ["pass"]}), "seat 1's turn"),
        (json!({"seat": 0, "hand": "345", "bids": []}), "17 cards"),
        (json!({"seat": 0, "hand": hand, "bids": [], "kitty": "999"}), "once there is a landlord"),
        (json!({"seat": 0, "hand": hand}), "give the `kitty`"),
    ] {
        assert!(refusal(position.clone()).contains(words), "{}", refusal(position));
    }
}

#[test]
fn cards_may_be_lists_and_an_empty_move_is_a_pass() {
    let legal = |position: serde_json::Value| DouDizhu::moves(position.as_object().unwrap()).unwrap().json;
    assert_eq!(
        legal(json!({"hand": ["SK", "DK", "BJ"], "last": ["S9"]}))["legal"],
        json!(["K", "B", "pass"])
    );
    assert_eq!(legal(json!({"hand": "33", "last": []}))["legal"], json!(["3", "33"]));
    for history in [json!(["44", ""]), json!([["S4", "D4"], []])] {
        let position =
            json!({"seat": 2, "hand": "3355778899JJQQKK2", "kitty": ["C4", "S5", "D6"], "history": history});
        let (table, _) = DouDizhu::reconstruct(position.as_object().unwrap()).unwrap();
        assert_eq!(
            table.entries().last().map(qipai_engine::RecordLine::of).unwrap().to_json(),
            r#"{"seat":1,"move":"pass"}"#
        );
    }
}

#[test]
fn a_position_without_its_history_gives_the_same_choices_and_unseen_cards() {
    for seed in 0..10 {
        let mut table = suite::table::<DouDizhu>(&["bidding=none", "first=0"]);
        suite::play_out(&mut table, &mut Rng::new(seed), |info, rng| {
            let public = &info.view.public;
            let gone: Cards = public.played.into_iter().sum();
            let position = json!({
                "seat": info.seat, "hand": info.view.hand(), "gone": gone, "left": public.left, "kitty": public.kitty,
                "last": public.to_beat.map(|(_, play)| play.cards), "by": public.to_beat.map(|(owner, _)| owner),
            });
            let (rebuilt, seat) = DouDizhu::reconstruct(position.as_object().unwrap()).unwrap();
            let again = rebuilt.info_state(seat);
            let actions = info.legal_actions();
            assert_eq!(again.legal_actions(), actions);
            assert_eq!(
                (again.view.unseen(), again.view.public.to_beat),
                (info.view.unseen(), public.to_beat)
            );
            if seed == 0 {
                assert!(actions.contains(&DouDizhu::bot("hard").unwrap().decide(&again, rng).action));
            }
            Decision::plain(actions[rng.below(actions.len() as u32) as usize])
        });
    }
}

#[test]
fn a_position_whose_cards_do_not_add_up_is_refused() {
    let gone = "33334444555566667777888899TTTTJJJJQQQQKKKKAAAA";
    let sound = json!({"seat": 1, "hand": "99B", "gone": gone, "left": ["2", 3, 3], "last": "A"});
    assert!(DouDizhu::reconstruct(sound.as_object().unwrap()).is_ok());
    for (field, value, reason) in [
        ("left", json!([2, 3]), "each seat's number of cards"),
        ("left", json!(["two", 3, 3]), "each seat's number of cards"),
        ("left", json!([5, 3, 0]), "a peasant 1 to 17"),
        ("left", json!([2, 4, 2]), "its hand has 3"),
        ("left", json!([6, 3, 3]), "42 cards are gone, but `gone` has 46"),
        ("hand", json!("993"), "more than one deck"),
        ("last", json!("2"), "lacks the cards of `last`"),
        ("by", json!(1), "one of the other seats"),
        ("kitty", json!("222"), "cannot hold the rest of that kitty"),
    ] {
        let mut position = sound.clone();
        position[field] = value;
        let refusal = refusal(position);
        assert!(refusal.contains(reason), "{refusal}");
    }
}

fn solved(position: Value) -> Result<Value, String> {
    let answer = DouDizhu::solve(position.as_object().unwrap()).map_err(|problem| problem.to_string())?;
    Ok(answer.unwrap().json.into())
}

#[test]
fn an_ending_is_solved_for_two_or_three() {
    // The pair must go first, since a single lets the peasant out.
    let line = ["44", "pass", "3"];
    assert_eq!(
        solved(json!({"hands": ["344", "5"]})),
        Ok(json!({"move": "44", "winner": "landlord", "line": line}))
    );
    // The first peasant wins only by leading what its partner can go out on.
    let fed = solved(json!({"hands": ["2", "3KK4", "5"], "seat": 1, "last": "QQ", "by": 0})).unwrap();
    assert_eq!((&fed["move"], &fed["winner"]), (&json!("KK"), &json!("peasants")));
    assert_eq!(solved(json!({"hands": ["34", "5", "6"]})).unwrap()["winner"], "peasants");
    for (position, reason) in [
        (json!({"hands": ["3"]}), "two or three hands"),
        (json!({"hands": ["3", "4"], "seat": 2}), "`seat` must be one of them"),
        (json!({"hands": ["333", "33"]}), "more than one deck"),
    ] {
        assert!(solved(position).unwrap_err().contains(reason));
    }
}
