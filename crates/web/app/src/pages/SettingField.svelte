<!-- The control for one setting, drawn from the room's own description of it. -->
<script lang="ts">
  import Field from "../components/Field.svelte";
  import type { Field as FieldSpec } from "../generated/room";
  import { t } from "../room/prefs.svelte";

  interface Props {
    field: FieldSpec;
    value: string | number | null | undefined;
    change: (value: string | number | null) => void;
    /** Whether this is a secret that has a stored value. Only `null` removes that value. */
    stored?: boolean;
  }

  const { field, value, change, stored = false }: Props = $props();

  const control = $derived(field.control);
  const isSecret = $derived(control.type === "secret" || control.type === "headers");
  const isRemoved = $derived(stored && value === null);
  const placeholder = $derived(
    isRemoved ? t("Will be cleared", "保存后清除") : stored ? t("Stored", "已保存") : field.default,
  );

  function onInput({ currentTarget }: { currentTarget: { value: string } }): void {
    const text = currentTarget.value;
    if (text === "" && !isSecret) change(null);
    else change(control.type === "number" ? Number(text) : text);
  }
</script>

<Field label={field.label} help={field.help}>
  {#if control.type === "choice"}
    <select value={value ?? ""} onchange={onInput}>
      <option value="">{field.default}</option>
      {#each control.options.filter((option) => option.label !== field.default || option.value === value) as option (option.value)}<option
          value={option.value}
        >
          {option.label}
        </option>{/each}
    </select>
  {:else if control.type === "number"}
    <input
      type="number"
      step="any"
      min={control.least}
      max={control.most}
      {value}
      placeholder={field.default}
      onchange={onInput}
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
          oninput={onInput}
        />
      {/if}
      {#if stored}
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

  textarea {
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>
