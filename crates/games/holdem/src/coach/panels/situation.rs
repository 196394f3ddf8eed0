//! The "Situation" panel: position, pot, stacks and the board's texture.

use qipai_engine::{InfoState, Message, Words, tr};
use qipai_parts::Block;

use super::wording::{fact, format_big_blinds};
use crate::cards::describe_texture;
use crate::rules::{Event, Holdem, Phase};
use crate::types::Chips;
use crate::views::text::street_name;

pub(super) fn blocks(info: &InfoState<'_, Holdem>) -> Vec<Block> {
    let public = &info.view.public;
    let own = info.seat;
    let amount =
        |chips: Chips| format!("{} ({} BB)", public.money(chips), format_big_blinds(chips as f64, public));
    let is_playing = public.live.contains(own) && public.phase != Phase::Over;
    let mut facts = vec![fact(Words("Street", "轮次"), |lang| {
        let street = street_name(public.board().len()).get(lang);
        tr!(lang, "{street}, {} in the hand", "{street}，{} 人在局", public.live.len())
    })];
    if public.dealt.contains(own) {
        let acts_last = public.order().filter(|&seat| public.can_act.contains(seat)).last() == Some(own);
        facts.push(fact(Words("Position", "位置"), |lang| match public.position(own) {
            position if !is_playing || public.board().is_empty() || public.can_act.len() < 2 => {
                position.into()
            }
            position if acts_last => tr!(lang, "{position}, in position", "{position}，有位置"),
            position => tr!(lang, "{position}, out of position", "{position}，没位置"),
        }));
    }
    if public.pot > 0 {
        facts.push(fact(Words("Pot", "底池"), |_| amount(public.pot)));
    }
    if is_playing {
        // The effective stack and the pot for the SPR are taken at the start of the street, as is the custom.
        let effective = public.effective_stack(own);
        let before = public.collected_pot();
        let winnable = public.winnable_pot(own, public.seat(own).stack) - public.seat(own).stack;
        if winnable < public.pot {
            facts.push(fact(Words("You can win", "你能赢到"), |_| amount(winnable)));
        }
        facts.push(fact(Words("Effective stack", "有效筹码"), |_| amount(effective)));
        if info.events().any(|event| matches!(event, Event::Board { .. })) && effective > 0 {
            let ratio = effective as f64 / before.max(1) as f64;
            facts.push(fact(Words("Stack to pot (SPR)", "筹码底池比 SPR"), |_| format!("{ratio:.1}")));
        }
    }
    let mut blocks = vec![Block::Facts(facts)];
    if !public.board().is_empty() {
        let texture = Message::new(|lang| describe_texture(public.board(), lang).unwrap_or_default());
        blocks.push(Block::Text(texture));
    }
    blocks
}
