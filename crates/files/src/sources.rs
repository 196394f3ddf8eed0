//! Finds the files in what a user names or uploads: files, folders and zips.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use qipai_engine::{Message, grouped, message};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::disk::io_problem;
use crate::lines::Lines;

const ZIP_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
/// The files in one folder with those below it, or in one zip.
const MAX_FILES: usize = 200_000;
/// A zip on the disk may unpack to this much. That is several million hands.
const MAX_UNPACKED_MIB: u64 = 8 << 10;
/// A zip inside a zip is read into memory.
const MAX_INNER_ZIP_MIB: u64 = 64;

/// Where files come from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Paths(&'a [PathBuf]),
    /// One file or zip in memory. A zip may unpack to at most `max_unpacked_mib`.
    Upload {
        name: &'a str,
        bytes: &'a [u8],
        max_unpacked_mib: u64,
    },
}

/// Takes a file's name and its lines. For what cannot be opened, it takes a message that already names it.
type Visit<'a, E> = &'a mut dyn FnMut(&Path, Result<Lines<'_>, Message>) -> Result<(), E>;

impl Source<'_> {
    /// Visits each file, those of a folder in the order of their names. One that cannot be opened hides no other.
    pub fn for_each_file<E>(self, visit: Visit<'_, E>) -> Result<(), E> {
        match self {
            Source::Paths(paths) => paths.iter().try_for_each(|path| visit_path(path, visit)),
            Source::Upload { name, bytes, max_unpacked_mib } if is_zip(bytes) => {
                let mut budget = Budget::of_mib(max_unpacked_mib);
                visit_zip(Path::new(name), &|| Ok(Cursor::new(bytes)), &mut budget, false, visit)
            }
            Source::Upload { name, bytes, .. } => visit(Path::new(name), Ok(Lines::from_bytes(bytes))),
        }
    }
}

/// Whether bytes begin as a zip does.
fn is_zip(start: &[u8]) -> bool {
    ZIP_SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

fn visit_path<E>(path: &Path, visit: Visit<'_, E>) -> Result<(), E> {
    if !path.is_dir() {
        return visit_file(path, visit);
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let found: Vec<_> = walk
        .filter_entry(|entry| entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy()))
        .filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
        .take(MAX_FILES + 1)
        .collect();
    if let Err(problem) = check_count(found.len()) {
        return visit(path, Err(problem.in_file(path)));
    }
    found.iter().try_for_each(|entry| match entry {
        Ok(entry) => visit_file(entry.path(), visit),
        Err(error) => {
            let path = error.path().unwrap_or(path);
            // Only a loop of links is no I/O error, and its message names the path already.
            let problem = match error.io_error() {
                Some(cause) => io_problem(path, cause),
                None => Message::system(error),
            };
            visit(path, Err(problem))
        }
    })
}

fn visit_file<E>(path: &Path, visit: Visit<'_, E>) -> Result<(), E> {
    let mut lines = match Lines::open(path) {
        Ok(lines) => lines,
        Err(problem) => return visit(path, Err(problem)),
    };
    // A zip is read from its end, which a pipe does not allow.
    if path.is_file() && ZIP_SIGNATURES.iter().any(|signature| lines.starts_with(signature)) {
        let open = || File::open(path).map(BufReader::new);
        return visit_zip(path, &open, &mut Budget::of_mib(MAX_UNPACKED_MIB), false, visit);
    }
    visit(path, Ok(lines))
}

/// What a zip and the zips inside it may still unpack to.
struct Budget {
    limit_mib: u64,
    bytes_left: u64,
}

impl Budget {
    fn of_mib(limit_mib: u64) -> Budget {
        Budget { limit_mib, bytes_left: limit_mib << 20 }
    }

    fn spend(&mut self, bytes: u64) -> Result<(), Message> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or_else(|| {
            let limit = grouped(self.limit_mib as i64);
            message!("a zip may unpack to at most {limit} MiB", "压缩包解压后最多 {limit} MiB")
        })?;
        Ok(())
    }
}

/// A file in a zip.
struct Member {
    index: usize,
    name: String,
    size: u64,
}

/// Streams each file of a zip. The zip is opened twice, because [`Lines`] reads ahead to decide a file's encoding.
fn visit_zip<R: Read + Seek, E>(
    path: &Path,
    open: &dyn Fn() -> io::Result<R>,
    budget: &mut Budget,
    is_inner: bool,
    visit: Visit<'_, E>,
) -> Result<(), E> {
    let open = || {
        ZipArchive::new(open().map_err(|error| io_problem(path, &error))?)
            .map_err(|error| damaged(path, error))
    };
    let opened = open().and_then(|mut zip| {
        let members = members(&mut zip, budget).map_err(|problem| problem.in_file(path))?;
        Ok((members, zip, open()?))
    });
    let (members, mut zip, mut second_zip) = match opened {
        Ok(opened) => opened,
        Err(problem) => return visit(path, Err(problem)),
    };
    for Member { index, name, size } in members {
        let path = &path.join(name.trim_start_matches(['/', '\\']));
        let readers = zip.by_index(index).and_then(|first| Ok([first, second_zip.by_index(index)?]));
        // A zip may understate a size. The one byte more lets an honest file reach its end, where its checksum is tested.
        let [first, second] = match readers {
            Ok(readers) => readers.map(|reader| BufReader::new(reader.take(size + 1))),
            Err(error) => {
                visit(path, Err(damaged(path, error)))?;
                continue;
            }
        };
        if is_inner || !name.to_lowercase().ends_with(".zip") {
            visit(path, Ok(Lines::with_lookahead(first, second)))?;
            continue;
        }
        match read_inner_zip(first, size) {
            Ok(bytes) => visit_zip(path, &|| Ok(Cursor::new(&bytes[..])), budget, true, visit)?,
            Err(problem) => visit(path, Err(problem.in_file(path)))?,
        }
    }
    Ok(())
}

/// Lists a zip's files in the order of their names, and refuses the whole zip if it is too large.
fn members<R: Read + Seek>(zip: &mut ZipArchive<R>, budget: &mut Budget) -> Result<Vec<Member>, Message> {
    check_count(zip.len())?;
    let mut members = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(Message::malformed)?;
        let name = file.name().map_err(Message::malformed)?.to_string();
        // Office's and LibreOffice's documents are zips too.
        if ["[Content_Types].xml", "mimetype"].contains(&name.as_str()) {
            return Err(message!("this file is a document; save it as text", "这是文档，请另存为纯文本"));
        }
        if file.is_file() && !name.split(['/', '\\']).any(is_clutter) {
            budget.spend(file.size())?;
            members.push(Member { index, name, size: file.size() });
        }
    }
    check_count(members.len())?;
    members.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(members)
}

fn read_inner_zip(mut reader: impl Read, size: u64) -> Result<Vec<u8>, Message> {
    if size > MAX_INNER_ZIP_MIB << 20 {
        return Err(message!(
            "a zip inside a zip may be at most {MAX_INNER_ZIP_MIB} MiB; unpack the outer one",
            "压缩包里的压缩包最多 {MAX_INNER_ZIP_MIB} MiB，请先解开外层"
        ));
    }
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map_err(|error| Message::io(&error))?;
    Ok(bytes)
}

/// Whether a name is one that operating systems leave in folders and zips.
fn is_clutter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && ![".", ".."].contains(&name);
    is_hidden || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

fn check_count(files: usize) -> Result<(), Message> {
    let limit = grouped(MAX_FILES as i64);
    match files {
        0 => Err(message!("there is no file in it", "里面没有文件")),
        1..=MAX_FILES => Ok(()),
        _ => Err(message!(
            "a folder or a zip may hold at most {limit} files",
            "文件夹或压缩包最多 {limit} 个文件"
        )),
    }
}

fn damaged(path: &Path, error: zip::result::ZipError) -> Message {
    message!("this cannot be unpacked ({error})", "无法解压（{error}）").in_file(path)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_broken_link_in_a_folder_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("gone.txt");
        std::os::unix::fs::symlink("nowhere", &link).unwrap();
        let mut problems: Vec<String> = Vec::new();
        let paths = [folder.path().to_path_buf()];
        let outcome = Source::Paths(&paths).for_each_file(&mut |_, lines| {
            problems.extend(lines.err().map(|problem| problem.to_string()));
            Ok::<(), ()>(())
        });
        assert_eq!(outcome, Ok(()));
        assert_eq!(problems, [format!("{}: there is no such file", link.display())]);
    }
}
