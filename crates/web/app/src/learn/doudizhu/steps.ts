// The lesson on Dou Dizhu, under its default rules.

import { t } from "../../room/prefs.svelte";
import { picture, type Step } from "../lesson";
import Bidding from "./Bidding.svelte";
import Contests from "./Contests.svelte";
import Patterns from "./Patterns.svelte";
import Ranks from "./Ranks.svelte";
import Score from "./Score.svelte";
import Sides from "./Sides.svelte";
import Turns from "./Turns.svelte";

export function doudizhuSteps(): Step[] {
  const steps = [goal, ranks, bidding, sets, chains, aeroplanes, beating, bombs, round, scoring];
  return steps.map((step) => step());
}

function goal(): Step {
  return {
    title: t("One against two", "一个打两个"),
    picture: picture(Sides, {}),
    paragraphs: [
      t(
        "Dou Dizhu, or Fight the Landlord, is for three people, with one deck of 54 cards. One becomes the landlord, and the other two are peasants.",
        "斗地主三个人玩，用一副 54 张的扑克牌。一人当地主，另外两人当农民。",
      ),
      t(
        "It is a race to get rid of your cards. If the landlord runs out first, the landlord wins. If either peasant does, both peasants win.",
        "比的是谁先把牌出完。地主先出完，地主赢；任何一个农民先出完，两个农民都赢。",
      ),
      t(
        "The peasants help each other, but cannot see each other's cards.",
        "农民要互相配合，但看不到对方的牌。",
      ),
    ],
  };
}

function ranks(): Step {
  return {
    title: t("The order of the cards", "牌的大小"),
    picture: picture(Ranks, {}),
    paragraphs: [
      t(
        "The 3 is the lowest card. The 2 ranks above the ace, and only the two jokers are higher: first the black one, then the red.",
        "3 最小，依次往上到 K、A。2 比 A 还大，再往上是小王，大王最大。",
      ),
      t("Suits do not matter at all.", "只看点数，不分花色。"),
    ],
  };
}

function bidding(): Step {
  return {
    title: t("Bidding", "叫地主"),
    picture: picture(Bidding, {}),
    paragraphs: [
      t(
        "Everyone is dealt 17 cards. The last three, called the kitty, lie face down.",
        "每人先发 17 张，剩下 3 张扣在桌上，叫作底牌。",
      ),
      t(
        "Each player speaks once: pass, or bid 1, 2 or 3, higher than any bid so far. A 3 ends the bidding. If all pass, the cards are dealt again.",
        "三人轮流叫分，每人一次：可以不叫，也可以叫 1、2、3 分，但要比前面的人高。有人叫 3 分就不用再叫了；都不叫就重新发牌。",
      ),
      t(
        "The highest bidder is the landlord, and that bid is the stake. The landlord shows the kitty and takes it.",
        "叫分最高的人当地主，叫的分就是底分。地主把底牌亮给大家看，再收进手里。",
      ),
      t("Bid when you hold jokers and 2s. If in doubt, pass.", "手里王和 2 多就叫，拿不准就不叫。"),
    ],
  };
}

function sets(): Step {
  return {
    title: t("Singles, pairs, triples", "单张、对子、三张"),
    picture: picture(Patterns, {
      patterns: [
        [t("Single", "单张"), "7s"],
        [t("Pair", "对子"), "9h 9c"],
        [t("Triple", "三张"), "Qs Qh Qd"],
        [t("Triple + single", "三带一"), "8s 8h 8c 3d"],
        [t("Triple + pair", "三带二"), "Ks Kd Kc 4h 4s"],
      ],
    }),
    paragraphs: [
      t(
        "The cards that you play in one turn must make a pattern. The simplest are one, two or three cards of the same rank.",
        "每次出的牌必须组成一种牌型。最简单的是一张、两张或三张点数相同的牌。",
      ),
      t(
        "A triple may take along one more card, or one pair. These extra cards are called kickers, and are a good way to lose low cards.",
        "三张还可以带一张单牌，或者带一对。不好出的小牌，正好这样带出去。",
      ),
    ],
  };
}

function chains(): Step {
  return {
    title: t("Chains", "顺子和连对"),
    picture: picture(Patterns, {
      patterns: [
        [t("Straight", "顺子"), "3s 4h 5c 6d 7s"],
        [t("Pair chain", "连对"), "8h 8c 9s 9d Th Tc"],
        [t("A longer straight", "更长的顺子"), "6s 7h 8d 9c Ts Jh Qc Kd As"],
      ],
    }),
    paragraphs: [
      t(
        "Ranks in a row make a chain. A straight needs five or more cards, and a pair chain three or more pairs.",
        "点数相连的牌可以一起出：顺子至少 5 张，连对至少 3 对。",
      ),
      t(
        "A chain goes no higher than the ace. It never holds a 2 or a joker.",
        "最多连到 A，2 和王不能连进去。",
      ),
    ],
    question: {
      text: t("Can you play J Q K A 2 as a straight?", "J Q K A 2 能当顺子出吗？"),
      answer: false,
      reason: t("The highest straight ends 10 J Q K A.", "2 不能进顺子，最大只能连到 10 J Q K A。"),
    },
  };
}

function aeroplanes(): Step {
  return {
    title: t("Aeroplanes", "飞机"),
    picture: picture(Patterns, {
      patterns: [
        [t("Aeroplane", "飞机"), "Js Jh Jc Qs Qh Qd"],
        [t("Aeroplane + singles", "飞机带单"), "5s 5h 5d 6s 6h 6c 9h Kc"],
        [t("Aeroplane + pairs", "飞机带对"), "3h 3c 3d 4s 4c 4d 7h 7c As Ad"],
      ],
    }),
    paragraphs: [
      t(
        "Two or more triples in a row are an aeroplane. Like any chain, it stops at the ace.",
        "两个或更多点数相连的三张叫飞机，同样最多连到 A。",
      ),
      t(
        "It may take kickers: one single for each triple, or one pair for each. They need not be in a row.",
        "飞机也能带牌：每个三张各带一张，或者各带一对。带的牌不用相连。",
      ),
    ],
  };
}

function beating(): Step {
  return {
    title: t("What beats what", "怎样压牌"),
    picture: picture(Contests, {
      contests: [
        { last: "7s 7h", play: "Tc Td", beats: true, why: t("A higher pair", "对子更大") },
        { last: "7c 7d", play: "As Ah Ac", beats: false, why: t("Another pattern", "牌型不同") },
        { last: "8s 8h 8c Kd", play: "9s 9h 9d 3c", beats: true, why: t("A higher triple", "三张更大") },
        {
          last: "3s 4h 5c 6d 7s",
          play: "4s 5h 6c 7d 8s 9h",
          beats: false,
          why: t("Another length", "张数不同"),
        },
      ],
    }),
    paragraphs: [
      t(
        "To beat a play, you need the same pattern, with the same number of cards, in a higher rank. An equal rank is not enough.",
        "要压住别人的牌，必须牌型相同、张数相同，而且点数更大。一样大也不行。",
      ),
      t("Kickers do not count. Only the triples are compared.", "带的牌不比大小，只比三张的那部分。"),
    ],
    question: {
      text: t("Can the red joker beat a pair of 3s?", "大王能压住一对 3 吗？"),
      answer: false,
      reason: t("One card is a single, and cannot answer a pair.", "大王是单张，单张压不了对子。"),
    },
  };
}

function bombs(): Step {
  return {
    title: t("Bombs and the rocket", "炸弹和王炸"),
    picture: picture(Contests, {
      contests: [
        { last: "Ts Jh Qc Kd As", play: "4s 4h 4c 4d", beats: true, why: t("A bomb", "炸弹") },
        { last: "4s 4h 4c 4d", play: "9s 9h 9c 9d", beats: true, why: t("A higher bomb", "炸弹更大") },
        { last: "2s 2h 2c 2d", play: "B R", beats: true, why: t("The rocket", "王炸最大") },
        {
          last: "Ks Kh",
          play: "6s 6h 6c 6d 3h 8s",
          beats: false,
          why: t("Four + two is no bomb", "不算炸弹"),
        },
      ],
    }),
    paragraphs: [
      t(
        "Four cards of one rank are a bomb. It beats every other pattern, and loses only to a higher bomb or the rocket.",
        "四张点数相同的牌是炸弹。它不受牌型限制，什么都能压，只怕更大的炸弹和王炸。",
      ),
      t(
        "The two jokers together are the rocket, which beats everything.",
        "大王和小王一起出是王炸，谁也压不住。",
      ),
      t(
        "Four of a rank may instead take two singles or two pairs as kickers. That is an ordinary pattern, and no longer a bomb.",
        "四张相同的牌也可以带两张单牌或两对，叫四带二。这样出只是普通牌型，不算炸弹。",
      ),
    ],
    question: {
      text: t("Can four 3s beat a pair of 2s?", "四个 3 能压住一对 2 吗？"),
      answer: true,
      reason: t("Even the lowest bomb beats any pair.", "再小的炸弹也比对子大。"),
    },
  };
}

function round(): Step {
  const pass = { words: t("Pass", "不出") };
  const peasant = t("Peasant", "农民");
  return {
    title: t("A round of play", "打一轮看看"),
    picture: picture(Turns, {
      players: [t("Landlord", "地主"), peasant, peasant],
      turns: [
        { cards: "5s 5h", words: t("Leads a pair", "先出一对") },
        { cards: "9c 9d", words: t("Beats it", "压上") },
        pass,
        { cards: "Kh Kc", words: t("Beats that", "再压上"), isLit: true },
        pass,
        pass,
        { cards: "4c 4h 4s", words: t("Leads again", "重新出牌") },
      ],
    }),
    paragraphs: [
      t(
        "The landlord plays first, and may lead any pattern. Then each player in turn beats the last play, or passes.",
        "地主先出，想出什么牌型都行。之后三人轮流，要么压住前面的牌，要么不出。",
      ),
      t(
        "You may pass even when you could play, and still play later. Here the second peasant lets a partner's 9s stand.",
        "压得住也可以不出，下次轮到你照样能出。图中第 3 步，农民就没有去压同伴的一对 9。",
      ),
      t(
        "After two passes in a row, whoever played last leads again, with any pattern. This goes on until someone has no cards.",
        "连续两家不出，最后出牌的人就重新出牌，牌型任选。这样一直打到有人出完为止。",
      ),
    ],
  };
}

function scoring(): Step {
  return {
    title: t("Scoring", "算分"),
    picture: picture(Score, {}),
    paragraphs: [
      t(
        "A landlord who wins takes the stake from each peasant. One who loses pays it to each.",
        "地主赢了，从每个农民那里各得一份底分；输了，就各赔一份。",
      ),
      t(
        "Every bomb or rocket doubles the score, whoever played it. So does a spring, when the peasants never played a card, or a counter-spring, when the landlord played only once.",
        "每出一个炸弹或王炸，分数翻一倍，谁出的都算。农民一张没出叫春天，地主只出了第一手叫反春，也都翻一倍。",
      ),
      t(
        "You are ready. At the table, tap cards to pick them and press Play. Whenever you are unsure, Hint picks a play that fits.",
        "学到这里就可以上桌了：点牌选中，再按“出牌”。不知道出什么，就按“提示”。",
      ),
    ],
  };
}
