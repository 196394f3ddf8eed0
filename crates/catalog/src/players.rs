//! Makes players from their names: bots, trained weights, models and outside programs.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use qipai_engine::{Lang, Message, Player, PlayerFactory, excerpt, message, tr};
use qipai_files::{Home, io_problem};
use qipai_llm::{Client, Model, ModelSeat};
use qipai_parts::Playable;

use crate::games::GAMES;
use crate::names::{TRAINED, canonical_player, is_model, model_name, player_title, program_command};
use crate::program::{Program, ProgramSeat};
use crate::settings::Settings;
use crate::{encoding, fourjun};

const MAX_NETWORK_BYTES: u64 = 1 << 30;

/// The players that this user can seat.
pub struct Roster<'a> {
    pub home: &'a Home,
    /// The settings, or why they cannot be read. That error is reported only if a model is asked for.
    pub settings: &'a Result<Settings, Message>,
    pub lang: Lang,
}

/// The player that a name stands for, resolved but not yet started.
pub enum Entrant {
    Bot(&'static str),
    /// A trained bot, with the path of its weights.
    Trained(PathBuf),
    Model(Box<Client>),
    Program(Program),
}

impl Roster<'_> {
    /// Makes a bot, `llm` or `llm:NAME`. The `fallback` bot moves when a model fails to.
    pub fn player<G: Playable>(&self, name: &str, fallback: &str) -> Result<PlayerFactory<G>, Message> {
        self.factory(self.bot_or_model::<G>(name)?, fallback)
    }

    /// As `player`, but also accepts `cmd:PROGRAM`. That runs any command, so the name must never come from the
    /// network.
    pub fn player_or_program<G: Playable>(
        &self,
        name: &str,
        fallback: &str,
    ) -> Result<PlayerFactory<G>, Message> {
        self.factory(self.entrant::<G>(name)?, fallback)
    }

    /// Resolves a name, and starts and contacts nothing. It accepts `cmd:PROGRAM`, so the name must never come from the
    /// network.
    pub fn entrant<G: Playable>(&self, name: &str) -> Result<Entrant, Message> {
        match program_command(name) {
            Some(command) => Program::new(command).map(Entrant::Program),
            None => self.bot_or_model::<G>(name),
        }
    }

    fn bot_or_model<G: Playable>(&self, name: &str) -> Result<Entrant, Message> {
        if G::TRAINED.is_some() && canonical_player(name) == TRAINED {
            return self.weights(G::ID).map(Entrant::Trained);
        }
        if !is_model(name) {
            return bot_name::<G>(name).map(Entrant::Bot);
        }
        self.client_in(G::ID, model_name(name)).map(|client| Entrant::Model(Box::new(client)))
    }

    fn weights(&self, game: &str) -> Result<PathBuf, Message> {
        let path = self.home.weights(game);
        if !path.exists() {
            return Err(message!(
                "`{TRAINED}` has no weights yet; make them with `qipai train {game}`",
                "`{TRAINED}` 还没有权重，请先运行 `qipai train {game}`"
            ));
        }
        Ok(path)
    }

    fn factory<G: Playable>(&self, entrant: Entrant, fallback: &str) -> Result<PlayerFactory<G>, Message> {
        let lang = self.lang;

        Ok(match entrant {
            Entrant::Bot(name) => Box::new(move || make_bot(name)),
            Entrant::Trained(weights) => trained::<G>(&weights)?,
            Entrant::Model(client) => {
                let client = Arc::from(client);
                let fallback_name = bot_name::<G>(fallback)?;
                Box::new(move || {
                    Box::new(ModelSeat {
                        client: Arc::clone(&client),
                        lang,
                        fallback: make_bot(fallback_name),
                        fallback_name: fallback_name.into(),
                    })
                })
            }
            Entrant::Program(program) => {
                program.check()?;
                let program = Arc::new(program);
                let fallback_name = bot_name::<G>(fallback)?;
                Box::new(move || {
                    Box::new(ProgramSeat {
                        program: Arc::clone(&program),
                        lang,
                        fallback: make_bot(fallback_name),
                        fallback_name,
                    })
                })
            }
        })
    }

    /// The model that plain `llm` means in `game`, or `None` if none is set up.
    pub fn default_model(&self, game: &str) -> Result<Option<Model>, Message> {
        match self.settings()?.model(None)? {
            Some(model) => Ok(Some(model)),
            None => fourjun::default_model(self.home, game),
        }
    }

    /// Whether `llm` means no model in `game`, and the terminal should seat a bot in its place and not refuse. Only
    /// Junqi does so, as did Four-PlayerArmyChess, the program that qipai replaces and `fourjun` adapts to.
    pub fn bot_replaces_model(&self, game: &str) -> bool {
        fourjun::plays_without_model(game) && matches!(self.default_model(game), Ok(None))
    }

    /// Makes a client outside any game: for the model called `name`, or else for one that `llm` means in some game.
    pub fn client(&self, name: Option<&str>) -> Result<Client, Message> {
        // The choice of game matters only in Junqi, which falls back on the settings of the program that qipai
        // replaces. Asking as Junqi therefore finds every model that `llm` can mean.
        self.client_in(fourjun::GAME, name)
    }

    fn settings(&self) -> Result<&Settings, Message> {
        self.settings.as_ref().map_err(Message::clone)
    }

    fn client_in(&self, game: &str, name: Option<&str>) -> Result<Client, Message> {
        let model = match name {
            Some(_) => self.settings()?.model(name)?,
            None => self.default_model(game)?,
        };
        let model = model.ok_or_else(|| self.how_to_set_up())?;
        if let Some(game) = model.tips.keys().find(|id| GAMES.iter().all(|game| game.id != *id)) {
            let game = excerpt(game, 40);
            return Err(message!(
                "the settings have tips for `{game}`, which is not a game",
                "设置里为 `{game}` 写了策略，但没有这个游戏"
            ));
        }
        Client::new(model, Some(self.home.failed_requests()))
    }

    fn how_to_set_up(&self) -> Message {
        let path = self.home.settings();
        message!(
            "no model is set up yet. qipai has no endpoint built in, so give it one.\n\n\
             A hosted model (OpenAI-compatible, DashScope or Anthropic):\n  \
               export QIPAI_LLM_URL=https://YOUR-PROVIDER/v1 QIPAI_LLM_MODEL=NAME QIPAI_LLM_KEY=KEY\n\n\
             A local server, which needs no key (for Ollama, port 11434 and QIPAI_LLM_MODEL):\n  \
               llama-server -m MODEL.gguf --port 8080 -c 4096\n  \
               export QIPAI_LLM_URL=http://127.0.0.1:8080 QIPAI_LLM_STYLE=choice\n\n\
             To keep it, or to seat several as llm:NAME, write {}:\n  \
               version = 1\n  [models.mine]\n  url = \"https://YOUR-PROVIDER/v1\"\n  model = \"NAME\"\n  key = \"KEY\"\n\n\
             Then check it with `qipai models test`.",
            "还没有配置模型。qipai 不内置任何接口，请先指定一个。\n\n\
             在线模型（OpenAI 兼容、DashScope 或 Anthropic）：\n  \
               export QIPAI_LLM_URL=https://服务商地址/v1 QIPAI_LLM_MODEL=模型名 QIPAI_LLM_KEY=密钥\n\n\
             本地服务，无需密钥（Ollama 的端口是 11434，还要设置 QIPAI_LLM_MODEL）：\n  \
               llama-server -m 模型.gguf --port 8080 -c 4096\n  \
               export QIPAI_LLM_URL=http://127.0.0.1:8080 QIPAI_LLM_STYLE=choice\n\n\
             想长期保存，或用 llm:名称 让多个模型同桌，请写入 {}：\n  \
               version = 1\n  [models.mine]\n  url = \"https://服务商地址/v1\"\n  model = \"模型名\"\n  key = \"密钥\"\n\n\
             然后用 `qipai models test` 检查。",
            path.display()
        )
    }
}

/// Reads the weights once, and returns a factory whose players share them. They are the game's own, or else a perceptron
/// for its encoding.
pub fn trained<G: Playable>(weights: &Path) -> Result<PlayerFactory<G>, Message> {
    let read = G::TRAINED.ok_or_else(|| no_such_bot::<G>(TRAINED))?;
    let mut file = BufReader::new(File::open(weights).map_err(|error| io_problem(weights, &error))?);
    let factory = read(&mut file).or_else(|problem| {
        let is_small = fs::metadata(weights).is_ok_and(|file| file.len() <= MAX_NETWORK_BYTES);
        let bytes = is_small.then(|| fs::read(weights).ok()).flatten();
        bytes.and_then(|bytes| encoding::network::<G>(&bytes)).unwrap_or(Err(problem))
    });
    factory.map_err(|problem| problem.in_file(weights))
}

/// Returns the game's own spelling of a bot's name, which may be given in any case or in Chinese.
pub fn bot_name<G: Playable>(name: &str) -> Result<&'static str, Message> {
    let wanted = canonical_player(name);
    G::BOTS.iter().copied().find(|bot| *bot == wanted).ok_or_else(|| no_such_bot::<G>(name))
}

/// Makes a bot. It panics unless the game lists `name`, which [`bot_name`] ensures.
pub fn make_bot<G: Playable>(name: &str) -> Box<dyn Player<G>> {
    G::bot(name).expect("a game makes every bot that it lists")
}

fn no_such_bot<G: Playable>(name: &str) -> Message {
    let name = excerpt(name, 40);
    Message::new(|lang| {
        let bots: Vec<String> =
            G::BOTS.iter().map(|&bot| lang.pick(bot.into(), player_title(bot, lang))).collect();
        let bots = bots.join(lang.pick(", ", "、"));
        tr!(
            lang,
            "`{name}` cannot play here; try {bots}, llm or llm:NAME",
            "`{name}` 不能在这里入座，可选：{bots}、模型 或 模型:名称"
        )
    })
}
