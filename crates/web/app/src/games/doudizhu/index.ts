import type { Place, Scene } from "../../generated/doudizhu";
import { capitalised } from "../../room/format";
import { t } from "../../room/prefs.svelte";
import { defineGame } from "../game";
import Cover from "./Cover.svelte";
import Table from "./Table.svelte";

/** Finds the seat that played cards between two scenes. */
function whoPlayed(before: Scene, after: Scene): Place | undefined {
  return after.seats.find((player, seat) => player.left < (before.seats[seat]?.left ?? 0));
}

export default defineGame<Scene, null>({
  Table,
  Cover,
  blurb: () => t("One landlord against two peasants.", "一个地主对两个农民。"),
  frameMs: 500,
  speeds: [0.5, 1, 2],
  sound: (before, after) => {
    const player = whoPlayed(before, after);
    return player && (player.bomb ? "bomb" : "card");
  },
  moment: (before, after) => {
    const player = whoPlayed(before, after);
    const detail = t("The score doubles", "倍数 ×2");
    if (player && after.spring) return { title: capitalised(after.spring), detail, tone: "gold" };
    return player?.bomb ? { title: capitalised(player.words), detail, tone: "blast" } : undefined;
  },
});
