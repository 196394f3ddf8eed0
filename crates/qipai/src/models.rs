//! `qipai models`: what is configured, whether it works, and what it is told.

use clap::Subcommand;
use qipai_catalog::{GameVisitor, ModelTest, sample_position, try_model};
use qipai_engine::{Lang, Message, Rng, message, tr};
use qipai_llm::{ChatPrompt, Client, Model};
use qipai_parts::{Line, Playable, Tone};

use crate::app::{App, Outcome, Stop, for_game, open_table};
use crate::args::RuleArgs;
use crate::console;

#[derive(Subcommand)]
pub(crate) enum ModelsCommand {
    /// Ask a model for one move, and say what is wrong if it gives none
    ///
    /// 让模型走一步，失败时说明原因
    Test {
        /// A model's name in the settings [default: every configured model]
        ///
        /// 设置中的模型名称 [默认：所有已配置的模型]
        name: Option<String>,
    },
    /// Print what a model is sent, in a sample position
    ///
    /// 显示在示例局面中发给模型的内容
    Prompt {
        /// The game, such as doudizhu
        ///
        /// 游戏，如 斗地主
        game: String,
        /// A model's name in the settings [default: the default model]
        ///
        /// 设置中的模型名称 [默认：默认模型]
        name: Option<String>,
        #[command(flatten)]
        table: RuleArgs,
    },
}

pub(crate) fn run(app: &App, command: Option<ModelsCommand>) -> Outcome {
    let settings = app.settings.as_ref().map_err(Message::clone)?;
    // Throughout this file, the name `None` stands for the default model, which is the player `llm`.
    let mut names: Vec<Option<&str>> = Vec::new();
    if settings.has_own_default() {
        names.push(None);
    }
    names.extend(settings.model_names().map(Some));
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

fn client(app: &App, name: Option<&str>) -> Result<Client, Message> {
    app.roster().client(name)
}

fn player_name(name: Option<&str>) -> String {
    name.map_or("llm".into(), |name| format!("llm:{name}"))
}

fn summary(client: &Client, lang: Lang) -> String {
    let model = client.model();
    let endpoint = client.endpoint();
    let key = if model.key.is_empty() {
        lang.pick("no key", "无密钥")
    } else {
        lang.pick("key set", "已设密钥")
    };
    let protocol = format!("{:?}, {:?}", endpoint.api, model.style).to_lowercase();
    format!("{} {endpoint} ({protocol}, {key})", model.model).trim_start().into()
}

fn list(app: &App, names: &[Option<&str>], default: Option<&str>) -> Outcome {
    let lang = app.lang;
    let mut rows = Vec::new();
    for &name in names {
        let about = match client(app, name) {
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

/// Tests every model, even after one has failed.
fn test(app: &App, names: &[Option<&str>]) -> Outcome {
    let mut outcome = Ok(());
    for &name in names {
        let title = Line::new(Tone::Strong, player_name(name));
        let tested = client(app, name).map_err(Stop::Failed).and_then(|client| {
            console::show([title.clone().gap(2).put(Tone::Plain, summary(&client, app.lang))])?;
            test_one(app, &client)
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

fn test_one(app: &App, client: &Client) -> Outcome {
    let lang = app.lang;
    let spinner = console::spinner(&tr!(lang, "asking for a move", "正在请求模型行动"));
    let ModelTest { cause, finding, advice } = try_model(client, lang)?;
    drop(spinner);
    let Some(cause) = cause else {
        let line = Line::new(Tone::Good, lang.pick("  ok  ", "  正常  ")).put(Tone::Plain, finding.get(lang));
        let changes = advice.map(|changes| Line::new(Tone::Faint, format!("  {}", changes.get(lang))));
        return Ok(console::show([line].into_iter().chain(changes))?);
    };
    let advice = advice.unwrap_or_else(|| {
        message!("The request is logged in {}", "请求已记录在 {}", app.home.failed_requests().display())
    });
    let failure =
        Line::new(Tone::Bad, format!("  {}  ", cause.words().get(lang))).put(Tone::Plain, finding.get(lang));
    console::show([failure, Line::plain(format!("  {}", advice.get(lang)))])?;
    Err(Stop::Reported)
}

struct ShowPrompt<'a> {
    model: Model,
    rules: &'a [String],
    lang: Lang,
}

impl GameVisitor for ShowPrompt<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let (table, seat) = sample_position(open_table::<G>(self.rules, None)?)?;
        let prompt = ChatPrompt::new(&table.info_state(seat), &self.model, self.lang, &mut Rng::new(0));
        let schema = prompt.schema().map(|schema| ("schema", format!("{schema:#}")));
        for (title, text) in [("system", prompt.system), ("user", prompt.user)].into_iter().chain(schema) {
            console::show([Line::heading(Line::new(Tone::Strong, title))])?;
            console::say(&text)?;
        }
        Ok(())
    }
}
