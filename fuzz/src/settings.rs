//! Text in any encoding, read as lines, as `settings.toml` and as `ai_config.json`. Nothing is contacted.

use std::fs;
use std::io::BufReader;

use qipai_catalog::{Settings, SettingsEditor, fourjun_model};
use qipai_files::{Home, Lines};
use qipai_llm::Model;

use crate::samples::sample;

pub(crate) fn run(bytes: &[u8]) -> bool {
    check_lines(bytes);
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().into());
    for path in [home.settings(), home.0.join("ai_config.json")] {
        fs::write(path, bytes).unwrap();
    }
    let settings = Settings::load(&home.settings());
    let borrowed = fourjun_model(&home);
    let mut models: Vec<Model> = borrowed.iter().flatten().cloned().collect();
    if let Ok(settings) = &settings {
        let names = settings.model_names().map(Some).chain([None]);
        models.extend(names.filter_map(|name| settings.model_without_key(name).ok()));
        let draft = SettingsEditor::open(&home.settings()).and_then(|draft| draft.settings()).unwrap();
        // A draft fills in the version, which is the first field.
        let rest = |settings: &Settings| format!("{settings:?}").split_once(',').unwrap().1.to_string();
        assert_eq!(rest(&draft), rest(settings), "an edit would change the settings");
    }
    for model in &models {
        let _ = model.check_connection();
    }
    for endpoint in models.iter().filter_map(|model| model.endpoint().ok()) {
        let _ = endpoint.to_string();
        let _ = endpoint.is_local();
    }
    settings.is_ok() || borrowed.is_ok()
}

/// How the bytes arrive makes no difference, once there are enough to tell the encoding.
fn check_lines(bytes: &[u8]) {
    let lines: Vec<_> = Lines::new(bytes).collect();
    assert!(lines.iter().flatten().all(|line| !line.contains(['\n', '\r'])));
    assert_eq!(Lines::new(BufReader::with_capacity(5, bytes)).collect::<Vec<_>>(), lines);
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let config = "{\"api_url\": \"https://models.example/v1\",\r\n\"api_key\": \"k\", \"model\": \"模型\"}";
    let room = "[room]\nopponents = 'easy'\nspeed = 1.5\nclock = 30\nfallback = 'hard'\n";
    vec![
        sample("crates/catalog/tests/settings-v1.toml"),
        config.into(),
        config.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}{room}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        b"[tips]\ndoudizhu = '\xb6\xb7\xb5\xd8\xd6\xf7'\nholdem = '\xa31'\n".into(),
        room.into(),
        "[models.a]\nurl = 'a.example'\nstream = true\nproxy = 'socks5h://b:1'\nheaders = { A = 'b' }\n"
            .into(),
    ]
}
