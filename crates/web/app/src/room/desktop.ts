// Files that pass between the page and the desktop window, where there is one.

declare global {
  interface Window {
    qipaiDesktop?: { file: { name: string; bytes: string } | null };
    ipc?: { postMessage(message: string): void };
  }
}

const OPENED = "qipai.1.opened";

export const isDesktop = !!window.qipaiDesktop;

/** The file that the window was started with, once: it is offered again at each reload. */
export function takeStartingFile(): File | undefined {
  const file = window.qipaiDesktop?.file;
  if (!file || sessionStorage.getItem(OPENED)) return;
  sessionStorage.setItem(OPENED, "yes");
  return new File([Uint8Array.from(atob(file.bytes), (byte) => byte.charCodeAt(0))], file.name);
}

/** The window asks where to put it. */
export async function saveByWindow(name: string, content: Blob): Promise<void> {
  const bytes = Array.from(new Uint8Array(await content.arrayBuffer()), (byte) => String.fromCharCode(byte));
  window.ipc?.postMessage(JSON.stringify({ name, bytes: btoa(bytes.join("")) }));
}
