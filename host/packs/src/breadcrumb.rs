#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use memmap2::MmapMut;

/// A note of what a worker is doing. The caller decides what the words mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crumb(pub [u32; 8]);

/// A memory-mapped file that holds one [`Crumb`].
///
/// Writing one costs a few stores and no system call, so a worker can note every call into a pack. The
/// note outlives the worker, however it dies.
#[derive(Debug)]
pub struct Breadcrumb(MmapMut);

impl Breadcrumb {
    /// Makes the file, or takes over that of an earlier worker, and writes a crumb of zeros.
    ///
    /// `path` must be private, such as one in the [`Staging`](crate::Staging) folder.
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // A file that was only lengthened has no room on the disk yet, and on a full one a store would crash.
        file.write_all(&[0; size_of::<Crumb>()])?;
        // SAFETY: the file is private, and is never shortened. The map is written through a raw pointer
        // and never read.
        Ok(Self(unsafe { MmapMut::map_mut(&file) }?))
    }

    /// Replaces the crumb.
    #[inline]
    pub fn write(&mut self, crumb: Crumb) {
        // SAFETY: the map starts on a page and is as long as a crumb. The store is volatile because only
        // another process reads it.
        unsafe { self.0.as_mut_ptr().cast::<[u32; 8]>().write_volatile(crumb.0) }
    }

    /// The crumb in the file at `path`. If its writer is still making calls, the words may come from
    /// different ones.
    pub fn read(path: &Path) -> io::Result<Crumb> {
        let mut words = [[0; 4]; 8];
        File::open(path)?.read_exact(words.as_flattened_mut())?;
        Ok(Crumb(words.map(u32::from_ne_bytes)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_crumb_is_readable_until_another_worker_takes_over() {
        let temp = tempfile::tempdir().unwrap();
        let path = temp.path().join("crumb");
        let crumb = Crumb([1, 2, 3, 4, 5, 6, 7, u32::MAX]);

        let mut breadcrumb = Breadcrumb::create(&path).unwrap();
        breadcrumb.write(Crumb([9; 8]));
        breadcrumb.write(crumb);
        assert_eq!(Breadcrumb::read(&path).unwrap(), crumb);
        drop(breadcrumb);
        assert_eq!(Breadcrumb::read(&path).unwrap(), crumb);

        let _next = Breadcrumb::create(&path).unwrap();
        assert_eq!(Breadcrumb::read(&path).unwrap(), Crumb::default());
    }
}
