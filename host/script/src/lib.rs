//! JASS, the language of Warcraft III's maps.
//!
//! | Module | Job |
//! |---|---|
//! | `syntax` | Text to trees |
//! | `compile` | Trees to a `Program`, checking types |
//! | `machine` | Runs a program's threads, triggers and timers on a `State` |
//! | `natives` | What a script can call. Each is written once, and its declaration comes from that |
//! | `library` | The editor's helpers, in JASS, for when the game's own are absent |
//!
//! The simulation runs scripts through [`Jass`]. The state is plain data and the program is saved with it,
//! so a save, a rewind or a reload cannot tell a sleeping thread from any other part of the world.
//!
//! Later releases open today's saves. Those hold fields, variants and natives by name, and operations, operators
//! and kinds by numbers that are written out. Any of them may be added anywhere, and none may be renamed or
//! renumbered. A new field needs a default.
#![forbid(unsafe_code)]

mod array;
mod compile;
mod findings;
mod language;
mod library;
mod machine;
mod natives;
mod numbered;
mod program;
mod state;
mod syntax;
mod value;
mod word;

use hotcast_diagnostic::FileError;
use hotcast_model::Script;

pub use findings::{Findings, Missing, UnraisedEvent};
pub use language::Jass;
pub use natives::natives_page;

/// Compiles a script without running it.
pub fn check(script: &Script) -> Result<Findings, FileError> {
    compile::compile(script).map(|(_, findings)| findings)
}
