// A tool call in the chat: the table as the call left it.

import type { ReactElement } from "react";

import { Frame } from "./Frame";
import { Icon } from "./Icon";
import { t, useShared } from "./state";

interface Block {
  kind?: string;
  isError?: boolean;
  meta?: object;
  content?: { text?: string }[];
}

export function Card({ block }: { block: Block }): ReactElement {
  useShared();
  if (block.meta && !block.isError) return <Frame result={block.meta} />;
  const words = block.content?.[0]?.text?.split("\n")[0];
  return (
    <p className={`qipai-line ${block.isError ? "qipai-bad" : ""}`}>
      <Icon name="spade" />
      {block.kind === "tool-result" ? words : t("Waiting for the table…", "正在等待牌桌…")}
    </p>
  );
}
