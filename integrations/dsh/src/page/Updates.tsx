// qipai's version, and updating it. The room does the checking and the installing.

import { type ReactElement, useEffect, useState } from "react";

import { capitalize, ignoreVersion, offeredVersion, requestUpdate, t, usePluginState } from "./state";

export function Updates(): ReactElement | null {
  const shared = usePluginState();
  const [busy, setBusy] = useState("");
  const [error, setError] = useState("");
  useEffect(() => void requestUpdate().catch(() => undefined), [shared.lang]);
  if (!shared.update) return null;
  const { version, source, page, newer, problem } = shared.update;

  function run(job: "check" | "install" | "source", body?: object): void {
    setBusy(
      job === "install" ? t("Downloading and installing…", "正在下载并安装…") : t("Checking…", "正在检查…"),
    );
    setError("");
    ignoreVersion("");
    requestUpdate(job, body)
      .catch(({ message }: Error) => setError(message))
      .finally(() => setBusy(""));
  }

  function statusText(): string {
    if (newer?.installed)
      return t(
        `qipai ${newer.version} is installed. Restart dsh to use it.`,
        `已安装 qipai ${newer.version}，重启 dsh 后生效。`,
      );
    if (newer)
      return t(
        `qipai ${newer.version} is out. You have ${version}.`,
        `qipai ${newer.version} 已发布，当前为 ${version}。`,
      );
    return source && !problem
      ? t(`qipai ${version} is up to date.`, `qipai ${version} 已是最新版本。`)
      : `qipai ${version}`;
  }

  const failure = busy ? "" : error || problem || newer?.failure?.why;
  return (
    <>
      <h3>{t("About and updates", "关于与更新")}</h3>
      <label title={t("Without one, nothing is contacted.", "留空则不会联网。")}>
        {t("Release source", "发布源")}
        <input
          key={source}
          spellCheck={false}
          placeholder={t("OWNER/NAME or https://…", "用户名/仓库名 或 https://…")}
          defaultValue={source ?? ""}
          onBlur={({ target }) => target.value !== (source ?? "") && run("source", { source: target.value })}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        />
      </label>
      <div className="qipai-foot">
        <p aria-live="polite">{busy || statusText()}</p>
        {page && (
          <a href={page} target="_blank" rel="noreferrer">
            {t("Releases", "发布页")}
          </a>
        )}
      </div>
      {newer?.notes && <pre className="qipai-notes">{newer.notes}</pre>}
      {failure && (
        <p className="qipai-bad" role="alert">
          {capitalize(failure)}
        </p>
      )}
      {newer?.failure && !busy && (
        <>
          <p>
            {t(
              `qipai ${version} is still in place. To update by hand:`,
              `qipai ${version} 仍可使用。手动更新：`,
            )}
          </p>
          <pre>{newer.failure.by_hand}</pre>
        </>
      )}
      {source && (
        <div className="qipai-foot">
          <p />
          <button className="qipai-button" disabled={!!busy} onClick={() => run("check")}>
            {t("Check again", "重新检查")}
          </button>
          {offeredVersion(shared) && (
            <button className="qipai-button" onClick={() => ignoreVersion(newer?.version ?? "")}>
              {t("Ignore", "忽略")}
            </button>
          )}
          {newer && !newer.installed && (
            <button className="qipai-button qipai-primary" disabled={!!busy} onClick={() => run("install")}>
              {t(`Update to ${newer.version}`, `更新到 ${newer.version}`)}
            </button>
          )}
        </div>
      )}
    </>
  );
}
