//! The command line's grammar. Each command declares its own flags, and the catalog adds those that depend on a game.
//!
//! The doc comment of a command or a flag has two paragraphs, English and then Chinese, and [`help`] keeps one.

mod help;
mod usage_error;

use std::ffi::OsString;
use std::io::Write;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use qipai_catalog::{GAMES, GameInfo};
use qipai_engine::{Lang, Message, Words, message};
use qipai_parts::{Field, FieldKind};

use crate::app::{Outcome, Stop};

/// Card and board games for people, bots and language models at the same table. With no command, opens the game room in
/// the browser
///
/// 人、机器人和大模型同桌的棋牌游戏。不带命令时，在浏览器中打开棋牌室
#[derive(Parser)]
#[command(name = "qipai", version)]
pub(crate) struct Cli {
    /// en or zh [default: from the settings or the locale]
    ///
    /// 语言，en 或 zh [默认：按设置或系统语言]
    #[arg(long, global = true, value_parser = parse_language, display_order = 100)]
    pub(crate) lang: Option<Lang>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Run the game room, and open it in the browser
    ///
    /// 启动棋牌室，并在浏览器中打开
    Serve(crate::serve::ServeArgs),
    /// Show the game room in a window of its own
    ///
    /// 在独立窗口中打开棋牌室
    Desktop(crate::desktop::DesktopArgs),
    /// Play or watch a game in the terminal
    ///
    /// 在终端里对局或观战
    Play(crate::play::PlayArgs),
    /// Serve the games to a chat program, as MCP tools over stdio
    ///
    /// 通过 stdio 把游戏作为 MCP 工具提供给聊天程序
    Mcp,
    /// Compare players on paired deals
    ///
    /// 用成对的牌局比较选手
    Match(crate::matches::MatchArgs),
    /// Score players on the same positions, by what each answer loses against the best move
    ///
    /// 让选手回答同一批局面，按与最佳着法的差距评分
    Exam(crate::matches::ExamArgs),
    /// Join matches and exams into ratings, and write a site that shows them
    ///
    /// 把比赛和考试汇总成等级分，并生成展示网站
    Leaderboard(crate::leaderboard::LeaderboardArgs),
    /// Print the report of a match or an exam that was kept, finished or not
    ///
    /// 显示已保存的比赛或考试的报告，未结束的也可以
    Report(crate::matches::ReportArgs),
    /// Put the shards of a match or an exam together
    ///
    /// 合并比赛或考试的各个分片
    Merge(crate::matches::MergeArgs),
    /// Referee recorded games
    ///
    /// 按规则校验对局记录
    Verify(crate::verify::VerifyArgs),
    /// Step through a recorded game, with every card open
    ///
    /// 明牌逐步回放对局记录
    Replay(crate::replay::ReplayArgs),
    /// Judge one player's decisions in recorded games, and name their leaks
    ///
    /// 复盘一位玩家的决策，指出其常犯的错误
    Review(crate::review::ReviewArgs),
    /// Add up a poker player's results and statistics from hand histories
    ///
    /// 根据手牌记录统计扑克玩家的战绩和数据
    Stats(crate::stats::StatsArgs),
    /// Write recorded hands to stdout in another format
    ///
    /// 把对局记录转成另一种格式，写到标准输出
    Export(crate::export::ExportArgs),
    /// List the legal moves of positions, given as flags or as JSON lines on stdin
    ///
    /// 列出局面的合法着法；局面用选项给出，或从标准输入逐行读取 JSON
    Moves,
    /// Ask a player for its move in positions, given as flags or as JSON lines on stdin
    ///
    /// 询问某位玩家在局面中怎么走；局面用选项给出，或从标准输入逐行读取 JSON
    Advise(crate::positions::AdviseArgs),
    /// Work out Hold'em hands' shares of the pot
    ///
    /// 计算德州扑克各手牌的胜率
    Equity(crate::equity::EquityArgs),
    /// Solve a heads-up Hold'em flop, turn or river from two ranges
    ///
    /// 根据双方范围求解单挑德州扑克的翻牌、转牌或河牌
    Solve(crate::solve::SolveArgs),
    /// Work out Blackjack's strategy chart and house edge for a table's rules
    ///
    /// 按给定规则计算二十一点的策略表和庄家优势
    Chart(crate::chart::ChartArgs),
    /// Train a bot's weights, with progress, checkpoints and resuming
    ///
    /// 训练机器人的权重，显示进度，中断后可继续
    Train(crate::train::TrainArgs),
    /// List the configured language models, test one, or print its prompt
    ///
    /// 列出已配置的大模型，测试模型，或显示提示词
    Models {
        #[command(subcommand)]
        command: Option<crate::models::ModelsCommand>,
    },
    /// Serve or play Blackjack over ONC RPC
    ///
    /// 通过 ONC RPC 坐庄或玩二十一点
    Rpc {
        #[command(subcommand)]
        command: crate::rpc::RpcCommand,
    },
    /// Copy the data folder, also while the room runs
    ///
    /// 备份数据目录，棋牌室运行时也可以
    Backup(crate::backup::BackupArgs),
    /// Install the latest release from the source that you name
    ///
    /// 从你指定的来源安装最新版本
    Update(crate::update::UpdateArgs),
    /// Print a shell's completion script
    ///
    /// 输出 shell 的补全脚本
    Completions {
        /// The shell that will read the script
        ///
        /// 使用该脚本的 shell
        shell: clap_complete::Shell,
    },
}

fn grammar() -> clap::Command {
    Cli::command()
        .mut_subcommand("moves", |command| with_fields(command, |game| game.moves_fields))
        .mut_subcommand("advise", |command| with_fields(command, |game| game.advise_fields))
}

/// The grammar, with its help in one language.
pub(crate) fn command(lang: Lang) -> clap::Command {
    help::in_language(grammar(), lang)
}

/// The raw matches come back too, because a position's flags have no place in [`Cli`]. There are none for wrong usage
/// or a request for help, which [`explain`] answers once the language is known.
pub(crate) fn parse(arguments: &[OsString]) -> Option<(Cli, ArgMatches)> {
    let matches = grammar().try_get_matches_from(arguments).ok()?;
    Some((Cli::from_arg_matches(&matches).ok()?, matches))
}

/// Finds `--lang` in a command line that does not parse.
pub(crate) fn language_flag(arguments: &[OsString]) -> Option<Lang> {
    let words = arguments.iter().filter_map(|word| word.to_str()).flat_map(|word| word.splitn(2, '='));
    Lang::from_tag(words.skip_while(|&word| word != "--lang").nth(1)?)
}

/// Prints the help or the version that was asked for, or else says what is wrong with the command line.
pub(crate) fn explain(arguments: &[OsString], lang: Lang) -> Outcome {
    let parsed =
        command(lang).try_get_matches_from(arguments).and_then(|matches| Cli::from_arg_matches(&matches));
    let Err(error) = parsed else { return Ok(()) };
    let text = help::finish(&error.render().ansi().to_string(), lang);
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            Ok(anstream::stdout().write_all(text.as_bytes())?)
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            anstream::stderr().write_all(text.as_bytes())?;
            Err(Stop::Usage(message!("name one of these commands", "请指定上面的一个命令")))
        }
        _ => Err(Stop::Usage(usage_error::in_words(&error))),
    }
}

/// Adds a subcommand for each game, with the fields of its positions as flags.
fn with_fields(command: clap::Command, fields: fn(&GameInfo) -> &[Field]) -> clap::Command {
    let paragraphs = |Words(en, zh)| format!("{en}\n\n{zh}");
    let flag = |field: &Field| {
        let flag = Arg::new(field.name).help(paragraphs(field.help));
        match field.kind {
            FieldKind::Rules => flag.long("rule").value_name("KEY=VALUE").action(ArgAction::Append),
            _ => flag
                .long(field.name.replace('_', "-"))
                .aliases(field.name.contains('_').then_some(field.name)),
        }
    };
    let games = GAMES.iter().map(|game| {
        clap::Command::new(game.id)
            .aliases(game.aliases())
            .about(paragraphs(game.name))
            .args(fields(game).iter().map(flag))
    });
    command
        .subcommands(games)
        .subcommand_required(true)
        .subcommand_value_name("GAME")
        .subcommand_help_heading("Games")
}

fn parse_language(tag: &str) -> Result<Lang, Message> {
    Lang::from_tag(tag).ok_or_else(|| message!("use en or zh", "请用 en 或 zh"))
}
