//! Why a map cannot start, or cannot take a change of packs or tables.

use ability_api::Rawcode;
use hotcast_model::UnitType;

/// Why a map cannot run on, or change over to, these packs and tables. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SetupError {
    #[error("the packs `{first}` and `{second}` both implement {code}; leave one of them out")]
    ClaimedTwice { code: Rawcode, first: String, second: String },
    #[error("the pack `{pack}` exports two abilities with the code {code}")]
    RepeatedCode { pack: String, code: Rawcode },
    #[error("the pack `{pack}` exports two functions as {function}")]
    RepeatedFunction { pack: String, function: String },
    #[error("the pack `{pack}` has two statuses, tasks or missiles whose NAME is `{name}`")]
    RepeatedName { pack: String, name: String },
    #[error("there are units of the type {0}, which the data does not have")]
    MissingType(UnitType),
    #[error("there are items of the type {0}, which the data does not have")]
    MissingItem(Rawcode),
    #[error("the ability {0} is still at work, and the data has no row for it")]
    MissingRow(Rawcode),
    #[error(
        "the pack `{pack}` no longer has the {what} `{name}`, and {alias} has one running; \
         keep its NAME and keep it in USES until that has ended"
    )]
    MissingState { pack: String, name: String, what: &'static str, alias: Rawcode },
    #[error(
        "the pack `{pack}` cannot read the running state of `{name}`: {cause}; \
         convert the changed field in its `migrate` hook, or give the field a new name"
    )]
    UnreadableState { pack: String, name: String, cause: String },
    #[error("{0}")]
    Script(String),
}
