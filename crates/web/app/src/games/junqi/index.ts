import type { Backdrop, Scene } from "../../generated/junqi";
import { t } from "../../room/prefs.svelte";
import { defineGame } from "../game";
import Cover from "./Cover.svelte";
import Table from "./Table.svelte";

const SOUNDS = { move: "move", repelled: "move", win: "capture", lose: "loss", both: "bomb" } as const;

export default defineGame<Scene, Backdrop>({
  Table,
  Cover,
  blurb: () => t("Two teams of hidden armies.", "两两结盟的暗棋对战。"),
  frameMs: 400,
  speeds: [0.5, 1, 2],
  sound: (before, { march, turns }) => {
    if (!march || turns === before.turns) return undefined;
    return march.flag ? "flag" : SOUNDS[march.outcome];
  },
});
