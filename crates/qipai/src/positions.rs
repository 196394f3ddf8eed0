//! `qipai moves` and `qipai advise`: JSON lines for programs, flags and words for people.

use std::io::{self, IsTerminal};

use clap::{ArgMatches, Args};
use qipai_catalog::{GameVisitor, is_model};
use qipai_engine::{Decision, Lang, Message, Player, Rng, excerpt, message, tr};
use qipai_files::Lines;
use qipai_llm::Note;
use qipai_parts::{Answer, CoachRequest, Field, Playable};
use serde_json::{Map, Value, json};

use crate::app::{App, FALLBACK_BOT, Outcome, Stop, for_game};
use crate::console;
use crate::transcript::note_lines;

type Position = Map<String, Value>;

#[derive(Args)]
pub(crate) struct AdviseArgs {
    /// A bot, coach (the move that the coach advises), llm, llm:NAME or cmd:PROGRAM
    ///
    /// 机器人的名字、教练、模型、模型:名称 或 程序:命令
    #[arg(long, global = true, default_value = "hard", value_parser = crate::args::player)]
    player: String,
    /// For players that choose at random
    ///
    /// 随机种子，用于带随机性的玩家
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
}

/// Answers `moves`, or `advise` when its arguments are given.
pub(crate) fn run(app: &App, advise: Option<&AdviseArgs>, matches: &ArgMatches) -> Outcome {
    let game = matches.subcommand().and_then(|(_, command)| command.subcommand());
    let (game, flags) = game.ok_or_else(|| Stop::Usage(message!("name a game", "请指定游戏")))?;
    for_game(game, PositionCommand { app, advise, flags })
}

struct PositionCommand<'a> {
    app: &'a App,
    advise: Option<&'a AdviseArgs>,
    flags: &'a ArgMatches,
}

impl GameVisitor for PositionCommand<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let Some(args) = self.advise else { return self.answer_all(G::MOVES_FIELDS, &mut G::moves) };
        if args.player == "coach" {
            return self.answer_all(G::ADVISE_FIELDS, &mut |position| {
                G::solve(position)?.map_or_else(|| ask_coach::<G>(position), Ok)
            });
        }
        let roster = self.app.roster();
        let make_player = roster.player_or_program::<G>(&args.player, FALLBACK_BOT).map_err(Stop::Usage)?;
        let mut player = make_player();
        let mut rng = Rng::new(args.seed);
        let is_model = is_model(&args.player);
        self.answer_all(G::ADVISE_FIELDS, &mut |position| {
            G::solve(position)?.map_or_else(|| advise(position, player.as_mut(), is_model, &mut rng), Ok)
        })
    }
}

impl PositionCommand<'_> {
    /// Answers the position in the flags with words, or if there is none, each line of stdin with JSON.
    fn answer_all(
        &self,
        fields: &[Field],
        answer: &mut dyn FnMut(&Position) -> Result<Answer, Message>,
    ) -> Outcome {
        let lang = self.app.lang;
        let given = |field: &Field| {
            let texts: Vec<String> = self.flags.get_many(field.name)?.cloned().collect();
            Some((field.name.into(), field.read(&texts.join(","))))
        };
        let position: Position = fields.iter().filter_map(given).collect();
        if !position.is_empty() {
            return Ok(console::say(answer(&position).map_err(Stop::Usage)?.words.get(lang))?);
        }
        if io::stdin().is_terminal() {
            console::notify(&tr!(
                lang,
                "Reading one JSON position a line. --help lists the flags.",
                "每行读取一个 JSON 局面。用 --help 查看参数。"
            ));
        }
        for line in Lines::new(io::stdin().lock()) {
            if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
                continue;
            }
            console::print_json(&match line.and_then(|line| answer(&read_position(&line)?)) {
                Ok(answer) => answer.json.into(),
                Err(problem) => json!({"error": problem.get(lang)}),
            })?;
        }
        Ok(())
    }
}

fn read_position(line: &str) -> Result<Position, Message> {
    serde_json::from_str(line).map_err(|error| {
        message!(
            "the line is not a JSON object: {}",
            "这一行不是 JSON 对象：{}",
            excerpt(&error.to_string(), 200)
        )
    })
}

/// Answers with the coach's full advice, or where it has none, with a move that is forced.
fn ask_coach<G: Playable>(position: &Position) -> Result<Answer, Message> {
    let (table, seat) = G::reconstruct(position)?;
    let info = table.info_state(seat);
    match (G::advise(&info, &CoachRequest::default()).advised, &info.legal_actions()[..]) {
        (Some((action, _)), _) => Ok(G::advice(&info, &action)),
        (None, [forced]) => Ok(G::advice(&info, forced)),
        (None, _) => Err(message!(
            "the coach has no advice for this position; try --player hard",
            "教练对这个局面没有建议，可以试试 --player hard"
        )),
    }
}

fn advise<G: Playable>(
    position: &Position,
    player: &mut dyn Player<G>,
    is_model: bool,
    rng: &mut Rng,
) -> Result<Answer, Message> {
    let (table, seat) = G::reconstruct(position)?;
    let info = table.info_state(seat);
    let Decision { action, note } = player.decide(&info, rng);
    let Answer { mut json, words } = G::advice(&info, &action);
    // A forced move has no note, but a model's answers all have the same fields.
    let Some(note) = Note::of(&note).or_else(|| is_model.then(Note::default)) else {
        return Ok(Answer { json, words });
    };
    json.insert("fallback".into(), note.fallback.is_some().into());
    if let Some(fallback) = &note.fallback {
        json.insert("cause".into(), json!(fallback.cause));
        json.insert("why".into(), json!(fallback.why));
    }
    if let Some(remark) = &note.remark {
        json.insert("remark".into(), json!(remark));
    }
    json.insert("usage".into(), json!(note.usage));
    let with_note = |lang: Lang| {
        let mut text = words.get(lang).to_string();
        for line in note_lines(&note, true, lang) {
            text.push('\n');
            text.push_str(&line.text());
        }
        text
    };
    Ok(Answer { json, words: Message::new(with_note) })
}
