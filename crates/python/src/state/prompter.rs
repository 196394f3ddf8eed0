//! A match's prompt, reader and corrections, for a model that is called from Python.

use pyo3::prelude::*;
use qipai_engine::{Lang, Message};
use qipai_llm::{Model, Style};
use serde_json::{Value, json};

use super::class::State;
use crate::convert::value_error;

#[pyclass(module = "qipai._native", frozen)]
pub(crate) struct Prompter {
    pub(super) model: Model,
    pub(super) lang: Lang,
}

#[pymethods]
impl Prompter {
    /// Takes a model's settings as JSON.
    #[new]
    fn new(settings: &str, lang: &str) -> PyResult<Prompter> {
        let model: Model =
            serde_json::from_str::<Value>(settings).and_then(serde_json::from_value).map_err(value_error)?;
        model.check_limits().map_err(value_error)?;
        let lang = Lang::from_tag(lang).ok_or_else(|| value_error("`lang` is 'en' or 'zh'"))?;
        Ok(Prompter { model, lang })
    }

    #[getter]
    fn corrections(&self) -> u8 {
        self.model.corrections
    }

    /// Returns the JSON of a `Question` in `_prompts.py`. The seed shuffles the legal moves, and `refusals` are the reasons that earlier
    /// replies to it were given.
    fn ask(&self, state: &State, seed: u64, refusals: Vec<String>) -> PyResult<String> {
        let (mut prompt, legal) = state.0.prompt(self, seed).map_err(value_error)?;
        for reason in refusals {
            prompt.correct(&Message::raw(reason));
        }
        let turns = [("system", &prompt.system), ("user", &prompt.user)];
        let said = turns.into_iter().filter(|(_, content)| !content.is_empty());
        let messages: Vec<Value> =
            said.map(|(role, content)| json!({"role": role, "content": content})).collect();
        let tools = (prompt.style == Style::Tool).then(|| [prompt.chat_tool()]);
        let schema = prompt.schema().filter(|_| prompt.style == Style::Choice);
        Ok(json!({"messages": messages, "legal": legal, "tools": tools, "schema": schema}).to_string())
    }

    /// Returns the JSON of a `Reading`: the legal move in a reply, or else the cause of its failure and the reason.
    fn read(&self, state: &State, reply: &str) -> PyResult<String> {
        let reading = match state.0.read_reply(reply).map_err(value_error)? {
            Ok(text) => json!({"move": text}),
            Err(failure) => json!({"failure": failure.cause, "reason": failure.why.get(self.lang)}),
        };
        Ok(reading.to_string())
    }
}
