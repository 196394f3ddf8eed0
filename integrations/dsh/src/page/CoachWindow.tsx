// The coach as a window of its own, beside the panel. Its frame shows what the table's frame sends.

import { type CSSProperties, type ReactElement, useRef } from "react";

import { Frame } from "./Frame";
import { useHandle } from "./handle";
import { Icon } from "./Icon";
import { setPlacement, t, usePluginState } from "./state";

/** It starts at the left edge, since the panel starts at the right one. */
const START = { x: 0, y: 64, width: 330, height: 660 };

export function CoachWindow({ result, view }: { result: object; view: object | null }): ReactElement {
  const { x, y, width, height } = usePluginState().placement.coach ?? START;
  const window = useRef<HTMLElement>(null);
  const place = (box: typeof START): void => setPlacement({ coach: box });
  const move = useHandle(window, (from, across, down) =>
    place({ x: from.x + across, y: from.y + down, width, height }),
  );
  const resize = useHandle(window, (from, across, down) =>
    place({
      x: from.x,
      y: from.y,
      width: Math.min(from.width + across, innerWidth - from.x),
      height: Math.min(from.height + down, innerHeight - from.y),
    }),
  );
  // However dsh's window is resized, this one stays in sight.
  const style = {
    "--width": `clamp(300px, ${width}px, 100vw - 16px)`,
    "--height": `clamp(200px, ${height}px, 100vh - 16px)`,
    left: `clamp(8px, ${x}px, 100vw - var(--width) - 8px)`,
    top: `clamp(8px, ${y}px, 100vh - var(--height) - 8px)`,
  } as CSSProperties;
  const dockLabel = t("Back to the table", "放回牌桌");

  return (
    <section ref={window} className="qipai-panel qipai-coach" aria-label={t("Coach", "教练")} style={style}>
      <header>
        <button
          className="qipai-grip"
          aria-label={t("Coach: move the window with the arrow keys", "教练：用方向键移动窗口")}
          {...move}
        >
          <Icon name="grip" />
          {t("Coach", "教练")}
        </button>
        <button title={dockLabel} aria-label={dockLabel} onClick={() => setPlacement({ coachFloats: false })}>
          <Icon name="dock" />
        </button>
      </header>
      <Frame isLive result={result} coachView={view} />
      <button
        className="qipai-corner"
        aria-label={t("Resize the window with the arrow keys", "用方向键调整窗口大小")}
        {...resize}
      />
    </section>
  );
}
