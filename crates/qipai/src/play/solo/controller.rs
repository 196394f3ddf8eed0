//! What play by keys and play by typed lines share: the commands, the hint that is showing, and the title line.

use qipai_engine::{Lang, Turn, grouped, tr};
use qipai_parts::{CoachStyle, Line, Playable, Tone};

use super::saved_game::SavedGame;
use crate::app::{App, Outcome};
use crate::play::args::PlayArgs;
use crate::play::human::advice_line;

/// What the person asks for, by key or by word.
pub(super) enum Command<A> {
    Move(A),
    Undo,
    Hint,
    /// Plays the hint that is showing.
    AcceptHint,
    New,
}

pub(super) struct Controller<'a, G: Playable> {
    pub(super) game: SavedGame<'a, G>,
    /// The answer to the last command.
    pub(super) notice: Line,
    /// The hint that is showing, and its index among the hints.
    hint: Option<(usize, G::Action)>,
    /// It is set when advice is to be given unasked.
    coach: Option<CoachStyle>,
    /// The count includes the game in play.
    games_left: u64,
    pub(super) names: Vec<String>,
    pub(super) lang: Lang,
}

impl<'a, G: Playable> Controller<'a, G> {
    pub(super) fn open(app: &'a App, args: &'a PlayArgs) -> Outcome<Self> {
        let (game, notice) = SavedGame::open(app, args)?;
        Ok(Controller {
            game,
            notice,
            hint: None,
            coach: args.coach,
            games_left: args.deals.unwrap_or(u64::MAX),
            names: vec![tr!(app.lang, "You", "你")],
            lang: app.lang,
        })
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.table().turn() == Turn::Over
    }

    /// Whether the last game that `--deals` allows is over.
    pub(super) fn is_done(&self) -> bool {
        self.is_over() && self.games_left == 1
    }

    /// Returns whether the table changed.
    pub(super) fn execute(&mut self, command: Command<G::Action>) -> Outcome<bool> {
        let lang = self.lang;
        let hint = self.hint.take();
        self.notice = Line::default();
        let refusal = match (command, hint) {
            (Command::Move(action), _) | (Command::AcceptHint, Some((_, action))) => {
                self.game.play(action)?.err()
            }
            (Command::AcceptHint, None) => return Ok(false),
            (Command::Undo, _) => self.game.undo()?.err(),
            (Command::New, _) => {
                self.games_left -= u64::from(self.is_over());
                self.game.restart()?;
                None
            }
            (Command::Hint, last) => {
                self.show_hint(last.map_or(0, |(index, _)| index + 1));
                return Ok(false);
            }
        };
        self.notice = refusal.as_ref().map(|why| Line::new(Tone::Bad, why.get(lang))).unwrap_or_default();
        Ok(refusal.is_none())
    }

    fn show_hint(&mut self, index: usize) {
        let lang = self.lang;
        let hints = self.game.hints();
        let Some(index) = index.checked_rem(hints.len()) else { return };
        let label = match index {
            0 => tr!(lang, "Hint: ", "提示："),
            _ => tr!(lang, "Choice {}: ", "第 {} 选择：", index + 1),
        };
        self.notice = Line::new(Tone::Accent, label)
            .join(G::show(&self.game.info_state().view, &hints[index], lang))
            .put(Tone::Faint, lang.pick("  (Enter plays it)", "（回车确认）"));
        self.hint = Some((index, hints[index].clone()));
    }

    /// The coach's line for this position, if one was asked for.
    pub(super) fn advice(&self) -> Option<Line> {
        advice_line(&self.game.info_state(), self.coach?, &self.names, self.lang)
    }

    /// The game's name and the best score.
    pub(super) fn title(&self) -> Line {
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
