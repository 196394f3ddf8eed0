//! The people at the keyboard: their moves, and the commands around them.

use std::collections::BTreeMap;
use std::path::Path;

use qipai_engine::{InfoState, Lang, Message, Rng, Seat, Words, normalize, tr};
use qipai_files::{Lines, write_new};
use qipai_parts::{CoachStyle, Line, Marks, Playable, Tone};

use crate::app::{Outcome, Stop};
use crate::coaching;
use crate::console::{self, Keyboard, QUIT};

const HELP: Words = Words(
    "{hint}\ta hint; again for the next one, Enter to play it\n\
     c\tshow or hide the counter\n\
     coach\tthe coach's view; also coach gto in Hold'em, and coach i6 on a Junqi piece\n\
     table\tshow the table again\n\
     rules\tthe rules at this table\n\
     quit\tleave; the game is saved",
    "{hint}  提示\t提示；再按换下一个，回车打出\n\
     c  记牌器\t显示或隐藏记牌器\n\
     coach  教练\t教练的分析；德州扑克还有 coach gto，军棋还有 coach i6\n\
     table  牌桌\t重新显示牌桌\n\
     rules  规则\t本桌规则\n\
     quit  退出\t离开，对局已保存",
);

/// Everyone who plays at this terminal.
pub(crate) struct HumanPlayers {
    /// It is opened at the first question, so that watching never touches stdin.
    keyboard: Option<Keyboard>,
    /// Whether several people take turns at one screen.
    is_shared: bool,
    /// Whether the card counter is shown under the table.
    shows_counter: bool,
    /// It is set when advice is to be given unasked.
    coach: Option<CoachStyle>,
    /// Each person's marks in this hand.
    marks: BTreeMap<Seat, Marks>,
    lang: Lang,
}

impl HumanPlayers {
    pub(crate) fn new(count: usize, coach: Option<CoachStyle>, lang: Lang) -> HumanPlayers {
        HumanPlayers {
            keyboard: None,
            is_shared: count > 1,
            shows_counter: true,
            coach,
            marks: BTreeMap::new(),
            lang,
        }
    }

    pub(crate) fn forget_marks(&mut self) {
        self.marks.clear();
    }

    pub(super) fn welcome(&self, hint: &str) -> Outcome {
        let words = tr!(
            self.lang,
            "Type {hint} for a hint, ? for help, quit to leave.",
            "输入 {hint} 看提示，? 看帮助，quit 退出。"
        );
        Ok(console::show([Line::new(Tone::Faint, words)])?)
    }

    pub(super) fn ask_to_go_on(&mut self, hand: Words) -> Outcome {
        console::say(&tr!(
            self.lang,
            "\nEnter for the next {}, or quit.",
            "\n回车开始下一{}，或输入 quit 退出。",
            hand.get(self.lang)
        ))?;
        match normalize(&self.read()?).as_str() {
            "q" | "n" | "no" | "不" => Err(Stop::Left),
            _ => Ok(()),
        }
    }

    /// Asks until the seat has made a legal move.
    pub(crate) fn choose<G: Playable>(
        &mut self,
        info: &InfoState<'_, G>,
        names: &[String],
        rng: Rng,
    ) -> Outcome<G::Action> {
        if self.is_shared {
            let name = &names[info.seat];
            console::say(&tr!(
                self.lang,
                "\nPass the keyboard to {name}, then press Enter.",
                "\n请把键盘交给{name}，然后按回车。"
            ))?;
            self.read()?;
        }
        self.draw(info, names)?;
        let action = self.prompt_for_action(info, names, rng);
        if self.is_shared {
            console::clear()?;
        }
        if G::CORRECTS
            && self.coach.is_some()
            && let Ok(action) = &action
        {
            console::show(
                G::judge(info, action).iter().flat_map(|judgement| coaching::verdict(judgement, self.lang)),
            )?;
        }
        action
    }

    /// Obeys the commands around a move, such as hints and help, until a legal move is typed.
    fn prompt_for_action<G: Playable>(
        &mut self,
        info: &InfoState<'_, G>,
        names: &[String],
        mut rng: Rng,
    ) -> Outcome<G::Action> {
        let lang = self.lang;
        let view = &info.view;
        let offer = |label: String, action: &G::Action, keys: String| {
            console::show([Line::new(Tone::Accent, label)
                .join(G::show(view, action, lang))
                .put(Tone::Faint, keys)])
        };
        let mut legal_actions = info.legal_actions();
        let default_action =
            if legal_actions.len() == 1 { legal_actions.pop() } else { G::default_action(view) };
        // A bare Enter plays this action.
        let mut offered = default_action.clone();
        if let Some(default_action) = &default_action {
            offer(tr!(lang, "Enter: ", "回车："), default_action, String::new())?;
        }
        console::show(self.coach.and_then(|style| advice_line(info, style, names, lang)))?;
        let has_counter = !G::counter(info, lang).is_empty();
        let mut hints = Vec::new();
        let mut hints_shown = 0;
        loop {
            let typed = self.read()?;
            let path_after = |verbs: [&str; 2]| {
                let path = verbs.iter().find_map(|verb| typed.trim().strip_prefix(verb))?;
                Some(Path::new(path.trim().trim_matches(['"', '\''])))
            };
            match normalize(&typed).as_str() {
                "" => match offered {
                    Some(action) => return Ok(action),
                    None => console::show([G::ask(view, names, lang)])?,
                },
                text if [G::HINT, "hint", "提示"].contains(&text) => {
                    if hints.is_empty() {
                        hints = G::hints(info, &mut rng);
                    }
                    let index = hints_shown % hints.len();
                    let count = hints.len();
                    let keys =
                        tr!(lang, "  (Enter plays it, {} for another)", "（回车确认，{} 换一个）", G::HINT);
                    offer(
                        tr!(lang, "Hint {} of {count}: ", "提示 {}/{count}：", index + 1),
                        &hints[index],
                        keys,
                    )?;
                    offered = Some(hints[index].clone());
                    hints_shown += 1;
                }
                "c" | "counter" | "记牌器" | "记牌" if has_counter => {
                    self.shows_counter = !self.shows_counter;
                    self.draw(info, names)?;
                }
                text if let Some(topic) =
                    ["coach", "教练"].iter().find_map(|word| text.strip_prefix(word)) =>
                {
                    console::show(self.consult(info, names, topic.trim()))?;
                    console::show([G::ask(view, names, lang)])?;
                }
                text if let Some(what) = ["mark", "标记"].iter().find_map(|word| text.strip_prefix(word)) => {
                    match G::mark(view, what.trim(), self.marks.entry(info.seat).or_default()) {
                        Ok(()) => self.draw(info, names)?,
                        Err(why) => console::show([Line::new(Tone::Bad, why.get(lang))])?,
                    }
                }
                "table" | "牌桌" => self.draw(info, names)?,
                "rules" | "规则" => console::say(&G::rules(view, lang))?,
                "?" | "help" | "帮助" => console::show(help::<G>(has_counter, lang))?,
                _ if let Some((path, bytes)) = path_after(["save ", "保存 "]).zip(G::save(view)) => {
                    console::show([match write_new(path, &bytes) {
                        Ok(()) => Line::plain(tr!(lang, "Saved in {}", "已保存到 {}", path.display())),
                        Err(why) => Line::new(Tone::Bad, why.get(lang)),
                    }])?
                }
                text => match parse_legal_action(info, text, path_after(["load ", "载入 "])) {
                    Ok(action) => return Ok(action),
                    Err(why) => {
                        offered = default_action.clone();
                        console::show([Line::new(Tone::Bad, why.get(lang)), G::ask(view, names, lang)])?;
                    }
                },
            }
        }
    }

    /// Answers `coach TOPIC`. The topic may name a style of advice, or a place on the table to ask about.
    fn consult<G: Playable>(&self, info: &InfoState<'_, G>, names: &[String], topic: &str) -> Vec<Line> {
        let style = if topic == "gto" { CoachStyle::Gto } else { self.coach.unwrap_or_default() };
        let advice = coaching::advise(info, style, names, self.lang);
        match advice.spots.iter().find(|(name, _)| name == topic) {
            Some((_, blocks)) => blocks.iter().flat_map(|block| coaching::block(block, self.lang)).collect(),
            None => coaching::panels(&advice.panels, self.lang),
        }
    }

    fn draw<G: Playable>(&mut self, info: &InfoState<'_, G>, names: &[String]) -> Outcome {
        let mut lines = vec![Line::default()];
        lines.extend(G::marked_table(&info.view, self.marks.entry(info.seat).or_default(), names, self.lang));
        if self.shows_counter {
            lines.extend(G::counter(info, self.lang));
        }
        lines.push(G::ask(&info.view, names, self.lang));
        Ok(console::show(lines)?)
    }

    fn read(&mut self) -> Outcome<String> {
        let line = self.keyboard.get_or_insert_with(Keyboard::new).read()?;
        if QUIT.contains(&normalize(&line).as_str()) { Err(Stop::Left) } else { Ok(line) }
    }
}

/// Reads a move from `file` if one was named, or else from the typed `text`, and has the referee check it.
fn parse_legal_action<G: Playable>(
    info: &InfoState<'_, G>,
    text: &str,
    file: Option<&Path>,
) -> Result<G::Action, Message> {
    let action = match file {
        Some(path) => qipai_catalog::load_move::<G>(&info.view, Lines::open(path)?)?,
        None => G::parse(&info.view, text)?,
    };
    info.check(&action).map_err(|illegal| G::explain(&illegal))?;
    Ok(action)
}

/// The coach's move and its reason. There is none once the hand is over.
pub(super) fn advice_line<G: Playable>(
    info: &InfoState<'_, G>,
    style: CoachStyle,
    names: &[String],
    lang: Lang,
) -> Option<Line> {
    let (_, line) = coaching::advise(info, style, names, lang).advised?;
    Some(Line::new(Tone::Remark, tr!(lang, "Coach: {}", "教练：{}", line.get(lang))))
}

fn help<G: Playable>(has_counter: bool, lang: Lang) -> Vec<Line> {
    let commands = HELP.get(lang).replace("{hint}", G::HINT);
    let commands =
        commands.lines().filter(|row| has_counter || !row.starts_with("c\t") && !row.starts_with("c "));
    help_rows(G::TYPING.get(lang).lines().chain(commands))
}

/// Lines up rows of `keys<TAB>meaning`.
pub(super) fn help_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Vec<Line> {
    let rows = rows.filter_map(|row| row.split_once('\t'));
    Line::columns(
        rows.map(|(keys, meaning)| vec![Line::new(Tone::Strong, keys), Line::plain(meaning)]).collect(),
        |_| false,
    )
}
