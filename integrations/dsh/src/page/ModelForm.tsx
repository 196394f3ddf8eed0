// The form for the opponents' model, drawn from qipai's own description of its fields. The key is sent, and
// never read back.

import { type ReactElement, useEffect, useState } from "react";

import type { Model, Trial } from "../wire";
import { request, t, usePluginState } from "./state";

export function ModelForm(): ReactElement {
  const { lang } = usePluginState();
  const [model, setModel] = useState<Model>();
  const [typed, setTyped] = useState<Model["values"]>({});
  const [status, setStatus] = useState<Partial<Trial>>({});
  const fail = ({ message }: Error): void => setStatus({ ok: false, words: [message] });

  useEffect(() => void request<Model>("model").then(setModel, fail), [lang]);

  function test(): void {
    setStatus({ words: [t("Asking for a move…", "正在请求模型行动…")] });
    request<Trial>("model/test", typed).then(
      ({ ok, words }) => setStatus({ ok, words: ok ? [t("It works:", "连接正常："), ...words] : words }),
      fail,
    );
  }

  async function save(): Promise<void> {
    setModel(await request<Model>("model/save", typed));
    setTyped({});
    setStatus({ ok: true, words: [t("Saved.", "已保存。")] });
  }

  function control({ key, control, default: fallback }: Model["fields"][number]): ReactElement {
    const value = (key in typed ? typed[key] : model?.values[key]) ?? "";
    const isSecret = control.type === "secret";
    // An empty secret stays as it is stored, and null would remove it.
    function parse(text: string): string | number | null {
      if (text === "" && !isSecret) return null;
      return control.type === "number" ? Number(text) : text;
    }
    const onChange = ({ target }: { target: { value: string } }): void =>
      setTyped({ ...typed, [key]: parse(target.value) });
    if (control.type === "choice")
      return (
        <select value={value} onChange={onChange}>
          <option value="">{fallback}</option>
          {control.options
            .filter((option) => option.label !== fallback || option.value === value)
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
        placeholder={isSecret && model?.hasKey ? t("Stored", "已保存") : fallback}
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
        <p className={status.ok ? "qipai-good" : status.ok === false ? "qipai-bad" : ""} role="status">
          {status.words?.join(" ")}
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
