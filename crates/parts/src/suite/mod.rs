//! The tests that every game passes, and the way to files kept outside the project.

mod training;

use std::fmt::Write as _;
use std::path::{Path, PathBuf};

use crate::{CoachStyle, Encode, Grade, Judgement, Playable};
use qipai_engine::{
    Decision, Game, InfoState, Lang, Player, Random, Record, RecordLine, Rng, Rules, Seat, Step, Table, Turn,
    Viewer, Wire,
};

pub use training::check_training;

/// A file under `QIPAI_CORPUS`. A test that calls this is marked `#[ignore]`, and `./test` runs it when the variable is set.
pub fn corpus(path: &str) -> PathBuf {
    let folder = std::env::var_os("QIPAI_CORPUS").expect("QIPAI_CORPUS names the folder of outside files");
    Path::new(&folder).join(path)
}

/// A table with these `KEY=VALUE` rules.
pub fn table<G: Game>(rules: &[&str]) -> Table<G> {
    Table::new(G::setup(&Rules::parse(G::RULES, rules).unwrap()).unwrap()).unwrap()
}

/// Plays the table's hand to its end, with `decide` in every seat.
#[inline]
pub fn play_out<G: Game>(
    table: &mut Table<G>,
    rng: &mut Rng,
    mut decide: impl FnMut(&InfoState<'_, G>, &mut Rng) -> Decision<G>,
) {
    while table.turn() != Turn::Over {
        match awaited(table) {
            Some(seat) => table.decide(seat, decide(&table.info_state(seat), rng)).unwrap(),
            None => table.deal(rng).unwrap(),
        }
    }
}

/// Plays `hands` hands in a row at random, and checks the engine's promises at every step.
pub fn check_rules<G: Playable>(rules: &[&str], hands: u64) {
    // Actions from other positions, which are mostly illegal in this one.
    let mut strays: Vec<G::Action> = Vec::new();
    play_hands::<G>(rules, hands, "random", &mut |table, rng| {
        let game = table.game();
        for seat in Seat::all(game.seats()) {
            check_view(table, seat, rng);
            let info = table.info_state(seat);
            let menu = info.legal_actions();
            let awaited = matches!(game.turn(), Turn::Awaiting(seats) if seats.contains(seat));
            assert_eq!(!menu.is_empty(), awaited, "seat {seat} has the menu {menu:?} in {game:?}");
            if awaited {
                check_menu(table, seat, &menu);
                strays.push(menu[rng.below(menu.len() as u32) as usize].clone());
            }
            for _ in 0..strays.len().min(3) {
                let stray = &strays[rng.below(strays.len() as u32) as usize];
                let answer = check_step(game, &Step::Act(seat, stray.clone()));
                assert_eq!(answer, info.check(stray), "the refusal of {stray:?} depends on hidden cards");
            }
        }
        if let Some(stray) = strays.last() {
            assert!(check_step(game, &Step::Act(Seat(200), stray.clone())).is_err(), "a stranger moved");
        }
        if let (Some(Step::Chance(draw)), Turn::Awaiting(_) | Turn::Over) =
            (table.entries().first().map(|entry| &entry.step), game.turn())
        {
            assert!(check_step(game, &Step::Chance(draw.clone())).is_err(), "chance moved out of turn");
        }
        if game.turn() == Turn::Over {
            check_record(table);
            check_words(table);
            check_undo(table);
        }
    });
}

/// Every bot finishes `hands` hands with legal moves, and its choices depend on nothing but what it sees.
pub fn check_bots<G: Playable>(rules: &[&str], hands: u64) {
    for name in ["random", "easy", "medium", "hard"] {
        assert!(G::BOTS.contains(&name), "there is no {name} bot");
    }
    for name in G::BOTS {
        let mut veteran = G::bot(name).unwrap();
        play_hands::<G>(rules, hands, name, &mut |table, rng| {
            let Some(seat) = awaited(table).filter(|_| rng.below(4) == 0) else { return };
            let info = table.info_state(seat);
            let fresh = G::bot(name).unwrap().decide(&info, &mut rng.clone());
            assert_eq!(veteran.decide(&info, &mut rng.clone()), fresh, "{name} carries state between calls");
            if *name == "easy" {
                let hints = G::hints(&info, rng);
                assert!(!hints.is_empty() && hints.iter().all(|hint| info.check(hint).is_ok()), "{hints:?}");
            }
        });
    }
}

/// What an outside program is asked, `advise` can read, and it leads to the same legal moves.
pub fn check_questions<G: Playable>(rules: &[&str], hands: u64) {
    let mut asked = 0;
    play_hands::<G>(rules, hands, "random", &mut |table, rng| {
        // Reading a question takes as long as the history, so long games are sampled.
        let is_due = rng.below(1 + table.entries().len() as u32 / 30) == 0;
        let Some(info) = awaited(table).filter(|_| is_due).map(|seat| table.info_state(seat)) else { return };
        let Some(question) = G::question(&info) else { return };
        let (rebuilt, seat) =
            G::reconstruct(question.as_object().unwrap()).unwrap_or_else(|why| panic!("{why}: {question}"));
        for action in info.legal_actions() {
            let written = G::write_move(&action);
            let text = written.as_str().map_or_else(|| written.to_string(), Into::into);
            assert_eq!(G::parse(&info.view, &text).as_ref(), Ok(&action));
        }
        // A menu may hold samples, such as a layout, so the two need not be the same.
        let read = rebuilt.info_state(seat);
        assert_eq!(read.legal_actions().len(), info.legal_actions().len(), "{question}");
        assert!(info.legal_actions().iter().all(|action| read.check(action).is_ok()), "{question}");
        asked += 1;
    });
    assert!(asked > 0, "nothing was asked");
}

/// Every numbered action is legal and differs from the others.
pub fn check_encoding<G: Playable + Encode>(rules: &[&str], hands: u64) {
    let mut numbered = 0;
    play_hands::<G>(rules, hands, "random", &mut |table, rng| {
        let is_due = rng.below(1 + table.entries().len() as u32 / 30) == 0;
        let Some(info) = awaited(table).filter(|_| is_due).map(|seat| table.info_state(seat)) else { return };
        for space in 0..G::SPACES.len() {
            let (turn, mut actions) = (crate::encoded(&info, space), Vec::new());
            for (number, text) in turn["moves"].as_object().unwrap() {
                let action = G::parse(&info.view, text.as_str().unwrap()).unwrap();
                assert_eq!(action, G::action(&info.view, space, number.parse().unwrap()));
                assert!(
                    !actions.contains(&action) && number.parse::<usize>().unwrap() < G::action_count(space)
                );
                assert_eq!(
                    table.game().clone().apply(&Step::Act(info.seat, action.clone()), &mut |_, _| {}),
                    Ok(())
                );
                actions.push(action);
            }
            numbered += actions.len();
        }
    });
    assert!(numbered > 0, "no action had a number");
}

/// At about one step in `stride`: the advice is legal, good by the coach's own judgement, and the same when every
/// hidden card is dealt anew.
pub fn check_coach<G: Playable>(rules: &[&str], hands: u64, stride: u32) {
    let mut advised = 0;
    play_hands::<G>(rules, hands, "easy", &mut |table, rng| {
        if rng.below(stride) > 0 {
            return;
        }
        let bystander = Seat(rng.below(table.game().seats() as u32) as u8);
        let seat = awaited(table).filter(|_| rng.below(4) > 0).unwrap_or(bystander);
        let (info, style) =
            (table.info_state(seat), [CoachStyle::Concise, CoachStyle::Gto][rng.below(2) as usize]);
        let mut other = table.clone();
        other.resume(G::determinize(&info.view, info.memory, rng), table.log().iter().copied());
        other.set_memories(table.memories().to_vec());
        let (advice, menu) = (G::advise(&info, style), info.legal_actions());
        assert_eq!(advice, G::advise(&other.info_state(seat), style), "the advice depends on hidden cards");
        assert_eq!(advice.advised.is_some(), !menu.is_empty());
        let Some((action, _)) = advice.advised else { return };
        check_step(table.game(), &Step::Act(seat, action.clone())).unwrap();
        assert!(G::judge(&info, &action).is_none_or(|judged| judged.grade == Grade::Good), "{action:?}");
        let played = &menu[rng.below(menu.len() as u32) as usize];
        let judged = G::judge(&info, played);
        assert_eq!(
            judged,
            G::judge(&other.info_state(seat), played),
            "the judgement depends on hidden cards"
        );
        if let Some(Judgement { loss, prospects, best, .. }) = judged {
            assert!(loss >= 0.0 && loss.is_finite() && prospects.is_finite() && info.check(&best.0).is_ok());
        }
        advised += 1;
    });
    assert!(advised > 0, "no decision was looked at");
}

/// Compares one seeded hand, as each viewer is told it, with the copy in `file`. A leak or a change of
/// behaviour shows as a readable diff. `QIPAI_BLESS=1` rewrites the copy.
pub fn check_playthrough<G: Playable>(rules: &[&str], file: &Path) {
    let mut text = String::new();
    play_hands::<G>(rules, 1, "easy", &mut |table, _| {
        if table.turn() == Turn::Over {
            for viewer in viewers(table.game()) {
                writeln!(text, "# {viewer:?}").unwrap();
                table
                    .events(viewer)
                    .for_each(|event| writeln!(text, "{}", serde_json::json!(event)).unwrap());
            }
        }
    });
    if std::env::var_os("QIPAI_BLESS").is_some() {
        std::fs::write(file, &text).unwrap();
    }
    assert_eq!(text, std::fs::read_to_string(file).unwrap(), "{} is out of date", file.display());
}

/// Seats `bot` everywhere, and calls `inspect` before every step and at the end of every hand.
fn play_hands<G: Playable>(
    rules: &[&str],
    hands: u64,
    bot: &str,
    inspect: &mut dyn FnMut(&Table<G>, &mut Rng),
) {
    let mut table = table::<G>(rules);
    let first = table.setup().clone();
    let mut bot: Box<dyn Player<G>> = G::bot(bot).unwrap();
    for hand in 0..hands {
        let [mut chance, mut choices, mut tests] = [0, 1, 2].map(|stream| Rng::new(hand).fork(stream));
        while table.turn() != Turn::Over {
            assert!(table.entries().len() < 200_000, "the hand does not end");
            inspect(&table, &mut tests);
            match awaited(&table) {
                Some(seat) => {
                    let Decision { action, .. } = bot.decide(&table.info_state(seat), &mut choices);
                    table.decide(seat, Decision::plain(action)).unwrap();
                }
                None => table.deal(&mut chance).unwrap(),
            }
        }
        inspect(&table, &mut tests);
        table.begin(&table.game().next().unwrap_or_else(|| first.clone())).unwrap();
    }
}

fn awaited<G: Game>(table: &Table<G>) -> Option<Seat> {
    match table.turn() {
        Turn::Awaiting(seats) => Some(seats.first().expect("a table awaits at least one seat")),
        Turn::Chance | Turn::Over => None,
    }
}

fn viewers<G: Game>(game: &G) -> impl Iterator<Item = Viewer> {
    Seat::all(game.seats()).map(Viewer::Seat).chain([Viewer::Spectator, Viewer::Omniscient])
}

/// A view that carried hidden data could not be rebuilt from an invented state.
fn check_view<G: Playable>(table: &Table<G>, seat: Seat, rng: &mut Rng) {
    let info = table.info_state(seat);
    let determinized = G::determinize(&info.view, info.memory, rng);
    assert_eq!(table.game().view(Viewer::Seat(seat)), *info.view, "the lent view is the seat's own");
    assert_eq!(determinized.view(Viewer::Seat(seat)), *info.view);
    assert!(determinized.view_ref(seat).is_none_or(|lent| *lent == *info.view));
    assert_eq!(determinized.view(Viewer::Spectator), table.game().view(Viewer::Spectator));
    assert_eq!(determinized.turn(), table.turn());
    check_json(&*info.view);
    check_json(info.memory);
}

fn check_menu<G: Playable>(table: &Table<G>, seat: Seat, menu: &[G::Action]) {
    let view = table.info_state(seat).view;
    let mut names = std::collections::HashSet::new();
    for action in menu {
        check_step(table.game(), &Step::Act(seat, action.clone())).unwrap();
        assert!(names.insert(G::notate(action)), "{action:?} is on the menu twice");
        for text in [G::notate(action), G::spell(&view, action)] {
            assert_eq!(G::parse(&view, &text).as_ref(), Ok(action), "`{text}` does not read back");
        }
    }
    check_step(table.game(), &Step::Act(seat, G::on_timeout(&view))).unwrap();
    let example = serde_json::from_str(G::tool(&view).example).unwrap();
    G::parse(&view, &G::call_to_text(&example).unwrap()).unwrap();
}

/// Tries a step on a copy. A refusal must change nothing, emit nothing and have words.
fn check_step<G: Playable>(game: &G, step: &Step<G>) -> Result<(), G::Illegal> {
    let (mut copy, mut events) = (game.clone(), 0);
    let answer = copy.apply(step, &mut |_, _| events += 1);
    if let Err(illegal) = &answer {
        assert_eq!((&copy, events), (game, 0), "the refused {step:?} left a trace");
        let words = G::explain(illegal);
        assert_ne!(words.get(Lang::En), words.get(Lang::Zh));
    }
    answer
}

fn check_json<T: Wire>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
}

fn check_record<G: Playable>(table: &Table<G>) {
    let (entries, scores) = (table.entries().to_vec(), Some(table.scores()));
    let original = Record { entries, scores, ..Record::<G>::new(table.setup().clone()) };
    let mut lines = original.lines().map(|line| RecordLine::parse(&line.to_json()).unwrap());
    let Some(RecordLine::Header(header)) = lines.next() else { panic!("a record starts with its header") };
    let mut record = Record::<G>::open(header).unwrap();
    lines.for_each(|line| record.read(line).unwrap());
    let verdict = record.referee().unwrap();
    assert_eq!((verdict.table.game(), verdict.fault), (table.game(), None));
}

/// Taking moves back retraces the hand, and a game that forbids it refuses.
fn check_undo<G: Playable>(finished: &Table<G>) {
    let (mut table, mut stages) = (Table::<G>::new(finished.setup().clone()).unwrap(), Vec::new());
    let stage = |table: &Table<G>| {
        (
            table.game().clone(),
            table.info_state(Seat(0)).memory.clone(),
            table.log().len(),
            table.entries().len(),
        )
    };
    for entry in finished.entries() {
        stages.extend((G::ALLOWS_UNDO && matches!(entry.step, Step::Act(..))).then(|| stage(&table)));
        table.step(entry.clone()).unwrap();
    }
    for before in stages.into_iter().rev() {
        table.undo().unwrap();
        assert_eq!(stage(&table), before);
    }
    assert!(!table.can_undo() && table.undo().is_err());
}

/// Every stage of the hand can be drawn and described, for every viewer, in both languages.
fn check_words<G: Playable>(finished: &Table<G>) {
    let mut table = Table::<G>::new(finished.setup().clone()).unwrap();
    let names: Vec<String> = Seat::all(table.game().seats()).map(|seat| format!("名 {seat}")).collect();
    for (entry, lang) in finished.entries().iter().zip(Lang::ALL.into_iter().cycle()) {
        let told: Vec<usize> = viewers(table.game()).map(|viewer| table.events(viewer).count()).collect();
        table.step(entry.clone()).unwrap();
        for (viewer, told) in viewers(table.game()).zip(told) {
            let view = table.game().view(viewer);
            assert!(!G::table(&view, &names, lang).is_empty());
            assert!(G::KEYS.is_none() || !G::small_table(&view, &names, lang).is_empty());
            for event in table.events(viewer).skip(told) {
                check_json(event);
                assert!(G::narrate(event, &view, &names, lang).iter().all(|line| line.width() < 200));
                assert_ne!(G::recount(&view, event, lang).as_deref(), Some(""));
            }
        }
        if let Some(info) = awaited(&table).map(|seat| table.info_state(seat)) {
            assert!(!G::describe(&info, lang).is_empty() && !G::rules(&info.view, lang).is_empty());
            assert!(G::ask(&info.view, &names, lang).width() > 0);
            assert!(G::show(&info.view, &G::on_timeout(&info.view), lang).width() > 0);
            assert!(G::counter(&info, lang).iter().all(|line| line.width() <= 80));
        }
    }
}
