//! `qipai update`: shows what is new at the release source, and installs it.

use qipai_catalog::SettingsEditor;
use qipai_engine::{Message, message, tr};
use qipai_parts::{Line, Tone};
use qipai_update::{Source, VERSION};

use crate::app::{App, Outcome, Stop};
use crate::console;

#[derive(clap::Args)]
pub(crate) struct UpdateArgs {
    /// Where releases are published: OWNER/NAME on GitHub, or a folder's address. It is remembered
    ///
    /// 新版本的发布位置：GitHub 上的 所有者/仓库名，或一个目录的网址。会被记住
    #[arg(long, value_name = "SOURCE")]
    source: Option<String>,
    /// Only show what is new
    ///
    /// 只显示更新内容，不安装
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(app: &App, args: &UpdateArgs) -> Outcome {
    let lang = app.lang;
    let source = source(app, args.source.as_deref())?;
    let release = source.latest()?;
    let version = &release.version;
    if !release.is_newer() {
        return Ok(console::say(&tr!(
            lang,
            "qipai {VERSION} is up to date.",
            "qipai {VERSION} 已是最新版本。"
        ))?);
    }
    let heading = tr!(
        lang,
        "qipai {version} is out. You have {VERSION}.",
        "qipai {version} 已发布，当前为 {VERSION}。"
    );
    let notes = release.notes.lines().map(|line| Line::plain(format!("  {line}")));
    console::show([Line::new(Tone::Strong, heading)].into_iter().chain(notes))?;
    if args.check {
        return Ok(console::say(&tr!(
            lang,
            "`qipai update` installs it.",
            "运行 `qipai update` 即可安装。"
        ))?);
    }
    let spinner = console::spinner(&tr!(lang, "Downloading", "正在下载"));
    app.installation.install(&source, &release).map_err(|problem| {
        let by_hand = app.installation.by_hand(&source, &release).replace('\n', "\n  ");
        let page = source.page();
        Message::new(|lang| {
            let problem = problem.get(lang);
            tr!(
                lang,
                "{problem}\nqipai {VERSION} is still in place. To update by hand:\n  {by_hand}\nReleases: {page}",
                "{problem}\nqipai {VERSION} 仍可使用。手动更新：\n  {by_hand}\n发布页：{page}"
            )
        })
    })?;
    drop(spinner);
    let done = tr!(
        lang,
        "Installed. A room that is running uses it once it is restarted.",
        "已安装。正在运行的房间重启后生效。"
    );
    Ok(console::show([Line::new(Tone::Good, done)])?)
}

/// Returns the source given on the command line, which is saved in the settings, or else the saved one.
fn source(app: &App, given: Option<&str>) -> Outcome<Source> {
    let Some(given) = given else {
        let settings = app.settings.as_ref().map_err(|_| Stop::Reported)?;
        let stored = settings.update.source.as_deref().ok_or_else(|| {
            message!(
                "no release source is set, so nothing was contacted. Name one with --source",
                "还没有设置发布源，因此没有联网。请用 --source 指定"
            )
        })?;
        return Ok(Source::parse(stored)?);
    };
    let source = Source::parse(given).map_err(Stop::Usage)?;
    let mut draft = SettingsEditor::open(&app.home.settings())?;
    draft.set("update.source", &given.trim().into());
    draft.save()?;
    Ok(source)
}
