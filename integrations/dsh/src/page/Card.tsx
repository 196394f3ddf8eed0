// The card of a tool call in the chat, which shows the table as the call left it.

import type { ReactElement } from "react";

import { Frame } from "./Frame";
import { Icon } from "./Icon";
import { t, usePluginState } from "./state";

interface Block {
  kind?: string;
  isError?: boolean;
  meta?: object;
  content?: { text?: string }[];
}

export function Card({ block }: { block: Block }): ReactElement {
  // The subscription draws the card again when the language changes.
  usePluginState();
  if (block.meta && !block.isError) return <Frame result={block.meta} />;
  const text = block.content?.[0]?.text?.split("\n")[0];
  return (
    <p className={`qipai-line ${block.isError ? "qipai-bad" : ""}`}>
      <Icon name="spade" />
      {block.kind === "tool-result" ? text : t("Waiting for the table…", "正在等待牌桌…")}
    </p>
  );
}
