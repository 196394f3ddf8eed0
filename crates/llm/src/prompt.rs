//! What a model is sent for one move. It is built from the seat's own knowledge, afresh each turn.

use qipai_engine::{InfoState, Lang, Message, Random, Rng, Words, tr};
use qipai_parts::{Aids, Prompt, Tool};
use serde_json::{Map, Value, json};

use crate::model::{Aid, Model, Style};
use crate::tokens;

/// The most history lines in a prompt. The position sums up the older ones.
const MAX_HISTORY_LINES: usize = 40;
/// The longest remark that a schema allows, in characters.
const MAX_SCHEMA_REMARK_CHARS: usize = 80;
/// The tokens that a chat template adds around two messages.
const TEMPLATE_TOKENS: u64 = 15;

const REMARK_HELP: Words =
    Words("One short sentence on why. Other players never see it.", "用一句话说明理由，其他玩家看不到。");

/// A system message and a user message, not yet in any API's format.
pub struct ChatPrompt {
    /// The rules and tips. They are the same for every move of a hand, so that providers can cache them.
    pub system: String,
    /// The history, the position, the legal moves and how to answer.
    pub user: String,
    pub style: Style,
    pub(crate) tool: &'static Tool,
    /// The legal moves, shuffled because models favour the first.
    pub(crate) choices: Vec<String>,
    lang: Lang,
}

impl ChatPrompt {
    pub fn new<G: Prompt>(info: &InfoState<'_, G>, model: &Model, lang: Lang, rng: &mut Rng) -> ChatPrompt {
        ChatPrompt::in_sitting(info, "", model, model.style, lang, rng)
    }

    /// As `new`, but `earlier` tells of the hands that the seat has played before this one.
    pub fn in_sitting<G: Prompt>(
        info: &InfoState<'_, G>,
        earlier: &str,
        model: &Model,
        style: Style,
        lang: Lang,
        rng: &mut Rng,
    ) -> ChatPrompt {
        let mut choices: Vec<String> =
            info.legal_actions().iter().map(|action| G::spell(&info.view, action)).collect();
        rng.shuffle(&mut choices);
        let tool = G::tool(&info.view);
        let shows = |aid| !model.hide.contains(&aid);
        let name = G::NAME.get(lang);
        let rules = G::rules(&info.view, lang);
        let tips = if shows(Aid::Tips) {
            model.tips.get(G::ID).map_or(G::TIPS.get(lang), |tips| tips.trim())
        } else {
            ""
        };
        let history = if shows(Aid::History) { history(info, lang) } else { String::new() };
        let position = G::describe(info, Aids { legal: shows(Aid::Legal), hints: shows(Aid::Hints) }, lang);
        let legal = if shows(Aid::Legal) { choices.join(" | ") } else { String::new() };
        let answer = instruction(style, tool, lang);
        let [system, user] = match &model.template {
            Some(template) => {
                template.fill([name, &rules, tips, earlier, &history, &position, &legal, &answer])
            }
            None => [
                tr!(lang, "You are playing {name}. Play to win.\n\n", "你正在玩{name}，目标是获胜。\n\n")
                    + &sections(&[(Words("Rules", "规则"), &rules), (Words("Tips", "策略"), tips)], lang),
                sections(
                    &[
                        (Words("Earlier hands against these opponents", "与这些对手的前几局"), earlier),
                        (Words("So far", "经过"), &history),
                        (Words("Position", "局面"), &position),
                        (Words("Legal moves, in no order", "合法选项（顺序随机）"), &legal),
                        (Words("Your answer", "回答方式"), &answer),
                    ],
                    lang,
                ),
            ],
        };
        ChatPrompt { system, user, style, tool, choices, lang }
    }

    /// The cheapest request that shows whether a model is there.
    pub(crate) fn ping() -> ChatPrompt {
        const NO_TOOL: Tool = Tool { name: "", help: Words("", ""), arguments: &[], remark: "", example: "" };
        let system = "Answer in one word.".into();
        let user = "Say OK.".into();
        ChatPrompt { system, user, style: Style::Text, tool: &NO_TOOL, choices: Vec::new(), lang: Lang::En }
    }

    /// Adds the reason that the last answer was refused. It goes into the one user message, because some chat templates
    /// refuse two in a row, and some providers refuse an assistant message that does not come back exactly as they sent
    /// it.
    pub fn correct(&mut self, reason: &Message) {
        let reason = reason.get(self.lang);
        self.user += &tr!(
            self.lang,
            "\n\nYour last answer was refused: {reason}. Answer again.",
            "\n\n你刚才的回答被拒绝：{reason}。请重新回答。"
        );
    }

    /// Estimates the input tokens of this prompt.
    pub fn tokens(&self) -> u64 {
        let tool = self.schema().filter(|_| self.style == Style::Tool).map(|schema| schema.to_string());
        let texts = [&self.system, &self.user].into_iter().chain(&tool);
        TEMPLATE_TOKENS + texts.map(|text| tokens::estimate(text)).sum::<u64>()
    }

    /// The tool of the style `tool`, as OpenAI's chat API and most chat templates take it.
    pub fn chat_tool(&self) -> Value {
        let function =
            json!({"name": self.tool.name, "description": self.tool_help(), "parameters": self.schema()});
        json!({"type": "function", "function": function})
    }

    pub(crate) fn tool_help(&self) -> &'static str {
        self.tool.help.get(self.lang)
    }

    /// The JSON schema that goes with this style, if it has one.
    pub fn schema(&self) -> Option<Value> {
        match self.style {
            Style::Json | Style::Text => None,
            Style::Choice => Some(json!({
                "type": "object",
                "properties": {
                    "move": {"type": "string", "enum": self.choices},
                    self.tool.remark: {"type": "string", "maxLength": MAX_SCHEMA_REMARK_CHARS},
                },
                "required": ["move", self.tool.remark],
                "additionalProperties": false,
            })),
            Style::Tool => {
                let mut properties = Map::new();
                for argument in self.tool.arguments {
                    let mut schema =
                        json!({"type": argument.kind, "description": argument.help.get(self.lang)});
                    if argument.kind == "array" {
                        schema["items"] = json!({"type": "string"});
                    }
                    properties.insert(argument.name.into(), schema);
                }
                properties.insert(
                    self.tool.remark.into(),
                    json!({"type": "string", "description": REMARK_HELP.get(self.lang)}),
                );
                Some(
                    json!({"type": "object", "properties": properties, "required": [self.tool.arguments[0].name]}),
                )
            }
        }
    }
}

/// Puts each text that is not empty under its heading.
fn sections(parts: &[(Words, &str)], lang: Lang) -> String {
    let filled = parts.iter().filter(|(_, text)| !text.is_empty());
    filled.map(|(title, text)| format!("# {}\n{text}", title.get(lang))).collect::<Vec<_>>().join("\n\n")
}

/// The latest events of the hand, as the seat saw them.
pub fn history<G: Prompt>(info: &InfoState<'_, G>, lang: Lang) -> String {
    let mut lines: Vec<String> =
        info.events().filter_map(|event| G::recount(&info.view, event, lang)).collect();
    let older = lines.len().saturating_sub(MAX_HISTORY_LINES);
    if older > 0 {
        lines.splice(
            ..older,
            [tr!(lang, "({older} earlier lines are left out)", "（省略更早的 {older} 条）")],
        );
    }
    lines.join("\n")
}

fn instruction(style: Style, tool: &Tool, lang: Lang) -> String {
    let Tool { name, example, .. } = tool;
    let remark = format!("{}: {}", tool.remark, REMARK_HELP.get(lang));
    match style {
        Style::Tool => tr!(
            lang,
            "Call {name} once. If you cannot call it, reply with its arguments as JSON, in the form {example}.",
            "请调用一次 {name}。如果无法调用，就直接回复它的 JSON 参数，格式如 {example}。"
        ),
        Style::Json => {
            let fields =
                tool.arguments.iter().map(|field| format!("{}: {}\n", field.name, field.help.get(lang)));
            let fields: String = fields.collect();
            tr!(
                lang,
                "Reply with one JSON object, in the form {example}.\n{fields}{remark}",
                "只回复一个 JSON 对象，格式如 {example}。\n{fields}{remark}"
            )
        }
        Style::Text => tr!(
            lang,
            "Write your move alone on the first line. On the second, you may say why in one short sentence.",
            "第一行只写你的选择。第二行可以用一句话说明理由。"
        ),
        Style::Choice => tr!(
            lang,
            "Reply with one JSON object.\nmove: One of the legal moves, as it is listed.\n{remark}",
            "只回复一个 JSON 对象。\nmove: 合法选项之一，照原样填写。\n{remark}"
        ),
    }
}
