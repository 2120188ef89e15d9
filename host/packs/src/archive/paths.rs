//! The paths that an archive may hold: those that name one file inside it, on every system.

use std::collections::BTreeMap;

use super::Flaw;

const MAX_LENGTH: usize = 240;
const MAX_DEPTH: usize = 16;

/// The paths of one archive so far.
#[derive(Default)]
pub(super) struct Paths {
    /// Each file and folder in lower case, with its spelling and whether it is a folder.
    seen: BTreeMap<String, (String, bool)>,
}

impl Paths {
    /// Checks one more. A folder's ends in `/`.
    pub(super) fn admit(&mut self, path: &str) -> Result<(), Flaw> {
        self.add(path).map_err(|why| Flaw::UnsafePath { path: path.to_owned(), why })
    }

    fn add(&mut self, path: &str) -> Result<(), &'static str> {
        let whole = path.strip_suffix('/').unwrap_or(path);
        if whole.starts_with(['/', '\\']) || whole.split(['/', '\\']).any(|part| part == "..") {
            return Err("it escapes from the pack");
        }
        if whole.len() > MAX_LENGTH || whole.split('/').count() > MAX_DEPTH {
            return Err("it is longer than 240 bytes or 16 parts");
        }
        whole.split('/').try_for_each(check_part)?;

        let folders = path.match_indices('/').map(|(end, _)| (&path[..end], true));
        for (spelling, is_folder) in folders.chain((whole == path).then_some((path, false))) {
            let entry = (spelling.to_owned(), is_folder);
            match self.seen.insert(spelling.to_lowercase(), entry) {
                Some((earlier, _)) if earlier != spelling => {
                    return Err("it differs from another only in case");
                }
                Some((_, was_folder)) if !(was_folder && is_folder) => {
                    return Err("another entry has the same name");
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn check_part(part: &str) -> Result<(), &'static str> {
    if part.is_empty() || part == "." {
        Err("a part of it has no name")
    } else if part.contains(['\\', ':']) {
        Err("on Windows, `\\` or `:` escapes from the pack")
    } else if part.contains(|c: char| c.is_control() || "<>\"|?*".contains(c)) {
        Err("Windows forbids one of its characters")
    } else if part.ends_with(['.', ' ']) {
        Err("Windows drops a dot or a space at the end of a name")
    } else if is_device(part) {
        Err("Windows keeps that name for a device")
    } else {
        Ok(())
    }
}

/// Whether Windows takes a file of this name for a device, as it does whatever the extension.
pub(crate) fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let number = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    number.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric))
        || ["aux", "con", "conin$", "conout$", "nul", "prn"].contains(&stem.as_str())
}
