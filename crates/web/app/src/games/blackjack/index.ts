import type { Backdrop, Scene } from "../../generated/blackjack";
import { t } from "../../room/prefs.svelte";
import { game } from "../game";
import Cover from "./Cover.svelte";
import Table from "./Table.svelte";

const cards = (scene: Scene): number =>
  [scene.dealer, ...scene.hands.map((hand) => hand.cards)].flat().filter(Boolean).length;

export default game<Scene, Backdrop>({
  Table,
  Cover,
  blurb: () => t("Beat the dealer, at any table rules.", "挑战庄家，规则随你定。"),
  hold: 400,
  speeds: [0.5, 1, 2],
  coaching: { coach: true, advice: false },
  sound: (before, after) => {
    if (cards(after) > cards(before)) return "card";
    return after.bankroll === before.bankroll ? undefined : "chips";
  },
});
