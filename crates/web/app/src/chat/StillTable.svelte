<!-- A table as one tool call left it. It cannot be played. -->
<script lang="ts">
  import { GAMES } from "../games";
  import { t } from "../room/prefs.svelte";
  import type { TableContext } from "../room/table";
  import Heading from "./Heading.svelte";
  import type { TableMeta, TableResult } from "./host.svelte";

  const { table, meta, onFollow }: { table: TableResult; meta: TableMeta; onFollow?: () => void } = $props();

  const { Table } = $derived(GAMES[table.game]);
  const context: TableContext = $derived({
    key: `${table.id}-${table.hand}`,
    // No clock runs in a picture.
    seats: table.seats.map((seat) => ({ ...seat, allowed: null })),
    me: table.seat_number,
    result: table.result,
    speech: {},
  });
</script>

<div class="still">
  <Heading title={meta.title} {table} link={table.link}>
    {#if onFollow}<button class="button quiet small" onclick={onFollow}>
        {t("Show the table now", "查看当前牌桌")}
      </button>{/if}
  </Heading>
  <main>
    <div class="felt"><Table scene={table.view} backdrop={meta.backdrop} {context} /></div>
    {#if meta.news}<p class="small">{meta.news.split("\n")[0]}</p>{/if}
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
