//! Classifying and generating plays, against brute force and against RLCard.

use std::collections::{BTreeMap, BTreeSet};

use qipai_doudizhu::{Cards, DouDizhu, Pattern, PatternError, Play, Rank, for_each_play};
use qipai_engine::{Game, Random, Rng};
use qipai_parts::{Positions, suite};
use serde_json::{Map, Value};

use crate::cards;

fn legal(hand: Cards, to_beat: Option<Play>) -> Vec<Play> {
    let mut found = Vec::new();
    for_each_play(hand, to_beat, |play| found.push(play));
    found
}

#[test]
fn a_whole_deck_holds_the_published_number_of_each_pattern() {
    let all = legal(Cards::DECK, None);
    let mut counts = BTreeMap::new();
    for play in &all {
        assert_eq!(Play::of(play.cards), Ok(*play));
        *counts.entry(play.pattern).or_insert(0) += 1;
    }
    let published = [15, 13, 13, 182, 156, 36, 52, 45, 21_822, 2939, 1326, 858, 13, 1];
    assert_eq!(counts.into_values().collect::<Vec<_>>(), published);
    assert_eq!(all.iter().map(|play| play.cards).collect::<BTreeSet<_>>().len(), 27_471);
}

#[test]
fn the_generator_agrees_with_trying_every_subset() {
    let mut rng = Rng::new(2);
    let game = suite::table::<DouDizhu>(&[]).game().clone();
    let crowded =
        ["33334444555566667777", "333444555666777888BR", "JJJQQQKKKAAAA2222BR", "3334445557778889999"];
    let random =
        (0..30).map(|seed| game.sample_chance(&mut Rng::new(seed))).map(|deal| deal.hands[0] + deal.kitty);
    for hand in random.chain(crowded.map(cards)) {
        let subsets = Rank::all().fold(vec![Cards::NONE], |sets, rank| {
            sets.iter()
                .flat_map(|&set| (0..=hand.count(rank)).map(move |n| set + Cards::of(rank, n)))
                .collect()
        });
        let leads: Vec<Play> = subsets.into_iter().filter_map(|set| Play::of(set).ok()).collect();
        let lasts = (0..20).map(|_| Some(leads[rng.below(leads.len() as u32) as usize]));
        for last in lasts.chain([None]) {
            let sorted = |plays: Vec<Play>| plays.iter().map(|play| play.cards).collect::<BTreeSet<_>>();
            let beating = leads.iter().filter(|play| last.is_none_or(|last| play.beats(last)));
            assert_eq!(sorted(legal(hand, last)), sorted(beating.copied().collect()), "{hand} over {last:?}");
        }
    }
}

#[test]
fn awkward_kickers_have_one_reading() {
    for (letters, pattern, rank) in [
        ("555666777888", Pattern::Aeroplane, '5'),
        ("333444555777", Pattern::AeroplaneSingles, '3'),
        ("333555666777", Pattern::AeroplaneSingles, '5'),
        ("QQQKKKAAA222", Pattern::AeroplaneSingles, 'Q'),
        ("33344455", Pattern::AeroplaneSingles, '3'),
        ("333344", Pattern::FourSingles, '3'),
        ("3TTT", Pattern::TripleSingle, 'T'),
    ] {
        let play = Play::of(cards(letters)).unwrap();
        assert_eq!((play.pattern, char::from(play.rank)), (pattern, rank), "{letters}");
    }
}

#[test]
fn a_set_that_is_no_pattern_has_its_reason() {
    for (letters, error) in [
        ("3456", PatternError::ShortStraight),
        ("3344", PatternError::ShortPairChain),
        ("34568", PatternError::Gap),
        ("335577", PatternError::Gap),
        ("333555", PatternError::Gap),
        ("JQKA2", PatternError::TwoInChain),
        ("AAA222", PatternError::TwoInChain),
        ("7777BR", PatternError::BothJokers),
        ("666777BR", PatternError::BothJokers),
        ("777BR", PatternError::BothJokers),
        ("34445555", PatternError::FourWithWrongKickers),
        ("33334444", PatternError::FourWithWrongKickers),
        ("3334445555", PatternError::FourWithWrongKickers),
        ("33345", PatternError::TripleWithWrongKickers),
        ("3334445", PatternError::TripleWithWrongKickers),
        ("3334445556667778", PatternError::KickersLengthenChain),
        ("3K", PatternError::Shapeless),
    ] {
        assert_eq!(Play::of(cards(letters)), Err(error), "{letters}");
    }
}

#[test]
fn bombs_beat_by_kind_and_never_by_rank_alone() {
    let beats = |one, other| Play::of(cards(one)).unwrap().beats(Play::of(cards(other)).unwrap());
    assert!(beats("3333", "R") && beats("3333", "222245") && beats("4444", "3333") && beats("BR", "2222"));
    assert!(!beats("2222", "BR") && !beats("R", "3333") && !beats("444456", "3333") && !beats("3", "5"));
}

#[test]
#[ignore = "needs QIPAI_CORPUS"]
fn legal_plays_equal_rlcards() {
    for name in ["doudizhu/legal_moves.jsonl", "doudizhu/disputed_moves.jsonl"] {
        let path = suite::corpus(name);
        for line in std::fs::read_to_string(path).unwrap().lines() {
            let case: Map<String, Value> = serde_json::from_str(line).unwrap();
            let sorted = |list: &Value| serde_json::from_value::<BTreeSet<String>>(list.clone()).unwrap();
            assert_eq!(
                sorted(&DouDizhu::moves(&case).unwrap().json["legal"]),
                sorted(&case["legal"]),
                "{line}"
            );
        }
    }
}
