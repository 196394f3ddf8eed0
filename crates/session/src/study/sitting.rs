//! Many hands of one table at once: a line of review for each, or one file of them all.

use qipai_catalog::{GameInfo, GameVisitor, with_game};
use qipai_engine::{Lang, Message, excerpt, message};
use qipai_parts::{Json, Playable, to_json};

use super::hand::CheckCancelled;
use super::lesson::Lesson;
use super::question::Question;
use super::review::{Digests, Whose};
use super::stored::{OWN_FORMAT, PastHand};
use crate::error::{Error, Result};

/// The formats in which one file can hold many hands.
pub fn joinable_formats(game: &GameInfo) -> Vec<&'static str> {
    [OWN_FORMAT].iter().chain(game.joinable_exports).copied().collect()
}

/// Appends a table's finished hands to a file.
pub fn export_hands(
    hands: &[PastHand],
    game: &GameInfo,
    format: Option<&str>,
    file: &mut Vec<u8>,
) -> Result<(), Message> {
    let format = format.unwrap_or(OWN_FORMAT);
    if !joinable_formats(game).contains(&format) {
        return Err(message!(
            "there is no format `{}` for many hands",
            "`{}` 格式不能保存多局",
            excerpt(format, 20)
        ));
    }
    for hand in hands.iter().filter(|hand| hand.hand.scores.is_some()) {
        file.extend(hand.export_as(format, false)?);
    }
    Ok(())
}

/// Reviews the first of these hands, for as long as one answer should take. It follows the asker from seat to seat
/// unless the question names one. `next` is the hand after the last that is given, if the table has one.
pub fn digest_hands(
    hands: &[PastHand],
    next: Option<u64>,
    question: &Question,
    lang: Lang,
    check_cancelled: CheckCancelled<'_>,
) -> Result<(Json, Vec<Lesson>)> {
    struct DigestHands<'a>(&'a [PastHand], Digests, &'a Question, Lang, CheckCancelled<'a>);

    impl GameVisitor for DigestHands<'_> {
        type Output = Result<(Json, Vec<Lesson>), Message>;

        fn run<G: Playable>(self) -> Self::Output {
            let DigestHands(hands, mut digests, question, lang, check_cancelled) = self;
            let mut lessons = Vec::new();
            for past in hands {
                if digests.is_full::<G>() {
                    digests.next = Some(past.number.into());
                    break;
                }
                // A hand that is still in play, or that the asker was not in, has no digest.
                let is_wanted = question.seat.is_some()
                    || past.seat().is_some()
                    || past.person.is_none()
                    || past.has_no_people();
                let Some(hand) = is_wanted.then(|| past.open::<G>(question, lang).ok()).flatten() else {
                    continue;
                };
                let name = hand.names.shown[hand.seat].clone();
                let whose = Whose { seat: hand.seat, name, is_own: hand.is_own, category: None };
                let judged = digests.add(hand.number, whose, &hand.refereed, lang, check_cancelled)?;
                if hand.is_own {
                    lessons.extend(judged.iter().map(|(step, judgement)| past.lesson(*step, judgement)));
                }
            }
            Ok((to_json(&digests), lessons))
        }
    }

    let digests = Digests::until(next);
    let Some(first) = hands.first() else { return Ok((to_json(&digests), Vec::new())) };
    with_game(&first.game, DigestHands(hands, digests, question, lang, check_cancelled))?
        .map_err(Error::invalid)
}
