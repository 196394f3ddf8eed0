//! Questions about a position that give no history: one seat's hand with the cards that are gone, or every hand.

use qipai_engine::{Game, Lang, Message, Notation, Rng, Seat, Table, message, tr};
use qipai_parts::Answer;
use serde_json::{Map, json};

use super::question::{AdviseQuestion, CardText, LANDLORD, MAX_CARDS, in_field, read_hand, read_last};
use crate::bots::choice::to_action;
use crate::bots::endgame::{MAX_POSITIONS, Solution, solve};
use crate::rules::{
    Bidding, CardSet, Cards, DECK_SIZE, DouDizhu, HAND_SIZE, Options, Phase, Play, Public, SEATS, Setup, View,
};
use crate::views::notation::read_cards;
use crate::views::text::action_text;

/// A table on which `seat` holds `hand`, and the other seats hold arbitrary cards.
pub(super) fn reconstruct(
    question: &AdviseQuestion,
    seat: Seat,
    hand: Cards,
    kitty: Cards,
) -> Result<Table<DouDizhu>, Message> {
    let left = question.cards_left().ok_or_else(|| {
        message!(
            "`left` needs each seat's number of cards, the landlord's first",
            "`left` 应给出三家各剩几张，地主在前"
        )
    })?;
    check_sizes(left.map(u32::from))?;
    if u32::from(left[seat]) != hand.len() {
        let (said, held) = (left[seat], hand.len());
        return Err(message!(
            "`left` gives seat {seat} {said} cards, but its hand has {held}",
            "`left` 说 {seat} 号位剩 {said} 张，但手牌有 {held} 张"
        ));
    }
    let mut public = playing(question, seat, left)?;
    let gone = question.gone.as_ref().map_or("", |gone| &gone.0);
    let mut gone =
        if gone.trim().is_empty() { Cards::NONE } else { read_cards(gone).map_err(in_field("gone"))? };
    let needed = DECK_SIZE as u32 - left.map(u32::from).iter().sum::<u32>();
    let top = public.top_play().map_or(Cards::NONE, |play| play.cards);
    // The play to beat may be counted among the cards that are gone, or left out.
    if gone.len() + top.len() == needed {
        gone = gone.checked_add(top).ok_or_else(too_many)?;
    }
    if gone.len() != needed {
        let given = gone.len();
        return Err(message!(
            "by `left`, {needed} cards are gone, but `gone` has {given}",
            "按 `left` 应已出了 {needed} 张，但 `gone` 有 {given} 张"
        ));
    }
    if !gone.contains(top) {
        return Err(message!("`gone` lacks the cards of `last`", "`gone` 里没有 `last` 的牌"));
    }
    let unseen = Cards::DECK - gone.checked_add(hand).ok_or_else(too_many)?;
    // Who played what is not known, so the seat is told nothing about the others by it.
    public.played[seat] = gone;
    public.plays = [2 * u8::from(!gone.is_empty()); SEATS];
    public.kitty = if seat == LANDLORD { Cards::NONE } else { kitty.without(gone) };
    if !unseen.contains(public.kitty) || public.kitty.len() > left[LANDLORD].into() {
        return Err(message!("the landlord cannot hold the rest of that kitty", "地主不可能还拿着这些底牌"));
    }
    let hands = [0, 1, 2].map(|owner| (owner == seat.0).then_some(hand));
    let view = View { seat: Some(seat), hands, suited: CardSet::default(), public };
    let mut table = Table::new(Setup { rules: public.rules, totals: [0; SEATS] })
        .map_err(|illegal| DouDizhu::explain(&illegal))?;
    table.resume(DouDizhu::determinize(&view, &(), &mut Rng::new(0)), std::iter::empty());
    Ok(table)
}

/// Says who wins with every hand face up, and how. A puzzle for two leaves the second peasant out.
pub(super) fn solve_ending(
    question: &AdviseQuestion,
    seat: Seat,
    texts: &[CardText],
) -> Result<Answer, Message> {
    if !(2..=SEATS).contains(&texts.len()) {
        return Err(message!(
            "`hands` needs two or three hands, the landlord's first",
            "`hands` 应给出两家或三家的手牌，地主在前"
        ));
    }
    let mut hands = [Cards::NONE; SEATS];
    for (hand, CardText(text)) in hands.iter_mut().zip(texts) {
        *hand = read_hand(text).map_err(in_field("hands"))?;
    }
    if hands[..texts.len()].iter().any(|hand| hand.is_empty()) || seat.index() >= texts.len() {
        return Err(message!(
            "every seat in `hands` needs cards, and `seat` must be one of them",
            "`hands` 里每家都要有牌，`seat` 也必须是其中一家"
        ));
    }
    let public = playing(question, seat, hands.map(|hand| hand.len() as u8))?;
    let top = public.top_play().map_or(Cards::NONE, |play| play.cards);
    hands.into_iter().try_fold(top, Cards::checked_add).ok_or_else(too_many)?;
    let solution = solve(&DouDizhu { public, hands, suits: None }).ok_or_else(|| {
        message!(
            "this is too large to solve within {MAX_POSITIONS} positions",
            "局面太大，搜索 {MAX_POSITIONS} 个局面仍无法解出"
        )
    })?;
    let line: Vec<String> = solution.line.iter().map(|&(_, choice)| to_action(choice).to_string()).collect();
    let winner = if solution.landlord_wins { "landlord" } else { "peasants" };
    let json = [("move", json!(line.first())), ("winner", json!(winner)), ("line", json!(line))];
    let json = Map::from_iter(json.map(|(key, value)| (key.into(), value)));
    Ok(Answer { json, words: Message::new(|lang| solution_words(&solution, seat, lang)) })
}

fn solution_words(Solution { landlord_wins, line }: &Solution, seat: Seat, lang: Lang) -> String {
    let role = |seat: Seat| match seat {
        LANDLORD => tr!(lang, "Landlord", "地主"),
        _ => tr!(lang, "Peasant {seat}", "农民 {seat}"),
    };
    let side = if *landlord_wins {
        tr!(lang, "The landlord wins", "地主必胜")
    } else {
        tr!(lang, "The peasants win", "农民必胜")
    };
    let name = |choice| action_text(Phase::Playing, to_action(choice), lang);
    let verdict = match line.first() {
        Some(&(_, first)) if *landlord_wins == (seat == LANDLORD) => {
            tr!(lang, "{side}, starting with: {}.", "{side}，第一手：{}。", name(first))
        }
        _ => tr!(lang, "{side}, whatever is played now.", "{side}，现在怎么出都一样。"),
    };
    let moves =
        line.iter().map(|&(seat, choice)| tr!(lang, "  {}: {}", "  {}：{}", role(seat), name(choice)));
    let heading = tr!(lang, "{verdict} One way that it goes:", "{verdict}其中一种打法：");
    [heading].into_iter().chain(moves).collect::<Vec<_>>().join("\n")
}

/// The public state in which `seat` is to lead, or to beat the question's `last`.
fn playing(question: &AdviseQuestion, seat: Seat, left: [u8; SEATS]) -> Result<Public, Message> {
    let setup = Setup { rules: Options { bidding: Bidding::None, ..Options::default() }, totals: [0; SEATS] };
    let mut public = Public {
        phase: Phase::Playing,
        turn: seat,
        landlord: Some(LANDLORD),
        stake: 1,
        left,
        ..Public::new(&setup)
    };
    let last = question.last.as_ref().filter(|last| !last.0.trim().is_empty());
    let Some(play) = last.map(|last| read_last(&last.0)).transpose().map_err(in_field("last"))? else {
        return Ok(public);
    };
    let earlier = [seat.next(SEATS).next(SEATS), seat.next(SEATS)];
    let mut owners = earlier.into_iter().filter(|&other| left[other] > 0);
    let owner = owners
        .find(|&other| question.by.is_none_or(|by| by == other.0))
        .ok_or_else(|| message!("`by` must be one of the other seats", "`by` 必须是另外两家之一"))?;
    put_on_top(&mut public, owner, play);
    Ok(public)
}

/// Any seat between the `owner` and the one to move has passed.
fn put_on_top(public: &mut Public, owner: Seat, play: Play) {
    public.to_beat = Some((owner, play));
    public.latest[owner] = Some(play.cards);
    if owner.next(SEATS) != public.turn {
        public.latest[owner.next(SEATS)] = Some(Cards::NONE);
    }
}

fn check_sizes(sizes: [u32; SEATS]) -> Result<(), Message> {
    let mut limits = sizes.into_iter().zip([MAX_CARDS, HAND_SIZE, HAND_SIZE]);
    if limits.all(|(size, most)| (1..=most).contains(&size)) {
        return Ok(());
    }
    Err(message!(
        "the landlord holds 1 to {MAX_CARDS} cards, and a peasant 1 to {HAND_SIZE}",
        "地主应有 1 到 {MAX_CARDS} 张牌，农民应有 1 到 {HAND_SIZE} 张"
    ))
}

fn too_many() -> Message {
    message!("these cards need more than one deck", "这些牌加起来超出了一副牌")
}
