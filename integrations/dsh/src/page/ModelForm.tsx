// The opponents' model, drawn from qipai's own description of its fields. The key goes in and never comes back.

import { type ReactElement, useEffect, useState } from "react";

import type { Model, Trial } from "../wire";
import { ask, t, useShared } from "./state";

export function ModelForm(): ReactElement {
  const { lang } = useShared();
  const [model, setModel] = useState<Model>();
  const [typed, setTyped] = useState<Model["values"]>({});
  const [verdict, setVerdict] = useState<Partial<Trial>>({});
  const fail = ({ message }: Error): void => setVerdict({ ok: false, words: [message] });

  useEffect(() => void ask<Model>("model").then(setModel, fail), [lang]);

  function test(): void {
    setVerdict({ words: [t("Asking for a move…", "正在请求模型行动…")] });
    ask<Trial>("model/test", typed).then(
      ({ ok, words }) => setVerdict({ ok, words: ok ? [t("It works:", "连接正常："), ...words] : words }),
      fail,
    );
  }

  async function save(): Promise<void> {
    setModel(await ask<Model>("model/save", typed));
    setTyped({});
    setVerdict({ ok: true, words: [t("Saved.", "已保存。")] });
  }

  function control({ key, control, default: otherwise }: Model["fields"][number]): ReactElement {
    const value = (key in typed ? typed[key] : model?.values[key]) ?? "";
    const isSecret = control.type === "secret";
    // An empty secret stays as it is stored, and null would remove it.
    const read = (text: string): string | number | null =>
      text === "" && !isSecret ? null : control.type === "number" ? Number(text) : text;
    const onChange = ({ target }: { target: { value: string } }): void =>
      setTyped({ ...typed, [key]: read(target.value) });
    if (control.type === "choice")
      return (
        <select value={value} onChange={onChange}>
          <option value="">{otherwise}</option>
          {control.options
            .filter((option) => option.label !== otherwise || option.value === value)
            .map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
        </select>
      );
    return (
      <input
        type={isSecret ? "password" : control.type}
        step="any"
        autoComplete="off"
        spellCheck={false}
        placeholder={isSecret && model?.hasKey ? t("Stored", "已保存") : otherwise}
        value={value}
        onChange={onChange}
      />
    );
  }

  return (
    <>
      {model?.fields.map((field) => (
        <label key={field.key} title={field.help}>
          {field.label}
          {control(field)}
        </label>
      ))}
      <div className="qipai-foot">
        <p className={verdict.ok ? "qipai-good" : verdict.ok === false ? "qipai-bad" : ""} role="status">
          {verdict.words?.join(" ")}
        </p>
        <button className="qipai-button" disabled={!model} onClick={test}>
          {t("Test", "测试连通")}
        </button>
        <button
          className="qipai-button qipai-primary"
          disabled={!Object.keys(typed).length}
          onClick={() => save().catch(fail)}
        >
          {t("Save", "保存")}
        </button>
      </div>
    </>
  );
}
