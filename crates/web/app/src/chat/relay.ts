// A chat's frame may have no network, so all goes through the tool `table_page`.

import type { Push } from "../generated/room";
import type { Carrier } from "../room/carrier";
import { prefs } from "../room/prefs.svelte";
import { complain } from "../room/toasts.svelte";
import { host, type Told, type ToolResult } from "./host.svelte";

interface Answer {
  status: number;
  body: { ticket?: string; pushes?: string[]; outdated?: boolean; error?: string };
}

export function openLink(url: string): void {
  host.ask("ui/open-link", { url }).catch(complain);
}

/** `outdated` is called once a result later than `time` shows the same seat. */
export function relay(table: Told, time: number | undefined, outdated: () => void): Carrier {
  async function call(errand: object): Promise<Answer> {
    const { structuredContent } = await host.ask<ToolResult<Answer>>("tools/call", {
      name: "table_page",
      arguments: { seat: table.seat, lang: prefs.lang, ...errand },
    });
    if (!structuredContent) throw new Error("no answer");
    return structuredContent;
  }

  return {
    async send(path, method, body) {
      const answer = await call({ ask: { method, path: path.slice(`/tables/${table.id}`.length), body } });
      return Response.json(answer.body, { status: answer.status });
    },

    listen(_, hear, lost) {
      let isOpen = true;
      async function poll(): Promise<void> {
        for (let ticket: string | undefined; isOpen;) {
          const { status, body } = await call({ listen: { ticket, time } });
          if (!isOpen) return;
          if (body.outdated) return outdated();
          if (status === 403) return hear({ type: "refused", error: body.error ?? "" });
          if (status !== 200) return lost();
          ticket = body.ticket;
          body.pushes?.forEach((push) => hear(JSON.parse(push) as Push));
        }
      }
      poll().catch(() => isOpen && lost());
      return () => (isOpen = false);
    },

    // The one page that a table leads to is a hand's review.
    open: (path) => openLink(`${table.link}/${path.split("/").at(-1)}`),
  };
}
