//! The few games of a match that a leaderboard replays: each player's best and worst.

use qipai_catalog::{ANCHORS, GameVisitor, is_program, with_game};
use qipai_engine::{Annotation, Message, Record, RecordLine, Seat, Step, message};
use qipai_files::Lines;
use qipai_llm::Note;
use qipai_parts::Playable;

use super::Source;
use super::public::censor_note;
use crate::folder::MatchDir;

/// This many are shown from each end.
const GAMES_PER_END: usize = 2;

/// One game, from one player's side. The fields are in the order by which games are sorted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Highlight {
    pub(super) score: i64,
    pub(super) deal: u64,
    pub(super) game: usize,
    pub(super) side: usize,
    pub(super) player: usize,
}

/// Chooses among the games that have a record. Anchors get some only in a match without other players.
pub(super) fn choose(dir: &MatchDir, entries: &[usize]) -> Result<Vec<Highlight>, Message> {
    let plan = &dir.plan;
    if plan.exam.is_some() {
        return Ok(Vec::new());
    }
    let games = plan.games();
    let has_others = entries.iter().any(|&entry| entry >= ANCHORS.len());
    let mut by_player: Vec<Vec<Highlight>> = vec![Vec::new(); entries.len()];
    dir.read_games(|deal, unseen| {
        for game in unseen.filter(|&game| !deal.games[game].is_redeal) {
            for (side, &player) in games[game].iter().enumerate().take(plan.side_count()) {
                let kept = &mut by_player[player];
                kept.push(Highlight {
                    score: deal.games[game].scores[side],
                    deal: deal.number,
                    game,
                    side,
                    player,
                });
                kept.sort_unstable();
                if kept.len() > 2 * GAMES_PER_END {
                    kept.remove(GAMES_PER_END);
                }
            }
        }
    })?;
    let is_shown = |one: &Highlight| {
        (entries[one.player] >= ANCHORS.len()) == has_others && dir.record(one.deal, one.game).is_some()
    };
    Ok(by_player.into_iter().flatten().filter(is_shown).collect())
}

/// Writes a game's record as it may be published, with its player's seat as the hero's.
pub(super) fn public_record(source: &Source, highlight: Highlight) -> Result<String, Message> {
    with_game(&source.dir.plan.game, PublicRecord { source, highlight })?
}

struct PublicRecord<'a> {
    source: &'a Source,
    highlight: Highlight,
}

impl GameVisitor for PublicRecord<'_> {
    type Output = Result<String, Message>;

    fn run<G: Playable>(self) -> Result<String, Message> {
        let Source { dir, report, .. } = self.source;
        let mut record = read_record::<G>(dir, self.highlight)?;
        let game = G::new(&record.setup).map_err(|illegal| G::explain(&illegal))?;
        let first_side = game.pairing(&record.setup).side;
        let sides = dir.plan.pairings[self.highlight.game / dir.plan.hands];
        let side_of = |seat: Seat| usize::from(!first_side.contains(seat));
        record.players = Seat::all(game.seats())
            .map(|seat| report.plan.players[sides[side_of(seat)]].name.clone())
            .collect();
        record.people = Some(Vec::new());
        record.hero = Seat::all(game.seats()).find(|&seat| side_of(seat) == self.highlight.side);
        for entry in &mut record.entries {
            if let (Step::Act(seat, _), Some(mut note)) = (&entry.step, Note::of(&entry.note)) {
                censor_note(&mut note, is_program(dir.plan.players[sides[side_of(*seat)]].source()));
                entry.note = Some(Annotation::new(&note));
            }
        }
        Ok(record.to_text())
    }
}

fn read_record<G: Playable>(
    dir: &MatchDir,
    Highlight { deal, game, .. }: Highlight,
) -> Result<Record<G>, Message> {
    let missing =
        || message!("deal {deal} lacks one of its games", "第 {deal} 副缺少一局的记录").in_file(&dir.path);
    let (path, wanted) = dir.record(deal, game).ok_or_else(missing)?;
    let mut hands = 0;
    let mut record = None;
    for line in Lines::open(&path)?
        .with_long_lines()
        .filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
    {
        match (line.and_then(|line| RecordLine::parse(&line)).map_err(|why| why.in_file(&path))?, &mut record)
        {
            (RecordLine::Header(_), Some(_)) => break,
            (RecordLine::Header(header), None) if hands == wanted => record = Some(Record::open(header)?),
            (RecordLine::Header(_), None) => hands += 1,
            (line, Some(record)) => record.read(line).map_err(|why| why.in_file(&path))?,
            (_, None) => {}
        }
    }
    record.ok_or_else(missing)
}
