// Opens poker tables with the plugin's settings, applies later changes to them, and manages the opponents'
// model.

import type { CallToolResult } from "@modelcontextprotocol/client";

import type { Settings } from "../settings";
import type { Form, Lang, Lobby, Model, Table, Trial } from "../wire";
import type { Caller, QipaiClient } from "./qipai";
import type { SettingsStore } from "./store";

const MAX_OPPONENTS = 8;
/** The name under which qipai stores the plugin's model. */
const MODEL_NAME = "dsh";
const MODEL_PLAYER = `llm:${MODEL_NAME}`;
const MODEL_FIELDS = ["url", "model", "key", "style", "temperature", "max_tokens", "deadline"];

const modelSeats = (settings: Settings): number => (settings.aiEnabled ? settings.aiSeats : 0);

export class PokerService {
  readonly #qipai: QipaiClient;
  readonly #store: SettingsStore;

  constructor(qipai: QipaiClient, store: SettingsStore) {
    this.#qipai = qipai;
    this.#store = store;
  }

  /** Opens a table. The caller's arguments take precedence over the settings. */
  async open(args: Record<string, unknown>, caller: Caller): Promise<CallToolResult> {
    const settings = this.#store.read();
    const given = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
    const { botCount, startingStack, smallBlind, bigBlind } = settings;
    const blinds = "smallBlind" in given || "bigBlind" in given ? {} : { smallBlind, bigBlind };
    const styles = String(given.botStyles || settings.botStyles)
      .split(/[,，、]/)
      .filter((style) => style.trim());
    const seated = Array.from({ length: MAX_OPPONENTS }, (_, index) =>
      index < modelSeats(settings) ? MODEL_PLAYER : styles[index % styles.length],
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
    return this.#qipai.request("GET", "chat/poker", { lang, quietly });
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
      await this.#qipai.request("PATCH", `tables/${id}`, { body: { speed: replaySpeed } });
  }

  /** Swaps bots and the model at an open table, so that the model holds the seats that the settings give it. */
  async #reseat(table: Table, settings: Settings): Promise<void> {
    const { games } = await this.#qipai.request<Lobby>("GET", "lobby");
    const houseBots = games.find(({ id }) => id === "holdem")?.house;
    const bots = settings.botStyles === "mixed" && houseBots ? houseBots : [settings.botStyles];
    for (const [seat, { player }] of table.seats.entries()) {
      const isModel = seat >= 1 && seat <= modelSeats(settings);
      if (player === "human" || isModel === (player === MODEL_PLAYER)) continue;
      const body = { player: isModel ? MODEL_PLAYER : bots.at((seat - 1) % bots.length), now: true };
      await this.#qipai.request("PATCH", `tables/${table.id}/seats/${seat}`, { body });
    }
  }

  async model(lang: Lang): Promise<Model> {
    const form = await this.#qipai.request<Form>("GET", "settings", { lang });
    const model = form.models.find(({ name }) => name === MODEL_NAME);
    return {
      fields: form.model_fields.filter(({ key }) => MODEL_FIELDS.includes(key)),
      values: model?.values ?? {},
      hasKey: !!model?.has_key,
    };
  }

  async saveModel(values: object, lang: Lang): Promise<Model> {
    await this.#qipai.request("PUT", `settings/models/${MODEL_NAME}`, { body: { values }, lang });
    return this.model(lang);
  }

  testModel(values: object, lang: Lang): Promise<Trial> {
    return this.#qipai.request("POST", `settings/models/${MODEL_NAME}/test`, { body: { values }, lang });
  }
}
