<!-- The layouts that a person keeps in the room under their own names, and the way to and from a `.jql` file. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";

  import Confirm from "../../components/Confirm.svelte";
  import Dialog from "../../components/Dialog.svelte";
  import type { Backdrop } from "../../generated/junqi";
  import type { Save, Saved } from "../../generated/room";
  import { errorMessage } from "../../room/api";
  import { pickFile } from "../../room/disk";
  import { t } from "../../room/prefs.svelte";
  import { requestUntilAnswered } from "../../room/resend";
  import LayoutPreview from "./LayoutPreview.svelte";

  interface Props {
    /** The layout on the board. */
    present: string;
    kinds: Backdrop["kinds"];
    colour: string | undefined;
    /** It is false once the player has said that they are ready. */
    canChange: boolean;
    /** Puts a file's layout on the board, and gives the referee's reason if it is refused. */
    load: (file: File) => Promise<string>;
    download: () => Promise<void>;
    close: () => void;
  }

  const { present, kinds, colour, canChange, load, download, close }: Props = $props();

  const PATH = "/me/saved/junqi";
  const MAX_NAME = 30;

  let layouts = $state.raw<Saved[]>();
  let name = $state("");
  let error = $state("");
  let isBusy = $state(false);
  /** The name of the layout whose deletion waits for confirmation. */
  let deleting = $state<string>();

  // The room stores a name with single spaces.
  const tidyName = $derived(name.trim().replace(/\s+/g, " "));
  const isTaken = $derived(!!layouts?.some((saved) => saved.name === tidyName));

  /** Does one thing at a time, and shows why it failed. */
  async function attempt(work: () => Promise<void>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    error = "";
    try {
      await work();
    } catch (failure) {
      error = errorMessage(failure);
    }
    isBusy = false;
  }

  /** Sends a change, if there is one, and takes the list that the room answers with. */
  async function sync(body?: Save): Promise<void> {
    layouts = await requestUntilAnswered<Saved[]>(PATH, { body });
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(async () => {
      await sync({ name: tidyName, text: present });
      name = "";
    });
  }

  function use(file: File): void {
    void attempt(async () => {
      error = await load(file);
      if (!error) close();
    });
  }

  void attempt(sync);
</script>

<Dialog title={t("Layouts", "布局")} {close} width={560} keepsInput={!!name}>
  <form class="row" onsubmit={save}>
    <input
      class="grow"
      bind:value={name}
      maxlength={MAX_NAME}
      autocomplete="off"
      aria-label={t("Name this layout", "给当前布局起个名字")}
      placeholder={t("Name this layout", "给当前布局起个名字")}
    />
    <button class="button primary" disabled={!tidyName || !layouts || isBusy}>
      {isTaken ? t("Replace", "覆盖") : t("Save", "保存")}
    </button>
  </form>
  {#if layouts?.length}
    <ul>
      {#each layouts as saved (saved.name)}
        {const isPresent = $derived(saved.text === present)}
        <li>
          <div class="picture"><LayoutPreview layout={saved.text} {kinds} {colour} /></div>
          <button
            class="use"
            aria-label={t(`Use ${saved.name}`, `使用 ${saved.name}`)}
            aria-current={isPresent}
            disabled={!canChange}
            onclick={() => use(new File([saved.text], saved.name))}
          ></button>
          <p>
            {saved.name}{#if isPresent}<span class="good small">{t("On the board", "当前布局")}</span>{/if}
          </p>
          <button
            class="button icon quiet"
            aria-label={t(`Delete ${saved.name}`, `删除 ${saved.name}`)}
            onclick={() => (deleting = saved.name)}
          >
            <Trash size={18} />
          </button>
        </li>
      {/each}
    </ul>
  {:else if layouts}
    <p class="empty muted">
      {t(
        "Layouts that you save appear here, at every table and on each of your devices.",
        "保存的布局会列在这里，换一桌、换一台设备都能用。",
      )}
    </p>
  {:else if isBusy}
    <p class="empty muted" role="status">{t("Loading…", "加载中…")}</p>
  {:else}
    <p class="empty">
      <button class="button" onclick={() => attempt(sync)}>{t("Try again", "重试")}</button>
    </p>
  {/if}
  {#snippet footer()}
    {#if error}<p class="error bad small" role="alert">{error}</p>{/if}
    <button class="button" disabled={!canChange} onclick={() => pickFile(use)}>
      {t("Load a .jql", "载入 .jql")}
    </button>
    <button class="button" onclick={() => attempt(download)}>{t("Save as .jql", "另存为 .jql")}</button>
  {/snippet}
</Dialog>

{#if deleting !== undefined}
  {const toDelete = $derived(deleting)}
  <Confirm
    title={t("Delete this layout?", "删除这个布局？")}
    message={t(`“${toDelete}” cannot be brought back.`, `“${toDelete}”删除后无法恢复。`)}
    confirmLabel={t("Delete", "删除")}
    run={() => attempt(() => sync({ name: toDelete, text: null }))}
    close={() => (deleting = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
    gap: 8px 14px;
    margin-top: 4px;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    align-items: start;
  }

  li p {
    align-self: center;
    padding: 4px 0 4px 2px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  li span {
    display: block;
  }

  /* The button lies over the picture, whose letters are no part of its name. */
  .picture,
  .use {
    grid-area: 1 / 1 / 2 / -1;
    align-self: stretch;
    border-radius: var(--radius);
  }

  .use[aria-current="true"] {
    box-shadow: 0 0 0 2px var(--good);
  }

  @media (hover: hover) {
    .use:not(:disabled):hover {
      background: rgb(255 255 255 / 0.14);
    }
  }

  .empty {
    padding: 24px 12px 12px;
    text-align: center;
  }

  .error {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }

  /* A picture and its name must fit the short dialog together. */
  @media (height < 500px) and (orientation: landscape) {
    ul {
      grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
      margin-top: 0;
    }

    .picture {
      max-width: 100px;
    }

    .use {
      width: 100px;
    }
  }
</style>
