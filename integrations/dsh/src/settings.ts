// The plugin's own settings. The page draws them from this list, and the host checks them against it.

export type Translations = readonly [en: string, zh: string];

/** The room's own name for the game, which heads each table. */
export const GAME_NAME: Translations = ["No-limit Hold'em", "德州扑克"];

export const DEFAULTS = {
  pluginEnabled: true,
  coachEnabled: true,
  coachMode: "simple",
  showAdvice: true,
  showLog: true,
  botCount: 5,
  botStyles: "mixed",
  startingStack: 10_000,
  smallBlind: 50,
  bigBlind: 100,
  replaySpeed: 1,
  autoOpen: false,
  aiEnabled: false,
  aiSeats: 1,
};

export type Settings = typeof DEFAULTS;

export interface Field {
  key: keyof Settings;
  label: Translations;
  help?: Translations;
  range?: readonly [min: number, max: number];
  options?: [string | number, Translations][];
}

export const GENERAL: Field[] = [
  {
    key: "pluginEnabled",
    label: ["Show the plugin", "启用插件"],
    help: [
      "Off hides the sidebar entry and the cards. The tools still work.",
      "关闭后隐藏侧栏入口和牌桌卡片，工具照常可用。",
    ],
  },
  {
    key: "coachEnabled",
    label: ["Coach", "教练"],
    help: ["It sees only what you see.", "教练只看得到你看得到的信息。"],
  },
  {
    key: "coachMode",
    label: ["Coach's style", "教练风格"],
    help: ["GTO adds ranges and each move's expected value.", "GTO 风格会给出范围和每个动作的期望值。"],
    options: [
      ["simple", ["Concise", "简洁"]],
      ["gto", ["GTO", "GTO"]],
    ],
  },
  { key: "showAdvice", label: ["Advice above the buttons", "按钮上方的建议"] },
  { key: "showLog", label: ["Log of the hand", "牌局记录"] },
];

export const NEW_TABLE: Field[] = [
  { key: "botCount", label: ["Opponents", "机器人数"], range: [1, 8] },
  {
    key: "botStyles",
    label: ["Their style", "对手性格"],
    options: [
      ["mixed", ["Mixed", "混合"]],
      ["rock", ["Rock", "岩石"]],
      ["tag", ["Tight and aggressive", "紧凶"]],
      ["lag", ["Loose and aggressive", "松凶"]],
      ["station", ["Calling station", "跟注站"]],
      ["maniac", ["Maniac", "疯子"]],
      ["pro", ["Pro", "老练"]],
    ],
  },
  { key: "startingStack", label: ["Starting stack", "起始筹码"], range: [200, 100_000_000] },
  { key: "smallBlind", label: ["Small blind", "小盲注"], range: [1, 1_000_000] },
  {
    key: "bigBlind",
    label: ["Big blind", "大盲注"],
    help: ["At least the small blind.", "不低于小盲注。"],
    range: [2, 2_000_000],
  },
];

export const PANEL: Field[] = [
  {
    key: "replaySpeed",
    label: ["Bots' speed", "回放速度"],
    options: [
      [0.5, ["0.5×", "0.5×"]],
      [1, ["Normal", "标准"]],
      [2, ["2×", "2×"]],
    ],
  },
  { key: "autoOpen", label: ["Open the panel when the page loads", "页面加载时自动展开"] },
];

export const MODEL_SEATS: Field[] = [
  {
    key: "aiEnabled",
    label: ["Let a model play", "启用 AI 对手"],
    help: ["A bot moves whenever the model fails to.", "模型无法行动时由机器人代打。"],
  },
  {
    key: "aiSeats",
    label: ["Its seats", "AI 席位数"],
    help: ["Counted from your left.", "从你的左手边数起。"],
    range: [0, 8],
  },
];

export const FIELDS = [...GENERAL, ...NEW_TABLE, ...PANEL, ...MODEL_SEATS];

export function isValid({ key, range, options }: Field, value: unknown): boolean {
  if (options) return options.some(([option]) => option === value);
  if (range) return Number.isInteger(value) && range[0] <= Number(value) && Number(value) <= range[1];
  return typeof value === typeof DEFAULTS[key];
}
