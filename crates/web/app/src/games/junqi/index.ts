import type { Backdrop, Scene } from "../../generated/junqi";
import { t } from "../../room/prefs.svelte";
import { game } from "../game";
import Cover from "./Cover.svelte";
import Table from "./Table.svelte";

export default game<Scene, Backdrop>({
  Table,
  Cover,
  blurb: () => t("Two teams of hidden armies.", "两两结盟的暗棋对战。"),
  hold: 400,
  speeds: [0.5, 1, 2],
  sound: (before, { march, turns }) => {
    if (!march || turns === before.turns) return undefined;
    return march.flag
      ? "flag"
      : ({ move: "move", repelled: "move", win: "capture", lose: "loss", both: "bomb" } as const)[
          march.outcome
        ];
  },
});
