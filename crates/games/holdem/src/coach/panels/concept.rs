//! The "Concept" panel, which teaches one idea that this spot is a good example of.

use qipai_engine::Words;
use qipai_parts::Block;

use super::wording::to_message;
use crate::blueprint::usual_total;
use crate::bots::preflop::count_callers;
use crate::coach::analysis::Analysis;
use crate::coach::basic_action::BasicAction;
use crate::coach::recommendation::Recommendation;
use crate::coach::role::HandRole;

const RANGES: Words = Words(
    "Think in ranges. You cannot know their two cards, but each action rules some hands out. Play against all that are left.",
    "范围思维：猜不到对手的两张牌，但每个动作都会排除一些牌。要针对剩下的整个范围来打。",
);
const RESULTS: Words = Words(
    "Decisions, not results. A good call can lose and a bad one can win. Judge each by what you knew at the time.",
    "看决策，不看结果：好的跟注会输，差的也会赢。只按当时知道的信息来评价。",
);
const POSITION: Words = Words(
    "Position. The fewer players behind you, the more hands you can play, and acting last lets you see their choice first.",
    "位置：身后的人越少，能玩的牌越多；最后行动可以先看到对手的选择。",
);
const ISOLATION: Words = Words(
    "Isolation. A limp is seldom strong. Raise good hands, a blind more for each limper, to play that player alone.",
    "隔离：溜入者很少有强牌。拿到好牌就加注，每多一个溜入者多加一个大盲，争取单挑。",
);
const DOMINATION: Words = Words(
    "Domination. Calling a raise takes a better hand than making one: a weak kicker pays off when you both pair.",
    "被压制：跟注加注比自己开池需要更好的牌。双方都中对时，踢脚小的一方会输大底池。",
);
const BLINDS: Words = Words(
    "Blind defence. Your blind is already in, so you get a better price than anyone and can go on with more hands.",
    "盲注防守：盲注已经投入，你的赔率比别人都好，可以用更宽的范围继续。",
);
const SHOVING: Words = Words(
    "Push or fold. When a raise would take a third of the stack, go all in instead: you get every fold, and see all five cards.",
    "全下或弃牌：加注要用掉三分之一筹码时，不如直接全下，既有最大的弃牌率，又能看完五张牌。",
);
const SIDE_POTS: Words = Words(
    "Side pots. An all-in player cannot fold, so a bluff wins only the side pot. Bet for value.",
    "边池：全下的玩家不会弃牌，诈唬最多赢到边池，所以下注要以价值为主。",
);
const POT_ODDS: Words = Words(
    "Pot odds. Divide the call by the pot after it: that is the equity you need. Half the pot asks 25%, the pot 33%.",
    "底池赔率：跟注额除以跟注后的底池，就是所需的胜率。半池需要 25%，满池需要 33%。",
);
const IMPLIED_ODDS: Words = Words(
    "Implied odds. Each out is about 2% a card. A draw can pay a little over its odds if there are chips left to win.",
    "隐含赔率：每张补牌每条街约值 2%。只要击中后还有筹码可赢，听牌可以付略高的价格。",
);
const BLUFF_CATCHING: Words = Words(
    "Bluff-catching. A hand that beats only bluffs asks one question: do they bluff more often than the price needs?",
    "抓诈唬：只能赢诈唬的牌只看一件事，对手诈唬的比例是否高于跟注所需的胜率。",
);
const COMMITMENT: Words = Words(
    "Stack to pot. With under about three pots behind, top pair is usually worth the whole stack. With ten, it is not.",
    "筹码底池比：后手不到三个底池时，顶对通常可以打光；有十个底池时就不行。",
);
const VALUE: Words = Words(
    "Value betting. Bet when more than half of the hands that call are worse. Being ahead of those that fold earns nothing.",
    "价值下注：会跟注的牌里有一半以上比你差，才值得下注。领先那些会弃掉的牌赚不到钱。",
);
const SEMI_BLUFF: Words = Words(
    "Semi-bluffing. Draws make the best bluffs, since they can still win when called.",
    "半诈唬：听牌最适合诈唬，因为被跟注后仍有机会赢。",
);
const FOLD_EQUITY: Words = Words(
    "Fold equity. A bluff of half the pot must work one time in three. Do not try it on someone who never folds.",
    "弃牌率：半池的诈唬需要三次成功一次。不要诈唬从不弃牌的人。",
);
const MULTIWAY: Words = Words(
    "Multiway pots. Each extra player makes it likelier that someone has hit. Bluff less, and bet for value with better hands.",
    "多人底池：人越多，越可能有人击中。少诈唬，价值下注也要用更强的牌。",
);
const SLOW_PLAY: Words = Words(
    "Protecting a check. If you bet every good hand, a check invites a bluff. Check some of those that fear few cards.",
    "保护过牌范围：好牌全都下注，过牌就等于请对手诈唬。留一些不怕发牌的强牌来过牌。",
);
const PROTECTION: Words = Words(
    "Protection. A bet with a medium hand gains when it folds out hands that could have drawn out for free.",
    "保护：中等牌力下注，可以赶走那些本可以免费反超的牌。",
);
const POT_CONTROL: Words = Words(
    "Pot control. Big pots are for big hands. A medium one wants a cheap showdown.",
    "控池：大牌打大底池，中等牌力争取便宜摊牌。",
);

pub(super) fn blocks(analysis: Option<&Analysis<'_>>, recommendation: Option<&Recommendation>) -> Vec<Block> {
    let concept = match (analysis, recommendation) {
        (Some(analysis), Some(_)) if analysis.is_preflop() => before_flop(analysis),
        (Some(analysis), Some(recommendation)) => {
            after_flop(analysis, BasicAction::of(recommendation.advised.action))
        }
        (Some(_), None) => RANGES,
        (None, _) => RESULTS,
    };
    vec![Block::Text(to_message(concept))]
}

fn before_flop(analysis: &Analysis<'_>) -> Words {
    let spot = &analysis.spot;
    let public = analysis.spot.public;
    match public.aggressor {
        _ if spot.legal.raise_to.is_err() => POT_ODDS,
        _ if 3 * usual_total(public) > spot.effective_stack()
            || public.in_big_blinds(spot.effective_stack()) < 12.0 =>
        {
            SHOVING
        }
        Some(_) if spot.seat == public.big && spot.memory.preflop_raises == 1 => BLINDS,
        Some(_) => DOMINATION,
        None if count_callers(spot) > 0 => ISOLATION,
        None => POSITION,
    }
}

fn after_flop(analysis: &Analysis<'_>, basic: BasicAction) -> Words {
    let spot = &analysis.spot;
    let public = analysis.spot.public;
    let is_answering = analysis.is_facing_bet() && basic != BasicAction::Raise;
    match HandRole::of(analysis) {
        _ if public.can_act.len() > 1 && public.can_act != public.live => SIDE_POTS,
        HandRole::SemiBluff if is_answering && spot.legal.raise_to.is_ok() => IMPLIED_ODDS,
        HandRole::Showdown if is_answering && analysis.is_river() => BLUFF_CATCHING,
        _ if is_answering => POT_ODDS,
        HandRole::Value if basic == BasicAction::Call && !analysis.is_last_decision() => SLOW_PLAY,
        HandRole::Value if spot.effective_stack() < 3 * public.pot && !analysis.is_river() => COMMITMENT,
        HandRole::Value => VALUE,
        _ if analysis.villains.len() > 1 => MULTIWAY,
        HandRole::SemiBluff => SEMI_BLUFF,
        HandRole::Showdown if basic == BasicAction::Raise && !analysis.is_river() => PROTECTION,
        HandRole::Showdown if basic == BasicAction::Raise => VALUE,
        HandRole::Showdown => POT_CONTROL,
        HandRole::Marginal | HandRole::Air => FOLD_EQUITY,
    }
}
