<!-- Shows what the room answered. An earlier answer fades while the next is awaited, and never outlasts a failure. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";

  import Pending from "../components/Pending.svelte";
  import type { Fetched } from "../room/fetched.svelte";

  const { fetched, children }: { fetched: Fetched<T>; children: Snippet<[T]> } = $props();
</script>

{#if fetched.value && !fetched.error}
  <div class="stack" aria-busy={fetched.isLoading}>{@render children(fetched.value)}</div>
{:else}
  <Pending {fetched} />
{/if}

<style>
  div {
    gap: 14px;
  }

  [aria-busy="true"] {
    opacity: 0.45;
    transition: opacity var(--quick) 100ms;
    pointer-events: none;
  }
</style>
