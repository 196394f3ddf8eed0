// How this browser becomes one of the room's people, and changes its name and key.

import type { NewPerson, PersonChange } from "../generated/room";
import { ApiError, request, UNREACHABLE } from "../room/api";
import { credentials, setCredentials, setKey } from "../room/credentials.svelte";
import { lobby } from "../room/lobby.svelte";
import { prefs } from "../room/prefs.svelte";
import { randomHex, requestUntilAnswered } from "../room/resend";

const KEY_BYTES = 24;

/** Every try, from any tab, offers the same key. `lobby.load` adopts it once the room knows it. */
function nextKey(): string {
  if (!credentials.nextKey) setCredentials({ nextKey: randomHex(KEY_BYTES) });
  return credentials.nextKey;
}

export async function changePerson(id: number, body: PersonChange): Promise<void> {
  await requestUntilAnswered(`/people/${id}`, { method: "PATCH", body });
}

/** Sends a request that makes a person of whoever is not one yet. `name` is for someone who has none. */
export async function introduce(name: string, send: (key: string) => Promise<unknown>): Promise<void> {
  // A key that has been replaced meanwhile may have leaked, so it must not become anyone's again.
  if (lobby.me) await lobby.load();
  const { me } = lobby;
  if (me && !me.name && name.trim()) await changePerson(me.id, { name });
  await send(me ? credentials.key : nextKey());
  await lobby.load();
}

function addPerson(body: NewPerson, token: string): Promise<unknown> {
  return requestUntilAnswered("/people", { body, token });
}

export function joinRoom(invitation: string, name: string): Promise<void> {
  return introduce(name, (key) => addPerson({ key, name }, invitation));
}

/** The tables at which this browser holds a seat by its token, each with that token. */
export function seatTokens(): [table: string, token: string][] {
  return Object.entries(credentials.tables).flatMap(([id, { token }]) => (token ? [[id, token]] : []));
}

/** Makes a guest of someone who holds seats only by their tokens. It fails only if none of them can be claimed. */
async function claimSeats(name: string, key: string): Promise<void> {
  const claims = seatTokens().map(([table, token]) => addPerson({ key, name, table }, token));
  try {
    await Promise.any(claims);
  } catch (error) {
    // The latest table is the likeliest to be still open, so its refusal says most.
    throw (error as AggregateError).errors.at(-1);
  } finally {
    await Promise.allSettled(claims);
  }
}

export async function rename(name: string): Promise<void> {
  if (!lobby.me) return introduce(name, (key) => claimSeats(name, key));
  await changePerson(lobby.me.id, { name });
  await lobby.load();
}

/** Moves the name that an earlier release kept in this browser into the room, once there is a person to give it to. */
export async function moveStoredName(): Promise<void> {
  const { name } = prefs;
  const { me } = lobby;
  // A key that does not work now may be the owner's, so no guest takes its place unasked.
  const holdsOnlySeats = !credentials.key && seatTokens().length > 0;
  if (name === undefined || !(me || holdsOnlySeats)) return;
  try {
    if (name.trim() && !me?.name) await rename(name);
  } catch (error) {
    // A name that the room refuses is dropped, and the seats go on working by their tokens.
    if (error instanceof ApiError && error.status === UNREACHABLE) return;
  }
  delete prefs.name;
}

export async function replaceKey(): Promise<void> {
  if (lobby.isOwner) {
    const { key } = await request<{ key: string }>("/key", { method: "POST" });
    return setKey(key, "owner");
  }
  const key = nextKey();
  try {
    await requestUntilAnswered("/me/key", { body: { key } });
    setKey(key, credentials.role);
  } catch (error) {
    // If only the answer was lost, the next try was refused because the new key already works.
    await lobby.load();
    if (credentials.key !== key) throw error;
  }
}

/** Forgets who this browser was, with the seats and invitations that it held. */
export function forgetMe(): void {
  setCredentials({ tables: {} });
  setKey("");
}
