//! Translates the text of 888poker, once Pacific Poker, and of its skins. Past the header it is PartyPoker's.

use qipai_engine::{Message, message};

use super::history::History;
use super::metadata::{unsupported_variant, write_time};
use super::party_lines::{local_amount, read_line, title};
use super::reading::{Line, TextReader};
use super::site_lines::{is_button_line, no_game_named, stakes};
use super::words::{board, split_ignoring_case};

pub(super) const READER: TextReader = TextReader { markers: &[is_button_line], translate };

/// Each skin puts its own brand in the header, so PartyPoker must be asked first.
pub(super) fn is_header(line: &str) -> bool {
    title(line).is_some()
}

fn translate(lines: &[Line]) -> Result<History<'_>, Message> {
    let (first, header) = &lines[0];
    let mut history = History::new("888poker", *first);
    history.about.hand = title(header).map(|(_, hand)| hand.into());
    let (number, game) = lines.get(1).ok_or_else(|| no_game_named().at_line(*first))?;
    read_game(&mut history, game).map_err(|problem| problem.at_line(*number))?;
    history.read_lines(&lines[2..], |history, number, line| {
        read_line(history, number, line)
            .map_err(|problem| if has_foreign_cards(line) { not_in_english() } else { problem })
    })?;
    history.leave_out_the_silent();
    Ok(history)
}

/// Reads a line like `$1/$2 Blinds No Limit Holdem - *** 31 12 2024 19:22:05`, whose time names no zone.
fn read_game(history: &mut History<'_>, line: &str) -> Result<(), Message> {
    let (blinds, rest) = split_ignoring_case(line, "blinds").ok_or_else(no_game_named)?;
    let (game, time) = rest.split_once(" -").unwrap_or((rest, ""));
    let name = game.trim().replace('\'', "").to_ascii_lowercase();
    if name != "no limit holdem" && name != "no limit holdem jackpot table" {
        return Err(unsupported_variant(game));
    }
    history.blinds = stakes(blinds, local_amount);
    let parts: Vec<i16> = time.split([' ', ':']).filter_map(|part| part.parse().ok()).collect();
    if let [day, month, year, hour, minute, second] = parts[..] {
        history.about.time = write_time([year, month, day, hour, minute, second], "");
    }
    Ok(())
}

/// The client names cards in its own language. They cannot be guessed: `V` is a French jack and a Dutch queen.
fn has_foreign_cards(line: &str) -> bool {
    let has_cards =
        ["Dealt to ", "** Dealing ", " shows [", " mucks ["].iter().any(|words| line.contains(words));
    has_cards && board(line).is_err()
}

fn not_in_english() -> Message {
    message!(
        "these cards are damaged or not in English; 888poker names them in the language that it is set to",
        "这些牌已损坏或不是英文写法：888poker 按客户端所设的语言记录牌名"
    )
}
