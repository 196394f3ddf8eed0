<!-- A bar that grows leftwards. `share` is a loss as a share of the largest in its list. -->
<script lang="ts">
  const { share }: { share: number } = $props();
</script>

<i style:scale="{share} 1"></i>

<style>
  i {
    display: block;
    height: 6px;
    background: var(--gold);
    transform-origin: right;
  }
</style>
