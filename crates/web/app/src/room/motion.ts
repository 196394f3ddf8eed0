// Things travel between places that are marked with `data-anchor`.

import { cubicOut } from "svelte/easing";
import { prefersReducedMotion } from "svelte/motion";
import type { TransitionConfig } from "svelte/transition";

export function duration(milliseconds: number): number {
  return prefersReducedMotion.current ? 0 : milliseconds;
}

interface Trip {
  anchor: string;
  delay?: number;
}

/** As `in:`, it comes from the anchor; as `out:`, it goes there. */
export function travel(node: Element, { anchor, delay = 0 }: Trip): TransitionConfig {
  const [here, there] = [node, document.querySelector(`[data-anchor="${anchor}"]`)].map((place) =>
    place?.getBoundingClientRect(),
  );
  if (!here || !there) return { duration: 0 };
  const x = there.left + there.width / 2 - here.left - here.width / 2;
  const y = there.top + there.height / 2 - here.top - here.height / 2;
  return {
    delay: duration(delay),
    duration: duration(240),
    easing: cubicOut,
    css: (near, far) =>
      `transform: translate(${far * x}px, ${far * y}px) scale(${0.6 + 0.4 * near}); opacity: ${Math.min(1, 4 * near)}`,
  };
}
