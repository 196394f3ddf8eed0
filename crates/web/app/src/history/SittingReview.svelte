<!-- Reviews all the hands of a table: the viewer's own wherever they sat, or those of one seat. -->
<script lang="ts" module>
  /** The choice outlives the component, which is recreated for each hand of a replay. */
  let chosen = $state.raw<{ id: string; seat: number | null }>();
</script>

<script lang="ts">
  import HandsReview from "../coach/HandsReview.svelte";
  import Pending from "../components/Pending.svelte";
  import type { Results } from "../generated/room";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { seatName } from "../room/format";
  import { t } from "../room/prefs.svelte";

  interface Props {
    id: string;
    /** The hand and the seat that are being looked at. */
    current?: { hand: number; seat: number };
    visit: (hand: number, seat: number) => void;
  }

  const { id, current, visit }: Props = $props();

  const results = new Fetched(() => request<Results>(`/tables/${id}/results`, { table: id }));
  const players = $derived(results.value?.players.filter(({ hands }) => hands > 0) ?? []);
  /** Each choice is a seat and its name. The viewer's own has no seat. */
  const choices = $derived.by(() => {
    const others = players.filter((player) => !player.is_you);
    const seats = [...new Set(others.map(({ seat }) => seat))].sort((one, other) => one - other);
    const nameOf = (seat: number): string => {
      const [first, second] = players.filter((player) => player.seat === seat);
      return first && !second ? first.name : seatName(seat);
    };
    const own = others.length < players.length ? [{ seat: null, name: t("Your hands", "你的牌局") }] : [];
    return [...own, ...seats.map((seat) => ({ seat, name: nameOf(seat) }))];
  });
  const seat = $derived(chosen?.id === id ? chosen.seat : (choices[0]?.seat ?? null));
</script>

{#if results.value}
  <HandsReview
    source={{ id }}
    whose={{ seat: seat ?? undefined }}
    total={results.value.hands}
    folder="/past/{id}"
    {current}
    {visit}
  >
    {#if choices.length > 1}
      <select
        bind:value={() => seat, (seat) => (chosen = { id, seat })}
        aria-label={t("Whose hands", "点评谁")}
      >
        {#each choices as { seat, name } (seat)}<option value={seat}>{name}</option>{/each}
      </select>
    {/if}
  </HandsReview>
{:else}
  <Pending fetched={results} />
{/if}
