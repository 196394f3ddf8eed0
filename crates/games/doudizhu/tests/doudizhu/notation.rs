//! Reading moves and hands as people type them.

use qipai_doudizhu::DouDizhu;
use qipai_engine::{Notation, Random, Rng, Seat};
use qipai_parts::Positions;
use serde_json::json;

use crate::{cards, usual};

fn read(text: &str, hand: &str) -> Result<String, String> {
    let mut view = usual(&["bidding=none"]).info_state(Seat(0)).view.into_owned();
    view.hands[0] = Some(cards(hand));
    DouDizhu::parse(&view, text).map(|action| action.to_string()).map_err(|problem| problem.to_string())
}

#[test]
fn every_usual_spelling_is_read() {
    let spellings: &[(&str, &[&str])] = &[
        (
            "3TTT",
            &["10 10 10 3", "1010103", "0003", "t,T，ｔ、３", "♥3 ♣10 ♦️10 ♠10", "三个十带3", "3个10带三"],
        ),
        ("TJQKA", &["10jqka", "0jqk1", "十勾圈老K尖", "10 钩 皮蛋 k 1", "10-A", "ten to ace", "10到A"]),
        (
            "34567",
            &["3-7", "3到7", "7~3", "3-4-5-6-7", "76543", "顺子34567", "[3, 4, 5, 6, 7]", "红桃3 黑桃4 567"],
        ),
        ("B", &["B", "BJ", "s", "black joker", "小王", "小鬼", "Small Joker"]),
        ("R", &["r", "RJ", "D", "red joker", "大王", "大鬼"]),
        (
            "BR",
            &[
                "BR",
                "sx",
                "XD",
                "xs",
                "rocket",
                "王炸",
                "火箭",
                "双王",
                "BJ RJ",
                "bjrj",
                "王王",
                "two jokers",
            ],
        ),
        ("33", &["pair of 3s", "a pair of threes", "对3", "对三", "两个3", "pair of 3's", "3-3"]),
        ("KK", &["一对K", "pair of kings", "two Ks", "老K老K"]),
        ("888", &["three 8s", "三张8", "three eights"]),
        ("5888", &["三个8带5", "three 8s with a 5", "888+5", "8-8-8-5", "888-5"]),
        ("888A", &["three 8s with a", "888 a"]),
        ("55888", &["三个8带一对5", "three 8s and a pair of 5s", "888带对5"]),
        ("2222", &["四个2", "four 2s", "four twos"]),
        (
            "88",
            &[
                "对88",
                "Pair: 8 8",
                "一对8 8",
                "8 8 (pair)",
                "8 8（对子）",
                "eight, eight",
                "8H 8S",
                "8 of spades, 8 of clubs",
            ],
        ),
        ("KK", &["KS, KD", "KsKd", "SK DK", "K Kh"]),
        ("K", &["Kd", "Kh"]),
        ("333", &["3s 3d 3s", "three three three"]),
        ("666", &["three sixes"]),
        ("34567", &["three four five six seven", "3s 4d 5s 6s 7d"]),
        ("357", &["3-5-7"]),
        ("AABR", &["As Ad BJ RJ"]),
        ("334455", &["pairs 33 44 55", "连对33-55"]),
        ("33355", &["333-55", "三个333带对55"]),
        ("33344479", &["333-444-7-9"]),
        ("888A", &["three 8s with an ace"]),
        ("BR", &["small_joker, big_joker"]),
        ("33", &["three, three"]),
        ("334455", &["33-55", "对3到对5"]),
        ("JJJB", &["BJJJ", "BJ JJJ", "BJJJJ", "jjjs"]),
        ("333B", &["333BJ", "333s"]),
        ("333444JB", &["333444BJ", "333444 BJ"]),
        ("pass", &["pass", "P", "过", "不要", "不出", "要不起", " Pass. ", "ｐ"]),
    ];
    for (meaning, texts) in spellings {
        for text in *texts {
            assert_eq!(read(text, "3BR").as_deref(), Ok(*meaning), "{text}");
        }
    }
}

#[test]
fn a_lone_joker_is_clear_only_when_the_hand_has_one() {
    assert_eq!([read("x", "3B"), read("王", "3R")], [Ok("B".into()), Ok("R".into())]);
    assert!(read("X", "BR").unwrap_err().contains("say which joker"));
}

#[test]
fn nonsense_is_named() {
    assert_eq!(read("3 hello", "3"), Err("`hello` is not a card".into()));
    assert_eq!(read("33333", "3"), Err("too many of 3: a deck has 4".into()));
    for text in ["", "...", "对", "3 pair of", "a bomb", "a straight"] {
        assert!(read(text, "3").unwrap_err().contains("name the cards"), "{text}");
    }
    assert!(read(&"3".repeat(100_000), "3").unwrap_err().contains("at most 400"));
}

#[test]
fn what_could_mean_other_cards_is_refused() {
    for (texts, words) in [
        (&["3 3 3s", "3 3 3d", "9s", "3 3s", "333 with 5s"][..], "a suit, a plural or a joker"),
        (&["kings", "333 with fives"], "say how many"),
        (&["3*3", "4 × 3", "3x2"], "write each card out"),
        (&["[11, 11]", "10 11 12 13 14", "[17]"], "not as numbers"),
        (&["bomb 3", "炸弹3", "连对3到7", "pairs 3-7", "3 (pair)"], "not the kind of play"),
        (&["三带一 3334"], "name only the cards"),
        (&["333到5", "3 to"], "two ends"),
        (&["2到6"], "cannot start at 2"),
    ] {
        for text in texts {
            assert!(
                read(text, "3BR").is_err_and(|why| why.contains(words)),
                "{text}: {:?}",
                read(text, "3BR")
            );
        }
    }
}

#[test]
fn suit_letters_in_a_hand_never_become_jokers() {
    let singles = |hand: &str| {
        let answer =
            DouDizhu::moves(json!({"hand": hand}).as_object().unwrap()).map_err(|why| why.to_string())?;
        let legal = answer.json["legal"].as_array().unwrap().iter().map(|play| play.as_str().unwrap());
        Ok::<String, String>(legal.filter(|play| play.len() == 1).collect())
    };
    for (hand, expected) in [
        ("Ks Kd", "K"),
        ("3s,10d,Ad", "3TA"),
        ("S3 D9 HT BJ", "39TB"),
        ("3s4d", "34"),
        ("S3H4BJ", "34B"),
        ("SJDJBJRJ", "JBR"),
        ("SA", "A"),
        ("D2 RJ", "2R"),
        ("Ks BJ", "KB"),
        ("SJ RJ", "JR"),
        ("345BJRJ", "345BR"),
        ("34A2XD", "34A2BR"),
        ("345sd", "345BR"),
    ] {
        assert_eq!(singles(hand).as_deref(), Ok(expected), "{hand}");
    }
    for hand in ["Kd", "33 44 5s", "345BJ", "SJ", "SJ BJ"] {
        assert!(singles(hand).unwrap_err().contains("could"), "{hand}");
    }
}

#[test]
fn no_text_panics_or_outgrows_the_deck() {
    let pieces = [
        "3", "10", "-", "x", "b", "j", "s", " ", "对", "四个", "王炸", "to", "three", "a", "'", "’", "老",
        "é",
    ];
    let mut rng = Rng::new(0);
    for _ in 0..5000 {
        let text: String =
            (0..rng.below(9)).map(|_| pieces[rng.below(pieces.len() as u32) as usize]).collect();
        if let Ok(letters) = read(&text, "3B") {
            assert!(letters == "pass" || !cards(&letters).is_empty(), "{text}");
        }
    }
}
