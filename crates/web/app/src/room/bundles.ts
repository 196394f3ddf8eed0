// Many files at once: picking or dropping them, also as folders, and zipping them so that one request carries them.

import { zipSync } from "fflate";

import { t } from "./prefs.svelte";

/** A file, and where it lay in what was picked or dropped. */
export interface PickedFile {
  path: string;
  file: File;
}

/** What operating systems leave in folders. The room passes over the same names in a zip. */
const CLUTTER = /(^|\/)(\.|(__MACOSX|Thumbs\.db|desktop\.ini)(\/|$))/;

export function asPicked(file: File): PickedFile {
  return { path: file.webkitRelativePath || file.name, file };
}

export function isZip({ path }: PickedFile): boolean {
  return /\.zip$/i.test(path);
}

export function totalSize(files: PickedFile[]): number {
  return files.reduce((sum, { file }) => sum + file.size, 0);
}

/** Drops the clutter, and sorts by path, which for most poker sites is the order of play. */
function tidy(files: PickedFile[]): PickedFile[] {
  const wanted = files.filter(({ path }) => files.length === 1 || !CLUTTER.test(path));
  return wanted.sort((one, other) => (one.path < other.path ? -1 : 1));
}

export function pickFiles(onPick: (files: PickedFile[]) => void, { isFolder = false } = {}): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = isFolder;
  input.onchange = () => onPick(tidy([...(input.files ?? [])].map(asPicked)));
  input.click();
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // A folder's entries come a hundred at a time, and then none.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!entries.length) return found.flat();
    found.push(...(await Promise.all(entries.filter(({ name }) => !CLUTTER.test(name)).map(filesUnder))));
  }
}

/** This must be called while the drop is being handled, after which the browser empties `transfer`. */
export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const found = [...transfer.items].map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [asPicked(file)] : [];
  });
  return tidy((await Promise.all(found)).flat());
}

/** Names a set of files after their folder, or else after the first. */
export function nameFiles(files: PickedFile[]): string {
  const [first = "", ...others] = new Set(files.map(({ path }) => path.split("/")[0]));
  return others.length
    ? t(`${first} and ${others.length} more`, `${first} 等 ${others.length + 1} 项`)
    : first;
}

/** Gives a file's bytes, or nothing if it has gone or changed since it was picked. */
export function readBytes({ file }: PickedFile): Promise<ArrayBuffer | undefined> {
  return file.arrayBuffer().catch(() => undefined);
}

export async function zipFiles(files: PickedFile[]): Promise<{ zip: Blob; unreadable: PickedFile[] }> {
  const contents = await Promise.all(files.map(readBytes));
  const members = new Map<string, Uint8Array>();
  for (const [index, { path }] of files.entries()) {
    const bytes = contents[index];
    // Files from several folders may be dropped together, and share a name.
    if (bytes) members.set(members.has(path) ? `${index}/${path}` : path, new Uint8Array(bytes));
  }
  const zip = new Blob([zipSync(Object.fromEntries(members), { level: 1 })]);
  return { zip, unreadable: files.filter((_, index) => !contents[index]) };
}
