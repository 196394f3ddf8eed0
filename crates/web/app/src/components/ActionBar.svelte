<!--
  Holds a table's buttons and the prompt above them. It keeps its height, and offers the next hand when one
  ends.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { t } from "../room/prefs.svelte";
  import { navigate } from "../room/route.svelte";
  import type { TableContext } from "../room/table";
  import Action from "./Action.svelte";
  import { provideControls } from "./actions";

  interface Props {
    context: TableContext;
    children: Snippet;
    /** This tells the player what to do on their turn. */
    prompt?: string;
    /** The label of the button that starts the next hand. */
    next?: string;
    /** Further buttons for a hand that is over. */
    afterwards?: Snippet;
    /** Whether the viewer is out of a hand that goes on. */
    isOut?: boolean;
  }

  const { context, children, prompt = "", next, afterwards, isOut = false }: Props = $props();

  const COUNTDOWN_REFRESH_MS = 250;
  let now = $state(0);

  const live = $derived(context.live);
  const mySeat = $derived(context.me === null ? undefined : context.seats[context.me]);
  const advice = $derived.by(() => {
    const correction = live?.advisor?.correction;
    if (correction && correction.grade !== "good")
      return t(
        `${correction.verdict}: the play for ${correction.position} was ${correction.best}`,
        `${correction.verdict}：${correction.position}，应该${correction.best}`,
      );
    return live?.advisor?.advised?.[1];
  });
  const isChatsMove = $derived(
    !!live?.state?.chat_plays &&
      context.seats.some(({ waited, player }) => waited !== null && !/^(human|llm(:.*)?)$/.test(player)),
  );
  const waiting = $derived.by(() => {
    if (isChatsMove) return t("Waiting for the chat's model", "等待聊天模型行动");
    const awaited = context.seats.filter((seat) => seat.waited !== null);
    if (awaited.some((seat) => seat.open))
      return t("Waiting for a friend to take the open seat", "等待朋友入座");
    const names = awaited.map((seat) => seat.name).join(t(", ", "、"));
    return names && !live?.state?.your_turn ? t(`Waiting for ${names}`, `等待 ${names}`) : "";
  });
  const dealsInMs = $derived(live?.state?.next_hand_in ?? null);
  const countdown = $derived.by(() => {
    if (dealsInMs === null || !live) return "";
    const seconds = Math.max(0, Math.ceil((dealsInMs - Math.max(0, now - live.receivedAt)) / 1000));
    return t(`The next hand starts in ${seconds} s`, `${seconds} 秒后开始下一局`);
  });

  const showsAdvice = $derived(!live?.moveError && !live?.hint && !countdown && !!advice);

  provideControls(() => live);
  $effect(() => {
    if (dealsInMs === null) return;
    const timer = setInterval(() => (now = performance.now()), COUNTDOWN_REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if live}
  <div class="bar" role="group" aria-label={t("Actions", "操作")}>
    <p class={["prompt", { refusal: live.moveError, advice: showsAdvice }]} role="status">
      {#if live.moveError}{live.moveError}
      {:else if live.state?.closed}{t("This table is closed.", "牌桌已关闭。")}
      {:else if showsAdvice && live.advisor?.isSolving}
        <span class="provisional">{t("Still solving…", "仍在求解…")}</span>
        {advice}
      {:else}{live.hint ||
          countdown ||
          advice ||
          (context.result ? "" : (live.yourTurn && prompt) || waiting)}{/if}
    </p>
    <div class="buttons">
      {#if context.result || live.state?.closed}
        {@render afterwards?.()}
        <Action
          label={t("Review", "复盘")}
          key="v"
          run={() => navigate(`/review/${live.id}/${live.state?.hand}`)}
        />
        {#if !live.state?.closed && (mySeat || live.state?.is_host)}
          <Action
            primary
            key="Enter"
            disabled={mySeat?.ready}
            run={() => live.nextHand()}
            label={mySeat?.ready ? t("Waiting…", "等待其他人…") : (next ?? t("Next hand", "下一局"))}
          />
        {/if}
      {:else if mySeat?.autoplay}
        <Action
          primary
          key="Enter"
          label={t("I'm back", "取消托管")}
          run={() => live.changeSeat(context.me ?? 0, { autoplay: false, stays: true })}
        />
      {:else if isChatsMove}
        <Action
          key="Enter"
          label={t("Let bots play", "交给机器人")}
          run={() => live.changeTable({ chat_plays: false })}
        />
      {:else if mySeat && isOut && !live.isShared}
        <Action
          key="Enter"
          --action="176px"
          label={t("Skip to the result", "跳到结果")}
          disabled={live.state?.hurries}
          run={() => live.changeTable({ hurry: live.state?.hand })}
        />
      {:else if mySeat}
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
    padding: var(--bar-padding, 0 8px 10px);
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

  .provisional {
    margin-right: 4px;
    color: var(--on-felt-muted);
  }

  .refusal {
    background: var(--alarm);
    color: #fff;
  }

  .buttons {
    display: flex;
    flex-flow: var(--buttons-flow, row);
    gap: 8px;
    align-items: end;
    justify-content: center;
    min-height: var(--buttons, 46px);
  }
</style>
