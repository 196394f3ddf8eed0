// How the page reaches the room: over the network, unless a chat that shows the table takes this over.

import type { Hello, Push } from "../generated/room";
import { tokenFor } from "./passes.svelte";
import { prefs } from "./prefs.svelte";

export interface Carrier {
  /** `table` says whose token to send. */
  send: (path: string, method: string, body?: object, table?: string) => Promise<Response>;
  /** Gives the way to hang up, after which nothing more is heard. */
  listen: (table: string, hear: (push: Push) => void, lost: () => void) => () => void;
  /** Only in a chat, where any other page opens in a browser. */
  open?: (path: string) => void;
}

export const carrier: Carrier = {
  send: (path, method, body, table) =>
    fetch(`/api${path}`, {
      method,
      headers: { authorization: `Bearer ${tokenFor(table)}`, "accept-language": prefs.lang },
      body: body instanceof Blob ? body : JSON.stringify(body),
    }),

  listen(table, hear, lost) {
    const hello: Hello = { token: tokenFor(table), lang: prefs.lang };
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${table}/live`);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (message: MessageEvent<string>) => hear(JSON.parse(message.data) as Push);
    socket.onclose = lost;
    return () => {
      socket.onclose = socket.onmessage = null;
      socket.close();
    };
  },
};
