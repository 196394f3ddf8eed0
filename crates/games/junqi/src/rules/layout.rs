//! An army's starting arrangement: its rules, and ways to make one.

use std::fmt;
use std::sync::LazyLock;

use qipai_engine::{Message, Random, excerpt, message};
use serde::{Deserialize, Serialize};

use super::illegal::Illegal;
use super::knowledge::Marginals;
use super::piece::{ARMY_STRIDE, Kind, KindSet};
use super::setup::Preset;
use super::slots::{ARM_WIDTH, CAMPS, FILLED_SLOTS, HEADQUARTERS, LAST_LINE, SLOTS};

/// The column of [`PRIOR_BY_LINE`] that is for a headquarters.
const HEADQUARTERS_COLUMN: usize = 6;
/// Mines stay in the last two lines.
const FIRST_MINE_SLOT: usize = LAST_LINE - ARM_WIDTH;

/// How often, in percent, a slot holds each kind: the six lines from the front, then a headquarters. Counted
/// over 10,396 layouts in recorded QQ games, and raised to 1 wherever the rules allow the piece.
const PRIOR_BY_LINE: [[u8; 7]; Kind::COUNT] = [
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

/// The same figures for each kind and slot.
static PRIOR_BY_SLOT: [[u8; ARMY_STRIDE]; Kind::COUNT] = {
    let mut priors = [[0; ARMY_STRIDE]; Kind::COUNT];
    let mut index = 0;
    while index < Kind::COUNT * FILLED_SLOTS.len() {
        let kind = index / FILLED_SLOTS.len();
        let slot = FILLED_SLOTS[index % FILLED_SLOTS.len()];
        let is_headquarters = slot == HEADQUARTERS[0] || slot == HEADQUARTERS[1];
        let column = if is_headquarters { HEADQUARTERS_COLUMN } else { slot / ARM_WIDTH };
        priors[kind][slot] = PRIOR_BY_LINE[kind][column];
        index += 1;
    }
    priors
};

/// The same figures for each piece and kind.
pub(crate) static PLACEMENT_PRIOR: LazyLock<Marginals> = LazyLock::new(|| {
    std::array::from_fn(|piece| Kind::ALL.map(|kind| placement_prior(kind, piece % ARMY_STRIDE)))
});

/// How often people put `kind` in `slot`, in percent.
#[inline]
pub(crate) fn placement_prior(kind: Kind, slot: usize) -> f32 {
    PRIOR_BY_SLOT[kind as usize][slot].into()
}

#[inline]
fn is_allowed(kind: Kind, slot: usize, preset: Preset) -> bool {
    match kind {
        Kind::Flag => preset.variant().headquarters.contains(&slot),
        Kind::Mine => slot >= FIRST_MINE_SLOT,
        Kind::Bomb => slot >= ARM_WIDTH,
        _ => true,
    }
}

/// The kinds that the rules allow to start in `slot`.
pub(crate) fn allowed_in(slot: usize, preset: Preset) -> KindSet {
    KindSet::ANY.filter(|kind| is_allowed(kind, slot, preset))
}

/// The kind in each slot. It is written as 30 letters, front line first, with a dot for each camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Layout(pub [Option<Kind>; SLOTS]);

impl Layout {
    /// Parses the 30 letters, ignoring spaces, line breaks and slashes. It does not [`check`](Layout::check)
    /// them.
    pub fn read(text: &str) -> Result<Layout, Message> {
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != '/');
        let slots: Option<Vec<_>> = letters
            .take(SLOTS + 1)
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

    /// Checks that every piece stands where it may, and that the army has the right number of each kind.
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
        for kind in Kind::ALL {
            let count = self.0.iter().filter(|&&other| other == Some(kind)).count() as u8;
            if count > kind.count() {
                return Err(Illegal::TooMany { kind, count });
            }
        }
        Ok(())
    }

    /// Samples uniformly from the legal layouts.
    pub fn random(preset: Preset, rng: &mut impl Random) -> Layout {
        Layout([None; SLOTS]).fill(preset, |prior| prior.min(1), rng)
    }

    /// Samples each piece's slot by the placement prior, with no plan.
    pub(crate) fn from_prior(preset: Preset, rng: &mut impl Random) -> Layout {
        Layout([None; SLOTS]).fill(preset, |prior| prior, rng)
    }

    /// Samples a layout as a player would make one: mines guard the flag, each bomb stands behind a big
    /// piece, and the rest follow a sharpened placement prior.
    pub fn sensible(preset: Preset, rng: &mut impl Random) -> Layout {
        // These slots have no camp behind them. Each bomb has a list of its own, so the two never collide.
        const LEFT_FRONTS: [usize; 3] = [0, 5, 2];
        const RIGHT_FRONTS: [usize; 3] = [4, 9, 14];

        let mut slots = [None; SLOTS];
        let headquarters = preset.variant().headquarters;
        let flag = headquarters[rng.below(headquarters.len() as u32) as usize];
        slots[flag] = Some(Kind::Flag);
        // One mine always stands in front of the flag, and one or two beside it.
        let mut guards = [flag - ARM_WIDTH, flag - 1, flag + 1];
        rng.shuffle(&mut guards[1..]);
        let mines = 2 + rng.below(2) as usize;
        for &slot in &guards[..mines] {
            slots[slot] = Some(Kind::Mine);
        }
        // A piece in the other headquarters never moves, so it is the cheapest.
        for &slot in headquarters.iter().filter(|&&slot| slot != flag) {
            slots[slot] = Some(Kind::Lieutenant);
        }
        let right_leader = [Kind::MajorGeneral, Kind::General][rng.below(2) as usize];
        for (leader, fronts) in [(Kind::MajorGeneral, LEFT_FRONTS), (right_leader, RIGHT_FRONTS)] {
            let front = fronts[rng.below(fronts.len() as u32) as usize];
            slots[front] = Some(leader);
            slots[front + ARM_WIDTH] = Some(Kind::Bomb);
        }
        let is_mirrored = rng.below(2) == 1;
        if is_mirrored {
            for line in slots[..FIRST_MINE_SLOT].chunks_mut(ARM_WIDTH) {
                line.reverse();
            }
        }
        Layout(slots).fill(preset, |prior| prior * prior, rng)
    }

    /// Places the missing pieces by weighted sampling without replacement. The flag, the mines and the bombs
    /// go first, since they have the least room. `weight` turns a slot's prior into its weight, and must keep
    /// 0 at 0.
    fn fill(mut self, preset: Preset, weight: impl Fn(u16) -> u16, rng: &mut impl Random) -> Layout {
        let mut free = [0; ARMY_STRIDE];
        let mut missing = Kind::ALL.map(Kind::count);
        for slot in FILLED_SLOTS {
            match self.0[slot] {
                Some(kind) => missing[kind as usize] -= 1,
                None => free[slot] = 1,
            }
        }
        for kind in Kind::ALL.into_iter().rev().filter(|&kind| missing[kind as usize] > 0) {
            let mut weights: [u16; ARMY_STRIDE] =
                std::array::from_fn(|slot| free[slot] * weight(PRIOR_BY_SLOT[kind as usize][slot].into()));
            // The prior is 0 wherever the standard rules forbid a kind. The presets differ only in whether
            // the flag may take the second headquarters.
            weights[HEADQUARTERS[1]] *= u16::from(is_allowed(kind, HEADQUARTERS[1], preset));
            // This is inverse transform sampling. The cumulative weights are searched and updated without
            // branches, so that both loops vectorize.
            let mut cumulative = weights;
            let mut total = 0;
            for sum in &mut cumulative {
                total += *sum;
                *sum = total;
            }
            for _ in 0..missing[kind as usize] {
                let drawn = ((rng.next_f32() * f32::from(total)) as u16).min(total - 1);
                let slot = usize::from(cumulative.iter().map(|&sum| u16::from(sum <= drawn)).sum::<u16>());
                for sum in &mut cumulative {
                    *sum -= u16::from(*sum > drawn) * weights[slot];
                }
                total -= weights[slot];
                free[slot] = 0;
                self.0[slot] = Some(kind);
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
