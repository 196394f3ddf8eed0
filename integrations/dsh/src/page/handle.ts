// Makes an element a handle, which moves or resizes a window by pointer or by arrow keys.

import { type DOMAttributes, type RefObject, useRef } from "react";

import { windowStep } from "../../../../crates/web/app/src/room/arrows";

/** `change` gets the window's box from before the drag or the key, and how far that went. A handle's own buttons do not drag. */
export function useHandle(
  window: RefObject<HTMLElement | null>,
  change: (from: DOMRect, across: number, down: number) => void,
): DOMAttributes<HTMLElement> {
  const drag = useRef<{ from: DOMRect; x: number; y: number }>();
  return {
    onPointerDown({ target, currentTarget, pointerId, clientX, clientY }) {
      const from = window.current?.getBoundingClientRect();
      const button = (target as Element).closest("button");
      if (!from || (button && button !== currentTarget)) return;
      drag.current = { from, x: clientX, y: clientY };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ clientX, clientY }) {
      if (drag.current) change(drag.current.from, clientX - drag.current.x, clientY - drag.current.y);
    },
    onLostPointerCapture() {
      drag.current = undefined;
    },
    onKeyDown(event) {
      const from = window.current?.getBoundingClientRect();
      const step = windowStep(event.key);
      if (!from || !step) return;
      event.preventDefault();
      change(from, ...step);
    },
  };
}
