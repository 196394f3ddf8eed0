<!-- Chooses the seconds that each turn may take, where 0 means no limit. -->
<script lang="ts">
  import { t } from "../room/prefs.svelte";
  import Field from "./Field.svelte";

  const { value, choose }: { value: number; choose: (seconds: number) => void } = $props();

  const PRESETS = [0, 15, 30, 60, 120];
</script>

<Field label={t("Turn clock", "每步限时")}>
  <select {value} onchange={(event) => choose(Number(event.currentTarget.value))}>
    {#each PRESETS.includes(value) ? PRESETS : [...PRESETS, value] as seconds (seconds)}
      <option value={seconds}>
        {seconds ? t(`${seconds} seconds`, `${seconds} 秒`) : t("None", "不限")}
      </option>
    {/each}
  </select>
</Field>
