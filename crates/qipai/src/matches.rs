//! `qipai match`: runs the arena, and prints its report.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};
use qipai_arena::{Match, Report};
use qipai_catalog::Job;
use qipai_engine::{Lang, Line, Playable, Random, SecureDice, Tone, message, tr};
use serde_json::{Value, json};

use crate::app::{App, INTERRUPTED, Outcome, Stop, open_table};
use crate::args::MatchArgs;
use crate::{console, costs};

static STOP: AtomicBool = AtomicBool::new(false);

pub(crate) struct Compare<'a> {
    pub(crate) app: &'a App,
    pub(crate) args: &'a MatchArgs,
}

impl Job for Compare<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let (args, lang) = (self.args, self.app.lang);
        let table = open_table::<G>(&args.table.rules, None)?;
        if args.players.len() == 1 && table.game().seats() > 1 {
            return Err(Stop::Usage(message!("a match needs two players", "比赛至少需要两位选手")));
        }
        let entrants = args.players.iter().map(|name| self.app.roster().player::<G>(name, &args.fallback));
        let entrants = entrants.collect::<Result<_, _>>().map_err(Stop::Usage)?;
        let seed = args.seed.map_or_else(|| SecureDice::new().map(|mut dice| dice.next_u32().into()), Ok)?;
        let threads = args
            .threads
            .map_or_else(|| std::thread::available_parallelism().map_or(1, Into::into), Into::into);

        let stopping = tr!(
            lang,
            "\nFinishing the deals in play. Ctrl-C again to stop now.",
            "\n正在打完进行中的牌局。再按 Ctrl-C 立即停止。"
        );
        let _ = ctrlc::set_handler(move || match STOP.swap(true, Relaxed) {
            true => std::process::exit(INTERRUPTED.into()),
            false => console::notify(&stopping),
        });
        let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len}  {elapsed} + {eta}");
        let bar = ProgressBar::new(args.deals).with_style(style.unwrap_or(ProgressStyle::default_bar()));
        bar.tick();
        let contest = Match::<G> { setup: table.setup().clone(), entrants, deals: args.deals, seed, threads };
        let report = contest.run(&|finished| bar.set_position(finished), &STOP);
        bar.finish_and_clear();

        let report = report?;
        match args.json {
            true => console::print_json(&to_json(&report, &args.players, seed))?,
            false => console::show(to_lines::<G>(&report, &args.players, seed, lang))?,
        }
        if report.deals < args.deals { Err(Stop::Interrupted) } else { Ok(()) }
    }
}

fn to_json(report: &Report, names: &[String], seed: u64) -> Value {
    let players = names.iter().zip(&report.players).map(|(name, standing)| {
        let account = &standing.account;
        let mut player = json!({
            "name": name,
            "mean": standing.mean,
            "ci95": standing.ci95,
            "win_rate": standing.win_rate,
            "draw_rate": standing.draw_rate,
            "fallbacks": account.fallback_count(),
        });
        if account.moves > 0 {
            (player["fallback_causes"], player["usage"]) = (json!(account.fallbacks), json!(account.usage));
        }
        player
    });
    json!({
        "deals": report.deals,
        "games": report.games,
        "moves": report.moves,
        "thrown_in": report.thrown_in,
        "seed": seed,
        "verdict": report.verdict,
        "players": players.collect::<Vec<_>>(),
    })
}

fn to_lines<G: Playable>(report: &Report, names: &[String], seed: u64, lang: Lang) -> Vec<Line> {
    let Report { deals, games, .. } = report;
    let (game, unit) = (G::NAME.get(lang), G::UNIT.get(lang));
    let digits = 3 + usize::from(G::DECIMALS > 0);
    let heads = [
        String::new(),
        tr!(lang, "{unit} a game", "每局{unit}"),
        tr!(lang, "95% interval", "95% 区间"),
        tr!(lang, "won", "胜率"),
        tr!(lang, "level", "平局"),
    ];
    let rows = names.iter().zip(&report.players).map(|(name, standing)| {
        let interval = standing.ci95.map_or("-".into(), |[low, high]| {
            tr!(lang, "{low:+.digits$} to {high:+.digits$}", "{low:+.digits$} 至 {high:+.digits$}")
        });
        let figures = [
            format!("{:+.digits$}", standing.mean),
            interval,
            format!("{:.1}%", 100.0 * standing.win_rate),
            format!("{:.1}%", 100.0 * standing.draw_rate),
        ];
        [Line::new(Tone::Strong, name)].into_iter().chain(figures.map(Line::plain)).collect()
    });
    let heads = heads.map(|head| Line::new(Tone::Faint, head)).to_vec();

    let mut lines = vec![Line::plain(tr!(
        lang,
        "{game}: {deals} deals, {games} games, seed {seed}",
        "{game}：{deals} 副牌，{games} 局，种子 {seed}"
    ))];
    lines.extend(Line::columns([heads].into_iter().chain(rows).collect(), |column| column > 0));
    lines.extend((names.len() > 1).then(|| match report.verdict {
        Some(best) => Line::new(
            Tone::Good,
            tr!(lang, "{} is ahead, at 95% confidence.", "{} 领先（置信度 95%）。", names[best]),
        ),
        None => {
            Line::plain(tr!(lang, "Undecided: the difference could be luck.", "尚无结论：差距可能只是运气。"))
        }
    }));
    if report.thrown_in > 0 {
        lines.push(Line::plain(tr!(
            lang,
            "{} games were thrown in, and scored 0.",
            "有 {} 局流局，计 0 分。",
            report.thrown_in
        )));
    }
    lines.extend(costs::table(
        names.iter().zip(report.players.iter().map(|standing| &standing.account)),
        lang,
    ));
    if report.players.iter().any(|standing| standing.account.fallback_count() > 0) {
        lines.push(Line::new(
            Tone::Bad,
            tr!(
                lang,
                "These scores include moves that a bot made for a model.",
                "以上成绩包含机器人替模型代打的步数。"
            ),
        ));
    }
    lines
}
