//! The flags of `play`.

use std::path::PathBuf;

use clap::Args;
use qipai_catalog::is_human;
use qipai_engine::{Game, Message, Words, message, normalize};
use qipai_files::{Home, RecordFile};
use qipai_parts::{CoachStyle, Playable};

use crate::args::{PaceArgs, RuleArgs, at_least, player, refuse_unused_flag};

#[derive(Args)]
pub(crate) struct PlayArgs {
    /// The game, such as doudizhu
    ///
    /// 游戏，如 斗地主
    pub(crate) game: String,
    /// One for each seat: human, a bot, llm, llm:NAME or cmd:PROGRAM. Bots fill the other seats [default: human]
    ///
    /// 每个座位一位：我、机器人的名字、模型、模型:名称 或 程序:命令。其余座位由机器人补齐 [默认：我]
    #[arg(value_name = "PLAYER", value_parser = player)]
    pub(super) players: Vec<String>,
    #[command(flatten)]
    pub(super) table: RuleArgs,
    /// Stop after this many deals [default: 1 when watching, otherwise until you quit]
    ///
    /// 打完这么多局就结束 [默认：观战时 1 局，否则直到你退出]
    #[arg(long, value_name = "N", value_parser = at_least::<u64>(1))]
    pub(super) deals: Option<u64>,
    /// Repeatable deals, for practice: whoever knows the seed can know the cards
    ///
    /// 固定发牌，供练习用；知道种子就能知道所有的牌
    #[arg(long)]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) pace: PaceArgs,
    /// Give a line of advice at each of your turns, and in Blackjack correct each move
    ///
    /// 轮到你时给一句建议，二十一点还会逐步纠错；风格为 concise 或 gto
    #[arg(long, value_name = "STYLE", num_args = 0..=1, require_equals = true, default_missing_value = "concise", value_parser = parse_style)]
    pub(super) coach: Option<CoachStyle>,
    /// Go on with the latest unfinished game, with its players, rules and scores
    ///
    /// 继续最近一局未结束的对局，玩家、规则和比分不变
    #[arg(long)]
    pub(super) resume: bool,
    /// Save to this new file, not in the data folder. With --resume, go on with the game in it
    ///
    /// 保存到这个新文件，不存入数据目录。与 --resume 同用时，继续其中的对局
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// In 2048, start a new game although the last one is unfinished
    ///
    /// 2048 上一局未结束时，也重新开始
    #[arg(long)]
    pub(super) new: bool,
}

impl PlayArgs {
    /// Whether one person plays a high-score game. Such a game is resumed next time, and its best score is kept.
    pub(super) fn is_solo<G: Playable>(&self) -> bool {
        G::IS_HIGH_SCORE_GAME && self.players.len() < 2 && self.players.iter().all(|name| is_human(name))
    }

    /// Refuses a flag that would do nothing with these players.
    pub(super) fn check_flags<G: Playable>(&self) -> Result<(), Message> {
        self.check_resume()?;
        // A resumed game may have players who were not named, so its session asks again.
        let may_have_human =
            self.resume || self.players.is_empty() || self.players.iter().any(|name| is_human(name));
        let wants_gto = self.coach == Some(CoachStyle::Gto);
        let is_solo = self.is_solo::<G>();
        self.check_coach(may_have_human)?;
        refuse_unused_flag("--coach=gto", wants_gto && !G::HAS_STYLES, Words("Hold'em", "德州扑克"))?;
        refuse_unused_flag("--new", self.new && !is_solo, Words("a human playing 2048", "由真人玩 2048"))?;
        self.check_pace(is_solo)
    }

    /// Refuses the flags that set up a new game, beside `--resume`.
    fn check_resume(&self) -> Result<(), Message> {
        let flags =
            [("--rule", !self.table.rules.is_empty()), ("--seed", self.seed.is_some()), ("--new", self.new)];
        match flags.into_iter().find(|&(_, is_given)| is_given && self.resume) {
            Some((flag, _)) => Err(message!(
                "{flag} is for a new game, and --resume goes on with a saved one as it was; leave one of them out",
                "{flag} 用于新的对局，而 --resume 按原样继续已保存的对局；请去掉其中一个"
            )),
            None => Ok(()),
        }
    }

    /// Refuses `--coach` at a table without a person.
    pub(super) fn check_coach(&self, has_human: bool) -> Result<(), Message> {
        refuse_unused_flag(
            "--coach",
            self.coach.is_some() && !has_human,
            Words("a human player", "有真人玩家"),
        )
    }

    /// Refuses `--pace` at a table where no move is automatic.
    pub(super) fn check_pace(&self, is_all_human: bool) -> Result<(), Message> {
        let needs = Words("a bot, a model or a program at the table", "桌上有机器人、模型或外部程序");
        refuse_unused_flag("--pace", self.pace.pace.is_some() && is_all_human, needs)
    }

    /// Creates the record in the file that the user named, or in the data folder.
    pub(super) fn create_record<G: Game>(&self, home: &Home) -> Result<RecordFile, Message> {
        let record = match &self.save {
            Some(path) => RecordFile::create(path),
            None => RecordFile::create_in(home, G::ID),
        };
        record.map_err(|problem| problem.at(&message!("cannot save the game", "无法保存对局")))
    }
}

fn parse_style(name: &str) -> Result<CoachStyle, Message> {
    serde_json::from_value(normalize(name).into())
        .map_err(|_| message!("use concise or gto", "请用 concise 或 gto"))
}
