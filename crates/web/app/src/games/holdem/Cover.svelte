<script lang="ts">
  import Fan from "../../parts/Fan.svelte";
</script>

<Fan cards={["As", "Kh"]} bold />
