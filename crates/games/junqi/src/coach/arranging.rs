//! The faults of a layout, and the swap that mends most. The rest is taste, and is left alone.

use qipai_engine::{Lang, Message, Seat, message, tr};
use qipai_parts::{Block, Grade, Judgement};

use super::common::{GRADE_THRESHOLDS, Recommendation, action_name};
use crate::bots::arranging::chances_with;
use crate::bots::nets::SHIPPED;
use crate::rules::{
    ARM_WIDTH, Action, FILLED_SLOTS, Junqi, Kind, LAST_LINE, Layout, Point, Preset, SLOTS, View,
    placement_prior,
};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// A useful piece stands in a headquarters, which no piece leaves.
    InHeadquarters(Kind),
    /// The marshal or the general stands on the last line.
    OnLastLine(Kind),
    /// No mine stands next to the flag.
    BareFlag,
    /// No piece from major general up starts in the first two lines.
    WeakFront,
}

impl Fault {
    /// A rough price in the units of `Kind::value`, by which faults are put in order. A piece in a headquarters is as good as lost, while one on
    /// the last line is only delayed.
    fn cost(self) -> i32 {
        match self {
            Fault::InHeadquarters(kind) => kind.value(),
            Fault::OnLastLine(kind) => kind.value() / 4,
            Fault::BareFlag | Fault::WeakFront => 20,
        }
    }

    fn words(self, lang: Lang) -> String {
        match self {
            Fault::InHeadquarters(kind) => {
                tr!(
                    lang,
                    "The {} can never leave the headquarters.",
                    "{}放在大本营里就不能动了。",
                    kind.name().get(lang)
                )
            }
            Fault::OnLastLine(kind) => {
                tr!(
                    lang,
                    "The {} is slow to get out of the last line.",
                    "{}在底线，很难出来。",
                    kind.name().get(lang)
                )
            }
            Fault::BareFlag => tr!(lang, "No mine guards the flag.", "军旗旁边没有地雷。"),
            Fault::WeakFront => tr!(lang, "The first two lines have no big piece.", "前两排没有大子。"),
        }
    }
}

/// A layout's faults, the worst first.
fn faults(layout: Layout, preset: Preset) -> Vec<Fault> {
    let Layout(slots) = layout;
    let headquarters = preset.variant().headquarters;
    let mut faults = Vec::new();
    // Slots run line by line from the front, so these are the points in front of the flag and on each side.
    let is_guarded = |slot: usize| {
        [slot - ARM_WIDTH, slot - 1, slot + 1].iter().any(|&next| slots.get(next) == Some(&Some(Kind::Mine)))
    };
    for (slot, &kind) in (LAST_LINE..SLOTS).zip(&slots[LAST_LINE..]) {
        let Some(kind) = kind else { continue };
        match kind {
            Kind::Flag if !is_guarded(slot) => faults.push(Fault::BareFlag),
            // Flags and mines never move, and the two cheapest officers are the ones to spare for a headquarters.
            Kind::Flag | Kind::Mine | Kind::Lieutenant | Kind::Captain => {}
            _ if headquarters.contains(&slot) => faults.push(Fault::InHeadquarters(kind)),
            Kind::General | Kind::Marshal => faults.push(Fault::OnLastLine(kind)),
            _ => {}
        }
    }
    if !slots[..2 * ARM_WIDTH]
        .iter()
        .flatten()
        .any(|kind| (Kind::MajorGeneral..=Kind::Marshal).contains(kind))
    {
        faults.push(Fault::WeakFront);
    }
    faults.sort_by_key(|fault| -fault.cost());
    faults
}

struct Swap {
    points: [Point; 2],
    after: Layout,
    /// How much the total cost of the faults falls.
    gain: i32,
    /// The worst fault that the swap removes.
    mended: Fault,
}

impl Swap {
    /// Tries every legal swap, and returns the one that mends most. Ties go to the swap that the placement
    /// prior favours.
    fn best(view: &View, seat: Seat, layout: Layout) -> Option<Swap> {
        let rules = view.public.rules;
        let before = faults(layout, rules.preset);
        let cost = |faults: &[Fault]| faults.iter().map(|fault| fault.cost()).sum::<i32>();
        let swap = |(one, other): (usize, usize)| {
            let mut after = layout;
            after.0.swap(one, other);
            after.check(rules.preset).ok()?;
            let remaining = faults(after, rules.preset);
            let gain = cost(&before) - cost(&remaining);
            let mended = *before.iter().find(|fault| !remaining.contains(fault))?;
            // This is how much more often people put the two pieces in their new slots than in their old ones.
            let prior_ratio = placement_prior(after.0[one]?, one) * placement_prior(after.0[other]?, other)
                / (placement_prior(after.0[one]?, other) * placement_prior(after.0[other]?, one));
            let points = [one, other].map(|slot| Point::slot(rules.arm(seat), slot));
            (gain > 0).then_some((Swap { points, after, gain, mended }, prior_ratio))
        };
        let pairs = FILLED_SLOTS
            .into_iter()
            .flat_map(|one| FILLED_SLOTS.map(|other| (one, other)))
            .filter(|(one, other)| one < other);
        let best = pairs
            .filter_map(swap)
            .max_by(|one, other| one.0.gain.cmp(&other.0.gain).then(one.1.total_cmp(&other.1)));
        best.map(|(swap, _)| swap)
    }

    fn advice_text(&self) -> Message {
        let [one, other] = self.points;
        Message::new(|lang| {
            tr!(lang, "{} Swap {one} and {other}.", "{}对调 {one} 和 {other}。", self.mended.words(lang))
        })
    }
}

fn no_fault() -> Message {
    message!("This layout has no clear fault.", "这个布局没有明显的毛病。")
}

pub(super) fn advise(view: &View, seat: Seat) -> Recommendation {
    let layout = view.layout();
    let advised = match Swap::best(view, seat, layout) {
        Some(swap) => (Action::Arrange(swap.after), swap.advice_text()),
        None => (Action::Ready(layout), no_fault()),
    };
    let tips = [
        message!("Put a bomb behind a big piece, to avenge it.", "大子后面跟炸弹，被吃了可以炸回来。"),
        message!("Keep an engineer back, to dig mines late in the game.", "留一个工兵在后面，残局好挖雷。"),
        message!("Vary your layout: opponents remember it.", "布局要常换，对手会记住。"),
    ];
    let faults = faults(layout, view.public.rules.preset).into_iter();
    let faults = faults.map(|fault| Block::Text(Message::new(|lang| fault.words(lang))));
    (Some(advised), faults.chain(tips.map(Block::Note)).collect())
}

pub(super) fn judge(view: &View, seat: Seat, layout: Layout) -> Judgement<Junqi> {
    let swap = Swap::best(view, seat, layout);
    let played = Action::Ready(layout);
    let chances = |layout| f64::from(chances_with(&SHIPPED, &view.public.rules, seat, layout));
    let prospects = chances(swap.as_ref().map_or(layout, |swap| swap.after));
    let loss = (prospects - chances(layout)).max(0.0);
    let best = match swap {
        Some(Swap { points: [one, other], after, .. }) => {
            (Action::Arrange(after), message!("swap {one} and {other}", "对调 {one} 和 {other}"))
        }
        None => (played, action_name(view, played)),
    };
    Judgement {
        grade: Grade::of(loss, GRADE_THRESHOLDS),
        loss,
        position: message!("the layout", "布阵"),
        played: action_name(view, played),
        best,
        reason: swap.as_ref().map_or_else(no_fault, Swap::advice_text),
        prospects,
        kind: None,
    }
}
