//! Patterns, actions, refusals, results and the rules, in words.

use qipai_engine::{Lang, Message, Seat, Words, message, tr};

use crate::rules::{
    Action, Bidding, Cards, Illegal, Options, Pattern, PatternError, Phase, Play, Public, RankSet, Spring,
    other_seats,
};

impl Pattern {
    pub(crate) fn name(self) -> Words {
        match self {
            Pattern::Single => Words("single", "单张"),
            Pattern::Pair => Words("pair", "对子"),
            Pattern::Triple => Words("triple", "三张"),
            Pattern::TripleSingle => Words("triple + single", "三带一"),
            Pattern::TriplePair => Words("triple + pair", "三带二"),
            Pattern::Straight => Words("straight", "顺子"),
            Pattern::PairChain => Words("pair chain", "连对"),
            Pattern::Aeroplane => Words("aeroplane", "飞机"),
            Pattern::AeroplaneSingles => Words("aeroplane + singles", "飞机带单"),
            Pattern::AeroplanePairs => Words("aeroplane + pairs", "飞机带对"),
            Pattern::FourSingles => Words("four + two singles", "四带二"),
            Pattern::FourPairs => Words("four + two pairs", "四带两对"),
            Pattern::Bomb => Words("bomb", "炸弹"),
            Pattern::Rocket => Words("rocket", "王炸"),
        }
    }
}

impl Play {
    /// The body and the kickers, in the order in which players lay them down.
    pub(crate) fn parts(self) -> [Cards; 2] {
        let body = self.cards.within(RankSet::chain(self.rank, self.chain_len));
        if self.pattern == Pattern::Rocket { [self.cards, Cards::NONE] } else { [body, self.cards - body] }
    }

    /// The cards with the kickers last, such as `7 7 7 3`.
    pub(crate) fn faces(self, lang: Lang) -> String {
        self.parts().map(|part| part.faces(lang)).join(" ").trim_end().into()
    }

    /// The cards and the pattern, such as `7 7 7 3 (triple + single)`.
    pub(crate) fn words(self, lang: Lang) -> String {
        tr!(lang, "{} ({})", "{}（{}）", self.faces(lang), self.pattern.name().get(lang))
    }
}

impl Spring {
    pub(super) fn name(self) -> Words {
        match self {
            Spring::Spring => Words("spring", "春天"),
            Spring::Counter => Words("counter-spring", "反春"),
        }
    }
}

impl PatternError {
    fn words(self) -> Words {
        match self {
            PatternError::ShortStraight => Words("a straight needs at least five cards", "顺子至少要五张"),
            PatternError::ShortPairChain => {
                Words("a pair chain needs at least three pairs", "连对至少要三对")
            }
            PatternError::Gap => {
                Words("the ranks of a chain must follow one another", "顺子、连对和飞机的点数必须相连")
            }
            PatternError::TwoInChain => {
                Words("a chain cannot hold a 2 or a joker", "顺子、连对和飞机不能包含 2 和王")
            }
            PatternError::BothJokers => {
                Words("the two jokers cannot be kickers together", "不能把双王一起带出")
            }
            PatternError::FourWithWrongKickers => Words(
                "four of a rank go alone, with two singles or with two different pairs",
                "四张同点的牌只能单独出，或带两张单牌、两个不同的对子",
            ),
            PatternError::TripleWithWrongKickers => Words(
                "each triple takes one single, or each takes one pair, or none takes anything",
                "三张要么不带，要么各带一张单牌，要么各带一对",
            ),
            PatternError::KickersLengthenChain => Words(
                "three equal kickers may not touch the aeroplane's chain",
                "所带的三张同点牌不能与飞机相连",
            ),
            PatternError::Shapeless => Words("these cards do not go together", "这些牌不能一起出"),
        }
    }
}

/// What a seat may do in this phase.
pub(crate) fn expected_input(phase: Phase) -> Message {
    match phase {
        Phase::Dealing => message!("the cards have not been dealt", "还没有发牌"),
        Phase::Bidding => message!("bid 1, 2 or 3 points, or pass", "请叫 1、2、3 分，或者不叫"),
        Phase::Calling => message!("say call or pass", "请选择叫地主或不叫"),
        Phase::Robbing => message!("say rob or pass", "请选择抢地主或不抢"),
        Phase::Doubling => message!("say double or pass", "请选择加倍或不加倍"),
        Phase::Playing => message!("the bidding is over: play cards or pass", "叫牌已经结束，请出牌或不出"),
        Phase::Over => message!("the deal is over", "这一局已经结束"),
    }
}

/// A move as it is said at the table. The word for a pass depends on the phase.
pub(crate) fn action_text(phase: Phase, action: Action, lang: Lang) -> String {
    match (phase, action) {
        (_, Action::Bid(points)) => tr!(lang, "bid {points}", "{points} 分"),
        (_, Action::Call) => tr!(lang, "call", "叫地主"),
        (_, Action::Rob) => tr!(lang, "rob", "抢地主"),
        (_, Action::Double) => tr!(lang, "double", "加倍"),
        (_, Action::Play(cards)) => cards.faces(lang),
        (_, Action::PlaySuited(cards)) => cards.ranks().faces(lang),
        (Phase::Bidding | Phase::Calling, Action::Pass) => tr!(lang, "pass", "不叫"),
        (Phase::Robbing, Action::Pass) => tr!(lang, "pass", "不抢"),
        (Phase::Doubling, Action::Pass) => tr!(lang, "no double", "不加倍"),
        (_, Action::Pass) => tr!(lang, "pass", "不出"),
    }
}

/// The stake and what has multiplied it: `stake 2 × 4 (2 bombs)`.
pub(super) fn stake_text(public: &Public, lang: Lang) -> String {
    let bombs = match public.bombs {
        0 => String::new(),
        1 => tr!(lang, " × 2 (bomb)", " × 2（炸弹）"),
        bombs => tr!(lang, " × {} ({bombs} bombs)", " × {}（{bombs} 个炸弹）", 1_u32 << bombs),
    };
    let spring = public.spring().map_or_else(String::new, |spring| doubling_text(spring.name(), lang));
    tr!(lang, "stake {}{bombs}{spring}", "底分 {}{bombs}{spring}", public.stake)
}

fn doubling_text(cause: Words, lang: Lang) -> String {
    tr!(lang, " × 2 ({})", " × 2（{}）", cause.get(lang))
}

/// How each peasant's score came about. The landlord's is the sum of the two.
pub(super) fn score_details(public: &Public, names: &[String], lang: Lang) -> Vec<String> {
    let Some(landlord) = public.landlord else { return Vec::new() };
    let [one, other] = other_seats(landlord);
    let points = |peasant: Seat| public.scores()[peasant].abs();
    let mut product = stake_text(public, lang);
    if public.doubled[landlord] {
        product += &doubling_text(Words("landlord doubled", "地主加倍"), lang);
    }
    if public.doubled[one] && public.doubled[other] {
        product += &doubling_text(Words("peasants doubled", "农民加倍"), lang);
    }
    let least = points(one).min(points(other));
    if least > public.stake.into() {
        product += &format!(" = {least}");
    }
    if points(one) == points(other) {
        return vec![tr!(lang, "Each peasant: {product}", "每位农民：{product}")];
    }
    let [plain, doubler] = if public.doubled[one] { [other, one] } else { [one, other] };
    let doubled = format!("{least}{} = {}", doubling_text(Words("doubled", "加倍"), lang), points(doubler));
    vec![
        tr!(lang, "{}: {product}", "{}：{product}", names[plain]),
        tr!(lang, "{}: {doubled}", "{}：{doubled}", names[doubler]),
    ]
}

pub(super) fn result_text(public: &Public, lang: Lang) -> String {
    match public.winner() {
        None => tr!(lang, "Nobody bid: no score", "无人叫地主，本局不计分"),
        winner if winner == public.landlord => tr!(lang, "The landlord wins", "地主获胜"),
        _ => tr!(lang, "The peasants win", "农民获胜"),
    }
}

fn not_held(wanted: Cards, held: Cards, lang: Lang) -> String {
    let lacks =
        wanted.at_least(1).map(|rank| match (rank.face(lang), wanted.count(rank), held.count(rank)) {
            (face, _, 0) => tr!(lang, "no {face}", "没有 {face}"),
            (face, wanted, held) => {
                tr!(lang, "only {held} × {face}, not {wanted}", "只有 {held} 张 {face}，不够 {wanted} 张")
            }
        });
    let lacks = lacks.collect::<Vec<_>>().join(lang.pick("; ", "；"));
    tr!(lang, "card not held: you have {lacks}", "没有这些牌：你手里{lacks}")
}

fn wrong_pattern(play: Play, to_beat: Play, lang: Lang) -> String {
    let yours = play.words(lang);
    let theirs = to_beat.words(lang);
    let pattern = to_beat.pattern.name().get(lang);
    let remedy = match (play.pattern, to_beat.pattern) {
        (_, Pattern::Rocket) => tr!(lang, "nothing beats the rocket", "没有牌能压过王炸"),
        (_, Pattern::Bomb) => tr!(lang, "only a higher bomb or the rocket can", "只有更大的炸弹或王炸才行"),
        // Many apps read 333444555666 both ways.
        (Pattern::Aeroplane, Pattern::AeroplaneSingles) if play.cards.len() == to_beat.cards.len() => tr!(
            lang,
            "triples in a row always count as a bare aeroplane, never as kickers",
            "相连的三张一律算作不带翅膀的飞机，不能当作带牌"
        ),
        _ => tr!(lang, "play a higher {pattern} or a bomb, or pass", "请出更大的{pattern}或炸弹，或者不出"),
    };
    tr!(
        lang,
        "wrong pattern: {yours} cannot answer {theirs}; {remedy}",
        "牌型不符：{yours}压不了 {theirs}，{remedy}"
    )
}

pub(super) fn explain(illegal: &Illegal) -> Message {
    match *illegal {
        Illegal::NoSuchSeat(seat) => message!("there is no seat {seat}", "没有 {seat} 号位"),
        Illegal::BadDeal => message!(
            "a deal is one whole deck, 17 cards a seat and 3 in the kitty, and a first seat that fits the rules",
            "发牌必须是一整副牌，每人 17 张，底牌 3 张，且先叫的座位符合规则"
        ),
        Illegal::BadSuits => message!(
            "a deal's suits name each of the 54 cards once, with the ranks of its hands and its kitty",
            "发牌的花色必须恰好是 54 张不同的牌，且点数与各家手牌和底牌一致"
        ),
        Illegal::AlreadyDealt => message!("the cards have already been dealt", "已经发过牌了"),
        Illegal::NotYourTurn { turn } => message!("it is seat {turn}'s turn", "现在轮到 {turn} 号位"),
        Illegal::WrongPhase(phase) => expected_input(phase),
        Illegal::BadBid { highest: 0 } => expected_input(Phase::Bidding),
        Illegal::BadBid { highest } => {
            message!(
                "bid more than {highest} and at most 3, or pass",
                "叫分要高于 {highest} 分且不超过 3 分，或者不叫"
            )
        }
        Illegal::NotHeld { wanted, held } => Message::new(|lang| not_held(wanted, held, lang)),
        Illegal::SuitsNotHeld(cards) => Message::new(|lang| {
            let faces = cards.iter().map(|card| card.face(lang)).collect::<Vec<_>>().join(" ");
            tr!(lang, "card not held: you do not have {faces}", "没有这些牌：你手里没有 {faces}")
        }),
        Illegal::NoSuits => message!(
            "this deal has no suits, so a play names only ranks",
            "这一局发牌时没有花色，出牌只能写点数"
        ),
        Illegal::NoPattern { cards, error } => Message::new(|lang| {
            tr!(
                lang,
                "no such pattern: {}; {}",
                "不成牌型：{}，{}",
                cards.faces(lang),
                error.words().get(lang)
            )
        }),
        Illegal::WrongPattern { play, to_beat } => Message::new(|lang| wrong_pattern(play, to_beat, lang)),
        Illegal::WrongLength { play, to_beat } => Message::new(|lang| {
            let theirs = to_beat.words(lang);
            let need = to_beat.cards.len();
            let given = play.cards.len();
            tr!(
                lang,
                "wrong length: {theirs} needs {need} cards, not {given}",
                "张数不符：压 {theirs}要出 {need} 张，而不是 {given} 张"
            )
        }),
        Illegal::TooLow { play, to_beat } => Message::new(|lang| {
            tr!(
                lang,
                "too low: {} does not beat {}",
                "牌太小：{}压不过 {}",
                play.words(lang),
                to_beat.words(lang)
            )
        }),
        Illegal::MustLead => {
            message!("you must lead: there is nothing to pass on", "必须出牌：这一轮由你先出，不能不出")
        }
    }
}

pub(super) fn rules_text(rules: Options, lang: Lang) -> String {
    let bidding = match rules.bidding {
        Bidding::Points => POINTS,
        Bidding::Rob => ROB,
        Bidding::None => APPOINTED,
    };
    let mut parts = vec![CARDS, bidding];
    if rules.doubling {
        parts.push(DOUBLING);
    }
    parts.extend([PLAY, SCORE]);
    if rules.spring {
        parts.push(SPRING);
    }
    parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join("\n")
}

const CARDS: Words = Words(
    "One landlord plays against two peasants. The first to run out of cards wins for their side.\n\
     Ranks rise 3 4 5 6 7 8 9 10 J Q K A 2 BJ RJ (BJ is the small joker, RJ the big one). Suits do not count.\n\
     Each seat gets 17 cards. The landlord shows the 3-card kitty and takes it.",
    "一个地主对两个农民，谁先出完手牌，谁的一方获胜。\n\
     点数从小到大：3 4 5 6 7 8 9 10 J Q K A 2 小王 大王，不分花色。\n\
     每人 17 张牌，地主亮出 3 张底牌后收入手中。",
);
const POINTS: Words = Words(
    "Each seat speaks once: pass, or bid 1, 2 or 3, above any earlier bid. The top bidder is landlord, and that bid is the stake.",
    "每人叫一次：不叫，或叫 1、2、3 分，且要高于前面的叫分。叫分最高者当地主，所叫的分即底分。",
);
const ROB: Words = Words(
    "Seats in turn call or pass. Those after the caller may rob once, and a robbed caller may rob back. \
     The last to claim is landlord. The stake is 1, doubled by each rob.",
    "轮流选择是否叫地主。有人叫后，其后的玩家各可抢一次；若被抢，叫地主者还可再抢一次。最后叫或抢的人当地主。底分为 1，每抢一次翻倍。",
);
const APPOINTED: Words = Words("The landlord is appointed, and the stake is 1.", "地主直接指定，底分为 1。");
const DOUBLING: Words = Words(
    "Before the first lead each peasant, then the landlord, may double what that seat wins or loses.",
    "出牌前，两个农民和地主依次可以加倍，使自己的输赢翻倍。",
);
const PLAY: Words = Words(
    "The landlord leads any pattern. Each next seat plays the same pattern and length in a higher rank, or passes. \
     After two passes the last to play leads again, and may not pass.\n\
     - single 7; pair 7 7; triple 7 7 7, alone or with one single or one pair\n\
     - straight of 5 or more: 3 4 5 6 7; chain of 3 or more pairs: 3 3 4 4 5 5\n\
     - aeroplane of 2 or more triples: 3 3 3 4 4 4, alone or with one single each or one pair each\n\
     - four with two singles or two pairs: 3 3 3 3 7 9 (not a bomb)\n\
     - bomb 7 7 7 7 beats any other pattern; the rocket BJ RJ beats everything\n\
     Chains never hold a 2 or a joker. Kickers do not count when plays are compared, never share a rank with the \
     body, and are never both jokers.",
    "地主先出，可出任意牌型。下家须出牌型、张数相同而点数更大的牌，或者不出。连续两家不出，则由最后出牌者重新出牌，此时不能不出。\n\
     - 单张 7；对子 7 7；三张 7 7 7，可带一张单牌或一对\n\
     - 顺子（至少 5 张）：3 4 5 6 7；连对（至少 3 对）：3 3 4 4 5 5\n\
     - 飞机（至少 2 个相连的三张）：3 3 3 4 4 4，可各带一张单牌或各带一对\n\
     - 四带二（两张单牌或两对）：3 3 3 3 7 9，不算炸弹\n\
     - 炸弹 7 7 7 7 可压其他任何牌型；王炸（小王 大王）最大\n\
     顺子、连对和飞机不能包含 2 和王。带牌不参与比大小，不能与主体同点，也不能同时带双王。",
);
const SCORE: Words = Words(
    "Each peasant wins or loses the stake against the landlord, doubled for every bomb or rocket played.",
    "每个农民与地主之间输赢一份底分，每出一个炸弹或王炸翻一倍。",
);
const SPRING: Words = Words(
    "It doubles again if the peasants play nothing (spring), or the landlord plays only once (counter-spring).",
    "农民一张未出（春天），或地主只出过第一手（反春），再翻一倍。",
);
