// qipai's own table, in a sandbox. This is the host's side of MCP Apps, which dsh lacks.

import { type ReactElement, useEffect, useRef, useState } from "react";

import { ask, change, t, useShared } from "./state";

interface Message {
  id?: number;
  method?: string;
  params: {
    arguments?: object;
    url?: string;
    height?: number;
    coach?: boolean;
    advice?: boolean;
    style?: string;
  };
}

/** A live one fills its parent and can be played. The others are pictures. */
export function Frame({ result, isLive = false }: { result: object; isLive?: boolean }): ReactElement {
  const { theme, lang, settings } = useShared();
  const frame = useRef<HTMLIFrameElement>(null);
  const [greetings, setGreetings] = useState(0);
  const [height, setHeight] = useState(510);
  const context = JSON.stringify({
    theme,
    locale: lang,
    "qipai/choices": {
      coach: settings.coachEnabled,
      advice: settings.showAdvice,
      style: settings.coachMode === "gto" ? "gto" : "concise",
      log: settings.showLog,
    },
  });
  const post = (message: object): void =>
    frame.current?.contentWindow?.postMessage({ jsonrpc: "2.0", ...message }, "*");

  async function answer({ method, params }: Message): Promise<unknown> {
    switch (method) {
      case "ui/initialize":
        return {
          hostCapabilities: { openLinks: {}, serverTools: isLive ? {} : undefined },
          hostContext: JSON.parse(context) as object,
        };
      case "ui/notifications/initialized":
        post({ method: "ui/notifications/tool-result", params: result });
        return setGreetings((count) => count + 1);
      case "ui/notifications/size-changed":
        return setHeight(params.height ?? height);
      case "ui/open-link":
        if (/^https?:/.test(params.url ?? "")) window.open(params.url, "_blank", "noopener");
        return {};
      case "tools/call":
        return ask("page", params.arguments);
      case "qipai/choices":
        return change({
          coachEnabled: params.coach,
          showAdvice: params.advice,
          coachMode: params.style === "gto" ? "gto" : "simple",
        });
    }
  }

  // Anew at each drawing, so that it answers with the present values.
  useEffect(() => {
    async function hear({ source, data }: MessageEvent<Message>): Promise<void> {
      if (source !== frame.current?.contentWindow) return;
      const outcome = await answer(data).then(
        (result) => ({ result }),
        ({ message }: Error) => ({ error: { code: -32603, message } }),
      );
      if (data.id !== undefined) post({ id: data.id, ...outcome });
    }
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  });
  useEffect(() => {
    if (greetings)
      post({ method: "ui/notifications/host-context-changed", params: JSON.parse(context) as object });
  }, [context, greetings]);

  return (
    <iframe
      ref={frame}
      className={isLive ? "qipai-live" : "qipai-still"}
      title={t("Poker table", "德州扑克牌桌")}
      sandbox="allow-scripts"
      loading="lazy"
      src="/qipai/table.html"
      style={isLive ? undefined : { height }}
    />
  );
}
