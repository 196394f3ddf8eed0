<!-- The buttons and keys with which the viewer bids, picks cards, asks for hints and plays. -->
<script lang="ts">
  import { untrack } from "svelte";

  import Action from "../../components/Action.svelte";
  import ActionBar from "../../components/ActionBar.svelte";
  import type { Scene } from "../../generated/doudizhu";
  import { capitalised } from "../../room/format";
  import { registerShortcuts } from "../../room/keys.svelte";
  import { prefs, t } from "../../room/prefs.svelte";
  import type { TableContext, TableControls } from "../../room/table";
  import { cardsOf, moveOf, type Selection } from "./selection.svelte";

  interface Props {
    scene: Scene;
    context: TableContext;
    live: TableControls;
    hand: string[];
    selection: Selection;
    canPick: boolean;
  }

  const { scene, context, live, hand, selection, canPick }: Props = $props();

  /** An automatic pass waits this long, so that the player sees what they could not beat. */
  const AUTO_PASS_MS = 900;

  /** The hints are fetched once a turn, and each press of Hint shows the next. */
  let hints = { turnKey: "", moves: [] as string[], next: 0 };

  const chosen = $derived(selection.within(hand));
  const turnKey = $derived(`${context.key} ${live.state?.turn}`);
  const canPlay = $derived(live.yourTurn && scene.phase === "playing");
  const mustPass = $derived(canPlay && live.state?.legal.join() === "pass");
  const passesItself = $derived(mustPass && prefs.autoPass && !live.isPractice && !live.moveError);
  const advised = $derived(canPlay ? live.advisor?.advised?.[0] : undefined);
  const better = $derived(context.better);
  const prompt = $derived.by(() => {
    if (scene.phase !== "playing") return "";
    if (mustPass) return t("Nothing you hold beats it", "没有牌能大过上家");
    if (scene.to_beat === null) return t("Your lead", "请出牌");
    const name = context.seats[scene.to_beat]?.name;
    const pattern = scene.seats[scene.to_beat]?.words;
    return t(`To beat: the ${pattern} from ${name}`, `要压 ${name} 的${pattern}`);
  });

  function pickMove(move: string): void {
    selection.set(cardsOf(move, hand));
  }

  async function hint(): Promise<void> {
    const asked = turnKey;
    if (hints.turnKey !== asked) {
      const moves = await live.hints();
      if (!moves || asked !== turnKey) return;
      hints = { turnKey, moves, next: 0 };
    }
    const move = hints.moves[hints.next % hints.moves.length] ?? "pass";
    hints.next++;
    live.hint = move === "pass" ? t("Hint: pass", "提示：不出") : "";
    pickMove(move);
  }

  /** A player who had no choice may be getting a later play ready, so only a chosen pass puts cards back. */
  async function pass(): Promise<void> {
    const hadChoice = !mustPass;
    if ((await live.move("pass")) && hadChoice) selection.set([]);
  }

  // The advised cards are picked for the player, unless they have already picked some.
  $effect(() => {
    const move = advised;
    untrack(() => {
      if (move && !chosen.length) pickMove(move);
    });
  });

  $effect(() => {
    const move = better;
    if (move) untrack(() => pickMove(move));
  });

  $effect(() => {
    if (!passesItself) return;
    const timer = setTimeout(pass, AUTO_PASS_MS);
    return () => clearTimeout(timer);
  });

  registerShortcuts(() =>
    canPick
      ? [
          {
            keys: [..."3456789t0jqka2"],
            label: t("Pick a card by its rank", "按点数选牌"),
            disabled: scene.phase !== "playing",
            run: (key) => selection.pickRank(key === "0" ? "T" : key.toUpperCase(), hand),
          },
          {
            keys: ["b", "r"],
            label: t("Pick the black or the red joker", "选小王或大王"),
            run: (key) => selection.pickRank(key.toUpperCase(), hand),
          },
          { keys: ["Escape"], label: t("Clear the selection", "取消选牌"), run: () => selection.set([]) },
        ]
      : [],
  );
</script>

<ActionBar {context} {prompt}>
  {#if scene.phase === "playing"}
    <Action
      key="p"
      label={t("Pass", "不出")}
      primary={mustPass}
      advised={live.advises("pass") || better === "pass"}
      disabled={!live.allows("pass")}
      reason={canPlay ? t("You lead, so you must play", "这一轮由你先出，不能不出") : undefined}
      run={pass}
    />
    <Action key="h" label={t("Hint", "提示")} repeatable disabled={!canPlay || mustPass} run={hint} />
    <Action
      key="Enter"
      label={t("Play", "出牌")}
      primary={!mustPass}
      disabled={!canPlay || !chosen.length}
      reason={canPlay && !mustPass ? t("Pick some cards first", "请先选牌") : undefined}
      run={() => live.move(moveOf(chosen))}
    />
  {:else}
    {#each scene.bids as { move, label } (move)}
      <Action
        key={move === "pass" ? "p" : (/\d/.exec(move)?.[0] ?? "y")}
        label={capitalised(label)}
        primary={move !== "pass"}
        advised={live.advises(move) || better === move}
        disabled={!live.yourTurn}
        run={() => live.move(move)}
      />
    {/each}
  {/if}
</ActionBar>
