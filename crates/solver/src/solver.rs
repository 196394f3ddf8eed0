//! Runs iterations until the strategy is good enough, and measures exactly how good it is.

use std::ops::ControlFlow;
use std::sync::{Mutex, OnceLock};

use qipai_engine::{Message, message};

use crate::decision::{Discount, Mode};
use crate::lanes::{Lanes, flat};
use crate::pass::{Arrivals, Pass, Scratch};
use crate::plan::Plan;
use crate::spot::Spot;
use crate::tables::{Precision, Tables};
use crate::tree::{Tree, payoff_unit};

/// Measuring costs most of an iteration, so it is done only when the target may have been met, or this much later.
const MAX_UNMEASURED: u32 = 25;

/// When to stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The exploitability to get under, as a share of the pot.
    pub target: f64,
    /// Counts all the iterations, those before a solution was saved too.
    pub max_iterations: u32,
    /// The answer is the same for any number.
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub iterations: u32,
    /// Is present if it was measured at this iteration.
    pub exploitability: Option<f64>,
}

/// A spot and the strategies that have been found for it so far.
pub struct Solver {
    pub(crate) plan: Plan,
    pub(crate) precision: Precision,
    /// By the boards' numbers. Each is locked only by the one thread that is visiting its board.
    pub(crate) tables: Vec<Mutex<Tables>>,
    pub(crate) iterations: u32,
    pub(crate) exploitability: f64,
    /// The total weight of the pairs of hands that can be dealt together.
    pub(crate) deals: f64,
    /// These need a whole pass, so they are kept until the next iteration.
    pub(crate) values: OnceLock<[f64; 2]>,
    pub(crate) first_street_values: [OnceLock<Vec<Lanes>>; 2],
}

impl Default for Goal {
    fn default() -> Goal {
        Goal { target: 0.005, max_iterations: 2000, threads: 1 }
    }
}

impl Goal {
    pub fn check(&self) -> Result<(), Message> {
        if !(0.0..=1.0).contains(&self.target) {
            return Err(message!(
                "the target must be from 0% to 100% of the pot",
                "目标应在底池的 0% 到 100% 之间"
            ));
        }
        Ok(())
    }
}

impl Discount {
    /// DCFR+ (Xu and others, 2024) with α = 1.5 and γ = 4, at an iteration that counts from 1.
    fn at(iteration: u32) -> Discount {
        let done = f64::from(iteration - 1);
        let grown = done * done.sqrt();
        let kept = libm::pow(done / (done + 1.0), 4.0);
        // Multiples of the golden ratio spread evenly over any run of iterations.
        let dither = iteration.wrapping_mul(0x9e37_79b9);
        Discount { regrets: (grown / (grown + 1.0)) as f32, weight: (1.0 - kept) as f32, dither }
    }
}

impl Solver {
    /// Takes [`Plan::bytes`] of memory. Until it is run, every move is as likely as any other.
    pub fn new(plan: Plan, precision: Precision) -> Solver {
        let tables = plan
            .board
            .descendants()
            .into_iter()
            .map(|board| Tables::new(board, plan.street_of(board), precision));
        let tables = tables.collect();
        Solver::with_tables(plan, precision, tables)
    }

    pub(crate) fn with_tables(plan: Plan, precision: Precision, mut tables: Vec<Tables>) -> Solver {
        for next in 1..tables.len() {
            let (earlier, later) = tables.split_at_mut(next);
            earlier[next - 1].look_ahead_to(&later[0]);
        }
        let tables = tables.into_iter().map(Mutex::new).collect();
        let deals = plan.board.deals();
        Solver {
            plan,
            precision,
            tables,
            iterations: 0,
            exploitability: f64::INFINITY,
            deals,
            values: OnceLock::new(),
            first_street_values: Default::default(),
        }
    }

    pub fn spot(&self) -> &Spot {
        &self.plan.spot
    }

    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// The mean of what the two players would gain by a best response within the tree and the locks, as a share of the
    /// pot. It is infinite until the solver has been run.
    pub fn exploitability(&self) -> f64 {
        self.exploitability
    }

    /// Each player's expected chips from the start of the spot. They add up to the pot, less the expected rake.
    pub fn values(&self) -> [f64; 2] {
        *self.values.get_or_init(|| self.measure_values(false, &mut Scratch::default()))
    }

    /// Iterates until the goal is met, or `watch` breaks off. It is called after every iteration. Either way, the
    /// exploitability is that of the strategies as they are left.
    pub fn run(
        &mut self,
        goal: Goal,
        mut watch: impl FnMut(Progress) -> ControlFlow<()> + Send,
    ) -> Result<(), Message> {
        goal.check()?;
        // Threads share out the first cards to fall, of which a river has none.
        let threads = goal.threads.min(self.plan.board.branches.len());
        if threads < 2 {
            self.iterate(goal, false, &mut watch);
            return Ok(());
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(Message::system)?;
        pool.install(|| self.iterate(goal, true, &mut watch));
        Ok(())
    }

    fn iterate(
        &mut self,
        goal: Goal,
        is_parallel: bool,
        watch: &mut impl FnMut(Progress) -> ControlFlow<()>,
    ) {
        let scratch = &mut Scratch::default();
        let mut due = self.next_measurement(goal);
        let mut is_measured = self.iterations > 0;
        while self.exploitability >= goal.target && self.iterations < goal.max_iterations {
            self.iterations += 1;
            self.values = OnceLock::new();
            self.first_street_values = Default::default();
            let mode = Mode::Train(Discount::at(self.iterations));
            for player in 0..2 {
                self.root_value(player, mode, is_parallel, scratch);
            }
            is_measured = self.iterations >= due;
            if is_measured {
                self.measure(is_parallel, scratch);
                due = self.next_measurement(goal);
            }
            let exploitability = is_measured.then_some(self.exploitability);
            if watch(Progress { iterations: self.iterations, exploitability }).is_break() {
                break;
            }
        }
        if !is_measured {
            self.measure(is_parallel, scratch);
        }
    }

    /// The exploitability seldom falls faster than the square of the iterations, which says when to look again.
    fn next_measurement(&self, goal: Goal) -> u32 {
        if self.iterations == 0 {
            return 10;
        }
        let growth = (self.exploitability / goal.target).sqrt() - 1.0;
        let wait = (growth * f64::from(self.iterations)).ceil() as u32;
        self.iterations.saturating_add(wait.clamp(4, MAX_UNMEASURED))
    }

    fn measure(&mut self, is_parallel: bool, scratch: &mut Scratch) {
        let pot = self.plan.spot.pot as f64;
        let best: f64 =
            (0..2).map(|player| self.root_value(player, Mode::BestResponse, is_parallel, scratch)).sum();
        // Without rake the game is zero-sum, so the strategies' own values need not be found.
        let solved = match self.plan.spot.rake.share {
            0.0 => pot,
            _ => self.values.get_or_init(|| self.measure_values(is_parallel, scratch)).iter().sum(),
        };
        // Rounding may take it below 0. Unlike `max`, `clamp` would not pass NaN off as a perfect solution.
        self.exploitability = ((best - solved) / 2.0 / pot).clamp(0.0, f64::INFINITY);
    }

    fn measure_values(&self, is_parallel: bool, scratch: &mut Scratch) -> [f64; 2] {
        let first = self.root_value(0, Mode::Average, is_parallel, scratch);
        match self.plan.spot.rake.share {
            0.0 => [first, self.plan.spot.pot as f64 - first],
            _ => [first, self.root_value(1, Mode::Average, is_parallel, scratch)],
        }
    }

    /// Makes one pass over the whole tree, and returns what the player wins on the average deal.
    fn root_value(&self, player: usize, mode: Mode, is_parallel: bool, scratch: &mut Scratch) -> f64 {
        let Plan { tree, board, spot, .. } = &self.plan;
        let pass = Pass { is_parallel, ..self.pass(tree, 0, player, mode) };
        let arrivals = Arrivals { rows: &board.weights[1 - player], starts: &[0] };
        pass.visit(0, &tree.streets[0].groups[0], board, arrivals, scratch);
        let weighted = flat(&board.weights[player]).iter().zip(flat(&scratch.rows));
        let sum: f64 = weighted.map(|(&weight, &value)| f64::from(weight) * f64::from(value)).sum();
        sum / self.deals * payoff_unit(spot) / f64::from(pass.scale)
    }

    /// A pass over a tree from one of its streets on, on one thread.
    pub(crate) fn pass<'a>(&'a self, tree: &'a Tree, depth: usize, player: usize, mode: Mode) -> Pass<'a> {
        // This keeps every value near 1 or below, where 16 bits can hold its regrets.
        let scale = 1.0 / flat(&self.plan.board.weights[1 - player]).iter().sum::<f32>();
        Pass {
            streets: &tree.streets[depth..],
            tables: &self.tables,
            locks: &self.plan.locks,
            player,
            mode,
            scale,
            is_parallel: false,
        }
    }
}
