//! The XDR layout of the protocol's `card`, `hand` and `game_state`. Their arrays have fixed sizes, and each
//! `char` takes a whole word.

use std::iter::repeat;

use qipai_blackjack::HandValue;
use qipai_engine::{Card, Message, message};

use crate::xdr::{self, Reader, WORD};

/// The names on the wire, in the order of [`Card::suit`] and [`Card::rank`].
const SUITS: [&str; 4] = ["黑桃", "红心", "梅花", "方块"];
const NAMES: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

const SUIT_CHARS: usize = 10;
const NAME_CHARS: usize = 2;
/// A card is its points, its suit and its name.
const CARD_WORDS: usize = 1 + SUIT_CHARS + NAME_CHARS;
const SLOTS: usize = 21;
/// A hand is its slots and then the number of cards.
const HAND_WORDS: usize = SLOTS * CARD_WORDS + 1;
/// A state is the decks and the action, two hands, two bust flags and the result.
pub(crate) const WORDS: usize = 2 + 2 * HAND_WORDS + 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    PlayerWins = 1,
    DealerWins = 2,
    Push = 3,
}

/// A round as a reply shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    pub(crate) decks: u32,
    /// The latest play, echoed.
    pub(crate) action: u32,
    pub player: Vec<Card>,
    /// Only the upcard while the round is in play.
    pub dealer: Vec<Card>,
    pub player_busted: bool,
    pub dealer_busted: bool,
    /// `None` while the round is in play.
    pub verdict: Option<Verdict>,
}

impl GameState {
    pub(crate) fn encode(&self) -> Vec<u8> {
        let result = self.verdict.map_or(0, |verdict| verdict as u32);
        let hands = write_hand(&self.player).chain(write_hand(&self.dealer));
        let ending = [self.player_busted.into(), self.dealer_busted.into(), result];
        xdr::encode([self.decks, self.action].into_iter().chain(hands).chain(ending))
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<GameState, Message> {
        let length = bytes.len();
        let expected = WORDS * WORD;
        let wrong_length =
            || message!("it has {length} bytes, not {expected}", "长度应为 {expected} 字节，实为 {length}");
        if length != expected {
            return Err(wrong_length());
        }
        let mut reader = Reader(bytes);
        let [decks, action] = reader.words().ok_or_else(wrong_length)?;
        let player = reader.words().ok_or_else(wrong_length)?;
        let dealer = reader.words().ok_or_else(wrong_length)?;
        let [player_busted, dealer_busted, result] = reader.words().ok_or_else(wrong_length)?;
        let verdict = match result {
            0 => None,
            1 => Some(Verdict::PlayerWins),
            2 => Some(Verdict::DealerWins),
            3 => Some(Verdict::Push),
            _ => return Err(message!("there is no result {result}", "没有 {result} 这种结果")),
        };
        Ok(GameState {
            decks,
            action,
            player: read_hand(&player, SLOTS)?,
            // Other servers send the hole card at once, or a blank in its place.
            dealer: read_hand(&dealer, if verdict.is_some() { SLOTS } else { 1 })?,
            player_busted: player_busted != 0,
            dealer_busted: dealer_busted != 0,
            verdict,
        })
    }
}

fn write_hand(cards: &[Card]) -> impl Iterator<Item = u32> {
    let slots = cards.iter().flat_map(|&card| write_card(card)).chain(repeat(0));
    slots.take(SLOTS * CARD_WORDS).chain([cards.len() as u32])
}

fn write_card(card: Card) -> impl Iterator<Item = u32> {
    // The bytes are sign-extended, as C sends them where `char` is signed.
    let chars =
        |text: &'static str, size| text.bytes().map(|byte| byte as i8 as u32).chain(repeat(0)).take(size);
    let suit = chars(SUITS[usize::from(card.suit())], SUIT_CHARS);
    let name = chars(NAMES[usize::from(card.rank())], NAME_CHARS);
    [u32::from(HandValue::of(&[card]).total())].into_iter().chain(suit).chain(name)
}

/// Reads at most `shown` cards.
fn read_hand(words: &[u32; HAND_WORDS], shown: usize) -> Result<Vec<Card>, Message> {
    let [slots @ .., count] = words;
    if !(1..=SLOTS as u32).contains(count) {
        return Err(message!("a hand has {count} cards", "一手牌有 {count} 张"));
    }
    let cards = slots.chunks(CARD_WORDS).take(shown.min(*count as usize)).map(read_card);
    cards
        .collect::<Option<_>>()
        .ok_or_else(|| message!("a card is not one of the 52", "有一张牌不在 52 张之中"))
}

/// The server's text is only matched against known names, so none of it can reach a terminal.
fn read_card(words: &[u32]) -> Option<Card> {
    let find = |known: &[&str], chars: &[u32]| {
        // Only the low byte counts, since `char` is signed on some machines and not on others.
        let text: Vec<u8> = chars.iter().map(|&word| word as u8).take_while(|&byte| byte != 0).collect();
        known.iter().position(|name| name.as_bytes() == text).map(|at| at as u8)
    };
    let (suit, name) = words[1..].split_at(SUIT_CHARS);
    Some(Card::new(find(&NAMES, name)?, find(&SUITS, suit)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn state(player: Vec<Card>) -> GameState {
        let dealer = Card::all().take(3).collect();
        let verdict = Some(Verdict::DealerWins);
        GameState { decks: 8, action: 1, player, dealer, player_busted: true, dealer_busted: false, verdict }
    }

    fn with_word(state: &GameState, offset: usize, word: u32) -> Result<GameState, Message> {
        let mut bytes = state.encode();
        bytes[offset..offset + WORD].copy_from_slice(&word.to_be_bytes());
        GameState::decode(&bytes)
    }

    #[test]
    fn the_fields_lie_where_rpcgen_puts_them() {
        let ten_of_hearts = vec![Card::new(8, 1)];
        let bytes = state(ten_of_hearts).encode();
        let at = |offset: usize| Reader(&bytes[offset..]);
        let heart = [0xe7, 0xba, 0xa2, 0xe5, 0xbf, 0x83].map(|byte| 0xffff_ff00 | byte);
        assert_eq!(bytes.len(), 2212);
        assert_eq!((at(0).words(), at(12).words()), (Some([8, 1, 10]), Some(heart)));
        assert_eq!(at(36).words(), Some([0, 0, 0, 0, 0x31, 0x30, 0]));
        assert_eq!((at(1100).words(), at(2196).words()), (Some([1, 2]), Some([3, 1, 0, 2])));
    }

    #[test]
    fn every_card_reads_back_whether_char_is_signed_or_not() {
        for hand in Card::all().collect::<Vec<_>>().chunks(SLOTS) {
            let state = state(hand.to_vec());
            let unsigned = xdr::encode(state.encode().chunks(WORD).map(|word| word[3].into()));
            assert_eq!(GameState::decode(&state.encode()).as_ref(), Ok(&state));
            assert_eq!(GameState::decode(&unsigned), Ok(state));
        }
    }

    #[test]
    fn a_hole_card_sent_early_is_not_shown() {
        assert_eq!(with_word(&state(Card::all().take(2).collect()), 2208, 0).unwrap().dealer.len(), 1);
    }

    #[test]
    fn nonsense_is_named() {
        let state = state(Card::all().take(2).collect());
        for (offset, word, why) in [
            (1100, 22, "a hand has 22 cards"),
            (2196, 0, "a hand has 0 cards"),
            (1100, 3, "a card is not one of the 52"),
            (12, 0x1b, "a card is not one of the 52"),
            (2208, 4, "there is no result 4"),
        ] {
            assert_eq!(with_word(&state, offset, word).unwrap_err().to_string(), why);
        }
        assert_eq!(GameState::decode(&[0; 2216]).unwrap_err().to_string(), "it has 2216 bytes, not 2212");
    }
}
