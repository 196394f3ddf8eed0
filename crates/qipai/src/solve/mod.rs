//! `qipai solve`: equilibrium play on a heads-up river.

mod groups;
mod input;
mod report;

use clap::{Args, value_parser};
use qipai_engine::{Message, message, tr};
use qipai_holdem::{Board, Chips, Range, River};

use self::groups::Grouping;
use self::report::Report;
use crate::app::{App, Outcome, Stop};
use crate::console;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct SolveArgs {
    /// The range out of position, which acts first: such as QQ+,AKs,A5s-A2s, 15% or random
    first: String,
    /// The range in position
    second: String,
    /// Five cards, such as Kd9s7c4h2d
    #[arg(long, value_name = "CARDS")]
    board: String,
    /// At the start of the river
    #[arg(long, value_name = "CHIPS", default_value_t = 100)]
    pot: Chips,
    /// The shorter stack at the start of the river [default: 5 pots]
    #[arg(long, value_name = "CHIPS")]
    stack: Option<Chips>,
    /// Shares of the pot, such as 0.5,1 or 50%,100%, or none. All-in is always offered [default: 33%,75%,150%]
    #[arg(long, value_name = "SIZES")]
    bets: Option<String>,
    /// What a raise adds, as shares of the pot after calling [default: 100%]
    #[arg(long, value_name = "SIZES")]
    raises: Option<String>,
    /// The big blind
    #[arg(long, value_name = "CHIPS", default_value_t = 1)]
    least_bet: Chips,
    /// Show the decision after these moves, such as "check, bet 60, raise 200". Their sizes join the tree
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    line: String,
    /// Stop below this exploitability, in percent of the pot
    #[arg(long, value_name = "PERCENT", default_value = "0.5%")]
    target: String,
    /// Stop after this many, even above the target
    #[arg(long, value_name = "N", default_value_t = River::ITERATIONS, value_parser = value_parser!(u32).range(1..=100_000))]
    iterations: u32,
    /// The table's rows [default: class, or made when there are over 40 classes]
    #[arg(long, value_name = "ROWS")]
    by: Option<Grouping>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl SolveArgs {
    fn river(&self) -> Result<River, Message> {
        let ranges = [Range::parse(&self.first)?, Range::parse(&self.second)?];
        let stack = self.stack.unwrap_or(self.pot.saturating_mul(5));
        let usual = River::new(Board::read(&self.board)?, &ranges, self.pot, stack);
        Ok(River {
            bets: self.bets.as_deref().map_or(Ok(usual.bets), input::sizes)?,
            raises: self.raises.as_deref().map_or(Ok(usual.raises), input::sizes)?,
            line: input::line(&self.line, stack)?,
            least_bet: self.least_bet,
            ..usual
        })
    }
}

pub(crate) fn run(app: &App, args: &SolveArgs) -> Outcome {
    let lang = app.lang;
    let river = args.river().map_err(Stop::Usage)?;
    let target = input::percent(&args.target).map_err(Stop::Usage)?;
    // One iteration shows whether the line leaves a decision, before any long wait.
    if river.solve_within(target, 1).map_err(Stop::Usage)?.at(&river.line).is_none() {
        return Err(Stop::Usage(ends_the_hand()));
    }
    let spinner = console::spinner(&tr!(lang, "Solving", "正在求解"));
    let solution = river.solve_within(target, args.iterations).map_err(Stop::Usage)?;
    drop(spinner);

    let node = solution.at(&river.line).ok_or_else(|| Stop::Usage(ends_the_hand()))?;
    let report = Report { river: &river, solution: &solution, node: &node, target };
    Ok(if args.json {
        console::print_json(&report.json())
    } else {
        console::show(report.lines(args.by, lang))
    }?)
}

fn ends_the_hand() -> Message {
    message!("this line ends the hand; leave out its last move", "这条行动线已结束牌局，请去掉最后一步")
}
