<!-- A dialog that sets the seats and the rules of a new table. -->
<script lang="ts">
  import { untrack } from "svelte";

  import ClockPicker from "../components/ClockPicker.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Field from "../components/Field.svelte";
  import PlayerPicker from "../components/PlayerPicker.svelte";
  import { term, translateDefault } from "../games/terms";
  import type { GameCard } from "../generated/room";
  import { errorMessage } from "../room/api";
  import { seatName } from "../room/format";
  import { lobby } from "../room/lobby.svelte";
  import { prefs, t } from "../room/prefs.svelte";
  import { savedSetup, saveSetup } from "../room/setup";

  const { game, close }: { game: GameCard; close: () => void } = $props();

  const ME = "me";
  const saved = untrack(() => savedSetup(game.id));
  const rules = $state<Record<string, string>>(
    untrack(() =>
      Object.fromEntries(
        game.rules.map((rule) => [
          rule.key,
          saved?.rules[rule.key] ?? (rule.key === "seats" ? String(game.seats) : ""),
        ]),
      ),
    ),
  );
  let chosen = $state(saved?.seats?.map((player, seat) => (seat === saved.sit ? ME : player)) ?? [ME]);
  let clock = $state(saved?.clock || (lobby.data?.host?.clock ?? 0));
  let coach = $state(saved?.coach ?? false);
  let shouldSave = $state(!!saved);
  let error = $state("");

  const sizes = $derived(game.rules.find((rule) => rule.key === "seats")?.options);
  const seats = $derived(
    Array.from(
      { length: Number(rules.seats ?? game.seats) },
      (_, seat) => chosen[seat] ?? game.house[(seat - 1) % game.house.length] ?? "hard",
    ),
  );
  const hasFriends = $derived(seats.includes("human"));
  const people = $derived([
    { value: ME, label: t("You", "你") },
    { value: "human", label: t("A friend", "邀请朋友") },
  ]);

  /** Taking another seat swaps with whoever had it. */
  function choose(seat: number, player: string): void {
    chosen = seats.map((other, index) => {
      if (index === seat) return player;
      return player === ME && other === ME ? (seats[seat] ?? other) : other;
    });
  }

  function open(): void {
    const table = {
      rules: Object.fromEntries(Object.entries(rules).filter(([, value]) => value.trim())),
      seats: seats.map((player) => (player === ME ? "human" : player)),
      sit: seats.includes(ME) ? seats.indexOf(ME) : undefined,
      clock: hasFriends ? clock : 0,
      coach: hasFriends && coach,
    };
    const id = game.id;
    lobby.open({ game: id, ...table }).then(
      () => saveSetup(id, shouldSave ? table : undefined),
      (cause) => (error = errorMessage(cause)),
    );
  }
</script>

<Dialog title={game.name} {close} width={560}>
  {#if sizes}
    <Field label={term("seats")}>
      <select bind:value={rules.seats}>
        {#each sizes as size (size)}<option value={size}>{size}</option>{/each}
      </select>
    </Field>
  {/if}
  <div class="seats">
    {#each seats as player, seat (seat)}
      {const label = $derived(seats.length > 1 ? seatName(seat) : t("Player", "玩家"))}
      <div>
        <span class="muted small">{label}</span><PlayerPicker
          {game}
          {people}
          {label}
          value={player}
          choose={(player) => choose(seat, player)}
        />
      </div>
    {/each}
  </div>
  {#if !seats.includes(ME) && !hasFriends}
    <p class="muted small">
      {t("With no person at the table, you watch with everything open.", "没有真人入座时，你可以明牌观战。")}
    </p>
  {/if}
  {#if hasFriends}
    <Field label={t("Your name", "你的名字")}>
      <input bind:value={prefs.name} maxlength="20" placeholder={t("Host", "房主")} />
    </Field>
    <ClockPicker value={clock} choose={(seconds) => (clock = seconds)} />
    <Field label={t("Allow the coach", "开放教练")}><input type="checkbox" bind:checked={coach} /></Field>
  {/if}
  <h3>{t("Rules", "规则")}</h3>
  {#each game.rules.filter((rule) => rule.key !== "seats") as rule (rule.key)}
    <Field label={term(rule.key)} help={translateDefault(rule.help)} --control="38%">
      {#if rule.options.length}
        <select bind:value={rules[rule.key]}>
          <option value="">{t("Default", "默认")}</option>
          {#each rule.options as option (option)}<option value={option}>
              {rule.key === "first" ? seatName(Number(option)) : term(option)}
            </option>{/each}
        </select>
      {:else}
        <input
          bind:value={rules[rule.key]}
          inputmode="decimal"
          placeholder={t("Default", "默认")}
          title={rule.range}
        />
      {/if}
    </Field>
  {/each}
  {#snippet footer()}
    <label class="row small keep">
      <input type="checkbox" bind:checked={shouldSave} />{t("Use this for Play", "以后“开始”都用这套")}
    </label>
    <p class="bad grow small" role="alert">{error}</p>
    <button class="button primary" onclick={open}>{t("Open the table", "开桌")}</button>
  {/snippet}
</Dialog>

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(112px, 1fr));
    gap: 8px;
  }

  .seats div {
    display: grid;
    grid-template-columns: 100%;
    gap: 2px;
  }

  .keep {
    flex: none;
  }

  .keep input {
    width: 18px;
    accent-color: var(--link);
  }

  h3 {
    margin-top: 6px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
</style>
