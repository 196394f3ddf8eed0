// Saves one file to the user's disk, or picks one from it. `bundles.ts` handles many at once.

import { requestBlob } from "./api";
import { isDesktop, saveThroughWindow } from "./desktop";

/** A download's object URL is kept for this long, so that the browser has time to read it. */
const DOWNLOAD_MS = 60_000;

export async function download(path: string, table: string, name: string): Promise<void> {
  const content = await requestBlob(path, { table });
  if (isDesktop) return saveThroughWindow(name, content);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export function pickFile(onPick: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) onPick(file);
  };
  input.click();
}
