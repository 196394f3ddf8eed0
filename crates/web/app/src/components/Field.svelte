<!-- A labelled control, with its help under the label. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, help = "", children }: { label: string; help?: string; children: Snippet } = $props();
</script>

<label>
  <span>
    {label}{#if help}<small class="muted">{help}</small>{/if}
  </span>
  {@render children()}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--control, 46%);
    gap: 12px;
    align-items: center;
    min-height: 40px;
  }

  small {
    display: block;
    font-size: 0.75rem;
    line-height: 1.3;
  }

  label > :global([type="checkbox"]) {
    justify-self: end;
    width: 22px;
    height: 22px;
    min-height: 0;
    accent-color: var(--link);
  }
</style>
