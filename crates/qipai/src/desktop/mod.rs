//! `qipai desktop`: the room in a window of its own.

#[cfg(all(feature = "desktop", target_os = "macos"))]
mod menu;
#[cfg(feature = "desktop")]
mod page;
#[cfg(feature = "desktop")]
#[cfg_attr(target_os = "linux", path = "system_gtk.rs")]
mod system;
#[cfg(feature = "desktop")]
mod window;

use std::path::PathBuf;

use crate::app::{App, Outcome};

#[derive(clap::Args)]
pub(crate) struct DesktopArgs {
    /// A game to replay, in any format that `verify` reads
    ///
    /// 要回放的对局，`verify` 能读的格式都可以
    file: Option<PathBuf>,
    /// The address to listen on; 0.0.0.0 lets in your network [default: 127.0.0.1]
    ///
    /// 监听的地址；0.0.0.0 允许同一网络的人加入 [默认：127.0.0.1]
    #[arg(long, value_name = "H")]
    host: Option<String>,
}

#[cfg(feature = "desktop")]
pub(crate) fn run(app: &App, args: &DesktopArgs) -> Outcome {
    use std::io::IsTerminal;

    system::start()?;
    // After a double click there is no terminal to read the error in.
    Ok(window::show(app, args.file.as_deref(), args.host.clone()).inspect_err(|problem| {
        if !std::io::stderr().is_terminal() {
            system::show_error(problem.get(app.lang));
        }
    })?)
}

#[cfg(not(feature = "desktop"))]
pub(crate) fn run(_: &App, _: &DesktopArgs) -> Outcome {
    Err(qipai_engine::message!(
        "this qipai was built without its window. Take the qipai-desktop archive, or add `--features desktop` \
         to `cargo install`. `qipai` alone opens the same room in your browser",
        "这个 qipai 编译时没有包含桌面窗口。请下载 qipai-desktop 压缩包，或在 `cargo install` 时加上 \
         `--features desktop`。直接运行 `qipai` 可在浏览器中打开同一个房间"
    )
    .into())
}
