//! What a command's output may replace: an empty file, or one of its own kind that the command does not read.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use hotcast_packs::{Archive, Flaw};
use miette::{Result, bail, miette};
use same_file::is_same_file;
use serde::Deserialize;

use super::container::FileKind;

/// A kind of file that a command writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutputKind {
    Save,
    Recording,
    Trace,
    Screenshot,
    Sound,
    Archive,
    SweepTable,
    SweepPage,
    TestReport,
}

/// What a command reads.
#[derive(Default)]
pub(crate) struct InputPaths {
    pub(crate) files: Vec<PathBuf>,
    /// Any picture or sound under these may be read once the map runs.
    pub(crate) media_folders: Vec<PathBuf>,
}

/// Refuses outputs that cannot be written, or would destroy something. Call it before any is opened.
pub(crate) fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = (OutputKind, &'a Path)>,
    inputs: &InputPaths,
) -> Result<()> {
    let mut taken: Vec<(OutputKind, PathBuf)> = Vec::new();
    for (kind, path) in outputs {
        let shown = path.display();
        let real =
            resolve(path).map_err(|error| miette!("{shown}: it cannot be written, {error}"))?;
        // Nothing is lost by discarding two outputs.
        if real == Path::new("/dev/null") {
            continue;
        }
        if let Some((other, _)) = taken.iter().find(|(_, other)| is_same(other, &real)) {
            let (first, second) = (other.option(), kind.option());
            bail!(help = "give each its own file", "{shown}: both {first} and {second} name it");
        }
        if real.is_dir() {
            bail!("{shown}: it is a folder, and a file is to be written there");
        } else if real.is_file() {
            check_replaceable(kind, path, &real, inputs)?;
        }
        taken.push((kind, real));
    }
    Ok(())
}

fn check_replaceable(
    kind: OutputKind,
    path: &Path,
    real: &Path,
    inputs: &InputPaths,
) -> Result<()> {
    let (shown, option) = (path.display(), kind.option());
    let is_under = |folder: &PathBuf| {
        // A link in the folder is read too, wherever it leads.
        let named = dunce::canonicalize(folder_of(path)).unwrap_or_default();
        dunce::canonicalize(folder)
            .is_ok_and(|folder| real.starts_with(&folder) || named.starts_with(&folder))
    };
    let is_medium = matches!(kind, OutputKind::Screenshot | OutputKind::Sound);
    if inputs.files.iter().any(|input| is_same(input, real))
        || is_medium && inputs.media_folders.iter().any(is_under)
    {
        bail!(
            help = format!("give {option} another file"),
            "{shown}: it is an input of this command, so {option} will not replace it"
        );
    }
    let unreadable =
        |error| miette!("{shown}: it cannot be read, so {option} will not replace it: {error}");
    if real.metadata().map_err(unreadable)?.len() > 0 && !kind.is_at(real).map_err(unreadable)? {
        bail!(
            help = format!("give {option} another file, or delete this one first"),
            "{shown}: it is not {}, so {option} will not replace it",
            kind.noun()
        );
    }
    Ok(())
}

/// Where a file that is written at `path` ends up, once links are followed.
fn resolve(path: &Path) -> Result<PathBuf, String> {
    let folder = folder_of(path);
    match fs::metadata(path) {
        // An unnamed pipe, such as a shell's `>(gzip)`, has no other path.
        Ok(_) => Ok(dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())),
        Err(_) if !folder.is_dir() => {
            Err(format!("because there is no folder {}", folder.display()))
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(format!("because of this: {error}"))
        }
        Err(_) => match fs::read_link(path) {
            Ok(target) => resolve(&folder.join(target)),
            Err(_) => {
                let folder = dunce::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
                Ok(folder.join(path.file_name().unwrap_or_default()))
            }
        },
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn is_same(one: &Path, other: &Path) -> bool {
    // Comparing opens both, and opening a pipe can block.
    one == other || one.is_file() && other.is_file() && is_same_file(one, other).unwrap_or(false)
}

/// The fields that every line of a trace has.
#[derive(Deserialize)]
struct TraceLine {
    #[serde(rename = "time")]
    _time: f64,
    #[serde(rename = "event")]
    _event: String,
}

impl OutputKind {
    fn option(self) -> &'static str {
        match self {
            Self::Save => "--save",
            Self::Recording => "--record",
            Self::Trace => "--trace",
            Self::Screenshot => "--screenshot",
            Self::Sound => "--wav",
            Self::Archive => "--out",
            Self::SweepTable => "--csv",
            Self::SweepPage => "--html",
            Self::TestReport => "--junit",
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Save => "a save",
            Self::Recording => "a recording",
            Self::Trace => "a trace",
            Self::Screenshot => "a PNG picture",
            Self::Sound => "a WAV sound",
            Self::Archive => "a pack's archive",
            Self::SweepTable => "a sweep's table",
            Self::SweepPage => "a sweep's page",
            Self::TestReport => "a report of Hotcast's tests",
        }
    }

    /// Whether the file is of this kind, judged by its contents.
    fn is_at(self, path: &Path) -> io::Result<bool> {
        let mut head = Vec::new();
        File::open(path)?.take(1 << 16).read_to_end(&mut head)?;
        let start = &head[..head.len().min(12)];
        let has = |mark: &str| String::from_utf8_lossy(&head).contains(mark);
        Ok(match self {
            Self::Save => FileKind::Save.begins(start),
            Self::Recording => FileKind::Recording.begins(start),
            Self::Screenshot => start.starts_with(b"\x89PNG\r\n\x1a\n"),
            Self::Sound => start.starts_with(b"RIFF") && start.ends_with(b"WAVE"),
            Self::Trace => {
                let lines =
                    serde_json::Deserializer::from_reader(BufReader::new(File::open(path)?));
                start.starts_with(b"{")
                    && matches!(lines.into_iter::<TraceLine>().next(), Some(Ok(_)))
            }
            Self::SweepTable => has(r#""runs","draws","timeouts","faults""#),
            Self::SweepPage => has(r#"<meta name="generator" content="Hotcast sweep">"#),
            Self::TestReport => has(r#"<testsuites name="hotcast""#),
            // Other programs' files are ZIP archives too.
            Self::Archive => matches!(
                Archive::read(path),
                Ok(_)
                    | Err(hotcast_packs::Error::Archive {
                        flaw: Flaw::NewerFormat(_)
                            | Flaw::BuiltForOtherApi(_)
                            | Flaw::NeedsOtherApi(_),
                        ..
                    })
            ),
        })
    }
}
