//! What a table agrees before the first deal.

use qipai_engine::{Choice, Rule, RuleValues, Seat, Words};
use serde::{Deserialize, Serialize};

pub(crate) const SEATS: usize = 3;
/// The number of cards dealt to each seat.
pub(crate) const HAND_SIZE: u32 = 17;
/// The number of cards left face down for the landlord.
pub(crate) const KITTY_SIZE: u32 = 3;

/// The other two seats, in the order of play after `seat`.
#[inline(always)]
pub(crate) fn other_seats(seat: Seat) -> [Seat; 2] {
    let next = seat.next(SEATS);
    [next, next.next(SEATS)]
}

/// The keys that `--rule` accepts, which are the fields of [`Options`].
pub(crate) const RULES: &[Rule] = &[
    Rule {
        key: "bidding",
        name: Words("Bidding", "叫地主方式"),
        values: RuleValues::OneOf(&[
            Choice("points", Words("Bid points", "叫分")),
            Choice("rob", Words("Call and rob", "抢地主")),
            Choice("none", Words("None", "无")),
        ]),
        help: Words(
            "How the landlord is chosen. Default: points",
            "确定地主的方式：叫分、抢地主或直接指定。默认 points",
        ),
    },
    Rule {
        key: "doubling",
        name: Words("Doubling", "加倍"),
        values: RuleValues::Switch,
        help: Words(
            "Each seat may double before the first lead. Default: false",
            "出牌前各家可以加倍。默认 false",
        ),
    },
    Rule {
        key: "spring",
        name: Words("Spring", "春天"),
        values: RuleValues::Switch,
        help: Words("Spring and counter-spring double the score. Default: true", "春天和反春翻倍。默认 true"),
    },
    Rule {
        key: "first",
        name: Words("First to move", "先手座位"),
        values: RuleValues::Number { least: 0, most: 2 },
        help: Words(
            "The seat that bids first, or is landlord without bidding. Default: drawn",
            "先叫的座位；不叫牌时即为地主。默认随机",
        ),
    },
];

/// How the landlord is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bidding {
    /// Seats bid 1 to 3 points (叫分).
    #[default]
    Points,
    /// One seat calls (叫地主), and the others may rob (抢地主).
    Rob,
    /// The first seat is landlord.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub bidding: Bidding,
    pub doubling: bool,
    pub spring: bool,
    /// The seat that speaks first. It is drawn with the deal if this is `None`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Seat>,
}

impl Default for Options {
    fn default() -> Options {
        Options { bidding: Bidding::Points, doubling: false, spring: true, first: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Options,
    /// The running score before this deal.
    pub totals: [i32; 3],
}
