<script lang="ts">
  import { GAMES } from "../games";
  import { t } from "../room/prefs.svelte";
  import type { Sight } from "../room/sight";
  import Heading from "./Heading.svelte";
  import type { Shown, Told } from "./host.svelte";

  const { table, shown, follow }: { table: Told; shown: Shown; follow?: () => void } = $props();

  const { Table } = $derived(GAMES[table.game]);
  const sight: Sight = $derived({
    key: `${table.id}-${table.hand}`,
    // No clock runs in a picture.
    seats: table.seats.map((seat) => ({ ...seat, allowed: null })),
    me: table.seat_number,
    result: table.result,
    speech: {},
  });
</script>

<div class="still">
  <Heading title={shown.title} {table} link={table.link}>
    {#if follow}<button class="button quiet small" onclick={follow}>
        {t("Show the table now", "查看当前牌桌")}
      </button>{/if}
  </Heading>
  <main>
    <div class="felt"><Table scene={table.view} backdrop={shown.backdrop} {sight} /></div>
    {#if shown.news}<p class="small">{shown.news.split("\n")[0]}</p>{/if}
  </main>
</div>

<style>
  .still,
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .still {
    height: 100vh;
  }

  .felt {
    border-radius: 0;
  }

  p {
    padding: 8px 14px;
  }
</style>
