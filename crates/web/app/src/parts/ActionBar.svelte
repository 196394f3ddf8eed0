<!-- The place of a table's buttons. It keeps its height, and at the end of a hand offers the next. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../room/prefs.svelte";
  import { go } from "../room/route.svelte";
  import type { Sight } from "../room/sight";
  import { complain } from "../room/toasts.svelte";
  import Action from "./Action.svelte";

  interface Props {
    sight: Sight;
    children: Snippet;
    /** What to do now, in words. */
    prompt?: string;
    next?: string;
    /** Further buttons for a hand that is over. */
    afterwards?: Snippet;
  }

  const { sight, children, prompt = "", next, afterwards }: Props = $props();

  const live = $derived(sight.live);
  const mine = $derived(sight.me === null ? undefined : sight.seats[sight.me]);
  const advice = $derived.by(() => {
    const slip = live?.advisor?.correction;
    if (slip && slip.grade !== "good")
      return t(
        `${slip.verdict}: the play for ${slip.position} was ${slip.best}`,
        `${slip.verdict}：${slip.position}，应该${slip.best}`,
      );
    return live?.advisor?.advised?.[1];
  });
  const isChatsMove = $derived(
    !!live?.state?.chat_plays &&
      sight.seats.some(({ waited, player }) => waited !== null && !/^(human|llm(:.*)?)$/.test(player)),
  );
  const waiting = $derived.by(() => {
    if (isChatsMove) return t("Waiting for the chat's model", "等待聊天模型行动");
    const awaited = sight.seats.filter((seat) => seat.waited !== null);
    if (awaited.some((seat) => seat.open))
      return t("Waiting for a friend to take the open seat", "等待朋友入座");
    const names = awaited.map((seat) => seat.name).join(t(", ", "、"));
    return names && !live?.state?.your_turn ? t(`Waiting for ${names}`, `等待 ${names}`) : "";
  });
</script>

{#if live}
  <div class="bar" role="group" aria-label={t("Actions", "操作")}>
    <p
      class={["prompt", { refusal: live.refusal, advice: !live.refusal && !live.hint && advice }]}
      role="status"
    >
      {#if live.refusal}{live.refusal}
      {:else if live.state?.closed}{t("This table is closed.", "牌桌已关闭。")}
      {:else}{live.hint || advice || (sight.result ? "" : (live.yourTurn && prompt) || waiting)}{/if}
    </p>
    <div class="buttons">
      {#if sight.result || live.state?.closed}
        {@render afterwards?.()}
        <Action
          label={t("Review", "复盘")}
          key="v"
          run={() => go(`/review/${live.id}/${live.state?.hand}`)}
        />
        {#if !live.state?.closed && (mine || live.state?.is_owner)}
          <Action
            primary
            key="Enter"
            disabled={mine?.ready}
            run={() => live.next()}
            label={mine?.ready ? t("Waiting…", "等待其他人…") : (next ?? t("Next hand", "下一局"))}
          />
        {/if}
      {:else if mine?.autoplay}
        <Action
          primary
          key="Enter"
          label={t("I'm back", "取消托管")}
          run={() =>
            live.ask(`/seats/${sight.me}`, { autoplay: false, stays: true }, "PATCH").catch(complain)}
        />
      {:else if isChatsMove}
        <Action
          key="Enter"
          label={t("Let bots play", "交给机器人")}
          run={() => live.ask("", { chat_plays: false }, "PATCH").catch(complain)}
        />
      {:else if mine}
        {@render children()}
      {/if}
    </div>
  </div>
{/if}

<style>
  .bar {
    z-index: 5;
    display: grid;
    flex: none;
    grid-template-columns: 100%;
    gap: 7px;
    width: 100%;
    padding: 0 8px 10px;
  }

  .prompt {
    place-self: end center;
    min-height: 22px;
    padding: 1px 10px;
    border-radius: var(--radius);
    color: var(--on-felt);
    font-size: 0.875rem;
    text-align: center;
  }

  .advice {
    background: var(--plate);
    color: #f6d48a;
  }

  .refusal {
    background: var(--alarm);
    color: #fff;
  }

  .buttons {
    display: flex;
    gap: 8px;
    align-items: end;
    justify-content: center;
    min-height: var(--buttons, 46px);
  }
</style>
