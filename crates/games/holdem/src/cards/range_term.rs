//! Reads one term of a range, such as `AsKh`, `QQ+` or `15%`.

use qipai_engine::{Card, Message, excerpt, message};

use super::hand::Hole;
use super::starting_hands::{all_holes, percentile};

pub(super) fn unreadable(term: &str) -> Message {
    message!(
        "`{}` is not a hand or a range; try AsKh, QQ+,AKs,A5s-A2s, QQ:0.5, 15% or random",
        "`{}` 不是手牌或范围，可以写成 AsKh、QQ+,AKs,A5s-A2s、QQ:0.5、15% 或 random",
        excerpt(term, 30)
    )
}

/// Refuses a term that can be read, but that means different things to different players. `previous` is the
/// term before it.
pub(super) fn check_meaning(term: &str, previous: Option<&str>) -> Result<(), Message> {
    if let Some((high, low, suited)) = term.replace("10", "t").strip_suffix('+').and_then(read_class)
        && high == low + 1
        && high != Card::ACE
    {
        let suits = suited.map_or("", |suited| if suited { "s" } else { "o" });
        let hand = format!("{}{}{suits}", Card::rank_letter(high), Card::rank_letter(low));
        return Err(message!(
            "`{hand}+` means different hands in different programs; write {hand} alone, or {hand}-AK{suits} for the connectors above it too",
            "`{hand}+` 在不同软件里含义不同；只要这一手请写 {hand}，包括更大的连张请写 {hand}-AK{suits}"
        ));
    }
    if term.ends_with('%') && previous.is_some_and(|hand| !hand.contains(['+', '-', '%'])) {
        let term = excerpt(term, 30);
        return Err(message!(
            "`{term}` after a single hand could be its weight or part of a decimal; put a top share first, with a decimal point",
            "手牌之后的 `{term}` 可能是权重或小数的一部分；前百分之几请写在最前面，小数用点号"
        ));
    }
    Ok(())
}

pub(super) fn read_combo(term: &str) -> Option<Hole> {
    Hole::read(term).ok().flatten().filter(|hole| hole.0[0] != hole.0[1])
}

/// Expands one term of a range, such as `AKs`, `QQ+`, `A5s-A2s` or `15%`.
pub(super) fn read_term(term: &str) -> Option<Vec<Hole>> {
    if matches!(term, "random" | "any" | "*" | "xx" | "??" | "????" | "随机") {
        return Some(all_holes().collect());
    }
    if let Some(percent) = term.strip_suffix('%') {
        let share = percent.parse::<f32>().ok().filter(|percent| (0.0..=100.0).contains(percent))? / 100.0;
        return Some(all_holes().filter(|&hole| percentile(hole) <= share).collect());
    }
    if let Some(hole) = read_combo(term) {
        return Some(vec![hole]);
    }
    let term = term.replace("10", "t");
    let (lowest, highest) = match (term.strip_suffix('+'), term.split_once('-')) {
        (Some(lowest), _) => {
            let lowest @ (high, low, suited) = read_class(lowest)?;
            (lowest, if high == low { (Card::ACE, Card::ACE, suited) } else { (high, high - 1, suited) })
        }
        (_, Some((one, other))) => {
            let one = read_class(one)?;
            let other = read_class(other)?;
            (one.min(other), one.max(other))
        }
        _ => (read_class(&term)?, read_class(&term)?),
    };
    let (from_high, from_low, from_suited) = lowest;
    let (to_high, to_low, to_suited) = highest;
    // A span keeps either its high card, as in A5s-A2s, or its gap, as in T9s-65s and 99-22.
    let gap = from_high - from_low;
    let keeps_high = from_high == to_high && to_high != to_low;
    let keeps_gap = to_high - to_low == gap;
    if from_suited != to_suited || !(keeps_high || keeps_gap) {
        return None;
    }
    let is_inside = |hole: &Hole| {
        let (high, low, suited) = hole.class();
        let is_aligned = if keeps_high { high == from_high } else { high - low == gap };
        is_aligned && (from_low..=to_low).contains(&low) && from_suited.is_none_or(|wanted| wanted == suited)
    };
    Some(all_holes().filter(is_inside).collect())
}

/// Reads `AK`, `AKs` or `AKo` as the higher rank, the lower rank, and whether the cards must be suited, if
/// that is said.
fn read_class(text: &str) -> Option<(u8, u8, Option<bool>)> {
    let mut letters = text.chars();
    let one = Card::read_rank(letters.next()?)?;
    let other = Card::read_rank(letters.next()?)?;
    let suited = match letters.as_str() {
        "" => None,
        "s" if one != other => Some(true),
        "o" if one != other => Some(false),
        _ => return None,
    };
    Some((one.max(other), one.min(other), suited))
}
