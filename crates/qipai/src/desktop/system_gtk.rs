//! The window's web view and dialogs on Linux. The dialogs are GTK's own, since the window runs GTK's event loop.

use std::path::PathBuf;

use gtk::prelude::*;
use qipai_engine::{Message, message};
use tao::platform::unix::WindowExtUnix;
use tao::window::Window;
use wry::{WebView, WebViewBuilder, WebViewBuilderExtUnix};

/// Starts GTK before `tao` does, because `tao` would panic where there is no screen.
pub(super) fn start() -> Result<(), Message> {
    gtk::glib::set_prgname(Some("qipai"));
    gtk::init().map_err(|_| {
        message!(
            "there is no screen to open a window on; `qipai serve` needs none",
            "没有可用的图形界面，无法打开窗口；`qipai serve` 不需要图形界面"
        )
    })
}

pub(super) fn attach(page: WebViewBuilder<'_>, window: &Window) -> wry::Result<WebView> {
    match window.default_vbox() {
        Some(area) => page.build_gtk(area),
        None => page.build_gtk(window.gtk_window()),
    }
}

pub(super) fn ask_save_path(name: &str, window: &Window) -> Option<PathBuf> {
    let action = gtk::FileChooserAction::Save;
    let dialog = gtk::FileChooserNative::new(None, Some(window.gtk_window()), action, None, None);
    dialog.set_do_overwrite_confirmation(true);
    dialog.set_current_name(name);
    (dialog.run() == gtk::ResponseType::Accept).then(|| dialog.filename())?
}

pub(super) fn show_error(text: &str) {
    let dialog = gtk::MessageDialog::builder()
        .title("qipai")
        .message_type(gtk::MessageType::Error)
        .buttons(gtk::ButtonsType::Close)
        .text(text)
        .build();
    dialog.run();
    dialog.close();
}
