//! Importing and exporting hand histories, in PHH and in the sites' text.

use qipai_engine::{Game, Lang, Record, Rng, Seat, Table};
use qipai_holdem::Holdem;
use qipai_parts::{Bots, ExportSlot, Formats, ImportedHand, suite};
use serde_json::{Value, json};

use crate::{TABLES, import, phh, position, read, stacks};

/// This hand has awkward names, a dead button, a late post, chat, side pots and two runs.
const CASH: &str = include_str!("cash.txt");
const ALONE: ExportSlot = ExportSlot { number: 1, alone: true, seat: Seat(0) };

pub(crate) fn record(text: &str) -> (Record<Holdem>, Table<Holdem>) {
    let ImportedHand { record, fault } = import(text).remove(0).unwrap();
    assert_eq!(fault, None, "{text}");
    let table = record.referee().unwrap().table;
    (record, table)
}

fn findings(text: &str) -> Value {
    let (record, table) = record(text);
    let findings = Holdem::findings(&record, &table);
    json!([findings["stacks"], findings.get("rake")])
}

pub(crate) fn export(text: &str, format: &str) -> Result<String, String> {
    let (record, table) = record(text);
    Holdem::export(&record, &table, format, ALONE)
        .map(|bytes| String::from_utf8(bytes).unwrap())
        .map_err(|problem| problem.to_string())
}

#[test]
fn a_sites_hand_is_refereed_to_the_cent() {
    let expected = json!([[4.68, 17, 24.65, 1002.17], 1.35]);
    assert_eq!(findings(CASH), expected);
    assert_eq!(findings(&CASH.to_uppercase().replace('\n', "  \n\n")), expected);
    assert_eq!(findings(&CASH.replace('£', "R$")), expected);
    assert_eq!(findings(&CASH.replace(" is sitting out", "\naway: sits out")), expected);
    assert_eq!(
        findings(&CASH.replace("a collected £4.50 from main pot", "a cashed out the hand for £4")),
        expected
    );
    assert_eq!(findings(&export(CASH, "pokerstars").unwrap()), expected);
    assert!(export(CASH, "phh").unwrap_err().contains("run twice"));
}

#[test]
fn an_export_tells_the_same_hand_or_is_refused() {
    let hand = |antes| {
        format!(
            "variant = 'NT'\nante_trimming_status = true\nantes = {antes}\nblinds_or_straddles = [1, 2]\n\
             starting_stacks = [20, 20]\nactions = ['p2 f']\n"
        )
    };
    for lone_ante in ["[3, 0]", "[30, 0]"].map(hand) {
        assert_eq!(findings(&export(&lone_ante, "pokerstars").unwrap()), findings(&lone_ante));
    }
    // With no big blind posted, PHH would have another seat open.
    let unposted = "PokerStars Hand #1:  Hold'em No Limit (1/2)\nTable 't' 3-max Seat #3 is the button\n\
        Seat 1: a (20 in chips)\nSeat 2: b (20 in chips)\nSeat 3: c (20 in chips)\na: posts small blind 1\n\
        c: raises 3 to 4\na: folds\nb: folds\nUncalled bet (3) returned to c\nc collected 2 from pot\n\
        *** SUMMARY ***\nTotal pot 2 | Rake 0\n";
    assert!(export(unposted, "phh").unwrap_err().contains("would read as another hand"));
}

#[test]
fn a_sites_history_deals_to_the_person_who_asks_for_it() {
    let actions = "d dh p1 2s2h, d dh p2 3s3h, d dh p3 4s4h, p3 f, p1 f";
    let (mut record, table) = record(&phh(&position(&[500; 3], actions)));
    record.players = ["pro", "human", "human"].map(String::from).into();
    for (seat, dealt) in [(0, "human_1 [3s 3h]"), (1, "human_1 [3s 3h]"), (2, "human_2 [4s 4h]")] {
        let text = Holdem::export(&record, &table, "pokerstars", ExportSlot { seat: Seat(seat), ..ALONE });
        let text = String::from_utf8(text.unwrap()).unwrap();
        assert_eq!(
            text.lines().filter_map(|line| line.strip_prefix("Dealt to ")).collect::<Vec<_>>(),
            [dealt]
        );
    }
}

#[test]
fn a_bad_hand_names_its_line_and_spares_the_next() {
    for (from, to, words) in [
        ("calls £2.75", "calls £2.50", "line 17: it is 2.75 to call, not 2.50"),
        ("a (b): folds\n", "", "line 18: it is a (b)'s turn"),
        ("£0.75 to £1", "£0.05 to £0.30", "line 15: too small"),
        ("bets £17", "bets lots", "line 21: an amount is missing"),
        ("shows [Ks Kh]", "shows [Ks Kc]", "line 28: 老王 has KsKc here, but had KsKh"),
        ("3s] [Jd]", "4s] [Jd]", "line 24: the board does not repeat"),
        ("a collected", "a (b) collected", "line 37: a wins 4.68, not 0"),
        ("pot £43.35", "pot £43", "line 37: the pot is 43.35, not 43"),
        ("Total pot", "", "breaks off before its summary"),
        ("Hold'em No Limit", "Omaha Pot Limit", "line 1: this hand is Omaha Pot Limit;"),
        ("Hold'em No Limit", "8-Game (Razz Limit) - Level I", "this hand is 8-Game (Razz Limit);"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "this hand is 6+ Hold'em No Limit;"),
    ] {
        let hands = import(&(CASH.replacen(from, to, 1) + CASH));
        let faults: Vec<_> =
            hands.into_iter().map(|hand| hand.map_or_else(Some, |imported| imported.fault)).collect();
        assert!(
            matches!(&faults[..], [Some(fault), None] if fault.to_string().contains(words)),
            "{words}: {faults:?}"
        );
    }
}

#[test]
fn a_hand_whose_header_is_damaged_is_blamed_and_not_its_neighbour() {
    let hands = import(&[CASH, &CASH.replacen('#', "", 1), CASH].concat());
    let faults: Vec<_> = hands
        .into_iter()
        .map(|hand| hand.map_or_else(Some, |imported| imported.fault).map(|fault| fault.to_string()))
        .collect();
    assert_eq!(faults, [None, Some("line 42: the hand's first line is missing or damaged".into()), None]);
}

#[test]
fn cards_may_be_dealt_one_at_a_time() {
    let actions = "d dh p1 As, d dh p2 Ks, d dh p1 Ah, d dh p2 Kh, p2 cbr 500, p1 cc, d db 2c, d db 7d, d db 9h, d db 3s, d db Jd";
    assert_eq!(
        stacks(&read(&(phh(&position(&[500; 2], actions)) + "[_notes]\nby = 'me'")).unwrap()),
        [1000, 0]
    );
}

#[test]
fn a_phh_fault_names_its_line() {
    let hand = "# a hand\nvariant = 'NT'\nblinds_or_straddles = [0.5, 1]\nstarting_stacks = [50, 50]\nactions = [\n  'p2 cbr 2.25 # opens',\n  'p1 f',\n]\nfinishing_stacks = [49, 51]\n";
    assert_eq!(stacks(&read(hand).unwrap()), [4900, 5100]);
    for (from, to, words) in [
        ("p1 f", "p2 f", "line 7: action 2 (p2 f): it is p1's turn"),
        ("p1 f", "p1 sd", "line 7: action 2 (p1 sd): this is not an action"),
        ("p1 f", "p7 f", "the players are p1 to p2"),
        ("[50, 50]", "[50, 50", "line 5: "),
        ("[50, 50]", "[50, 'lots']", "line 4: an amount must be a number"),
        ("[0.5, 1]", "[0.5, inf]", "an amount is unknown"),
        ("[49, 51]", "[51, 49]", "p1 wins 0, not 2 as recorded"),
        ("NT", "PO", "this hand is pot-limit Omaha (PO)"),
    ] {
        let refusal = read(&hand.replace(from, to)).err().unwrap();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert_eq!(
        import(&format!("[1]\n{hand}[2]\nbroken\n['three']\n{hand}"))
            .iter()
            .map(Result::is_ok)
            .collect::<Vec<_>>(),
        [true, false, true]
    );
}

#[test]
fn another_variant_is_named_in_chinese_too() {
    let refusal = import("variant = 'PO'\nstarting_stacks = [50, 50]\n").remove(0).err().unwrap();
    assert!(refusal.get(Lang::Zh).contains("这手牌是底池限注奥马哈（PO）"), "{refusal}");
}

#[test]
fn no_edit_of_a_history_panics() {
    let hand = phh(&position(
        &[300, 900, 500],
        "d dh p1 AsAh, p3 cbr 500, p1 cc, p2 f, p3 sm KsKh, d db 2c7d9h, d db 3s, d db Jd",
    ));
    let pieces = [
        "",
        "\n",
        "9",
        "-",
        "[",
        "]",
        "'",
        "\"",
        ":",
        "#",
        "Seat 7: x (1 in chips)\n",
        "99999999999999999999",
        "é",
        "0",
    ];
    let mut rng = Rng::new(0);
    let mut below = |bound: usize| qipai_engine::Random::below(&mut rng, bound as u32) as usize;
    let mut accepted = 0;
    for text in [CASH, &hand].into_iter().cycle().take(6000) {
        let start = text.floor_char_boundary(below(text.len()));
        let length = [0, 1, 4, 60][below(4)];
        let edited =
            [&text[..start], pieces[below(pieces.len())], &text[text.floor_char_boundary(start + length)..]]
                .concat();
        for ImportedHand { record, .. } in import(&edited).into_iter().flatten() {
            let table = record.referee().unwrap().table;
            accepted += Holdem::EXPORTS
                .iter()
                .filter(|format| Holdem::export(&record, &table, format, ALONE).is_ok())
                .count();
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn every_hand_that_is_played_survives_both_exports() {
    for rules in TABLES {
        let mut table = suite::table::<Holdem>(rules);
        let mut rng = Rng::new(2);
        let first = table.setup().clone();
        let mut bots = ["random", "station"].map(|name| Holdem::bot(name).unwrap());
        for _ in 0..300 {
            suite::play_out(&mut table, &mut rng, |info, rng| bots[info.seat.index() % 2].decide(info, rng));
            let original = Record { players: vec!["same\n".into(); 9], ..Record::new(table.setup().clone()) };
            let expected = json!([Holdem::findings(&original, &table)["stacks"], null]);
            for format in ["phh", "pokerstars"] {
                let text =
                    String::from_utf8(Holdem::export(&original, &table, format, ALONE).unwrap()).unwrap();
                assert_eq!(findings(&text), expected, "{text}");
            }
            table.begin(&table.game().next().unwrap_or_else(|| first.clone())).unwrap();
        }
    }
}

#[test]
fn a_hand_that_the_antes_decide_is_refused_by_the_site_format_rather_than_changed() {
    let mut table = suite::table::<Holdem>(&["seats=3", "ante=19999"]);
    suite::play_out(&mut table, &mut Rng::new(4), |_, _| unreachable!("everyone is all-in"));
    let export = |format| Holdem::export(&Record::new(table.setup().clone()), &table, format, ALONE);
    assert!(export("pokerstars").unwrap_err().to_string().contains("cannot hold") && export("phh").is_ok());
}

#[test]
#[ignore = "needs QIPAI_CORPUS"]
fn published_and_generated_hands_reach_their_recorded_stacks() {
    for (name, count) in [("pluribus", 1500), ("televised", 12), ("generated", 500)] {
        let path = suite::corpus(&format!("holdem/phh/{name}.phhs"));
        let hands = import(&std::fs::read_to_string(path).unwrap());
        assert_eq!(hands.len(), count);
        for hand in hands {
            assert_eq!(hand.unwrap().fault, None);
        }
    }
}

#[test]
#[ignore = "needs QIPAI_CORPUS"]
fn real_site_histories_load_and_export_to_the_same_stacks() {
    let folder = suite::corpus("holdem/histories");
    for path in std::fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().unwrap() == "txt")
    {
        let text = std::fs::read_to_string(&path).unwrap();
        if path.ends_with("04_stars_antes.txt") {
            assert!(read(&text).err().unwrap().contains("the pot is 0.90, not 0.50"));
        } else {
            assert_eq!(
                findings(&export(&text, "pokerstars").unwrap())[0],
                findings(&text)[0],
                "{}",
                path.display()
            );
        }
    }
}
