// The card of a tool call in the chat, which shows the table as the call left it.

import type { ReactElement } from "react";

import type { CardContent } from "../wire";
import { Frame } from "./Frame";
import { Icon } from "./Icon";
import { t, usePluginState } from "./state";

interface Block {
  kind?: string;
  isError?: boolean;
  meta?: CardContent;
  content?: { text?: string }[];
}

export function Card({ block }: { block: Block }): ReactElement {
  const { lang } = usePluginState();
  if (block.meta && !block.isError) {
    const { translations, ...original } = block.meta;
    // A frame takes its result only as it starts, so another language needs a new one.
    return <Frame key={lang} result={translations?.[lang] ?? original} />;
  }
  const text = block.content?.[0]?.text?.split("\n")[0];
  return (
    <p className={`qipai-line ${block.isError ? "qipai-bad" : ""}`}>
      <Icon name="spade" />
      {block.kind === "tool-result" ? text : t("Waiting for the table…", "正在等待牌桌…")}
    </p>
  );
}
