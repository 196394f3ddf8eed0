//! The window's web view and dialogs on Windows and macOS. `system_gtk.rs` has the same functions for Linux.

use std::path::PathBuf;

use qipai_engine::Message;
use tao::window::Window;
use wry::{WebView, WebViewBuilder};

pub(super) fn start() -> Result<(), Message> {
    Ok(())
}

pub(super) fn attach(page: WebViewBuilder<'_>, window: &Window) -> wry::Result<WebView> {
    page.build(window)
}

pub(super) fn ask_save_path(name: &str, window: &Window) -> Option<PathBuf> {
    rfd::FileDialog::new().set_parent(window).set_file_name(name).save_file()
}

pub(super) fn show_error(text: &str) {
    rfd::MessageDialog::new()
        .set_title("qipai")
        .set_level(rfd::MessageLevel::Error)
        .set_description(text)
        .show();
}
