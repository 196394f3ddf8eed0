<!-- A few links side by side, of which one is the present page. -->
<script lang="ts">
  const { choices }: { choices: { label: string; path: string; isChosen: boolean }[] } = $props();
</script>

<div>
  {#each choices as { label, path, isChosen } (label)}
    <a class="button" href="#{path}" aria-current={isChosen}>{label}</a>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  a {
    padding: 0 12px;
    color: var(--muted);
    font-size: 0.875rem;
  }

  [aria-current="true"] {
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--muted);
    color: var(--text);
  }
</style>
