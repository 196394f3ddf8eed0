//! The exam, whose judge plays every legal move out as `hard` would, on the same guesses at the hidden cards.

use qipai_engine::{Decision, InfoState, Player, Random, Rng, Words};
use qipai_parts::{Bots, DecisionKind, Examiner, Syllabus};

use super::bidding::chances_per_point;
use crate::bots::choice::to_action;
use crate::bots::hard::bid_values;
use crate::bots::net::{Evaluator, best};
use crate::bots::search::{Search, TEMPERING};
use crate::rules::{Action, DouDizhu, Phase, Play};

const GUESSES: usize = 64;
/// The ending has begun once a seat holds no more cards than this.
const ENDING_CARDS: u8 = 3;

const BIDDING: DecisionKind =
    DecisionKind { key: "bidding", name: Words("Bidding and doubling", "叫牌与加倍") };
const LANDLORD_LEADS: DecisionKind =
    DecisionKind { key: "landlord_leads", name: Words("Landlord, leading", "地主先出") };
const LANDLORD_FOLLOWS: DecisionKind =
    DecisionKind { key: "landlord_follows", name: Words("Landlord, following", "地主跟牌") };
const PEASANT_LEADS: DecisionKind =
    DecisionKind { key: "peasant_leads", name: Words("Peasant, leading", "农民先出") };
const PEASANT_FOLLOWS: DecisionKind =
    DecisionKind { key: "peasant_follows", name: Words("Peasant, facing the landlord", "农民压地主") };
const AFTER_PARTNER: DecisionKind =
    DecisionKind { key: "after_partner", name: Words("Peasant, after the partner", "农民跟队友") };
const ENDING: DecisionKind = DecisionKind { key: "ending", name: Words("Endings", "残局") };

impl Examiner for DouDizhu {
    const SYLLABUS: Option<Syllabus> = Some(Syllabus {
        version: 1,
        kinds: &[
            BIDDING,
            LANDLORD_LEADS,
            LANDLORD_FOLLOWS,
            PEASANT_LEADS,
            PEASANT_FOLLOWS,
            AFTER_PARTNER,
            ENDING,
        ],
        min_mean_loss: 0.1,
        max_loss: 0.5,
    });

    fn sparring_partner(rng: &mut Rng) -> Box<dyn Player<Self>> {
        if rng.below(3) == 0 {
            Self::bot("medium").expect("it is a bot")
        } else {
            Box::new(PolicyPlayer::default())
        }
    }

    fn exam_kind(info: &InfoState<'_, Self>) -> Option<DecisionKind> {
        let public = &info.view.public;
        let is_landlord = public.landlord == Some(info.seat);
        Some(match public.to_beat {
            _ if public.phase != Phase::Playing => BIDDING,
            _ if public.left.iter().any(|&cards| cards <= ENDING_CARDS) => ENDING,
            None if is_landlord => LANDLORD_LEADS,
            None => PEASANT_LEADS,
            Some(_) if is_landlord => LANDLORD_FOLLOWS,
            Some(_) if public.partner_is_on_top() => AFTER_PARTNER,
            Some(_) => PEASANT_FOLLOWS,
        })
    }

    fn value_moves(info: &InfoState<'_, Self>) -> Vec<(Action, f64)> {
        let public = &info.view.public;
        let mut evaluator = Evaluator::default();
        let actions = info.legal_actions().into_iter();
        if public.phase != Phase::Playing {
            let values = bid_values(&mut evaluator, info);
            let value = |action| f64::from(values.points(action) * chances_per_point(public));
            return actions.map(|action| (action, value(action))).collect();
        }
        let mut search = Search::new(&mut evaluator, info);
        let guesses = search.guesses(GUESSES, TEMPERING, &mut Rng::new(0));
        let mut value = |action| {
            let choice = if let Action::Play(cards) = action { Play::of(cards).ok() } else { None };
            let total: f32 = guesses.iter().map(|guess| search.rollout(guess, choice).win_chance).sum();
            f64::from(total) / GUESSES as f64
        };
        actions.map(|action| (action, value(action))).collect()
    }

    fn value_of(values: &[(Action, f64)], action: &Action) -> Option<f64> {
        values.iter().find(|(valued, _)| *valued == action.by_rank()).map(|(_, value)| *value)
    }
}

/// `hard` without its search, which is a hundred times as quick.
#[derive(Default)]
struct PolicyPlayer(Evaluator);

impl Player<DouDizhu> for PolicyPlayer {
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, _: &mut Rng) -> Decision<DouDizhu> {
        Decision::plain(match info.view.public.phase {
            Phase::Playing => to_action(best(&Search::new(&mut self.0, info).ranked_choices()).choice),
            _ => bid_values(&mut self.0, info).best_or_pass(&info.legal_actions()),
        })
    }

    fn reads_events(&self) -> bool {
        true
    }
}
