// The language that qipai was started in, which it passes to the page as `?lang=zh` or `?lang=en`.

import { prefs } from "./prefs.svelte";

/** Makes that language this browser's own. It leaves the address, or a reload would undo a later choice. */
export function takeStartupLanguage(): void {
  const address = new URL(location.href);
  const lang = address.searchParams.get("lang");
  if (lang === null) return;
  if (lang === "en" || lang === "zh") prefs.lang = lang;
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}
