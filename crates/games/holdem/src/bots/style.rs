//! The personalities. They share one way of thinking, and differ in these numbers.

/// A playing style. The three ranges and `sizing` are multiples of what a sound player does.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The width of its opening range.
    pub(super) open_range: f32,
    /// The width of its range for calling a raise.
    pub(super) call_range: f32,
    /// The width of its range for re-raising.
    pub(super) reraise_range: f32,
    /// The share of its range, from the weak end, with which it limps.
    pub(super) limping: f32,
    /// How readily it bets and raises its good hands and draws.
    pub(super) aggression: f32,
    /// How often it bets with nothing.
    pub(super) bluffing: f32,
    /// How often it plays a very strong hand passively, as a trap.
    pub(super) slow_play: f32,
    /// The equity that it wants beyond the pot odds before it calls.
    pub(super) caution: f32,
    /// The size of its bets.
    pub(super) sizing: f32,
    /// How far it follows an opponent's statistics rather than the usual ones, from 0 to 1.
    pub(super) adaptation: f32,
    /// How much it reads into an opponent's bets. At 0, every hand is as likely as before.
    pub(super) hand_reading: f32,
    /// How many showdowns it samples to estimate its equity.
    pub(super) samples: u32,
}

#[rustfmt::skip]
const STYLES: [(&str, Style); 7] = [
    ("medium",  Style { open_range: 0.9, call_range: 1.1, reraise_range: 0.6, limping: 0.25, aggression: 0.5, bluffing: 0.04, slow_play: 0.1, caution: 0.04, sizing: 1.0, adaptation: 0.0, hand_reading: 0.45, samples: 120 }),
    ("rock",    Style { open_range: 0.5, call_range: 0.55, reraise_range: 0.45, limping: 0.15, aggression: 0.3, bluffing: 0.02, slow_play: 0.18, caution: 0.07, sizing: 0.9, adaptation: 0.5, hand_reading: 1.15, samples: 200 }),
    ("tag",     Style { open_range: 0.85, call_range: 0.75, reraise_range: 0.9, limping: 0.0, aggression: 0.6, bluffing: 0.10, slow_play: 0.14, caution: 0.03, sizing: 1.0, adaptation: 0.7, hand_reading: 1.0, samples: 200 }),
    ("lag",     Style { open_range: 1.35, call_range: 1.35, reraise_range: 1.7, limping: 0.0, aggression: 0.8, bluffing: 0.26, slow_play: 0.08, caution: -0.01, sizing: 1.1, adaptation: 0.7, hand_reading: 0.8, samples: 200 }),
    ("station", Style { open_range: 1.45, call_range: 2.6, reraise_range: 0.3, limping: 0.88, aggression: 0.12, bluffing: 0.02, slow_play: 0.3, caution: -0.12, sizing: 0.8, adaptation: 0.3, hand_reading: 0.35, samples: 200 }),
    ("maniac",  Style { open_range: 1.8, call_range: 2.0, reraise_range: 3.5, limping: 0.0, aggression: 0.95, bluffing: 0.42, slow_play: 0.04, caution: -0.05, sizing: 1.45, adaptation: 0.6, hand_reading: 0.5, samples: 200 }),
    ("pro",     Style { open_range: 1.05, call_range: 0.95, reraise_range: 1.1, limping: 0.0, aggression: 0.65, bluffing: 0.16, slow_play: 0.22, caution: 0.01, sizing: 1.0, adaptation: 1.0, hand_reading: 1.0, samples: 300 }),
];

impl Style {
    pub(super) fn named(name: &str) -> Option<&'static Style> {
        STYLES.iter().find(|(known, _)| *known == name).map(|(_, style)| style)
    }
}
