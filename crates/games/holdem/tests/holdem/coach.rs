use qipai_engine::{Card, Decision, Lang, Rng, Seat, Step, Table};
use qipai_holdem::{Action, Deal, Holdem, Hole};
use qipai_parts::suite::{self, CoachTest};
use qipai_parts::{Advice, Block, Bots, Coach, CoachRequest, CoachStyle, Grade, Judgement};
use rayon::prelude::*;

use crate::{TABLES, import, phh, played, position, public, read};

/// A hand so far, written as in `spots.txt`.
fn spot(stacks: &str, hole: &str, history: &str) -> Table<Holdem> {
    let stack = |text: &str| {
        let (blinds, count) = text.split_once('x').unwrap_or((text, "1"));
        vec![(100.0 * blinds.parse::<f64>().unwrap()) as i64; count.parse().unwrap()]
    };
    let stacks: Vec<i64> = stacks.split(' ').flat_map(stack).collect();
    let player = |steps: &[String]| public(&played(&stacks, &steps.join(", "))).turn.0 + 1;
    let mut steps = vec!["d dh p1 ????".to_string()];
    for word in history.split_whitespace() {
        steps.push(match (word, word.strip_prefix('r')) {
            ("f", _) => format!("p{} f", player(&steps)),
            ("c", _) => format!("p{} cc", player(&steps)),
            (_, Some(total)) => format!("p{} cbr {total}", player(&steps)),
            _ => format!("d db {word}"),
        });
    }
    steps[0] = format!("d dh p{} {hole}", player(&steps));
    played(&stacks, &steps.join(", "))
}

fn advise(table: &Table<Holdem>, style: CoachStyle) -> Advice<Holdem> {
    Holdem::advise(&table.info_state(public(table).turn), &CoachRequest::in_style(style))
}

fn judge(table: &Table<Holdem>, action: Action) -> Judgement<Holdem> {
    Holdem::judge(&table.info_state(public(table).turn), &action).unwrap()
}

/// Flattens the advice into lines, and checks that every grid is well formed.
fn text(advice: &Advice<Holdem>, lang: Lang) -> String {
    let lines = |block: &Block| match block {
        Block::Text(text) | Block::Note(text) => vec![text.get(lang).to_string()],
        Block::Facts(facts) => {
            facts.iter().map(|(name, value)| format!("{}: {}", name.get(lang), value.get(lang))).collect()
        }
        Block::Bars(bars) => bars
            .iter()
            .map(|bar| {
                let detail = bar.detail.as_ref().map_or("", |detail| detail.get(lang));
                format!("{}: {} [{detail}]", bar.label.get(lang), bar.figure.get(lang))
            })
            .collect(),
        Block::Grid(grid) => {
            let is_sound = |shares: &[f32]| {
                shares.len() == grid.legend.len() && (0.0..1.001).contains(&shares.iter().sum::<f32>())
            };
            assert!(grid.cells.len() == 169 && grid.cells.iter().all(|(_, shares)| is_sound(shares)));
            vec![format!("grid: {}", grid.caption.get(lang))]
        }
    };
    advice.panels.iter().flat_map(|panel| &panel.blocks).flat_map(lines).collect::<Vec<_>>().join("\n")
}

/// Deals other hole cards to every opponent who has not shown.
fn redeal(steps: &mut [Step<Holdem>], table: &Table<Holdem>, seat: Seat, rng: &mut Rng) {
    let Some(Step::Chance(Deal::Holes(holes))) = steps.first_mut() else { return };
    let public = public(table);
    let hole_cards = holes.iter().flatten().flat_map(|hole| hole.0);
    let board_cards = public.boards.iter().flat_map(|board| board.iter().copied());
    let mut used = hole_cards.chain(board_cards).fold(0, |used, card| used | card.bit());
    for other in public.dealt.without(seat).iter().filter(|&other| !public.shown.contains(other)) {
        holes[other.index()] = Some(Hole([Card::draw(&mut used, rng), Card::draw(&mut used, rng)]));
    }
}

#[test]
fn the_coach_passes_the_shared_suite() {
    // A heads-up flop takes seconds to solve, and less with short stacks.
    for rules in TABLES.iter().skip(1).chain([&&["stack=2000"][..]]) {
        let player = Holdem::bot("easy").unwrap();
        suite::check_coach(rules, CoachTest { hands: 8, stride: 6, player, redeal: Some(redeal) });
    }
}

/// With `--nocapture`, it prints all the advice.
#[test]
fn the_advice_is_what_a_good_player_would_do() {
    let rows: Vec<&str> = include_str!("spots.txt").lines().filter(|row| !row.starts_with('#')).collect();
    let fault = |row: &&str| {
        let [name, stacks, hole, history, sound] = row.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let table = spot(stacks, hole, history);
        let advice = advise(&table, CoachStyle::Gto);
        let legal = public(&table).legal_actions();
        let line = match advice.advised.as_ref().unwrap().0 {
            Action::Fold => "fold",
            Action::Call => "call",
            Action::RaiseTo(total) if legal.raise_to.is_ok_and(|(_, most)| total == most) => "shove",
            Action::RaiseTo(_) => "raise",
        };
        println!("\n## {row}\n{}", text(&advice, Lang::En));
        (!sound.contains(line)).then(|| format!("{name}: {line}"))
    };
    let wrong: Vec<String> = rows.par_iter().filter_map(fault).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const LIMPED_RIVER: &str = "c c Kd9s7c c c 4h c c 2d";

fn gto(stacks: &str, hole: &str, history: &str) -> String {
    text(&advise(&spot(stacks, hole, history), CoachStyle::Gto), Lang::En)
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no `{phrase}` in:\n{text}");
    }
}

#[test]
fn break_even_points_use_the_pot_before_the_bet() {
    let half = gto("100x2", "KhQh", &format!("{LIMPED_RIVER} r100"));
    assert_says(&half, &["100 ÷ 400 = 25%", "Minimum defence: 67%", "3.0 : 1"]);
    assert_says(
        &gto("100x2", "KhQh", &format!("{LIMPED_RIVER} r200")),
        &["= 33%", "Minimum defence: 50%", "2.0 : 1"],
    );
}

#[test]
fn a_tie_among_three_is_worth_a_third_and_the_margin_is_for_95_percent() {
    let text = gto("100x3", "2c3d", "c c c AsKsQs c c c Js c c c Ts");
    assert_says(&text, &["Against all 2: 33% ± 0.7", "An estimate"]);
}

#[test]
fn a_short_stack_plays_only_for_what_it_can_match() {
    let text = gto("100 2", "KhKs", "c c Kd9s7c c c 4h r900");
    assert_says(&text, &["100 to win 300", "You can win: 300", "× 4 − 1 = +"]);
}

#[test]
fn each_formula_comes_to_its_figure() {
    let text = gto("100x6", "Ks9s", "f f f r250 f");
    let numbers = |label: &str| {
        let line = text
            .lines()
            .find(|line| line.starts_with(label) && line.contains('='))
            .unwrap()
            .replace('−', "-");
        let terms = line.split_once(": ").unwrap().1.split([' ', '%', '(', ')']);
        terms.filter_map(|term| term.parse().ok()).collect::<Vec<f64>>()
    };
    let [equity, realised, pot, call, value] = numbers("Call 150")[..] else { panic!("{text}") };
    assert!(
        (equity / 100.0 * realised * pot - call - value).abs() < 0.05 && [pot, call] == [5.5, 1.5],
        "{text}"
    );
    let [folds, pot, rest, otherwise, value] = numbers("Raise to")[..] else { panic!("{text}") };
    assert!(((folds * pot + rest * otherwise) / 100.0 - value).abs() < 0.08 && pot == 4.0, "{text}");
}

#[test]
fn opponents_are_named_and_the_board_note_gives_no_advice() {
    let table = spot("100x9", "AsQd", "r250 c c f f f f f f Kh9h2c");
    let names = ["", "", "Ann", "Bo", "Cy"].map(String::from);
    let request = CoachRequest { names: &names, ..CoachRequest::in_style(CoachStyle::Gto) };
    let text = text(&Holdem::advise(&table.info_state(public(&table).turn), &request), Lang::En);
    assert_says(&text, &["against Bo (UTG+1)", "against Cy (UTG+2)", "\nBoard: fairly dry, two of a suit\n"]);
    assert_says(&gto("100x3", "AsQd", "c c c 7h6c8d c c c 5s c c c 4s"), &["\nBoard: allows a straight\n"]);
}

#[test]
fn a_quick_answer_is_an_estimate_only_where_a_solve_is_to_come() {
    let is_provisional = |stacks, history| {
        let table = spot(stacks, "AsQd", history);
        let request = CoachRequest { is_quick: true, ..CoachRequest::default() };
        Holdem::advise(&table.info_state(public(&table).turn), &request).is_provisional
    };
    assert!(is_provisional("100x2", "r250 c Kh9h2c"));
    assert!(!is_provisional("100x2", "r250") && !is_provisional("100x3", "r250 c c Kh9h2c"));
}

#[test]
fn an_all_in_is_raised_only_while_somebody_can_put_in_more() {
    let raises = |stacks, history| {
        let advised = advise(&spot(stacks, "AsAh", history), CoachStyle::Concise).advised;
        matches!(advised, Some((Action::RaiseTo(_), _)))
    };
    assert!(raises("100 100 4", "r400"));
    for (stacks, history) in [
        ("100 100 4", "r400 f"),
        ("100 3 4", "r400"),
        ("100 4 4", "r400"),
        ("100 0.7 100", "f"),
        ("100 100 4", "c c c Ad7c2h c c r300 f"),
        ("100 4", "c c Ad7c2h c c 9s c c 4d c r300"),
    ] {
        assert!(!raises(stacks, history), "{stacks}: {history}");
    }
}

#[test]
fn with_antes_alone_the_first_bet_is_an_open() {
    let mut hand = position(&[10_000; 3], "d dh p1 AsAh");
    hand["blinds_or_straddles"] = [0; 3].into();
    hand["antes"] = [100; 3].into();
    hand["min_bet"] = 100.into();
    let mut table = read(&phh(&hand)).unwrap();
    assert_eq!(judge(&table, Action::RaiseTo(300)).kind.unwrap().key, "opening");
    assert_eq!(judge(&table, Action::RaiseTo(300)).grade, Grade::Good);
    table.decide(Seat(0), Decision::plain(Action::RaiseTo(250))).unwrap();
    assert!(Holdem::digest(&table, Seat(0)).habits.iter().all(|(_, shown)| *shown));
}

#[test]
fn the_read_of_a_player_who_never_folds_is_shown_beside_the_sound_line() {
    let mut table = spot("100x2", "6s5s", "r250 c Kh8d2c c r200 c 7d c r700 c Qc c");
    let sound = advise(&table, CoachStyle::Gto);
    assert!(matches!(sound.advised, Some((Action::RaiseTo(_), _))));
    assert_says(&text(&sound, Lang::En), &["Too few hands"]);
    let mut memory = table.info_state(Seat(1)).memory.clone();
    let stats = &mut memory.stats[0];
    for (rate, times) in [(&mut stats.vpip, 48), (&mut stats.fold_to_bet, 3)] {
        rate.times = times;
        rate.opportunities = 60;
    }
    table.set_memories(vec![memory; 2]);
    let read = advise(&table, CoachStyle::Gto);
    assert_eq!(read.advised, sound.advised);
    assert_says(&text(&read, Lang::En), &["seldom folds", "folds 5% of 58", "really played, check instead"]);
}

#[test]
fn both_styles_advise_alike_and_panels_keep_their_order() {
    let table = spot("100x6", "Qh5h", "f f f r250 f c Kh9h2c c c 3s c");
    let [concise, gto] = [CoachStyle::Concise, CoachStyle::Gto].map(|style| advise(&table, style));
    let keys = |advice: &Advice<Holdem>| advice.panels.iter().map(|panel| panel.key).collect::<Vec<_>>();
    assert_eq!(concise.advised, gto.advised);
    assert_eq!(keys(&gto), ["advice", "situation", "hand", "ranges", "read", "arithmetic", "concept"]);
    assert!(
        text(&concise, Lang::Zh).contains("补牌") && !text(&concise, Lang::En).contains("Minimum defence")
    );

    let mut waiting = spot("100x2", "Ah5h", "");
    waiting.decide(Seat(1), Decision::plain(Action::RaiseTo(250))).unwrap();
    let advice = Holdem::advise(&waiting.info_state(Seat(1)), &CoachRequest::in_style(CoachStyle::Gto));
    assert!(advice.advised.is_none() && keys(&advice) == ["situation", "hand", "ranges", "read", "concept"]);
    assert!(Holdem::judge(&waiting.info_state(Seat(0)), &Action::Call).is_none());
}

#[test]
fn a_heads_up_river_is_solved_and_any_size_is_judged() {
    let table = spot("100x2", "KhQh", &format!("{LIMPED_RIVER} r100"));
    assert_says(
        &text(&advise(&table, CoachStyle::Concise), Lang::En),
        &["Exploitability: 0.", "Solved with every card"],
    );
    assert_eq!(judge(&table, Action::RaiseTo(380)).loss, 0.0);
    assert!(judge(&table, Action::Fold).grade >= Grade::Mistake);
    assert!(judge(&table, Action::RaiseTo(3000)).loss > 0.0);
}

#[test]
fn decisions_get_the_grades_that_a_good_player_would_give() {
    use Action::{Call, Fold, RaiseTo};
    use Grade::{Blunder, Good, Inaccuracy, Mistake};
    for (stacks, hole, history, action, grades) in [
        ("100x6", "AsAh", "", Fold, Blunder..=Blunder),
        ("100x6", "AsAh", "", RaiseTo(333), Good..=Good),
        ("100x6", "AsAh", "", RaiseTo(10_000), Inaccuracy..=Blunder),
        ("100x6", "7s2h", "", RaiseTo(250), Inaccuracy..=Mistake),
        ("100x6", "7s2h", "", RaiseTo(10_000), Mistake..=Blunder),
        ("100x6", "Js4h", "", Call, Inaccuracy..=Inaccuracy),
        ("100x6", "Ks9h", "f f", Fold, Good..=Good),
        ("100x6", "As5s", "f f r250", RaiseTo(750), Good..=Good),
        ("100x6", "Ks4h", "r10000 f f f f", Call, Blunder..=Blunder),
        ("100x6", "9s4h", "c f f f f", Fold, Inaccuracy..=Mistake),
        ("100x2", "AsKd", "r250 c Kh7c2d c", RaiseTo(301), Good..=Good),
        ("100x2", "7s7d", "r250 c Kh7c2d r300", Fold, Blunder..=Blunder),
        ("100x2", "6s4s", "r250 c KhQd9c c r350", Call, Mistake..=Blunder),
        // A slow-play is sound, and a bluff of twenty pots is not.
        ("100x2", "7s7d", "r250 c Kh7c2d r300", Call, Good..=Inaccuracy),
        ("100x6", "Ts8h", "f r225 f f f c Ad5s2c c", RaiseTo(9775), Mistake..=Blunder),
        ("100x6", "6h5h", "f f f r250 f c Kd8s7c c r550 c 2d c r3300 c As c r5900", Call, Blunder..=Blunder),
        ("100x6", "As8d", "r275 f c c r1300 f c c", Call, Inaccuracy..=Blunder),
    ] {
        let judged = judge(&spot(stacks, hole, history), action);
        assert!(grades.contains(&judged.grade), "{hole} after `{history}`: {judged:?}");
    }
}

#[test]
fn a_verdict_gives_the_values_of_both_moves() {
    let judged = judge(&spot("100x6", "AsAh", ""), Action::Fold);
    let values = format!("That is worth {:+.2} BB, and “Fold” 0 BB.", judged.loss);
    assert!(judged.reason.get(Lang::En).ends_with(&values), "{judged:?}");
}

#[test]
fn an_imported_hand_has_a_hero_a_digest_and_judgements() {
    let record = import(include_str!("cash.txt")).remove(0).unwrap().record;
    let hero = Holdem::hero(&record).unwrap();
    let mut table = Table::<Holdem>::new(record.setup.clone()).unwrap();
    let mut judged = Vec::new();
    for entry in &record.entries {
        if let Step::Act(seat, action) = &entry.step {
            let judgement = Holdem::judge(&table.info_state(*seat), action);
            assert_eq!(judgement.is_some(), table.info_state(*seat).view.hole().is_some());
            if *seat == hero
                && let Some(judgement) = judgement
            {
                judged.push(judgement.played.to_string());
            }
        }
        table.step(entry.clone()).unwrap();
        Holdem::advise(&table.info_state(hero), &CoachRequest::in_style(CoachStyle::Gto));
    }
    assert_eq!(judged, ["Call 2.75", "Bet 17, all in"]);
    let digest = Holdem::digest(&table, hero);
    assert_eq!((digest.caption.as_str(), digest.result), ("KsKh BB", -14.0));
    assert_eq!(digest.habits.iter().map(|(_, shown)| *shown).collect::<Vec<_>>(), [true, false]);
}

#[test]
#[ignore = "needs QIPAI_CORPUS"]
fn real_site_histories_can_be_judged() {
    let folder = suite::corpus("holdem/histories");
    let paths = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    for path in paths.filter(|path| path.extension().unwrap() == "txt") {
        let record = import(&std::fs::read_to_string(&path).unwrap()).remove(0).unwrap().record;
        let mut table = Table::<Holdem>::new(record.setup.clone()).unwrap();
        for entry in &record.entries {
            if let Step::Act(seat, action) = &entry.step
                && let Some(judged) = Holdem::judge(&table.info_state(*seat), action)
            {
                let is_legal = table.info_state(*seat).check(&judged.best.0).is_ok();
                assert!(is_legal && judged.loss.is_finite(), "{}: {judged:?}", path.display());
            }
            table.step(entry.clone()).unwrap();
        }
    }
}

#[test]
fn a_raise_by_a_last_few_chips_is_a_call() {
    let table = spot("100x2", "7s7h", "r250 r1000 c Kd7c2c r1000 c 4h r7950");
    let advice = advise(&table, CoachStyle::Gto);
    assert_eq!(advice.advised.as_ref().unwrap().0, Action::Call);
    assert!(!text(&advice, Lang::En).contains("Raise to"));
    assert_eq!(judge(&table, Action::RaiseTo(8000)).grade, Grade::Good);
}

#[test]
fn a_deep_stack_can_raise_a_raise() {
    let table = spot("100x6", "9s9c", "f f f r250 f c Js8d3c c c 9d c r400 r1300");
    let advice = text(&advise(&table, CoachStyle::Gto), Lang::En);
    assert!(advice.contains("Raise to") && advice.contains("Exploitability"), "{advice}");
}

#[test]
fn cold_callers_are_not_read_as_only_the_hands_that_beat_an_overpair() {
    let table = spot("60x9", "KsKc", "r400 f c c f f c f f 2cTh3c");
    let equity = judge(&table, Action::Call).prospects;
    assert!((0.5..0.75).contains(&equity), "{equity}");
}

#[test]
fn a_free_check_is_never_worth_less_than_nothing() {
    let table = spot("100x6", "8sAc", "r350 f c c f r2000 c c c AhTsKc c");
    let advice = text(&advise(&table, CoachStyle::Gto), Lang::En);
    assert!(advice.contains("Check: ") && !advice.contains("Check: -"), "{advice}");
}
