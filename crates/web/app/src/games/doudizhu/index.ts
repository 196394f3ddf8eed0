import type { Scene } from "../../generated/doudizhu";
import { t } from "../../room/prefs.svelte";
import { game } from "../game";
import Cover from "./Cover.svelte";
import Table from "./Table.svelte";

export default game<Scene, null>({
  Table,
  Cover,
  blurb: () => t("One landlord against two peasants.", "一个地主对两个农民。"),
  hold: 500,
  speeds: [0.5, 1, 2],
  sound: (before, after) => {
    const played = after.seats.find((place, seat) => place.left < (before.seats[seat]?.left ?? 0));
    return played && (played.bomb ? "bomb" : "card");
  },
});
