//! The window, with a web view on the room's own page, and its event loop.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use qipai_engine::{Message, message};
use qipai_files::{WindowSize, io_problem};
use tao::dpi::LogicalSize;
use tao::event::{Event, WindowEvent};
use tao::event_loop::{ControlFlow, EventLoopBuilder, EventLoopProxy};
use tao::platform::run_return::EventLoopExtRunReturn;
use tao::window::{Icon, WindowBuilder};
use wry::{NewWindowResponse, WebContext, WebViewBuilder};

use super::{page, system};
use crate::app::App;
use crate::console;
use crate::serve::{RoomFinder, ServeArgs};

const MIN_SIZE: LogicalSize<u32> = LogicalSize::new(380, 600);
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// What the page and the other threads send to the event loop.
enum UserEvent {
    Title(String),
    Save(String, Vec<u8>),
    /// The room has a new link.
    Moved(String),
    #[cfg(target_os = "macos")]
    Quit,
}

/// Returns when the window is closed. The room has stored every move by then.
pub(super) fn show(app: &App, file: Option<&Path>, host: Option<String>) -> Result<(), Message> {
    let init_script = page::init_script(file)?;
    let finder = Arc::new(RoomFinder::new(app, ServeArgs { host, ..ServeArgs::default() }));
    let link = loop {
        match finder.link()? {
            Some(link) => break link,
            None => std::thread::sleep(POLL_INTERVAL / 10),
        }
    };
    let stored = WindowSize::load(&app.home).inspect_err(|problem| console::notify(problem.get(app.lang)));
    let mut size = stored.clone().unwrap_or_default();

    let mut events = EventLoopBuilder::with_user_event().build();
    #[cfg(target_os = "macos")]
    let _menu = {
        let quits = events.create_proxy();
        super::menu::install(app.lang, move || drop(quits.send_event(UserEvent::Quit)))
            .map_err(Message::raw)?
    };
    let screen =
        events.primary_monitor().map(|screen| screen.size().to_logical::<u32>(screen.scale_factor()));
    let max_size = screen.unwrap_or(LogicalSize::new(size.width, size.height));
    let window = WindowBuilder::new()
        .with_title("qipai")
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::new(size.width.min(max_size.width), size.height.min(max_size.height)))
        .with_min_inner_size(MIN_SIZE)
        .with_maximized(size.maximized)
        .build(&events)
        .map_err(Message::system)?;
    let mut storage = WebContext::new(Some(app.home.window_storage()));
    let titles = events.create_proxy();
    let saves = events.create_proxy();
    let rooms = Arc::clone(&finder);
    let page = WebViewBuilder::new_with_web_context(&mut storage)
        .with_url(crate::serve::with_language(app, &link))
        .with_initialization_script(init_script)
        .with_clipboard(true)
        .with_navigation_handler(move |url| is_in_room(&url, &rooms))
        .with_new_window_req_handler(|url, _| {
            if url.starts_with("https://") || url.starts_with("http://") {
                crate::serve::open_in_browser(&url);
            }
            NewWindowResponse::Deny
        })
        .with_document_title_changed_handler(move |title| drop(titles.send_event(UserEvent::Title(title))))
        .with_ipc_handler(move |request| {
            if let Some((name, bytes)) = page::parse_save_request(request.body()) {
                drop(saves.send_event(UserEvent::Save(name, bytes)));
            }
        });
    let page = system::attach(page, &window).map_err(|error| {
        message!(
            "cannot show the page ({error}); on Windows, install Microsoft's WebView2 Runtime",
            "无法显示页面（{error}）；在 Windows 上请安装微软的 WebView2 Runtime"
        )
    })?;
    let moves = events.create_proxy();
    let followed = Arc::clone(&finder);
    std::thread::spawn(move || follow_room(&followed, link, &moves));

    events.run_return(|event, _, flow| {
        *flow = ControlFlow::Wait;
        match event {
            Event::WindowEvent { event: WindowEvent::CloseRequested, .. } => *flow = ControlFlow::Exit,
            #[cfg(target_os = "macos")]
            Event::UserEvent(UserEvent::Quit) => *flow = ControlFlow::Exit,
            Event::WindowEvent { event: WindowEvent::Resized(now), .. } if !window.is_minimized() => {
                size.maximized = window.is_maximized();
                if !size.maximized {
                    (size.width, size.height) = now.to_logical::<u32>(window.scale_factor()).into();
                }
            }
            Event::UserEvent(UserEvent::Title(title)) if !title.is_empty() => window.set_title(&title),
            Event::UserEvent(UserEvent::Moved(link)) => {
                drop(page.load_url(&crate::serve::with_language(app, &link)))
            }
            Event::UserEvent(UserEvent::Save(name, bytes)) => {
                if let Some(path) = system::ask_save_path(&name, &window)
                    && let Err(error) = std::fs::write(&path, bytes)
                {
                    system::show_error(io_problem(&path, &error).get(app.lang));
                }
            }
            _ => {}
        }
    });
    finder.close()?;
    // A file that could not be read is left as it is.
    if stored.is_ok() { size.save(&app.home) } else { Ok(()) }
}

/// The room may be another process's. If that ends, this one takes it over.
fn follow_room(finder: &RoomFinder, mut shown: String, window: &EventLoopProxy<UserEvent>) {
    loop {
        std::thread::sleep(POLL_INTERVAL);
        if let Some(link) = finder.link().ok().flatten().filter(|link| *link != shown) {
            shown.clone_from(&link);
            drop(window.send_event(UserEvent::Moved(link)));
        }
    }
}

/// The window may show only the room, because any other page could ask the window to save files.
fn is_in_room(url: &str, finder: &RoomFinder) -> bool {
    finder.link().ok().flatten().is_some_and(|link| link.split('#').next() == url.split(['?', '#']).next())
}

fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../icons/qipai.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}
