//! Checks that two runs had the same players, and not only the same names.

use qipai_catalog::{FILE_FACT, Identity, RELEASE_FACTS};
use qipai_engine::{Message, excerpt, message};

use crate::plan::Plan;

/// Describes the first player of `wanted` who is not known to be the one in `stored`. With `same_players` the user
/// vouches for what qipai cannot judge: whatever was not recorded, a program's files, and another release's handling of
/// a model.
pub(super) fn difference(stored: &Plan, wanted: &Plan, same_players: bool) -> Option<Message> {
    let mut players = stored.labels().into_iter().zip(stored.players.iter().zip(&wanted.players));
    players.find_map(|(name, (stored, wanted))| match (&stored.identity, &wanted.identity) {
        (Some(stored), Some(wanted)) => changed_fact(&name, stored, wanted, same_players),
        _ if same_players => None,
        _ => Some(message!(
            "an earlier release did not record which weights or files `{name}` played with. If they are the same, add --same-players",
            "早先的版本没有记录 `{name}` 用的是哪份权重或哪些文件。如果确定没有变，请加上 --same-players"
        )),
    })
}

fn changed_fact(name: &str, stored: &Identity, wanted: &Identity, same_players: bool) -> Option<Message> {
    if !same_players && RELEASE_FACTS.iter().any(|&fact| stored.get(fact) != wanted.get(fact)) {
        return Some(message!(
            "`{name}` would be mixed with its play under another release, which may ask models or read their replies differently. Start anew in another folder, or accept the mix with --same-players",
            "`{name}` 会和它在另一个版本下的对局混在一起，而两个版本询问模型或解读回复的方式可能不同。请换一个文件夹重新开始，或用 --same-players 接受混合"
        ));
    }
    let is_judged = |fact: &&String| {
        let is_file = fact.starts_with(FILE_FACT);
        if same_players {
            let is_recorded = stored.contains_key(*fact) && wanted.contains_key(*fact);
            is_recorded && !is_file && !RELEASE_FACTS.contains(&fact.as_str())
        } else {
            // A file that has appeared since is the program's own output.
            !is_file || stored.contains_key(*fact)
        }
    };
    let mut facts = stored.keys().chain(wanted.keys()).filter(is_judged);
    let fact = facts.find(|&fact| stored.get(fact) != wanted.get(fact))?;
    let [has, wants] =
        [stored, wanted].map(|facts| facts.get(fact).map_or("none".into(), |value| excerpt(value, 80)));
    let is_file = fact.starts_with(FILE_FACT);
    let fact = excerpt(fact, 200);
    Some(if is_file {
        message!(
            "`{name}` is another player there ({fact}: {has}, not {wants}). If that file decides no move, add --same-players",
            "其中的 `{name}` 是另一位选手（{fact}：是 {has}，而不是 {wants}）。如果这个文件不影响走法，请加上 --same-players"
        )
    } else {
        message!(
            "`{name}` is another player there ({fact}: {has}, not {wants})",
            "其中的 `{name}` 是另一位选手（{fact}：是 {has}，而不是 {wants}）"
        )
    })
}
