// The entry point of the tables where no room serves them, which are bundled as one script. It shows the game that a
// leaderboard's page holds, or else runs as an MCP App in a frame inside a chat.

import { mount } from "svelte";

import Embedded from "./chat/Embedded.svelte";
import type { PublishedGame } from "./generated/room";
import PublishedReplay from "./replay/PublishedReplay.svelte";
import { handleKeydown } from "./room/keys.svelte";
import { prefs } from "./room/prefs.svelte";
import { guardAgainstSecondTaps } from "./room/taps";
import "./style.css";

guardAgainstSecondTaps();
const data = document.querySelector("script#game")?.textContent;
if (data) {
  const page = document.documentElement;
  prefs.lang = page.lang === "en" ? "en" : "zh";
  page.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  addEventListener("keydown", handleKeydown);
  mount(PublishedReplay, { target: document.body, props: { game: JSON.parse(data) as PublishedGame } });
} else {
  mount(Embedded, { target: document.body });
}
