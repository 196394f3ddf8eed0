//! Table talk. A line depends only on a public event and the RNG, so it cannot give away a card.

use qipai_engine::{Random, Rng, Seat, Words};

use crate::rules::{ActionKind, Event};

/// A bot has three lines for each occasion.
type Lines = [[Words; 3]; 4];

const FOLDING: usize = 0;
const CALLING: usize = 1;
const BETTING: usize = 2;
const WINNING: usize = 3;

/// Returns what `bot`, in the seat `speaker`, says about an event of its own. The more notable the event, the
/// likelier it is to speak.
pub(super) fn line(bot: &str, speaker: Seat, event: &Event, rng: &mut Rng) -> Option<Words> {
    let (_, chattiness, lines) = VOICES.iter().find(|(name, ..)| *name == bot)?;
    let (seat, occasion, interest) = match *event {
        Event::Acted { seat, kind: ActionKind::Fold, total, .. } => {
            (seat, FOLDING, if total > 0 { 0.7 } else { 0.15 })
        }
        Event::Acted { seat, kind: ActionKind::Call, .. } => (seat, CALLING, 0.7),
        Event::Acted { seat, kind: ActionKind::Bet | ActionKind::Raise, all_in, .. } => {
            (seat, BETTING, if all_in { 3.0 } else { 1.0 })
        }
        Event::Won { seat, pot: 0, split: false, .. } => (seat, WINNING, 1.5),
        _ => return None,
    };
    (seat == speaker && rng.next_f32() < chattiness * interest)
        .then(|| lines[occasion][rng.below(3) as usize])
}

/// Each personality has a name, a chance of speaking, and its lines.
#[rustfmt::skip]
const VOICES: [(&str, f32, Lines); 6] = [
    ("rock", 0.12, [
        [Words("I can wait.", "我等得起。"), Words("Not my pot.", "这池不归我。"), Words("No hurry.", "不急。")],
        [Words("Reluctantly.", "勉强跟一下。"), Words("Hm. All right.", "嗯，行吧。"), Words("Just this once.", "就这一次。")],
        [Words("I don't do this often.", "我可不常出手。"), Words("You have been warned.", "别说我没提醒。"), Words("Think it over.", "你想清楚。")],
        [Words("Patience pays.", "耐心总有回报。"), Words("That will do for the hour.", "这一小时够本了。"), Words("Back to waiting.", "继续等。")],
    ]),
    ("tag", 0.15, [
        [Words("Wrong price.", "价格不对。"), Words("Next hand.", "下一手。"), Words("Discipline.", "纪律第一。")],
        [Words("The odds are fair.", "赔率还行。"), Words("By the book.", "照章办事。"), Words("Noted. Call.", "记下了，跟。")],
        [Words("If I play, I lead.", "要打就主动打。"), Words("No free cards.", "没有免费的牌。"), Words("Standard.", "常规操作。")],
        [Words("As planned.", "按计划进行。"), Words("One for the ledger.", "记一笔。"), Words("Tidy.", "干净利落。")],
    ]),
    ("lag", 0.22, [
        [Words("I'll take it back later.", "先存你那儿。"), Words("Enjoy that one.", "这把让你。"), Words("Even I need a rest.", "我也得歇歇。")],
        [Words("Let's see where this goes.", "走着瞧。"), Words("You won't shake me off.", "甩不掉我的。"), Words("I like a puzzle.", "有点意思。")],
        [Words("Me again.", "又是我。"), Words("Guess.", "你猜。"), Words("Somebody has to.", "总得有人下注。")],
        [Words("Wouldn't you like to know.", "想知道吧？"), Words("Pressure works.", "施压就是管用。"), Words("Keep them coming.", "再来再来。")],
    ]),
    ("station", 0.22, [
        [Words("That hurt.", "真舍不得。"), Words("Folding is no fun.", "弃牌真没劲。"), Words("Now I'll never know.", "这下看不到结果了。")],
        [Words("I've come this far.", "来都来了。"), Words("I have to see.", "我就想看看。"), Words("It's only chips.", "筹码而已嘛。")],
        [Words("Is this how you do it?", "是这么下的吧？"), Words("My turn to try.", "我也试一回。"), Words("Oh, go on then.", "那就来点儿。")],
        [Words("Oh! Is that mine?", "呀，是我的吗？"), Words("Glad I stayed.", "幸好没走。"), Words("See? You never know.", "你看，说不准的吧。")],
    ]),
    ("maniac", 0.3, [
        [Words("Boring!", "没劲！"), Words("Deal faster.", "快发下一手。"), Words("You got lucky.", "算你走运。")],
        [Words("Is that all?", "就这？"), Words("Pocket change.", "小钱。"), Words("Just warming up.", "热个身。")],
        [Words("More! More!", "加！再加！"), Words("Who's scared?", "谁怕了？"), Words("Chips are for throwing.", "筹码就是用来扔的。")],
        [Words("Ha! Ship it!", "哈！都拿来！"), Words("Again!", "再来！"), Words("Fortune loves me.", "运气站我这边。")],
    ]),
    ("pro", 0.12, [
        [Words("Nice bet.", "好注。"), Words("It's a long night.", "夜还长。"), Words("I'll remember that.", "我记住了。")],
        [Words("Tell me the rest.", "故事接着讲。"), Words("I'll stay a while.", "再陪你一会儿。"), Words("Interesting size.", "这个尺度有意思。")],
        [Words("A question for you.", "给你出道题。"), Words("I'd do this either way.", "有没有我都这么打。"), Words("Take your time.", "慢慢想。")],
        [Words("Good hand, all.", "承让。"), Words("Small edges add up.", "积小胜为大胜。"), Words("Thank you.", "多谢。")],
    ]),
];
