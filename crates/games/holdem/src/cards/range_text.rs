//! Reads a range as people and other programs write it, with or without weights.

use qipai_engine::{Card, Message, excerpt, message, normalize};

use super::hand::Hole;
use super::range_term::{check_meaning, read_combo, read_term, unreadable};
use super::starting_hands::{COMBOS, all_holes, combo_index};

/// Every combo in brackets of its own takes about a third of this.
const MAX_BYTES: usize = 100_000;
const MAX_TERMS: usize = 4 * COMBOS;
/// PioSOLVER's order of suits is clubs, diamonds, hearts and spades.
const PIO_SUITS: [u8; 4] = [2, 3, 1, 0];

/// Returns each hand that the text names, in the order of [`all_holes`], with a weight from 0 to 1. A hand that is named more
/// than once has its last weight.
pub(crate) fn read_weights(text: &str) -> Result<Vec<(Hole, f32)>, Message> {
    if text.len() > MAX_BYTES {
        return Err(message!("a range may be at most {MAX_BYTES} bytes long", "范围最多 {MAX_BYTES} 字节"));
    }
    let normalized = normalize(text);
    if let Some(hole) = read_combo(&normalized) {
        return Ok(vec![(hole, 1.0)]);
    }
    let mut reader = Reader { weights: vec![None; COMBOS], bracket: None, terms: Vec::new() };
    if let Some(weights) = read_numbers(&normalized)? {
        for (hole, weight) in pio_order().zip(weights) {
            reader.weights[combo_index(hole)] = Some(weight);
        }
    } else {
        reader.read_lines(text)?;
    }
    let named: Vec<_> =
        all_holes().zip(reader.weights).filter_map(|(hole, weight)| Some((hole, weight?))).collect();
    if named.is_empty() {
        return Err(message!(
            "no hand is given; try AsKh, QQ+,AKs,A5s-A2s, 15% or random",
            "没有给出手牌，可以写成 AsKh、QQ+,AKs,A5s-A2s、15% 或 random"
        ));
    }
    Ok(named)
}

struct Reader {
    /// In the order of [`all_holes`].
    weights: Vec<Option<f32>>,
    /// The percentage of the `[50]` that has not been closed yet.
    bracket: Option<f32>,
    /// The terms so far, without their weights.
    terms: Vec<String>,
}

impl Reader {
    fn read_lines(&mut self, text: &str) -> Result<(), Message> {
        let has_several = text.trim().contains('\n');
        for (number, line) in (1..).zip(text.lines()) {
            let line = normalize(line);
            let before_comment = line.split('#').next().unwrap_or_default();
            self.read_line(before_comment)
                .map_err(|problem| if has_several { problem.at_line(number) } else { problem })?;
        }
        if let Some(percent) = self.bracket {
            return Err(unclosed(percent));
        }
        match &self.terms[..] {
            [only] => check_lone_term(only),
            _ => Ok(()),
        }
    }

    /// Reads the terms between the tags, which are such as `[50]` and `[/50]`.
    fn read_line(&mut self, mut line: &str) -> Result<(), Message> {
        while let Some((before, tag, after)) = split_at_tag(line) {
            self.read_terms(before)?;
            self.read_tag(tag)?;
            line = after;
        }
        self.read_terms(line)
    }

    fn read_tag(&mut self, tag: &str) -> Result<(), Message> {
        let figures = tag.trim_start_matches('/').trim_end_matches('%').trim().replace(',', ".");
        let percent = figures.parse::<f32>().ok().filter(|percent| (0.0..=100.0).contains(percent));
        self.bracket = match (self.bracket, tag.starts_with('/')) {
            (None, false) if percent.is_some() => percent,
            (Some(open), true) if percent == Some(open) || figures.is_empty() => None,
            (Some(open), _) => return Err(unclosed(open)),
            (None, _) => {
                return Err(message!(
                    "`[{}]` does not open a weight from 0 to 100; write [50]QQ,JJ[/50]",
                    "`[{}]` 不是 0 到 100 之间的权重的开头；请写成 [50]QQ,JJ[/50]",
                    excerpt(tag, 30)
                ));
            }
        };
        Ok(())
    }

    fn read_terms(&mut self, text: &str) -> Result<(), Message> {
        // GTO Wizard puts a space after the colon.
        let text = text.split(':').map(str::trim).collect::<Vec<_>>().join(":");
        check_decimal_commas(&text)?;
        let is_gap = |c: char| c.is_whitespace() || ",、;\"".contains(c);
        for written in text.split(is_gap).filter(|term| !term.is_empty()) {
            let (term, weight) = match (written.split_once(':'), self.bracket) {
                (Some((term, weight)), None) => (term, read_weight(term, weight)?),
                (None, percent) => (written, percent.map_or(1.0, |percent| percent / 100.0)),
                (Some(_), Some(_)) => {
                    return Err(message!(
                        "`{}` has a weight of its own inside another; give only one",
                        "`{}` 在方括号的权重里又有自己的权重，请只写一个",
                        excerpt(written, 30)
                    ));
                }
            };
            for hole in read_term(term).ok_or_else(|| unreadable(written))? {
                self.weights[combo_index(hole)] = Some(weight);
            }
            check_meaning(term, self.terms.last().map(String::as_str))?;
            self.terms.push(term.into());
            if self.terms.len() > MAX_TERMS {
                return Err(message!(
                    "a range may have at most {MAX_TERMS} parts",
                    "范围最多 {MAX_TERMS} 项"
                ));
            }
        }
        Ok(())
    }
}

/// Finds the first tag. Brackets around cards, as hand histories write them, are not one.
fn split_at_tag(line: &str) -> Option<(&str, &str, &str)> {
    let is_of_tag = |c: char| c.is_ascii_digit() || "/.,%- ".contains(c);
    line.match_indices('[').find_map(|(at, _)| {
        let inside = &line[at + 1..];
        let (tag, rest) = inside.split_at(inside.find(|c| !is_of_tag(c))?);
        Some((&line[..at], tag.trim(), rest.strip_prefix(']')?))
    })
}

fn unclosed(percent: f32) -> Message {
    message!("[{percent}] is not closed by [/{percent}]", "[{percent}] 缺少对应的 [/{percent}]")
}

/// Reads the `0.5` or `50%` after a colon.
fn read_weight(term: &str, text: &str) -> Result<f32, Message> {
    let percent = text.strip_suffix('%').map(|percent| percent.parse::<f32>().map(|percent| percent / 100.0));
    // The advice is given with ranks in capitals, as players write them.
    let is_hand = !matches!(term, "random" | "any");
    let capital = |c: char| if is_hand && "akqjt".contains(c) { c.to_ascii_uppercase() } else { c };
    let term: String = excerpt(term, 30).chars().map(capital).collect();
    let shown = excerpt(text, 30);
    match percent.clone().unwrap_or_else(|| text.parse()) {
        Ok(weight) if (0.0..=1.0).contains(&weight) => Ok(weight),
        // If this were a percentage, a 1 elsewhere in the range could mean 1% or all.
        Ok(weight) if percent.is_none() && (1.0..=100.0).contains(&weight) => Err(message!(
            "a weight after a colon runs from 0 to 1; for {shown} percent, write {term}:{shown}%",
            "冒号后的权重应在 0 到 1 之间；百分之 {shown} 请写成 {term}:{shown}%"
        )),
        _ => Err(message!(
            "in `{term}:{shown}` the weight must be from 0 to 1, as in {term}:0.5",
            "`{term}:{shown}` 的权重应在 0 到 1 之间，如 {term}:0.5"
        )),
    }
}

/// Refuses `QQ:0,75`, which is three quarters of the queens to some, and no queens and then 75 to others.
fn check_decimal_commas(text: &str) -> Result<(), Message> {
    for (at, mark) in text.match_indices(":0,") {
        let next = text[at + mark.len()..].split(|c: char| c.is_whitespace() || ",;\"".contains(c)).next();
        if let Some(digits) =
            next.filter(|next| !next.is_empty() && next.bytes().all(|byte| byte.is_ascii_digit()))
        {
            let digits = excerpt(digits, 30);
            return Err(message!(
                "in `:0,{digits}` the comma could be a decimal point; write :0.{digits} for that weight, or put a space after the comma",
                "`:0,{digits}` 里的逗号可能是小数点；表示权重请写 :0.{digits}，否则请在逗号后加空格"
            ));
        }
    }
    Ok(())
}

/// Refuses a range that is only `25`, which is likelier to be a share without its sign than the hand 52.
fn check_lone_term(term: &str) -> Result<(), Message> {
    if let [one @ b'0'..=b'9', other @ b'0'..=b'9'] = term.as_bytes()
        && one < other
    {
        let hand: String = term.chars().rev().collect();
        return Err(message!(
            "for `{term}`, write the share {term}% or the hand {hand}",
            "`{term}` 请写成比例 {term}% 或手牌 {hand}"
        ));
    }
    Ok(())
}

/// Reads PioSOLVER's other form, which is a weight for each of the 1,326 combos and nothing else.
fn read_numbers(text: &str) -> Result<Option<Vec<f32>>, Message> {
    let weight = |word: &str| word.parse().ok().filter(|weight| (0.0..=1.0).contains(weight));
    match text.split_whitespace().map(weight).collect::<Option<Vec<f32>>>() {
        Some(weights) if weights.len() == COMBOS => Ok(Some(weights)),
        Some(weights) if weights.len() > 1 => Err(message!(
            "a list of weights needs one for each of the {COMBOS} combinations, not {}",
            "权重列表应为 {COMBOS} 种组合各写一个，而不是 {} 个",
            weights.len()
        )),
        _ => Ok(None),
    }
}

/// The combos from `2d2c`, `2h2c` and `2h2d` on, as PioSOLVER lists them.
fn pio_order() -> impl Iterator<Item = Hole> {
    let card = |card: Card| Card::new(card.rank(), PIO_SUITS[usize::from(card.suit())]);
    all_holes().map(move |hole| Hole(hole.0.map(card)))
}
