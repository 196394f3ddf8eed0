//! The personalities. They share one way of thinking, and differ in these numbers.

#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Multiplies a sound player's opening range.
    pub(super) opens: f32,
    /// Multiplies a sound player's range for calling a raise.
    pub(super) calls: f32,
    /// Multiplies a sound player's range for re-raising.
    pub(super) reraises: f32,
    /// The share of its range, from the weak end, with which it limps.
    pub(super) limps: f32,
    /// How readily it bets and raises its good hands and draws.
    pub(super) aggression: f32,
    /// How often it bets with nothing.
    pub(super) bluffs: f32,
    /// How often it hides a very strong hand.
    pub(super) traps: f32,
    /// The equity that it wants beyond the pot odds before it calls.
    pub(super) caution: f32,
    /// Multiplies its bet sizes.
    pub(super) sizing: f32,
    /// How far it follows an opponent's record rather than the usual figures.
    pub(super) adapts: f32,
    /// How much it reads into an opponent's bets. At 0, every hand is as likely as before.
    pub(super) reads: f32,
    /// Showdowns that it samples to judge its equity.
    pub(super) samples: u32,
}

#[rustfmt::skip]
const STYLES: [(&str, Style); 7] = [
    ("medium",  Style { opens: 0.9, calls: 1.1, reraises: 0.6, limps: 0.25, aggression: 0.5, bluffs: 0.04, traps: 0.1, caution: 0.04, sizing: 1.0, adapts: 0.0, reads: 0.45, samples: 120 }),
    ("rock",    Style { opens: 0.5, calls: 0.55, reraises: 0.45, limps: 0.15, aggression: 0.3, bluffs: 0.02, traps: 0.18, caution: 0.07, sizing: 0.9, adapts: 0.5, reads: 1.15, samples: 200 }),
    ("tag",     Style { opens: 0.85, calls: 0.75, reraises: 0.9, limps: 0.0, aggression: 0.6, bluffs: 0.10, traps: 0.14, caution: 0.03, sizing: 1.0, adapts: 0.7, reads: 1.0, samples: 200 }),
    ("lag",     Style { opens: 1.35, calls: 1.35, reraises: 1.7, limps: 0.0, aggression: 0.8, bluffs: 0.26, traps: 0.08, caution: -0.01, sizing: 1.1, adapts: 0.7, reads: 0.8, samples: 200 }),
    ("station", Style { opens: 1.45, calls: 2.6, reraises: 0.3, limps: 0.88, aggression: 0.12, bluffs: 0.02, traps: 0.3, caution: -0.12, sizing: 0.8, adapts: 0.3, reads: 0.35, samples: 200 }),
    ("maniac",  Style { opens: 1.8, calls: 2.0, reraises: 3.5, limps: 0.0, aggression: 0.95, bluffs: 0.42, traps: 0.04, caution: -0.05, sizing: 1.45, adapts: 0.6, reads: 0.5, samples: 200 }),
    ("pro",     Style { opens: 1.05, calls: 0.95, reraises: 1.1, limps: 0.0, aggression: 0.65, bluffs: 0.16, traps: 0.22, caution: 0.01, sizing: 1.0, adapts: 1.0, reads: 1.0, samples: 300 }),
];

/// The ranges of `hard` before the flop, and how it follows a record. The rest of its play is its own.
#[rustfmt::skip]
pub(super) const HARD: Style =
    Style { opens: 1.0, calls: 0.88, reraises: 0.85, aggression: 0.8, bluffs: 0.0, sizing: 1.0, reads: 0.88, ..BASELINE };

/// The player whose ranges the coach teaches, and expects of others.
#[rustfmt::skip]
pub(crate) const BASELINE: Style =
    Style { opens: 1.0, calls: 1.05, reraises: 1.25, limps: 0.0, aggression: 0.9, bluffs: 0.28, traps: 0.05, caution: 0.0, sizing: 1.1, adapts: 1.0, reads: 1.0, samples: 1000 };

impl Style {
    pub(super) fn named(name: &str) -> Option<&'static Style> {
        STYLES.iter().find(|(known, _)| *known == name).map(|(_, style)| style)
    }
}
