//! Past hands and dropped files, as frames to step through or as a file to keep.

use qipai_catalog::{Job, Reader, game_info, is_human, read_lines, with_game};
use qipai_engine::{
    Lang, Message, Playable, Reading, Record, RecordLine, Seat, Seats, Slot, Table, Turn, Viewer, excerpt,
    message,
};
use qipai_files::Lines;

use crate::dealer::read_header;
use crate::frames;
use crate::limits::MOST_REPLAY;
use crate::seating::{Cast, OWNER, Sitter};
use crate::store::StoredHand;
use crate::wire::{Replay, raw};

const OWN_FORMAT: &str = "qipai";

/// A stored hand, for the person with this number.
pub(crate) struct Past {
    pub(crate) game: String,
    pub(crate) hand: StoredHand,
    pub(crate) person: Option<u32>,
    /// It may yet be played on.
    pub(crate) is_current: bool,
}

impl Past {
    fn seat(&self) -> Option<Seat> {
        self.hand
            .sitters
            .iter()
            .position(|sitter| self.person.is_some_and(|me| sitter.is(me)))
            .map(|at| Seat(at as u8))
    }

    /// Without what other people may keep to themselves.
    fn record<G: Playable>(&self) -> Result<Record<G>, Message> {
        let StoredHand { header, sitters, lines, scores, started, .. } = &self.hand;
        let mut record = Record::<G>::open(read_header(header)?)?;
        lines.iter().try_for_each(|line| record.read(RecordLine::parse(line)?))?;
        (record.scores, record.players) = (scores.clone(), sitters.iter().map(Sitter::recorded).collect());
        record.started = jiff::Timestamp::from_second(*started).ok().map(|time| time.to_string());
        if self.person != Some(OWNER) {
            // A provider's complaint may name the owner's account.
            let notes = record.entries.iter_mut().filter_map(|entry| entry.note.as_mut());
            notes.filter_map(|note| note.fallback.as_mut()).for_each(|fallback| fallback.why.clear());
        }
        let people: Seats =
            Seat::all(sitters.len()).filter(|&seat| is_human(&sitters[seat].player)).collect();
        let table = record.referee()?.table;
        if self.is_current && table.turn() != Turn::Over && !people.is_empty() && !G::UNDO {
            return Err(message!("the hand is still in play", "本局还没有结束"));
        }
        G::conceal(&mut record, &table, self.seat().map_or(people, |seat| people.without(seat)));
        Ok(record)
    }

    pub(crate) fn replay(&self, lang: Lang) -> Result<Replay, Message> {
        struct Film<'a>(&'a Past, Lang);

        impl Job for Film<'_> {
            type Output = Result<Replay, Message>;

            fn run<G: Playable>(self) -> Self::Output {
                let cast = Cast::new(game_info(G::ID)?, &self.0.hand.sitters, self.0.seat(), self.1);
                let replay = film(Reading { record: self.0.record::<G>()?, fault: None }, &cast)?;
                Ok(Replay { seat: self.0.seat().map(|seat| seat.0), ..replay })
            }
        }

        with_game(&self.game, Film(self, lang))?
    }

    pub(crate) fn export(&self, format: Option<&str>, number: u64) -> Result<Vec<u8>, Message> {
        struct Export<'a>(&'a Past, &'a str, u64);

        impl Job for Export<'_> {
            type Output = Result<Vec<u8>, Message>;

            fn run<G: Playable>(self) -> Self::Output {
                let (record, Export(past, format, number)) = (self.0.record::<G>()?, self);
                let slot = Slot { number, alone: true, seat: past.seat().unwrap_or_default() };
                match format {
                    OWN_FORMAT => {
                        Ok(record.lines().flat_map(|line| (line.to_json() + "\n").into_bytes()).collect())
                    }
                    _ if G::EXPORTS.contains(&format) => {
                        G::export(&record, &record.referee()?.table, format, slot)
                    }
                    _ => Err(message!("there is no format `{}`", "没有 `{}` 这种格式", excerpt(format, 20))),
                }
            }
        }

        with_game(&self.game, Export(self, format.unwrap_or(OWN_FORMAT), number))?
    }
}

/// One hand of a file in any supported format.
pub(crate) fn of_file(bytes: &[u8], wanted: u64, lang: Lang) -> Result<Replay, Message> {
    struct Picker(u64, Lang, Option<Result<Replay, Message>>);

    impl Reader for Picker {
        type Stop = Message;

        fn hand<G: Playable>(&mut self, number: u64, reading: Reading<G>) -> Result<(), Message> {
            if number == self.0 {
                let seats = G::new(&reading.record.setup).map_or(0, |game| game.seats());
                let player = |seat| {
                    reading.record.players.get(seat).filter(|name: &&String| !name.is_empty()).cloned()
                };
                let sitter = |seat| Sitter { player: player(seat).unwrap_or("human".into()), person: None };
                let sitters: Vec<Sitter> = (0..seats).map(sitter).collect();
                let mut cast = Cast::new(game_info(G::ID)?, &sitters, None, self.1);
                // A file's other names are people's.
                let is_person =
                    |name: &String| !G::BOTS.contains(&name.as_str()) && !crate::players::is_model(name);
                cast.players
                    .iter_mut()
                    .filter(|name| is_person(name))
                    .for_each(|name| *name = "human".into());
                self.2 = Some(film(reading, &cast));
            }
            Ok(())
        }

        fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Result<(), Message> {
            self.2 = if number == self.0 { Some(Err(problem)) } else { self.2.take() };
            Ok(())
        }
    }

    let mut picker = Picker(wanted, lang, None);
    let hands = read_lines(Lines::new(bytes), &mut picker)?.ok_or_else(qipai_catalog::not_a_record)?;
    let replay = picker.2.ok_or_else(|| message!("the file has {hands} hands", "文件里共有 {hands} 局"))?;
    Ok(Replay {
        hand: wanted,
        hands,
        formats: Vec::new(),
        ..replay.map_err(|why| why.at(&message!("hand {wanted}", "第 {wanted} 局")))?
    })
}

/// Every step that stands, with all known cards open.
fn film<G: Playable>(Reading { record, fault }: Reading<G>, cast: &Cast) -> Result<Replay, Message> {
    let (verdict, viewer, lang) = (record.referee()?, Viewer::Omniscient, cast.lang);
    let mut table = Table::<G>::new(record.setup.clone()).map_err(|illegal| G::explain(&illegal))?;
    let (mut frames, mut since, mut size, mut fault) = (Vec::new(), 0, 0, verdict.fault.or(fault));
    for entry in verdict.table.entries() {
        table.step(entry.clone()).map_err(|illegal| G::explain(&illegal))?;
        if frames::is_shown(&table) {
            let frame = frames::frame(&table, since, viewer, cast);
            (since, size) = (table.log().len(), size + frame.view.get().len());
            frames.push(frame);
        }
        if size > MOST_REPLAY {
            fault = Some(message!("the game is too long to show whole", "对局太长，无法全部显示"));
            break;
        }
    }
    if frames.is_empty() {
        frames.push(frames::frame(&table, since, viewer, cast));
    }
    Ok(Replay {
        game: G::ID,
        hand: 1,
        hands: 1,
        seat: None,
        seats: cast.seats(),
        backdrop: raw(&G::backdrop(&record.setup, lang)),
        rules: G::rules(&table.game().view(viewer), lang),
        frames,
        result: frames::summary(&table, viewer, cast),
        fault: fault.map(|fault| fault.get(lang).into()),
        formats: [OWN_FORMAT].into_iter().chain(G::EXPORTS.iter().copied()).collect(),
    })
}
