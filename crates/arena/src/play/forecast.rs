//! Estimates what the rest of a match would cost, from a few deals in which bots take the models' seats. Nothing is
//! contacted.

use std::cell::RefCell;

use qipai_catalog::{Entrant, make_bot};
use qipai_engine::{InfoState, Message, Rng};
use qipai_llm::{ChatPrompt, Usage};
use qipai_parts::Playable;

use super::external::Halt;
use super::options::RunOptions;
use super::sitting::EarlierHands;
use super::worker::Worker;
use crate::plan::Plan;
use crate::results::Results;

/// How long games last depends on how well the model plays, so one bad and one good player stand in for it.
const PROXY_BOTS: [&str; 2] = ["random", "medium"];
/// A measurement ends with the deal that reaches this limit or `MAX_MOVES`.
const MAX_DEALS: u64 = 300;
const MAX_MOVES: u64 = 10_000;
/// An exam's positions are slow to value, and much alike in length.
const MAX_POSITIONS: u64 = 12;
/// The output tokens of a move with a short remark.
const REPLY_TOKENS: u64 = 40;

/// The least and the most that one model is likely to use, without corrections or hidden reasoning.
pub struct Forecast {
    pub player: usize,
    pub usage: [Usage; 2],
    pub cost: Option<[f64; 2]>,
}

/// Foresees what the games that `results` lacks would use.
pub fn forecast<G: Playable>(
    results: &Results,
    entrants: &[Entrant],
    options: &RunOptions,
) -> Result<Vec<Forecast>, Message> {
    let plan = results.plan();
    let [one, other] = PROXY_BOTS.map(|proxy_bot| measure::<G>(results, entrants, proxy_bot, options));
    let forecast = |(player, mut usage): (usize, [Usage; 2])| {
        usage.sort_by_key(Usage::tokens);
        Forecast {
            player,
            usage,
            cost: plan.players[player].price.map(|price| usage.map(|usage| price.of(usage))),
        }
    };
    let both = one?.into_iter().zip(other?).map(<[Usage; 2]>::from).enumerate();
    Ok(both.filter(|(player, _)| plan.players[*player].model.is_some()).map(forecast).collect())
}

/// Plays sample deals with `proxy_bot` in the models' seats, and scales each player's usage up to its games to come.
fn measure<G: Playable>(
    results: &Results,
    entrants: &[Entrant],
    proxy_bot: &str,
    options: &RunOptions,
) -> Result<Vec<Usage>, Message> {
    // Measuring luck is slow, and changes no move.
    let plan = Plan { aivat: false, ..results.plan().clone() };
    let bot = |entrant: &Entrant| match entrant {
        Entrant::Model(_) => make_bot(proxy_bot),
        // These would take minutes, and games against `medium` are of much the same length.
        Entrant::Bot("hard") | Entrant::Trained(_) | Entrant::Program(_) => make_bot("medium"),
        Entrant::Bot(name) => make_bot(name),
    };
    let sent = RefCell::new(vec![Usage::default(); entrants.len()]);
    let count = |player: usize, info: &InfoState<'_, G>, earlier: &EarlierHands| {
        if let Entrant::Model(client) = &entrants[player]
            && G::forced_move(info).is_none()
        {
            let model = client.model();
            let prompt = ChatPrompt::in_sitting(
                info,
                &earlier.text(),
                model,
                model.style,
                options.lang,
                &mut Rng::new(0),
            );
            sent.borrow_mut()[player] +=
                Usage { requests: 1, input_tokens: prompt.tokens(), ..Usage::default() };
        }
    };
    let bots = entrants.iter().map(bot).collect();
    let mut worker = Worker::<G>::new(&plan, &G::setup(&plan.rules)?, bots, None, options, false)?;
    worker.observe(&count);
    let max_deals = if plan.exam.is_some() { MAX_POSITIONS } else { MAX_DEALS };
    let mut deals = 0;
    let mut moves = 0;
    while deals < max_deals && moves < MAX_MOVES {
        if let Err(Halt(Some(why))) = worker.play_deal(plan.deal_range().start + deals, None) {
            return Err(why);
        }
        deals += 1;
        moves += worker.deal.games.iter().map(|game| u64::from(game.moves)).sum::<u64>();
    }
    let usage = |(player, sent): (usize, &Usage)| {
        let games = deals as f64 * results.total.schedule.players[player].games();
        let factor = results.games_left(player) as f64 / games;
        let [requests, input_tokens] =
            [sent.requests, sent.input_tokens].map(|count| (count as f64 * factor).round() as u64);
        Usage {
            requests,
            input_tokens,
            output_tokens: requests.saturating_mul(REPLY_TOKENS),
            milliseconds: 0,
        }
    };
    Ok(sent.borrow().iter().enumerate().map(usage).collect())
}
