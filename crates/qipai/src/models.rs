//! `qipai models`: what is configured, whether it works, and what it is told.

use qipai_catalog::{GAMES, Job};
use qipai_engine::{Cause, Dice, Lang, Line, Message, Playable, Seat, Table, Tone, Turn, message, tr};
use qipai_llm::{Attempt, Client, Failure, Model, Prompt, Style};

use crate::app::{App, Outcome, Stop, open_table};
use crate::args::ModelsCommand;
use crate::{console, for_game};

/// The moves from which a sample position is taken, so that it has some history.
const SAMPLE_MOVES: std::ops::Range<usize> = 5..15;

pub(crate) fn run(app: &App, command: Option<ModelsCommand>) -> Outcome {
    let settings = app.settings.as_ref().map_err(Message::clone)?;
    let own_default = settings.has_own_default().then_some(None);
    let names: Vec<Option<&str>> = own_default.into_iter().chain(settings.model_names().map(Some)).collect();
    match command {
        None => list(app, &names, settings.default_name()),
        Some(ModelsCommand::Test { name: Some(name) }) => test(app, &[Some(name.trim_start_matches("llm:"))]),
        Some(ModelsCommand::Test { name: None }) => test(app, &names),
        Some(ModelsCommand::Prompt { game, name, table }) => {
            let name = name.as_deref().map(|name| name.trim_start_matches("llm:"));
            let model = settings.model_without_key(name).map_err(Stop::Usage)?;
            for_game(&game, ShowPrompt { model, rules: &table.rules, lang: app.lang })
        }
    }
}

fn player_name(name: Option<&str>) -> String {
    name.map_or("llm".into(), |name| format!("llm:{name}"))
}

fn summary(client: &Client, lang: Lang) -> String {
    let (model, endpoint) = (client.model(), client.endpoint());
    let key = if model.key.is_empty() {
        lang.pick("no key", "无密钥")
    } else {
        lang.pick("key set", "已设密钥")
    };
    let manner = format!("{:?}, {:?}", endpoint.api, model.style).to_lowercase();
    format!("{} {endpoint} ({manner}, {key})", model.model).trim_start().into()
}

fn list(app: &App, names: &[Option<&str>], default: Option<&str>) -> Outcome {
    let (lang, mut rows) = (app.lang, Vec::new());
    for &name in names {
        let about = match app.roster().client(name) {
            Ok(client) => Line::plain(summary(&client, lang)),
            Err(problem) if names == [None] => return Ok(console::say(problem.get(lang))?),
            Err(problem) => Line::new(Tone::Bad, problem.get(lang)),
        };
        let is_default = name.is_some() && name == default && !names.contains(&None);
        let mark = Line::new(Tone::Accent, if is_default { lang.pick("default", "默认") } else { "" });
        rows.push(vec![Line::new(Tone::Strong, player_name(name)), about, mark]);
    }
    console::show(Line::columns(rows, |_| false))?;
    Ok(console::say(&tr!(lang, "Settings: {}", "设置文件：{}", app.home.settings().display()))?)
}

fn test(app: &App, names: &[Option<&str>]) -> Outcome {
    let mut outcome = Ok(());
    for &name in names {
        let title = Line::new(Tone::Strong, player_name(name));
        let tested = app.roster().client(name).map_err(Stop::Failed).and_then(|client| {
            console::show([title.clone().gap(2).put(Tone::Plain, summary(&client, app.lang))])?;
            for_game(GAMES[0].id, Test { app, client })
        });
        match tested {
            Err(Stop::Failed(problem)) if names.len() > 1 => {
                console::show([title.gap(2).put(Tone::Bad, problem.get(app.lang))])?;
                outcome = Err(Stop::Reported);
            }
            Err(Stop::Reported) => outcome = Err(Stop::Reported),
            other => other?,
        }
    }
    outcome
}

/// Of the positions that `medium` meets early on, the one with the most choices.
fn sample<G: Playable>(rules: &[String]) -> Outcome<(Table<G>, Seat)> {
    let (mut table, mut dice) = (open_table::<G>(rules, None)?, Dice::new(0));
    let mut bot = G::bot("medium").ok_or_else(|| message!("the game has no bot", "这个游戏没有机器人"))?;
    let mut positions = Vec::new();
    // Bounded by steps too, since some rules leave nobody a move.
    for _ in 0..1000 {
        let taken = match table.turn() {
            _ if positions.len() == SAMPLE_MOVES.end => break,
            Turn::Chance => table.deal(&mut dice),
            Turn::Awaiting(seats) => {
                let seat = seats.first().unwrap_or_default();
                positions.push((table.clone(), seat));
                table.decide(seat, bot.decide(&table.seen(seat), &mut dice))
            }
            Turn::Over => table.begin(&table.setup().clone()),
        };
        taken.map_err(|illegal| G::explain(&illegal))?;
    }
    let richest = positions
        .into_iter()
        .skip(SAMPLE_MOVES.start)
        .max_by_key(|(table, seat)| table.seen(*seat).menu().len());
    Ok(richest
        .ok_or_else(|| message!("nobody has a choice under these rules", "在这些规则下没有人需要做选择"))?)
}

struct Test<'a> {
    app: &'a App,
    client: Client,
}

impl Job for Test<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let ((table, seat), lang) = (sample::<G>(&[])?, self.app.lang);
        let spinner = console::spinner(&tr!(lang, "asking for a move", "正在请求模型行动"));
        let Attempt { outcome, usage } = self.client.attempt(&table.seen(seat), lang, &mut Dice::new(0));
        drop(spinner);
        let (seconds, input, output) =
            (usage.milliseconds as f64 / 1000.0, usage.input_tokens, usage.output_tokens);
        let Err(Failure { cause, why }) = outcome else {
            let words = tr!(
                lang,
                "a legal move in {seconds:.1} s (requests: {}; tokens: {input} in, {output} out)",
                "{seconds:.1} 秒内给出了合法的一步（请求 {} 次；token：输入 {input}，输出 {output}）",
                usage.requests
            );
            return Ok(console::show([
                Line::new(Tone::Good, lang.pick("  ok  ", "  正常  ")).put(Tone::Plain, words)
            ])?);
        };
        let advice = match (cause, self.client.model().style) {
            (Cause::CutOff, _) => {
                tr!(lang, "The endpoint works. Raise `max_tokens`.", "接口正常。请调大 `max_tokens`。")
            }
            (Cause::Illegal | Cause::Unreadable, Style::Choice) => tr!(
                lang,
                "The endpoint works, but does not enforce `json_schema`. Try style = \"tool\".",
                "接口正常，但没有执行 `json_schema`。请试试 style = \"tool\"。"
            ),
            (Cause::Illegal | Cause::Unreadable, _) => tr!(
                lang,
                "The endpoint works, but the model gave no legal move. A small model needs style = \"choice\" (QIPAI_LLM_STYLE=choice).",
                "接口正常，但模型没有给出合法的一步。小模型需要 style = \"choice\"（QIPAI_LLM_STYLE=choice）。"
            ),
            (Cause::TimedOut, style)
                if style != Style::Choice && self.client.model().max_tokens.is_none() =>
            {
                tr!(
                    lang,
                    "A small model may ramble without end. It needs style = \"choice\" (QIPAI_LLM_STYLE=choice).",
                    "小模型可能会一直说个不停，需要 style = \"choice\"（QIPAI_LLM_STYLE=choice）。"
                )
            }
            _ => tr!(
                lang,
                "The request is logged in {}",
                "请求已记录在 {}",
                self.app.home.failed_requests().display()
            ),
        };
        let failure =
            Line::new(Tone::Bad, format!("  {}  ", cause.words().get(lang))).put(Tone::Plain, why.get(lang));
        console::show([failure, Line::plain(format!("  {advice}"))])?;
        Err(Stop::Reported)
    }
}

struct ShowPrompt<'a> {
    model: Model,
    rules: &'a [String],
    lang: Lang,
}

impl Job for ShowPrompt<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let (table, seat) = sample::<G>(self.rules)?;
        let prompt = Prompt::new(&table.seen(seat), &self.model, self.lang, &mut Dice::new(0));
        let schema = prompt.schema().map(|schema| ("schema", format!("{schema:#}")));
        for (title, text) in [("system", prompt.system), ("user", prompt.user)].into_iter().chain(schema) {
            console::show([Line::heading(Line::new(Tone::Strong, title))])?;
            console::say(&text)?;
        }
        Ok(())
    }
}
