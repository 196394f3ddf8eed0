// The entry at the foot of the sidebar.

import type { ReactElement } from "react";

import type { Table } from "../wire";
import { Icon } from "./Icon";
import { offeredVersion, refresh, setPlacement, t, usePluginState } from "./state";

function summary({ hand, view, over, your_turn, seat_number }: Table): string {
  const chips = (units = 0): string => (units / 10 ** view.decimals).toLocaleString("en");
  const stack = chips(view.seats[seat_number]?.stack);
  const pot = chips(view.pot);
  if (over) return t(`Hand ${hand} · stack ${stack}`, `第 ${hand} 手 · 筹码 ${stack}`);
  if (your_turn) return t(`Your turn · pot ${pot}`, `轮到你 · 底池 ${pot}`);
  return t(`Hand ${hand} · pot ${pot}`, `第 ${hand} 手 · 底池 ${pot}`);
}

export function Entry({ wide }: { wide: boolean }): ReactElement {
  const shared = usePluginState();
  const { table, placement } = shared;
  const version = offeredVersion(shared);
  const news = version && t(`qipai ${version} is out: see Settings`, `qipai ${version} 已发布，详见设置`);
  const name = t("Poker", "牌桌");
  const status = table ? summary(table) : "";

  function toggle(): void {
    setPlacement({ open: !placement.open });
    void refresh();
  }

  return (
    <button
      className={`qipai-entry ${wide ? "" : "qipai-slim"}`}
      aria-label={name}
      aria-expanded={placement.open}
      title={news || status || name}
      onClick={toggle}
    >
      <Icon name="spade" />
      {news && <i className="qipai-dot" />}
      {wide && name}
      {wide && <small className={table?.your_turn ? "qipai-due" : ""}>{status}</small>}
    </button>
  );
}
