<!-- The control for one setting, drawn from the room's own description of it. -->
<script lang="ts">
  import Field from "../components/Field.svelte";
  import type { Field as FieldSpec } from "../generated/room";
  import { t } from "../room/prefs.svelte";
  import type { SettingValue } from "../room/settings";

  interface Props {
    field: FieldSpec;
    value: SettingValue | undefined;
    /** This is called at each keystroke, with the text as it was typed. */
    change: (value: string | null) => void;
    /** This is called once the typing is finished. */
    commit?: () => void;
    /** Why the room refused the value. */
    error?: string;
    /** Whether this is a secret that has a stored value. Only `null` removes that value. */
    stored?: boolean;
    /** Whether saving will drop the stored value, because the model's address is on another server. */
    isLeftBehind?: boolean;
  }

  const { field, value, change, commit, error, stored = false, isLeftBehind = false }: Props = $props();

  const control = $derived(field.control);
  const isSecret = $derived(control.type === "secret" || control.type === "headers");
  const isRemoved = $derived(stored && value === null);
  const placeholder = $derived.by(() => {
    if (!stored) return field.default;
    return isRemoved || isLeftBehind ? t("Will be cleared", "保存后清除") : t("Stored", "已保存");
  });
  const help = $derived(
    isLeftBehind && !value
      ? t(
          "The address is on another server, which does not get what is stored. Enter it again if it is needed.",
          "地址换到了别的服务器，已保存的内容不会发给它。需要的话请重新填写。",
        )
      : field.help,
  );

  function onInput({ currentTarget }: { currentTarget: { value: string } }): void {
    const text = currentTarget.value;
    change(text === "" && !isSecret ? null : text);
  }

  function onChoice(event: { currentTarget: { value: string } }): void {
    onInput(event);
    commit?.();
  }
</script>

<Field label={field.label} {help} {error}>
  {#if control.type === "choice"}
    <select value={value ?? ""} onchange={onChoice}>
      <option value="">{field.default}</option>
      {#each control.options.filter((option) => option.label !== field.default || option.value === value) as option (option.value)}<option
          value={option.value}
        >
          {option.label}
        </option>{/each}
    </select>
  {:else if control.type === "number"}
    <input
      inputmode={control.whole ? "numeric" : "decimal"}
      autocomplete="off"
      {value}
      {placeholder}
      oninput={onInput}
      onchange={commit}
    />
  {:else}
    <span class="row">
      {#if control.type === "headers"}
        <textarea rows="2" autocomplete="off" spellcheck="false" {value} {placeholder} oninput={onInput}
        ></textarea>
      {:else}
        <input
          type={isSecret ? "password" : "text"}
          autocomplete="off"
          spellcheck="false"
          {value}
          {placeholder}
          autocapitalize="off"
          oninput={onInput}
          onchange={commit}
        />
      {/if}
      {#if stored && !isLeftBehind}
        <button
          type="button"
          class="button quiet"
          aria-label={isRemoved
            ? t(`Keep ${field.label}`, `保留${field.label}`)
            : t(`Clear ${field.label}`, `清除${field.label}`)}
          onclick={() => change(isRemoved ? "" : null)}
        >
          {isRemoved ? t("Keep", "保留") : t("Clear", "清除")}
        </button>
      {/if}
    </span>
  {/if}
</Field>

<style>
  .row {
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px;
  }

  .row > :is(input, textarea) {
    flex: 1 1 120px;
    min-width: 0;
  }
</style>
