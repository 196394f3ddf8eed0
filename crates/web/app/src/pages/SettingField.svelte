<!-- One setting, drawn from the room's own description of it. -->
<script lang="ts">
  import type { Field as Described } from "../generated/room";
  import Field from "../parts/Field.svelte";

  interface Props {
    field: Described;
    value: string | number | null | undefined;
    change: (value: string | number | null) => void;
    placeholder?: string;
  }

  const { field, value, change, placeholder }: Props = $props();

  const control = $derived(field.control);

  function changed({ currentTarget }: Event & { currentTarget: HTMLInputElement | HTMLSelectElement }): void {
    const text = currentTarget.value;
    change(text === "" ? null : control.type === "number" ? Number(text) : text);
  }
</script>

<Field label={field.label} help={field.help}>
  {#if control.type === "choice"}
    <select value={value ?? ""} onchange={changed}>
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
      onchange={changed}
    />
  {:else}
    <input
      type={control.type === "secret" ? "password" : "text"}
      autocomplete="off"
      spellcheck="false"
      {value}
      placeholder={placeholder ?? field.default}
      oninput={changed}
    />
  {/if}
</Field>
