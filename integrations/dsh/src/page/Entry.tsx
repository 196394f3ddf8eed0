// The entry at the foot of the sidebar.

import type { ReactElement } from "react";

import type { Table } from "../wire";
import { Icon } from "./Icon";
import { offered, place, refresh, t, useShared } from "./state";

function summary({ hand, view, over, your_turn, seat_number }: Table): string {
  const chips = (units = 0): string => (units / 10 ** view.decimals).toLocaleString("en");
  const [stack, pot] = [chips(view.seats[seat_number]?.stack), chips(view.pot)];
  if (over) return t(`Hand ${hand} · stack ${stack}`, `第 ${hand} 手 · 筹码 ${stack}`);
  if (your_turn) return t(`Your turn · pot ${pot}`, `轮到你 · 底池 ${pot}`);
  return t(`Hand ${hand} · pot ${pot}`, `第 ${hand} 手 · 底池 ${pot}`);
}

export function Entry({ wide }: { wide: boolean }): ReactElement {
  const shared = useShared();
  const [{ table, place: at }, version] = [shared, offered(shared)];
  const news = version && t(`qipai ${version} is out: see Settings`, `qipai ${version} 已发布，详见设置`);
  const [name, words] = [t("Poker", "牌桌"), table ? summary(table) : ""];

  function toggle(): void {
    place({ open: !at.open });
    void refresh();
  }

  return (
    <button
      className={`qipai-entry ${wide ? "" : "qipai-slim"}`}
      aria-label={name}
      aria-expanded={at.open}
      title={news || words || name}
      onClick={toggle}
    >
      <Icon name="spade" />
      {news && <i className="qipai-dot" />}
      {wide && name}
      {wide && <small className={table?.your_turn ? "qipai-due" : ""}>{words}</small>}
    </button>
  );
}
