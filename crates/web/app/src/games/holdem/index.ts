import type { Scene } from "../../generated/holdem";
import { capitalised, formatAmount } from "../../room/format";
import { t } from "../../room/prefs.svelte";
import { defineGame } from "../game";
import Cover from "./Cover.svelte";
import Table from "./Table.svelte";

export default defineGame<Scene, null>({
  Table,
  Cover,
  blurb: () => t("Two to nine seats, six personalities.", "二至九人，六种性格的对手。"),
  frameMs: 650,
  speeds: [0.5, 1, 2],
  coaching: { coach: true, advice: true },
  sound: (before, after) => {
    if (after.street !== before.street) return "card";
    return after.pot > before.pot ? "chips" : "move";
  },
  moment: (before, after) => {
    if (!after.highlight || before.highlight) return undefined;
    const pot = formatAmount(after.pot, after.decimals);
    return { title: capitalised(after.highlight), detail: t(`Pot of ${pot}`, `底池 ${pot}`), tone: "gold" };
  },
});
