// Animations that move cards and chips to or from an element that is marked with `data-anchor`.

import { cubicOut } from "svelte/easing";
import { prefersReducedMotion } from "svelte/motion";
import type { TransitionConfig } from "svelte/transition";

const TRAVEL_MS = 240;

/** Gives an animation's length, which is zero for a user who prefers reduced motion. */
export function duration(milliseconds: number): number {
  return prefersReducedMotion.current ? 0 : milliseconds;
}

interface TravelOptions {
  anchor: string;
  delay?: number;
}

/** A Svelte transition. With `in:` the node comes from the anchor, and with `out:` it goes there. */
export function travel(node: Element, { anchor, delay = 0 }: TravelOptions): TransitionConfig {
  const here = node.getBoundingClientRect();
  const there = document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();
  if (!there) return { duration: 0 };
  const x = there.left + there.width / 2 - here.left - here.width / 2;
  const y = there.top + there.height / 2 - here.top - here.height / 2;
  return {
    delay: duration(delay),
    duration: duration(TRAVEL_MS),
    easing: cubicOut,
    css: (progress, remaining) =>
      `transform: translate(${remaining * x}px, ${remaining * y}px) scale(${0.6 + 0.4 * progress}); opacity: ${Math.min(1, 4 * progress)}`,
  };
}
