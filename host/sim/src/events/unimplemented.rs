//! Telling the user of abilities that do nothing, in a line or two however many there are.

use ability_api::{Millis, Rawcode};
use hotcast_model::EventKind;
use rustc_hash::FxHashSet;

use crate::Sim;

/// How many ids a summary names.
const NAMED: usize = 5;

#[derive(Default)]
pub(crate) struct Unimplemented {
    seen: FxHashSet<Rawcode>,
    unsaid: Vec<Rawcode>,
    said: Said,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Said {
    #[default]
    Nothing,
    One,
    Summary,
}

impl Unimplemented {
    /// After an edit, an ability that has newly lost its pack or its row is worth a line.
    pub(crate) fn speak_again(&mut self) {
        self.said = Said::Nothing;
    }
}

impl Sim {
    pub(crate) fn note_unimplemented(&mut self, alias: Rawcode) {
        let list = &mut self.trace.unimplemented;
        if list.seen.insert(alias) && list.said != Said::Summary {
            list.unsaid.push(alias);
        }
    }

    pub(crate) fn warn_of_unimplemented(&mut self) {
        // A script makes its units in the first tick.
        let is_early = self.world.now == Millis::ZERO && self.scripting.interpreter.is_some();
        if self.trace.unimplemented.unsaid.is_empty() || is_early {
            return;
        }
        let aliases = std::mem::take(&mut self.trace.unimplemented.unsaid);
        let (said, message) = match (self.trace.unimplemented.said, &aliases[..]) {
            (Said::Nothing, &[alias]) => {
                (Said::One, format!("{}; the map runs without it", self.why_idle(alias)))
            }
            _ => {
                let named =
                    Vec::from_iter(aliases.iter().take(NAMED).map(Rawcode::to_string)).join(", ");
                let more = match aliases.len().saturating_sub(NAMED) {
                    0 => String::new(),
                    more => format!(" and {more} more"),
                };
                let advice =
                    "the map runs without them, and `hotcast check` lists all such abilities";
                (
                    Said::Summary,
                    format!("no pack implements, or no row defines, {named}{more}; {advice}"),
                )
            }
        };
        self.trace.unimplemented.said = said;
        self.notice(|_| EventKind::Warning { message });
    }

    fn why_idle(&self, alias: Rawcode) -> String {
        let Some(row) = self.rules.tables.abilities.get(alias) else {
            return format!("the data has no row for the ability {alias}");
        };
        let name = if row.name.is_empty() { String::new() } else { format!(" ({})", row.name) };
        let base =
            if row.code == alias { String::new() } else { format!(", whose code is {}", row.code) };
        format!("no pack implements the ability {alias}{name}{base}")
    }
}
