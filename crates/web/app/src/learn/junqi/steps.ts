// The lesson on Junqi, under its standard rules for four.

import { t } from "../../room/prefs.svelte";
import { picture, type Step } from "../lesson";
import Army from "./Army.svelte";
import Diagram from "./Diagram.svelte";
import Fights from "./Fights.svelte";
import { army, placed } from "./pieces";

const OWN_ARM: [string, string] = ["d7", "n0"];
const OWN_AND_RIGHT_ARMS: [string, string] = ["f12", "q1"];
/** The pieces that stand in the way on the railways. */
const BLOCKERS = [...placed(0, "h6=3 h2=M"), ...placed(1, "i7 k9 l9 o7")];

export function junqiSteps(): Step[] {
  const steps = [teams, pieces, board, roads, railways, fights, bombs, engineers, layout, winning];
  return steps.map((step) => step());
}

function teams(): Step {
  return {
    title: t("Two against two", "两两结盟"),
    picture: picture(Diagram, {
      description: t("Four armies on a board in the shape of a cross", "十字形棋盘上的四支军队"),
      corners: ["a17", "q1"],
      pieces: [0, 1, 2, 3].flatMap(army),
      notes: [
        { text: t("You", "你"), from: "m2", to: "k2" },
        { text: t("Enemy, moves\nafter you", "下家（敌方）\n在你之后走"), from: "m14", to: "l11" },
        { text: t("Your partner", "对家（队友）"), from: "e15", to: "g15" },
        { text: t("Enemy, moves\nbefore you", "上家（敌方）\n在你之前走"), from: "e4", to: "f7" },
      ],
    }),
    paragraphs: [
      t(
        "Junqi, or army chess, is a battle of four armies. The player opposite you is your partner (对家). The players on your left (上家) and on your right (下家) are your enemies.",
        "四国军棋四个人下。坐在你对面的是对家，和你一队；左边的上家和右边的下家是敌方。",
      ),
      t("Your team wins by capturing both enemy flags.", "把两个敌人的军旗都夺下来，你们就赢了。"),
      t(
        "You can see what your own pieces are, but nobody else's, not even your partner's. Turns go anticlockwise, and each turn moves one piece.",
        "你只看得到自己的棋子是什么，连对家的也看不到。四人按逆时针轮流，每次走一个棋子。",
      ),
    ],
  };
}

function pieces(): Step {
  return {
    title: t("Your army", "认识棋子"),
    picture: picture(Army, {}),
    paragraphs: [
      t(
        "An army has 25 pieces. Most have a rank, from the marshal (9) down to the engineer (1). The higher the number, the stronger the piece.",
        "每人 25 个棋子。有军衔的从大到小是：司令、军长、师长、旅长、团长、营长、连长、排长、工兵。",
      ),
      t(
        "Bombs, mines and the flag have no rank. Mines and the flag never move.",
        "炸弹、地雷和军旗没有军衔。地雷和军旗摆好以后不能移动。",
      ),
    ],
  };
}

function board(): Step {
  return {
    title: t("The board", "认识棋盘"),
    picture: picture(Diagram, {
      description: t("Your quarter of the board, with no pieces", "自己这一方的空棋盘"),
      corners: OWN_ARM,
      notes: [
        { text: t("Railway", "铁路"), from: "f5", to: "g5 g4" },
        { text: t("Camp", "行营"), from: "f3", to: "h3" },
        { text: t("Post", "兵站"), from: "l5", to: "k5" },
        { text: t("Road", "公路"), from: "l3", to: "j3 k3" },
        { text: t("Headquarters", "大本营"), from: "k0", to: "j1" },
      ],
    }),
    paragraphs: [
      t(
        "Pieces stand on points, one to a point. Thin lines are roads, and striped lines are railways.",
        "棋子摆在点上，一个点只能放一个。普通的点叫兵站；细线是公路，黑白相间的粗线是铁路。",
      ),
      t(
        "The circles are camps. A piece in a camp cannot be attacked, and anyone may enter an empty one.",
        "圆圈是行营，待在里面的棋子不会被攻击。空着的行营谁都可以进。",
      ),
      t(
        "The two dark points are headquarters, and one of them holds the flag. A piece in a headquarters can never move again.",
        "底线上两个深色的点是大本营，军旗就藏在其中一个里。棋子进了大本营就不能再动。",
      ),
    ],
  };
}

function roads(): Step {
  return {
    title: t("Moving by road", "走公路"),
    picture: picture(Diagram, {
      description: t(
        "A colonel in the middle camp, and the six points in its reach",
        "中间行营里的团长能走到六个点",
      ),
      corners: OWN_ARM,
      pieces: [...placed(0, "i4=5 i3=2"), ...placed(1, "j4 h5")],
      selected: "i4",
      targets: "i5 j5 h4 j4 h3 j3",
      notes: [
        { text: t("Safe in\na camp", "在行营里\n不能攻击"), from: "f5", to: "h5" },
        { text: t("You can\nattack this", "可以攻击"), from: "l4", to: "j4" },
      ],
    }),
    paragraphs: [
      t(
        "On a road, a piece moves one step along a line, in any direction.",
        "在公路上，棋子每次沿线走一步，前后左右、斜着都行，只要有线相连。",
      ),
      t(
        "It may go to an empty point, or attack an enemy by moving onto it. It cannot go where you or your partner have a piece.",
        "可以走到空位上，也可以走到敌方棋子上，那就是攻击。自己和对家的棋子所在的点不能去。",
      ),
      t(
        "At the table, tap a piece, and gold marks show where it can go, as they do here.",
        "下棋时点一下棋子，能去的地方就会像图中这样用金色标出来。",
      ),
    ],
  };
}

function railways(): Step {
  return {
    title: t("Moving by rail", "走铁路"),
    picture: picture(Diagram, {
      description: t("A general goes up the railway and round the curve", "军长沿铁路直行，并经过弯道"),
      corners: OWN_AND_RIGHT_ARMS,
      pieces: [...placed(0, "k4=8"), ...BLOCKERS],
      selected: "k4",
      targets: "k2 k3 k5 k6 k7 k9 l7 m7 n7 o7 j3 j4 j5",
      notes: [{ text: t("A curve counts\nas straight", "弯道也算直行"), from: "m5", to: "k6 l7" }],
    }),
    paragraphs: [
      t(
        "On a railway, a piece goes as far as it likes along one line. It cannot jump over a piece, or turn a corner.",
        "在铁路上，只要没有棋子挡路，想走多远就走多远，但不能拐直角弯。",
      ),
      t(
        "The four curves between neighbouring armies count as straight, so an attack can come from far away.",
        "相邻两家之间的弧形弯道算直行，所以敌人可能从很远的地方一步杀到。",
      ),
      t(
        "One move uses either a road or a railway, never both.",
        "一步棋要么走公路，要么走铁路，不能连着走。",
      ),
    ],
  };
}

function fights(): Step {
  return {
    title: t("Who beats whom", "谁吃谁"),
    picture: picture(Fights, {
      fights: [
        {
          attacker: "8",
          defender: "5",
          outcome: "win",
          words: t("Yours is higher, and wins", "你的大，吃掉对方"),
        },
        {
          attacker: "4",
          defender: "7",
          outcome: "lose",
          words: t("Yours is lower, and falls", "你的小，被吃掉"),
        },
        {
          attacker: "6",
          defender: "6",
          outcome: "both",
          words: t("Equal ranks both fall", "一样大，同归于尽"),
        },
      ],
    }),
    paragraphs: [
      t(
        "In a fight the higher rank wins, whoever attacked. The loser leaves the board, and the winner holds the point.",
        "两子相碰，大的吃小的，与谁先动手无关。输的拿出棋盘，赢的留在那个点上。",
      ),
      t(
        "The ranks stay hidden: you learn only who won. So test the enemy with small pieces, and remember what happened.",
        "交战只公布结果，不亮棋子。所以要先用小棋子试探，再根据结果猜对方是什么。",
      ),
    ],
    question: {
      text: t(
        "A piece attacked your general (8), won and survived. Can you tell what it is?",
        "一个敌子走过来吃掉了你的军长，自己还活着。你能猜出它是什么吗？",
      ),
      answer: true,
      reason: t("Only the marshal (9) is higher.", "比军长大的只有司令。"),
    },
  };
}

function bombs(): Step {
  return {
    title: t("Bombs and mines", "炸弹和地雷"),
    picture: picture(Fights, {
      fights: [
        {
          attacker: "B",
          defender: "9",
          outcome: "both",
          words: t("A bomb takes anything with it", "炸弹碰谁都同归于尽"),
        },
        {
          attacker: "9",
          defender: "M",
          outcome: "lose",
          words: t("A mine stops even a marshal", "司令撞上地雷也阵亡"),
        },
        {
          attacker: "1",
          defender: "M",
          outcome: "win",
          words: t("An engineer clears a mine", "工兵能挖掉地雷"),
        },
        {
          attacker: "B",
          defender: "M",
          outcome: "both",
          words: t("A bomb blows a mine up", "炸弹也能炸掉地雷"),
        },
      ],
    }),
    paragraphs: [
      t(
        "A bomb moves like any other piece. In any fight it is destroyed, and so is the other piece. Save yours for the strongest enemies.",
        "炸弹的走法和普通棋子一样。不管是它碰别人，还是别人碰它，双方都同归于尽，最好留给对方的司令和军长。",
      ),
      t(
        "A mine destroys its attacker and stays where it is. Only an engineer or a bomb can remove it.",
        "撞上地雷的棋子会阵亡，地雷还留在原地。只有工兵和炸弹能除掉它。",
      ),
    ],
    question: {
      text: t("Can an engineer clear a bomb, and survive?", "工兵碰上炸弹，能活下来吗？"),
      answer: false,
      reason: t("Engineers clear only mines. Both pieces fall.", "工兵只能挖地雷，碰上炸弹照样同归于尽。"),
    },
  };
}

function engineers(): Step {
  return {
    title: t("Engineers", "工兵会拐弯"),
    picture: picture(Diagram, {
      description: t("An engineer turns corners on the railway", "工兵在铁路上拐弯"),
      corners: OWN_AND_RIGHT_ARMS,
      pieces: [...placed(0, "k4=1"), ...BLOCKERS],
      selected: "k4",
      targets: "k2 k3 k5 k6 k7 k9 l7 m7 n7 o7 j3 j4 j5 j2 i2 j6 i6 i7 l8 l9",
      route: "k4 k6 i6 i7",
      notes: [{ text: t("Only an engineer\nturns here", "只有工兵\n能在这里拐弯"), from: "m5", to: "k6" }],
    }),
    paragraphs: [
      t(
        "The engineer is the weakest rank, but the only piece that can turn corners on a railway. It reaches any point to which the rails are clear.",
        "工兵最小，却是唯一能在铁路上随意拐弯的棋子。只要铁路畅通，哪里都能一步飞到。",
      ),
      t(
        "Turning a corner tells everyone that it is an engineer. Keep one or two for the mines around the enemy flags.",
        "不过一拐弯，大家就知道它是工兵了。记得留一两个，去挖敌方军旗旁边的地雷。",
      ),
    ],
  };
}

function layout(): Step {
  return {
    title: t("Arranging your army", "布阵"),
    picture: picture(Diagram, {
      description: t("A layout with three mines around the flag", "三颗地雷围住军旗的布局"),
      corners: OWN_ARM,
      pieces: army(0),
      notes: [
        { text: t("No bombs in\nthe front line", "第一排\n不能放炸弹"), from: "l5", to: "k6" },
        { text: t("Mines in the\nlast two lines", "地雷只能放\n最后两排"), from: "f2", to: "g1" },
        { text: t("The flag, in a headquarters", "军旗放在大本营"), from: "i0", to: "h1" },
      ],
    }),
    paragraphs: [
      t(
        "Before play, everyone arranges their army in secret, on every point but the camps.",
        "开局前，各人悄悄摆好自己的 25 个棋子，行营里不放。",
      ),
      t(
        "The flag goes in one of the two headquarters. Mines go in the last two lines. Bombs may not stand in the front line.",
        "规矩有三条：军旗必须放在大本营，地雷只能放在最后两排，炸弹不能放在第一排。",
      ),
      t(
        "The table gives you a sound layout, so you can simply press Ready. To change it, tap two pieces to swap them.",
        "上桌时已经替你摆好了一套，直接按“完成布阵”就行。想调整，点两个棋子就能交换。",
      ),
    ],
  };
}

function winning(): Step {
  return {
    title: t("Taking the flag", "夺旗获胜"),
    picture: picture(Diagram, {
      description: t("A captain is about to take the blue flag", "连长即将夺下蓝方的军旗"),
      corners: ["j12", "q6"],
      pieces: [...placed(0, "p8=3"), ...placed(1, "q8=F q7 q9 q10 q11 p11 n10 m8")],
      selected: "p8",
      targets: "q8 p7 p9 p10 p11 o8",
    }),
    paragraphs: [
      t(
        "Any piece that can move can take a flag. Its owner is then out, and that whole army leaves the board. The partner fights on, and the team loses only when both are out.",
        "任何能走的棋子都能夺旗。军旗被夺的一方出局，棋子全部撤下；对家可以接着下，两人都出局才算输。",
      ),
      t(
        "When a marshal falls, that army's flag is shown to everyone. Until then you must guess which headquarters holds it.",
        "司令阵亡后，这一方的军旗就要亮出来。在那之前，军旗在哪个大本营只能靠猜。",
      ),
      t(
        "You are also out if you have no move left, resign, or skip a fifth turn. More than 70 moves in a row without a fight draw the game.",
        "无棋可走、投降或者第五次跳过，也会出局。连续超过 70 步没有交战，就是和棋。",
      ),
    ],
  };
}
