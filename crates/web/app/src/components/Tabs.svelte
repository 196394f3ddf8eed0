<!-- A row of tabs, each of which is given as its key and its label. -->
<script lang="ts">
  let { tabs, chosen = $bindable() }: { tabs: [string, string][]; chosen: string } = $props();
</script>

<div class="tabs">
  {#each tabs as [tab, label] (tab)}<button aria-pressed={tab === chosen} onclick={() => (chosen = tab)}>
      {label}
    </button>{/each}
</div>

<style>
  .tabs {
    display: flex;
    flex: none;
    border-bottom: 1px solid var(--line);
  }

  button {
    flex: 1;
    height: 44px;
    outline-offset: -2px;
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 550;
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--link);
    color: var(--text);
  }
</style>
