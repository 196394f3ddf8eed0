//! QQ's layout file: a fixed head, then one byte for each slot.

use qipai_engine::{Message, message};

use crate::rules::{Kind, Layout};

pub(super) const HEAD: &[u8] = b"QQGame JQL File\0";
const MARK: [u8; 4] = [0x57, 4, 0, 0];

/// 2 is the flag, and the rest follow downwards to 13, the engineer.
fn byte(kind: Kind) -> u8 {
    13 - kind as u8
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Message> {
    layout_at(bytes, HEAD.len() + MARK.len())
}

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    [HEAD, &MARK, &layout.0.map(|kind| kind.map_or(0, byte))].concat()
}

pub(super) fn layout_at(bytes: &[u8], start: usize) -> Result<Layout, Message> {
    let mut layout = Layout([None; 30]);
    for (slot, offset) in layout.0.iter_mut().zip(start..) {
        let found = *bytes.get(offset).ok_or_else(|| cut_short(bytes))?;
        *slot = Kind::ALL.into_iter().find(|&kind| byte(kind) == found);
        if slot.is_none() && found != 0 {
            return Err(at_offset(
                message!("{found} is not a known piece", "{found} 不是已知的棋子"),
                offset,
            ));
        }
    }
    Ok(layout)
}

pub(super) fn at_offset(problem: Message, offset: usize) -> Message {
    problem.at(&message!("offset {offset}", "偏移 {offset}"))
}

pub(super) fn cut_short(bytes: &[u8]) -> Message {
    at_offset(message!("the file is cut short", "文件不完整"), bytes.len())
}
