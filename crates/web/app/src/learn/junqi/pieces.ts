// The kinds of piece, and the armies that the lesson's pictures show.

import type { Place } from "../../games/junqi/geometry";
import { t } from "../../room/prefs.svelte";
import { inArm, place, SLOTS } from "./board";

export interface Placed {
  at: Place;
  seat: number;
  /** A piece without a letter is hidden. */
  letter?: string;
}

/** A legal layout, front line first, with a dot for each camp. */
const LAYOUT = "71538" + "B.2.6" + "41.9B" + "6.3.7" + "5M412" + "MFM23";

/** Gives each kind's letter and name, strongest first. */
export function kinds(): [letter: string, name: string][] {
  return [
    ["9", t("Marshal", "司令")],
    ["8", t("General", "军长")],
    ["7", t("Major general", "师长")],
    ["6", t("Brigadier", "旅长")],
    ["5", t("Colonel", "团长")],
    ["4", t("Major", "营长")],
    ["3", t("Captain", "连长")],
    ["2", t("Lieutenant", "排长")],
    ["1", t("Engineer", "工兵")],
    ["B", t("Bomb", "炸弹")],
    ["M", t("Mine", "地雷")],
    ["F", t("Flag", "军旗")],
  ];
}

export function kindOf(letter: string | undefined): [string, string] | undefined {
  return kinds().find(([known]) => known === letter);
}

export function countOf(letter: string): number {
  return [...LAYOUT].filter((placed) => placed === letter).length;
}

/** Gives a whole army at its start. The reader has seat 0, and sees only those ranks. */
export function army(seat: number): Placed[] {
  return SLOTS.flatMap((slot, index) => {
    const letter = LAYOUT.charAt(index);
    return letter === "." ? [] : [{ at: inArm(slot, seat), seat, letter: seat ? undefined : letter }];
  });
}

/** Reads one seat's pieces from text such as `i4=5 j4`, where a point alone holds a hidden piece. */
export function placed(seat: number, text: string): Placed[] {
  return text.split(" ").map((entry) => {
    const [name = "", letter] = entry.split("=");
    return { at: place(name), seat, letter };
  });
}
