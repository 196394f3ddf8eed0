// The files that were opened for a replay. The latest are kept in IndexedDB, so that a reload finds them again.

const DATABASE = "qipai.1.files";
const STORE = "files";
const MAX_KEPT = 5;
/** The room replays nothing larger. */
export const MAX_REPLAY_BYTES = 8 * 1024 * 1024;

/** The bytes are stored rather than the `File`, which only points at the disk and which Safari may refuse. */
interface KeptFile {
  name: string;
  bytes: ArrayBuffer;
}

/** An id is the time at which the file was opened, so the store sorts its files by age. */
const opened = new Map<number, File>();

function finished<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB failed"));
  });
}

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await finished(request);
  const store = database.transaction(STORE, mode).objectStore(STORE);
  // The connection stays until its transaction has ended.
  database.close();
  return store;
}

async function keep(id: number, file: File): Promise<void> {
  const kept: KeptFile = { name: file.name, bytes: await file.arrayBuffer() };
  const store = await openStore("readwrite");
  store.put(kept, id);
  const ids = await finished(store.getAllKeys());
  for (const old of ids.slice(0, -MAX_KEPT)) store.delete(old);
}

/** Gives the id by which the file can be found again. */
export function addFile(file: File): number {
  const id = Math.max(Date.now(), ...[...opened.keys()].map((other) => other + 1));
  opened.set(id, file);
  // In a browser that refuses storage, the file lasts until the next reload.
  if (file.size <= MAX_REPLAY_BYTES) keep(id, file).catch(() => {});
  return id;
}

/** Gives a file that was added or restored since the page loaded. */
export function findFile(id: number): File | undefined {
  return opened.get(id);
}

/** Reads a file back from storage for `findFile`, and tells whether it was there. */
export async function restoreFile(id: number): Promise<boolean> {
  try {
    const store = await openStore("readonly");
    const kept = (await finished(store.get(id))) as KeptFile | undefined;
    if (kept) opened.set(id, new File([kept.bytes], kept.name));
    return !!kept;
  } catch {
    return false;
  }
}
