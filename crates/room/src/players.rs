//! Bots and models by name, under the settings as they are now.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use qipai_catalog::{
    DEFAULT_DAILY_TOKENS, GameInfo, GameVisitor, Roster, Settings, SettingsEditor, canonical_player,
    is_human, is_model, with_game,
};
use qipai_engine::{
    Annotation, Decision, InfoState, Lang, Message, PlayerFactory, Rng, excerpt, message, tr,
};
use qipai_files::Home;
use qipai_llm::{Cause, Endpoint, Fallback, Model, Note};
use qipai_parts::Playable;
use qipai_session::PlayerPool;
use qipai_session::wire::Choice;

use crate::spending::Spending;

pub(crate) struct Players {
    pub(crate) home: Home,
    /// The language of prompts, unless the settings name one.
    lang: Lang,
    snapshot: Mutex<Option<Arc<Snapshot>>>,
    changing: Mutex<()>,
    /// Where the default model was when the room opened, which is the server that `QIPAI_LLM_KEY` was set for.
    key_endpoint: Option<Endpoint>,
    pub(crate) spending: Spending,
}

/// The key is a game and a player's name, and the value that game's `PlayerFactory`.
type Factories = HashMap<(&'static str, String), Arc<dyn Any + Send + Sync>>;

/// One version of the settings file, and the connections made from it.
pub(crate) struct Snapshot {
    stamp: Option<(SystemTime, u64)>,
    pub(crate) settings: Result<Settings, Message>,
    factories: Mutex<Factories>,
}

impl Players {
    pub(crate) fn new(home: Home, lang: Lang, spending: Spending) -> Players {
        let key_endpoint = default_endpoint(&Settings::load(&home.settings()));
        Players { home, lang, snapshot: Mutex::default(), changing: Mutex::default(), key_endpoint, spending }
    }

    /// Reads the file again if it has changed, by the page or by hand.
    pub(crate) fn current(&self) -> Arc<Snapshot> {
        let path = self.home.settings();
        let stamp = std::fs::metadata(&path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
        let mut snapshot = self.snapshot.lock().unwrap_or_else(PoisonError::into_inner);
        snapshot.take_if(|snapshot| snapshot.stamp != stamp);
        let load =
            || Arc::new(Snapshot { stamp, settings: Settings::load(&path), factories: Mutex::default() });
        Arc::clone(snapshot.get_or_insert_with(load))
    }

    /// Saves an edited copy of the settings. It blocks, and edits take turns, so that none undoes another.
    pub(crate) fn change_settings(
        &self,
        draft: impl FnOnce() -> Result<SettingsEditor, Message>,
    ) -> Result<(), Message> {
        let _lock = self.changing.lock();
        draft()?.save()?;
        *self.snapshot.lock().unwrap_or_else(PoisonError::into_inner) = None;
        Ok(())
    }

    /// The models that can be seated at a game.
    pub(crate) fn models(&self, game: &GameInfo, lang: Lang) -> Vec<Choice> {
        let snapshot = self.current();
        let Ok(settings) = &snapshot.settings else { return Vec::new() };
        let default = self.roster(&snapshot).default_model(game.id).ok().flatten();
        let default = default.filter(|_| settings.has_own_default());
        let default = default.map(|model| Choice {
            value: "llm".into(),
            label: Some(excerpt(&model.model, 40))
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| tr!(lang, "Model", "大模型")),
        });
        let named =
            settings.model_names().map(|name| Choice { value: format!("llm:{name}"), label: name.into() });
        default.into_iter().chain(named).collect()
    }

    /// Factories are kept, so that a model keeps its connections and what it has learnt about its endpoint.
    fn factory<G: Playable>(
        &self,
        snapshot: &Snapshot,
        name: &str,
    ) -> Result<Arc<PlayerFactory<G>>, Message> {
        let mut factories = snapshot.factories.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (G::ID, name.to_string());
        if let Some(factory) = factories.get(&key).and_then(|factory| Arc::clone(factory).downcast().ok()) {
            return Ok(factory);
        }
        let has_moved = || {
            default_endpoint(&snapshot.settings)
                .is_some_and(|now| !self.key_endpoint.as_ref().is_some_and(|then| then.same_origin(&now)))
        };
        if name == "llm"
            && std::env::var_os("QIPAI_LLM_KEY").is_some_and(|key| !key.is_empty())
            && has_moved()
        {
            return Err(message!(
                "the default model has moved since QIPAI_LLM_KEY was set; restart the room to send it that key",
                "设置 QIPAI_LLM_KEY 之后默认模型的地址变了；重启房间后才会把这个密钥发给它"
            ));
        }
        let factory = Arc::new(self.roster(snapshot).player::<G>(name, snapshot.fallback())?);
        factories.insert(key, factory.clone());
        Ok(factory)
    }

    fn roster<'a>(&'a self, snapshot: &'a Snapshot) -> Roster<'a> {
        Roster { home: &self.home, settings: &snapshot.settings, lang: self.lang(snapshot) }
    }

    pub(crate) fn lang(&self, snapshot: &Snapshot) -> Lang {
        snapshot.settings.as_ref().ok().and_then(Settings::language).unwrap_or(self.lang)
    }
}

impl PlayerPool for Players {
    fn default_bots(&self, game: &GameInfo) -> Vec<String> {
        let chosen =
            self.current().settings.as_ref().ok().and_then(|settings| settings.room.opponents.clone());
        chosen.map_or_else(|| game.default_bots.iter().map(|&bot| bot.into()).collect(), |bot| vec![bot])
    }

    fn check(&self, game: &str, name: &str) -> Result<String, Message> {
        struct Check<'a>(&'a Players, &'a str);

        impl GameVisitor for Check<'_> {
            type Output = Result<(), Message>;

            fn run<G: Playable>(self) -> Self::Output {
                let snapshot = self.0.current();
                if self.1 == "llm" && matches!(self.0.roster(&snapshot).default_model(G::ID), Ok(None)) {
                    return Err(message!(
                        "no model is set up; add one in the settings",
                        "还没有配置模型，请先在设置里添加"
                    ));
                }
                self.0.factory::<G>(&snapshot, self.1).map(drop)
            }
        }

        let name = canonical_player(name);
        if !is_human(&name) {
            with_game(game, Check(self, &name))??;
        }
        Ok(name)
    }

    fn decide<G: Playable>(&self, name: &str, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G> {
        let snapshot = self.current();
        let (cause, why) = match self.factory::<G>(&snapshot, name) {
            // A forced move costs nothing, even for a model.
            Ok(make) if !is_model(name) || G::forced_move(info).is_some() => {
                return make().decide(info, rng);
            }
            Ok(make) => match self.spending.reserve(snapshot.daily_tokens()) {
                Some(reservation) => {
                    let decision = make().decide(info, rng);
                    reservation.settle(Note::of(&decision.note).map_or(0, |note| note.usage.tokens()));
                    return decision;
                }
                None => (Cause::OverLimit, over_the_limit(snapshot.daily_tokens())),
            },
            Err(why) => (Cause::Rejected, why),
        };
        tracing::warn!(player = name, "a bot moves instead: {why}");
        let by = snapshot.fallback().to_string();
        let action =
            G::bot(&by).map_or_else(|| G::on_timeout(&info.view), |mut bot| bot.decide(info, rng).action);
        let fallback = Fallback { by, cause, why: why.get(self.lang(&snapshot)).into() };
        let note = Note { fallback: Some(fallback), ..Note::default() };
        Decision { action, note: Some(Annotation::new(&note)) }
    }
}

/// What `llm` stands for, if that is not one of the named models as it stands.
pub(crate) fn own_default(settings: &Settings) -> Option<Model> {
    settings.model(None).ok()?.filter(|_| settings.has_own_default())
}

fn default_endpoint(settings: &Result<Settings, Message>) -> Option<Endpoint> {
    settings.as_ref().ok()?.model(None).ok()??.endpoint().ok()
}

fn over_the_limit(limit: u64) -> Message {
    message!(
        "the room allows models {limit} tokens in 24 hours; the owner can raise that in the settings",
        "房间每 24 小时只允许模型使用 {limit} 个 token；房主可以在设置里调高"
    )
}

impl Snapshot {
    fn daily_tokens(&self) -> u64 {
        self.settings.as_ref().map_or(DEFAULT_DAILY_TOKENS, |settings| settings.room.daily_tokens())
    }

    fn fallback(&self) -> &str {
        self.settings.as_ref().ok().and_then(|settings| settings.room.fallback.as_deref()).unwrap_or("hard")
    }
}
