// The half of the plugin that runs in dsh's page. It fills dsh's slots with the plugin's components.

import type { ComponentType } from "react";

import { Card } from "./Card";
import { Entry } from "./Entry";
import { Panel } from "./Panel";
import { SettingsPage } from "./SettingsPage";
import { setLanguage, startPolling, t, whileEnabled } from "./state";
import css from "./style.css";

const TOOLS = ["new_table", "action", "next_hand", "table", "opponent", "equity"].map(
  (name) => `poker_${name}`,
);

interface Locale {
  active: string;
}

/** The part of dsh's plugin API that is used here. */
interface Context {
  effect(start: () => () => void): void;
  on(event: "locale/change", listener: (locale: Locale) => void): void;
  locale: { getLocale(): Locale };
  slots: {
    inject(slot: string, fill: () => () => void): void;
    register<Props>(options: { name: string }, component: ComponentType<Props>): () => void;
  };
}

export const inject = ["slots", "locale"];

export function apply(context: Context): void {
  const { slots } = context;
  const registrar =
    <Props,>(name: string, options: object, component: ComponentType<Props>) =>
    (): (() => void) =>
      slots.register({ name, ...options }, component);
  const fillWhileEnabled = <Props,>(name: string, options: object, component: ComponentType<Props>): void =>
    slots.inject(name, () => whileEnabled(registrar(name, options, component)));

  setLanguage(context.locale.getLocale().active);
  // dsh sends this event before it asks for the label of the settings page again, which it does only once.
  context.on("locale/change", ({ active }) => setLanguage(active));
  context.effect(() => {
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = css;
    return () => style.remove();
  });
  context.effect(startPolling);
  fillWhileEnabled("sidebar.footer.action", { id: "qipai" }, Entry);
  fillWhileEnabled("shell.overlay", { id: "qipai" }, Panel);
  for (const key of TOOLS) fillWhileEnabled("tool.call.toolview", { key }, Card);
  const page = { id: "qipai", order: 60, label: () => t("Texas Hold'em", "德州扑克") };
  slots.inject("settings.section", registrar("settings.section", page, SettingsPage));
}
