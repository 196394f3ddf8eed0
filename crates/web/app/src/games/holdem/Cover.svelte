<!-- The lobby's picture of Hold'em. -->
<script lang="ts">
  import Fan from "../../components/Fan.svelte";
</script>

<Fan cards={["As", "Kh"]} bold />
