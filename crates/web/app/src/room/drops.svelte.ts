// Files that are dropped on the page or picked in it. A mounted component may take one. Otherwise one file opens as a
// replay, and several are imported if they hold poker hands, and else open as one replay.

import { importer } from "../tracker/importer.svelte";
import { droppedFiles, isZip, nameFiles, type PickedFile, totalSize, zipFiles } from "./bundles";
import { MAX_REPLAY_BYTES } from "./files";
import { fetchHand } from "./hands";
import { lobby } from "./lobby.svelte";
import { t } from "./prefs.svelte";
import { openFile, route } from "./route.svelte";
import { showError, toast } from "./toasts.svelte";

/** Returns whether it took the file. */
type DropHandler = (file: File) => boolean;

/** Of files that are too large to replay, this much is sent to learn their game. */
const SAMPLE_BYTES = 256 * 1024;

let handlers: DropHandler[] = [];

/** Offers dropped files to `handler` while the calling component lives. The latest component is asked first. */
export function acceptDroppedFiles(handler: DropHandler): void {
  $effect(() => {
    handlers = [handler, ...handlers];
    return () => (handlers = handlers.filter((other) => other !== handler));
  });
}

export function openDroppedFiles(transfer: DataTransfer): void {
  droppedFiles(transfer).then((files) => {
    const [first] = files;
    if (first && files.length === 1 && handlers.some((handler) => handler(first.file))) return;
    if (route.current.page === "tracker" && lobby.isMember) importer.start(files);
    else openFiles(files);
  }, showError);
}

export function openFiles(files: PickedFile[]): void {
  const [first] = files;
  if (!first) toast(t("There is no file in it.", "里面没有文件。"), true);
  else if (files.length === 1 && !isZip(first) && first.file.size <= MAX_REPLAY_BYTES) openFile(first.file);
  else importOrReplay(files, first).catch(showError);
}

async function importOrReplay(files: PickedFile[], first: PickedFile): Promise<void> {
  const joined = totalSize(files) <= MAX_REPLAY_BYTES ? await join(files, first) : undefined;
  const sample = joined ?? new File([first.file.slice(0, SAMPLE_BYTES)], first.path);
  if (!lobby.data) await lobby.load();
  if (lobby.isMember && (await mayBePoker(sample))) importer.start(files);
  else if (joined) openFile(joined);
  else
    toast(
      t(
        "A replay takes up to 8 MiB. Open fewer files, or use `qipai replay`.",
        "复盘最多 8 MiB，请少选一些文件，或改用 `qipai replay`。",
      ),
      true,
    );
}

async function join(files: PickedFile[], first: PickedFile): Promise<File> {
  if (files.length === 1) return first.file;
  const { zip, unreadable } = await zipFiles(files);
  const lost = nameFiles(unreadable);
  if (lost) toast(t(`The browser could not read ${lost}.`, `浏览器无法读取 ${lost}。`), true);
  return new File([zip], nameFiles(files));
}

/** What the room cannot place goes to the import too, which says what is wrong with each file. */
function mayBePoker(file: File): Promise<boolean> {
  return fetchHand<string[]>({ file, hand: 1 }, { ask: "games" }).then(
    (games) => games.includes("holdem"),
    () => true,
  );
}
