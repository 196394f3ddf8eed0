//! The fields of the settings form, with the words and the controls by which the page shows them.

use qipai_catalog::{DEFAULT_DAILY_TOKENS, Settings, player_title};
use qipai_engine::{Lang, Words, grouped};
use qipai_session::limits::{MAX_CLOCK, MAX_SPEED, MIN_SPEED};
use qipai_session::wire::Choice;
use serde::Serialize;
use ts_rs::TS;

const LEVELS: [&str; 4] = ["random", "easy", "medium", "hard"];
/// The option that stands for `true` in the file.
pub(super) const ALWAYS: &str = "always";

#[derive(Serialize, TS)]
pub(super) struct Field {
    pub(super) key: &'static str,
    label: &'static str,
    help: &'static str,
    /// What an empty value means.
    default: String,
    pub(super) control: Control,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Control {
    Text,
    /// Can be written and never read.
    Secret,
    /// A secret of several lines, each `Name: value`.
    Headers,
    Number {
        least: f64,
        most: f64,
        whole: bool,
    },
    Choice {
        options: Vec<Choice>,
    },
}

impl Control {
    pub(super) fn is_secret(&self) -> bool {
        matches!(self, Control::Secret | Control::Headers)
    }
}

/// The room's own settings.
pub(super) fn fields(settings: &Settings, lang: Lang) -> Vec<Field> {
    let field = |key, label: Words, help: Words, default: Words, control| Field {
        key,
        label: label.get(lang),
        help: help.get(lang),
        default: default.get(lang).into(),
        control,
    };
    let levels = || choices(LEVELS.map(|bot| (bot, player_title(bot, lang))));
    vec![
        field(
            "room.opponents",
            Words("Opponents", "默认对手"),
            Words("Who fills the seats of a quick game.", "快速开始时由谁入座。"),
            Words("Each game's own", "各游戏的默认"),
            levels(),
        ),
        field(
            "room.speed",
            Words("Bots' speed", "机器人速度"),
            Words("For new tables. Each table can change its own.", "用于新牌桌，每张牌桌也可以单独调整。"),
            Words("1", "1"),
            Control::Number { least: MIN_SPEED.into(), most: MAX_SPEED.into(), whole: false },
        ),
        field(
            "room.clock",
            Words("Turn clock", "每步限时"),
            Words("Seconds for a move, at new tables with friends.", "与朋友同桌时每步的秒数，用于新牌桌。"),
            Words("None", "不限"),
            Control::Number { least: 0.0, most: MAX_CLOCK.into(), whole: true },
        ),
        field(
            "default_model",
            Words("Default model", "默认模型"),
            Words("The one that plays as llm.", "座位选“大模型”时由它入座。"),
            Words("The only one", "唯一的模型"),
            choices(settings.model_names().map(|name| (name, name.into()))),
        ),
        field(
            "room.fallback",
            Words("Stand-in for models", "模型的替补"),
            Words(
                "Moves when a model fails to, and the seat says so.",
                "模型无法行动时由它代打，座位上会注明。",
            ),
            Words("Hard", "高级"),
            levels(),
        ),
        Field {
            key: "room.daily_tokens",
            label: lang.pick("Daily limit for models", "模型每日用量上限"),
            help: lang.pick(
                "The most tokens that models may use in this room in 24 hours.",
                "模型在这个房间里 24 小时内最多可用的 token 数。",
            ),
            default: grouped(DEFAULT_DAILY_TOKENS as i64),
            control: Control::Number { least: 0.0, most: 1e12, whole: true },
        },
        field(
            "language",
            Words("Models' language", "模型使用的语言"),
            Words("For prompts, remarks and the terminal.", "用于提示词、模型发言和终端。"),
            Words("The system's", "跟随系统"),
            choices([("en", "English".into()), ("zh", "中文".into())]),
        ),
    ]
}

/// The settings that each model has.
pub(super) fn model_fields(lang: Lang) -> Vec<Field> {
    let field = |key, label: Words, help: Words, default: &str, control| Field {
        key,
        label: label.get(lang),
        help: help.get(lang),
        default: default.into(),
        control,
    };
    let number = |least, most, whole| Control::Number { least, most, whole };
    let providers = lang.pick("The provider's", "服务商的默认值");
    let styles = [
        ("tool", Words("Tool call", "工具调用")),
        ("json", Words("JSON", "JSON")),
        ("text", Words("Plain text", "纯文本")),
        ("choice", Words("Pick from a list", "从列表中选择")),
    ];
    vec![
        field(
            "url",
            Words("Address", "接口地址"),
            Words(
                "The provider's base URL, or a local server's.",
                "服务商或本地服务的接口地址（Base URL）。",
            ),
            "https://…/v1",
            Control::Text,
        ),
        field(
            "model",
            Words("Model", "模型名"),
            Words("As the provider names it.", "服务商使用的名称。"),
            "",
            Control::Text,
        ),
        field(
            "key",
            Words("Key", "密钥"),
            Words(
                "Never shown again, and dropped if the address moves to another server.",
                "保存后不再显示；地址换到别的服务器时会被清除。",
            ),
            "",
            Control::Secret,
        ),
        field(
            "api",
            Words("API", "接口类型"),
            Words("The protocol that the address speaks.", "该地址使用的协议。"),
            lang.pick("From the address", "按地址判断"),
            choices(
                [
                    ("openai", "OpenAI Chat"),
                    ("responses", "OpenAI Responses"),
                    ("dashscope", "DashScope"),
                    ("anthropic", "Anthropic"),
                ]
                .map(|(api, name)| (api, name.into())),
            ),
        ),
        field(
            "style",
            Words("Answers by", "回答方式"),
            Words("Small local models do best with a list.", "小型本地模型最适合从列表中选择。"),
            styles[0].1.get(lang),
            choices(styles.map(|(style, name)| (style, name.get(lang).into()))),
        ),
        field(
            "temperature",
            Words("Temperature", "温度"),
            Words("From 0 to 2.", "0 至 2。"),
            providers,
            number(0.0, 2.0, false),
        ),
        field(
            "max_tokens",
            Words("Longest reply", "最长回复"),
            Words("In tokens, thinking included.", "以 token 计，含思考部分。"),
            providers,
            number(1.0, 1e6, true),
        ),
        field(
            "deadline",
            Words("Time for a move", "每步时限"),
            Words("In seconds, retries included.", "以秒计，含重试。"),
            "60",
            number(0.1, 3600.0, false),
        ),
        field(
            "corrections",
            Words("Second chances", "纠错次数"),
            Words("New tries after an illegal move.", "违规之后可以重试几次。"),
            "2",
            number(0.0, 10.0, true),
        ),
        field(
            "concurrency",
            Words("Requests at once", "并发请求数"),
            Words("In a match, for all the models on this server.", "比赛时，同一服务器上的模型共用。"),
            lang.pick("8, or 1 on this machine", "8；本机为 1"),
            number(1.0, 1024.0, true),
        ),
        field(
            "input_price",
            Words("Price of input", "输入价格"),
            Words("For a million tokens, to count a match's cost.", "每百万 token，用于计算比赛的花费。"),
            "",
            number(0.0, 1e6, false),
        ),
        field(
            "output_price",
            Words("Price of output", "输出价格"),
            Words("For a million tokens, in the same currency.", "每百万 token，使用同一货币。"),
            "",
            number(0.0, 1e6, false),
        ),
        field(
            "stream",
            Words("Streaming", "流式回复"),
            Words("Keeps a gateway from closing a slow reply.", "可避免网关切断较慢的回复。"),
            lang.pick("If the model needs it", "模型需要时"),
            choices([(ALWAYS, lang.pick("Always", "始终").into())]),
        ),
        field(
            "headers",
            Words("Extra headers", "额外请求头"),
            Words("One to a line. Kept as secret as the key.", "每行一个，与密钥一样保密。"),
            "Name: value",
            Control::Headers,
        ),
        field(
            "proxy",
            Words("Proxy", "代理"),
            Words(
                "HTTP or SOCKS, such as socks5h://127.0.0.1:1080.",
                "HTTP 或 SOCKS，例如 socks5h://127.0.0.1:1080。",
            ),
            lang.pick("The system's", "跟随系统"),
            Control::Secret,
        ),
    ]
}

fn choices<'a>(options: impl IntoIterator<Item = (&'a str, String)>) -> Control {
    Control::Choice {
        options: options.into_iter().map(|(value, label)| Choice { value: value.into(), label }).collect(),
    }
}
