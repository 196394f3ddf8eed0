// The floating panel, with the current table and its coach.

import { type PointerEvent, type ReactElement, useEffect, useRef, useState } from "react";

import { Frame } from "./Frame";
import { Icon } from "./Icon";
import { ask, place, refresh, t, useShared } from "./state";

const SEATS = [2, 3, 4, 5, 6, 7, 8, 9];

export function Panel(): ReactElement | null {
  const { table, place: at } = useShared();
  const [isChoosing, setChoosing] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const grip = useRef<[number, number]>();

  useEffect(() => {
    if (!at.open || at.pinned) return;
    const dismiss = ({ target }: Event): void => {
      if (target instanceof Element && !target.closest(".qipai-panel, .qipai-entry")) place({ open: false });
    };
    addEventListener("pointerdown", dismiss);
    return () => removeEventListener("pointerdown", dismiss);
  }, [at.open, at.pinned]);
  if (!at.open) return null;

  function grab(event: PointerEvent<HTMLElement>): void {
    const box = panel.current?.getBoundingClientRect();
    if (!box || at.pinned || (event.target as Element).closest("button")) return;
    grip.current = [event.clientX - box.x, event.clientY - box.y];
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (grip.current) place({ x: clientX - grip.current[0], y: clientY - grip.current[1] });
  }

  const tool = (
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
  const [x, y] = [at.x ?? innerWidth, at.y ?? 64];

  return (
    <section
      ref={panel}
      className={`qipai-panel ${isPlaying ? "" : "qipai-empty"}`}
      aria-label={t("Poker table", "德州扑克牌桌")}
      // However the window is resized, it stays in sight.
      style={{
        left: `clamp(8px, ${x}px, 100vw - var(--width) - 8px)`,
        top: `clamp(8px, ${y}px, 100vh - var(--height) - 8px)`,
      }}
    >
      <header
        data-pinned={at.pinned}
        onPointerDown={grab}
        onPointerMove={drag}
        onLostPointerCapture={() => (grip.current = undefined)}
      >
        <Icon name="spade" />
        <h2>{t("Poker", "牌桌")}</h2>
        {table && tool("plus", t("New table", "新开一桌"), () => setChoosing(!isChoosing), isChoosing)}
        {tool("pin", t("Pin", "固定"), () => place({ pinned: !at.pinned }), at.pinned)}
        {tool("close", t("Close", "关闭"), () => place({ open: false }))}
      </header>
      {isPlaying ? (
        <Frame
          key={table.seat}
          isLive
          result={{
            structuredContent: table,
            _meta: { "qipai/table": { title: t("No-limit Hold'em", "德州扑克") } },
          }}
        />
      ) : (
        <Opening opened={() => setChoosing(false)} />
      )}
    </section>
  );
}

function Opening({ opened }: { opened: () => void }): ReactElement {
  const { settings, problem } = useShared();
  const [seats, setSeats] = useState(settings.botCount + 1);
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);

  async function open(): Promise<void> {
    setBusy(true);
    await ask("new", { botCount: seats - 1 })
      .then(refresh)
      .then(opened, ({ message }: Error) => setRefusal(message));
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
      <p className={refusal || problem ? "qipai-bad" : ""} role="status">
        {refusal ||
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
