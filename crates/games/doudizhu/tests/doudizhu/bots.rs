use qipai_doudizhu::{DouDizhu, SelfPlay};
use qipai_engine::{Game, Rng, Table, Viewer};
use qipai_parts::Bots;
use qipai_parts::suite::{TrainingPins, check_training};

use crate::{after, dealt, usual};

fn choice(bot: &str, table: &Table<DouDizhu>) -> String {
    let info = table.info_state(table.game().view(Viewer::Spectator).public.turn);
    DouDizhu::bot(bot).unwrap().decide(&info, &mut Rng::new(0)).action.to_string()
}

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

#[test]
fn bots_bid_by_the_strength_of_their_hand() {
    let strong = "3456789KKAA2222BR";
    let weak = "3345578899TJJQQKA";
    let rest = "34456667789TTTJQK";
    for bot in LEVELS {
        assert_eq!(choice(bot, &dealt(&[], [strong, weak, rest], "JQA")), "bid 3", "{bot}");
        assert_eq!(choice(bot, &dealt(&[], [weak, strong, rest], "JQA")), "pass", "{bot}");
    }
}

#[test]
fn bots_go_out_when_they_can() {
    for bot in LEVELS {
        assert_eq!(
            choice(bot, &after(usual(&["bidding=none"]), "3456789TJQKA p p 2222 p p")),
            "3AAA",
            "{bot}"
        );
    }
}

/// Seat 2 can shed all but a jack and a pair of 2s.
const HANDS: [&str; 3] = ["3344556677899TTJQ", "3567889TJQQKKAAA2", "3456789TJQKABRJ22"];

#[test]
fn a_peasant_leads_low_for_a_partner_with_one_card() {
    let moves = "33 p 22 p p 3456789TJQKA p p B p p J Q 2 p p";
    let table = after(dealt(&["bidding=none"], HANDS, "4K2"), moves);
    for bot in ["medium", "hard"] {
        assert_eq!(choice(bot, &table), "3", "{bot}");
    }
}

#[test]
fn a_peasant_lets_a_partners_winning_play_stand() {
    let table = after(dealt(&["bidding=none"], HANDS, "4K2"), "3 2");
    for bot in ["easy", "medium"] {
        assert_eq!(choice(bot, &table), "pass", "{bot}");
    }
}

/// The pinned checkpoint is byte for byte that of release 0.1.0, so this also shows that its checkpoints resume.
#[test]
fn training_passes_the_shared_suite() {
    check_training::<DouDizhu, SelfPlay>(&TrainingPins {
        command: "qipai train doudizhu --rounds 2500 --seed 1",
        shipped: 0x3ab7_2414_f3c0_173b,
        checkpoint: 0xf3f5_4d80_df03_07b5,
        trained: 0x5b58_2c2e_3775_013d,
    });
}
