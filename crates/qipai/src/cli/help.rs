//! `--help` in either language. Clap has no translations, so its own few words are replaced here.

use clap::builder::StyledStr;
use clap::{Arg, Command};
use qipai_catalog::{GAMES, GameInfo, player_title};
use qipai_engine::{Lang, Words, tr};

/// The commands whose help ends with each game's bots and rules.
const LISTS_GAMES: [&str; 3] = ["play", "match", "exam"];

/// The headings, and the words that clap itself writes into a help page.
const PHRASES: &[Words] = &[
    Words("Usage:", "用法："),
    Words("Commands:", "命令："),
    Words("Arguments:", "参数："),
    Words("Options:", "选项："),
    Words("Games:", "游戏："),
    Words("Keeping:", "保存："),
    Words("Stopping early:", "提前停止："),
    Words("Models and programs:", "模型与程序："),
    Words("Choosing hands:", "筛选手牌："),
    Words("The spot:", "局面："),
    Words("Solving:", "求解："),
    Words("Output:", "输出："),
    Words("[OPTIONS]", "[选项]"),
    Words("[COMMAND]", "[命令]"),
    Words("<COMMAND>", "<命令>"),
    Words("[default:", "[默认："),
];

/// What clap says of the flags and the command that it adds.
const BUILT_IN: &[Words] = &[
    Words("Print help", "显示帮助"),
    Words("Print version", "显示版本"),
    Words("Print this message or the help of the given subcommand(s)", "显示这份帮助，或某个命令的帮助"),
];

/// Clap wraps lines only at spaces, so one is lent to each of these marks while a page is laid out.
const BREAKS: [char; 5] = ['，', '。', '；', '、', '：'];

/// Keeps one language's paragraph of each description.
pub(super) fn in_language(mut command: Command, lang: Lang) -> Command {
    for name in LISTS_GAMES {
        command = command.mut_subcommand(name, |command| command.after_help(games_help(lang)));
    }
    let mut command = choose_paragraphs(command, lang);
    // The flags that clap adds exist only once the grammar is built.
    command.build();
    translate_built_in(command, lang)
}

/// Translates what is left of clap's words in a page that it has laid out.
pub(super) fn finish(page: &str, lang: Lang) -> String {
    if lang == Lang::En {
        return page.into();
    }
    let page = PHRASES.iter().fold(page.to_string(), |page, Words(en, zh)| page.replace(en, zh));
    BREAKS.iter().fold(page, |page, mark| page.replace(&format!("{mark} "), &mark.to_string()))
}

fn choose_paragraphs(command: Command, lang: Lang) -> Command {
    let about = paragraph(command.get_long_about().or(command.get_about()), lang);
    command
        .about(about)
        .long_about(None)
        .mut_args(|arg| describe(arg, lang))
        .mut_subcommands(|command| choose_paragraphs(command, lang))
}

fn describe(arg: Arg, lang: Lang) -> Arg {
    let mut help = paragraph(arg.get_long_help().or(arg.get_help()), lang);
    if arg.get_action().takes_values() && !arg.is_hide_possible_values_set() {
        let values: Vec<String> =
            arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
        if !values.is_empty() {
            help += &tr!(lang, " [possible values: {}]", " [可选：{}]", values.join(", "));
        }
        return arg.help(help).long_help(None).hide_possible_values(true);
    }
    arg.help(help).long_help(None)
}

fn paragraph(both: Option<&StyledStr>, lang: Lang) -> String {
    let both = both.map(StyledStr::to_string).unwrap_or_default();
    let (en, zh) = both.split_once("\n\n").unwrap_or((&both, &both));
    BREAKS.iter().fold(lang.pick(en, zh).to_string(), |text, mark| text.replace(*mark, &format!("{mark} ")))
}

fn translate_built_in(command: Command, lang: Lang) -> Command {
    let translation = |text: Option<&StyledStr>| {
        let text = text?.to_string();
        Some(BUILT_IN.iter().find(|words| words.0 == text)?.get(lang))
    };
    let command = match translation(command.get_about()) {
        Some(about) => command.about(about),
        None => command,
    };
    let flag = |arg: Arg| match translation(arg.get_help()) {
        Some(help) => arg.help(help),
        None => arg,
    };
    command.mut_args(flag).mut_subcommands(|command| translate_built_in(command, lang))
}

fn games_help(lang: Lang) -> String {
    let mut lines =
        vec![tr!(lang, "Games, with their bots and rules:", "各游戏的机器人和规则（中英文名称都可以用）：")];
    lines.extend(GAMES.iter().flat_map(|game| game_lines(game, lang)));
    lines.join("\n")
}

fn game_lines(game: &GameInfo, lang: Lang) -> Vec<String> {
    let bots = game.players().map(|bot| lang.pick(bot.into(), format!("{} {bot}", player_title(bot, lang))));
    let bots = bots.collect::<Vec<_>>().join(lang.pick(", ", "、 "));
    let aliases: String = game.aliases().map(|alias| format!("{alias} ")).collect();
    let mut lines = vec![format!("  {}{}: {bots}", lang.pick("", &aliases), game.id)];
    for rule in game.rules {
        let english = format!("{}={}", rule.key, rule.values.describe(Lang::En));
        let name = rule.name.get(lang).replace(' ', "");
        let values = rule.values.describe(lang);
        lines.push(match lang {
            Lang::En => format!("    {english}"),
            Lang::Zh if rule.values.choices().is_empty() => format!("    {name}={values}  ({})", rule.key),
            Lang::Zh => format!("    {name}={values}  ({english})"),
        });
        lines.push(format!("        {}", rule.help.get(lang)));
    }
    lines
}
