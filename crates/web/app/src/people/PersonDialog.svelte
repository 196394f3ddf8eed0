<!-- A dialog in which the owner renames a person, sets what they may do, or removes them. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Confirm from "../components/Confirm.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Field from "../components/Field.svelte";
  import type { Person } from "../generated/room";
  import { errorMessage, request } from "../room/api";
  import { personName } from "../room/format";
  import { t } from "../room/prefs.svelte";
  import { changePerson } from "./me";
  import NameField from "./NameField.svelte";

  const { person, onChanged, close }: { person: Person; onChanged: () => void; close: () => void } = $props();

  const draft = $state(untrack(() => ({ ...person })));
  let error = $state("");
  let isRemoving = $state(false);

  const isMember = $derived(draft.role === "member");

  async function finish(sent: Promise<unknown>): Promise<void> {
    error = "";
    try {
      await sent;
      onChanged();
      close();
    } catch (cause) {
      error = errorMessage(cause);
    }
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    // A name that was not touched is not sent, since its person may have changed it meanwhile.
    const name = draft.name === person.name ? undefined : draft.name;
    void finish(
      changePerson(person.id, { name, is_member: isMember, may_seat_models: draft.may_seat_models }),
    );
  }
</script>

<Dialog title={personName(person)} {close} keepsInput>
  <form id="person" class="stack" style:--control="66%" onsubmit={save}>
    <NameField bind:value={draft.name} label={t("Name", "名字")} />
    {#if person.role !== "owner"}
      <Field label={t("Role", "身份")}>
        <select bind:value={draft.role}>
          <option value="member">{t("Member", "成员")}</option>
          <option value="guest">{t("Guest", "访客")}</option>
        </select>
      </Field>
      <p class="muted small">
        {isMember
          ? t(
              "Opens tables, joins listed ones, and sees the standings.",
              "可以开桌、加入公开的牌桌、查看排行榜。",
            )
          : t("Plays only at tables to which they are invited.", "只能在受邀的牌桌上玩。")}
      </p>
    {/if}
    {#if isMember}
      <Field
        label={t("May seat models", "可以使用大模型")}
        help={t("At your expense, within the room's daily limit.", "费用由你承担，计入房间的每日上限。")}
      >
        <input type="checkbox" bind:checked={draft.may_seat_models} />
      </Field>
    {/if}
    {#if error}<p class="bad small" role="alert">{error}</p>{/if}
  </form>
  {#snippet footer()}
    {#if person.role !== "owner"}
      <button class="button bad" onclick={() => (isRemoving = true)}>
        {t("Remove from the room", "移出房间")}
      </button>
    {/if}
    <span class="grow"></span>
    <button class="button primary" form="person">{t("Save", "保存")}</button>
  {/snippet}
</Dialog>

{#if isRemoving}
  <Confirm
    title={t(`Remove ${personName(person)}?`, `移除 ${personName(person)}？`)}
    message={t(
      "They lose their seats and their place in the standings at once, and this cannot be undone. The hands that they played stay, and those that they imported are deleted. The invitations to the room and to the tables that they could enter are replaced.",
      "对方会立即失去座位和排名，且无法撤销，打过的牌局仍会保留，导入的手牌会被删除。房间的邀请链接和对方能进入的牌桌的邀请链接都会更换。",
    )}
    confirmLabel={t("Remove", "移除")}
    run={() => finish(request(`/people/${person.id}`, { method: "DELETE" }))}
    close={() => (isRemoving = false)}
  />
{/if}
