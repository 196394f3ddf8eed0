//! A table's options, and the presets as data.

use qipai_engine::{Rule, RuleValues, Seat, Viewer, Words};
use serde::{Deserialize, Serialize};

use super::piece::are_enemies;

pub(crate) const RULES: &[Rule] = &[
    Rule {
        key: "preset",
        values: RuleValues::OneOf(&["standard", "4gj"]),
        help: Words(
            "QQ's rules, or those of Four-PlayerArmyChess. Default: standard",
            "QQ 规则，或 Four-PlayerArmyChess 的规则。默认 standard",
        ),
    },
    Rule {
        key: "seats", values: RuleValues::OneOf(&["4", "2"]), help: Words("Default: 4", "人数。默认 4")
    },
    Rule {
        key: "visibility",
        values: RuleValues::OneOf(&["hidden", "partner", "open", "四暗", "双明", "全明"]),
        help: Words("Whose ranks a seat sees. Default: hidden", "能看到谁的棋子。默认四暗"),
    },
    Rule {
        key: "quiet",
        values: RuleValues::Number { least: 1, most: 10_000 },
        help: Words(
            "Moves allowed without a fight. Default: 70, or 400 in 4gj",
            "连续多少步不吃子判和。默认 70，4gj 为 400",
        ),
    },
    Rule {
        key: "dealt",
        values: RuleValues::Switch,
        help: Words(
            "Layouts are dealt, not chosen. Default: only in 4gj",
            "随机布阵，不能调整。默认仅 4gj 如此",
        ),
    },
    Rule {
        key: "first",
        values: RuleValues::Number { least: 0, most: 3 },
        help: Words("The seat that opens. Default: 0", "先走的座位。默认 0"),
    },
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    #[default]
    Standard,
    /// The game of zishen/Four-PlayerArmyChess, whose replays are `.4gj` files.
    #[serde(rename = "4gj")]
    FourGj,
}

/// Every way in which the presets differ.
pub(crate) struct Variant {
    pub(crate) clockwise: bool,
    pub(crate) headquarters: &'static [usize],
    /// An empty headquarters may be entered.
    pub(crate) open_headquarters: bool,
    /// A piece on a rail may take any road, not only those into a camp or onto the last line.
    pub(crate) rails_feed_roads: bool,
    pub(crate) all_diagonals: bool,
    pub(crate) curves_use_corners: bool,
    pub(crate) camp_attacks: bool,
    pub(crate) bomb_takes_flag: bool,
    /// Both fighters' ranks become known.
    pub(crate) fights_reveal: bool,
    /// Seats can miss turns, resign and offer draws, and go out when they cannot move. Without this they
    /// only pass when stuck, and material decides if all do.
    pub(crate) exits: bool,
}

impl Preset {
    #[inline]
    pub(crate) fn variant(self) -> &'static Variant {
        match self {
            Preset::Standard => &Variant {
                clockwise: false,
                headquarters: &[26, 28],
                open_headquarters: true,
                rails_feed_roads: true,
                all_diagonals: false,
                curves_use_corners: false,
                camp_attacks: false,
                bomb_takes_flag: false,
                fights_reveal: false,
                exits: true,
            },
            Preset::FourGj => &Variant {
                clockwise: true,
                headquarters: &[26],
                open_headquarters: false,
                rails_feed_roads: false,
                all_diagonals: true,
                curves_use_corners: true,
                camp_attacks: true,
                bomb_takes_flag: true,
                fights_reveal: true,
                exits: false,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    #[serde(alias = "四暗")]
    Hidden,
    #[serde(alias = "双明")]
    Partner,
    #[serde(alias = "全明")]
    Open,
}

/// The options as a user gives them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub(crate) preset: Preset,
    seats: Option<serde_json::Value>,
    visibility: Visibility,
    quiet: Option<u16>,
    dealt: Option<bool>,
    first: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub preset: Preset,
    pub seats: u8,
    pub visibility: Visibility,
    /// A game is drawn after more moves than this without a fight.
    pub quiet: Option<u16>,
    pub dealt: bool,
    pub first: Seat,
    /// Any move goes, so that a replay from older rules can be shown. It is never stored.
    #[serde(skip)]
    pub(crate) loose: bool,
}

impl From<Options> for Setup {
    fn from(chosen: Options) -> Setup {
        let Options { preset, visibility, first, .. } = chosen;
        let (seats, standard) = (
            if chosen.seats.is_some_and(|seats| seats == "2" || seats == 2) { 2 } else { 4 },
            preset == Preset::Standard,
        );
        let quiet = chosen.quiet.or(Some(if standard { 70 } else { 400 }));
        Setup {
            preset,
            seats,
            visibility,
            quiet,
            dealt: chosen.dealt.unwrap_or(!standard),
            first,
            loose: false,
        }
    }
}

impl Setup {
    /// For a game that was played elsewhere, whose layouts are given.
    pub(crate) fn recorded(preset: Preset, seats: u8, first: Seat) -> Setup {
        let quiet = (preset == Preset::Standard).then_some(70);
        Setup { preset, seats, visibility: Visibility::Hidden, quiet, dealt: true, first, loose: false }
    }

    pub fn all_seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.into())
    }

    /// Two players face each other.
    #[inline]
    pub(crate) fn arm(&self, seat: Seat) -> u8 {
        if self.seats == 2 { 2 * seat.0 % 4 } else { seat.0 % 4 }
    }

    #[inline(always)]
    pub(crate) fn shows(&self, army: Seat, viewer: Viewer) -> bool {
        match self.visibility {
            Visibility::Hidden => viewer.sees(army),
            Visibility::Partner => {
                viewer.sees(army) || viewer.seat().is_some_and(|seat| !are_enemies(seat, army))
            }
            Visibility::Open => true,
        }
    }
}
