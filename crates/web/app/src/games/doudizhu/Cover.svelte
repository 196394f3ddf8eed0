<script lang="ts">
  import Fan from "../../parts/Fan.svelte";
</script>

<Fan cards={["Kd", "As", "2h", "B", "R"]} />
