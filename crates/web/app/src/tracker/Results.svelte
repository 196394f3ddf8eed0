<!-- The figures of the filtered hands: the result and its graph, the statistics, and the tables. -->
<script lang="ts">
  import type { StatWords, TrackerReport } from "../generated/room";
  import { request } from "../room/api";
  import { Fetched } from "../room/fetched.svelte";
  import { filterOf, type TrackerQuery } from "./address";
  import Answer from "./Answer.svelte";
  import Breakdown from "./Breakdown.svelte";
  import { importer } from "./importer.svelte";
  import NoHands from "./NoHands.svelte";
  import Statistics from "./Statistics.svelte";
  import Winnings from "./Winnings.svelte";

  const { query, stats }: { query: TrackerQuery; stats: StatWords[] } = $props();

  const filter = $derived(filterOf(query));
  const fetched = new Fetched((signal) => {
    void importer.revision;
    return request<TrackerReport>(`/tracker/report?${filter}`, { signal });
  });
</script>

<Answer {fetched}>
  {#snippet children(report)}
    {#if report.total.hands}
      <div class="columns">
        <Winnings {query} {report} />
        <Statistics {query} {stats} total={report.total} />
      </div>
      <Breakdown {query} {stats} {report} />
    {:else}
      <NoHands {query} />
    {/if}
  {/snippet}
</Answer>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    gap: 14px;
  }

  @media (width < 1000px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
