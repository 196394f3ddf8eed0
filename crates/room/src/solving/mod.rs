//! The solves of the solver's page. Each person keeps one. They run one at a time and at the lowest priority, within
//! the memory that the room sets aside for them.

mod background;
mod pipes;
mod solve;
mod text;

use std::collections::HashMap;
use std::io::BufReader;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Body;
use qipai_engine::{Lang, Message, message};
use qipai_files::available_memory;
use qipai_holdem::hand_strength;
use qipai_holdem::solver::{Report, SpotText, check_memory, memory_text, read_goal, read_line};
use qipai_session::{Error, OWNER, PersonId, Result, secret};
use qipai_solver::{Goal, SavedSolution, Solver};
use serde::Serialize;
use tokio::sync::{OwnedMutexGuard, Semaphore};
use ts_rs::TS;

use self::background::{Background, in_background, solver_threads};
use self::solve::{Measurement, Solve, SolveStatus};
pub(crate) use self::text::RangeGrid;
use crate::limits::{Limits, MAX_SOLUTION_FILE, MAX_SOLUTIONS, SOLUTION_UPLOAD_TIME};

pub(crate) struct Solves {
    limits: Limits,
    /// The bytes of all solutions together.
    memory: u64,
    threads: usize,
    by_person: Mutex<HashMap<PersonId, Arc<Solve>>>,
    /// A tree is built under this lock, since that takes memory before its size is known. It stays held until the solve
    /// is listed, so that two solves cannot be promised the same memory.
    planning: Arc<tokio::sync::Mutex<()>>,
    /// Its one permit is the turn to run.
    turn: Arc<Semaphore>,
}

#[derive(Serialize, TS)]
pub(crate) struct SolverState {
    solve: Option<SolveStatus>,
    /// The largest solution that can be downloaded or opened.
    max_file_bytes: u64,
}

/// What a spot needs, and whether this person may have it now.
#[derive(Serialize, TS)]
pub(crate) struct SpotNeeds {
    bytes: u64,
    limit: u64,
    refusal: Option<String>,
}

/// The memory that one person's next solution may take.
#[derive(Clone, Copy)]
struct Allowance {
    limit: u64,
    /// What other people's solutions leave.
    free: u64,
}

impl Allowance {
    fn check(self, bytes: u64) -> Result {
        check_memory(bytes, self.limit).map_err(Error::invalid)?;
        if bytes > self.free {
            let [needed, free] = [bytes, self.free].map(memory_text);
            return Err(Error::busy(message!(
                "this tree needs {needed} of memory, and other people's solutions leave {free}; try again later, or with fewer sizes",
                "这棵博弈树需要 {needed} 内存，而其他人的求解结果只留下 {free}；请稍后再试，或减少尺度"
            )));
        }
        Ok(())
    }
}

impl Solves {
    pub(crate) fn new(limits: &Limits, cores: usize) -> Solves {
        Solves {
            limits: limits.clone(),
            memory: limits.solver_memory.unwrap_or_else(|| available_memory() / 2),
            threads: solver_threads(cores),
            by_person: Mutex::default(),
            planning: Arc::default(),
            turn: Arc::new(Semaphore::new(1)),
        }
    }

    fn all(&self) -> MutexGuard<'_, HashMap<PersonId, Arc<Solve>>> {
        self.by_person.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Finding a solve counts as using it.
    fn find(&self, person: PersonId) -> Option<Arc<Solve>> {
        self.all().get(&person).cloned().inspect(|solve| solve.mark_used())
    }

    fn get(&self, person: PersonId) -> Result<Arc<Solve>> {
        self.find(person).ok_or_else(|| {
            Error::not_found(message!(
                "the room holds no solution of yours; solve the spot again",
                "房间里没有你的求解结果，请重新求解"
            ))
        })
    }

    /// Waits for the right to plan. Members together get only half of the memory, so the owner always has some.
    async fn plan_for(&self, person: PersonId) -> (OwnedMutexGuard<()>, Allowance) {
        let planning = Arc::clone(&self.planning).lock_owned().await;
        let all = self.all();
        let others = || all.iter().filter(|(other, _)| **other != person);
        let mut limit = self.memory;
        let mut free = self.memory.saturating_sub(others().map(|(_, solve)| solve.bytes).sum());
        if person != OWNER {
            let of_members = others().filter(|(other, _)| **other != OWNER).map(|(_, solve)| solve.bytes);
            limit = self.limits.member_solver_memory.min(self.memory / 2);
            free = free.min((self.memory / 2).saturating_sub(of_members.sum()));
            if others().count() >= MAX_SOLUTIONS {
                free = 0;
            }
        }
        (planning, Allowance { limit, free })
    }

    pub(crate) async fn needs(&self, person: PersonId, spot: SpotText, lang: Lang) -> Result<SpotNeeds> {
        let (planning, allowance) = self.plan_for(person).await;
        let measure = move || {
            let _planning = planning;
            spot.read().map(|(plan, goal)| plan.bytes(plan.precision_for(goal.target)))
        };
        let bytes = in_background(measure).await?.map_err(Error::invalid)?;
        let refusal = allowance.check(bytes).err().map(|error| error.message.get(lang).into());
        Ok(SpotNeeds { bytes, limit: allowance.limit, refusal })
    }

    /// Takes the place of the person's earlier solve, unless that has this id or the spot is refused.
    pub(crate) async fn start(&self, person: PersonId, id: String, spot: SpotText) -> Result {
        let (planning, allowance) = self.plan_for(person).await;
        if self.find(person).is_some_and(|solve| solve.id == id) {
            return Ok(());
        }
        let text = spot.clone();
        let plan = move || -> Result<_> {
            let (plan, goal) = text.read().map_err(Error::invalid)?;
            let precision = plan.precision_for(goal.target);
            allowance.check(plan.bytes(precision))?;
            Ok((planning, plan, goal, precision))
        };
        let (_planning, plan, goal, precision) = in_background(plan).await??;
        let bytes = plan.bytes(precision);
        // The memory is taken at the first run, by when a run that this one replaces has ended.
        let solver = Background::new(move || Solver::new(plan, precision))?;
        let solve = Solve::new(id, spot, bytes, solver, None);
        self.discard(person);
        self.run(person, &solve, goal);
        self.all().insert(person, solve);
        Ok(())
    }

    fn run(&self, person: PersonId, solve: &Arc<Solve>, goal: Goal) {
        let time_limit = (person != OWNER).then_some(self.limits.member_solve_time);
        solve.start(Goal { threads: self.threads, ..goal }, &self.turn, time_limit);
    }

    /// Goes on from where the solve ended, towards a target in percent of the pot.
    pub(crate) fn resume(&self, person: PersonId, target: &str) -> Result {
        let solve = self.get(person)?;
        let mut goal = read_goal(target, None).map_err(Error::invalid)?;
        goal.max_iterations = goal.max_iterations.saturating_add(solve.iterations());
        self.run(person, &solve, goal);
        Ok(())
    }

    pub(crate) fn stop(&self, person: PersonId) -> Result {
        self.get(person).map(|solve| solve.stop())
    }

    pub(crate) fn discard(&self, person: PersonId) {
        if let Some(solve) = self.all().remove(&person) {
            solve.stop();
        }
    }

    pub(crate) fn state(&self, person: PersonId, lang: Lang) -> SolverState {
        let status = |solve: Arc<Solve>| {
            let earlier = |own| {
                self.all().values().filter_map(|other| other.queued_at()).filter(|&at| at < own).count()
            };
            solve.status(solve.queued_at().map_or(0, earlier), lang)
        };
        SolverState { solve: self.find(person).map(status), max_file_bytes: MAX_SOLUTION_FILE }
    }

    /// Returns the [`Report`] after a line, as JSON.
    pub(crate) async fn report(&self, person: PersonId, line: String, lang: Lang) -> Result<Vec<u8>> {
        let solve = self.get(person)?;
        let target = solve.target();
        let report = move |solver: &Solver| {
            let report = Report::of(solver, &read_line(&line, solver.spot())?, lang)?;
            serde_json::to_vec(&report.with_target(solver, target)).map_err(Message::system)
        };
        solve.read(report).await?.map_err(Error::invalid)
    }

    /// Returns the owner's solution as a file, which is written as fast as it is sent.
    pub(crate) fn save(&self) -> Result<Body> {
        let solve = self.get(OWNER)?;
        solve.check_readable()?;
        check_file_size(solve.bytes)?;
        let (body, writer) = pipes::download();
        // Writing fails only when the client has gone.
        tokio::spawn(async move { solve.read(|solver| solver.save(writer)).await });
        Ok(body)
    }

    /// Makes a saved solution the owner's. Their earlier one goes as soon as the file's header is accepted.
    pub(crate) async fn open(&self, file: Body) -> Result {
        let (_planning, allowance) = self.plan_for(OWNER).await;
        // A file is a little longer than its tables, since it starts with the spot.
        let (reader, feed) = pipes::upload(file, 2 * MAX_SOLUTION_FILE);
        let load = async {
            let read_header = move || -> Result<_> {
                let saved =
                    SavedSolution::open(BufReader::new(reader), hand_strength).map_err(Error::invalid)?;
                check_file_size(saved.bytes())?;
                allowance.check(saved.bytes())?;
                Ok(saved)
            };
            let saved = in_background(read_header).await??;
            let bytes = saved.bytes();
            self.discard(OWNER);
            let solver = in_background(|| saved.load()).await?.map_err(Error::invalid)?;
            let spot = text::spot_text(solver.spot());
            let measurement = Measurement::of(&solver);
            let solve = Solve::new(secret(8)?, spot, bytes, Background::new(|| solver)?, Some(measurement));
            self.all().insert(OWNER, solve);
            Ok(())
        };
        // When the time is up the reader finds the file's end, and says that it is cut short.
        tokio::join!(load, tokio::time::timeout(SOLUTION_UPLOAD_TIME, feed)).0
    }

    /// Stops the solves that nobody follows, and drops those that nobody reads or whose person has lost the right to.
    pub(crate) fn sweep(&self, is_member: impl Fn(PersonId) -> bool) {
        self.all().retain(|&person, solve| {
            let unused = solve.unused_for();
            let is_kept = is_member(person) && unused < self.limits.idle_solution;
            if !is_kept || unused >= self.limits.abandoned_solve {
                solve.stop();
            }
            is_kept
        });
    }
}

fn check_file_size(bytes: u64) -> Result {
    if bytes > MAX_SOLUTION_FILE {
        let limit = memory_text(MAX_SOLUTION_FILE);
        return Err(Error::invalid(message!(
            "the page saves and opens solutions of up to {limit}; use `qipai solve` for larger ones",
            "页面最多能保存和打开 {limit} 的求解结果，更大的请用 `qipai solve`"
        )));
    }
    Ok(())
}
