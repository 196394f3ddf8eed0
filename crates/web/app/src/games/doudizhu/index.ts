import type { Scene } from "../../generated/doudizhu";
import { t } from "../../room/prefs.svelte";
import { defineGame } from "../game";
import Cover from "./Cover.svelte";
import Table from "./Table.svelte";

export default defineGame<Scene, null>({
  Table,
  Cover,
  blurb: () => t("One landlord against two peasants.", "一个地主对两个农民。"),
  frameMs: 500,
  speeds: [0.5, 1, 2],
  sound: (before, after) => {
    const played = after.seats.find((player, seat) => player.left < (before.seats[seat]?.left ?? 0));
    return played && (played.bomb ? "bomb" : "card");
  },
});
