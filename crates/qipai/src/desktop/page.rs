//! Files that pass between the window and its page. The other side is the app's `desktop.ts`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use qipai_engine::{Message, message};
use qipai_files::io_problem;
use qipai_room::MAX_UPLOAD;
use serde_json::{Value, json};

/// Returns a script that tells the page that it is in the window, and gives it the file to open.
pub(super) fn init_script(file: Option<&Path>) -> Result<String, Message> {
    Ok(format!("window.qipaiDesktop = {};", json!({"file": file.map(read).transpose()?})))
}

fn read(path: &Path) -> Result<Value, Message> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_UPLOAD as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| io_problem(path, &error))?;
    if bytes.len() > MAX_UPLOAD {
        let limit = MAX_UPLOAD >> 20;
        let problem = message!(
            "the window opens files of up to {limit} MiB; `qipai replay` takes any",
            "窗口最多能打开 {limit} MiB 的文件；`qipai replay` 没有这个限制"
        );
        return Err(problem.in_file(path));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(json!({"name": name, "bytes": BASE64_STANDARD.encode(bytes)}))
}

/// Reads the name and the bytes of a file that the page wants saved.
pub(super) fn parse_save_request(message: &str) -> Option<(String, Vec<u8>)> {
    let file: Value = serde_json::from_str(message).ok()?;
    let name = Path::new(file["name"].as_str()?).file_name()?.to_string_lossy().into();
    Some((name, BASE64_STANDARD.decode(file["bytes"].as_str()?).ok()?))
}
