// Shows qipai's own table in a sandboxed frame. This implements the host's side of MCP Apps, which dsh lacks.

import { type ReactElement, useEffect, useRef, useState } from "react";

import { changeSettings, request, setPlacement, t, usePluginState } from "./state";

/** JSON-RPC's code for an internal error. */
const INTERNAL_ERROR = -32603;
/** A still table has this height in pixels until it reports its own. */
const INITIAL_HEIGHT = 510;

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
    view?: object;
  };
}

interface Props {
  result: object;
  /** A live frame fills its parent and can be played. Any other shows the table as `result` has it. */
  isLive?: boolean;
  /** With this, the frame shows only the coach. It is null until the table's frame has said what to show. */
  coachView?: object | null;
  /** Takes what the coach's window is to show. A table without it keeps its coach. */
  onCoachView?: (view: object | null) => void;
}

export function Frame({ result, isLive = false, coachView, onCoachView }: Props): ReactElement {
  const { theme, lang, settings, placement } = usePluginState();
  const frame = useRef<HTMLIFrameElement>(null);
  // A frame that is reloaded initializes again, and must then be sent the context again.
  const [initCount, setInitCount] = useState(0);
  const [height, setHeight] = useState(INITIAL_HEIGHT);
  const context = JSON.stringify({
    theme,
    locale: lang,
    "qipai/choices": {
      coach: settings.coachEnabled,
      advice: settings.showAdvice,
      style: settings.coachMode === "gto" ? "gto" : "concise",
      log: settings.showLog,
    },
    "qipai/floats": onCoachView && !!placement.coachFloats,
    "qipai/coach": coachView,
  });
  const post = (message: object): void =>
    frame.current?.contentWindow?.postMessage({ jsonrpc: "2.0", ...message }, "*");

  async function handle({ method, params }: Message): Promise<unknown> {
    switch (method) {
      case "ui/initialize":
        return {
          hostCapabilities: { openLinks: {}, serverTools: isLive ? {} : undefined },
          hostContext: JSON.parse(context) as object,
        };
      case "ui/notifications/initialized":
        post({ method: "ui/notifications/tool-result", params: result });
        return setInitCount((count) => count + 1);
      case "ui/notifications/size-changed":
        return setHeight(params.height ?? height);
      case "ui/open-link":
        if (/^https?:/.test(params.url ?? "")) window.open(params.url, "_blank", "noopener");
        return {};
      case "tools/call":
        return request("page", params.arguments);
      case "qipai/float":
        return setPlacement({ coachFloats: true });
      case "qipai/coach":
        return onCoachView?.(params.view ?? null);
      case "qipai/choices":
        return changeSettings({
          coachEnabled: params.coach,
          showAdvice: params.advice,
          coachMode: params.style === "gto" ? "gto" : "simple",
        });
    }
  }

  // The listener is replaced at each render, so that it answers with the current values.
  useEffect(() => {
    async function onMessage({ source, data }: MessageEvent<Message>): Promise<void> {
      if (source !== frame.current?.contentWindow) return;
      const outcome = await handle(data).then(
        (result) => ({ result }),
        ({ message }: Error) => ({ error: { code: INTERNAL_ERROR, message } }),
      );
      if (data.id !== undefined) post({ id: data.id, ...outcome });
    }
    addEventListener("message", onMessage);
    return () => removeEventListener("message", onMessage);
  });
  useEffect(() => {
    if (initCount)
      post({ method: "ui/notifications/host-context-changed", params: JSON.parse(context) as object });
  }, [context, initCount]);

  return (
    <iframe
      ref={frame}
      className={isLive ? "qipai-live" : "qipai-still"}
      title={coachView === undefined ? t("Poker table", "德州扑克牌桌") : t("Coach", "教练")}
      sandbox="allow-scripts"
      loading="lazy"
      src="/qipai/table.html"
      style={isLive ? undefined : { height }}
    />
  );
}
