//! A value network for each role, which rates a move by the position that it leaves.

mod inputs;
mod layers;
mod training;

use std::io::{self, Read, Write};
use std::ops::Deref;
use std::sync::LazyLock;

use qipai_engine::with_simd;
use qipai_parts::WeightsHeader;

use self::inputs::{MAX_ON, Sight};
use self::layers::{Layers, OUTPUTS, WIDE};
pub use self::training::SelfPlay;
use super::Choice;
use super::course::Course;
use super::plan::Planner;
use crate::rules::{Cards, RankSet, for_each_play};

/// A win is worth this many stakes besides its points, since people play to win as well as to score.
const GLORY: f32 = 0.5;
/// The most sets of kickers that are rated with one body.
const KICKERS: usize = 3;
/// Weights are stored as 16-bit multiples of this.
const GRAIN: f32 = 1.0 / 4096.0;

const FILE: &[u8] = include_bytes!("../../../doudizhu.weights");

pub(crate) static SHIPPED: LazyLock<Net> = LazyLock::new(|| {
    let mut file = FILE;
    WeightsHeader::read::<SelfPlay>(&mut file).expect("a test reads it");
    Net::read(&mut file).expect("a test reads it")
});

/// How a deal is expected to end for one side, in present stakes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Prospects {
    pub(crate) chance: f32,
    /// The mean winnings, and the mean losses.
    gain: f32,
    loss: f32,
}

impl Prospects {
    pub(crate) fn certain(is_won: bool) -> Prospects {
        let chance = f32::from(u8::from(is_won));
        Prospects { chance, gain: chance, loss: 1.0 - chance }
    }

    /// A certain win or loss, of the size that was expected of it.
    pub(crate) fn decided(self, is_won: bool) -> Prospects {
        let (mean, chance) = if is_won { (self.gain, self.chance) } else { (self.loss, 1.0 - self.chance) };
        Prospects::certain(is_won).times(if chance > 0.01 {
            mean / chance
        } else {
            (self.gain + self.loss).max(1.0)
        })
    }

    /// The outputs are the log odds of winning, and how much bombs add to a win and to a loss.
    #[inline(always)]
    fn read([odds, won, lost, ..]: [f32; OUTPUTS]) -> Prospects {
        let chance = 1.0 / (1.0 + libm::expf(-odds));
        Prospects {
            chance,
            gain: chance * (1.0 + won.max(0.0)),
            loss: (1.0 - chance) * (1.0 + lost.max(0.0)),
        }
    }

    #[inline(always)]
    pub(crate) fn times(self, stakes: f32) -> Prospects {
        Prospects { chance: self.chance, gain: self.gain * stakes, loss: self.loss * stakes }
    }

    /// As they stood before this move, which may have doubled the stake.
    #[inline(always)]
    fn before(self, choice: Choice) -> Prospects {
        self.times(if choice.is_some_and(|play| play.is_bomb()) { 2.0 } else { 1.0 })
    }

    /// Moves towards `other` by this share of the way.
    #[inline(always)]
    pub(crate) fn towards(self, other: Prospects, share: f32) -> Prospects {
        let mix = |one: f32, other: f32| one + share * (other - one);
        Prospects {
            chance: mix(self.chance, other.chance),
            gain: mix(self.gain, other.gain),
            loss: mix(self.loss, other.loss),
        }
    }

    #[inline(always)]
    pub(crate) fn worth(self) -> f32 {
        self.gain - self.loss + GLORY * (2.0 * self.chance - 1.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rated {
    pub(crate) choice: Choice,
    pub(crate) prospects: Prospects,
}

/// The first of the best.
#[inline]
pub(crate) fn best(rated: &[Rated]) -> Rated {
    let better = |best: Rated, &next: &Rated| {
        if next.prospects.worth() > best.prospects.worth() { next } else { best }
    };
    rated[1..].iter().fold(rated[0], better)
}

/// Inputs that are on.
#[derive(Clone, Copy)]
struct On {
    inputs: [u16; MAX_ON],
    count: u8,
}

impl On {
    const NONE: On = On { inputs: [0; MAX_ON], count: 0 };

    #[inline(always)]
    fn push(&mut self, input: usize) {
        self.inputs[usize::from(self.count)] = input as u16;
        self.count += 1;
    }

    /// Everything that the network is shown for a move that does not end the deal.
    fn all(sight: &Sight<'_>, choice: Choice, planner: &mut Planner) -> On {
        let (mut on, rest) = (On::NONE, sight.hand - choice.map_or(Cards::NONE, |play| play.cards));
        let split = planner.split(rest);
        sight.table(|input| on.push(input));
        Sight::holdings(rest, split, RankSet::ALL, |input| on.push(input));
        sight.after(choice, rest, split, |input| on.push(input));
        on
    }
}

impl Deref for On {
    type Target = [u16];

    #[inline(always)]
    fn deref(&self) -> &[u16] {
        &self.inputs[..self.count.into()]
    }
}

/// The landlord's network, then the peasants' in the order of play.
pub(crate) struct Net(Box<[Layers; 3]>);

impl Net {
    fn zeroed() -> Net {
        Net(bytemuck::zeroed_box())
    }

    pub(crate) fn read(file: &mut impl Read) -> io::Result<Net> {
        let mut net = Net::zeroed();
        for layers in net.0.iter_mut() {
            let mut bytes = vec![0; 2 * layers.numbers().len()];
            file.read_exact(&mut bytes)?;
            for (number, &grains) in layers.numbers_mut().iter_mut().zip(bytes.as_chunks().0) {
                *number = GRAIN * f32::from(i16::from_le_bytes(grains));
            }
        }
        Ok(net)
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let numbers = self.0.iter().flat_map(Layers::numbers);
        let bytes: Vec<u8> =
            numbers.flat_map(|number| ((number / GRAIN).round() as i16).to_le_bytes()).collect();
        out.write_all(&bytes)
    }
}

/// Rates moves, and keeps the room that this takes.
pub(crate) struct Rater<'a> {
    net: &'a Net,
    pub(crate) planner: Planner,
    rated: Vec<Rated>,
}

impl<'a> Rater<'a> {
    pub(crate) fn new(net: &'a Net) -> Rater<'a> {
        Rater { net, planner: Planner::default(), rated: Vec::with_capacity(1024) }
    }

    /// The moves of the seat to play. If it has only one, or can go out, that is returned alone and is not rated.
    #[inline]
    pub(crate) fn choices(&mut self, course: &Course) -> &[Rated] {
        let (hand, top, rated) = (course.hand(), course.game.public.top_play(), &mut self.rated);
        let unrated = |choice| Rated { choice, prospects: Prospects::default() };
        rated.clear();
        for_each_play(hand, top, |play| rated.push(unrated(Some(play))));
        rated.extend(top.map(|_| unrated(None)));
        if let Some(out) = rated.iter().position(|rated| rated.choice.is_some_and(|play| play.cards == hand))
        {
            rated.swap(0, out);
            rated.truncate(1);
        }
        if rated.len() > 1 {
            self.drop_poor_kickers(hand);
            self.rate(&Sight::of(course));
        }
        &self.rated
    }

    /// Plays that differ only in their kickers are listed together, and can run to hundreds.
    fn drop_poor_kickers(&mut self, hand: Cards) {
        let body = |rated: &Rated| rated.choice.map(|play| (play.pattern, play.rank, play.chain_len));
        let (mut start, mut kept) = (0, 0);
        while let Some(first) = self.rated.get(start).map(body) {
            let count = self.rated[start..].iter().take_while(|&rated| body(rated) == first).count();
            let alike = &mut self.rated[start..start + count];
            if count > KICKERS {
                alike.select_nth_unstable_by_key(KICKERS, |rated| {
                    let cards = rated.choice.map_or(Cards::NONE, |play| play.cards);
                    (self.planner.burden(hand - cards), cards)
                });
                alike[..KICKERS].sort_unstable_by_key(|rated| rated.choice.map(|play| play.cards));
            }
            self.rated.copy_within(start..start + count.min(KICKERS), kept);
            (start, kept) = (start + count, kept + count.min(KICKERS));
        }
        self.rated.truncate(kept);
    }

    /// The first layer is summed once for the table and the whole hand, and mended for each move.
    fn rate(&mut self, sight: &Sight<'_>) {
        with_simd(
            #[inline(always)]
            || {
                let (layers, hand, whole) =
                    (&self.net.0[sight.role()], sight.hand, self.planner.split(sight.hand));
                let (mut shared, mut on) = ([0.0; WIDE], On::NONE);
                sight.table(|input| on.push(input));
                Sight::holdings(hand, whole, RankSet::ALL, |input| on.push(input));
                layers.combine(&mut shared, &on, &[]);
                for rated in &mut self.rated {
                    let rest = hand - rated.choice.map_or(Cards::NONE, |play| play.cards);
                    let split = self.planner.split(rest);
                    let changed = hand.differing_ranks(rest).or(whole.loose.differing_ranks(split.loose));
                    let (mut sums, mut on, mut off) = (shared, On::NONE, On::NONE);
                    Sight::holdings(hand, whole, changed, |input| off.push(input));
                    Sight::holdings(rest, split, changed, |input| on.push(input));
                    sight.after(rated.choice, rest, split, |input| on.push(input));
                    layers.combine(&mut sums, &on, &off);
                    rated.prospects = Prospects::read(layers.outputs(&sums)).before(rated.choice);
                }
            },
        );
    }
}
