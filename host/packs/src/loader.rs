#![allow(unsafe_code)]

use std::error::Error as _;
use std::fs;
use std::mem::ManuallyDrop;
use std::path::Path;

use ability_api::host::Module;
use libloading::Library;

use crate::{Error, check};

/// Opens the [private copy](crate::Staged::path) of a pack's library and checks its ABI.
///
/// This runs the library's code, so it belongs in the worker. The library stays
/// loaded until the process ends, even if it is refused: unloading one that has touched thread-local
/// storage crashes later. Errors do not name the copy, whose path means nothing to a user.
pub fn load(staged_copy: &Path) -> Result<Module, Error> {
    let failed = |cause: &dyn std::fmt::Display| Error::Load(cause.to_string());
    // The system searches its library folders for a bare name.
    let path = std::path::absolute(staged_copy).map_err(|cause| failed(&cause))?;
    let refused = |error: libloading::Error| {
        let cause = error.source().unwrap_or(&error).to_string();
        let path = path.display().to_string();
        Error::Load(cause.replace(&format!("{path}: "), "").replace(&path, "the library"))
    };

    let bytes = fs::read(&path).map_err(|cause| failed(&cause))?;
    let symbol = check::pack_symbol(&bytes).map_err(|defect| failed(&defect))?;

    // SAFETY: the file is a whole library and nothing else writes to it. Its initialisers are a pack's
    // code, which the user chose to run.
    let library = ManuallyDrop::new(unsafe { open(&path) }.map_err(refused)?);
    // SAFETY: any symbol can be read as its address.
    let address = *unsafe { library.get::<*const ()>(symbol.as_str()) }.map_err(refused)?;
    // SAFETY: `pack_symbol` saw that this is data of the required name and size, and `library` is never
    // dropped.
    Ok(unsafe { Module::loaded(address) }?)
}

/// Opens a library so that a missing import fails now rather than in a later call, and so that its
/// symbols cannot stand in for those of a later build.
///
/// # Safety
///
/// As for [`Library::new`].
unsafe fn open(path: &Path) -> Result<Library, libloading::Error> {
    cfg_select! {
        unix => {
            use libloading::os::unix::{self, RTLD_LOCAL, RTLD_NOW};
            // SAFETY: the caller's.
            unsafe { unix::Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map(Library::from)
        }
        _ => {
            // SAFETY: the caller's.
            unsafe { Library::new(path) }
        }
    }
}
