import type { Frame } from "../generated/room";

/** Gives what each seat says in a frame. */
export function speechIn(frame: Frame | undefined): Record<number, string> {
  const said = frame?.log.flatMap(({ speaker, spans }): [number, string][] =>
    speaker === null ? [] : [[speaker, spans[0]?.[1] ?? ""]],
  );
  return Object.fromEntries(said ?? []);
}
