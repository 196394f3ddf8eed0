<!--
  The buttons to fold, call and raise, and the controls for the size of the raise. Moves are in PHH notation:
  `f` folds, `cc` checks or calls, and `cbr N` bets or raises to N.
-->
<script lang="ts">
  import Action from "../../components/Action.svelte";
  import type { Scene } from "../../generated/holdem";
  import { formatAmount } from "../../room/format";
  import { registerShortcuts } from "../../room/keys.svelte";
  import { t } from "../../room/prefs.svelte";
  import type { TableControls } from "../../room/table";
  import { formatBlinds } from "./layout";

  const { scene, live }: { scene: Scene; live: TableControls } = $props();

  const choice = $derived(live.state?.your_turn ? scene.choice : null);
  const raise = $derived(choice?.raise);
  const turn = $derived(live.state?.turn);
  /**
   * The size that the player chose, before it is clamped. It applies only in the turn that it was chosen in.
   */
  let wanted = $state<{ turn?: number; total: number }>();
  /** What is being typed stays as typed until the field is left. */
  let typing = $state<{ field: string; text: string }>();

  const advisedTotal = $derived(
    Number(/^cbr (\d+)/.exec(live.advisor?.advised?.[0] ?? "")?.[1]) || undefined,
  );
  const clamp = (chips: number): number =>
    Math.max(raise?.least ?? 0, Math.min(raise?.most ?? 0, Math.round(chips)));
  const total = $derived(clamp(wanted && wanted.turn === turn ? wanted.total : (advisedTotal ?? 0)));
  const label = $derived.by(() => {
    if (!raise) return t("Raise", "加注");
    if (total === raise.most) return t(`All in ${formatAmount(total)}`, `全下 ${formatAmount(total)}`);
    return raise.opens
      ? t(`Bet ${formatAmount(total)}`, `下注 ${formatAmount(total)}`)
      : t(`Raise to ${formatAmount(total)}`, `加注到 ${formatAmount(total)}`);
  });
  const fields = $derived([
    { field: "chips", unit: 1, name: t("Raise to, in chips", "加注到的筹码数"), suffix: "" },
    {
      field: "blinds",
      unit: scene.big_blind,
      name: t("Raise to, in big blinds", "加注到的大盲数"),
      suffix: "BB",
    },
  ]);

  function setSize(chips: number): void {
    wanted = { turn, total: chips };
  }

  function send(): void {
    if (raise && live.yourTurn) void live.move(`cbr ${total}`);
  }

  /** Enter bets only what was typed. An illegal size is not sent, but replaced by the nearest legal one. */
  function onEnter(field: HTMLInputElement): void {
    if (!typing || Math.round(wanted?.total ?? 0) === total) send();
    field.blur();
  }

  // The slider is logarithmic, from 0 to 100, because most sizes that people choose are small.
  const logRange = $derived(raise ? Math.log(raise.most / raise.least) : 0);
  const position = (): number =>
    raise && logRange ? Math.round((100 * Math.log(total / raise.least)) / logRange) : 0;
  function setPosition(position: number): void {
    const chips = (raise?.least ?? 0) * Math.exp((logRange * position) / 100);
    const step = Math.max(1, scene.big_blind / 10);
    if (position === 100) setSize(Infinity);
    else if (position === 0) setSize(0);
    else setSize(Math.round(chips / step) * step);
  }

  registerShortcuts(() => [
    {
      keys: ["1", "2", "3", "4", "5"],
      label: t("Preset sizes", "预设尺度"),
      run: (key) => setSize(raise?.presets[Number(key) - 1]?.[1] ?? 0),
    },
    {
      keys: ["ArrowUp", "ArrowDown"],
      label: t("A big blind more or less", "增减一个大盲"),
      run: (key) => setSize(total + (key === "ArrowUp" ? 1 : -1) * scene.big_blind),
    },
  ]);
</script>

<div class="betting">
  <div
    class={["sizing", { hidden: !raise || raise.least === raise.most }]}
    onwheel={(event) => setSize(total - Math.sign(event.deltaY) * scene.big_blind)}
  >
    <div class="presets">
      {#each raise?.presets ?? [] as [name, chips] (name)}
        <button
          disabled={clamp(chips) !== chips}
          aria-pressed={chips === total}
          onclick={() => setSize(chips)}
        >
          {name}
        </button>
      {/each}
    </div>
    <div class="amount row">
      <input
        class="grow"
        type="range"
        aria-label={t("Size", "尺度")}
        aria-valuetext={formatAmount(total)}
        bind:value={position, setPosition}
      />
      {#each fields as { field, unit, name, suffix } (field)}
        <label>
          <input
            inputmode="decimal"
            aria-label={name}
            value={typing?.field === field ? typing.text : Math.round((100 * total) / unit) / 100}
            oninput={({ currentTarget: { value: text } }) => {
              typing = { field, text };
              setSize(unit * (Number(text.replaceAll(",", "")) || 0));
            }}
            onfocus={(event) => event.currentTarget.select()}
            onblur={() => (typing = undefined)}
            onkeydown={(event) => event.key === "Enter" && onEnter(event.currentTarget)}
          />{suffix}
        </label>
      {/each}
    </div>
  </div>
  <div class="choices">
    <Action
      key="f"
      advised={live.advises("f")}
      label={t("Fold", "弃牌")}
      disabled={!choice || !live.yourTurn}
      run={() => live.move("f")}
    />
    <Action
      key="c"
      advised={live.advises("cc")}
      label={choice?.call
        ? t(`Call ${formatAmount(choice.call)}`, `跟注 ${formatAmount(choice.call)}`)
        : t("Check", "过牌")}
      detail={choice?.call ? formatBlinds(choice.call, scene.big_blind) : ""}
      disabled={!choice || !live.yourTurn}
      run={() => live.move("cc")}
    />
    <Action
      detail={raise ? formatBlinds(total, scene.big_blind) : ""}
      key="r"
      advised={!!advisedTotal}
      {label}
      primary
      disabled={!raise || !live.yourTurn}
      run={send}
    />
  </div>
</div>

<style>
  .betting {
    --action: 100%;
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    width: min(100%, 660px);
  }

  .hidden {
    visibility: hidden;
  }

  .sizing {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 6px 12px;
  }

  .presets {
    display: flex;
    gap: 4px;
    height: var(--row);
  }

  .presets button,
  label {
    border-radius: var(--radius);
    background: rgb(0 0 0 / 0.3);
    font-size: var(--small);
    font-weight: 600;
  }

  .presets button {
    flex: 1;
  }

  .presets button:disabled {
    opacity: 0.4;
  }

  .presets [aria-pressed="true"] {
    background: var(--on-felt);
    color: var(--plate);
  }

  .amount {
    gap: 6px;
  }

  input {
    height: var(--row);
    min-height: 0;
    outline-color: #fff;
  }

  label {
    display: flex;
    flex: none;
    align-items: center;
    width: 78px;
    padding-right: 8px;
  }

  label input {
    width: 100%;
    padding: 0 3px;
    border: 0;
    background: none;
    text-align: right;
  }

  .choices {
    display: flex;
    gap: 8px;
  }
</style>
