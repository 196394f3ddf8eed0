// Bundles the two halves: one for dsh's process, and one for its page, which lends React.

import { build } from "esbuild";

import manifest from "./package.json" with { type: "json" };

const common = { bundle: true, logLevel: "warning", absWorkingDir: import.meta.dirname };

await build({
  ...common,
  entryPoints: { host: "src/host/index.ts" },
  outdir: "dist",
  platform: "node",
  format: "esm",
  packages: "external",
});
await build({
  ...common,
  entryPoints: { page: "src/page/index.tsx" },
  outdir: "dist",
  format: "cjs",
  external: ["react", "react/*"],
  loader: { ".css": "text" },
  banner: {
    js: `window.__ModuleLoader__.load({ id: "${manifest.name}", factory(require) { const module = {};`,
  },
  footer: { js: "return module.exports; } });" },
});
