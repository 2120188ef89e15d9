//! Any system but Linux and Windows.

use std::path::Path;

use crate::Error;

pub(crate) fn begin(_: &Path, _: &Path) -> Result<(), Error> {
    Err("Hotcast can do that only on Linux and Windows".into())
}

pub(crate) fn finish(_: &Path) -> Result<(), Error> {
    unreachable!("no confinement can be begun")
}
