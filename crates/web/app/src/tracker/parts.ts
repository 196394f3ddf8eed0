// Cuts the files of an import into parts, each of which is one request. Small files travel together in a zip, since the
// room limits how often it may be asked.

import type { Unsent } from "../generated/room";
import { isZip, type PickedFile, readBytes, zipFiles } from "../room/bundles";

export const MAX_FILE_MIB = 128;
const BUNDLE_BYTES = 2 * 1024 * 1024;
const BUNDLE_FILES = 500;

export interface Part {
  files: PickedFile[];
  /** A zip of loose files has no name. */
  name: string;
  /** Why only the file's name is sent. */
  unsent?: Unsent;
  /** The bytes, once they have been read. Another try must send the same. */
  body?: Blob;
}

function alone(file: PickedFile, unsent?: Unsent): Part {
  return { files: [file], name: file.path, unsent };
}

export function planParts(files: PickedFile[]): Part[] {
  const parts: Part[] = [];
  let bundle: PickedFile[] = [];
  let bundleBytes = Infinity;
  for (const picked of files) {
    const { size } = picked.file;
    if (isZip(picked) || size > BUNDLE_BYTES) {
      parts.push(alone(picked, size > MAX_FILE_MIB * 1024 * 1024 ? "too_large" : undefined));
      continue;
    }
    if (bundleBytes + size > BUNDLE_BYTES || bundle.length === BUNDLE_FILES) {
      bundle = [];
      bundleBytes = 0;
      parts.push({ files: bundle, name: "" });
    }
    bundle.push(picked);
    bundleBytes += size;
  }
  return parts;
}

/** Reads a part's bytes. It gives the parts that take its place, with one more for each file that could not be read. */
export async function readPart(part: Part): Promise<Part[]> {
  const [first] = part.files;
  if (part.body || part.unsent || !first) return [part];
  if (part.name) {
    const bytes = await readBytes(first);
    return [bytes ? { ...part, body: new Blob([bytes]) } : alone(first, "unreadable")];
  }
  const { zip, unreadable } = await zipFiles(part.files);
  const files = part.files.filter((file) => !unreadable.includes(file));
  const lost = unreadable.map((file) => alone(file, "unreadable"));
  return files.length ? [{ files, name: "", body: zip }, ...lost] : lost;
}

/** What the room is told with a part's bytes. */
export function queryOf({ name, unsent }: Part, index: number): string {
  return new URLSearchParams({ part: String(index), name, ...(unsent && { unsent }) }).toString();
}
