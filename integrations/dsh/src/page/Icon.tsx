import type { ReactElement } from "react";

const PATHS = {
  spade: "M12 3C9 7 4 9.5 4 13.5a3.8 3.8 0 0 0 7 2L9.5 21h5L13 15.5a3.8 3.8 0 0 0 7-2C20 9.5 15 7 12 3Z",
  pin: "M8 4h8m-6.5 0v6L6 15h12l-3.5-5V4M12 15v6",
  plus: "M12 5v14M5 12h14",
  grip: "M5 9h14M5 15h14",
  dock: "M4 5h16v14H4ZM15 5v14",
  close: "m6 6 12 12M18 6 6 18",
};

export function Icon({ name }: { name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="qipai-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
