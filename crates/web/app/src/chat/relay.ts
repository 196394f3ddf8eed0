// The transport of a table in a chat. Its frame may have no network, so everything goes through the tool
// `table_page`, and pushes are fetched by long polling.

import type { Push } from "../generated/room";
import { prefs } from "../room/prefs.svelte";
import { showError } from "../room/toasts.svelte";
import type { Transport } from "../room/transport";
import { host, type TableResult, type ToolResult } from "./host.svelte";

interface RelayResponse {
  status: number;
  body: { ticket?: string; pushes?: string[]; outdated?: boolean; error?: string };
}

export function openLink(url: string): void {
  host.request("ui/open-link", { url }).catch(showError);
}

/** A table leads to three pages: its sitting, a hand's review, and one decision of a hand in the solver. */
export function openPage(table: TableResult, path: string): void {
  const [, page, , ...place] = path.split("/");
  openLink(`${table.link}/${page === "sitting" ? page : place.join("/")}`);
}

/** `onOutdated` is called once a result later than `time` shows the same seat. */
export function relay(table: TableResult, time: number | undefined, onOutdated: () => void): Transport {
  async function call(operation: object): Promise<RelayResponse> {
    const { structuredContent } = await host.request<ToolResult<RelayResponse>>("tools/call", {
      name: "table_page",
      arguments: { seat: table.seat, lang: prefs.lang, ...operation },
    });
    if (!structuredContent) throw new Error("no answer");
    return structuredContent;
  }

  return {
    // A poll may wait for as long as a tool call does. The host may be asking its user for permission, so a request
    // has no time limit of its own.
    silenceMs: 40_000,

    async send(path, method, body) {
      const response = await call({ ask: { method, path: path.slice(`/tables/${table.id}`.length), body } });
      return new Response(JSON.stringify(response.body), { status: response.status });
    },

    listen(_, onPush, onClose) {
      let isOpen = true;
      async function poll(): Promise<void> {
        for (let ticket: string | undefined; isOpen;) {
          const { status, body } = await call({ listen: { ticket, time } });
          if (!isOpen) return;
          if (body.outdated) return onOutdated();
          if (status === 403) return onPush({ type: "refused", error: body.error ?? "" });
          if (status !== 200) return onClose();
          ticket = body.ticket;
          for (const push of body.pushes ?? []) onPush(JSON.parse(push) as Push);
        }
      }
      poll().catch(() => {
        if (isOpen) onClose();
      });
      return () => (isOpen = false);
    },

    open: (path) => openPage(table, path),
  };
}
