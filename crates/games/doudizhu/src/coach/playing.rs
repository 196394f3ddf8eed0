//! What to play.

use qipai_engine::{InfoState, Message, capitalised, message, percent, tr};
use qipai_parts::{Bar, Block, Grade, Judgement};

use super::chances::{Chances, Tried};
use super::reason::Reasons;
use super::{Counsel, STEPS, estimate};
use crate::bots::choice::{Choice, to_action};
use crate::rules::{Action, DouDizhu, Play, View};

const SHOWN: usize = 4;

pub(super) fn advise(info: &InfoState<'_, DouDizhu>) -> Counsel {
    let view = &info.view;
    let mut chances = Chances::new(info);
    if view.public.turn != info.seat {
        let fact = (message!("Your side's chances", "己方胜率"), Message::raw(percent(chances.of_side())));
        return (None, vec![Block::Facts(vec![fact]), estimate()]);
    }
    let tried = chances.best_few();
    let reasons = Reasons::new(view);
    let bar = |(at, tried): (usize, &Tried)| Bar {
        label: name(tried.choice),
        figure: Message::raw(percent(tried.chance)),
        length: Some(tried.chance),
        detail: Some(reasons.merit(tried.choice)),
        is_best: at == 0,
    };
    let advised = tried.first().map(|best| (to_action(best.choice), line(best, &reasons)));
    (advised, vec![Block::Bars(tried.iter().take(SHOWN).enumerate().map(bar).collect()), estimate()])
}

pub(super) fn judge(info: &InfoState<'_, DouDizhu>, played: Action) -> Option<Judgement<DouDizhu>> {
    let choice = match played {
        Action::Play(cards) => Some(Play::of(cards).ok()?),
        _ => None,
    };
    let view = &info.view;
    let mut chances = Chances::new(info);
    let reasons = Reasons::new(view);
    let few = chances.best_few();
    let known = few.iter().copied().find(|tried| tried.choice == choice);
    let best = *few.first()?;
    let tried = known.unwrap_or_else(|| chances.try_out(choice));
    let loss = (best.chance - tried.chance).max(0.0);
    let grade = Grade::of(loss, STEPS);
    let better = percent(best.chance);
    let worse = percent(tried.chance);
    let reason = if choice == best.choice {
        line(&best, &reasons)
    } else if loss < STEPS[0] / 2.0 {
        message!("About as good: {worse} against {better}.", "差别不大：胜率 {worse} 比 {better}。")
    } else {
        let flaw = reasons.flaw(choice, best.choice);
        let advice = line(&best, &reasons);
        Message::new(|lang| {
            tr!(
                lang,
                "{}It wins about {worse}. {}",
                "{}这手胜率约 {worse}。建议{}",
                flaw.map_or(String::new(), |flaw| tr!(lang, "{} ", "{}", flaw.get(lang))),
                advice.get(lang)
            )
        })
    };
    let played = name(choice);
    let named = (to_action(best.choice), name(best.choice));
    Some(Judgement {
        grade,
        loss,
        position: position(view),
        played,
        best: named,
        reason,
        prospects: best.chance,
    })
}

fn name(choice: Choice) -> Message {
    Message::new(|lang| match choice {
        Some(play) => play.faces(lang),
        None => tr!(lang, "pass", "不出"),
    })
}

fn line(best: &Tried, reasons: &Reasons<'_>) -> Message {
    let name = name(best.choice);
    let merit = reasons.merit(best.choice);
    let chance = percent(best.chance);
    Message::new(|lang| {
        let order = match best.choice {
            Some(_) => tr!(lang, "Play {}", "出 {}", name.get(lang)),
            None => capitalised(name.get(lang)),
        };
        tr!(lang, "{order}: {} (wins about {chance}).", "{order}：{}（胜率约 {chance}）。", merit.get(lang))
    })
}

fn position(view: &View) -> Message {
    let public = &view.public;
    let held = view.hand().len();
    Message::new(|lang| {
        let role = if public.landlord == view.seat {
            lang.pick("landlord", "地主")
        } else {
            lang.pick("peasant", "农民")
        };
        let task = match public.to_beat {
            None => tr!(lang, "to lead", "先出"),
            Some((_, play)) if public.partner_is_on_top() => {
                tr!(lang, "after partner's {}", "队友出了 {}", play.faces(lang))
            }
            Some((_, play)) => tr!(lang, "facing {}", "对手出了 {}", play.faces(lang)),
        };
        tr!(lang, "{role} with {held} cards, {task}", "{role}剩 {held} 张，{task}")
    })
}
