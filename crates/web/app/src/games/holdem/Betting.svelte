<!-- Fold, call and raise, with the size of the raise. -->
<script lang="ts">
  import type { Scene } from "../../generated/holdem";
  import Action from "../../parts/Action.svelte";
  import { shortcuts } from "../../room/keys.svelte";
  import type { Live } from "../../room/live.svelte";
  import { t } from "../../room/prefs.svelte";
  import { figure } from "../../room/words";
  import { blindsOf } from "./places";

  const { scene, live }: { scene: Scene; live: Live } = $props();

  const choice = $derived(live.state?.your_turn ? scene.choice : null);
  const raise = $derived(choice?.raise);
  const turn = $derived(live.state?.turn);
  let wanted = $state<{ turn?: number; total: number }>();
  /** What is being typed stays as typed until the field is left. */
  let typing = $state<{ field: string; text: string }>();

  const advised = $derived(Number(/^cbr (\d+)/.exec(live.advisor?.advised?.[0] ?? "")?.[1]) || undefined);
  const fit = (chips: number): number =>
    Math.max(raise?.least ?? 0, Math.min(raise?.most ?? 0, Math.round(chips)));
  const total = $derived(fit(wanted && wanted.turn === turn ? wanted.total : (advised ?? 0)));
  const label = $derived.by(() => {
    if (!raise) return t("Raise", "加注");
    if (total === raise.most) return t(`All in ${figure(total)}`, `全下 ${figure(total)}`);
    return raise.opens
      ? t(`Bet ${figure(total)}`, `下注 ${figure(total)}`)
      : t(`Raise to ${figure(total)}`, `加注到 ${figure(total)}`);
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

  const size = (chips: number): unknown => (wanted = { turn, total: chips });
  const send = (): unknown => raise && live.yourTurn && live.move(`cbr ${total}`);

  /** Enter bets only what was typed: a slip is first shown as the size that it would become. */
  function enter(field: HTMLInputElement): void {
    if (!typing || Math.round(wanted?.total ?? 0) === total) send();
    field.blur();
  }

  // Most sizes that people choose are small, so the slider gives those most of its length.
  const span = $derived(raise ? Math.log(raise.most / raise.least) : 0);
  const position = (): number =>
    raise && span ? Math.round((100 * Math.log(total / raise.least)) / span) : 0;
  function slide(position: number): void {
    const [chips, step] = [
      (raise?.least ?? 0) * Math.exp((span * position) / 100),
      Math.max(1, scene.big_blind / 10),
    ];
    size(position === 100 ? Infinity : position === 0 ? 0 : Math.round(chips / step) * step);
  }

  shortcuts(() => [
    {
      keys: ["1", "2", "3", "4", "5"],
      label: t("Preset sizes", "预设尺度"),
      run: (key) => size(raise?.presets[Number(key) - 1]?.[1] ?? 0),
    },
    {
      keys: ["ArrowUp", "ArrowDown"],
      label: t("A big blind more or less", "增减一个大盲"),
      run: (key) => size(total + (key === "ArrowUp" ? 1 : -1) * scene.big_blind),
    },
  ]);
</script>

<div class="betting">
  <div
    class={["sizing", { hidden: !raise || raise.least === raise.most }]}
    onwheel={(event) => size(total - Math.sign(event.deltaY) * scene.big_blind)}
  >
    <div class="presets">
      {#each raise?.presets ?? [] as [name, chips] (name)}
        <button disabled={fit(chips) !== chips} aria-pressed={chips === total} onclick={() => size(chips)}>
          {name}
        </button>
      {/each}
    </div>
    <div class="amount row">
      <input
        class="grow"
        type="range"
        aria-label={t("Size", "尺度")}
        aria-valuetext={figure(total)}
        bind:value={position, slide}
      />
      {#each fields as { field, unit, name, suffix } (field)}
        <label>
          <input
            inputmode="decimal"
            aria-label={name}
            value={typing?.field === field ? typing.text : Math.round((100 * total) / unit) / 100}
            oninput={({ currentTarget: { value: text } }) => {
              typing = { field, text };
              size(unit * (Number(text.replaceAll(",", "")) || 0));
            }}
            onfocus={(event) => event.currentTarget.select()}
            onblur={() => (typing = undefined)}
            onkeydown={(event) => event.key === "Enter" && enter(event.currentTarget)}
          />{suffix}
        </label>
      {/each}
    </div>
  </div>
  <div class="choices">
    <Action
      key="f"
      lit={live.advises("f")}
      label={t("Fold", "弃牌")}
      disabled={!choice || !live.yourTurn}
      run={() => live.move("f")}
    />
    <Action
      key="c"
      lit={live.advises("cc")}
      label={choice?.call
        ? t(`Call ${figure(choice.call)}`, `跟注 ${figure(choice.call)}`)
        : t("Check", "过牌")}
      aside={choice?.call ? blindsOf(choice.call, scene.big_blind) : ""}
      disabled={!choice || !live.yourTurn}
      run={() => live.move("cc")}
    />
    <Action
      aside={raise ? blindsOf(total, scene.big_blind) : ""}
      key="r"
      lit={!!advised}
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
