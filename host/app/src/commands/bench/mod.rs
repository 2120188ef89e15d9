//! `hotcast bench`.

use miette::Result;

use super::Outcome;

#[derive(clap::Args)]
pub(crate) struct Options {}

pub(crate) fn bench(_: &Options) -> Result<Outcome> {
    miette::bail!("not built")
}
