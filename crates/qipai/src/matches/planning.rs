//! From the flags to the players and the plan. The match that is already in `--out`, if there is one, supplies what the
//! flags leave out.

use std::path::Path;

use qipai_arena::{Contestant, MatchDir, Plan, Sequential};
use qipai_catalog::{Entrant, MOVE_TIME, TRAINED, bot_name, split_name, translate_player};
use qipai_engine::{Message, Random, Rules, SecureRng, Words, excerpt, message, normalize};
use qipai_files::Lines;
use qipai_llm::{Fallback, Model, Template};
use qipai_parts::Playable;

use super::MatchCommand;
use super::args::{Format, PlayArgs};
use crate::args::refuse_unused_flag;

const DEFAULT_DEALS: u64 = 100;
const DEFAULT_POSITIONS: u64 = 600;
const MAX_NAME_CHARS: usize = 28;
const MAX_TEMPLATE_KIB: usize = 32;

impl MatchCommand<'_> {
    /// Resolves the players, and gives each model what the flags say about its prompt.
    pub(super) fn entrants<G: Playable>(&self) -> Result<Vec<Entrant>, Message> {
        let args = self.args;
        let template = args.template.as_deref().map(read_template).transpose()?;
        let change = |model: &mut Model| {
            model.template = template.clone().or(model.template.take());
            model.hide.extend(&args.hide);
            if let Format::Exam(_) = self.format {
                model.corrections = 0;
            }
        };
        let entrant =
            |text: &String| match self.app.roster().entrant::<G>(&translate_player(split_name(text).1))? {
                Entrant::Model(client) => Ok(Entrant::Model(Box::new(client.changed(change)?))),
                other => Ok(other),
            };
        let entrants = args.players.iter().map(entrant).collect::<Result<Vec<_>, Message>>()?;
        self.check_flags(&entrants)?;
        Ok(entrants)
    }

    /// Refuses a flag that would do nothing among these players.
    fn check_flags(&self, entrants: &[Entrant]) -> Result<(), Message> {
        let args = self.args;
        let has_model = entrants.iter().any(|entrant| matches!(entrant, Entrant::Model(_)));
        let has_program = entrants.iter().any(|entrant| matches!(entrant, Entrant::Program(_)));
        let model = Words("a model among the players", "有模型参赛");
        let program = Words("a cmd: program among the players", "有 cmd: 程序参赛");
        let either = Words("a model or a program among the players", "有模型或外部程序参赛");
        refuse_unused_flag("--max-tokens", args.max_tokens.is_some() && !has_model, model)?;
        refuse_unused_flag("--max-cost", args.max_cost.is_some() && !has_model, model)?;
        refuse_unused_flag("--patience", args.patience.is_some() && !has_model, model)?;
        refuse_unused_flag("--template", args.template.is_some() && !has_model, model)?;
        refuse_unused_flag("--hide", !args.hide.is_empty() && !has_model, model)?;
        refuse_unused_flag("--move-time", args.move_time.is_some() && !has_program, program)?;
        refuse_unused_flag("--fallback", args.fallback.is_some() && !has_model && !has_program, either)?;
        refuse_unused_flag("--forfeit", args.forfeit && !has_model && !has_program, either)?;
        refuse_unused_flag(
            "--no-records",
            args.no_records && !self.is_kept(has_model),
            Words("--out", "--out"),
        )
    }

    /// A model's moves cost money, and an exam's report reads its answers back, so those are always kept on the disk.
    pub(super) fn is_kept(&self, has_model: bool) -> bool {
        self.args.out.is_some() || has_model || matches!(self.format, Format::Exam(_))
    }

    pub(super) fn plan<G: Playable>(
        &self,
        entrants: &[Entrant],
        existing: Option<&MatchDir>,
    ) -> Result<Plan, Message> {
        let args = self.args;
        let earlier = existing.map(|existing| &existing.plan);
        let seed = match args.seed.or(earlier.map(|earlier| earlier.seed)) {
            Some(seed) => seed,
            None => SecureRng::new()?.next_u32().into(),
        };
        let (deals, default_deals) = match self.format {
            Format::Match(play) => (play.deals, DEFAULT_DEALS),
            Format::Exam(positions) => (positions, DEFAULT_POSITIONS),
        };
        let deals = deals.or(earlier.map(|earlier| earlier.deals)).unwrap_or(default_deals);
        let players = args.players.iter().zip(entrants).map(|(text, entrant)| contestant::<G>(text, entrant));
        let rules = Rules::parse(G::RULES, &args.table.rules)?;
        let mut plan = Plan::new::<G>(&rules, players.collect::<Result<_, _>>()?, deals, seed)?;
        match self.format {
            Format::Match(play) => plan_play(&mut plan, play, earlier)?,
            Format::Exam(_) => plan = plan.into_exam()?,
        }
        plan.fallback = match (&args.fallback, earlier) {
            _ if args.forfeit => Fallback::FORFEIT.into(),
            (Some(fallback), _) => bot_name::<G>(fallback)?.into(),
            (None, Some(earlier)) => earlier.fallback.clone(),
            (None, None) => plan.fallback,
        };
        plan.language = plan.has_models().then_some(self.app.lang);
        plan.sequential =
            args.sequential.then_some(Sequential { alpha: args.alpha, beta: args.beta, margin: args.margin });
        plan.shard = args.shard;
        if self.is_kept(plan.has_models()) {
            // A match that is kept records what decides each player's moves, so that it resumes with the same players.
            plan.identify::<G>(entrants, args.move_time.unwrap_or(MOVE_TIME))?;
        }
        if let Some(existing) = existing {
            existing.admits(&plan, args.same_players)?;
            plan.grow_from(&existing.plan);
        }
        plan.check()?;
        self.set_prices(&mut plan)?;
        Ok(plan)
    }

    fn set_prices(&self, plan: &mut Plan) -> Result<(), Message> {
        let mut prices: Vec<_> = self.args.prices.iter().collect();
        // A price for one model comes after a price for all, and so overrides it.
        prices.sort_by_key(|(name, _)| name.is_some());
        for (name, price) in prices {
            let is_meant = |player: &&mut Contestant| {
                player.model.is_some() && name.as_ref().is_none_or(|name| is_called(player, name))
            };
            let mut is_used = false;
            for player in plan.players.iter_mut().filter(is_meant) {
                player.price = Some(*price);
                is_used = true;
            }
            if !is_used {
                let name = excerpt(name.as_deref().unwrap_or("llm"), 40);
                return Err(message!(
                    "--price is for `{name}`, and no such model plays",
                    "--price 指定了 `{name}`，但没有这个模型参赛"
                ));
            }
        }
        let unpriced = plan.players.iter().find(|player| player.model.is_some() && player.price.is_none());
        if self.args.max_cost.is_some()
            && let Some(player) = unpriced
        {
            let name = bare_name(&player.name);
            return Err(message!(
                "--max-cost needs each model's price: add --price {name}=IN/OUT, for a million tokens",
                "--max-cost 需要每个模型的价格：请加上 --price {name}=输入/输出（每百万 token）"
            ));
        }
        Ok(())
    }
}

/// Plans what only a match has: its sittings, its scoring and who meets whom.
fn plan_play(plan: &mut Plan, play: &PlayArgs, earlier: Option<&Plan>) -> Result<(), Message> {
    plan.hands = play.hands.map(usize::from).or(earlier.map(|earlier| earlier.hands)).unwrap_or(1);
    let is_paid_poker = plan.has_models() && plan.has_all_ins();
    let (all_in_equity, aivat) = match earlier {
        Some(earlier) => (earlier.all_in_equity, earlier.aivat && play.all_in_equity != Some(false)),
        None => (is_paid_poker, is_paid_poker && play.all_in_equity.is_none()),
    };
    plan.aivat = play.aivat.unwrap_or(aivat);
    plan.all_in_equity = play.all_in_equity.unwrap_or(all_in_equity || plan.aivat);
    refuse_unused_flag(
        "--against",
        !play.against.is_empty() && plan.is_solo(),
        Words("a game with opponents", "有对手的游戏"),
    )?;
    let find = |name: &String| {
        let is_meant = |&index: &usize| {
            is_called(&plan.players[index], name)
                || earlier
                    .and_then(|earlier| earlier.players.get(index))
                    .is_some_and(|player| is_called(player, name))
        };
        (0..plan.players.len()).find(is_meant).ok_or_else(|| {
            let name = excerpt(name, 40);
            message!(
                "--against names `{name}`, who is not among the players",
                "--against 指定的 `{name}` 不在选手之中"
            )
        })
    };
    let chosen: Vec<usize> = match play.against.as_slice() {
        [] => (earlier.map_or(0, |earlier| earlier.players.len())..plan.players.len()).collect(),
        names => names.iter().map(find).collect::<Result<_, _>>()?,
    };
    plan.keep_pairings_of(&chosen);
    Ok(())
}

fn contestant<G: Playable>(text: &str, entrant: &Entrant) -> Result<Contestant, Message> {
    let (name, source) = split_name(text);
    let contestant = Contestant::new::<G>(&translate_player(source), entrant);
    let Some(name) = name else { return Ok(contestant) };
    if name.is_empty() || excerpt(name, MAX_NAME_CHARS) != name {
        return Err(message!(
            "a player's name has 1 to {MAX_NAME_CHARS} printable characters, as in gpt=llm:a",
            "选手的名字应为 1 至 {MAX_NAME_CHARS} 个可见字符，如 gpt=llm:a"
        ));
    }
    if bot_name::<G>(name).is_ok() || normalize(name) == TRAINED {
        return Err(message!(
            "`{name}` is a bot's name; choose another",
            "`{name}` 是机器人的名字，请换一个"
        ));
    }
    Ok(contestant.named(name))
}

fn bare_name(name: &str) -> String {
    normalize(&translate_player(name)).trim_start_matches("llm:").trim().into()
}

/// A flag may name a player by the name that it was given, or as the command line asks for it.
fn is_called(player: &Contestant, name: &str) -> bool {
    [&player.name, player.source()].into_iter().any(|known| bare_name(known) == bare_name(name))
}

fn read_template(path: &Path) -> Result<Template, Message> {
    Lines::open(path)?
        .into_text(MAX_TEMPLATE_KIB)
        .and_then(Template::try_from)
        .map_err(|why| why.in_file(path))
}
