//! A range: a set of starting hands, each with a weight.

use qipai_engine::{Message, message};
use qipai_solver::WeightedCombos;

use super::hand::Hole;
use super::range_text::read_weights;
use super::starting_hands::{COMBOS, all_holes};

/// Hole cards, each with a weight above 0 that says how likely it is beside the others.
#[derive(Clone, Debug, PartialEq)]
pub struct Range(pub(crate) Vec<(Hole, f32)>);

impl Range {
    /// Returns the range of all 1,326 combos.
    pub fn any() -> Range {
        Range(all_holes().map(|hole| (hole, 1.0)).collect())
    }

    /// Reads `AsKh`, `QQ+,AKs,A5s-A2s`, `15%` or `random`, with weights as in `QQ:0.5` or `[50]QQ,JJ[/50]`. A hand that is
    /// named more than once has its last weight.
    pub fn parse(text: &str) -> Result<Range, Message> {
        let mut hands = read_weights(text)?;
        hands.retain(|&(_, weight)| weight > 0.0);
        if hands.is_empty() {
            return Err(message!("every hand of the range has a weight of 0", "范围里每手牌的权重都是 0"));
        }
        Ok(Range(hands))
    }

    /// Counts the combos, whatever their weights.
    pub fn combinations(&self) -> usize {
        self.0.len()
    }

    /// The range as the solver takes it.
    pub fn combos(&self) -> WeightedCombos {
        self.0.iter().map(|&(hole, weight)| (hole.0, weight)).collect()
    }

    /// Whether some hands are likelier than others.
    pub(crate) fn is_weighted(&self) -> bool {
        self.0.windows(2).any(|pair| pair[0].1 != pair[1].1)
    }

    pub(crate) fn is_any(&self) -> bool {
        self.0.len() == COMBOS && !self.is_weighted()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::percentile;

    #[test]
    fn the_usual_notation_gives_the_usual_counts() {
        for (text, count) in [
            ("QQ+,AKs,A5s-A2s", 38),
            ("ak", 16),
            ("ATo+", 48),
            ("22-55", 24),
            ("T9s-65s，109s", 20),
            ("A♠ 10♥", 1),
            ("AsAh,AhAs,AA", 6),
            ("QQ+,\nAKs+\tT8s+", 30),
            ("76s-AKs", 32),
            ("100%", 1326),
            ("random", 1326),
        ] {
            assert_eq!(Range::parse(text).unwrap().combinations(), count, "{text}");
        }
        for text in ["", "AsAs", "AAs", "AKs-QTs", "AKs-A2o", "A2-AA", "A", "101%", "0%", "AK+-"] {
            assert!(Range::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_range_that_could_mean_two_things_is_refused() {
        for (text, words) in [
            ("76s+", "76s-AKs"),
            ("22+,109o+", "T9o-AKo"),
            ("KQ+", "KQ-AK"),
            ("QQ 50%", "its weight"),
            ("22,5%", "decimal"),
            ("25", "25% or the hand 52"),
        ] {
            assert!(Range::parse(text).unwrap_err().to_string().contains(words), "{text}");
        }
    }

    #[test]
    fn the_best_hands_are_the_ones_that_players_expect() {
        assert_eq!(Range::parse("3%"), Range::parse("TT+,AKs,AQs"));
        let rank = |text| percentile(Hole::read(text).unwrap().unwrap());
        assert!(rank("AsKs") < rank("AsKh") && rank("7s6s") < rank("Ks7h") && rank("7s2h") > 0.9);
    }
}
