//! Noting where a script registers an event that never comes.
//!
//! An event counts as registered where it is passed, stored or returned as its own type, since it can then
//! reach a registration. One that is only compared does not.

use std::collections::BTreeMap;

use super::Compiler;
use super::types::{Type, Types};
use crate::findings::Unraised;
use crate::machine::event;
use crate::natives::{self, Binding};
use crate::program::Site;
use crate::syntax::tree::{self, Call, Expression, Form};

const TYPES: [&str; 6] =
    ["dialogevent", "gameevent", "playerevent", "playerunitevent", "unitevent", "widgetevent"];

pub(super) struct Events<'a> {
    types: Vec<Type>,
    /// The globals whose first value is an event.
    globals: BTreeMap<&'a str, Event>,
    /// Those of the functions that are finished.
    pub(super) unraised: BTreeMap<Site, Unraised>,
}

#[derive(Clone)]
struct Event {
    name: String,
    number: i32,
}

impl Events<'_> {
    pub(super) fn new(types: &Types<'_>) -> Self {
        let types = TYPES.iter().filter_map(|name| types.find(name)).collect();
        Self { types, globals: BTreeMap::new(), unraised: BTreeMap::new() }
    }
}

/// Whether a native's or a helper's job is to register an event.
pub(super) fn is_registration(name: &str) -> bool {
    name.contains("TriggerRegister")
}

impl<'a> Compiler<'a> {
    /// Looks at an expression that has just been compiled for a place of type `wanted`.
    pub(super) fn note_event(&mut self, expression: &Expression<'a>, wanted: Type) {
        if self.events.types.contains(&wanted)
            && let Some(event) = self.event(expression).filter(|it| !event::can_come(it.number))
        {
            self.note(Unraised::Event(event.name));
        }
    }

    /// Looks at a call that has just been compiled, of something that no file defines.
    pub(super) fn note_import(&mut self, name: &str, arguments: &[Expression<'a>]) {
        if is_registration(name) && matches!(natives::bind(name), Binding::Ignored { .. }) {
            let event = arguments.iter().find_map(|argument| self.event(argument));
            self.note(
                event.map_or_else(|| Unraised::Call(name.into()), |it| Unraised::Event(it.name)),
            );
        }
    }

    /// Looks at a global that has just been compiled. Giving an event a name does not register it, but
    /// using that name may.
    pub(super) fn note_event_global(&mut self, global: &tree::Variable<'a>) {
        let Some(mut event) = global.value.as_ref().and_then(|value| self.event(value)) else {
            return;
        };
        self.body.unraised.pop_if(
            |(_, unraised)| matches!(unraised, Unraised::Event(name) if *name == event.name),
        );
        if global.name.text.starts_with("EVENT_") {
            event.name = global.name.text.into();
        }
        self.events.globals.insert(global.name.text, event);
    }

    fn note(&mut self, unraised: Unraised) {
        self.body.unraised.push((self.here() as u32 - 1, unraised));
    }

    /// The event that an expression is, if that shows without running it.
    fn event(&self, expression: &Expression<'a>) -> Option<Event> {
        match &expression.form {
            Form::Variable(name) => match self.declared_variable(name.text) {
                Some(variable) if variable.is_local => None,
                Some(_) => self.events.globals.get(name.text).cloned(),
                None => {
                    let (of, number) = natives::constant(name.text, self.program.player_slots)?;
                    TYPES.contains(&of).then(|| Event { name: name.text.into(), number })
                }
            },
            Form::Call(Call { name, arguments }) => {
                let [Expression { form: Form::Integer(number), .. }] = arguments[..] else {
                    return None;
                };
                matches!(natives::bind(name.text), Binding::Conversion(to) if TYPES.contains(&to))
                    .then(|| Event { name: format!("{}({number})", name.text), number })
            }
            _ => None,
        }
    }
}
