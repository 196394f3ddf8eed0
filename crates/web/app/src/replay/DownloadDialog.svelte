<!-- Offers one past hand of a table, or all of them, in each of the formats given. -->
<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import type { GameId } from "../generated/room";
  import { download } from "../room/disk";
  import { t } from "../room/prefs.svelte";
  import { showError } from "../room/toasts.svelte";

  interface Props {
    id: string;
    game: GameId;
    /** Without it, the file holds all the table's hands. */
    hand?: number;
    formats: string[];
    close: () => void;
  }

  const { id, game, hand, formats, close }: Props = $props();

  const FORMATS: [format: string, extension: string, en: string, zh: string][] = [
    ["qipai", "jsonl", "qipai record", "qipai 对局记录"],
    ["phh", "phh", "Poker Hand History", "PHH 牌谱"],
    ["phhs", "phhs", "Poker Hand History", "PHH 牌谱"],
    ["pokerstars", "txt", "PokerStars hand history", "PokerStars 牌谱"],
    ["4gj", "4gj", "4gj replay", "4gj 复盘"],
    ["jql", "jql", "Layout", "布局"],
  ];
  let isSaving = $state(false);

  const offered = $derived(FORMATS.filter(([format]) => formats.includes(format)));

  async function save(format: string, extension: string): Promise<void> {
    const path = hand ? `/tables/${id}/hands/${hand}` : `/tables/${id}`;
    const name = hand ? `${game}-${id}-${hand}` : `${game}-${id}`;
    isSaving = true;
    try {
      await download(`${path}/record?format=${format}`, id, `${name}.${extension}`);
      close();
    } catch (error) {
      showError(error);
    }
    isSaving = false;
  }
</script>

<Dialog
  title={hand ? t("Download this hand", "下载本局") : t("Download all hands", "下载全部牌局")}
  {close}
  width={360}
>
  {#each offered as [format, extension, en, zh] (format)}
    <button class="button" disabled={isSaving} onclick={() => save(format, extension)}>
      {t(en, zh)} (.{extension})
    </button>
  {/each}
</Dialog>
