<!-- The owner's page of the room's people, with the invitation to the room. -->
<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";

  import Notice from "../components/Notice.svelte";
  import type { Person, Roll } from "../generated/room";
  import Page from "../pages/Page.svelte";
  import { errorMessage, request } from "../room/api";
  import { personName } from "../room/format";
  import { lobby } from "../room/lobby.svelte";
  import { pollWhileVisible } from "../room/poll.svelte";
  import { t } from "../room/prefs.svelte";
  import InvitationDialog from "./InvitationDialog.svelte";
  import PersonDialog from "./PersonDialog.svelte";

  /** A list that is longer than this gets a search field. */
  const SHORT_LIST = 12;
  const ROLE_ORDER = ["owner", "member", "guest"];

  let roll = $state.raw<Roll>();
  let error = $state("");
  let search = $state("");
  let editing = $state.raw<Person>();
  let isInviting = $state(false);

  const isRefused = $derived(!!lobby.data && !lobby.isOwner);
  const shown = $derived(
    (roll?.people ?? [])
      .filter((person) => personName(person).toLowerCase().includes(search.trim().toLowerCase()))
      .sort((one, other) => ROLE_ORDER.indexOf(one.role) - ROLE_ORDER.indexOf(other.role)),
  );

  async function load(): Promise<void> {
    try {
      roll = await request<Roll>("/people");
      error = "";
    } catch (cause) {
      error = errorMessage(cause);
    }
  }

  async function replaceInvitation(): Promise<void> {
    await request("/invitation", { method: "POST" });
    await load();
  }

  function describe({ role, may_seat_models }: Person): string {
    if (role === "owner") return t("Owner · you", "房主 · 你");
    if (role === "guest") return t("Guest", "访客");
    return may_seat_models ? t("Member · may seat models", "成员 · 可用大模型") : t("Member", "成员");
  }

  // The list follows the lobby, which is loaded again after each change and every few seconds.
  $effect(() => {
    if (lobby.isOwner) void load();
  });
  pollWhileVisible(() => lobby.load());
</script>

<Page title={t("People", "成员管理")} width={700}>
  {#if isRefused}
    <Notice error={t("Only the room's owner manages its people.", "只有房主可以管理成员。")} />
  {:else if !roll}
    <Notice error={error || lobby.error} />
  {:else}
    <div class="row invitation">
      <p class="muted">
        {t(
          "Members open their own tables and join each other's. Guests came by one table's invitation.",
          "成员可以自己开桌，也能加入别人的牌桌。访客是凭某张牌桌的邀请来的。",
        )}
      </p>
      <button class="button primary" onclick={() => (isInviting = true)}>
        <UserPlus size={18} />{t("Invite to the room", "邀请加入房间")}
      </button>
    </div>
    {#if error || lobby.error}<p class="bad" role="alert">{error || lobby.error}</p>{/if}
    {#if roll.people.length > SHORT_LIST || search}
      {const label = $derived(t("Find a person", "按名字查找"))}
      <input type="search" aria-label={label} placeholder={label} bind:value={search} />
    {/if}
    <ul class="sheet">
      {#each shown as person (person.id)}
        {const name = $derived(personName(person))}
        <li class="row">
          <a class="row grow" href="#/person/{person.id}">
            <span class="initial" aria-hidden="true">{[...name][0]}</span>
            <span class="grow">
              <b class="clip">{name}</b>
              <span class="muted small">{describe(person)}</span>
            </span>
          </a>
          <button
            class="button"
            aria-label={t(`Edit ${name}`, `编辑 ${name}`)}
            onclick={() => (editing = person)}
          >
            {t("Edit", "编辑")}
          </button>
        </li>
      {:else}
        <li class="nobody muted">{t("Nobody has such a name.", "没有叫这个名字的人。")}</li>
      {/each}
    </ul>
  {/if}
</Page>

{#if editing}
  <PersonDialog person={editing} onChanged={() => lobby.load()} close={() => (editing = undefined)} />
{/if}

{#if roll && isInviting}
  <InvitationDialog
    title={t("Invite to the room", "邀请加入房间")}
    description={t(
      "Whoever opens this link gives a name and becomes a member. One link serves the whole group.",
      "打开这个链接、起个名字，就成为成员。大家可以共用这一个链接。",
    )}
    fragment="#/club/{roll.invitation}"
    replace={replaceInvitation}
    replaceWarning={t("The old link stops working. Every member stays.", "旧链接会失效，现有成员不受影响。")}
    close={() => (isInviting = false)}
  />
{/if}

<style>
  .invitation {
    flex-wrap: wrap;
    gap: 12px 20px;
  }

  .invitation p {
    flex: 1 1 280px;
  }

  ul {
    overflow: hidden;
  }

  li {
    padding-right: 12px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li.row:hover {
    background: var(--page);
  }

  a {
    gap: 12px;
    padding: 10px 0 10px 14px;
    outline-offset: -2px;
  }

  b {
    display: block;
    font-weight: 600;
  }

  .initial {
    display: grid;
    flex: none;
    place-items: center;
    width: 38px;
    height: 38px;
    border-radius: 50%;
    background: var(--felt);
    color: var(--on-felt);
    font-weight: 600;
    text-transform: uppercase;
  }

  .nobody {
    padding: 20px 16px;
  }
</style>
