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

#[test]
fn training_passes_the_shared_suite() {
    check_training::<DouDizhu, SelfPlay>(&TrainingPins {
        command: "qipai train doudizhu --rounds 3000 --seed 1",
        shipped: 0x17f5_ceb5_d179_efc7,
        checkpoint: 0x4e4b_28ee_35dd_4a6c,
        trained: 0x8bcf_f296_aeb6_c7e5,
    });
}
