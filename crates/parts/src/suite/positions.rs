//! The test of a game's [`Positions`].

use qipai_engine::suite::{awaited, play_random_hands};
use serde_json::Value;

use super::sampling::is_sampled;
use crate::position::Positions;

/// `advise` can read what an outside program is asked, and finds the same legal moves there.
pub fn check_positions<G: Positions>(rules: &[&str], hands: u64) {
    let mut asked = 0;
    play_random_hands::<G>(rules, hands, &mut |table, rng| {
        if !is_sampled(table, rng) {
            return;
        }
        let Some(seat) = awaited(table) else { return };
        let info = table.info_state(seat);
        let Some(question) = G::question(&info) else { return };
        let (rebuilt, rebuilt_seat) =
            G::reconstruct(question.as_object().unwrap()).unwrap_or_else(|why| panic!("{why}: {question}"));
        let rebuilt_info = rebuilt.info_state(rebuilt_seat);
        let actions = info.legal_actions();
        // The list may hold samples, such as a layout, so the two need not be equal.
        assert_eq!(rebuilt_info.legal_actions().len(), actions.len(), "{question}");
        for action in actions {
            assert!(rebuilt_info.check(&action).is_ok(), "{action:?} is illegal in {question}");
            let text = match G::write_move(&action) {
                Value::String(text) => text,
                other => other.to_string(),
            };
            assert_eq!(G::parse(&info.view, &text), Ok(action), "`{text}` does not read back");
        }
        asked += 1;
    });
    assert!(asked > 0, "nothing was asked");
}
