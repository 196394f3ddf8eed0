// Applies the settings to tables, and keeps the opponents' model.

import type { CallToolResult } from "@modelcontextprotocol/client";

import type { Settings } from "../settings";
import type { Form, Lang, Lobby, Model, Table, Trial } from "../wire";
import type { Caller, Qipai } from "./qipai";
import type { Store } from "./store";

const MODEL = "dsh";
const PLAYER = `llm:${MODEL}`;
const MODEL_FIELDS = ["url", "model", "key", "style", "temperature", "max_tokens", "deadline"];

const modelSeats = (settings: Settings): number => (settings.aiEnabled ? settings.aiSeats : 0);

export class Poker {
  readonly #qipai: Qipai;
  readonly #store: Store;

  constructor(qipai: Qipai, store: Store) {
    [this.#qipai, this.#store] = [qipai, store];
  }

  /** What the caller gives comes before the settings. */
  async open(wanted: Record<string, unknown>, caller: Caller): Promise<CallToolResult> {
    const settings = this.#store.read();
    const given = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== null));
    const { botCount, startingStack, smallBlind, bigBlind } = settings;
    const blinds = "smallBlind" in given || "bigBlind" in given ? {} : { smallBlind, bigBlind };
    const styles = String(given.botStyles || settings.botStyles)
      .split(/[,，、]/)
      .filter((style) => style.trim());
    const seated = Array.from({ length: 8 }, (_, at) =>
      at < modelSeats(settings) ? PLAYER : styles[at % styles.length],
    );
    const result = await this.#qipai.call(
      "poker_new_table",
      {
        botCount,
        startingStack,
        ...blinds,
        ...given,
        botStyles: seated.join(),
      },
      caller,
    );
    await this.#setSpeed(result.structuredContent as Table, settings);
    return result;
  }

  current(lang: Lang, quietly = false): Promise<Table | null> {
    return this.#qipai.ask("GET", "chat/poker", { lang, quietly });
  }

  async change(values: Record<string, unknown>, lang: Lang): Promise<Settings> {
    if (values.aiEnabled === true && !(await this.model(lang)).values.url)
      throw new Error(
        lang === "zh"
          ? "请先在下方填写并保存模型的接口地址。"
          : "First give the model's address below, and save it.",
      );
    const settings = this.#store.change(values);
    const movesSeats = "aiEnabled" in values || "aiSeats" in values;
    const table = movesSeats || "replaySpeed" in values ? await this.current(lang) : null;
    if (table) await this.#setSpeed(table, settings);
    if (table && movesSeats) await this.#reseat(table, settings);
    return settings;
  }

  async #setSpeed({ id, speed }: Table, { replaySpeed }: Settings): Promise<void> {
    if (speed !== replaySpeed)
      await this.#qipai.ask("PATCH", `tables/${id}`, { body: { speed: replaySpeed } });
  }

  async #reseat(table: Table, settings: Settings): Promise<void> {
    const { games } = await this.#qipai.ask<Lobby>("GET", "lobby");
    const bots = (settings.botStyles === "mixed" && games.find(({ id }) => id === "holdem")?.house) || [
      settings.botStyles,
    ];
    for (const [seat, { player }] of table.seats.entries()) {
      const isModel = seat >= 1 && seat <= modelSeats(settings);
      if (player === "human" || isModel === (player === PLAYER)) continue;
      const body = { player: isModel ? PLAYER : bots.at((seat - 1) % bots.length), now: true };
      await this.#qipai.ask("PATCH", `tables/${table.id}/seats/${seat}`, { body });
    }
  }

  async model(lang: Lang): Promise<Model> {
    const form = await this.#qipai.ask<Form>("GET", "settings", { lang });
    const model = form.models.find(({ name }) => name === MODEL);
    return {
      fields: form.model_fields.filter(({ key }) => MODEL_FIELDS.includes(key)),
      values: model?.values ?? {},
      hasKey: !!model?.has_key,
    };
  }

  async saveModel(values: object, lang: Lang): Promise<Model> {
    await this.#qipai.ask("PUT", `settings/models/${MODEL}`, { body: { values }, lang });
    return this.model(lang);
  }

  testModel(values: object, lang: Lang): Promise<Trial> {
    return this.#qipai.ask("POST", `settings/models/${MODEL}/test`, { body: { values }, lang });
  }
}
