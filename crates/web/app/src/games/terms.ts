// Names for the rules and their values.

import type { RuleCard, Term } from "../generated/room";
import { TERMS } from "../generated/terms";
import { seatName } from "../room/format";
import { t } from "../room/prefs.svelte";

/** The default in a rule's help, and any `true` or `false`, which the form calls by other names. */
const VALUE_IN_HELP = /(default: |默认 |\b(?=(?:true|false)\b))(\w+)/gi;

export function ruleHelp({ key, help }: RuleCard): string {
  return help.replace(VALUE_IN_HELP, (_, prefix: string, value: string) => prefix + ruleValue(key, value));
}

/** Names a rule's value. The rules count seats from 0, and people from 1. */
export function ruleValue(key: Term, value: string): string {
  if (key === "first" && /^\d$/.test(value)) return seatName(Number(value));
  return value in TERMS ? term(value as Term) : value;
}

export function term(word: Term): string {
  const [en, zh] = TERMS[word];
  return t(en, zh);
}
