<!-- The lobby's picture of Dou Dizhu. -->
<script lang="ts">
  import Fan from "../../components/Fan.svelte";
</script>

<Fan cards={["Kd", "As", "2h", "B", "R"]} />
