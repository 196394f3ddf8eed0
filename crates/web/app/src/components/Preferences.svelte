<!-- The controls for this browser's own preferences. -->
<script lang="ts">
  import { prefs, t } from "../room/prefs.svelte";
  import Field from "./Field.svelte";
</script>

<Field label={t("Language", "语言")}>
  <select bind:value={prefs.lang}>
    <option value="en">English</option>
    <option value="zh">中文</option>
  </select>
</Field>
<Field label={t("Theme", "主题")}>
  <select bind:value={prefs.theme}>
    <option value="system">{t("The system's", "跟随系统")}</option>
    <option value="light">{t("Light", "浅色")}</option>
    <option value="dark">{t("Dark", "深色")}</option>
  </select>
</Field>
<Field label={t("Sounds", "音效")}><input type="checkbox" bind:checked={prefs.sound} /></Field>
<Field label={t("Four-colour deck", "四色牌")}>
  <input type="checkbox" bind:checked={prefs.fourColours} />
</Field>
