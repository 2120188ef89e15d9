//! Landlock decides which files can be opened, and seccomp which calls can be made at all.

#![allow(unsafe_code)]

mod calls;

use std::path::{Path, PathBuf};
use std::{env, io};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::{Error, MOST_MEMORY};

/// Where the libraries are that a pack may be linked to.
const SYSTEM_LIBRARIES: [&str; 8] = [
    "/etc/ld.so.cache",
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/nix/store",
    "/gnu/store",
];

/// Closes the descriptors that the front's own parent left open.
pub(crate) fn begin(_: &Path, _: &Path) -> Result<(), Error> {
    // SAFETY: nothing in this process owns a descriptor yet, beyond the standard three.
    match unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) } {
        0 => Ok(()),
        _ => {
            Err(format!("this kernel cannot close its descriptors: {}", io::Error::last_os_error())
                .into())
        }
    }
}

pub(crate) fn finish(folder: &Path) -> Result<(), Error> {
    // A core dump would be a file that it wrote.
    for (resource, most) in [(Resource::As, MOST_MEMORY), (Resource::Core, 0)] {
        let most = Some(getrlimit(resource).current.map_or(most, |present| present.min(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    restrict_files(folder)?;
    calls::restrict()
}

/// It may also empty its folder, which it does if the front dies.
fn restrict_files(folder: &Path) -> Result<(), Error> {
    let own = AccessFs::ReadFile | AccessFs::ReadDir | AccessFs::RemoveFile | AccessFs::RemoveDir;
    // For the symbols in a backtrace.
    let readable = SYSTEM_LIBRARIES.into_iter().map(PathBuf::from).chain(env::current_exe());
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V5))?
        .create()?
        .add_rules(path_beneath_rules([folder], own))?
        .add_rules(path_beneath_rules(readable, AccessFs::ReadFile))?
        .restrict_self()?;
    match status.ruleset {
        RulesetStatus::NotEnforced => {
            Err("this kernel lacks Landlock, or has it switched off".into())
        }
        // The calls that an older Landlock does not govern are not allowed by seccomp.
        _ => Ok(()),
    }
}
