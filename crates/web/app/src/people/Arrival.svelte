<!--
  A link has brought a key to a browser that already holds one. The new key is checked first, and takes another
  person's place only with leave.
-->
<script lang="ts">
  import { onMount } from "svelte";

  import type { Person } from "../generated/room";
  import Page from "../pages/Page.svelte";
  import { errorMessage } from "../room/api";
  import { credentials, setKey } from "../room/credentials.svelte";
  import { personName } from "../room/format";
  import { fetchLobby } from "../room/lobby.svelte";
  import { t } from "../room/prefs.svelte";
  import { forgetMe } from "./me";

  const { key, done }: { key: string; done: () => void } = $props();

  let people = $state.raw<{ present: Person; arriving: Person }>();
  let isUnknown = $state(false);
  let error = $state("");

  const title = $derived.by(() => {
    if (people) return t(`Become ${personName(people.arriving)}?`, `切换为 ${personName(people.arriving)}？`);
    return isUnknown ? t("This link does not work", "这个链接无效") : t("Opening your link", "正在打开链接");
  });

  async function check(): Promise<void> {
    error = "";
    try {
      const [own, linked] = await Promise.all([fetchLobby(credentials.key), fetchLobby(key)]);
      if (!linked.me) isUnknown = true;
      else if (own.me && own.me.id !== linked.me.id) people = { present: own.me, arriving: linked.me };
      else become(linked.me);
    } catch (cause) {
      error = errorMessage(cause);
    }
  }

  function become({ role }: Person): void {
    if (people) forgetMe();
    setKey(key, role);
    done();
  }

  onMount(() => void check());
</script>

<Page {title} width={520} hasNavigation={false}>
  {#if people}
    {const { present, arriving } = $derived(people)}
    {const name = $derived(personName(present))}
    <div class="sheet stack">
      <p>
        {t(
          `A browser is one person, and this one is “${name}”. Changing back will take that person's own link, so copy it from Settings first.`,
          `本浏览器现在是 ${name}，而且只能是一个人。以后想换回来需要个人链接，请先到设置里复制一份。`,
        )}
      </p>
      <div class="row">
        <button class="button" onclick={done}>{t("Stay as I am", "保持不变")}</button>
        <button class="button primary" onclick={() => become(arriving)}>{t("Switch", "切换")}</button>
      </div>
    </div>
  {:else if isUnknown || error}
    <div class="sheet stack">
      <p role="alert">
        {error ||
          t(
            "It is cut off, or its key has been replaced. Nothing has changed in this browser.",
            "链接不完整，或者密钥已经更换。本浏览器没有任何改变。",
          )}
      </p>
      <div class="row">
        {#if error}<button class="button primary" onclick={check}>{t("Try again", "重试")}</button>{/if}
        <button class="button" onclick={done}>{t("To the lobby", "去大厅")}</button>
      </div>
    </div>
  {/if}
</Page>

<style>
  .sheet {
    padding: 20px;
    overflow-wrap: anywhere;
  }
</style>
