//! Telling the file systems on which a watch succeeds, but misses the edits that are made elsewhere.

use std::path::Path;

/// Whether a canonical folder is on a network, or is shared with the host of a virtual machine.
#[cfg(target_os = "linux")]
pub(super) fn is_remote(folder: &Path) -> bool {
    /// The magic numbers that `statfs` gives.
    const REMOTE: [u32; 10] = [
        0x0000_6969, // NFS
        0x0000_517b, // SMB
        0xff53_4d42, // CIFS
        0xfe53_4d42, // SMB 2
        0x0102_1997, // 9P: Windows' drives under WSL 2
        0x5346_4846, // Windows' drives under WSL 1
        0x6573_5546, // FUSE: sshfs, virtiofs
        0x786f_4256, // VirtualBox's shared folders
        0x00c3_6400, // Ceph
        0x5346_414f, // AFS
    ];
    rustix::fs::statfs(folder).is_ok_and(|found| REMOTE.contains(&(found.f_type as u32)))
}

#[cfg(target_os = "macos")]
pub(super) fn is_remote(folder: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|found| found.f_flags & MNT_LOCAL == 0)
}

/// On Windows, a share, a mapped drive and WSL's own folders all have canonical paths of the UNC kind.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) fn is_remote(folder: &Path) -> bool {
    use std::path::{Component, Prefix};
    let Some(Component::Prefix(prefix)) = folder.components().next() else { return false };
    matches!(prefix.kind(), Prefix::UNC(..) | Prefix::VerbatimUNC(..))
}
