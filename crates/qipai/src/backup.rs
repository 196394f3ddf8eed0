//! `qipai backup`: a copy of the data folder.

use std::path::PathBuf;

use qipai_engine::tr;

use crate::app::{App, Outcome};
use crate::console;

#[derive(clap::Args)]
pub(crate) struct BackupArgs {
    /// A new or empty folder, which QIPAI_HOME can name afterwards
    ///
    /// 新的或空的文件夹，之后可用 QIPAI_HOME 指向它
    dir: PathBuf,
}

pub(crate) fn run(app: &App, args: &BackupArgs) -> Outcome {
    let megabytes = qipai_room::back_up(&app.home, &args.dir)? as f64 / 1e6;
    let dir = args.dir.display();
    console::say(&tr!(
        app.lang,
        "Copied {megabytes:.1} MB to {dir}. It holds keys and hidden cards, so keep it private.",
        "已复制 {megabytes:.1} MB 到 {dir}。其中有密钥和未公开的牌，请妥善保管。"
    ))?;
    Ok(())
}
