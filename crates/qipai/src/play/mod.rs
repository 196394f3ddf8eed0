//! `qipai play`: deal after deal at one table, saved as it goes.

mod chance;
mod person;
mod solo;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use qipai_catalog::{GameVisitor, is_human};
use qipai_engine::{
    Decision, Entry, Game, Lang, Message, Player, RecordLine, Rng, Seat, Step, Table, Turn, Viewer, Words,
    message, normalize, tr,
};
use qipai_files::RecordFile;
use qipai_llm::Account;
use qipai_parts::{CoachStyle, Line, Playable, Tone};

use self::chance::Chance;
pub(crate) use self::person::People;
use crate::app::{App, INTERRUPTED, Outcome, Stop, open_table};
use crate::args::{PaceArgs, RuleArgs};
use crate::transcript::{Transcript, deal_heading, note_lines};
use crate::{console, costs, refuse_idle_flags};

/// Moves for a model that does not.
const FALLBACK: &str = "hard";
/// Players that never bid would otherwise be dealt to for ever.
const MAX_THROWN_IN: u32 = 10;

const AUTOMATIC_PLAYER: Words =
    Words("a bot, a model or a program at the table", "桌上有机器人、模型或外部程序");

/// Streams of their own, so that hints and talk do not change what the bots do next.
const HINTS: u64 = 0;
const TALK: u64 = 1;

#[derive(Args)]
pub(crate) struct PlayArgs {
    pub(crate) game: String,
    /// One for each seat: human, a bot, llm, llm:NAME or cmd:PROGRAM. Bots fill the other seats [default: human]
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,
    #[command(flatten)]
    table: RuleArgs,
    /// Stop after this many deals [default: 1 when watching, otherwise until you quit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    deals: Option<u64>,
    /// Repeatable deals, for practice: whoever knows the seed can know the cards
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    pace: PaceArgs,
    /// Give a line of advice at each of your turns, and in Blackjack correct each move
    #[arg(long, value_name = "STYLE", num_args = 0..=1, require_equals = true, default_missing_value = "concise", value_parser = style)]
    coach: Option<CoachStyle>,
    /// Save to this new file, not in the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// In 2048, start a new game although the last one is unfinished
    #[arg(long)]
    new: bool,
}

impl PlayArgs {
    /// Refuses a flag that would do nothing at this table.
    fn check_flags<G: Playable>(&self, is_by_keys: bool) -> Result<(), Message> {
        let has_person = self.players.is_empty() || self.players.iter().any(|name| is_human(name));
        refuse_idle_flags([
            ("--coach", self.coach.is_some() && !has_person, Words("a human player", "有真人玩家")),
            (
                "--coach=gto",
                self.coach == Some(CoachStyle::Gto) && !G::HAS_STYLES,
                Words("Hold'em", "德州扑克"),
            ),
            ("--new", self.new && !is_by_keys, Words("a human playing 2048", "由真人玩 2048")),
            ("--pace", self.pace.pace.is_some() && is_by_keys, AUTOMATIC_PLAYER),
        ])
    }
}

fn style(name: &str) -> Result<CoachStyle, &'static str> {
    serde_json::from_value(name.to_lowercase().into()).map_err(|_| "use concise or gto")
}

pub(crate) struct Play<'a> {
    pub(crate) app: &'a App,
    pub(crate) args: &'a PlayArgs,
}

impl GameVisitor for Play<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let players = &self.args.players;
        let keys = G::KEYS.filter(|_| players.len() < 2 && players.iter().all(|name| is_human(name)));
        self.args.check_flags::<G>(keys.is_some()).map_err(Stop::Usage)?;
        if let Some(keys) = keys {
            return solo::run::<G>(self.app, self.args, &keys);
        }
        let mut sitting = Sitting::<G>::open(self.app, self.args)?;
        let lang = self.app.lang;
        let path = sitting.record.path().display().to_string();
        let saved = tr!(lang, "Saved in {path}", "已保存到 {path}");
        // Every step is already on the disk, so Ctrl-C need not wait for a bot or a model.
        let farewell = format!("\n{saved}");
        let _ = ctrlc::set_handler(move || {
            console::notify(&farewell);
            std::process::exit(INTERRUPTED.into());
        });
        let outcome = sitting.play(self.args.deals);
        let bill = console::show(costs::table(sitting.transcript.names.iter().zip(&sitting.accounts), lang));
        console::notify(&saved);
        outcome.and(Ok(bill?))
    }
}

/// What follows a colon is a model's name or a command, and stays as it was typed.
fn plain_name(player: &str) -> String {
    player
        .split_once([':', '：'])
        .map_or_else(|| normalize(player), |(kind, rest)| format!("{}:{rest}", normalize(kind)))
}

/// In the file that the user named, or in the data folder.
fn new_record<G: Game>(app: &App, args: &PlayArgs) -> Result<RecordFile, Message> {
    let record = match &args.save {
        Some(path) => RecordFile::create(path),
        None => RecordFile::create_in(&app.home, G::ID),
    };
    record.map_err(|problem| problem.at(&message!("cannot save the game", "无法保存对局")))
}

struct Sitting<G: Playable> {
    table: Table<G>,
    /// As the record names them.
    lineup: Vec<String>,
    /// `None` where a person sits.
    players: Vec<Option<Box<dyn Player<G>>>>,
    people: People,
    accounts: Vec<Account>,
    chance: Chance,
    rng: Rng,
    record: RecordFile,
    transcript: Transcript,
    pause: Duration,
    lang: Lang,
}

impl<G: Playable> Sitting<G> {
    fn open(app: &App, args: &PlayArgs) -> Outcome<Sitting<G>> {
        let table = open_table::<G>(&args.table.rules, Some(args.players.len()))?;
        let seats = table.game().seats();
        let lang = app.lang;
        let mut lineup = if args.players.is_empty() { vec!["human".into()] } else { args.players.clone() };
        if lineup.len() > seats {
            let given = lineup.len();
            return Err(Stop::Usage(message!(
                "{given} players, but seats for {seats}",
                "只有 {seats} 个座位，却有 {given} 位玩家"
            )));
        }
        lineup.extend(G::DEFAULT_BOTS.iter().cycle().take(seats - lineup.len()).map(|&bot| bot.into()));
        lineup.iter_mut().for_each(|name| *name = plain_name(name));
        if app.roster().bot_replaces_model(G::ID) && lineup.iter().any(|name| name == "llm") {
            console::notify(&tr!(
                lang,
                "No model is set up, so {FALLBACK} plays instead. `qipai models` says how to add one.",
                "还没有配置模型，改由 {FALLBACK} 入座。用 `qipai models` 查看配置方法。"
            ));
            lineup.iter_mut().filter(|name| *name == "llm").for_each(|name| *name = FALLBACK.into());
        }
        let seat_player = |name: &String| match is_human(name) {
            true => Ok(None),
            false => app.roster().player_or_program::<G>(name, FALLBACK).map(|make| Some(make())),
        };
        let players = lineup.iter().map(seat_player).collect::<Result<Vec<_>, _>>().map_err(Stop::Usage)?;

        let humans: Vec<Seat> = Seat::all(seats).filter(|&seat| players[seat].is_none()).collect();
        let is_pace_idle = args.pace.pace.is_some() && humans.len() == seats;
        refuse_idle_flags([("--pace", is_pace_idle, AUTOMATIC_PLAYER)]).map_err(Stop::Usage)?;
        let viewer = match humans[..] {
            [] => Viewer::Omniscient,
            [seat] => Viewer::Seat(seat),
            _ => Viewer::Spectator,
        };
        let (chance, rng) = Chance::new(args.seed)?;
        Ok(Sitting {
            record: new_record::<G>(app, args)?,
            transcript: Transcript::new(viewer, &lineup, seats, lang),
            people: People::new(humans.len(), args.coach, lang),
            accounts: vec![Account::default(); seats],
            pause: args.pace.pause::<G>(),
            table,
            lineup,
            players,
            chance,
            rng,
            lang,
        })
    }

    fn play(&mut self, deals: Option<u64>) -> Outcome {
        let watching = self.transcript.viewer == Viewer::Omniscient;
        let deals = deals.unwrap_or(if watching { 1 } else { u64::MAX });
        if !watching {
            self.people.welcome(G::HINT)?;
        }
        let mut number = 0;
        let mut played = 0;
        let mut thrown_in = 0;
        loop {
            number += 1;
            self.play_hand(number)?;
            let game = self.table.game();
            (played, thrown_in) = if game.is_redeal() { (played, thrown_in + 1) } else { (played + 1, 0) };
            let Some(next) = game.next().filter(|_| played < deals) else { return Ok(()) };
            match (watching, thrown_in) {
                (false, 0) => self.people.ask_to_go_on(G::HAND)?,
                (true, MAX_THROWN_IN) => {
                    return Err(message!(
                        "nobody would play any of {thrown_in} deals in a row",
                        "连续 {thrown_in} 局都没有人愿意打"
                    )
                    .into());
                }
                _ => std::thread::sleep(self.pause),
            }
            console::show([Line::default()])?;
            self.table.begin(&next).map_err(|illegal| G::explain(&illegal))?;
        }
    }

    fn play_hand(&mut self, number: u64) -> Outcome {
        self.record.begin(self.chance.header(&self.table, self.lineup.clone()))?;
        self.transcript.restart();
        console::show([deal_heading::<G>(number, self.lang)])?;
        let mut unsaved = Vec::new();
        let mut told = Vec::new();
        loop {
            match self.table.turn() {
                Turn::Chance => self.chance.deal(&mut self.table)?,
                Turn::Awaiting(seats) => {
                    let seat = seats.first().unwrap_or_default();
                    let decision = self.decision(seat)?;
                    self.table.decide(seat, decision).map_err(|illegal| G::explain(&illegal))?;
                }
                Turn::Over => break,
            }
            unsaved.extend(self.table.entries().last().map(RecordLine::of));
            unsaved
                .extend((self.table.turn() == Turn::Over).then(|| RecordLine::Scores(self.table.scores())));
            told.extend(self.transcript.tell(&self.table, Some(self.rng.fork(TALK))));
            // A move is stored with the draws that follow it, and before it is shown.
            if self.table.turn() != Turn::Chance {
                self.record.append(unsaved.drain(..))?;
                self.transcript.show(&self.table, std::mem::take(&mut told))?;
            }
        }
        Ok(console::show(self.withheld_notes())?)
    }

    fn decision(&mut self, seat: Seat) -> Outcome<Decision<G>> {
        let info = self.table.info_state(seat);
        let names = &self.transcript.names;
        let lang = self.lang;
        let Some(player) = &mut self.players[seat] else {
            return self.people.choose(&info, names, self.rng.fork(HINTS)).map(Decision::plain);
        };
        // The pause includes the thinking, or a quick pass would tell that the seat had no choice.
        let start = Instant::now();
        let spinner = player
            .reads_events()
            .then(|| console::spinner(&tr!(lang, "{} is thinking", "{} 正在思考", names[seat])));
        let decision = player.decide(&info, &mut self.rng);
        drop(spinner);
        std::thread::sleep(self.pause.saturating_sub(start.elapsed()));
        decision.note.iter().for_each(|note| self.accounts[seat].add(note));
        Ok(decision)
    }

    /// What the models said during a hand that a person was playing.
    fn withheld_notes(&self) -> Vec<Line> {
        let mut rows = Vec::new();
        let withheld = self.transcript.viewer != Viewer::Omniscient;
        for Entry { step, note } in self.table.entries().iter().filter(|_| withheld) {
            if let (Step::Act(seat, action), Some(note)) = (step, note) {
                let row = |line| {
                    vec![
                        Line::new(Tone::Strong, &self.transcript.names[*seat]),
                        Line::plain(G::notate(action)),
                        line,
                    ]
                };
                rows.extend(note_lines(note, true, self.lang).into_iter().map(row));
            }
        }
        if rows.is_empty() {
            return Vec::new();
        }
        let heading = Line::heading(Line::plain(tr!(self.lang, "From the models", "模型的想法")));
        [Line::default(), heading].into_iter().chain(Line::columns(rows, |_| false)).collect()
    }
}
