<!-- A dialog that adds, edits, tests or removes a language model. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Confirm from "../components/Confirm.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Field from "../components/Field.svelte";
  import type { Form, ModelForm, Trial } from "../generated/room";
  import { errorMessage, request } from "../room/api";
  import { t } from "../room/prefs.svelte";
  import SettingField from "./SettingField.svelte";

  interface Props {
    form: Form;
    /** A model that is being added has an empty name. */
    model: ModelForm;
    onSaved: (form: Form) => void;
    close: () => void;
  }

  const { form, model, onSaved, close }: Props = $props();

  const values = $state(untrack(() => ({ ...model.values })));
  let typedName = $state("");
  let trial = $state.raw<Trial>();
  let testing = $state(false);
  let removing = $state(false);

  const name = $derived(model.name || typedName.trim() || String(values.model ?? "").slice(0, 40) || "model");
  const path = $derived(`/settings/models/${encodeURIComponent(name)}`);
  const fail = (error: unknown): Trial => (trial = { ok: false, words: [errorMessage(error)] });

  async function test(): Promise<void> {
    testing = true;
    trial = undefined;
    trial = await request<Trial>(`${path}/test`, { body: { values } }).catch(fail);
    testing = false;
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!model.name && form.models.some((other) => other.name === name))
      fail(t("Another model has that name.", "已有同名的模型。"));
    else request<Form>(path, { method: "PUT", body: { values } }).then(onSaved, fail);
  }
</script>

<Dialog title={model.name || t("Add a model", "添加模型")} {close} width={600}>
  <form id="model" class="stack" onsubmit={save}>
    {#if !model.name}
      <Field label={t("Name", "名称")} help={t("What its seat is called.", "在座位上显示的名字。")}>
        <input bind:value={typedName} maxlength="40" placeholder={name} />
      </Field>
    {/if}
    {#each form.model_fields as field (field.key)}
      <SettingField
        {field}
        value={values[field.key]}
        change={(value) => (values[field.key] = value)}
        stored={model.stored.includes(field.key)}
      />
    {/each}
  </form>
  {#snippet footer()}
    <p class={["verdict small", { good: trial?.ok, bad: trial?.ok === false }]} role="status">
      {#if testing}{t("Asking for a move…", "正在请求模型行动…")}{:else if trial}{trial.ok
          ? t("It works: ", "连接正常：")
          : ""}{trial.words.join(" ")}{/if}
    </p>
    {#if model.name}<button class="button quiet" onclick={() => (removing = true)}>
        {t("Remove", "删除")}
      </button>{/if}
    <span class="grow"></span>
    <button class="button" disabled={testing} onclick={test}>{t("Test", "测试连接")}</button>
    <button class="button primary" form="model">{t("Save", "保存")}</button>
  {/snippet}
</Dialog>

{#if removing}
  <Confirm
    title={t(`Remove ${model.name}?`, `删除 ${model.name}？`)}
    message={t(
      "Its settings and its stored key cannot be brought back.",
      "它的设置和已保存的密钥将无法恢复。",
    )}
    confirmLabel={t("Remove the model", "删除模型")}
    run={() => request<Form>(path, { method: "DELETE" }).then(onSaved, fail)}
    close={() => (removing = false)}
  />
{/if}

<style>
  .verdict {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
</style>
