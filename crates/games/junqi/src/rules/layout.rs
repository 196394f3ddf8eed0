//! An army's starting arrangement: its rules, and ways to make one.

use std::fmt;

use qipai_engine::{Message, Random, excerpt, message};
use serde::{Deserialize, Serialize};

use super::illegal::Illegal;
use super::piece::{Kind, KindSet};
use super::setup::Preset;
use super::slots::{CAMPS, FILLED_SLOTS};

/// How often, in percent, a slot holds each kind: the six lines from the front, then a headquarters. Counted
/// over 10,396 layouts in recorded QQ games, and raised to 1 wherever the rules allow the piece.
const HABITS: [[u8; 7]; 12] = [
    [17, 14, 13, 10, 14, 6, 1],
    [12, 8, 8, 15, 6, 14, 33],
    [15, 12, 12, 20, 9, 11, 2],
    [8, 7, 8, 13, 10, 7, 1],
    [11, 8, 9, 8, 9, 6, 1],
    [9, 8, 9, 9, 11, 5, 1],
    [14, 13, 10, 6, 7, 2, 1],
    [5, 6, 7, 4, 3, 1, 1],
    [11, 5, 4, 3, 1, 1, 1],
    [0, 19, 20, 12, 5, 1, 1],
    [0, 0, 0, 0, 26, 47, 14],
    [0, 0, 0, 0, 0, 0, 50],
];

/// The same for each slot.
static BY_SLOT: [[u8; 32]; 12] = {
    let (mut habits, mut at) = ([[0; 32]; 12], 0);
    while at < 12 * FILLED_SLOTS.len() {
        let (kind, slot) = (at / FILLED_SLOTS.len(), FILLED_SLOTS[at % FILLED_SLOTS.len()]);
        habits[kind][slot] = HABITS[kind][if slot == 26 || slot == 28 { 6 } else { slot / 5 }];
        at += 1;
    }
    habits
};

/// How likely people are to put `kind` in `slot`.
#[inline]
pub(crate) fn placement_prior(kind: Kind, slot: usize) -> f32 {
    BY_SLOT[kind as usize][slot].into()
}

#[inline]
fn is_allowed(kind: Kind, slot: usize, preset: Preset) -> bool {
    match kind {
        Kind::Flag => preset.variant().headquarters.contains(&slot),
        Kind::Mine => slot >= 20,
        Kind::Bomb => slot >= 5,
        _ => true,
    }
}

pub(crate) fn allowed_in(slot: usize, preset: Preset) -> KindSet {
    KindSet::ANY.filter(|kind| is_allowed(kind, slot, preset))
}

/// Written as 30 letters, front line first, with a dot for each camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Layout(pub [Option<Kind>; 30]);

impl Layout {
    /// Spaces, line breaks and slashes are ignored.
    pub fn read(text: &str) -> Result<Layout, Message> {
        let signs = text.chars().filter(|&c| !c.is_whitespace() && c != '/');
        let slots: Option<Vec<_>> = signs
            .take(31)
            .map(|c| if c == '.' { Some(None) } else { Kind::from_letter(c).map(Some) })
            .collect();
        slots.and_then(|slots| slots.try_into().ok()).map(Layout).ok_or_else(|| {
            message!(
                "`{}` is not a layout: 30 of 1-9, B, M, F and a dot for a camp",
                "`{}` 不是布局：应为 30 个字符（1-9、B、M、F，行营写作 .）",
                excerpt(text, 40)
            )
        })
    }

    pub fn check(&self, preset: Preset) -> Result<(), Illegal> {
        for (slot, &kind) in self.0.iter().enumerate() {
            match (kind, CAMPS.contains(&slot)) {
                (None, false) => return Err(Illegal::EmptySlot { slot: slot as u8 }),
                (Some(kind), is_camp) if is_camp || !is_allowed(kind, slot, preset) => {
                    return Err(Illegal::Misplaced { kind, slot: slot as u8 });
                }
                _ => {}
            }
        }
        let mut counts = Kind::ALL
            .into_iter()
            .map(|kind| (kind, self.0.iter().filter(|&&other| other == Some(kind)).count() as u8));
        counts
            .find(|&(kind, count)| count > kind.count())
            .map_or(Ok(()), |(kind, count)| Err(Illegal::TooMany { kind, count }))
    }

    /// Any legal layout, evenly.
    pub fn random(preset: Preset, random: &mut impl Random) -> Layout {
        Layout([None; 30]).fill(preset, |placement_prior| placement_prior.min(1), random)
    }

    /// Each piece goes where people put it, with no plan.
    pub(crate) fn from_prior(preset: Preset, random: &mut impl Random) -> Layout {
        Layout([None; 30]).fill(preset, |placement_prior| placement_prior, random)
    }

    /// Mines guard the flag, each bomb stands behind a big piece, and the rest goes where people put it.
    pub fn sensible(preset: Preset, random: &mut impl Random) -> Layout {
        let (mut slots, headquarters) = ([None; 30], preset.variant().headquarters);
        let flag = headquarters[random.below(headquarters.len() as u32) as usize];
        slots[flag] = Some(Kind::Flag);
        let mut guards = [flag - 5, flag - 1, flag + 1];
        random.shuffle(&mut guards[1..]);
        guards[..2 + random.below(2) as usize].iter().for_each(|&slot| slots[slot] = Some(Kind::Mine));
        // A piece in the other headquarters never moves, so it is the cheapest.
        headquarters
            .iter()
            .filter(|&&slot| slot != flag)
            .for_each(|&slot| slots[slot] = Some(Kind::Lieutenant));
        for (leader, fronts) in [
            (Kind::MajorGeneral, [0, 5, 2]),
            ([Kind::MajorGeneral, Kind::General][random.below(2) as usize], [4, 9, 14]),
        ] {
            let front = fronts[random.below(3) as usize];
            (slots[front], slots[front + 5]) = (Some(leader), Some(Kind::Bomb));
        }
        let mirrored = random.below(2) == 1;
        slots[..20].chunks_mut(5).filter(|_| mirrored).for_each(<[_]>::reverse);
        Layout(slots).fill(preset, |placement_prior| placement_prior * placement_prior, random)
    }

    /// Places the missing pieces, those with the least room first. `weight` makes a slot's odds of its habit.
    fn fill(mut self, preset: Preset, weight: impl Fn(u16) -> u16, random: &mut impl Random) -> Layout {
        let (mut free, mut missing) = ([0; 32], Kind::ALL.map(Kind::count));
        for slot in FILLED_SLOTS {
            self.0[slot].map_or_else(|| free[slot] = 1, |kind| missing[kind as usize] -= 1);
        }
        for kind in Kind::ALL.into_iter().rev().filter(|&kind| missing[kind as usize] > 0) {
            let mut weights: [u16; 32] =
                std::array::from_fn(|slot| free[slot] * weight(BY_SLOT[kind as usize][slot].into()));
            // The one rule that differs between presets. A habit of 0 stands for each of the others.
            weights[28] *= u16::from(is_allowed(kind, 28, preset));
            // Running totals can be searched and updated without a branch.
            let (mut totals, mut total) = (weights, 0);
            for here in &mut totals {
                total += *here;
                *here = total;
            }
            for _ in 0..missing[kind as usize] {
                let drawn = ((random.fraction() * f32::from(total)) as u16).min(total - 1);
                let slot = usize::from(totals.iter().map(|&here| u16::from(here <= drawn)).sum::<u16>());
                totals.iter_mut().for_each(|here| *here -= u16::from(*here > drawn) * weights[slot]);
                (self.0[slot], free[slot], total) = (Some(kind), 0, total - weights[slot]);
            }
        }
        self
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|kind| kind.map_or('.', Kind::letter)).collect::<String>())
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> String {
        layout.to_string()
    }
}

impl TryFrom<String> for Layout {
    type Error = Message;

    fn try_from(text: String) -> Result<Layout, Message> {
        Layout::read(&text)
    }
}
