//! A table's options, and the presets as data.

use qipai_engine::{Choice, Rule, RuleValues, Seat, Viewer, Words};
use serde::{Deserialize, Serialize};

use super::piece::are_enemies;
use super::slots::HEADQUARTERS;

/// The default limits on moves without a fight.
const STANDARD_QUIET_LIMIT: u16 = 70;
const FOUR_GJ_QUIET_LIMIT: u16 = 400;

/// The keys that `--rule` accepts, which are the fields of [`Options`].
pub(crate) const RULES: &[Rule] = &[
    Rule {
        key: "preset",
        name: Words("Rule set", "规则"),
        values: RuleValues::OneOf(&[
            Choice("standard", Words("Standard", "标准")),
            Choice("4gj", Words("4gj program", "4gj 程序")),
        ]),
        help: Words(
            "QQ's rules, or those of Four-PlayerArmyChess. Default: standard",
            "QQ 规则，或 Four-PlayerArmyChess 的规则。默认 standard",
        ),
    },
    Rule {
        key: "seats",
        name: Words("Seats", "人数"),
        values: RuleValues::OneOf(&[Choice::number("4"), Choice::number("2")]),
        help: Words("Two teams of two, or one against one. Default: 4", "四人两队，或两人对战。默认 4"),
    },
    Rule {
        key: "visibility",
        name: Words("Pieces shown", "明暗"),
        values: RuleValues::OneOf(&[
            Choice("hidden", Words("Your own", "四暗")),
            Choice("partner", Words("Your team's", "双明")),
            Choice("open", Words("All", "全明")),
        ]),
        help: Words("Whose ranks a seat sees. Default: hidden", "能看到谁的棋子。默认四暗"),
    },
    Rule {
        key: "quiet",
        name: Words("Moves without a fight", "无吃子步数上限"),
        values: RuleValues::Number { least: 1, most: 10_000 },
        help: Words(
            "Moves allowed without a fight. Default: 70, or 400 in 4gj",
            "连续多少步不吃子判和。默认 70，4gj 为 400",
        ),
    },
    Rule {
        key: "dealt",
        name: Words("Skip the set-up", "跳过布阵"),
        values: RuleValues::Switch,
        help: Words(
            "Layouts are dealt, not chosen. Default: only in 4gj",
            "随机布阵，不能调整。默认仅 4gj 如此",
        ),
    },
    Rule {
        key: "first",
        name: Words("First to move", "先手座位"),
        values: RuleValues::Number { least: 0, most: 3 },
        help: Words("The seat that opens. Default: the lowest", "先走的座位。默认为编号最小的座位"),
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
    /// The slots that are headquarters: the flag starts in one, and no piece leaves one.
    pub(crate) headquarters: &'static [usize],
    /// An empty headquarters may be entered.
    pub(crate) open_headquarters: bool,
    /// A piece on a rail may take any road, not only those into a camp or onto the last line.
    pub(crate) rails_feed_roads: bool,
    /// Every diagonal of an arm's first five lines is a road, and not only those that touch a camp.
    pub(crate) all_diagonals: bool,
    /// A curve between two arms passes through the corner of the centre, where a piece can block it.
    pub(crate) curves_use_corners: bool,
    /// Attacking a piece in a camp is legal, though it has no effect.
    pub(crate) camp_attacks: bool,
    /// A bomb survives taking a flag.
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
                headquarters: &HEADQUARTERS,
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
                headquarters: &[HEADQUARTERS[0]],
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

/// Whose ranks a seat sees besides its own. Stored rules may spell it in Chinese.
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
    /// A number or a string, since the command line gives every choice from a list as text.
    seats: Option<serde_json::Value>,
    visibility: Visibility,
    quiet: Option<u16>,
    dealt: Option<bool>,
    first: Seat,
}

/// The rules of one game, with every default filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub preset: Preset,
    pub seats: u8,
    pub visibility: Visibility,
    /// A game is drawn after more moves than this without a fight.
    pub quiet: Option<u16>,
    /// The seats play the layouts that they are dealt, and do not arrange them.
    pub dealt: bool,
    pub first: Seat,
    /// A seat with no move stays in if only a camp keeps it from attacking. Some of QQ's replays need this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) spares_besiegers: bool,
    /// Routes are not checked, so that a replay from older rules can be shown. It is never stored.
    #[serde(skip)]
    pub(crate) lenient: bool,
}

impl From<Options> for Setup {
    fn from(options: Options) -> Setup {
        let Options { preset, seats, visibility, quiet, dealt, first } = options;
        let is_standard = preset == Preset::Standard;
        let is_for_two = seats.is_some_and(|seats| seats == "2" || seats == 2);
        let default_quiet = if is_standard { STANDARD_QUIET_LIMIT } else { FOUR_GJ_QUIET_LIMIT };
        Setup {
            preset,
            seats: if is_for_two { 2 } else { 4 },
            visibility,
            quiet: Some(quiet.unwrap_or(default_quiet)),
            dealt: dealt.unwrap_or(!is_standard),
            first,
            spares_besiegers: false,
            lenient: false,
        }
    }
}

impl Setup {
    /// The setup of a game that was played elsewhere, whose layouts are given.
    pub(crate) fn recorded(preset: Preset, seats: u8, first: Seat) -> Setup {
        let quiet = (preset == Preset::Standard).then_some(STANDARD_QUIET_LIMIT);
        Setup {
            preset,
            seats,
            visibility: Visibility::Hidden,
            quiet,
            dealt: true,
            first,
            spares_besiegers: false,
            lenient: false,
        }
    }

    pub fn all_seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.into())
    }

    /// The arm in which a seat starts, anticlockwise from the bottom. Two players face each other.
    #[inline]
    pub(crate) fn arm(&self, seat: Seat) -> u8 {
        if self.seats == 2 { 2 * seat.0 % 4 } else { seat.0 % 4 }
    }

    /// Whether `viewer` sees the ranks of `army` during play.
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
