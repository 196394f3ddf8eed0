//! The bots play as their names promise, and make no gross mistakes.

use qipai_engine::{Card, Decision, Lang, Random, Rng, Seat, Table, Viewer};
use qipai_holdem::{Action, ActionKind, Event, Holdem, Hole, Strength};
use qipai_parts::{Bots, Positions, suite};

use crate::{played, position, public};

const PERSONALITIES: [&str; 6] = ["rock", "tag", "lag", "station", "maniac", "pro"];

/// Returns what a bot does in the seat to act, with each of `count` seeds.
fn choices(bot: &str, table: &Table<Holdem>, count: u64) -> Vec<Action> {
    let info = table.info_state(public(table).turn);
    let mut bot = Holdem::bot(bot).unwrap();
    (0..count).map(|seed| bot.decide(&info, &mut Rng::new(seed)).action).collect()
}

/// Returns the share of hands that a bot plays after these folds.
fn plays(bot: &str, seat: usize, folds: &str) -> f64 {
    let holes: Vec<Hole> = Card::all()
        .flat_map(|one| Card::all().filter(move |&other| other < one).map(move |other| Hole([one, other])))
        .collect();
    let enters = |hole: &&Hole| {
        choices(bot, &played(&[10_000; 6], &format!("d dh p{seat} {hole}, {folds}")), 1) != [Action::Fold]
    };
    holes.iter().step_by(5).filter(enters).count() as f64 / (holes.len() / 5) as f64
}

#[test]
fn ranges_widen_with_position_and_with_temperament() {
    let ranges = ["rock", "tag", "pro", "lag", "maniac"]
        .map(|bot| [plays(bot, 3, ""), plays(bot, 6, "p3 f, p4 f, p5 f")]);
    assert!(ranges.iter().all(|[early, button]| 1.5 * early < *button), "{ranges:?}");
    assert!(ranges.is_sorted_by(|tighter, looser| tighter[1] < looser[1]), "{ranges:?}");
}

#[test]
fn everyone_calls_an_all_in_with_aces_and_nobody_with_rubbish() {
    for bot in Holdem::BOTS.iter().skip(1) {
        for (hole, action) in [("AsAh", Action::Call), ("7s2h", Action::Fold)] {
            assert_eq!(
                choices(bot, &played(&[10_000; 2], &format!("d dh p1 {hole}, p2 cbr 10000")), 3),
                [action; 3],
                "{bot}"
            );
        }
    }
}

#[test]
fn nobody_folds_the_nuts_or_for_a_last_few_chips() {
    let royal = "d dh p1 2s3h, p2 cc, p1 cc, d db AcKcQc, p1 cc, p2 cc, d db Jc, p1 cc, p2 cc, d db Tc, p1 cc, p2 cbr 9900";
    for bot in Holdem::BOTS.iter().skip(1) {
        for table in [played(&[10_000; 2], royal), played(&[10_000, 60], "d dh p2 7s2h")] {
            assert_eq!(choices(bot, &table, 1), [Action::Call], "{bot}");
        }
    }
}

#[test]
fn the_minimum_defence_against_a_raise_counts_the_whole_raise() {
    let table = played(&[10_000; 2], "d dh p1 AsKh, p2 cc, p1 cc, d db 2c7d9h, p1 cbr 100, p2 cbr 400");
    assert_eq!(Holdem::advice(&table.info_state(Seat(0)), &Action::Call).json["mdf"], 0.4286);
}

#[test]
fn a_board_with_draws_gets_a_bigger_bet_and_a_big_hand_is_sometimes_hidden() {
    let bets = |flop| {
        let table = played(&[10_000; 2], &format!("d dh p2 KsKd, p2 cbr 500, p1 cc, d db {flop}, p1 cc"));
        let bet = |action| if let Action::RaiseTo(total) = action { Some(total) } else { None };
        choices("pro", &table, 40).into_iter().filter_map(bet).collect::<Vec<_>>()
    };
    let dry = bets("Kh7c2d");
    let wet = bets("KhQhTc");
    assert!(dry[0] * 3 < wet[0] * 2, "{dry:?} {wet:?}");
    assert!((10..35).contains(&dry.len()), "{dry:?}");
}

/// Counts a bot's river bets with no pair, in the last 250 of 300 hands, against someone who calls every bet,
/// or else half of them.
fn river_bluffs(bot: &str, calls: bool) -> usize {
    let mut table = suite::table::<Holdem>(&["seats=2"]);
    let mut rng = Rng::new(1);
    let mut bot = Holdem::bot(bot).unwrap();
    let setup = table.setup().clone();
    let mut bluffs = 0;
    for hand in 0..300 {
        let mut bluffed = false;
        table.begin(&setup).unwrap();
        suite::play_out(&mut table, &mut rng, |info, rng| {
            let board = info.view.public.board();
            let hole = info.view.hole().unwrap();
            if info.seat == Seat(1) {
                let stays = calls
                    || rng.below(2) == 0
                    || board.is_empty()
                    || info.view.public.legal_actions().call == 0;
                return Decision::plain(if stays { Action::Call } else { Action::Fold });
            }
            let decision = bot.decide(info, rng);
            let nothing = board.len() == 5
                && Strength::of(&[&hole.0[..], board].concat()).category()
                    == qipai_holdem::Category::HighCard;
            bluffed |= nothing
                && hole.0.iter().all(|card| card.rank() < 10)
                && matches!(decision.action, Action::RaiseTo(_));
            decision
        });
        if bluffed && hand >= 50 {
            bluffs += 1;
        }
    }
    bluffs
}

#[test]
fn nobody_keeps_bluffing_a_calling_station() {
    for bot in PERSONALITIES {
        assert_eq!(river_bluffs(bot, true), 0, "{bot}");
    }
    assert!(river_bluffs("lag", false) > 0);
}

#[test]
fn each_personality_talks_in_both_languages_and_only_about_its_own_turn() {
    let table = played(&[10_000; 2], "p2 cbr 10000");
    let shove = table
        .events(Viewer::Spectator)
        .find(|event| matches!(event, Event::Acted { kind: ActionKind::Raise, .. }))
        .unwrap();
    for bot in PERSONALITIES {
        let said = |seat, lang| {
            (0..30).find_map(|seed| Holdem::talk(bot, Seat(seat), shove, lang, &mut Rng::new(seed)))
        };
        assert!(
            said(1, Lang::En).unwrap().is_ascii()
                && !said(1, Lang::Zh).unwrap().is_ascii()
                && said(0, Lang::En).is_none()
        );
    }
}

#[test]
fn advice_counts_only_the_chips_that_a_short_stack_can_win() {
    let river = "p2 cc, p1 cc, d db Kd9s7c, p1 cc, p2 cc, d db 4h, p1 cc, p2 cc, d db 2d";
    for (stack, bet, needed, defence) in
        [(10_000, 100, 0.25, 0.6667), (10_000, 200, 0.3333, 0.5), (200, 900, 0.25, 0.6667)]
    {
        let question = position(&[10_000, stack], &format!("d dh p2 KhKs, {river}, p1 cbr {bet}"));
        let (table, seat) = Holdem::reconstruct(question.as_object().unwrap()).unwrap();
        let advice = Holdem::advice(&table.info_state(seat), &Action::Call).json;
        assert_eq!([&advice["equity"], &advice["needed_equity"], &advice["mdf"]], [1.0, needed, defence]);
    }
}

#[test]
fn advice_in_words_sets_the_price_beside_the_equity_against_the_range() {
    let table = played(&[10_000; 6], "d dh p2 KsJh, p3 cbr 10000, p4 f, p5 f, p6 f, p1 f");
    let advice = Holdem::advice(&table.info_state(Seat(1)), &Action::Fold);
    let [random, range] = ["equity", "range_equity"].map(|key| advice.json[key].as_f64().unwrap());
    assert!(random > 0.59 && range < 0.4, "{random}, {range}");
    let words = format!("equity {:.0}% against their range; a call needs 49%", 100.0 * range);
    assert!(advice.words.get(Lang::En).contains(&words), "{}", advice.words);
}

#[test]
fn hard_calls_down_someone_who_is_always_all_in() {
    let mut table = played(&[10_000; 2], "d dh p1 As8d, p2 cbr 10000");
    assert_eq!(choices("hard", &table, 3), [Action::Fold; 3]);
    let mut memory = table.info_state(Seat(0)).memory.clone();
    let stats = &mut memory.stats[1];
    for rate in [&mut stats.vpip, &mut stats.pfr, &mut stats.open_shove] {
        rate.times = 40;
        rate.opportunities = 40;
    }
    table.set_memories(vec![memory; 2]);
    assert_eq!(choices("hard", &table, 3), [Action::Call; 3]);
}
