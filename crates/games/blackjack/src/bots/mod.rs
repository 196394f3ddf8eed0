//! The built-in players: a rule of thumb (`easy`), basic strategy (`medium`), and exact play that counts
//! every card (`hard`).

use qipai_engine::{Decision, InfoState, Player, RandomPlayer, Rng};
use qipai_parts::Bots;

use crate::rules::{Action, Blackjack, CHIP, Phase, View};
use crate::values::{Calculator, Chart};

impl Bots for Blackjack {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(RandomPlayer::default()),
            "easy" => Box::new(Bot::new(Level::Beginner)),
            "medium" => Box::new(Bot::new(Level::Chart)),
            "hard" => Box::new(Bot::new(Level::Exact)),
            _ => return None,
        })
    }

    fn hints(info: &InfoState<'_, Self>, _: &mut Rng) -> Vec<Action> {
        if info.view.phase != Phase::Playing {
            return vec![Bot::new(Level::Exact).choose(&info.view)];
        }
        let mut values = Calculator::new(info.view.options()).values(&info.view);
        values.sort_by(|one, other| other.1.total_cmp(&one.1));
        values.into_iter().map(|(action, _)| action).collect()
    }
}

#[derive(Clone, Copy)]
enum Level {
    Beginner,
    Chart,
    Exact,
}

struct Bot {
    level: Level,
    /// This saves time, and never changes a choice.
    cache: Option<(Calculator, Chart)>,
}

impl Bot {
    fn new(level: Level) -> Bot {
        Bot { level, cache: None }
    }

    fn choose(&mut self, view: &View) -> Action {
        // The cache is dropped when the bot meets a table with other options.
        self.cache.take_if(|(calculator, _)| calculator.options() != view.options());
        let (calculator, chart) =
            self.cache.get_or_insert_with(|| (Calculator::new(view.options()), Chart::default()));
        let insure = |wanted| if wanted { Action::Insure } else { Action::Decline };
        match (view.phase, self.level) {
            (Phase::Betting, Level::Exact) if !view.dealer.is_empty() => {
                kelly_bet(view, calculator.dealt_edge(view))
            }
            (Phase::Betting, _) => Action::Bet(view.options().min_bet),
            (Phase::Insurance, Level::Beginner) => insure(view.hand().value().total() >= 20),
            (Phase::Insurance, Level::Chart) => Action::Decline,
            (Phase::Insurance, Level::Exact) => insure(Calculator::insurance(view) > 0.0),
            (_, Level::Beginner) => beginner(view),
            (_, Level::Chart) => chart.look_up(view, calculator),
            (_, Level::Exact) => calculator.best(view),
        }
    }
}

impl Player<Blackjack> for Bot {
    fn decide(&mut self, info: &InfoState<'_, Blackjack>, _: &mut Rng) -> Decision<Blackjack> {
        Decision::plain(self.choose(&info.view))
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

/// A rule of thumb that never looks at the dealer's card.
fn beginner(view: &View) -> Action {
    let hand = view.hand();
    match hand.value().total() {
        _ if hand.pair() == Some(1) && view.check_action(Action::Split).is_ok() => Action::Split,
        11 if view.check_action(Action::Double).is_ok() => Action::Double,
        ..16 => Action::Hit,
        _ => Action::Stand,
    }
}

/// The Kelly criterion: it stakes the share of the bankroll that is the edge divided by the odds, within the
/// table's limits.
pub(crate) fn kelly_bet(view: &View, edge: f64) -> Action {
    let (min, max) = view.setup.bet_range();
    let chips = view.free_chips().map_or(max, |purse| purse / CHIP) as f64;
    let share = edge * CHIP as f64 / view.options().win_pays as f64;
    Action::Bet(((chips * share) as i64).clamp(min, max))
}
