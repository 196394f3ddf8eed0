//! Deal after deal at one table, with any mix of people, bots, models and programs. Each move is saved as it is made.

use std::time::{Duration, Instant};

use qipai_catalog::{is_human, player_title};
use qipai_engine::{
    Decision, Entry, Lang, Player, RecordLine, Rng, Seat, Step, Table, Turn, Viewer, message, tr,
};
use qipai_files::RecordFile;
use qipai_llm::{Account, Note};
use qipai_parts::{Line, Playable, Tone};

use super::args::PlayArgs;
use super::chance::Chance;
use super::human::HumanPlayers;
use super::resume::{Resumed, resume_hint};
use crate::app::{App, FALLBACK_BOT, INTERRUPTED, Outcome, Stop, open_table};
use crate::transcript::{Transcript, deal_heading, note_lines};
use crate::{console, costs};

/// Watching stops after this many redeals in a row, or players that never bid would be dealt to for ever.
const MAX_REDEALS: u32 = 10;
/// A resumed hand is told again, as far back as this many lines.
const RECAP_LINES: usize = 30;

/// Hints and table talk use forks of the RNG, so that they do not change what the bots do next.
const HINT_STREAM: u64 = 0;
const TALK_STREAM: u64 = 1;

pub(super) fn run<G: Playable>(app: &App, args: &PlayArgs) -> Outcome {
    let mut session = Session::<G>::open(app, args)?;
    let lang = app.lang;
    let path = session.record.path().display().to_string();
    let saved = tr!(lang, "Saved in {path}", "已保存到 {path}");
    let hint = resume_hint::<G>(&session.lineup, args.save.as_deref(), lang);
    let unfinished = format!("{saved}\n{hint}");
    // Every step is already on the disk, so Ctrl-C need not wait for a bot or a model.
    let farewell = format!("\n{unfinished}");
    console::on_ctrl_c(move || {
        console::notify(&farewell);
        std::process::exit(INTERRUPTED.into());
    });
    let outcome = session.play(args.deals);
    let costs_shown =
        console::show(costs::table(session.transcript.names.iter().zip(&session.accounts), lang));
    let has_left = matches!(outcome, Err(Stop::Left | Stop::Interrupted));
    console::notify(if has_left { &unfinished } else { &saved });
    outcome.and(Ok(costs_shown?))
}

/// The players of a new game: those who were named, and bots in the other seats.
fn new_lineup<G: Playable>(app: &App, args: &PlayArgs, seats: usize) -> Outcome<Vec<String>> {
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
    if app.roster().bot_replaces_model(G::ID) && lineup.iter().any(|name| name == "llm") {
        let title = player_title(FALLBACK_BOT, lang);
        console::notify(&tr!(
            lang,
            "No model is set up, so {FALLBACK_BOT} plays instead. `qipai models` says how to add one.",
            "还没有配置模型，改由“{title}”入座。用 `qipai models` 查看配置方法。"
        ));
        for name in lineup.iter_mut().filter(|name| *name == "llm") {
            *name = FALLBACK_BOT.into();
        }
    }
    Ok(lineup)
}

struct Session<G: Playable> {
    table: Table<G>,
    /// How many hands the record has, with the one on the table once that has begun.
    hands: u64,
    /// The steps of a resumed hand, until they have been put back on the table.
    saved_steps: Option<Vec<Entry<G>>>,
    /// Each seat's player, as the record names it.
    lineup: Vec<String>,
    /// An entry is `None` where a person sits.
    players: Vec<Option<Box<dyn Player<G>>>>,
    humans: HumanPlayers,
    accounts: Vec<Account>,
    chance: Chance,
    /// The players' source of randomness, which is separate from the deals'.
    rng: Rng,
    record: RecordFile,
    transcript: Transcript,
    pause: Duration,
    lang: Lang,
}

impl<G: Playable> Session<G> {
    fn open(app: &App, args: &PlayArgs) -> Outcome<Session<G>> {
        if args.resume {
            return Session::resume(app, args);
        }
        let table = open_table::<G>(&args.table.rules, Some(args.players.len()))?;
        let lineup = new_lineup::<G>(app, args, table.game().seats())?;
        Session::seat(app, args, table, lineup, None)
    }

    fn resume(app: &App, args: &PlayArgs) -> Outcome<Session<G>> {
        let Resumed { file, hands, last, replayed } = Resumed::<G>::find(&app.home, args)?;
        let lang = app.lang;
        let path = file.path().display().to_string();
        let mut session = Session::seat(app, args, replayed.start, last.players, Some(file))?;
        session.hands = hands;
        match last.scores.and_then(|_| replayed.end.game().next()) {
            Some(next) => {
                session.table = replayed.end;
                session.table.begin(&next).map_err(|illegal| G::explain(&illegal))?;
            }
            _ => session.saved_steps = Some(replayed.end.entries().to_vec()),
        }
        console::notify(&tr!(lang, "Going on with {path}", "接着 {path} 继续"));
        if last.practice {
            let words = lang.pick(
                "A record keeps no seed, so chance is random from here.",
                "记录里没有种子，之后的发牌是随机的。",
            );
            console::notify(words);
        }
        Ok(session)
    }

    /// Seats the players. Without a `record` to go on with, it creates one once they are known to be sound.
    fn seat(
        app: &App,
        args: &PlayArgs,
        table: Table<G>,
        lineup: Vec<String>,
        record: Option<RecordFile>,
    ) -> Outcome<Session<G>> {
        let seats = table.game().seats();
        let lang = app.lang;
        let mut players = Vec::new();
        for name in &lineup {
            if is_human(name) {
                players.push(None);
            } else {
                let make_player =
                    app.roster().player_or_program::<G>(name, FALLBACK_BOT).map_err(Stop::Usage)?;
                players.push(Some(make_player()));
            }
        }

        let humans: Vec<Seat> = Seat::all(seats).filter(|&seat| players[seat].is_none()).collect();
        args.check_coach(!humans.is_empty()).map_err(Stop::Usage)?;
        args.check_pace(humans.len() == seats).map_err(Stop::Usage)?;
        // People who share a screen all see the transcript, so it shows only what is public.
        let viewer = match humans[..] {
            [] => Viewer::Omniscient,
            [seat] => Viewer::Seat(seat),
            _ => Viewer::Spectator,
        };
        let (chance, rng) = Chance::new(args.seed)?;
        Ok(Session {
            record: record.map_or_else(|| args.create_record::<G>(&app.home), Ok)?,
            hands: 0,
            saved_steps: None,
            transcript: Transcript::new(viewer, &lineup, seats, lang),
            humans: HumanPlayers::new(humans.len(), args.coach, lang),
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
            self.humans.welcome(G::HINT)?;
        }
        let mut played = 0;
        let mut redeals = 0;
        loop {
            match self.saved_steps.take() {
                Some(steps) => self.restore_hand(steps)?,
                None => self.begin_hand()?,
            }
            self.play_hand()?;
            let game = self.table.game();
            if game.is_redeal() {
                redeals += 1;
            } else {
                played += 1;
                redeals = 0;
            }
            let Some(next) = game.next().filter(|_| played < deals) else { return Ok(()) };
            match (watching, redeals) {
                (false, 0) => self.humans.ask_to_go_on(G::HAND)?,
                (true, MAX_REDEALS) => {
                    return Err(message!(
                        "nobody would play any of {redeals} deals in a row",
                        "连续 {redeals} 局都没有人愿意打"
                    )
                    .into());
                }
                _ => std::thread::sleep(self.pause),
            }
            console::show([Line::default()])?;
            self.table.begin(&next).map_err(|illegal| G::explain(&illegal))?;
        }
    }

    fn begin_hand(&mut self) -> Outcome {
        self.record.begin(self.chance.header(&self.table, self.lineup.clone()))?;
        self.hands += 1;
        self.transcript.restart();
        self.humans.forget_marks();
        Ok(console::show([deal_heading::<G>(self.hands, self.lang)])?)
    }

    /// Puts a resumed hand back on the table, and tells its latest steps again as this viewer saw them.
    fn restore_hand(&mut self, steps: Vec<Entry<G>>) -> Outcome {
        let mut narration = Vec::new();
        for entry in steps {
            self.table.step(entry).map_err(|illegal| G::explain(&illegal))?;
            narration.extend(self.transcript.narrate_step(&self.table, None));
        }
        // A crash can come between a hand's last step and its scores.
        if self.table.turn() == Turn::Over {
            self.record.append([RecordLine::Scores(self.table.scores())])?;
        }
        console::show([deal_heading::<G>(self.hands, self.lang)])?;
        let skipped = narration.len().saturating_sub(RECAP_LINES);
        console::show((skipped > 0).then(|| Line::new(Tone::Faint, "  …")))?;
        Ok(console::show(narration.split_off(skipped))?)
    }

    fn play_hand(&mut self) -> Outcome {
        let mut unsaved = Vec::new();
        let mut narration = Vec::new();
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
            if self.table.turn() == Turn::Over {
                unsaved.push(RecordLine::Scores(self.table.scores()));
            }
            narration.extend(self.transcript.narrate_step(&self.table, Some(self.rng.fork(TALK_STREAM))));
            // A move is stored with the chance steps that follow it, and before it is shown.
            if self.table.turn() != Turn::Chance {
                self.record.append(unsaved.drain(..))?;
                self.transcript.show(&self.table, std::mem::take(&mut narration))?;
            }
        }
        Ok(console::show(self.withheld_notes())?)
    }

    fn decision(&mut self, seat: Seat) -> Outcome<Decision<G>> {
        let info = self.table.info_state(seat);
        let names = &self.transcript.names;
        let lang = self.lang;
        let Some(player) = &mut self.players[seat] else {
            return self.humans.choose(&info, names, self.rng.fork(HINT_STREAM)).map(Decision::plain);
        };
        // The pause includes the thinking, or a quick pass would tell that the seat had no choice.
        let start = Instant::now();
        // Only models and programs read events, and only they can be slow.
        let spinner = player
            .reads_events()
            .then(|| console::spinner(&tr!(lang, "{} is thinking", "{} 正在思考", names[seat])));
        let decision = player.decide(&info, &mut self.rng);
        drop(spinner);
        std::thread::sleep(self.pause.saturating_sub(start.elapsed()));
        if let Some(note) = Note::of(&decision.note) {
            self.accounts[seat].add(&note);
        }
        Ok(decision)
    }

    /// Lists what the models said during a hand that a person was playing, which could have revealed their cards.
    fn withheld_notes(&self) -> Vec<Line> {
        if self.transcript.viewer == Viewer::Omniscient {
            return Vec::new();
        }
        let mut rows = Vec::new();
        for Entry { step, note } in self.table.entries() {
            if let (Step::Act(seat, action), Some(note)) = (step, Note::of(note)) {
                let row = |line| {
                    vec![
                        Line::new(Tone::Strong, &self.transcript.names[*seat]),
                        Line::plain(G::notate(action)),
                        line,
                    ]
                };
                rows.extend(note_lines(&note, true, self.lang).into_iter().map(row));
            }
        }
        if rows.is_empty() {
            return Vec::new();
        }
        let heading = Line::heading(Line::plain(tr!(self.lang, "From the models", "模型的想法")));
        [Line::default(), heading].into_iter().chain(Line::columns(rows, |_| false)).collect()
    }
}
