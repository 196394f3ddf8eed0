//! One person at a game that offers keys: on a full screen, or by typed lines where there is none.

mod full_screen;
mod keys;
mod saved;
mod typed;

use qipai_engine::{Lang, Turn, grouped, tr};
use qipai_parts::{CoachStyle, Keys, Line, Playable, Tone};

use self::saved::SavedGame;
use crate::app::{App, Outcome, Stop};
use crate::console;
use crate::play::PlayArgs;
use crate::play::person::advice_line;

pub(super) fn run<G: Playable>(app: &App, args: &PlayArgs, keys: &Keys<G::Action>) -> Outcome {
    let (game, notice) = SavedGame::<G>::open(app, args)?;
    let lang = app.lang;
    let names = vec![tr!(lang, "You", "你")];
    let games_left = args.deals.unwrap_or(u64::MAX);
    let mut solo = Solo { game, notice, hint: None, coach: args.coach, games_left, names, lang };
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let outcome = match console::is_interactive() && !is_dumb {
        true => keys::play(&mut solo, keys),
        false => typed::play(&mut solo),
    };
    // After a failed write the record may lack a step, and must not be scored.
    if !matches!(outcome, Err(Stop::Failed(_))) {
        console::notify(&solo.game.leave()?);
    }
    outcome
}

/// What the person asks for, by key or by word.
enum Order<A> {
    Move(A),
    Undo,
    Hint,
    /// Plays the hint that is showing.
    Accept,
    New,
}

struct Solo<'a, G: Playable> {
    game: SavedGame<'a, G>,
    /// The answer to the last order.
    notice: Line,
    /// The hint that is showing, and its place among the hints.
    hint: Option<(usize, G::Action)>,
    /// Present when advice is given unasked.
    coach: Option<CoachStyle>,
    games_left: u64,
    names: Vec<String>,
    lang: Lang,
}

impl<G: Playable> Solo<'_, G> {
    fn is_over(&self) -> bool {
        self.game.table().turn() == Turn::Over
    }

    fn is_done(&self) -> bool {
        self.is_over() && self.games_left == 1
    }

    /// Returns whether the table changed.
    fn obey(&mut self, order: Order<G::Action>) -> Outcome<bool> {
        let lang = self.lang;
        let hint = self.hint.take();
        self.notice = Line::default();
        let refusal = match (order, hint) {
            (Order::Move(action), _) | (Order::Accept, Some((_, action))) => self.game.play(action)?.err(),
            (Order::Accept, None) => return Ok(false),
            (Order::Undo, _) => self.game.undo()?.err(),
            (Order::New, _) => {
                self.games_left -= u64::from(self.is_over());
                self.game.start_anew()?;
                None
            }
            (Order::Hint, last) => {
                self.suggest(last.map_or(0, |(at, _)| at + 1));
                return Ok(false);
            }
        };
        self.notice = refusal.as_ref().map(|why| Line::new(Tone::Bad, why.get(lang))).unwrap_or_default();
        Ok(refusal.is_none())
    }

    fn suggest(&mut self, at: usize) {
        let lang = self.lang;
        let hints = self.game.hints();
        let Some(at) = at.checked_rem(hints.len()) else { return };
        let label = match at {
            0 => tr!(lang, "Hint: ", "提示："),
            _ => tr!(lang, "Choice {}: ", "第 {} 选择：", at + 1),
        };
        self.notice = Line::new(Tone::Accent, label)
            .join(G::show(&self.game.info_state().view, &hints[at], lang))
            .put(Tone::Faint, lang.pick("  (Enter plays it)", "（回车确认）"));
        self.hint = Some((at, hints[at].clone()));
    }

    /// The coach's line for this position, if one was asked for.
    fn advice(&self) -> Option<Line> {
        advice_line(&self.game.info_state(), self.coach?, self.lang)
    }

    /// The game's name and the best score.
    fn title(&self) -> Line {
        let lang = self.lang;
        let mut title = Line::default().gap(2).put(Tone::Accent, G::NAME.get(self.lang));
        let Some(best) = self.game.best() else { return title };
        title = title.gap(3).put(Tone::Plain, lang.pick("Best ", "最高分 ")).put(Tone::Strong, grouped(best));
        match self.game.table().undone() {
            0 if self.is_over() && self.game.sets_best() => {
                title.put(Tone::Good, lang.pick("  a new best!", "  新纪录！"))
            }
            0 => title,
            _ => title.put(Tone::Faint, lang.pick("  (undo used: no record)", "（用过撤销，本局不计）")),
        }
    }
}
