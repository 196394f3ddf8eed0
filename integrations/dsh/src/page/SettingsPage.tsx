// The plugin's page in dsh's settings. Each change is stored and applied as it is made.

import { type ReactElement, useState } from "react";

import { type Field, GENERAL, isValid, MODEL_SEATS, NEW_TABLE, PANEL } from "../settings";
import { Icon } from "./Icon";
import { ModelForm } from "./ModelForm";
import { changeSettings, t, usePluginState } from "./state";
import { Updates } from "./Updates";

export function SettingsPage(): ReactElement {
  usePluginState();
  const rows = (fields: Field[]): ReactElement[] =>
    fields.map((field) => <Row key={field.key} field={field} />);
  return (
    <div className="qipai-settings">
      <h2>
        <Icon name="spade" />
        {t("Texas Hold'em", "德州扑克")}
      </h2>
      <h3>{t("General", "通用")}</h3>
      {rows(GENERAL)}
      <h3>{t("New tables", "新牌桌默认值")}</h3>
      {rows(NEW_TABLE)}
      <h3>{t("Panel", "面板与回放")}</h3>
      {rows(PANEL)}
      <h3>{t("A model as an opponent", "AI 对手")}</h3>
      {rows(MODEL_SEATS)}
      <ModelForm />
      <Updates />
    </div>
  );
}

function Row({ field }: { field: Field }): ReactElement {
  const { key, label, help, range, options } = field;
  const value = usePluginState().settings[key];
  const [error, setError] = useState("");

  function choose(chosen: unknown): void {
    if (range && !isValid(field, chosen))
      setError(
        t(
          `Give a whole number from ${range[0]} to ${range[1]}.`,
          `请输入 ${range[0]} 至 ${range[1]} 的整数。`,
        ),
      );
    else
      changeSettings({ [key]: chosen }).then(
        () => setError(""),
        ({ message }: Error) => setError(message),
      );
  }

  return (
    <>
      <label title={help && t(...help)}>
        {t(...label)}
        {typeof value === "boolean" ? (
          <input
            type="checkbox"
            role="switch"
            checked={value}
            onChange={({ target }) => choose(target.checked)}
          />
        ) : options ? (
          <select value={value} onChange={({ target }) => choose(options[target.selectedIndex]?.[0])}>
            {options.map(([option, name]) => (
              <option key={option} value={option}>
                {t(...name)}
              </option>
            ))}
          </select>
        ) : (
          <input
            key={value}
            type="number"
            min={range?.[0]}
            max={range?.[1]}
            defaultValue={value}
            onBlur={({ target }) =>
              target.valueAsNumber === value ? setError("") : choose(target.valueAsNumber)
            }
            onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
          />
        )}
      </label>
      {error && (
        <p className="qipai-bad" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
