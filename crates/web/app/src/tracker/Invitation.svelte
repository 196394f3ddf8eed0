<!-- Says what can be imported, and how. Before the first import it is the whole page, and says what for. -->
<script lang="ts">
  import Card from "../components/Card.svelte";
  import { t } from "../room/prefs.svelte";
  import ImportButtons from "./ImportButtons.svelte";
  import { MAX_FILE_MIB } from "./parts";

  const { formats, isFirst = false }: { formats: string[]; isFirst?: boolean } = $props();
</script>

<section class={["sheet", { first: isFirst }]}>
  {#if isFirst}
    <div class="cover" aria-hidden="true"><Card card="As" bold /><Card card="Kh" bold /></div>
  {/if}
  <div class="words stack">
    {#if isFirst}
      <h2>{t("See where you win, and where you lose", "看清你在哪里赢，在哪里输")}</h2>
      <p>
        {t(
          "Import your Hold'em hand histories for a graph, your statistics, and the coach's list of your leaks.",
          "导入你的德州扑克手牌历史，就能看到盈亏曲线、各项数据，以及教练找出的漏洞。",
        )}
      </p>
    {/if}
    <ImportButtons />
    <p class="muted small">
      {t(
        `Or drop files, folders and zips here, of up to ${MAX_FILE_MIB} MiB a file. A hand counts once, however often it comes. The room keeps your hands until you delete them, and shows them only to you.`,
        `也可以把文件、文件夹或压缩包拖到这里，单个文件最大 ${MAX_FILE_MIB} MiB。同一手牌不管导入几次都只算一次。牌局会保存在房间里直到你删除，而且只给你自己看。`,
      )}
    </p>
    <p class="muted small">
      {t(
        `Formats: ${formats.join(", ")}, and qipai's own.`,
        `支持的格式：${formats.join("、")}，以及 qipai 自己的记录。`,
      )}
    </p>
  </div>
</section>

<style>
  section {
    overflow: hidden;
  }

  .first {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }

  .cover {
    --card: clamp(56px, 8vw, 96px);
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 18px;
    background: radial-gradient(ellipse at 50% 40%, var(--felt) 30%, var(--felt-edge));
  }

  .cover :global(:first-of-type:is(svg)) {
    rotate: -7deg;
  }

  .cover :global(:last-of-type:is(svg)) {
    margin-left: -12px;
    rotate: 7deg;
  }

  .words {
    padding: 16px;
  }

  .first .words {
    padding: clamp(16px, 5vmin - 4px, 44px);
  }

  h2 {
    font-size: var(--large);
  }

  @media (width < 640px) {
    .first {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
