//! `qipai solve`: equilibrium play on a heads-up flop, turn or river.

mod args;
mod groups;
mod table;

use std::ops::ControlFlow;

use qipai_engine::{Card, Lang, Message, message, tr};
use qipai_files::available_memory;
use qipai_holdem::solver::{
    Goal, Move, Next, Plan, Precision, Progress, Report, Solver, check_memory, follow_line, memory_text,
    read_goal, read_line,
};
use serde_json::json;

pub(crate) use self::args::SolveArgs;
use self::table::Table;
use crate::app::{App, Outcome, Stop, is_stop_requested, stop_on_ctrl_c};
use crate::{console, solutions};

pub(crate) fn run(app: &App, args: &SolveArgs) -> Outcome {
    let lang = app.lang;
    let mut goal =
        read_goal(args.target.as_deref().unwrap_or_default(), args.iterations).map_err(Stop::Usage)?;
    let Some(mut solver) = prepare(args, lang)? else { return Ok(()) };
    let line = line_to_decision(&args.line, solver.plan())?;

    if args.wants_solving() {
        goal.threads = args.threads.map_or_else(|| solutions::useful_threads(solver.plan()), Into::into);
        solve(&mut solver, goal, lang)?;
    }
    let was_stopped = is_stop_requested();
    // Saving comes first, since whoever reads the output may leave. If it fails, the answer is still shown.
    let saved = args.save.as_deref().map(|path| {
        let spinner = console::spinner(&tr!(lang, "Saving", "正在保存"));
        solutions::save(&solver, path)?;
        drop(spinner);
        console::notify(&tr!(lang, "Saved to {}.", "已保存到 {}。", path.display()));
        Ok::<(), Message>(())
    });

    let report = Report::of(&solver, &line, if args.json { Lang::En } else { lang })?;
    let report = report.with_target(&solver, goal.target);
    let shown = if args.json {
        console::print_json(&json!(report))
    } else {
        let table = Table { report: &report, spot: solver.spot(), lang };
        let mut lines = table.lines(args.by);
        lines.extend(table.shortfall(args, goal.target, was_stopped));
        console::show(lines)
    };
    saved.transpose()?;
    shown?;
    if was_stopped { Err(Stop::Interrupted) } else { Ok(()) }
}

/// Opens the saved solution or sets up the spot, after everything that could fail later has been checked. A dry run ends
/// before any memory is taken, with `None`.
fn prepare(args: &SolveArgs, lang: Lang) -> Outcome<Option<Solver>> {
    if let Some(path) = args.save.as_deref().filter(|_| !args.dry_run) {
        solutions::check_can_save(path)?;
    }
    if let Some(path) = &args.open {
        let saved = solutions::open(path)?;
        announce_memory(saved.bytes(), None, args, lang)?;
        if args.dry_run {
            return Ok(None);
        }
        let _spinner = console::spinner(&tr!(lang, "Opening", "正在打开"));
        return Ok(Some(saved.load().map_err(|problem| problem.in_file(path))?));
    }
    let (plan, goal) = args.spot_text().and_then(|text| text.read()).map_err(Stop::Usage)?;
    line_to_decision(&args.line, &plan)?;
    let precision = args.precision().unwrap_or_else(|| plan.precision_for(goal.target));
    announce_memory(plan.bytes(precision), Some(plan.bytes(Precision::Bits16)), args, lang)?;
    if args.dry_run {
        return Ok(None);
    }
    Ok(Some(Solver::new(plan, precision)))
}

/// Says how much memory the tree needs, or refuses it if that is too much.
fn announce_memory(bytes: u64, bytes_at_16_bits: Option<u64>, args: &SolveArgs, lang: Lang) -> Outcome {
    let limit = args.max_memory().map_err(Stop::Usage)?.unwrap_or_else(available_memory);
    let needed = memory_text(bytes);
    if args.dry_run && args.json {
        console::print_json(&json!({"bytes": bytes, "available_bytes": limit, "fits": bytes <= limit}))?;
    }
    if let Err(refusal) = check_memory(bytes, limit) {
        let smaller = bytes_at_16_bits.filter(|&smaller| smaller <= limit).map(memory_text);
        return Err(Stop::Usage(Message::new(|lang| match &smaller {
            Some(smaller) => tr!(
                lang,
                "{}. With --precision 16 it needs only {smaller}",
                "{}。加上 --precision 16 则只需 {smaller}",
                refusal.get(lang)
            ),
            None => refusal.get(lang).into(),
        })));
    }
    if !args.dry_run {
        // Whoever waits for this line may take it to mean that the solving can now be stopped.
        if args.wants_solving() {
            stop_on_ctrl_c();
        }
        console::notify(&tr!(lang, "The tree needs {needed} of memory.", "博弈树需要 {needed} 内存。"));
    } else if !args.json {
        console::say(&tr!(
            lang,
            "The tree needs {needed} of memory, and {} is available.",
            "博弈树需要 {needed} 内存，可用的有 {}。",
            memory_text(limit)
        ))?;
    }
    Ok(())
}

/// Reads the line to show, which must end at a decision.
fn line_to_decision(text: &str, plan: &Plan) -> Outcome<Vec<Move>> {
    let line = read_line(text, plan.spot()).map_err(Stop::Usage)?;
    let end = &follow_line(plan, &line).map_err(Stop::Usage)?[line.len()];
    let is_blocked = |hand: &[Card; 2]| hand.iter().any(|card| end.board.contains(card));
    let is_all_in = end.put_in[0] == end.stack;
    Err(Stop::Usage(match end.next {
        Next::Decision(player, _) if plan.spot().ranges[player].iter().all(|(hand, _)| is_blocked(hand)) => {
            message!(
                "the cards of this line leave the player to act no hand",
                "这条行动线发的牌使行动的玩家没有可能的手牌"
            )
        }
        Next::Decision(..) => return Ok(line),
        Next::Deal if !is_all_in => message!(
            "this line ends the betting; add the card that falls, such as Qh",
            "这条行动线结束了这一轮下注，请加上发的牌，如 Qh"
        ),
        Next::Deal | Next::Over => message!(
            "this line ends the hand; leave out its last move",
            "这条行动线已结束牌局，请去掉最后一步"
        ),
    }))
}

/// Solves, and shows the progress on a terminal.
fn solve(solver: &mut Solver, goal: Goal, lang: Lang) -> Result<(), Message> {
    let spinner = console::spinner(&tr!(lang, "Solving", "正在求解"));
    let target = table::typed_percent(goal.target);
    let mut measured = Some(solver.exploitability()).filter(|share| share.is_finite());
    solver.run(goal, |Progress { iterations, exploitability }| {
        if is_stop_requested() {
            spinner.set_message(tr!(lang, "Stopping", "正在停止"));
            return ControlFlow::Break(());
        }
        measured = exploitability.or(measured);
        if !spinner.is_hidden() {
            spinner.set_message(match measured.map(|share| 100.0 * share) {
                Some(percent) => tr!(
                    lang,
                    "Iteration {iterations}, exploitability {percent:.2}%, target {target}%",
                    "第 {iterations} 次迭代，可剥削度 {percent:.2}%，目标 {target}%"
                ),
                None => tr!(lang, "Iteration {iterations}", "第 {iterations} 次迭代"),
            });
        }
        ControlFlow::Continue(())
    })
}
