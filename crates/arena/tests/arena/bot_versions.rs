//! A folder tells two releases' bots apart only by their versions, so a change of moves must raise the version. The
//! same holds for a coach whose judgements are kept, and for an exam.

use std::fmt::Write;

use qipai_arena::PositionBank;
use qipai_engine::{Rng, Turn};
use qipai_parts::{Playable, suite};

const PINNED: &str = include_str!("bot_versions.txt");
const MOVES: usize = 150;

/// A line for each bot: its game, name and version, and a digest of its first moves from a fixed seed.
fn describe<G: Playable>(lines: &mut String) {
    for name in G::BOTS {
        assert!(
            *name == "hard" || G::bot_version(name) == 1,
            "leaderboards rest on {name}, so it must never change"
        );
        let mut table = suite::table::<G>(&[]);
        let setup = table.setup().clone();
        let mut bot = G::bot(name).unwrap();
        let mut rng = Rng::new(1);
        let mut moves = Vec::new();
        while moves.len() < MOVES {
            match table.turn() {
                Turn::Chance => table.deal(&mut rng).unwrap(),
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap();
                    let decision = bot.decide(&table.info_state(seat), &mut rng);
                    moves.push(G::notate(&decision.action));
                    table.decide(seat, decision).unwrap();
                }
                Turn::Over => table.begin(&setup).unwrap(),
            }
        }
        writeln!(lines, "{} {name} {}: {:016x}", G::ID, G::bot_version(name), digest(&moves)).unwrap();
    }
    if let Some(syllabus) = G::SYLLABUS {
        writeln!(lines, "{} exam {}: {:016x}", G::ID, syllabus.version, digest(&exam_losses::<G>())).unwrap();
    }
    if let Some(version) = G::JUDGE_VERSION {
        writeln!(lines, "{} coach {version}: {:016x}", G::ID, digest(&judgements::<G>())).unwrap();
    }
}

/// What each move loses in an exam's first position.
fn exam_losses<G: Playable>() -> Vec<String> {
    let position =
        PositionBank::<G>::new(suite::table::<G>(&[]).setup(), 1, None).unwrap().position(0).unwrap();
    let actions = position.table.info_state(position.seat).legal_actions();
    actions.iter().map(|action| format!("{} {:.3}", G::notate(action), position.loss(Some(action)))).collect()
}

/// The coach's verdict on the weakest bot's move, in one decision of each kind.
fn judgements<G: Playable>() -> Vec<String> {
    let judge = |&kind| {
        let mut rng = Rng::new(1);
        let spot = G::deal_spot(kind, &mut rng)?;
        let info = spot.table.info_state(spot.seat);
        let judged = G::judge(&info, &G::bot("random")?.decide(&info, &mut rng).action)?;
        Some(format!("{:?} {:.2} {}", judged.grade, judged.loss, G::notate(&judged.best.0)))
    };
    // Every other kind is enough to meet each street, and saves half of the solving.
    G::KINDS.iter().step_by(2).map(|kind| judge(kind).unwrap()).collect()
}

fn digest(words: &[String]) -> u64 {
    words.join(" ").bytes().fold(Rng::new(0), |rng, byte| rng.fork(byte.into())).next_u64()
}

#[test]
fn a_bot_that_moves_differently_has_a_new_version() {
    let mut lines = String::new();
    describe::<qipai_doudizhu::DouDizhu>(&mut lines);
    describe::<qipai_junqi::Junqi>(&mut lines);
    describe::<qipai_holdem::Holdem>(&mut lines);
    describe::<qipai_blackjack::Blackjack>(&mut lines);
    describe::<qipai_twenty48::Twenty48>(&mut lines);
    let changed: Vec<&str> = lines.lines().filter(|line| !PINNED.contains(line)).collect();
    assert!(
        changed.is_empty(),
        "raise `Bots::bot_version`, `Coach::JUDGE_VERSION` or `Syllabus::version`, and then add these lines to bot_versions.txt:\n{}",
        changed.join("\n")
    );
}
