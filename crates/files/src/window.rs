//! The desktop window's size, which is saved when it closes.

use qipai_engine::Message;
use serde::{Deserialize, Serialize};

use crate::home::Home;
use crate::versioned;

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    version: u64,
    pub width: u32,
    pub height: u32,
    pub maximized: bool,
}

impl Default for WindowSize {
    fn default() -> WindowSize {
        WindowSize { version: VERSION, width: 1280, height: 840, maximized: false }
    }
}

impl WindowSize {
    pub fn load(home: &Home) -> Result<WindowSize, Message> {
        Ok(versioned::read(&home.window(), VERSION)?.unwrap_or_default())
    }

    pub fn save(&self, home: &Home) -> Result<(), Message> {
        versioned::write(&home.window(), self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_opens_and_a_newer_one_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home(folder.path().into());
        assert_eq!(WindowSize::load(&home).unwrap(), WindowSize::default());
        std::fs::write(home.window(), include_str!("../tests/window-v1.json")).unwrap();
        let size = WindowSize::load(&home).unwrap();
        assert_eq!((size.width, size.height, size.maximized), (1100, 760, false));
        std::fs::write(home.window(), r#"{"version":2}"#).unwrap();
        assert!(WindowSize::load(&home).unwrap_err().to_string().contains("a newer qipai"));
    }
}
