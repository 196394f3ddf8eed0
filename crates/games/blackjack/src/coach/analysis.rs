//! One choice of play or of insurance: what each action is worth, and why.

use qipai_engine::{Lang, Message, message, percent, tr};
use qipai_parts::{Bar, Block};

use super::words::{imperative, name, position};
use crate::rules::{Action, Phase, View};
use crate::values::{Calculator, Chart};
use crate::views::text::action_words;

/// A dealer who busts at least this often has a weak upcard, which in a fresh shoe is a 2 to 6.
const WEAK_DEALER_BUSTS: f64 = 0.31;

/// Values within this many initial bets of each other are rivals.
const CLOSE_MARGIN: f64 = 0.05;

/// The values and chances behind one decision.
pub(super) struct Analysis<'a> {
    view: &'a View,
    calculator: Calculator,
    /// Each legal action with its expected profit, best first.
    pub(super) values: Vec<(Action, f64)>,
    player_busts: f64,
    dealer_busts: f64,
    /// The chart is filled in only on demand, since it costs far more than the values.
    chart: Chart,
}

impl<'a> Analysis<'a> {
    pub(super) fn new(view: &'a View) -> Analysis<'a> {
        let mut calculator = Calculator::new(view.options());
        let mut values = match view.phase {
            Phase::Insurance => vec![(Action::Decline, 0.0), (Action::Insure, Calculator::insurance(view))],
            _ => calculator.values(view).to_vec(),
        };
        values.sort_by(|one, other| other.1.total_cmp(&one.1));
        let player_busts = calculator.player_busts(view);
        let dealer_busts = calculator.dealer_busts(view);
        Analysis { view, calculator, values, player_busts, dealer_busts, chart: Chart::default() }
    }

    fn best_with_value(&self) -> (Action, f64) {
        self.values.first().copied().unwrap_or((Action::Stand, 0.0))
    }

    pub(super) fn best(&self) -> Action {
        self.best_with_value().0
    }

    /// How many initial bets `played` gives up against the best action, or `None` if it is not legal.
    pub(super) fn loss(&self, played: Action) -> Option<f64> {
        self.values
            .iter()
            .find(|&&(action, _)| action == played)
            .map(|(_, value)| self.best_with_value().1 - value)
    }

    /// The expected profit from here with the best play.
    pub(super) fn prospects(&mut self) -> f64 {
        // The values of insurance leave out the hand itself, so its value is added.
        let hand =
            if self.view.phase == Phase::Insurance { self.calculator.dealt_edge(self.view) } else { 0.0 };
        hand + self.best_with_value().1
    }

    pub(super) fn chart_action(&mut self) -> Action {
        match self.view.phase {
            Phase::Insurance => Action::Decline,
            _ => self.chart.look_up(self.view, &mut self.calculator),
        }
    }

    /// One sentence that gives the best action and the reason for it.
    pub(super) fn advice_text(&self) -> Message {
        // A runner-up is named as the rival only when it is close. Otherwise the reason is about whether to draw.
        let is_close = |&&(_, value): &&(Action, f64)| self.best_with_value().1 - value < CLOSE_MARGIN;
        let runner_up = self.values.get(1).filter(is_close).map(|&(action, _)| action);
        Message::new(|lang| {
            tr!(lang, "{}: {}.", "{}：{}。", imperative(self.best(), lang), self.why(runner_up, lang))
        })
    }

    /// Says why `played` was right, or what was better.
    pub(super) fn reason(&mut self, played: Action) -> Message {
        let (best, value) = self.best_with_value();
        if played == best {
            return self.advice_text();
        }
        let played_value = value - self.loss(played).unwrap_or(0.0);
        let by_chart = played == self.chart_action();
        Message::new(|lang| {
            let better = imperative(best, lang);
            let worse = action_words(played, lang);
            if by_chart {
                return tr!(
                    lang,
                    "That is the chart's move. Counting the cards that are left, “{}” does better: {value:+.4} against {played_value:+.4}.",
                    "这是基本策略表的打法。按剩余的牌算，{}更好（{value:+.4} 比 {played_value:+.4}）。",
                    action_words(best, lang)
                );
            }
            tr!(
                lang,
                "{better}: {}. Expected profit: {value:+.3} bets, against {played_value:+.3} for “{worse}”.",
                "应{better}：{}。期望收益 {value:+.3} 注，{worse}是 {played_value:+.3} 注。",
                self.why(Some(played), lang)
            )
        })
    }

    /// The contents of the coach's advice panel.
    pub(super) fn blocks(&mut self) -> Vec<Block> {
        let view = self.view;
        let best = self.best();
        let chart = self.chart_action();
        let bar = |&(action, value): &(Action, f64)| Bar {
            label: name(action),
            figure: Message::raw(format!("{value:+.3}")),
            // A bar runs from losing one bet to winning one.
            length: Some((0.5 + value / 2.0).clamp(0.0, 1.0)),
            detail: None,
            is_best: action == best,
        };
        let share = |share| Message::raw(percent(share));
        let facts = match view.phase {
            Phase::Insurance => vec![
                (message!("Dealer has blackjack", "庄家是黑杰克"), Message::raw(self.ten_percent())),
                (message!("Needed to break even", "保本所需"), Message::raw("33.3%")),
            ],
            _ => vec![
                (message!("Hand", "牌面"), position(view)),
                (message!("A hit busts", "要牌爆牌率"), share(self.player_busts)),
                (message!("The dealer busts", "庄家爆牌率"), share(self.dealer_busts)),
            ],
        };
        let deviation = self.loss(chart).filter(|_| chart != best).map(|gain| {
            Block::Text(Message::new(|lang| {
                tr!(
                    lang,
                    "The chart says {}. With these very cards, the advice gains {gain:.4} of a bet on it. Either counts as right.",
                    "基本策略表是{}。按实际的牌算，照建议打多赚 {gain:.4} 注。两种都算对。",
                    action_words(chart, lang)
                )
            }))
        });
        let note = message!(
            "Expected profit in initial bets, exact for the cards that are left.",
            "数字是期望收益（以初始注计），按剩余的牌精确计算。"
        );
        let mut blocks = vec![Block::Bars(self.values.iter().map(bar).collect()), Block::Facts(facts)];
        blocks.extend(deviation);
        blocks.push(Block::Note(note));
        blocks
    }

    fn ten_percent(&self) -> String {
        format!("{:.1}%", 100.0 * Calculator::ten_share(self.view))
    }

    /// Why the best action beats `rival`.
    fn why(&self, rival: Option<Action>, lang: Lang) -> String {
        let (best, value) = self.best_with_value();
        let hand = self.view.hand().value();
        let total = hand.total();
        let pair = self.view.hand().pair();
        let you = percent(self.player_busts);
        let dealer = percent(self.dealer_busts);
        let tens = self.ten_percent();
        let is_weak = self.dealer_busts >= WEAK_DEALER_BUSTS;
        match (best, rival) {
            (Action::Insure, _) => tr!(
                lang,
                "{tens} of the unseen cards are tens, over the third that it needs",
                "未见的牌里 10 点牌占 {tens}，超过了保本所需的三分之一"
            ),
            (Action::Decline, _) => tr!(
                lang,
                "{tens} of the unseen cards are tens, and it pays only above a third",
                "未见的牌里 10 点牌占 {tens}，超过三分之一才划算"
            ),
            (Action::Surrender, _) => {
                tr!(lang, "playing on loses more than half the bet", "继续打平均要输掉半注以上")
            }
            (Action::Split, _) if pair == Some(1) => {
                tr!(lang, "each ace starts a hand at 11", "每张 A 都从 11 点起步")
            }
            (Action::Split, _) if is_weak && value > 0.0 => tr!(
                lang,
                "it puts a second bet against a dealer who busts {dealer} of the time",
                "庄家有 {dealer} 会爆牌，值得多下一注"
            ),
            (Action::Split, _) => tr!(
                lang,
                "two hands that start from {} do better than one {total}",
                "两手各从 {} 点起步，好过一手 {total} 点",
                total / 2
            ),
            (Action::Double, _) if is_weak => tr!(
                lang,
                "you are the favourite with one card, and the dealer busts {dealer} of the time",
                "只拿一张也占优，庄家还有 {dealer} 会爆牌"
            ),
            (Action::Double, _) => tr!(
                lang,
                "one card on {total} makes you the favourite, so stake more",
                "{total} 点再拿一张就占优，值得多押"
            ),
            (_, Some(Action::Surrender)) if value > 0.0 => {
                tr!(lang, "you are the favourite", "这手牌是你占优")
            }
            (_, Some(Action::Surrender)) => {
                tr!(lang, "playing on loses less than half the bet", "继续打平均输不到半注")
            }
            (Action::Stand, Some(Action::Split)) => {
                tr!(lang, "{total} is worth more than two new hands", "现成的 {total} 点好过重新打两手")
            }
            (_, Some(Action::Split)) => {
                tr!(lang, "a split would put a second bet on a weak start", "分牌只是在不好的起手上再押一注")
            }
            (Action::Hit, Some(Action::Double)) if self.player_busts == 0.0 => tr!(
                lang,
                "one card is not enough for twice the stake, and a hit lets you draw again",
                "只拿一张不值得押双倍，要牌还能接着要"
            ),
            (Action::Hit, _) if self.player_busts == 0.0 => {
                tr!(
                    lang,
                    "no card can bust you, and {total} is too little",
                    "再拿一张不会爆，{total} 点还不够"
                )
            }
            (Action::Hit, _) if total > 16 => {
                tr!(lang, "{total} is too little against these cards", "按剩下的牌，{total} 点不够")
            }
            (Action::Hit, _) => tr!(
                lang,
                "{total} wins only if the dealer busts ({dealer}), so risk the bust ({you})",
                "{total} 点只能等庄家爆牌（{dealer}），不如冒爆牌的风险（{you}）"
            ),
            _ if hand.is_soft() => {
                tr!(lang, "another card is unlikely to improve on {total}", "{total} 点再要牌很难更好")
            }
            _ if total > 16 => tr!(lang, "a hit busts {you} of the time", "再要牌有 {you} 会爆"),
            _ => tr!(
                lang,
                "a hit busts {you} of the time, so let the dealer risk it ({dealer})",
                "要牌有 {you} 会爆，不如等庄家爆牌（{dealer}）"
            ),
        }
    }
}
