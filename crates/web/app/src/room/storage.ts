// JSON values in `localStorage`. In a browser that refuses storage, every value reads as its fallback.

const PREFIX = "qipai.1.";

export function loadStored<T>(name: string, fallback: T): T {
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") as T | null) ?? fallback;
  } catch {
    return fallback;
  }
}

export function saveStored(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is refused in private browsing or when it is full, and the page works without it.
  }
}
