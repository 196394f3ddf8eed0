import { svelte } from "@sveltejs/vite-plugin-svelte";
import { type BuildEnvironmentOptions, defineConfig } from "vite";

// `npm run dev` works against a running room, which refuses any origin but its own.
const room = process.env.QIPAI_ROOM ?? "http://127.0.0.1:7788";

/** The oldest browsers that have container queries, which every table needs, and `Array.toSorted`. */
const target = ["chrome110", "edge110", "firefox115", "safari16", "ios16"];

const app: BuildEnvironmentOptions = { target, modulePreload: { polyfill: false }, assetsInlineLimit: 0 };
/** The tables as one script, for a chat and for a leaderboard's site. */
const embed: BuildEnvironmentOptions = {
  target,
  emptyOutDir: false,
  lib: {
    entry: "src/embed.ts",
    name: "qipai",
    formats: ["iife"],
    fileName: () => "embed.js",
    cssFileName: "embed",
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [svelte({ configFile: false })],
  build: mode === "embed" ? embed : app,
  server: { proxy: { "/api": { target: room, ws: true, changeOrigin: true, headers: { origin: room } } } },
}));
