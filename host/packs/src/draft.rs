//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// What the name of a file starts with while it is being written.
pub(crate) const DRAFT_PREFIX: &str = ".hotcast-draft-";

/// Puts a file at `path`, with the permissions of any that it replaces. Whenever the process or the machine stops,
/// `path` holds either what it did or all of `contents`. A link there is replaced, and not followed.
pub fn replace_file(path: &Path, mut contents: impl io::Read) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let mut builder = tempfile::Builder::new();
    let mut draft = builder.prefix(DRAFT_PREFIX).make_in(folder, |at| File::create_new(at))?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    // Through the file itself, so that no error names the draft.
    io::copy(&mut contents, draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    // Unlike `persist`, this replaces a file that another process has open on Windows too.
    fs::rename(draft.into_temp_path().as_os_str(), &path)?;
    #[cfg(unix)]
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::Read as _;

    use super::*;

    struct Broken;

    impl io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a");
        replace_file(&path, &b"old"[..]).unwrap();
        assert_eq!(replace_file(&path, b"new".chain(Broken)).unwrap_err().to_string(), "broken");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn no_error_names_the_draft() {
        let folder = tempfile::tempdir().unwrap();
        let error = replace_file(&folder.path().join("missing/a"), io::empty()).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::NotFound);
        assert!(!error.to_string().contains(DRAFT_PREFIX), "{error}");
    }
}
