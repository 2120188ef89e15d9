//! Why an archive is refused.

use std::path::Path;

use semver::{Version, VersionReq};

use super::index::FORMAT;
use crate::{Defect, Error, Target, api_version};

/// What is wrong with an archive, or with what one was to be made of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Flaw {
    #[error("it is not a pack's archive; `hotcast pack build` makes one")]
    NotAnArchive,
    #[error("the archive is damaged: {0}; get it or build it again")]
    Damaged(String),
    #[error("an archive may not hold the path {path:?}: {why}")]
    UnsafePath { path: String, why: &'static str },
    #[error("an archive may have at most {0}")]
    TooLarge(String),
    #[error("the archive is in format {0}, and this Hotcast reads up to {FORMAT}; upgrade Hotcast")]
    NewerFormat(u32),
    #[error(
        "the pack was built against ability-api {0}, and this Hotcast has {ours}; \
         upgrade Hotcast, or get a build of the pack for this one",
        ours = api_version()
    )]
    BuiltForOtherApi(Version),
    #[error("the pack needs ability-api {0}, and this Hotcast has {ours}", ours = api_version())]
    NeedsOtherApi(VersionReq),
    #[error(
        "it has no library for this platform, {}, only for {}",
        Target::host(),
        Vec::from_iter(.0.iter().map(Target::to_string)).join(" and ")
    )]
    WrongPlatform(Vec<Target>),
    #[error("its library for {target} cannot be used: {defect}")]
    Library { target: Target, defect: Defect },
    #[error("it holds the pack `{0}`; put an archive here with `hotcast pack install`")]
    Misnamed(String),
    #[error("it was not built from the same sources as {other}: they differ in {what}")]
    OtherSources { other: String, what: String },
}

impl Flaw {
    /// As the error of the archive at `path`.
    pub(crate) fn of(self, path: &Path) -> Error {
        Error::Archive { path: path.to_owned(), flaw: self }
    }

    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}
