// The floating panel, with the current table and its coach.

import { type ReactElement, useEffect, useRef, useState } from "react";

import { GAME_NAME } from "../settings";
import { CoachWindow } from "./CoachWindow";
import { Frame } from "./Frame";
import { useHandle } from "./handle";
import { Icon } from "./Icon";
import { refresh, request, setPlacement, t, usePluginState } from "./state";

const SEATS = [2, 3, 4, 5, 6, 7, 8, 9];

export function Panel(): ReactElement | null {
  const { table, placement } = usePluginState();
  const [isChoosing, setChoosing] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const [coachView, setCoachView] = useState<object | null>(null);
  const move = useHandle(panel, (from, across, down) =>
    setPlacement({ x: from.x + across, y: from.y + down }),
  );

  useEffect(() => {
    if (!placement.open || placement.pinned) return;
    const dismiss = ({ target }: Event): void => {
      if (target instanceof Element && !target.closest(".qipai-panel, .qipai-entry"))
        setPlacement({ open: false });
    };
    addEventListener("pointerdown", dismiss);
    return () => removeEventListener("pointerdown", dismiss);
  }, [placement.open, placement.pinned]);
  if (!placement.open) return null;

  const toolButton = (
    name: "plus" | "pin" | "close",
    label: string,
    run: () => void,
    pressed?: boolean,
  ): ReactElement => (
    <button title={label} aria-label={label} aria-pressed={pressed} onClick={run}>
      <Icon name={name} />
    </button>
  );
  const isPlaying = table && !isChoosing;
  const x = placement.x ?? innerWidth;
  const y = placement.y ?? 64;
  const result = {
    structuredContent: table,
    _meta: { "qipai/table": { title: t(...GAME_NAME) } },
  };

  return (
    <>
      <section
        ref={panel}
        className={`qipai-panel ${isPlaying ? "" : "qipai-empty"}`}
        aria-label={t("Poker table", "德州扑克牌桌")}
        // However the window is resized, the panel stays in sight.
        style={{
          left: `clamp(8px, ${x}px, 100vw - var(--width) - 8px)`,
          top: `clamp(8px, ${y}px, 100vh - var(--height) - 8px)`,
        }}
      >
        <header data-pinned={placement.pinned} {...(!placement.pinned && move)}>
          <Icon name="spade" />
          <h2>{t("Poker", "牌桌")}</h2>
          {table &&
            toolButton("plus", t("New table", "新开一桌"), () => setChoosing(!isChoosing), isChoosing)}
          {toolButton(
            "pin",
            t("Pin", "固定"),
            () => setPlacement({ pinned: !placement.pinned }),
            placement.pinned,
          )}
          {toolButton("close", t("Close", "关闭"), () => setPlacement({ open: false }))}
        </header>
        {isPlaying ? (
          <Frame key={table.seat} isLive result={result} onCoachView={setCoachView} />
        ) : (
          <NewTableForm onOpened={() => setChoosing(false)} />
        )}
      </section>
      {isPlaying && placement.coachFloats && (
        <CoachWindow key={table.seat} result={result} view={coachView} />
      )}
    </>
  );
}

function NewTableForm({ onOpened }: { onOpened: () => void }): ReactElement {
  const { settings, problem } = usePluginState();
  const [seats, setSeats] = useState(settings.botCount + 1);
  const [error, setError] = useState("");
  const [isBusy, setBusy] = useState(false);

  async function open(): Promise<void> {
    setBusy(true);
    await request("new", { botCount: seats - 1 })
      .then(refresh)
      .then(onOpened, ({ message }: Error) => setError(message));
    setBusy(false);
  }

  return (
    <div className="qipai-opening">
      <h3>{t("How many seats?", "几人桌？")}</h3>
      <div role="group" aria-label={t("Seats", "人数")}>
        {SEATS.map((count) => (
          <button
            key={count}
            className="qipai-button"
            aria-pressed={count === seats}
            onClick={() => setSeats(count)}
          >
            {count}
          </button>
        ))}
      </div>
      <p className={error || problem ? "qipai-bad" : ""} role="status">
        {error ||
          problem ||
          t(
            `Blinds ${settings.smallBlind}/${settings.bigBlind} · stack ${settings.startingStack}`,
            `盲注 ${settings.smallBlind}/${settings.bigBlind} · 筹码 ${settings.startingStack}`,
          )}
      </p>
      <button className="qipai-button qipai-primary" disabled={isBusy} onClick={open}>
        {t("Open a table", "开一桌")}
      </button>
    </div>
  );
}
