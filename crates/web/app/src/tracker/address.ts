// What the tracker's page shows is all in its address, so that a reload, a link and Back find it again.

/** These choose the hands. The room knows them by the same names. */
const FILTER_FIELDS = [
  "player",
  "game_type",
  "site",
  "stakes",
  "position",
  "opponent",
  "from",
  "to",
  "could",
  "did",
  "did_not",
] as const;
/** These choose which of them are listed, and in what order. */
const LIST_FIELDS = ["leak", "sort", "page"] as const;
const FIELDS = [...FILTER_FIELDS, ...LIST_FIELDS, "view", "by", "step"] as const;

type Field = (typeof FIELDS)[number];
export type TrackerQuery = Partial<Record<Field, string>>;

/** The change that lifts a filter by a statistic. */
export const ANY_PLAY: TrackerQuery = { could: undefined, did: undefined, did_not: undefined };

export function readQuery(search: string): TrackerQuery {
  const given = new URLSearchParams(search);
  return Object.fromEntries(FIELDS.map((field) => [field, given.get(field) ?? undefined]));
}

function writeQuery(query: TrackerQuery, fields: readonly Field[]): string {
  const given = fields.flatMap((field) => (query[field] === undefined ? [] : [[field, query[field]]]));
  return new URLSearchParams(given).toString();
}

export function filterOf(query: TrackerQuery): string {
  return writeQuery(query, FILTER_FIELDS);
}

export function listOf(query: TrackerQuery): string {
  return writeQuery(query, [...FILTER_FIELDS, ...LIST_FIELDS]);
}

/** The path of the page after a change. A list starts again at its first page, unless the change names another. */
export function trackerPath(query: TrackerQuery, change: TrackerQuery = {}): string {
  return `/tracker?${writeQuery({ ...query, page: undefined, step: undefined, ...change }, FIELDS)}`;
}

/** The path of a hand's replay. It carries the whole query, for the way back. */
export function handPath(query: TrackerQuery, hand: number, step?: number): string {
  return `/tracker/${hand}?${writeQuery({ ...query, step: step?.toString() }, FIELDS)}`;
}
